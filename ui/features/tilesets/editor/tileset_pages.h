#pragma once

#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/widgets/tile_sheet.h"
#include "ui/workspace/open_map.h"

class QBoxLayout;

// The tabs of the tileset editor.
namespace sightline::ui {

/// The tileset that is being edited, and the sheet on which its tiles are picked. It outlives the pages.
struct EditedTileset {
    OpenMap& open;
    TilesetId id = TilesetId::None;
    TileSheet& sheet;
    /// The tileset or the picked tiles.
    Signal<> changed{};
    /// While it is set, picking a tile calls it instead.
    std::function<void(int id)> takePick{};

    [[nodiscard]] std::size_t index() const { return open.map().indexOf(id); }
    /// Says a sentence in the status bar.
    void notify(const QString& text) const { open.editor().notice.notify(text.toStdString()); }
    /// Blank once it is gone. Good until the next edit.
    [[nodiscard]] const TilesetRef& used() const;
    [[nodiscard]] const Tileset& tileset() const { return *used().tileset; }
    /// What the tileset says of the first picked tile, which may be nothing but its id.
    [[nodiscard]] std::optional<Tile> tile() const;
    /// One undo step. A failure is also told in the status bar.
    Status edit(const QString& label, const std::function<Status(Tileset&)>& change) const;
    /// The same for a change that cannot fail.
    void change(const QString& label, const std::function<void(Tileset&)>& apply) const;
};

/// A tab that shows on the sheet what it edits, while it is in front.
class TilesetPage : public QWidget {
public:
    virtual void decorate(QPainter& painter, int id, const QRect& box) const = 0;
};

/// The class, probability and properties of the picked tiles.
[[nodiscard]] QWidget* makeTilePage(EditedTileset& edited);
[[nodiscard]] QWidget* makeAnimationPage(EditedTileset& edited);
[[nodiscard]] QWidget* makeCollisionPage(EditedTileset& edited);
[[nodiscard]] QWidget* makeTerrainPage(EditedTileset& edited);
[[nodiscard]] QWidget* makeTilesetPage(EditedTileset& edited);

QToolButton* addIconButton(QBoxLayout& row, const QString& iconName, const QString& name,
                           const std::function<void()>& run);

} // namespace sightline::ui
