#pragma once

#include "core/game/file_changes.h"

#include <QString>
#include <QTreeWidget>
#include <QWidget>

#include <filesystem>
#include <vector>

namespace sightline::ui {

/// Lists what will change, under a heading for each file.
class ChangesPreview : public QTreeWidget {
public:
    ChangesPreview();

    /// Files are named from `root`.
    void list(const std::vector<FileChanges>& changes, const std::filesystem::path& root);
};

/// If the transaction has changed more than its own map and the project, shows all that it has done and asks whether
/// to keep that. It does not end the transaction.
[[nodiscard]] Status confirmWideEdit(QWidget* parent, const Transaction& edit, const QString& title,
                                     const QString& remark = {});

} // namespace sightline::ui
