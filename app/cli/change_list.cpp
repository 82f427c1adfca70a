#include "app/cli/change_list.h"

namespace sightline::cli {

Json changeAsJson(const Change& change, Json entry)
{
    entry["layer"] = change.layerName ? Json(*change.layerName) : Json();
    entry["object"] = change.publicId != ObjectId::None ? Json(number(change.publicId)) : Json();
    entry["description"] = change.description;
    return entry;
}

Answer printChanges(const Invocation& invocation, const Changes& changes)
{
    const bool asJson = invocation.has("json");
    Json list = Json::array();
    std::string text;
    for (const Change& change : changes) {
        if (asJson)
            list.push_back(changeAsJson(change, {{"kind", kindOf(change)}}));
        else
            text += change.description + '\n';
    }
    invocation.print({{"changes", std::move(list)}}, text);
    return changes.empty() ? Answer::Yes : Answer::No;
}

} // namespace sightline::cli
