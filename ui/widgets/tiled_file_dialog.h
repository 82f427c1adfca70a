#pragma once

#include "core/index/listing.h"

#include <QFileDialog>

namespace sightline::ui {

/// One row of the dialog's list of file types.
struct TiledFileType {
    QString filter{}; ///< As `QFileDialog` takes it.
    /// A `.json`, `.xml` or `.js` file is listed only if it is of this kind, unless that is `Other`.
    ListedKind kind = ListedKind::Other;
};

/// Many programs use those suffixes, so this dialog looks inside such files. The system's own dialog cannot.
class TiledFileDialog : public QFileDialog {
public:
    TiledFileDialog(QWidget* parent, const QString& title, const QString& folder,
                    const std::vector<TiledFileType>& types);

    /// Shows the dialog. Gives nothing if the user gives up.
    [[nodiscard]] QStringList ask(FileMode mode);
};

[[nodiscard]] TiledFileType mapFiles();
[[nodiscard]] TiledFileType tilesetFiles();
[[nodiscard]] TiledFileType allFiles();

} // namespace sightline::ui
