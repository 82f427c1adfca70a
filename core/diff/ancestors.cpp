#include "core/diff/ancestors.h"

namespace sightline {

Result<std::string> mergedAncestors(const MergeVersions& versions, MergeOptions options,
                                    const std::filesystem::path& file)
{
    const auto mergeWith = [&](Side winner, const Map& base, const Map& ours, const Map& theirs) {
        options.winner = winner;
        return merge(base, ours, theirs, options);
    };
    const Map& root = mostTellingBase(versions, options);
    const Merged first = mergeWith(Side::Ours, root, versions.ours, versions.theirs);
    if (first.conflicts.empty())
        return mapText(first.map, file);
    const Map second = mergeWith(Side::Theirs, root, versions.ours, versions.theirs).map;
    // The two differ just where the ancestors conflict. Made in the root and then taken back, that difference leads
    // to a third map, in which those things are as they were before either ancestor.
    const Map disputed = mergeWith(Side::Theirs, second, root, first.map).map;
    const Map undisputed = mergeWith(Side::Theirs, disputed, first.map, root).map;

    std::string text;
    for (const Map* map : {&undisputed, &first.map, &second}) {
        const auto part = mapText(*map, file);
        if (!part)
            return part;
        text.append(text.empty() ? 0 : 1, '\0').append(*part);
    }
    return text;
}

std::vector<std::string_view> ancestorsIn(std::string_view text)
{
    if (std::ranges::count(text, '\0') != 2)
        return {text};
    const std::size_t first = text.find('\0');
    const std::size_t second = text.rfind('\0');
    return {text.substr(0, first), text.substr(first + 1, second - first - 1), text.substr(second + 1)};
}

const Map& mostTellingBase(const MergeVersions& versions, const MergeOptions& options)
{
    std::vector<std::size_t> conflicts;
    for (const Map& base : versions.bases)
        conflicts.push_back(
            versions.bases.size() == 1 ? 0 : merge(base, versions.ours, versions.theirs, options).conflicts.size());
    return versions.bases.at(static_cast<std::size_t>(std::ranges::max_element(conflicts) - conflicts.begin()));
}

} // namespace sightline
