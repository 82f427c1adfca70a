#include "ui/script/api/actions.h"

#include "ui/script/api/api.h"
#include "ui/script/engine/members.h"

#include <fmt/format.h>

namespace sightline::script {
namespace {

const ScriptedAction* findScriptedAction(const Session& session, const QString& id)
{
    const auto found = std::ranges::find(session.extensions.actions, id, &ScriptedAction::name);
    return found == session.extensions.actions.end() ? nullptr : &*found;
}

template <typename Reach>
void defineActionField(Members& action, const char* name, Reach reach)
{
    using Value = std::remove_cvref_t<std::invoke_result_t<Reach, ActionNode&>>;
    action.property(
        name, [reach](ActionNode& self) { return std::invoke(reach, self); },
        [reach](ActionNode& self, const Value& value) { std::invoke(reach, self) = value; });
}

std::shared_ptr<ActionNode> registerAction(Session& session, const QString& id, const QJSValue& callback)
{
    if (id.isEmpty() || !callback.isCallable())
        throw ScriptError("registerAction takes an id and a function.");
    auto action = std::make_shared<ActionNode>();
    action->id = id;
    std::erase_if(session.extensions.actions, [&](const ScriptedAction& old) { return old.name == id; });
    session.extensions.actions.push_back({{id, session.runningScript(), callback}, action});
    session.runtime().pin(action);
    return action;
}

} // namespace

bool triggerAction(Session& session, const QString& id)
{
    // Listeners may enable the action for what a script has just selected.
    session.emitChanges();
    const ScriptedAction* found = findScriptedAction(session, id);
    if (!found)
        return false;
    // The callback may register others, and so move this one.
    const ScriptedAction chosen = *found;
    if (chosen.action->isEnabled) {
        chosen.action->isChecked = chosen.action->look.isCheckable && !chosen.action->isChecked;
        session.runtime().call(chosen.definition, {}, {toJs(chosen.action)});
    }
    return true;
}

void defineActions(Session& session)
{
    Members action = Members::ofClass("Action");
    defineActionField(
        action, "text", [](ActionNode & self) -> auto& { return self.look.text; });
    defineActionField(
        action, "shortcut", [](ActionNode & self) -> auto& { return self.look.shortcut; });
    defineActionField(
        action, "icon", [](ActionNode & self) -> auto& { return self.look.icon; });
    defineActionField(
        action, "checkable", [](ActionNode & self) -> auto& { return self.look.isCheckable; });
    defineActionField(action, "checked", &ActionNode::isChecked);
    defineActionField(action, "enabled", &ActionNode::isEnabled);
    defineActionField(action, "visible", &ActionNode::isVisible);
    action.property("id", [](ActionNode& self) { return self.id; })
        .value("iconVisibleInMenu", true)
        .method("trigger", [&session](ActionNode& self) { triggerAction(session, self.id); })
        .method("toggle", [](ActionNode& self) { self.isChecked = self.look.isCheckable && !self.isChecked; });

    Members::ofGlobal("tiled")
        .method(
            "registerAction",
            [&session](const QString& id, const QJSValue& callback) { return registerAction(session, id, callback); })
        .property("actions",
                  [&session] {
                      QStringList ids;
                      std::ranges::transform(session.extensions.actions, std::back_inserter(ids),
                                             &ScriptedAction::name);
                      return ids;
                  })
        .method("trigger",
                [&session](const QString& id) {
                    if (!triggerAction(session, id))
                        throw ScriptError(fmt::format("There is no action \"{}\".", id.toStdString()));
                })
        .method("extendMenu", [&session](const QString& menu, const QJSValue& given) {
            for (const QJSValue& item : given.isArray() ? fromJs<std::vector<QJSValue>>(given) : std::vector{given}) {
                const ScriptedAction* found = findScriptedAction(session, fromJs<QString>(item.property("action")));
                if (found && !found->action->look.menus.contains(menu))
                    found->action->look.menus << menu;
            }
        });
}

} // namespace sightline::script
