#include "ui/script/api/sightline.h"

#include "ui/common/convert.h"
#include "ui/script/api/api.h"
#include "ui/script/drafts/map_parts.h"
#include "ui/script/engine/members.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace sightline::script {
namespace {

QJSValue definitionOfCheck(const Session& session, const QString& rule)
{
    const auto found = std::ranges::find(session.extensions.checks, rule, &ScriptedCheck::name);
    if (found == session.extensions.checks.end())
        throw ScriptError(fmt::format("No script has the check \"{}\".", rule.toStdString()));
    return found->definition;
}

void registerCheck(Session& session, const QString& rule, const QJSValue& definition)
{
    if (!QRegularExpression("^[a-z0-9]+(-[a-z0-9]+)*$").match(rule).hasMatch())
        throw ScriptError(
            "A check's name is words in lower case with hyphens between, such as \"chest-without-loot\".");
    if (!definition.property("check").isCallable())
        throw ScriptError("A check needs a function check.");
    const auto severity = fromJs<std::optional<QString>>(definition.property("severity")).value_or("warning");
    if (severity != "warning" && severity != "error")
        refuseValue(definition.property("severity"), R"("warning" or "error")");
    const auto fixText = fromJs<QString>(definition.property("fixText"));
    if (definition.property("fix").isCallable() == fixText.isEmpty())
        throw ScriptError("A check has both a function fix and a fixText, or neither.");
    std::erase_if(session.extensions.checks, [&](const ScriptedCheck& old) { return old.name == rule; });
    session.extensions.checks.push_back({{rule, session.runningScript(), definition},
                                         severity == "error" ? Severity::Error : Severity::Warning,
                                         fixText});
    ++session.extensions.revision;
}

ScriptFinding findingFrom(const QJSValue& given, const MapDraft& map)
{
    ScriptFinding finding{fromJs<std::string>(given.property("message"))};
    const auto object = fromJs<std::shared_ptr<ObjectNode>>(given.property("object"));
    const auto layer = object ? object->layer() : fromJs<std::shared_ptr<LayerNode>>(given.property("layer"));
    if (finding.message.empty())
        throw ScriptError("Each finding needs a message.");
    if (layer && layer->home.get() != &map)
        throw ScriptError("A finding must be about the map that is checked.");
    finding.object = object ? object->id : ObjectId::None;
    finding.layer = layer ? layer->id : LayerId::None;
    finding.cell = fromJs<std::optional<CellPos>>(given.property("cell"));
    return finding;
}

QJSValue doorValue(const Door& door)
{
    const QJSValue none = QJSValue::NullValue;
    return objectOf({{"file", toJs(door.from->file)},
                     {"object", door.holder.object ? toJs(number(door.holder.object->publicId())) : none},
                     {"target", door.target.empty() ? none : toJs(door.target)},
                     {"x", door.arrival ? toJs(door.arrival->x) : none},
                     {"y", door.arrival ? toJs(door.arrival->y) : none},
                     {"broken", door.fault != Door::Fault::None}});
}

enum class DoorsWanted { All, From, Into };

std::vector<QJSValue> doorsOfGame(Session& session, const std::filesystem::path& map, DoorsWanted wanted)
{
    std::shared_ptr<const Game> game;
    if (map.empty())
        return {};
    session.waitForHost([&](Host& host) { game = orThrow(host.gameOf(map)); });
    const IndexedMap* entry = game->index().find(map);
    std::vector<QJSValue> doors;
    if (wanted == DoorsWanted::Into)
        std::ranges::transform(game->doorsInto(entry), std::back_inserter(doors),
                               [](const Door* door) { return doorValue(*door); });
    else
        std::ranges::transform(wanted == DoorsWanted::All ? game->doors() : game->doorsFrom(entry),
                               std::back_inserter(doors), doorValue);
    return doors;
}

} // namespace

std::vector<ScriptFinding> runCheck(Session& session, const QString& rule, MapDraft& map)
{
    const QJSValue found =
        session.runtime().callIfThere(definitionOfCheck(session, rule), "check", {toJs(shared(map))});
    std::vector<ScriptFinding> findings;
    for (const QJSValue& each : fromJs<std::optional<std::vector<QJSValue>>>(found).value_or(std::vector<QJSValue>()))
        findings.push_back(findingFrom(each, map));
    return findings;
}

void runFix(Session& session, const QString& rule, MapDraft& map, const ScriptFinding& finding)
{
    const QJSValue given = objectOf({{"message", toJs(finding.message)},
                                     {"layer", toJs(layerNode(map, finding.layer))},
                                     {"object", toJs(objectNode(map, finding.object))},
                                     {"cell", finding.cell ? toJs(*finding.cell) : QJSValue::NullValue}});
    session.runtime().callIfThere(definitionOfCheck(session, rule), "fix", {toJs(shared(map)), given});
}

void defineSightline(Session& session)
{
    Members::ofGlobal("sightline")
        .method("registerCheck", [&session](const QString& rule,
                                            const QJSValue& definition) { registerCheck(session, rule, definition); })
        .method("doors", [&session] { return doorsOfGame(session, session.drafts().presentFile(), DoorsWanted::All); })
        .method("doorsFrom", [&session](MapDraft& map) { return doorsOfGame(session, map.path, DoorsWanted::From); })
        .method("doorsInto", [&session](MapDraft& map) { return doorsOfGame(session, map.path, DoorsWanted::Into); });
}

} // namespace sightline::script
