#include "core/base/limits.h"
#include "core/maps/new_level.h"
#include "ui/features/maps/map_actions.h"
#include "ui/render/image_probe.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/widgets/sheet_chooser.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/file_references.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace sightline::ui {
namespace {

/// That of the current map, else that of the open game's first. Empty if there is neither.
std::filesystem::path folderOfMaps(Workbench& bench)
{
    if (const OpenMap* open = bench.current())
        return open->file().empty() ? open->homeFolder : open->file().parent_path();
    const auto& game = bench.workspace().game().game();
    return game && !game->index().maps.empty() ? game->index().maps.front()->file.parent_path()
                                               : std::filesystem::path();
}

/// The current map's own come first.
std::vector<GameTileset> tilesetsToOffer(Workbench& bench)
{
    const auto& game = bench.workspace().game().game();
    std::vector<GameTileset> offered = game ? tilesetsOf(game->index()) : std::vector<GameTileset>();
    const std::span<const TilesetRef> own =
        bench.current() ? std::span(bench.map().tilesets) : std::span<const TilesetRef>();
    std::ranges::stable_sort(offered, {}, [&](const GameTileset& each) {
        return std::ranges::find_if(own, [&](const TilesetRef& used) {
            return each.file.empty() ? each.embedded->image.file.isSameFileAs(used.tileset->image.file)
                                     : each.file == used.file.path();
        });
    });
    return offered;
}

class NewMapDialog : public ApplyDialog {
public:
    NewMapDialog(Workbench& bench, const std::filesystem::path& sheet)
        : ApplyDialog(bench.window(), Tr::tr("New Map"), Tr::tr("Create")), m_bench(bench)
    {
        form().addItem(new QSpacerItem(0, 12));
        form().addRow(Tr::tr("Ki&nd of game"), m_kind);
        form().addRow(Tr::tr("&Columns, rows"), m_size);
        form().addRow(QString(), m_infinite);
        form().addRow(Tr::tr("&Orientation"), m_orientation);
        form().addRow(Tr::tr("C&ell size"), m_cellSize);
        form().addRow(Tr::tr("Sta&gger"), m_stagger);
        form().addRow(Tr::tr("&Hexagon side"), m_hexSide);
        form().addRow(Tr::tr("S&kew"), m_skew);
        form().addItem(new QSpacerItem(0, 12));
        form().addRow(Tr::tr("&File format"), m_fileFormat);
        form().addRow(Tr::tr("&Layer format"), m_layerFormat);
        m_sheet->changed = [this] { proposeGrid(); };
        connect(m_orientation, &QComboBox::currentIndexChanged, this, &NewMapDialog::proposeGrid);
        connect(m_stagger, &QComboBox::currentIndexChanged, this, &NewMapDialog::proposeGrid);
        connect(m_infinite, &QCheckBox::toggled, m_size, &QWidget::setDisabled);
        apply = [this] { return buildMap().map([this](Map map) { begin(std::move(map)); }); };
        resize(SheetChooser::roomFor(*bench.window()));
        proposeGrid();
        if (!sheet.empty())
            m_sheet->choose(sheet);
    }

private:
    [[nodiscard]] Grid grid() const
    {
        Grid grid{static_cast<Orientation>(m_orientation->currentIndex()), m_size->value().width,
                  m_size->value().height, m_infinite->isChecked(), m_cellSize->value()};
        if (grid.orientation == Orientation::Staggered || grid.orientation == Orientation::Hexagonal) {
            grid.staggerAxis = static_cast<StaggerAxis>(m_stagger->currentIndex() / 2);
            grid.staggerIndex = static_cast<StaggerIndex>(m_stagger->currentIndex() % 2);
        }
        if (grid.orientation == Orientation::Hexagonal)
            grid.hexSideLength = m_hexSide->value();
        if (grid.orientation == Orientation::Oblique) {
            grid.skewX = m_skew->value().width;
            grid.skewY = m_skew->value().height;
        }
        return grid;
    }

    void proposeGrid()
    {
        const Orientation orientation = grid().orientation;
        const PixelSize tile = m_sheet->sheetLayout().tileSize;
        // The tiles of a diamond grid are often taller than their footprint.
        const bool diamonds = orientation == Orientation::Isometric || orientation == Orientation::Staggered;
        m_cellSize->setValue({tile.width, diamonds ? std::min(tile.height, tile.width / 2) : tile.height});
        m_hexSide->setValue((grid().staggerAxis == StaggerAxis::X ? tile.width : tile.height) / 2);
        m_skew->setValue({tile.width / 2, 0});
        form().setRowVisible(m_cellSize, orientation != Orientation::Orthogonal);
        form().setRowVisible(m_stagger, orientation == Orientation::Staggered || orientation == Orientation::Hexagonal);
        form().setRowVisible(m_hexSide, orientation == Orientation::Hexagonal);
        form().setRowVisible(m_skew, orientation == Orientation::Oblique);
    }

    [[nodiscard]] Result<Map> buildMap() const
    {
        LevelPlan plan{.grid = grid(),
                       .fileFormat = m_fileFormat->currentIndex() == 0 ? FileFormat::Xml : FileFormat::Json,
                       .layerFormat = static_cast<LayerFormat>(m_layerFormat->currentIndex()),
                       .folder = m_home.empty() ? referenceFolder(nullptr) : m_home};
        if (m_sheet->file().empty())
            return newLevel(plan);
        if (m_home.empty())
            plan.folder = m_sheet->file().parent_path();
        return m_sheet->tileset(plan.folder).and_then([&](const TilesetRef& tileset) {
            plan.tileset = tileset;
            return newLevel(plan, probingImages());
        });
    }

    void begin(Map map)
    {
        const LayerId ground = map.layers[0].id;
        const Gid first = map.tilesets.empty() ? 0 : 1;
        Snapshot start{.map = std::move(map)};
        if (m_kind->currentIndex() > 0)
            start.settings.edit().movement.model = static_cast<MovementModel>(m_kind->currentIndex() - 1);
        OpenMap& open = m_bench.workspace().add(std::move(start));
        open.homeFolder = m_home;
        Editor& editor = open.editor();
        editor.setCurrentLayer(ground);
        editor.setCurrentTile(first);
        m_bench.tools().choose("tool.stamp");
        m_bench.canvas().setFocus();
    }

    Workbench& m_bench;
    std::filesystem::path m_home = folderOfMaps(m_bench);
    SheetChooser* m_sheet = new SheetChooser(*this, m_home, tilesetsToOffer(m_bench));
    /// After the first, in the order of `MovementModel`.
    QComboBox* m_kind =
        choiceBox(Tr::tr("Kind of game"), {m_home.empty() ? Tr::tr("Work it out") : Tr::tr("As the other maps"),
                                           Tr::tr("Top-down"), Tr::tr("Platformer")});
    NumberPair* m_size = new NumberPair(Tr::tr("Columns"), Tr::tr("Rows"), 1, limits::cellCoordinate, {60, 40});
    QCheckBox* m_infinite = new QCheckBox(Tr::tr("&Infinite"));
    QComboBox* m_orientation =
        choiceBox(Tr::tr("Orientation"), {Tr::tr("Orthogonal"), Tr::tr("Isometric"), Tr::tr("Isometric, staggered"),
                                          Tr::tr("Hexagonal"), Tr::tr("Oblique")});
    NumberPair* m_cellSize = new NumberPair(Tr::tr("Cell width"), Tr::tr("Cell height"), 1, limits::tileSide, {});
    QComboBox* m_stagger = choiceBox(
        Tr::tr("Stagger"), {Tr::tr("Odd rows"), Tr::tr("Even rows"), Tr::tr("Odd columns"), Tr::tr("Even columns")});
    QSpinBox* m_hexSide = numberBox(Tr::tr("Hexagon side"), 0, limits::tileSide, 0);
    NumberPair* m_skew = new NumberPair(Tr::tr("Skew X"), Tr::tr("Skew Y"), -limits::tileSide, limits::tileSide, {});
    QComboBox* m_fileFormat = choiceBox(Tr::tr("File format"), {Tr::tr("TMX"), Tr::tr("JSON")});
    QComboBox* m_layerFormat = choiceBox(Tr::tr("Layer format"), layerFormatNames());
};

} // namespace

void askForNewMap(Workbench& bench, const std::filesystem::path& sheet)
{
    (new NewMapDialog(bench, sheet))->open();
}

QStringList layerFormatNames()
{
    return {Tr::tr("CSV"), Tr::tr("Base64"), Tr::tr("Base64, gzip"), Tr::tr("Base64, zlib"),
            Tr::tr("Base64, Zstandard")};
}

} // namespace sightline::ui
