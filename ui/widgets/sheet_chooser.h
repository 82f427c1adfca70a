#pragma once

#include "core/tilesets/tileset_edits.h"

#include <QImage>
#include <QWidget>

class QCheckBox;
class QPushButton;

namespace sightline::ui {

class ApplyDialog;
class NumberPair;

/// Shows a tile sheet under the grid that would cut it. It puts itself and its fields into the dialog, takes an image
/// that is dropped on it, and proposes a cut for each.
class SheetChooser : public QWidget {
public:
    explicit SheetChooser(ApplyDialog& dialog);

    /// The dialog says why if the file is of no use.
    void choose(const std::filesystem::path& file);
    /// Empty until one is chosen.
    [[nodiscard]] const std::filesystem::path& file() const { return m_image.file.path(); }
    [[nodiscard]] SheetLayout sheetLayout() const;
    /// For a map in `folder`.
    [[nodiscard]] Result<Tileset> tileset(const std::filesystem::path& folder) const;

    /// The sheet or its cut.
    std::function<void()> changed;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void browse();
    void describe();

    ApplyDialog& m_dialog;
    Image m_image;
    QImage m_pixels;
    PixelSize m_lastSize; ///< Of a tile, before the user's latest change.
    QPushButton* m_browse;
    NumberPair* m_tileSize;
    NumberPair* m_gaps;
    QCheckBox* m_keyed;
};

/// For a file dialog: every kind of image that can be read.
[[nodiscard]] QString imageFileFilter();

} // namespace sightline::ui
