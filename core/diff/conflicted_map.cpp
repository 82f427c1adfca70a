#include "core/diff/conflicted_map.h"

#include "core/base/words.h"
#include "core/diff/ancestors.h"
#include "core/diff/map_distance.h"
#include "core/diff/referee.h"

namespace sightline {
namespace {

constexpr const char* wholeFileQuestion = "file";
/// Finding whose edit a text has takes a merge for each conflict, up to this many bytes in all.
constexpr std::size_t mostBytesTried = std::size_t{1} << 27;

Choices joined(Choices later, const Choices& earlier)
{
    later.insert(earlier.begin(), earlier.end());
    return later;
}

Choices keptIn(const Changes& conflicts)
{
    Choices sides;
    for (const Change& conflict : conflicts) {
        if (conflict.kept)
            sides.emplace(conflict.question, *conflict.kept);
    }
    return sides;
}

} // namespace

std::optional<Side> Settlement::sideIn(const Change& conflict) const
{
    const auto found = has.find(conflict.question);
    return found == has.end() ? std::nullopt : std::optional(found->second);
}

Settlement Settlement::with(const Choices& chosen) const
{
    Settlement next{.has = joined(chosen, has), .settled = settled};
    for (const auto& choice : chosen)
        next.settled.insert(choice.first);
    return next;
}

Result<ConflictedMap> ConflictedMap::read(Texts texts, std::filesystem::path file, MergeOptions options)
{
    ConflictedMap map(std::move(texts), std::move(file), std::move(options));
    const Texts& all = map.m_texts;
    if (!all[0] || !all[1] || !all[2])
        return map;
    return parseToMerge({*all[0], *all[1], *all[2]}, map.m_file).map([&](MergeVersions versions) {
        map.m_versions = std::move(versions);
        map.m_texts = {};
        return std::move(map);
    });
}

Merged ConflictedMap::merged(const Choices& choices) const
{
    MergeOptions options = m_options;
    options.choices = choices;
    if (m_versions)
        return merge(*m_versions, options);

    diffing::Referee referee(options);
    if (m_texts[1] && m_texts[2]) {
        referee.follow(diffing::aboutMap(
                           Words::tr("added both in {} and in {}, so only one can stay", options.ours, options.theirs)),
                       {.question = wholeFileQuestion, .kept = referee.choice(wholeFileQuestion)});
    } else {
        referee.warn(diffing::aboutMap(Words::tr("{}; to delete it after all, use git rm",
                                                 referee.deletedAndChanged(m_texts[1] ? Side::Theirs : Side::Ours))));
    }
    return {.conflicts = std::move(referee.conflicts)};
}

Changes ConflictedMap::conflicts(const Choices& choices) const
{
    return merged(choices).conflicts;
}

Choices ConflictedMap::restFor(Side side, const Settlement& now) const
{
    Choices choices;
    for (bool isGrowing = true; isGrowing;) {
        isGrowing = false;
        for (const Change& conflict : conflicts(joined(choices, now.has))) {
            if (conflict.kept && now.isOpen(conflict))
                isGrowing = choices.emplace(conflict.question, side).second || isGrowing;
        }
    }
    return choices;
}

Result<std::string> ConflictedMap::text(const Choices& choices) const
{
    const Merged result = merged(choices);
    if (m_versions)
        return mapText(result.map, m_file);
    const Side side = result.conflicts.front().kept.value_or(m_texts[1] ? Side::Ours : Side::Theirs);
    return m_texts[side == Side::Ours ? 1 : 2].value_or("");
}

Settlement ConflictedMap::look(const std::string& text, const Settlement& earlier) const
{
    const auto parsed = [this](std::string bytes) {
        return parseMap(std::move(bytes), m_file, {.followReferences = false});
    };
    const auto present = parsed(text);
    if (!present)
        return {conflicts()};
    const diffing::MapDistance distance(present->value);
    const auto distanceWith = [&](const Choices& choices) {
        const auto map = this->text(choices).and_then(parsed);
        return map ? distance.to(map->value) : std::numeric_limits<std::int64_t>::max();
    };

    const Choices expected = joined(earlier.has, keptIn(conflicts(earlier.has)));
    Choices sides = expected;
    std::int64_t nearest = distanceWith(sides);
    std::set<std::string> unknown;
    for (const Side side : {Side::Ours, Side::Theirs}) {
        if (const Choices all = nearest == 0 ? sides : restFor(side, {}); all != sides && distanceWith(all) == 0) {
            sides = all;
            nearest = 0;
        }
    }
    std::size_t tried = 0;
    for (auto entry = sides.begin(); entry != sides.end() && nearest > 0; ++entry) {
        Choices other = sides;
        other[entry->first] = opposite(entry->second);
        const std::int64_t then = (tried += text.size()) <= mostBytesTried ? distanceWith(other) : nearest;
        if (then == nearest)
            unknown.insert(entry->first);
        else if (then < nearest)
            entry->second = opposite(entry->second);
        nearest = std::min(nearest, then);
    }

    Settlement now{.conflicts = conflicts(sides), .settled = earlier.settled};
    now.isUnmerged =
        nearest > 0 && m_versions && (distance.to(m_versions->ours) == 0 || distance.to(m_versions->theirs) == 0);
    now.has = keptIn(now.conflicts);
    std::erase_if(now.has, [&](const auto& entry) { return nearest > 0 && unknown.contains(entry.first); });
    for (const auto& entry : now.has) {
        if (const auto before = expected.find(entry.first);
            !now.isUnmerged && before != expected.end() && before->second != entry.second)
            now.settled.insert(entry.first);
    }
    return now;
}

Result<std::string> ConflictedMap::settled(std::string text, const Settlement& now, const Choices& chosen) const
{
    // Where the text has neither side, the chosen one is carried in as if it had the other.
    Choices contrary;
    for (const auto& choice : chosen)
        contrary.emplace(choice.first, opposite(choice.second));
    auto from = this->text(joined(now.has, contrary));
    auto to = this->text(joined(chosen, now.has));
    if (!from || !to)
        return from ? to : from;
    if (*from == *to)
        return text;
    if (!m_versions || *from == text || *to == text)
        return to;
    return parseToMerge({std::move(*from), std::move(text), std::move(*to)}, m_file)
        .and_then([&](MergeVersions versions) {
            const MergeOptions options{.winner = Side::Theirs, .winnerTakesAll = true, .project = m_options.project};
            return mapText(merge(versions.bases.front(), versions.ours, versions.theirs, options).map, m_file);
        });
}

} // namespace sightline
