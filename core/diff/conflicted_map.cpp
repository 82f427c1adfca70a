#include "core/diff/conflicted_map.h"

#include "core/base/words.h"
#include "core/diff/ancestors.h"
#include "core/diff/diff.h"
#include "core/diff/referee.h"

namespace sightline {
namespace {

constexpr const char* wholeFileQuestion = "file";

Choices joined(Choices later, const Choices& earlier)
{
    later.insert(earlier.begin(), earlier.end());
    return later;
}

} // namespace

Result<ConflictedMap> ConflictedMap::read(Texts texts, std::filesystem::path file, MergeOptions options)
{
    ConflictedMap map(std::move(texts), std::move(file), std::move(options));
    const Texts& all = map.m_texts;
    if (!all[0] || !all[1] || !all[2])
        return map;
    return parseToMerge({*all[0], *all[1], *all[2]}, map.m_file).map([&](MergeVersions versions) {
        versions.bases = {mostTellingBase(versions, map.m_options)};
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
        return merge(m_versions->bases.front(), m_versions->ours, m_versions->theirs, options);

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

Choices ConflictedMap::restFor(Side side, const Choices& earlier) const
{
    Choices choices;
    for (bool isGrowing = true; isGrowing;) {
        isGrowing = false;
        for (const Change& conflict : conflicts(joined(choices, earlier))) {
            if (conflict.kept && !earlier.contains(conflict.question))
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

bool ConflictedMap::takeWinnerFrom(std::string text)
{
    const auto outlineOf = [this](std::string bytes) {
        return parseMap(std::move(bytes), m_file, {.followReferences = false}).map([](const Loaded<Map>& loaded) {
            return outline(loaded.value);
        });
    };
    const auto present = outlineOf(std::move(text));
    // After two turns the winner is the one that it was.
    for (int turn = 0; turn < 2; ++turn, m_options.winner = opposite(m_options.winner)) {
        if (const auto expected = this->text().and_then(outlineOf); expected && present && *expected == *present)
            return true;
    }
    return false;
}

Result<std::string> ConflictedMap::settled(std::string text, const Choices& earlier, const Choices& added) const
{
    Choices contrary;
    for (const auto& choice : added)
        contrary.emplace(choice.first, opposite(choice.second));
    auto from = this->text(joined(contrary, earlier));
    auto to = this->text(joined(added, earlier));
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
