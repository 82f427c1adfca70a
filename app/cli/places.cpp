#include "app/cli/places.h"

#include "core/base/text.h"
#include "core/game/reading.h"

#include <algorithm>

namespace sightline::cli {

IndexOptions indexOptionsOf(const Invocation& call)
{
    return {.settingsFile = pathFromUtf8(call.text("settings").value_or(""))};
}

Result<std::shared_ptr<const Game>> readGameAt(const Invocation& call, const std::filesystem::path& place)
{
    auto game = readWholeGame(place, indexOptionsOf(call));
    if (!game)
        return game;
    const GameIndex& index = (*game)->index();
    for (const auto& [file, settings] : index.settingsFiles) {
        if (!settings)
            return failure(withShownPath(settings.error()));
        for (const Problem& warning : settings->warnings)
            report(withShownPath(warning));
    }
    Problems unread = unreadPartsOf(index);
    if (const auto asked = std::ranges::find(unread, index.place.path, &Problem::file); asked != unread.end()) {
        asked->severity = Severity::Error;
        return failure(withShownPath(*asked));
    }
    for (const Problem& problem : unread)
        report(withShownPath(problem));
    return game;
}

std::string shownPath(const std::filesystem::path& file)
{
    static const std::filesystem::path here = normalPath({});
    static const std::size_t lengthOfHere = toUtf8(here).size();
    if (isWithin(here, file) && here.has_filename() && file != here)
        return toUtf8(file).substr(lengthOfHere + 1);
    return toUtf8(file.is_absolute() ? file.lexically_proximate(here) : file);
}

Problem withShownPath(Problem problem)
{
    problem.file = pathFromUtf8(shownPath(problem.file));
    return problem;
}

Status reportSave(const Result<Problems>& outcome, std::span<const StagedWrite> writes)
{
    if (outcome) {
        for (const Problem& warning : *outcome)
            report(withShownPath(warning));
        return {};
    }
    Problem problem = withShownPath(outcome.error());
    // A command that was overtaken starts again, which would make its edit twice in what is written already.
    if (!filesWritten(writes).empty())
        problem.rule.clear();
    return failure(problem);
}

Json filesWritten(std::span<const StagedWrite> writes)
{
    Json files = Json::array();
    for (const StagedWrite& write : writes) {
        if (write.written)
            files.push_back(shownPath(write.file));
    }
    return files;
}

} // namespace sightline::cli
