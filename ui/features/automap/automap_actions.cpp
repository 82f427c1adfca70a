#include "core/automap/explain_tool.h"
#include "core/automap/rule_edits.h"
#include "core/io/special_tiles.h"
#include "core/tiles/cell_outline.h"
#include "core/tilesets/tileset_edits.h"
#include "ui/canvas/tool_overlay.h"
#include "ui/common/preferences.h"
#include "ui/features/automap/dialogs/rule_dialogs.h"
#include "ui/features/automap/editor/rules_dock.h"
#include "ui/features/automap/live_watch.h"
#include "ui/features/features.h"
#include "ui/workbench/workbench.h"
#include <QDockWidget>

namespace sightline::ui {
namespace {

using automap::Automapper;

constexpr const char* runBanner = "automap";

bool hasLiveLayers(Workbench& bench)
{
    return !liveLayersOf(bench.map()).empty();
}

const Layer* currentLiveLayer(Workbench& bench)
{
    const Layer* layer = bench.map().findLayer(bench.editor().currentLayer());
    return layer && liveSettingsOf(*layer) ? layer : nullptr;
}

Choice triggering(Workbench& bench, const QString& id)
{
    return {plainName(bench.actions().entry(id).row) + "…", [&bench, id] { bench.actions().trigger(QString(id)); }};
}

void showFault(Workbench& bench, const Problem& fault)
{
    const bool lacksRules = fault.rule == automap::noRulesRule;
    Banner banner{Tr::tr("Automapping changed nothing. %1").arg(toQt(automap::describeBriefly(fault))),
                  lacksRules ? Banner::Tone::Info : Banner::Tone::Error};
    if (lacksRules)
        banner.choices = {triggering(bench, "automap.block"), triggering(bench, "automap.learn")};
    else if (isRegularFile(fault.file) && !automap::isRuleList(fault.file))
        banner.choices = {
            {Tr::tr("Open It"), [&bench, file = fault.file] { bench.workspace().open(std::filesystem::path(file)); }}};
    bench.current()->setProblems(runBanner, lacksRules ? Problems() : Problems{fault});
    bench.current()->showBanner(runBanner, std::move(banner));
}

void applyRules(Workbench& bench, Automapper& automapper)
{
    OpenMap& open = *bench.current();
    open.cancelGesture();
    const Map before = open.map();
    const FileId id = open.document().id();
    Transaction edit = open.document().begin(Tr::tr("Automap").toStdString());
    const auto outcome = automapper.apply(edit, id, open.tileChoices().selection());
    const Status done = outcome.and_then([&](const auto&) { return edit.commit(); });
    if (!done) {
        edit.cancel();
        return showFault(bench, done.error());
    }
    open.setProblems(runBanner, outcome->warnings);
    open.hideBanner(runBanner);
    const std::int64_t cells = automap::countChangedCells(before, open.map());
    if (cells > 0 || outcome->objects > 0) {
        return bench.notify(Tr::tr("Automapping changed %Ln cells.", nullptr, pluralCount(cells)) +
                            (outcome->objects > 0 ? " " + Tr::tr("It added or removed %Ln objects.", nullptr,
                                                                 pluralCount(outcome->objects))
                                                  : ""));
    }
    if (hasLiveLayers(bench) || (outcome->matches > 0 && outcome->warnings.empty()))
        return bench.notify(Tr::tr("The map is already as its rules make it."));
    const QString cause = outcome->warnings.empty() ? Tr::tr("No rule matches.")
                                                    : toQt(automap::describeBriefly(outcome->warnings.front()));
    open.showBanner(runBanner, {Tr::tr("Automapping changed nothing. %1").arg(cause),
                                Banner::Tone::Info,
                                {{Tr::tr("Ask a Cell"), [&bench] { bench.tools().choose("tool.explain"); }}}});
}

void drawLotsAgain(Workbench& bench, Automapper& automapper)
{
    const bool done = bench.editor().edit(Tr::tr("Draw Variants Again").toStdString(), [](Map& map) {
        setProperty(map.properties,
                    {std::string(automap::seedProperty), PropertyType::Int, std::int64_t{automap::seedOf(map) + 1}});
        return Status();
    });
    if (done && !hasLiveLayers(bench))
        applyRules(bench, automapper);
}

void giveCellsBack(Workbench& bench)
{
    const Layer& layer = *currentLiveLayer(bench);
    const CellSet& selection = bench.current()->tileChoices().selection();
    const CellSet cells = selection.isEmpty() ? markedCells(layer) : selection;
    bench.editor().edit(Tr::tr("Give Cells Back to the Rules").toStdString(),
                        [&cells, id = layer.id](Map& map) { return automap::setPaintedByHand(map, id, cells, false); });
}

void showRule(Workbench& bench, RulesDock& dock, const automap::Explanation& found)
{
    if (dock.choose(found.ruleMap, found.ruleName))
        return bench.showDock("automap");
    bench.workspace().open(found.ruleMap, [&bench, box = found.ruleBox](OpenMap& rules) {
        bench.tools().choose("tool.selectCells");
        rules.tileChoices().select(CellSet(box));
        bench.canvas().reveal(Projection(rules.map().grid).boundsOf(box));
    });
}

void toggleRulesDock(Workbench& bench)
{
    if (bench.dock("automap")->visibleRegion().isEmpty())
        return bench.focusDock("automap");
    bench.dock("automap")->hide();
    bench.canvas().setFocus();
}

/// On a live layer, outlines what the rules leave alone.
class MarkOverlay {
public:
    explicit MarkOverlay(Workbench& bench) : m_bench(bench) {}

    void operator()(const OverlayContext& context)
    {
        const auto placed = placedLayer(context.open.map(), context.open.editor().currentLayer());
        if (!placed || !liveSettingsOf(*placed->layer) || m_bench.task() != Task::Painting)
            return;
        if (!std::exchange(m_readFrom, placed->layer->properties).sharesWith(m_readFrom))
            m_cells = {markedCells(*placed->layer, Mark::Kept), markedCells(*placed->layer, Mark::HandPainted)};
        Overlay overlay;
        const Projection projection(context.open.map().grid);
        const Point offset = context.view.layerOffset(*placed);
        const CellRect seen = projection.cellsIn(context.transform.visible().translated(offset * -1));
        const CellOutliner outline{overlay, projection, offset, grownRect(seen, 1)};
        outline.add(m_cells.first, Overlay::Role::Hover);
        outline.add(m_cells.second, Overlay::Role::Guide);
        paintOverlay(context, overlay);
    }

private:
    Workbench& m_bench;
    SharedProperties m_readFrom;
    std::pair<CellSet, CellSet> m_cells;
};

} // namespace

void installAutomap(Workbench& bench)
{
    Workspace& workspace = bench.workspace();
    auto& automapper = bench.make<Automapper>(workspace.store(), [&workspace]() -> std::shared_ptr<const GameIndex> {
        const auto game = workspace.game().game();
        return game ? std::shared_ptr<const GameIndex>(game, &game->index()) : nullptr;
    });
    auto& watch = bench.make<LiveWatch>(workspace, automapper);
    auto* dock = new RulesDock(bench, automapper);
    bench.addDock({.id = "automap",
                   .title = Tr::tr("Tile Rules"),
                   .place = DockPlace::Bottom,
                   .order = 70,
                   .shown = false,
                   .widget = dock});
    bench.keep(watch.rulesChanged.connect([dock] { dock->refresh(); }));
    bench.keep(automapper.failedWhileDrawing.connect([&bench](const Problem& fault) {
        if (bench.current())
            showFault(bench, fault);
    }));
    bench.keep(workspace.saved.connect([&automapper](OpenMap& open) {
        if (const Status listed = automapper.listRulesOf(open.document().id()); !listed)
            open.showBanner(
                runBanner,
                {Tr::tr("Tiled will not find the new rules. %1").arg(toQt(automap::describeBriefly(listed.error()))),
                 Banner::Tone::Warning});
    }));
    bench.canvas().addOverlay(depth::shading, MarkOverlay(bench));
    bench.tools().add({.id = "tool.explain",
                       .text = Tr::tr("Which Rule?"),
                       .icon = "which-rule",
                       .shortcut = "Q",
                       .kind = ToolKind::Tiles,
                       .group = 60,
                       .hint = Tr::tr("Point: which rule made this cell, or why none did · Click: show that rule"),
                       .make = [&bench, &automapper, dock](OpenMap& open) {
                           return std::make_unique<automap::ExplainTool>(
                               open.editor(), automapper,
                               [&bench, dock](const automap::Explanation& found) { showRule(bench, *dock, found); });
                       }});

    const auto add = [&](int group, Action row) {
        row.menu = Menu::Rules;
        row.group = group;
        bench.actions().add(std::move(row));
    };
    const auto addSwitch = [&](const QString& id, const QString& text, bool& state) {
        state = preferences().value(QString(id).replace('.', '/')).toBool();
        add(20, {.id = id,
                 .text = text,
                 .checked = [&state](Workbench&) { return state; },
                 .run = [&state,
                         id](Workbench&) { preferences().setValue(QString(id).replace('.', '/'), state = !state); }});
    };
    using Ask = void (*)(Workbench&, Automapper&);
    const auto with = [&automapper](Ask ask) { return [&automapper, ask](Workbench& on) { ask(on, automapper); }; };
    add(10, {.id = "automap.block", .text = Tr::tr("Rules from a &Block of Tiles…"), .run = with(askForBlockRules)});
    add(10, {.id = "automap.learn", .text = Tr::tr("&Learn Rules from This Map…"), .run = with(askToLearnRules)});
    add(10, {.id = "automap.live", .text = Tr::tr("Make a Layer Li&ve…"), .run = with(askToMakeLayerLive)});
    add(10, {.id = "automap.edit", .text = Tr::tr("&Edit Tile Rules"), .shortcut = "Ctrl+E", .run = toggleRulesDock});
    add(20, {.id = "automap.run", .text = Tr::tr("&Automap"), .shortcut = "Ctrl+M", .run = with(applyRules)});
    addSwitch("automap.whileDrawing", Tr::tr("Automap While &Drawing"), automapper.whileDrawing);
    addSwitch("automap.acrossSeams", Tr::tr("Automap Across &Seams"), automapper.acrossSeams);
    add(20, {.id = "automap.seed", .text = Tr::tr("Dra&w Variants Again"), .run = with(drawLotsAgain)});
    add(30, {.id = "automap.giveBack",
             .text = Tr::tr("&Give Cells Back to the Rules"),
             .enabled =
                 [](Workbench& on) {
                     const Layer* layer = currentLiveLayer(on);
                     return layer && (findProperty(layer->properties, handPaintedProperty) ||
                                      findProperty(layer->properties, keptProperty));
                 },
             .run = giveCellsBack});
    add(30, {.id = "automap.plain",
             .text = Tr::tr("Make the Layer &Plain Again"),
             .enabled = [](Workbench& on) { return currentLiveLayer(on) != nullptr; },
             .run =
                 [](Workbench& on) {
                     on.editor().edit(Tr::tr("Make Layer Plain").toStdString(), [&](Map& map) {
                         setLiveSettings(*map.findLayer(on.editor().currentLayer()), std::nullopt);
                         return Status();
                     });
                 }});
    add(30, {.id = "automap.restyle",
             .text = Tr::tr("&Restyle Every Map…"),
             .enabled = hasLiveLayers,
             .run = [&watch](Workbench& on) { watch.restyleGame(*on.current()); }});
    add(40, {.id = "automap.specialTiles",
             .text = Tr::tr("Add the Special &Tiles"),
             .enabled = [](Workbench& on) { return std::ranges::none_of(on.map().tilesets, &TilesetRef::isBuiltIn); },
             .run =
                 [](Workbench& on) {
                     on.editor().edit(Tr::tr("Add Tileset").toStdString(), [](Map& map) {
                         return addTileset(map, specialTilesRef()).map([](std::size_t) {});
                     });
                 }});
}

} // namespace sightline::ui
