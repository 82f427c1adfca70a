#pragma once

#include "core/game/game_tilesets.h"
#include "core/tilesets/tileset_edits.h"

#include <QImage>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace sightline::ui {

class ApplyDialog;
class NumberPair;

/// Shows a tile sheet under the grid that would cut it. It puts itself and its fields into the dialog, takes an image
/// or a tileset's file that is dropped on it, and proposes a cut for each image. A drag pans it, and the wheel zooms.
class SheetChooser : public QWidget {
public:
    /// Choosing starts in `folder`. The first of `offered` is chosen at once.
    SheetChooser(ApplyDialog& dialog, std::filesystem::path folder, const std::vector<GameTileset>& offered = {});

    /// A size for the dialog, in which the grid can be checked.
    [[nodiscard]] static QSize roomFor(const QWidget& window);

    /// The dialog says why if the file is of no use.
    void choose(const std::filesystem::path& file);
    /// Empty until one is chosen.
    [[nodiscard]] const std::filesystem::path& file() const { return m_file; }
    [[nodiscard]] SheetLayout sheetLayout() const;
    /// For a map in `folder`.
    [[nodiscard]] Result<TilesetRef> tileset(const std::filesystem::path& folder) const;

    /// The sheet or its cut.
    std::function<void()> changed;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void chooseNothing();
    void chooseImage(const std::filesystem::path& file);
    void chooseOffered(const GameTileset& offered);
    /// `file` is the tileset's own, or for one that is to be embedded, its sheet.
    void chooseReady(const Shared<Tileset>& tileset, const std::filesystem::path& file, bool isEmbedded);
    void showSheet(const std::filesystem::path& file, QImage pixels);
    /// Where the sheet lies in this widget.
    [[nodiscard]] QRectF sheetBox() const;
    void browse();
    void describe();

    ApplyDialog& m_dialog;
    std::filesystem::path m_folder;
    std::filesystem::path m_file;
    std::optional<TilesetRef> m_ready; ///< A tileset that is cut already.
    Image m_image;
    QImage m_pixels;
    PixelSize m_lastSize; ///< Of a tile, before the user's latest change.
    double m_zoom = 1;    ///< On top of the scale that suits the sheet.
    QPointF m_scrolled;   ///< In this widget's pixels.
    QPointF m_lastPointer;
    QComboBox* m_offered = nullptr;
    QPushButton* m_browse;
    NumberPair* m_tileSize;
    NumberPair* m_gaps;
    QCheckBox* m_keyed;
};

/// For a file dialog: every kind of image that can be read.
[[nodiscard]] QString imageFileFilter();

} // namespace sightline::ui
