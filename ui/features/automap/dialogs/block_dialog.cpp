#include "core/automap/authoring/sheet_layouts.h"
#include "core/base/words.h"
#include "core/model/resolve.h"
#include "ui/features/automap/dialogs/live_layer_dialog.h"
#include "ui/features/automap/dialogs/rule_dialogs.h"
#include "ui/features/automap/editor/rule_pictures.h"
#include "ui/widgets/tile_sheet.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>

namespace sightline::ui {
namespace {

using automap::BlockLayout;

/// A sheet on which a click places a block, with the shape that each of its tiles stands for drawn over it.
class BlockChooser : public QWidget {
public:
    BlockChooser(OpenMap& open, QComboBox* layouts) : m_tilesets(open.map().tilesets), m_layouts(layouts)
    {
        QStringList names;
        for (const TilesetRef& used : m_tilesets)
            names << toQt(used.tileset->name);
        const auto picked = tileOf(m_tilesets, open.editor().currentTile());
        // The tile in hand is often the one that paints the meaning, from a sheet too small for any block.
        const auto isLarge = [](const TilesetRef& each) { return each.tileset->tileCount >= 9; };
        const bool startsAtPicked = picked && isLarge(*picked->owner);
        const auto first = startsAtPicked ? picked->owner - m_tilesets.data()
                                          : std::ranges::find_if(m_tilesets, isLarge) - m_tilesets.begin();
        m_names = choiceBox(Tr::tr("Tileset"), names, static_cast<int>(first % names.size()));
        m_sheet->setObjectName("blockSheet");
        m_sheet->setMinimumSize(520, 440);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_names);
        column->addWidget(m_sheet, 1);
        const auto showSheet = [this, &open] {
            m_sheet->setTileset(used().tileset, &open.renderer());
            place(-1, {});
        };
        connect(m_names, &QComboBox::currentIndexChanged, this, showSheet);
        connect(m_layouts, &QComboBox::activated, this, [this] { place(m_corner, {}); });
        keep(this, m_sheet->picked.connect([this](const std::vector<int>& ids, int columns) {
            place(ids.front(), {columns, static_cast<int>(ids.size()) / columns});
        }));
        m_sheet->decorate = [this](QPainter& painter, int id, const QRect& box) { paintPiece(painter, id, box); };
        showSheet();
        const CellRect stamp = open.tileChoices().stamp().area;
        if (startsAtPicked && stamp.count() > 1)
            place(picked->id, {stamp.width, stamp.height});
    }

    [[nodiscard]] const BlockLayout& layout() const
    {
        return automap::blockLayouts()[static_cast<std::size_t>(m_layouts->currentIndex())];
    }

    /// Row by row, in the gids of `tilesets`. Empty unless the whole block lies on the sheet.
    [[nodiscard]] std::vector<Gid> tilesIn(const std::vector<TilesetRef>& tilesets) const
    {
        const auto now = std::ranges::find(tilesets, used().id(), &TilesetRef::id);
        std::vector<Gid> tiles;
        for (const int id : now == tilesets.end() ? std::vector<int>() : m_ids)
            tiles.push_back(now->firstGid + static_cast<Gid>(id));
        return tiles;
    }

    Signal<> changed;

private:
    [[nodiscard]] const TilesetRef& used() const
    {
        return m_tilesets[static_cast<std::size_t>(m_names->currentIndex())];
    }

    /// A dragged box also picks the layout of its size.
    void place(int corner, PixelSize dragged)
    {
        const auto fits = [&](const BlockLayout& each) { return PixelSize{each.columns, each.rows()} == dragged; };
        const auto& all = automap::blockLayouts();
        if (const auto found = std::ranges::find_if(all, fits); found != all.end() && !fits(layout()))
            m_layouts->setCurrentIndex(static_cast<int>(found - all.begin()));
        m_corner = corner;
        m_ids = automap::idsOfBlock(layout(), *used().tileset, corner);
        m_sheet->setSelected(m_ids);
        m_sheet->viewport()->update();
        changed.notify();
    }

    /// A small figure in the middle of the tile, which reaches out to each side and corner that the tile joins.
    void paintPiece(QPainter& painter, int id, const QRect& box) const
    {
        const auto at = std::ranges::find(m_ids, id);
        const int joins =
            at == m_ids.end() ? automap::unusedPiece : layout().pieces[static_cast<std::size_t>(at - m_ids.begin())];
        if (joins == automap::unusedPiece)
            return;
        const double side = std::clamp(std::min(box.width(), box.height()) / 8.0, 2.0, 8.0);
        const auto partAt = [&](CellPos step) {
            return QRectF(QRectF(box).center() + QPointF(step.x - 0.5, step.y - 0.5) * side, QSizeF(side, side));
        };
        painter.fillRect(partAt({}).adjusted(-side - 1, -side - 1, side + 1, side + 1), QColor(0, 0, 0, 170));
        painter.fillRect(partAt({}), Qt::white);
        const auto isJoined = [&](std::size_t way) { return (joins >> (way % 8) & 1) != 0; };
        for (std::size_t way = 0; way < automap::joinSteps.size(); ++way) {
            if (isJoined(way) || (!layout().hasCorners && way % 2 == 1 && isJoined(way - 1) && isJoined(way + 1)))
                painter.fillRect(partAt(automap::joinSteps[way]), Qt::white);
        }
    }

    std::vector<TilesetRef> m_tilesets; ///< As they were when the dialog opened.
    QComboBox* m_layouts;
    QComboBox* m_names;
    TileSheet* m_sheet = new TileSheet;
    int m_corner = -1;
    std::vector<int> m_ids;
};

} // namespace

void askForBlockRules(Workbench& bench, automap::Automapper& automapper)
{
    if (bench.map().tilesets.empty())
        return bench.notify(Tr::tr("Add a tileset first."));
    auto* dialog =
        LiveLayerDialog::make(bench, automapper, Tr::tr("Rules from a Block of Tiles"), Tr::tr("Make the Rules"));
    if (!dialog)
        return;
    OpenMap& open = dialog->openMap();
    QStringList names;
    for (const BlockLayout& layout : automap::blockLayouts())
        names << toQt(Words::lookUp(layout.name));
    QComboBox* layouts = choiceBox(Tr::tr("The block has"), names);
    QComboBox* terrain = choiceBox(Tr::tr("It stands for"), {});
    auto* chooser = new BlockChooser(open, layouts);
    dialog->addBeside(chooser);
    dialog->form().addRow(terrain->accessibleName(), terrain);
    dialog->form().addRow(layouts->accessibleName(), layouts);

    const auto wants = std::make_shared<std::vector<automap::Want>>();
    const auto explain = [dialog, chooser, &open] {
        const bool joins = dialog->editableTarget().has_value();
        dialog->askForNewFile(!joins);
        if (chooser->tilesIn(open.map().tilesets).empty())
            dialog->say(
                Tr::tr("Click the top-left tile of the block, or drag over it. All of it must lie on the sheet."));
        else
            dialog->say(Tr::tr("Each white figure shows where its tile joins others. Ctrl and the wheel zoom.") +
                        (joins ? " " + Tr::tr("The new rules go before those that the layer has.") : ""));
    };
    const auto offerTerrains = [dialog, terrain, wants, explain, &open] {
        const Layer* source = automap::findTargetLayer(open.map(), dialog->source());
        *wants = wantsOffered(source ? source->as<TileLayer>()->cells : TileGrid());
        const RulePainter pictures{open.renderer(), open.map().tilesets};
        const int chosen = terrain->currentIndex();
        terrain->clear();
        for (const automap::Want& want : *wants)
            terrain->addItem(pictures.wantIcon(want), pictures.inWords(want));
        terrain->setCurrentIndex(std::clamp(chosen, 0, terrain->count() - 1));
        explain();
    };
    keep(dialog, dialog->layersChanged.connect(offerTerrains));
    keep(dialog, chooser->changed.connect(explain));
    dialog->addLastRows();

    dialog->apply = [dialog, chooser, terrain, wants, &open, &automapper]() -> Status {
        const std::vector<Gid> tiles = chooser->tilesIn(open.map().tilesets);
        if (tiles.empty())
            return failure(
                Tr::tr("Click the top-left tile of the block, or drag over it. All of it must lie on the sheet.")
                    .toStdString());
        const auto added =
            rulesForBlock(chooser->layout(), tiles, wants->at(static_cast<std::size_t>(terrain->currentIndex())));
        const auto addRules = [&](automap::GridRules& rules) {
            rules.rules.insert(rules.rules.begin(), added.begin(), added.end());
        };
        if (const auto layer = dialog->editableTarget()) {
            Transaction edit = open.document().begin(Tr::tr("Add Rules").toStdString());
            return editGridRules(automapper, edit, open.document().id(), *layer, addRules).and_then([&] {
                return edit.commit();
            });
        }
        // The last rule is that of the filled tile.
        const automap::Want& meaning = wants->at(static_cast<std::size_t>(terrain->currentIndex()));
        const Gid brush = meaning.isAmong     ? meaning.tiles.front()
                          : wants->size() > 1 ? 0
                                              : added.back().variants.front().gid;
        automap::GridRules rules = automap::blankGridRules(open.map(), dialog->source(), dialog->target());
        addRules(rules);
        return dialog->createRules(rules).and_then([&] { return dialog->makeLive(brush); });
    };
    dialog->open();
}

} // namespace sightline::ui
