#include "core/tiles/cell_select_tool.h"
#include "core/tiles/fill_brushes.h"
#include "core/tiles/terrain_brush.h"
#include "ui/features/tiles/tile_actions.h"
#include "ui/workbench/workbench.h"

#include "ui/features/features.h"
#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace sightline::ui {
namespace {

template <typename Kind, typename... Arguments>
auto brushMaker(Arguments... arguments)
{
    return [=](OpenMap& open) { return std::make_unique<Kind>(open.tileChoices(), arguments...); };
}

QWidget* stampOptions(Workbench& bench)
{
    auto* options = new QWidget;
    auto* row = new QHBoxLayout(options);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (const char* id : {"stamp.random", "stamp.flipX", "stamp.flipY", "stamp.rotateRight", "stamps.save"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(bench.actions().find(id));
        button->setIconSize({18, 18});
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    return options;
}

bool paintsWithStamp(Workbench& bench)
{
    const ToolRow* tool = bench.tools().current();
    return tool && tool->kind == ToolKind::Tiles && tool->options;
}

void addStampActions(Workbench& bench)
{
    const auto add = [&](Action row) {
        row.menu = Menu::Tools;
        row.submenu = Tr::tr("Sta&mp");
        row.group = 60;
        row.enabled = paintsWithStamp;
        bench.actions().add(std::move(row));
    };
    add({.id = "stamp.random",
         .text = Tr::tr("&Random Tiles"),
         .icon = "dice",
         .shortcut = "D",
         .checked = [](Workbench& on) { return on.current()->tileChoices().isRandom(); },
         .run = [](Workbench& on) { on.current()->tileChoices().setRandom(!on.current()->tileChoices().isRandom()); }});
    const auto addTurn = [&](const char* id, const QString& text, const char* icon, const char* key, StampTurn turn) {
        add({.id = id, .text = text, .icon = icon, .shortcut = key, .run = [turn](Workbench& on) {
                 on.current()->tileChoices().turnStamp(turn);
             }});
    };
    addTurn("stamp.flipX", Tr::tr("Flip Stamp &Horizontally"), "stamp-flip-x", "X", StampTurn::FlipHorizontally);
    addTurn("stamp.flipY", Tr::tr("Flip Stamp &Vertically"), "stamp-flip-y", "Y", StampTurn::FlipVertically);
    addTurn("stamp.rotateRight", Tr::tr("Rotate Stamp R&ight"), "stamp-rotate", "Z", StampTurn::RotateRight);
    addTurn("stamp.rotateLeft", Tr::tr("Rotate Stamp &Left"), "", "Shift+Z", StampTurn::RotateLeft);
}

} // namespace

void chooseStampTool(Workbench& bench)
{
    if (const ToolRow* tool = bench.tools().current(); !paintsWithStamp(bench) && !(tool && tool->usesStamp))
        bench.tools().choose("tool.stamp");
}

void installTiles(Workbench& bench)
{
    const auto add = [&](ToolRow row) {
        row.kind = ToolKind::Tiles;
        bench.tools().add(std::move(row));
    };
    add({.id = "tool.stamp",
         .text = Tr::tr("Stamp &Brush"),
         .icon = "brush-stamp",
         .shortcut = "B",
         .group = 10,
         .hint = Tr::tr("Drag: paint · Shift: line · Right drag: take tiles · X, Y, Z: flip and rotate · D: random"),
         .make = brushMaker<StampBrush>(),
         .options = stampOptions});
    add({.id = "tool.terrain",
         .text = Tr::tr("Terr&ain Brush"),
         .icon = "brush-terrain",
         .shortcut = "T",
         .group = 10,
         .hint = Tr::tr("Drag: paint · Ctrl: whole cells · Shift: line · Right click: take the terrain"),
         .make = brushMaker<TerrainBrush>()});
    add({.id = "tool.bucket",
         .text = Tr::tr("Bucket &Fill"),
         .icon = "brush-bucket",
         .shortcut = "F",
         .group = 20,
         .hint = Tr::tr("Click: fill what is joined · Shift: fill the selection · Right drag: take tiles"),
         .make = brushMaker<BucketBrush>(),
         .options = stampOptions});
    const QString shaping = Tr::tr("Drag: fill · Shift: equal sides · Alt: from the middle · Right drag: take tiles");
    add({.id = "tool.fillRectangle",
         .text = Tr::tr("Fill Rectan&gle"),
         .icon = "brush-rectangle",
         .shortcut = "P",
         .group = 20,
         .hint = shaping,
         .make = brushMaker<ShapeBrush>(ShapeBrush::Form::Rectangle),
         .options = stampOptions});
    add({.id = "tool.fillEllipse",
         .text = Tr::tr("Fill Ellipse"),
         .icon = "brush-ellipse",
         .shortcut = "C",
         .group = 20,
         .hint = shaping,
         .make = brushMaker<ShapeBrush>(ShapeBrush::Form::Ellipse),
         .options = stampOptions});
    add({.id = "tool.eraser",
         .text = Tr::tr("Eraser"),
         .icon = "brush-eraser",
         .shortcut = "E",
         .group = 10,
         .hint = Tr::tr("Drag: erase · Shift: line · Right drag: erase a box"),
         .make = brushMaker<EraserBrush>()});

    const auto addSelector = [&](const char* id, const QString& text, const char* icon, const char* key,
                                 CellSelectTool::Reach reach) {
        add({.id = id,
             .text = text,
             .icon = icon,
             .shortcut = key,
             .hint = Tr::tr("Shift: add · Ctrl: subtract · Both: intersect · Drag the selection: move its tiles · "
                            "Esc: select none"),
             .make = brushMaker<CellSelectTool>(reach)});
    };
    addSelector("tool.selectCells", Tr::tr("Select Cells"), "cells-box", "R", CellSelectTool::Reach::Rectangle);
    addSelector("tool.wand", Tr::tr("Magic &Wand"), "cells-wand", "W", CellSelectTool::Reach::Joined);
    addSelector("tool.sameTile", Tr::tr("Select Same Tile"), "cells-same", "S", CellSelectTool::Reach::SameTile);
    addStampActions(bench);

    bench.listenToCurrentMap([&bench](OpenMap& open) {
        return open.tileChoices().changed.connect([&bench] { bench.actions().refresh(); });
    });
    // With a group or several layers selected, a brush stays among them rather than going to the last tile layer.
    bench.keep(bench.tools().changed.connect([&bench] {
        const ToolRow* tool = bench.tools().current();
        if (!bench.current() || !tool || tool->kind != ToolKind::Tiles)
            return;
        const Layer* layer = bench.map().findLayer(bench.editor().currentLayer());
        if (const LayerId top = topSelectedTiles(bench.editor()); top != LayerId::None && !layer->as<TileLayer>())
            bench.editor().setCurrentLayer(top);
    }));
    addTileClipboardActions(bench);
    bench.actions().add({.id = "map.replaceTile",
                         .text = Tr::tr("Replace a Tile Ever&ywhere…"),
                         .menu = Menu::Map,
                         .group = 15,
                         .enabled = [](Workbench& on) { return !on.map().tilesets.empty(); },
                         .run = askToReplaceTile});
}

} // namespace sightline::ui
