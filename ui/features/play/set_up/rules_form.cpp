#include "ui/features/play/set_up/rules_form.h"

#include "ui/common/widgets.h"
#include "ui/features/play/set_up/lock_dialog.h"
#include "ui/workbench/action_table.h"

#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>

namespace sightline::ui {

RulesForm::RulesForm(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions)
    : PartsForm(workspace, games, canvas)
{
    using Shown = const ShownSettings&;
    QPushButton* mark =
        formButton(Tr::tr("Mark Rules on the Map"),
                   Tr::tr("Choose a rule in the toolbar, and click tiles and objects in the preview or on the canvas"),
                   [&actions] { actions.trigger("tool.rules"); });
    mark->setAutoDefault(false);
    addLine({mark});
    addMarking("hazards", Marking::Hazard, [](Settings& settings) { settings.rules.hazards.reset(); });
    addMarking("goals", Marking::Goal, [](Settings& settings) { settings.rules.goals.reset(); });
    addRow(Tr::tr("Near enough"),
           makeNumber({"goals.distance", Tr::tr("Near enough"), 0, 4096, 4, Tr::tr(" px"),
                       [](Shown shown) { return shown.settings.rules.goals.value_or(GoalSettings()).distance; },
                       [](Settings& settings, Shown shown, double value) {
                           stateAsInForce(settings.rules.goals, shown.settings.rules.goals).distance = value;
                       }}));
    addLocks();
    const auto isSideOn = [](Shown shown) { return shown.physics.model == MovementModel::Platformer; };
    addMarking("springs", Marking::Spring);
    addRow(Tr::tr("Throws by"),
           makeNumber({"springs.height", Tr::tr("Spring's height"), 1, 1e6, 8, Tr::tr(" px"),
                       [](Shown shown) {
                           return shown.settings.rules.springs.empty() ? 1 : shown.settings.rules.springs.back().height;
                       },
                       [](Settings& settings, Shown, double value) {
                           if (!settings.rules.springs.empty())
                               settings.rules.springs.back().height = value;
                       }}),
           [=](Shown shown) { return isSideOn(shown) && !shown.settings.rules.springs.empty(); });
    addMarking("mechanics.platforms", Marking::Platform);
    addRow(Tr::tr("They move at"),
           makeNumber({"platforms.speed", Tr::tr("Platforms' speed"), 1, 1e4, 10, Tr::tr(" px/s"),
                       [this](Shown shown) { return speedOfPlatforms(shown.settings.rules, current()->map().grid); },
                       [](Settings& settings, Shown, double value) { settings.rules.platforms.speed = value; }}),
           [=](Shown shown) {
               return isSideOn(shown) && static_cast<const Selector&>(shown.settings.rules.platforms) != Selector();
           });
    addMarking("mechanics.water", Marking::Water);
    addMarking("mechanics.breakables", Marking::Breakable);
    addMarking("mechanics.teleports", Marking::Teleport);
    addMarking("mechanics.passable", Marking::Passable);
    addGrants();
    addHeading(Tr::tr("Moves that need no pickup"), isSideOn);
    addMoves();
}

void RulesForm::addMarking(const std::string& key, Marking marking, const std::function<void(Settings&)>& forget)
{
    const auto fill = [this, marking](QMenu& menu, const ShownSettings& shown, const Map& map) {
        GameRules now = shown.settings.rules;
        const double tile = map.grid.tileSize.height;
        if (marking == Marking::Goal) {
            const bool hasDoors = now.goals.value_or(GoalSettings()).doors;
            addTick(menu, Tr::tr("The doors"), hasDoors, [hasDoors](Settings& settings, const ShownSettings& then) {
                stateAsInForce(settings.rules.goals, then.settings.rules.goals).doors = !hasDoors;
            });
        }
        addTicks(
            menu, map, selectorFor(now, marking, tile),
            [marking, tile](Settings& settings, const ShownSettings& then, NameList, const std::string&) -> Selector& {
                if (marking == Marking::Hazard)
                    settings.rules.hazards = then.settings.rules.hazards;
                if (marking == Marking::Goal)
                    settings.rules.goals = then.settings.rules.goals;
                return selectorFor(settings.rules, marking, tile);
            },
            First::Objects);
    };
    addPart(key, {makeMenuButton("choose." + toQt(key), Tr::tr("Choose"), fill)}, true, forget);
}

void RulesForm::editLock(std::size_t row)
{
    const std::vector<LockRule> rules = current()->document().settings().rules.locks;
    std::vector<const Map*> maps{&current()->map()};
    for (const auto& entry : games().guessed().game ? games().guessed().game->index().maps
                                                    : std::vector<std::shared_ptr<const IndexedMap>>())
        maps.push_back(&entry->outline);
    auto* dialog = new LockDialog(row < rules.size() ? rules[row] : LockRule(), maps, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, row] {
        change(Tr::tr("Keys and locks"), [&](Settings& settings, const ShownSettings&) {
            std::vector<LockRule>& locks = settings.rules.locks;
            (row < locks.size() ? locks[row] : locks.emplace_back()) = dialog->rule();
        });
    });
    dialog->open();
}

void RulesForm::addLocks()
{
    const auto fill = [this](QMenu& menu, const ShownSettings& shown, const Map&) {
        const std::vector<LockRule>& rules = shown.settings.rules.locks;
        menu.addAction(Tr::tr("Add a Kind of Lock…"), this, [this, row = rules.size()] { editLock(row); });
        for (std::size_t row = 0; row < rules.size(); ++row) {
            QMenu& own = *menu.addMenu(plainCaption(toQt(describeLockRule(rules[row]))));
            own.addAction(Tr::tr("Edit…"), this, [this, row] { editLock(row); });
            own.addAction(Tr::tr("Remove"), this, [this, rule = rules[row]] {
                change(Tr::tr("Keys and locks"),
                       [&](Settings& settings, const ShownSettings&) { std::erase(settings.rules.locks, rule); });
            });
        }
    };
    addPart("locks", {makeMenuButton("choose.locks", Tr::tr("Choose"), fill)}, true, {});
}

void RulesForm::addGrants()
{
    const auto fill = [this](QMenu& menu, const ShownSettings& shown, const Map& map) {
        for (const Ability move :
             {Ability::AirJump, Ability::WallJump, Ability::Dash, Ability::Crouch, Ability::Swim, Ability::Strike}) {
            if (move < Ability::Swim && shown.physics.model != MovementModel::Platformer)
                continue;
            const std::vector<GrantRule>& rules = shown.settings.rules.grants;
            const auto own = std::ranges::find(rules, move, &GrantRule::move);
            addTicks(
                *menu.addMenu(Tr::tr("Grants: %1").arg(toQt(describeMove(move)))), map,
                own == rules.end() ? GrantRule() : *own,
                [move](Settings& settings, const ShownSettings&, NameList, const std::string&) -> Selector& {
                    std::vector<GrantRule>& grants = settings.rules.grants;
                    const auto row = std::ranges::find(grants, move, &GrantRule::move);
                    return row != grants.end() ? *row : grants.emplace_back(GrantRule{{}, move});
                },
                First::Objects);
        }
    };
    addPart("mechanics.grants", {makeMenuButton("choose.grants", Tr::tr("Choose"), fill)}, true, {});
}

} // namespace sightline::ui
