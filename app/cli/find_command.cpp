#include "app/cli/command.h"
#include "app/cli/places.h"
#include "core/base/text.h"
#include "core/check/check_run.h"
#include "core/game/find_replace.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace sightline::cli {
namespace {

/// In the order of `TextField`.
constexpr std::array<std::string_view, 4> textFieldWords{"name", "class", "property", "value"};

Search searchFrom(const Invocation& call)
{
    Search search{.text = call.lastArgumentAsText(),
                  .isRegex = call.has("regex"),
                  .ignoresCase = call.has("ignore-case"),
                  .wholeText = call.has("whole"),
                  .replacement = call.text("replace")};
    if (call.has("only"))
        search.fields.clear();
    else if (search.replacement)
        search.fields.erase(TextField::Class);
    for (const std::string& word : call.texts("only")) {
        const auto field = std::ranges::find(textFieldWords, word);
        if (field == textFieldWords.end())
            throw UsageError(fmt::format("--only takes one of {}, not \"{}\"", fmt::join(textFieldWords, ", "), word));
        search.fields.insert(static_cast<TextField>(field - textFieldWords.begin()));
    }
    if (const auto trial = findTexts({}, search); !trial)
        throw UsageError(trial.error().message);
    return search;
}

Result<Answer> runFind(const Invocation& call)
{
    const Search search = searchFrom(call);
    const auto game = readGameAt(call, call.arguments().front());
    const auto matches = game.and_then([&](const auto& read) { return findTexts(read->index().mapsAsked(), search); })
                             .map([](FoundTexts found) { return std::move(found.matches); });
    if (!matches)
        return failure(matches.error());

    const bool asJson = call.has("json");
    Json result{{"matches", Json::array()}};
    std::string text;
    for (const TextMatch& match : *matches) {
        const std::string_view kind = textFieldWords.at(static_cast<std::size_t>(match.field));
        const std::string field = match.property.empty() ? std::string(kind) : match.property;
        const std::string& value = match.field == TextField::Property ? match.value : match.text;
        if (!asJson) {
            const std::string change =
                match.becomes == match.text ? "" : fmt::format(" ({} becomes {})", kind, match.becomes);
            text += printable(fmt::format("{}: {}: {} = {}{}", shownPath(match.map->file),
                                          Culprit{match.layer, match.object}.words(match.map->outline), field, value,
                                          change)) +
                    '\n';
            continue;
        }
        Json& row = result["matches"].emplace_back();
        row["file"] = shownPath(match.map->file);
        row["object"] = match.object ? Json(number(match.object->publicId())) : Json();
        row["field"] = field;
        row["value"] = value;
        row["kind"] = kind;
        if (search.replacement)
            row["becomes"] = match.becomes;
    }
    text += counted(matches->size(), "match", "es");
    if (search.replacement && !call.has("dry-run")) {
        std::vector<StagedWrite> writes = replacingEdits(*matches, search).writes((*game)->index());
        if (const Status saved = reportSave(writeTogether(writes), writes); !saved)
            return failure(saved.error());
        result["changed"] = filesWritten(writes);
        text += "; changed " + counted(writes.size(), "file");
    }
    call.print(result, text);
    return matches->empty() ? Answer::No : Answer::Yes;
}

const CommandRegistration findCommand({
    .name = "find",
    .summary = "Search all maps, and replace what is found.\n"
               "It looks in names, classes, and the names and values of properties. PLACE is a folder, a\n"
               ".tiled-project, a .world or a map. The exit status is 1 if nothing matches.",
    .arguments = {"PLACE", "TEXT"},
    .options = {{"regex", "", "TEXT is an RE2 expression, and \\1 in the replacement a group."},
                {"i,ignore-case", "", "Let letter case count for nothing."},
                {"whole", "", "Match only a whole name or value."},
                {"only", "name|class|property|value", "Look only there; may be repeated."},
                {"replace", "TEXT", "Rewrite the matched part; in classes only with --only class."},
                {"dry-run", "", "Show what --replace would do, and write nothing."}},
    .example = "find maps old_key --replace brass_key --dry-run",
    .run = runFind,
});

} // namespace

} // namespace sightline::cli
