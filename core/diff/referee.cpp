#include "core/diff/referee.h"

#include "core/base/words.h"
#include "core/diff/fields.h"

namespace sightline::diffing {
namespace {

std::string questionOf(const Change& conflict)
{
    return fmt::format("{} {} {}", number(conflict.layer), number(conflict.object), conflict.description);
}

} // namespace

std::string Referee::deletedAndChanged(Side deleter) const
{
    return Words::tr("deleted in {} but changed in {}", nameOf(deleter), nameOf(opposite(deleter)));
}

std::string Referee::disagreement(std::string_view label, std::string_view ours, std::string_view theirs) const
{
    constexpr std::size_t longest = 60;
    if (ours == theirs || std::max(ours.size(), theirs.size()) > longest)
        return Words::tr("{} was changed differently in {} and in {}", label, m_options.ours, m_options.theirs);
    return Words::tr("{} is {} in {} but {} in {}", label, ours, m_options.ours, theirs, m_options.theirs);
}

Side Referee::choice(const std::string& question, std::optional<Side> safest) const
{
    if (const auto chosen = m_options.choices.find(question); chosen != m_options.choices.end())
        return chosen->second;
    return m_options.winnerTakesAll ? m_options.winner : safest.value_or(m_options.winner);
}

Side Referee::settle(Change conflict, std::optional<Side> safest)
{
    conflict.question = questionOf(conflict);
    const Side side = choice(conflict.question, safest);
    conflict.kept = side;
    conflicts.push_back(std::move(conflict));
    return side;
}

void Referee::follow(Change conflict, const Change& leader)
{
    conflict.question = leader.question;
    conflict.kept = leader.kept;
    conflicts.push_back(std::move(conflict));
}

void Referee::warn(Change conflict)
{
    conflict.question = questionOf(conflict);
    conflicts.push_back(std::move(conflict));
}

Change aboutMap(std::string_view words)
{
    return {.description = Words::tr("Map: {}", words)};
}

Change aboutTileset(const Tileset& tileset, std::string_view words)
{
    return {.subject = Change::Subject::Tileset, .description = fmt::format("{}: {}", titleOf(tileset), words)};
}

} // namespace sightline::diffing
