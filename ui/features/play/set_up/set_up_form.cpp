#include "ui/features/play/set_up/set_up_form.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/play/tools/solid_corrections.h"
#include "ui/workbench/action_table.h"

#include <QMenu>
#include <QPushButton>

namespace sightline::ui {

SetUpForm::SetUpForm(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions)
    : PartsForm(workspace, games, canvas)
{
    addPart("movement.model", {makeKindChoice()}, false, [](Settings& settings) { settings.movement.model.reset(); });
    addPart("movement.cells", {makeCellsSwitch()}, false, [](Settings& settings) { settings.movement.cells.reset(); });
    addPart("view", {makeViewPair()}, false, [](Settings& settings) { settings.view.reset(); });
    addSolids(actions);
    addPreview();
    addWays();
}

void SetUpForm::addSolids(ActionTable& actions)
{
    const auto chooser = [this](const QString& button, Surface surface) {
        return makeMenuButton(
            button, Tr::tr("Choose"), [this, surface](QMenu& menu, const ShownSettings& shown, const Map& map) {
                SolidSettings now = shown.solid;
                addTicks(menu, map, selectorFor(now, surface),
                         [surface](Settings& settings, const ShownSettings& then, NameList list,
                                   const std::string& name) -> Selector& {
                             SolidSettings& solid = settings.solid.emplace(then.solid);
                             for (const Surface other : {Surface::Solid, Surface::OneWay, Surface::Ladder}) {
                                 if (std::vector<std::string>& names = selectorFor(solid, other).*list;
                                     other != surface && listsName(names, name))
                                     toggleName(names, name);
                             }
                             return selectorFor(solid, surface);
                         });
                if (surface != Surface::Solid)
                    return;
                menu.addSeparator();
                for (const auto& [text, flag] :
                     {std::pair{Tr::tr("Tiles' collision shapes"), &SolidSettings::tileShapes},
                      {Tr::tr("Slopes by the tiles' pixels"), &SolidSettings::pixels}}) {
                    addTick(menu, text, now.*flag, [part = flag](Settings& settings, const ShownSettings& then) {
                        settings.solid.emplace(then.solid).*part = !(then.solid.*part);
                    });
                }
            });
    };
    QPushButton* mark = formButton(Tr::tr("Mark Solids"),
                                   Tr::tr("Click tiles and objects, in the preview or on the canvas, to switch them"),
                                   [&actions] { actions.trigger("tool.solids"); });
    mark->setAutoDefault(false);
    addPart("solid", {mark, chooser("choose.solid", Surface::Solid)}, true,
            [](Settings& settings) { settings.solid.reset(); });
    addPart("solid.oneWay", {chooser("choose.oneWay", Surface::OneWay)}, true, {});
    addPart("solid.ladders", {chooser("choose.ladders", Surface::Ladder)}, true, {});
}

void SetUpForm::addPreview()
{
    const auto fillHidden = [this](QMenu& menu, const ShownSettings& shown, const Map& map) {
        addTicks(menu, map, shown.settings.preview.hide.value_or(Selector()),
                 [](Settings& settings, const ShownSettings& then, NameList, const std::string&) -> Selector& {
                     return stateAsInForce(settings.preview.hide, then.settings.preview.hide);
                 });
    };
    addPart("preview.hide", {makeMenuButton("choose.hide", Tr::tr("Choose"), fillHidden)}, true,
            [](Settings& settings) { settings.preview.hide.reset(); });
    const auto fillLayers = [this](QMenu& menu, const ShownSettings&, const Map& map) {
        const Layer* now = map.findLayer(games().current().look().playerLayer);
        for (const std::string& name : layerNamesOf(map)) {
            addTick(menu, Tr::tr("Just above “%1”").arg(toQt(name)), now && now->name == name,
                    [name](Settings& settings, const ShownSettings&) { settings.preview.playerLayer = name; });
        }
    };
    addPart("preview.playerLayer", {makeMenuButton("choose.playerLayer", Tr::tr("Choose"), fillLayers)}, true,
            [](Settings& settings) {
                settings.preview.playerLayer.reset();
                settings.preview.above.reset();
            });
}

void SetUpForm::addWays()
{
    const auto fillDoors = [this](QMenu& menu, const ShownSettings& shown, const Map&) {
        const std::vector<DoorRule> rules = shown.settings.doors.value_or(std::vector<DoorRule>());
        const bool press = std::ranges::any_of(rules, &DoorRule::press);
        for (const auto& [text, needed] :
             {std::pair{Tr::tr("A touch takes a door"), false}, {Tr::tr("A door needs a key press"), true}}) {
            addTick(menu, text, press == needed, [wanted = needed](Settings& settings, const ShownSettings& then) {
                for (DoorRule& rule : stateAsInForce(settings.doors, then.settings.doors))
                    rule.press = wanted;
            });
            menu.actions().back()->setEnabled(!rules.empty());
        }
    };
    addPart("doors", {makeMenuButton("choose.doors", Tr::tr("Choose"), fillDoors)}, true,
            [](Settings& settings) { settings.doors.reset(); });

    QPushButton* here = formButton(Tr::tr("Use This Map"), Tr::tr("The game begins in the current map"), [this] {
        change(Tr::tr("Game Set-up"), [this](Settings& settings, const ShownSettings&) {
            const Document& document = current()->document();
            settings.start = {toUtf8(pathFrom(settingsFileOf(document).path.parent_path(), document.file()))};
        });
    });
    here->setAutoDefault(false);
    onRefresh(
        [this, here](const ShownSettings&) { here->setEnabled(!current()->file().empty() && !games().isForOneMap()); });
    addPart("start", {here}, true, [](Settings& settings) { settings.start = {}; });

    const auto fillStarts = [this](QMenu& menu, const ShownSettings& shown, const Map& map) {
        addTicks(menu, map, shown.settings.player.starts.value_or(Selector()),
                 [](Settings& settings, const ShownSettings& then, NameList, const std::string&) -> Selector& {
                     return stateAsInForce(settings.player.starts, then.settings.player.starts);
                 });
    };
    addPart("player.starts", {makeMenuButton("choose.starts", Tr::tr("Choose"), fillStarts)}, true,
            [](Settings& settings) { settings.player.starts.reset(); });
}

} // namespace sightline::ui
