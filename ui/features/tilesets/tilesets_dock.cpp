#include "ui/features/tilesets/tilesets_dock.h"

#include "core/model/live_layer.h"
#include "core/model/resolve.h"
#include "ui/features/tiles/tile_actions.h"
#include "ui/features/tilesets/tileset_strip.h"
#include "ui/widgets/terrain_icon.h"
#include "ui/widgets/tile_sheet.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace sightline::ui {
namespace {

enum TerrainRole { SetRole = Qt::UserRole, ColorRole };

bool toolIs(Workbench& bench, const char* id)
{
    return bench.tools().current() && bench.tools().current()->id == id;
}

} // namespace

TilesetsDock::TilesetsDock(Workbench& bench)
    : m_bench(bench), m_names(new QComboBox), m_strip(new TilesetStrip), m_sheet(new TileSheet),
      m_terrains(new QListWidget), m_markTerrains(new QPushButton(icon("brush-terrain"), Tr::tr("Mark Terrains…"))),
      m_empty(hintLabel({}))
{
    m_names->setObjectName("tilesets");
    m_names->setAccessibleName(Tr::tr("Tileset"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_terrains->setObjectName("terrains");
    m_terrains->setAccessibleName(Tr::tr("Terrains"));
    m_terrains->setFlow(QListView::LeftToRight);
    m_terrains->setWrapping(true);
    m_terrains->setResizeMode(QListView::Adjust);
    m_terrains->setIconSize({20, 20});
    m_terrains->setSpacing(1);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 4, 4, 4);
    bar->setSpacing(0);
    bar->addWidget(m_names, 1);
    bar->addSpacing(2);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void(QToolButton&)>& run) {
        QToolButton* button = iconButton(name, text);
        connect(button, &QToolButton::clicked, this, [button, run] { run(*button); });
        bar->addWidget(button);
    };
    addButton("add", Tr::tr("Add a tileset"),
              [this](QToolButton& button) { showMenu(button.mapToGlobal(button.rect().bottomLeft()), true); });
    addButton("edit-tileset", Tr::tr("Edit the tileset"), [&bench](auto&) { bench.actions().trigger("tileset.edit"); });
    addButton("zoom-out", Tr::tr("Smaller tiles"), [this](auto&) { m_sheet->zoomBy(-1); });
    addButton("zoom-in", Tr::tr("Larger tiles"), [this](auto&) { m_sheet->zoomBy(1); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_strip);
    column->addWidget(m_sheet, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_terrains);
    column->addWidget(m_markTerrains);
    m_markTerrains->setToolTip(Tr::tr("Say which tiles show grass, water and the like, and a brush picks the edges"));
    connect(m_markTerrains, &QPushButton::clicked, this, [&bench] {
        bench.canvas().setFocus(); // The button goes once there is a terrain.
        bench.actions().trigger("tileset.terrains");
    });

    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint at) { showMenu(mapToGlobal(at), false); });
    connect(m_names, &QComboBox::currentIndexChanged, this, &TilesetsDock::showSheet);
    connect(m_strip, &QListWidget::pressed, this,
            [this](const QModelIndex& index) { m_names->setCurrentIndex(index.row()); });
    // Not the current row, which a list sets by itself when it gets the focus.
    connect(m_terrains, &QListWidget::itemSelectionChanged, this,
            [this] { pickTerrain(m_terrains->selectedItems().value(0)); });
    keep(this, m_sheet->picked.connect([this](const std::vector<int>& ids, int columns) { pickTiles(ids, columns); }));
    Workspace& workspace = bench.workspace();
    keep(this, workspace.currentChanged.connect([this] { followMap(); }));
    keep(this, workspace.currentLayerChanged.connect([this] { followLayer(); }));
    keep(this, bench.tools().changed.connect([this] { followChoices(); }));
    keep(this, workspace.documentChanged.connect([this](const ChangeSet& changes, const Snapshot&) {
        if (changes.tilesets)
            listTilesets();
    }));
    followMap();
}

std::optional<std::size_t> TilesetsDock::shown() const
{
    const auto index = static_cast<std::size_t>(m_names->currentIndex());
    return m_bench.current() && index < m_bench.map().tilesets.size() ? std::optional(index) : std::nullopt;
}

void TilesetsDock::showTileset(std::size_t index)
{
    m_names->setCurrentIndex(static_cast<int>(index));
}

void TilesetsDock::showEvent(QShowEvent* /*event*/)
{
    if (m_isStripStale)
        listTilesets();
}

void TilesetsDock::followMap()
{
    OpenMap* open = m_bench.current();
    m_following = open ? open->tileChoices().changed.connect([this] { followChoices(); }) : nullptr;
    m_followingPictures = open ? open->pictureChanged.connect([this] { listTilesets(); }) : nullptr;
    m_chosen.reset();
    listTilesets();
    followChoices();
}

void TilesetsDock::followLayer()
{
    const Map& map = m_bench.map();
    const Layer* layer = map.findLayer(m_bench.editor().currentLayer());
    const auto* tiles = layer ? layer->as<TileLayer>() : nullptr;
    const auto isMadeFromIt = [&](LayerId live) {
        return liveSettingsOf(*map.findLayer(live)).value_or(LiveSettings()).source == layer->name;
    };
    if (!tiles || map.tilesets.size() < 2 || std::ranges::none_of(liveLayersOf(map), isMadeFromIt))
        return;
    // Its rules know the tiles that it holds already, which may be of a tileset of their own.
    std::set<std::size_t> held;
    for (const auto& entry : countGids(tiles->cells)) {
        if (const auto tile = tileOf(map, entry.first))
            held.insert(static_cast<std::size_t>(tile->owner - map.tilesets.data()));
    }
    if (!held.empty() && !held.contains(shown().value_or(0)))
        showTileset(*held.begin());
}

void TilesetsDock::listTilesets()
{
    {
        const QSignalBlocker quiet(m_names);
        const int before = m_names->currentIndex();
        const QVariant shownId = m_names->currentData();
        m_names->clear();
        if (m_bench.current()) {
            for (const TilesetRef& used : m_bench.map().tilesets)
                m_names->addItem(used.tileset->name.empty() ? Tr::tr("(no name)") : toQt(used.tileset->name),
                                 static_cast<int>(used.id()));
        }
        const int same = m_names->findData(shownId);
        m_names->setCurrentIndex(same >= 0 ? same : before > 0 && before < m_names->count() ? before : 0);
    }
    m_isStripStale = !isVisible();
    if (isVisible())
        m_strip->list(m_bench.current());
    showSheet();
}

void TilesetsDock::showSheet()
{
    const auto index = shown();
    const TilesetRef* used = index ? &m_bench.map().tilesets[*index] : nullptr;
    const bool usable = used && !used->missing;
    m_strip->setCurrentRow(m_names->currentIndex());
    m_sheet->setVisible(usable);
    m_empty->setVisible(!usable);
    m_empty->setText(used ? Tr::tr("This tileset could not be read. The Problems dock says why.")
                          : Tr::tr("This map has no tileset. Drop a tile sheet on the window, or click +."));
    m_sheet->setTileset(usable ? used->tileset : Shared<Tileset>(), usable ? &m_bench.current()->renderer() : nullptr);
    listTerrains();
    markChoices();
}

void TilesetsDock::listTerrains()
{
    const QSignalBlocker quiet(m_terrains);
    m_terrains->clear();
    const auto index = shown();
    const Shared<Tileset> tileset = index ? m_bench.map().tilesets[*index].tileset : Shared<Tileset>();
    int setIndex = 0;
    for (const WangSet& set : terrainSetsOf(*tileset)) {
        const auto addRow = [&](const QIcon& picture, const QString& name, std::size_t color) {
            auto* row = new QListWidgetItem(picture, name, m_terrains);
            row->setToolTip(plainToolTip(Tr::tr("%1: %2").arg(toQt(set.name), name)));
            row->setData(SetRole, setIndex);
            row->setData(ColorRole, static_cast<int>(color));
        };
        for (std::size_t color = 1; color <= std::min<std::size_t>(set.colors.size(), 255); ++color)
            addRow(terrainIcon(m_bench.current()->renderer(), *tileset, set, color), toQt(set.colors[color - 1].name),
                   color);
        if (!set.colors.empty())
            addRow(icon("brush-eraser"), Tr::tr("None"), 0);
        ++setIndex;
    }
    m_terrains->setVisible(m_terrains->count() > 0);
    m_markTerrains->setVisible(m_terrains->count() == 0 && tileset->tileCount > 0);
    m_terrains->setFixedHeight(std::clamp((m_terrains->count() + 1) / 2, 1, 3) * 24 + 6);
}

void TilesetsDock::followChoices()
{
    if (!m_bench.current())
        return;
    const auto& terrain = m_bench.current()->tileChoices().terrain();
    std::optional<std::pair<std::size_t, int>> chosen;
    if (terrain && toolIs(m_bench, "tool.terrain"))
        chosen.emplace(terrain->tileset, -1 - terrain->color);
    else if (const auto tile = tileOf(m_bench.map(), m_bench.editor().currentTile()))
        chosen.emplace(static_cast<std::size_t>(tile->owner - m_bench.map().tilesets.data()), tile->id);
    // Otherwise the tileset that the user turned to stays.
    if (std::exchange(m_chosen, chosen) != chosen && chosen)
        showTileset(chosen->first);
    markChoices();
}

void TilesetsDock::markChoices()
{
    const auto index = shown();
    if (!index)
        return;
    const TileChoices& choices = m_bench.current()->tileChoices();
    std::vector<int> ids;
    // A stamp that is a whole map would take long to go through, and mark nothing of use.
    for (const auto& entry : countGids(choices.stamp().area.count() <= 1 << 16 ? choices.stamp().cells : TileGrid())) {
        if (const auto tile = tileOf(m_bench.map(), entry.first);
            tile && tile->owner == &m_bench.map().tilesets[*index])
            ids.push_back(tile->id);
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    m_sheet->setSelected(std::move(ids));

    const QSignalBlocker quiet(m_terrains);
    int current = -1;
    for (int row = 0; row < m_terrains->count() && toolIs(m_bench, "tool.terrain"); ++row) {
        const QListWidgetItem* item = m_terrains->item(row);
        if (choices.terrain() ==
            TerrainChoice{*index, item->data(SetRole).toUInt(), item->data(ColorRole).value<std::uint8_t>()})
            current = row;
    }
    m_terrains->setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
}

void TilesetsDock::pickTiles(const std::vector<int>& ids, int columns)
{
    m_bench.current()->tileChoices().pickTiles(shown().value_or(0), ids, columns);
    if (const ToolRow* tool = m_bench.tools().current(); tool && tool->kind == ToolKind::Tiles)
        chooseStampTool(m_bench);
    else if (!toolIs(m_bench, "tool.tile"))
        m_bench.notify(Tr::tr("B paints with this tile, and T places it as an object."));
}

void TilesetsDock::pickTerrain(const QListWidgetItem* row)
{
    const auto index = shown();
    if (!row || !index)
        return;
    const TerrainChoice picked{*index, row->data(SetRole).toUInt(), row->data(ColorRole).value<std::uint8_t>()};
    const QSignalBlocker quiet(m_names); // The list must outlive its own signal.
    m_bench.current()->tileChoices().setTerrain(picked);
    m_bench.tools().choose("tool.terrain");
}

void TilesetsDock::showMenu(QPoint at, bool onlyAdding)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_bench.actions().refresh();
    for (const ActionTable::Entry* entry : m_bench.actions().entries()) {
        if (entry->row.id.startsWith(onlyAdding ? "tileset.add" : "tileset."))
            menu->addAction(entry->action);
    }
    menu->popup(at);
}

} // namespace sightline::ui
