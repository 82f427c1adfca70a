#include "ui/features/maps/map_actions.h"
#include "core/base/limits.h"
#include "core/maps/map_shape.h"
#include "core/maps/storage.h"
#include "ui/features/maps/resize_preview.h"
#include "ui/features/tiles/tile_actions.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/workbench/workbench.h"

#include "ui/features/features.h"
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>

namespace sightline::ui {
namespace {

void sayLoss(ApplyDialog& dialog, std::int64_t lost)
{
    dialog.say(lost == 0 ? Tr::tr("No tile is lost. Objects move along.")
                         : Tr::tr("This drops %Ln tiles.", nullptr, pluralCount(lost)),
               lost > 0);
}

/// Nine buttons, whose ids run row by row.
QButtonGroup* addAnchorRow(ApplyDialog& dialog)
{
    const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                            Tr::tr("Left"),        Tr::tr("Centre"), Tr::tr("Right"),
                            Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    auto* group = new QButtonGroup(&dialog);
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int place = 0; place < 9; ++place) {
        auto* button = new QPushButton(QString(u"↖↑↗←•→↙↓↘"[place]));
        button->setAccessibleName(names[place]);
        button->setObjectName(names[place]);
        button->setToolTip(names[place]);
        button->setCheckable(true);
        button->setChecked(place == 0);
        button->setAutoDefault(false);
        button->setFixedSize(40, 30);
        group->addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    dialog.form().addRow(Tr::tr("Anchor"), grid);
    return group;
}

void askToResize(Workbench& bench)
{
    const PixelSize now{bench.map().grid.width, bench.map().grid.height};
    auto* dialog = new ApplyDialog(bench.window(), Tr::tr("Resize Map"), Tr::tr("Resize"));
    auto* size = new NumberPair(Tr::tr("Columns"), Tr::tr("Rows"), 1, limits::cellCoordinate, now);
    auto* offset = new NumberPair(Tr::tr("Columns added on the left"), Tr::tr("Rows added at the top"),
                                  -limits::cellCoordinate, limits::cellCoordinate, {});
    dialog->form().addRow(Tr::tr("&Columns, rows"), size);
    const QButtonGroup* anchor = addAnchorRow(*dialog);
    dialog->form().addRow(Tr::tr("&Offset"), offset);
    const auto kept = [size, offset] {
        return CellRect{-offset->value().width, -offset->value().height, size->value().width, size->value().height};
    };
    auto* preview = new ResizePreview(*bench.current());
    dialog->addBeside(preview);
    offset->changed = [&bench, dialog, preview, kept] {
        preview->setKept(kept());
        sayLoss(*dialog, countTilesOutside(bench.map(), kept()));
    };
    size->changed = [=] {
        offset->setValue({(size->value().width - now.width) * (anchor->checkedId() % 3) / 2,
                          (size->value().height - now.height) * (anchor->checkedId() / 3) / 2});
    };
    QObject::connect(anchor, &QButtonGroup::idToggled, size->changed);
    size->changed();
    dialog->apply = [&bench, kept] {
        return bench.editor().document().edit(Tr::tr("Resize Map").toStdString(),
                                              [&](Map& map) { return resizeMap(map, kept()); });
    };
    dialog->open();
}

void askToShift(Workbench& bench)
{
    auto* dialog = new ApplyDialog(bench.window(), Tr::tr("Shift Map"), Tr::tr("Shift"));
    auto* by = new NumberPair(Tr::tr("Columns to the right"), Tr::tr("Rows down"), -limits::cellCoordinate,
                              limits::cellCoordinate, {});
    QComboBox* layers = choiceBox(Tr::tr("Layers"), {Tr::tr("All"), Tr::tr("The current one")});
    auto* wrap = new QCheckBox(Tr::tr("&Wrap round the edges"));
    wrap->setEnabled(!bench.map().grid.infinite);
    dialog->form().addRow(Tr::tr("&Right, down"), by);
    dialog->form().addRow(Tr::tr("&Layers"), layers);
    dialog->form().addRow(QString(), wrap);
    const auto shift = [&bench, by, layers, wrap] {
        return Shift{{by->value().width, by->value().height},
                     wrap->isChecked(),
                     layers->currentIndex() == 0 ? LayerId::None : bench.editor().currentLayer()};
    };
    by->changed = [&bench, dialog, shift] { sayLoss(*dialog, countTilesLost(bench.map(), shift())); };
    QObject::connect(layers, &QComboBox::currentIndexChanged, by->changed);
    QObject::connect(wrap, &QCheckBox::toggled, by->changed);
    by->changed();
    dialog->apply = [&bench, shift] {
        return bench.editor().document().edit(Tr::tr("Shift Map").toStdString(),
                                              [&](Map& map) { return shiftMap(map, shift()); });
    };
    dialog->open();
}

void cropToSelection(Workbench& bench)
{
    const CellRect kept = bench.current()->tileChoices().selection().bounds();
    const std::int64_t lost = countTilesOutside(bench.map(), kept);
    const QString question = Tr::tr("Cropping the map to %1 × %2 drops %Ln tiles.", nullptr, pluralCount(lost))
                                 .arg(kept.width)
                                 .arg(kept.height);
    if (lost == 0 || confirmLoss(bench.window(), question, Tr::tr("Crop")))
        bench.editor().edit(Tr::tr("Crop Map").toStdString(), [&](Map& map) { return cropMap(map, kept); });
}

void toggleInfinite(Workbench& bench)
{
    const bool infinite = !bench.map().grid.infinite;
    bench.editor().edit((infinite ? Tr::tr("Make Map Infinite") : Tr::tr("Make Map Finite")).toStdString(),
                        [&](Map& map) { return setMapInfinite(map, infinite); });
}

void fillLayerFormats(Workbench& bench, QMenu& menu)
{
    for (const QString& name : layerFormatNames()) {
        const auto format = static_cast<LayerFormat>(menu.actions().size());
        QAction* row = menu.addAction(name, &menu, [&bench, format] {
            bench.editor().edit(Tr::tr("Change Layer Format").toStdString(), [&](Map& map) {
                for (const Problem& spared : storeAllLayersAs(map, format))
                    bench.notify(toQt(spared.message));
                return Status{};
            });
        });
        row->setCheckable(true);
        bench.map().forEachLayer([&](const Layer& layer) {
            if (const auto* tiles = layer.as<TileLayer>(); tiles && tiles->format == format)
                row->setChecked(true);
        });
    }
}

} // namespace

void installMaps(Workbench& bench)
{
    bench.actions().add({.id = "file.new",
                         .text = Tr::tr("&New Map…"),
                         .icon = "file",
                         .shortcut = "Ctrl+N",
                         .menu = Menu::File,
                         .group = 9,
                         .needsMap = false,
                         .run = [](Workbench& on) { askForNewMap(on); }});
    bench.actions().add({.id = "file.newLike",
                         .text = Tr::tr("New Map Li&ke This One…"),
                         .shortcut = "Ctrl+Shift+N",
                         .menu = Menu::File,
                         .group = 9,
                         .enabled = [](Workbench& on) { return !on.current()->file().empty(); },
                         .run = [](Workbench& on) { askForMapLike(on); }});
    const auto add = [&](int group, Action row) {
        row.menu = Menu::Map;
        row.group = group;
        bench.actions().add(std::move(row));
    };
    add(10, {.id = "map.resize",
             .text = Tr::tr("&Resize…"),
             .enabled = [](Workbench& on) { return !on.map().grid.infinite; },
             .run = askToResize});
    add(10, {.id = "map.crop",
             .text = Tr::tr("Cro&p to Selection"),
             .contextMenu = true,
             .enabled = hasSelectedCells,
             .run = cropToSelection});
    add(10, {.id = "map.shift", .text = Tr::tr("&Shift…"), .run = askToShift});
    add(10, {.id = "map.infinite",
             .text = Tr::tr("&Infinite"),
             .checked = [](Workbench& on) { return on.map().grid.infinite; },
             .run = toggleInfinite});
    add(10, {.id = "map.layerFormat", .text = Tr::tr("Layer &Format"), .fill = fillLayerFormats});
}

} // namespace sightline::ui
