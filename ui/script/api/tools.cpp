#include "ui/script/api/api.h"
#include "ui/script/engine/members.h"
#include "ui/script/session.h"

namespace sightline::script {
namespace {

/// A tool keeps a copy of its preview, and gives a copy back.
std::shared_ptr<MapDraft> copyOfPreview(const std::shared_ptr<MapDraft>& preview)
{
    if (!preview)
        return nullptr;
    auto copy = std::make_shared<MapDraft>(preview->drafts(), MapDraft::Role::Made, preview->current());
    copy->shareTilesetsOf(*preview);
    return copy;
}

std::shared_ptr<TileNode> pickedTile(Session& session)
{
    Gid gid = 0;
    session.askHost([&](Host& host) { gid = host.activeFile() ? host.activeFile()->currentTile() : 0; });
    const Drafts::Open* tab = session.drafts().active();
    return tab ? tab->draft->tileFor(tileOf(tab->draft->map(), gid)) : nullptr;
}

/// The script's own object becomes the tool, so that `this` is the same in each of its functions.
QJSValue registerTool(Session& session, const QString& name, const QJSValue& definition)
{
    const auto state = std::make_shared<ToolState>();
    state->text = fromJs<QString>(definition.property("name"));
    if (name.isEmpty() || state->text.isEmpty())
        throw ScriptError("A tool needs a short name and a name.");
    state->icon = fromJs<QString>(definition.property("icon"));
    state->layerTypes = definition.property("targetLayerType").toInt();
    state->usesTiles = definition.property("usesSelectedTiles").toBool();
    state->usesKeys = definition.property("keyPressed").isCallable();
    Members::ofObject("Tool", definition)
        .property("map", [state] { return state->map; })
        .property("tilePosition", [state] { return state->cell; })
        .property("selectedTile", [&session] { return pickedTile(session); })
        .property(
            "preview", [state] { return copyOfPreview(state->preview); },
            [state](const std::shared_ptr<MapDraft>& preview) { state->preview = copyOfPreview(preview); })
        .property(
            "statusInfo", [state] { return state->status; }, [state](const QString& text) { state->status = text; })
        .property(
            "enabled", [state] { return state->isEnabled; }, [state](bool isEnabled) { state->isEnabled = isEnabled; });
    std::erase_if(session.extensions.tools, [&](const ScriptedTool& old) { return old.name == name; });
    session.extensions.tools.push_back({{name, session.runningScript(), definition}, state});
    ++session.extensions.revision;
    return definition;
}

} // namespace

void defineTools(Session& session)
{
    Members::ofGlobal("tiled").method("registerTool", [&session](const QString& name, const QJSValue& definition) {
        return registerTool(session, name, definition);
    });
}

} // namespace sightline::script
