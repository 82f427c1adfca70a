#include "core/ldtk/rule_matches.h"

#include <numeric>

namespace sightline::ldtk {
namespace {

using automap::GridRule;
using automap::Want;

int remainderOf(int value, int divisor)
{
    return value - floorDiv(value, divisor) * divisor;
}

bool canBothHold(const Want& a, const Want& b)
{
    const auto allowsAny = [](const Want& one, const Want& listing) {
        return std::ranges::any_of(listing.tiles, [&](Gid gid) { return one.allows(gid); });
    };
    return a.isAmong ? allowsAny(b, a) : !b.isAmong || allowsAny(a, b);
}

Want bothWants(const Want& a, const Want& b)
{
    Want both = a.isAmong ? a : b;
    if (both.isAmong) {
        std::erase_if(both.tiles, [&](Gid gid) { return !a.allows(gid) || !b.allows(gid); });
        return both;
    }
    both.tiles.clear();
    std::ranges::set_union(a.tiles, b.tiles, std::back_inserter(both.tiles));
    return both;
}

bool canBothApply(const GridRule& a, const GridRule& b)
{
    return (a.from.x - b.from.x) % std::gcd(a.every.x, b.every.x) == 0 &&
           (a.from.y - b.from.y) % std::gcd(a.every.y, b.every.y) == 0 &&
           std::ranges::all_of(a.wants, [&](const auto& want) {
               const auto other = b.wants.find(want.first);
               return other == b.wants.end() || canBothHold(want.second, other->second);
           });
}

/// The first column or row that two rhythms have in common. There must be one.
int firstInBoth(int from, int every, int otherFrom, int otherEvery)
{
    int at = remainderOf(from, every);
    while (remainderOf(at - otherFrom, otherEvery) != 0)
        at += every;
    return at;
}

/// A checkerboard is two rhythms, one for its even rows and one for its odd ones.
Matches withRhythm(GridRule match, const Rule& rule)
{
    match.every = rule.modulo;
    match.from = {remainderOf(rule.moduloOffset.x, rule.modulo.x), remainderOf(rule.moduloOffset.y, rule.modulo.y)};
    if (rule.checker == Checker::None)
        return {match};
    const auto along = rule.checker == Checker::Horizontal ? &CellPos::x : &CellPos::y;
    const auto across = rule.checker == Checker::Horizontal ? &CellPos::y : &CellPos::x;
    match.every.*across *= 2;
    match.from.*along = 0;
    GridRule odd = match;
    odd.from.*across += rule.modulo.*across;
    odd.from.*along = rule.modulo.*along - 1;
    return {match, odd};
}

} // namespace

Matches matchesOf(const Rule& rule, int flips, const ValueGids& gidsOf)
{
    GridRule match;
    const int radius = rule.size / 2;
    for (int index = 0; index < std::ssize(rule.pattern); ++index) {
        const int entry = rule.pattern[static_cast<std::size_t>(index)];
        if (entry == 0)
            continue;
        const Want want = std::abs(entry) != Rule::anyValue ? Want{entry > 0, gidsOf(std::abs(entry))}
                          : entry > 0                       ? Want::anyTile()
                                                            : Want::noTile();
        if (want.tiles.empty() && want.isAmong)
            return {};
        const CellPos step{index % rule.size - radius, index / rule.size - radius};
        if (!want.tiles.empty())
            match.wants[{(flips & 1) != 0 ? -step.x : step.x, (flips & 2) != 0 ? -step.y : step.y}] = want;
    }
    return withRhythm(std::move(match), rule);
}

Matches shifted(Matches matches, CellPos step)
{
    for (GridRule& match : matches) {
        for (auto& [at, want] : std::exchange(match.wants, {}))
            match.wants.emplace(at - step, std::move(want));
        match.from = {remainderOf(match.from.x + step.x, match.every.x),
                      remainderOf(match.from.y + step.y, match.every.y)};
    }
    return matches;
}

bool canCoincide(const Matches& a, const Matches& b)
{
    return std::ranges::find_first_of(a, b, canBothApply) != a.end();
}

Matches coincidences(const Matches& a, const Matches& b)
{
    Matches found;
    for (const GridRule& one : a) {
        for (const GridRule& other : b) {
            if (!canBothApply(one, other))
                continue;
            GridRule& both = found.emplace_back(one);
            for (const auto& [step, want] : other.wants) {
                if (const auto [known, isNew] = both.wants.try_emplace(step, want); !isNew)
                    known->second = bothWants(known->second, want);
            }
            both.every = {std::lcm(one.every.x, other.every.x), std::lcm(one.every.y, other.every.y)};
            both.from = {firstInBoth(one.from.x, one.every.x, other.from.x, other.every.x),
                         firstInBoth(one.from.y, one.every.y, other.from.y, other.every.y)};
        }
    }
    return found;
}

GridRule inSmallerCells(GridRule rule, int factor)
{
    const auto scaled = [factor](CellPos cell) {
        return CellPos{floorToInt(1.0 * cell.x * factor), floorToInt(1.0 * cell.y * factor)};
    };
    for (auto& [step, want] : std::exchange(rule.wants, {}))
        rule.wants.emplace(scaled(step), std::move(want));
    rule.every = scaled(rule.every);
    rule.from = scaled(rule.from) + CellPos{0, factor - 1};
    return rule;
}

} // namespace sightline::ldtk
