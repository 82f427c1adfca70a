#include "core/model/resolve.h"
#include "core/tiles/cell_commands.h"
#include "core/tilesets/tileset_edits.h"
#include "ui/features/tiles/tile_actions.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/widgets/tile_sheet.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace sightline::ui {
namespace {

/// One tile of any of a map's tilesets.
class TileChooser : public QWidget {
public:
    TileChooser(OpenMap& open, const QString& title, Gid gid) : m_tilesets(open.map().tilesets)
    {
        QStringList names;
        for (const TilesetRef& used : m_tilesets)
            names << toQt(used.tileset->name);
        const auto tile = tileOf(m_tilesets, gid);
        m_names = choiceBox(title, names, tile ? static_cast<int>(tile->owner - m_tilesets.data()) : 0);
        m_sheet->setObjectName(title);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(plainLabel(title));
        column->addWidget(m_names);
        column->addWidget(m_sheet, 1);
        const auto showSheet = [this, &open] {
            m_sheet->setTileset(m_tilesets[index()].tileset, &open.renderer());
            m_sheet->setSelected({});
        };
        connect(m_names, &QComboBox::currentIndexChanged, this, showSheet);
        keep(this, m_sheet->picked.connect(
                       [this](const std::vector<int>& ids, int) { m_sheet->setSelected({std::ranges::max(ids)}); }));
        showSheet();
        if (tile)
            m_sheet->setSelected({tile->id});
    }

    /// Refuses until a tile is picked.
    [[nodiscard]] Status makeRoomIn(Map& map) const
    {
        if (m_sheet->selected().empty())
            return failure(Tr::tr("Pick a tile on each side.").toStdString());
        return makeRoomForTile(map, map.indexOf(m_tilesets[index()].id()), m_sheet->selected()[0]);
    }
    /// After `makeRoomIn`.
    [[nodiscard]] Gid gidIn(const Map& map) const
    {
        return map.tilesets[map.indexOf(m_tilesets[index()].id())].firstGid + static_cast<Gid>(m_sheet->selected()[0]);
    }

private:
    [[nodiscard]] std::size_t index() const { return static_cast<std::size_t>(m_names->currentIndex()); }

    std::vector<TilesetRef> m_tilesets; ///< As they were when the dialog opened. The map may have been reloaded since.
    QComboBox* m_names;
    TileSheet* m_sheet = new TileSheet;
};

} // namespace

void askToReplaceTile(Workbench& bench)
{
    OpenMap& open = *bench.current();
    // With tiles selected, the first of them is the one to go and the stamp's is the one to come.
    const TileLayer* tiles = currentTiles(open.editor());
    const auto selected = countGids(tiles ? stampFrom(tiles->cells, open.tileChoices().selection()).cells : TileGrid());
    const Gid picked = open.editor().currentTile();
    auto* dialog = new ApplyDialog(bench.window(), Tr::tr("Replace a Tile Everywhere"), Tr::tr("Replace"));
    auto* from = new TileChooser(open, Tr::tr("Replace"), selected.empty() ? picked : selected.begin()->first);
    auto* to = new TileChooser(open, Tr::tr("With"), selected.empty() ? 0 : picked);
    dialog->addBeside(from);
    dialog->addBeside(to);
    dialog->say(Tr::tr("In the cells and tile objects of every layer that is not locked. Flips stay."));
    dialog->apply = [&bench, &open, from, to] {
        return open.document().edit(Tr::tr("Replace Tile").toStdString(), [&](Map& map) -> Status {
            return from->makeRoomIn(map)
                .and_then([&] { return to->makeRoomIn(map); })
                .and_then([&] { return replaceTile(map, from->gidIn(map), to->gidIn(map)); })
                .map([&](std::int64_t count) {
                    bench.notify(Tr::tr("Replaced %Ln tiles.", nullptr, pluralCount(count)));
                });
        });
    };
    keep(dialog, open.aboutToGo.connect([dialog] { delete dialog; }));
    dialog->resize(720, 460);
    dialog->open();
}

} // namespace sightline::ui
