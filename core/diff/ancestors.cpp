#include "core/diff/ancestors.h"

#include "core/base/words.h"
#include "core/diff/diff.h"
#include "core/diff/referee.h"

#include <fmt/ranges.h>
#include <set>

namespace sightline {
namespace {

/// No map holds a NUL.
constexpr std::string_view betweenAncestors("\0ancestor\0", 10);
/// Each further ancestor may treble their number.
constexpr std::size_t mostBases = 27;

std::vector<Map> possibleBases(const MergeVersions& versions, MergeOptions options)
{
    const Merged first = merge(versions, options);
    if (first.conflicts.empty())
        return {first.map};
    options.winner = Side::Theirs;
    const Map second = merge(versions, options).map;
    // The two differ just where the ancestors conflict. Made in their own base and then taken back, that difference
    // leads to a third map, in which those things are as they were before either ancestor.
    const Map& root = versions.bases.front();
    const Map disputed = merge(second, root, first.map, options).map;
    return {merge(disputed, first.map, root, options).map, first.map, second};
}

} // namespace

std::vector<std::string_view> ancestorsIn(std::string_view text)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(betweenAncestors); end != std::string_view::npos;
         end = text.find(betweenAncestors)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + betweenAncestors.size());
    }
    parts.push_back(text);
    return parts;
}

Result<std::string> mergedAncestors(const std::array<std::string, 3>& texts, MergeOptions options,
                                    const std::filesystem::path& file)
{
    if (texts[0].empty())
        return fmt::format("{}{}{}", texts[1], betweenAncestors, texts[2]);
    options.winner = Side::Ours;
    std::vector<std::string> bases;
    for (const std::string_view ours : ancestorsIn(texts[1])) {
        const auto versions = parseToMerge({texts[0], std::string(ours), texts[2]}, file);
        if (!versions)
            return failure(versions.error());
        for (const Map& base : possibleBases(*versions, options)) {
            auto text = mapText(base, file);
            if (!text)
                return text;
            if (bases.size() < mostBases && std::ranges::count(bases, *text) == 0)
                bases.push_back(std::move(*text));
        }
    }
    return fmt::format("{}", fmt::join(bases, betweenAncestors));
}

Merged merge(const MergeVersions& versions, const MergeOptions& options)
{
    if (versions.bases.size() == 1)
        return merge(versions.bases.front(), versions.ours, versions.theirs, options);
    // Which base that is must not depend on what has been chosen.
    MergeOptions unchosen = options;
    unchosen.choices.clear();
    std::vector<Merged> results;
    results.reserve(versions.bases.size());
    for (const Map& base : versions.bases)
        results.push_back(merge(base, versions.ours, versions.theirs, unchosen));
    const auto best = std::ranges::max_element(results, {}, [](const Merged& each) { return each.conflicts.size(); });
    Merged result = merge(versions.bases[static_cast<std::size_t>(best - results.begin())], versions.ours,
                          versions.theirs, options);

    const auto subjectOf = [](const Change& change) {
        return change.publicId != ObjectId::None ? std::pair(number(change.publicId), std::string())
                                                 : std::pair(0, change.layerName.value_or(""));
    };
    std::set<std::pair<int, std::string>> listed;
    std::ranges::transform(best->conflicts, std::inserter(listed, listed.end()), subjectOf);
    diffing::Referee referee(options);
    for (const Merged& other : results) {
        for (Change& change : diff(other.map, best->map)) {
            if (!listed.insert(subjectOf(change)).second)
                continue;
            change.description =
                Words::tr("{}, though earlier merges into {} and into {} settled this differently; check it",
                          change.description, options.ours, options.theirs);
            referee.warn(std::move(change));
        }
    }
    std::ranges::move(referee.conflicts, std::back_inserter(result.conflicts));
    return result;
}

} // namespace sightline
