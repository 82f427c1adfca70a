#include "app/cli/change_list.h"

#include <fmt/format.h>

namespace sightline::cli {

Answer printChanges(const Invocation& invocation, ChangeList kind, const Changes& changes)
{
    const bool areConflicts = kind == ChangeList::Conflicts;
    const bool asJson = invocation.has("json");
    Json list = Json::array();
    std::string text;
    for (const Change& change : changes) {
        if (!asJson) {
            text += fmt::format("{}{}\n", areConflicts ? "conflict: " : "", change.description);
            continue;
        }
        Json& entry = list.emplace_back(areConflicts ? Json::object() : Json{{"kind", kindOf(change)}});
        entry["layer"] = change.layerName ? Json(*change.layerName) : Json();
        entry["object"] = change.publicId != ObjectId::None ? Json(number(change.publicId)) : Json();
        entry["description"] = change.description;
    }
    invocation.print({{areConflicts ? "conflicts" : "changes", std::move(list)}}, text);
    return changes.empty() ? Answer::Yes : Answer::No;
}

} // namespace sightline::cli
