#include "core/tiles/cell_commands.h"
#include "ui/features/tiles/tile_actions.h"
#include "ui/workbench/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sightline::ui {
namespace {

class TileMimeData : public QMimeData {
public:
    explicit TileMimeData(Cutout copied) : clip(std::move(copied))
    {
        setData("application/x-sightline-tiles", QByteArray::number(qlonglong{clip.area.count()}));
    }

    Cutout clip;
};

const TileMimeData* copiedTiles()
{
    return dynamic_cast<const TileMimeData*>(QGuiApplication::clipboard()->mimeData());
}

void copyTiles(Workbench& bench, bool cut)
{
    TileChoices& choices = bench.current()->tileChoices();
    Editor& editor = choices.editor();
    if (const Status open = cut ? checkCanChangeAny(editor) : Status{}; !open)
        return bench.notify(toQt(open.error().message));
    Cutout clip = cutOutSelected(choices, choices.selection(), cut);
    if (clip.isEmpty()) {
        return bench.notify(spansLayers(editor) ? Tr::tr("These layers have nothing to take in the selected cells.")
                                                : Tr::tr("This layer has no tile in the selected cells."));
    }
    if (!cut || eraseCells(editor, Tr::tr("Cut").toStdString(), choices.selection()))
        QGuiApplication::clipboard()->setMimeData(new TileMimeData(std::move(clip)));
}

bool isOnTileLayer(Workbench& bench)
{
    return currentTiles(bench.editor()) != nullptr;
}

} // namespace

bool hasSelectedCells(Workbench& bench)
{
    return isOnTileLayer(bench) && !bench.current()->tileChoices().selection().isEmpty();
}

void addTileClipboardActions(Workbench& bench)
{
    using Run = std::function<void(Workbench&, TileChoices&)>;
    const auto add = [&](Action row, const Run& run) {
        row.run = [run](Workbench& on) {
            on.current()->cancelGesture();
            run(on, on.current()->tileChoices());
        };
        bench.actions().add(std::move(row));
    };
    const auto canPaste = [](Workbench&) { return copiedTiles() != nullptr; };
    add({.id = "edit.cut", .enabled = hasSelectedCells}, [](Workbench& on, TileChoices&) { copyTiles(on, true); });
    add({.id = "edit.copy", .enabled = hasSelectedCells}, [](Workbench& on, TileChoices&) { copyTiles(on, false); });
    add({.id = "edit.paste", .enabled = canPaste}, [](Workbench& on, TileChoices& choices) {
        on.tools().choose("tool.stamp");
        if (pasteAsStamp(choices, Cutout(copiedTiles()->clip)))
            on.notify(Tr::tr("Click to put the tiles down."));
    });
    add({.id = "edit.pasteInPlace", .enabled = canPaste}, [](Workbench& on, TileChoices& choices) {
        on.tools().choose("tool.selectCells");
        pasteCellsInPlace(choices, Cutout(copiedTiles()->clip));
    });
    add({.id = "edit.delete", .enabled = hasSelectedCells}, [](Workbench&, TileChoices& choices) {
        eraseCells(choices.editor(), Tr::tr("Erase").toStdString(), choices.selection());
    });
    add({.id = "edit.selectAll", .enabled = isOnTileLayer},
        [](Workbench&, TileChoices& choices) { selectAllCells(choices); });
    add({.id = "edit.selectNone", .enabled = hasSelectedCells}, [](Workbench& on, TileChoices& choices) {
        choices.select({});
        on.editor().select({});
    });
    add({.id = "edit.invertCells",
         .text = Tr::tr("In&vert Selected Cells"),
         .shortcut = "Ctrl+I",
         .menu = Menu::Edit,
         .group = 30,
         .enabled = isOnTileLayer},
        [](Workbench&, TileChoices& choices) { invertCellSelection(choices); });
}

} // namespace sightline::ui
