#include "ui/docks/tilesets_dock.h"

#include "core/model/resolve.h"
#include "ui/actions/workbench.h"
#include "ui/docks/tile_sheet.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace sightline::ui {

TilesetsDock::TilesetsDock(Workbench& bench)
    : m_bench(bench), m_names(new QComboBox), m_sheet(new TileSheet), m_empty(hintLabel({}))
{
    m_names->setObjectName("tilesets");
    m_names->setAccessibleName(Tr::tr("Tileset"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 4, 4, 4);
    bar->setSpacing(2);
    bar->addWidget(m_names, 1);
    for (const int step : {-1, 1}) {
        QToolButton* zoom =
            step < 0 ? iconButton("zoom-out", Tr::tr("Smaller tiles")) : iconButton("zoom-in", Tr::tr("Larger tiles"));
        connect(zoom, &QToolButton::clicked, this, [this, step] { m_sheet->zoomBy(step); });
        bar->addWidget(zoom);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_sheet, 1);
    column->addWidget(m_empty, 1);

    connect(m_names, &QComboBox::currentIndexChanged, this, &TilesetsDock::showTileset);
    keep(this, m_sheet->picked.connect([this](int id) {
        if (const TilesetRef* used = shown())
            m_bench.editor().setCurrentTile(used->firstGid + static_cast<Gid>(id));
    }));
    Workspace& workspace = bench.workspace();
    keep(this, workspace.currentChanged.connect([this] {
        listTilesets();
        followTile();
    }));
    keep(this, workspace.currentTileChanged.connect([this] { followTile(); }));
    keep(this, workspace.documentChanged.connect([this](const ChangeSet& changes, const Snapshot&) {
        if (changes.tilesets)
            listTilesets();
    }));
    listTilesets();
}

const TilesetRef* TilesetsDock::shown() const
{
    const auto index = static_cast<std::size_t>(m_names->currentIndex());
    return m_bench.current() && index < m_bench.map().tilesets.size() ? &m_bench.map().tilesets[index] : nullptr;
}

void TilesetsDock::listTilesets()
{
    {
        const QSignalBlocker quiet(m_names);
        const int before = m_names->currentIndex();
        m_names->clear();
        if (m_bench.current()) {
            for (const TilesetRef& used : m_bench.map().tilesets)
                m_names->addItem(used.tileset->name.empty() ? Tr::tr("(no name)") : toQt(used.tileset->name));
        }
        m_names->setCurrentIndex(before > 0 && before < m_names->count() ? before : 0);
    }
    showTileset();
}

void TilesetsDock::showTileset()
{
    const TilesetRef* used = shown();
    const bool usable = used && !used->missing;
    m_sheet->setVisible(usable);
    m_empty->setVisible(!usable);
    m_empty->setText(used ? Tr::tr("This tileset could not be read. The Problems dock says why.")
                          : Tr::tr("This map has no tileset."));
    if (!usable)
        return m_sheet->setTileset({}, nullptr);
    m_sheet->setTileset(used->tileset, &m_bench.current()->renderer());
    const auto tile = tileOf(m_bench.map(), m_bench.editor().currentTile());
    m_sheet->setCurrent(tile && tile->owner == used ? tile->id : -1);
}

void TilesetsDock::followTile()
{
    if (const auto tile = m_bench.current() ? tileOf(m_bench.map(), m_bench.editor().currentTile()) : std::nullopt)
        m_names->setCurrentIndex(static_cast<int>(tile->owner - m_bench.map().tilesets.data()));
    showTileset();
}

} // namespace sightline::ui
