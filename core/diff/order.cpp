#include "core/diff/order.h"

#include <utility>

namespace sightline::diffing {
namespace {

/// For each of `after` that `before` has too, its index there.
std::vector<int> ranksIn(const IdList& before, const IdList& after)
{
    std::unordered_map<int, int> rankOf;
    for (const int id : before)
        rankOf.emplace(id, static_cast<int>(rankOf.size()));
    std::vector<int> ranks;
    for (const int id : after) {
        if (const auto rank = rankOf.find(id); rank != rankOf.end())
            ranks.push_back(rank->second);
    }
    return ranks;
}

/// For each number, the length of the longest ascending run that ends with it.
std::vector<std::size_t> runLengths(const std::vector<int>& numbers)
{
    std::vector<std::size_t> lengths;
    std::vector<int> ends; // `ends[n]` ends the best run of n + 1.
    for (const int each : numbers) {
        const auto place = std::ranges::lower_bound(ends, each);
        lengths.push_back(static_cast<std::size_t>(place - ends.begin()) + 1);
        (place == ends.end() ? ends.emplace_back() : *place) = each;
    }
    return lengths;
}

std::size_t longestOf(const std::vector<std::size_t>& lengths)
{
    return lengths.empty() ? 0 : std::ranges::max(lengths);
}

/// The lists hold the same ids. Each two of them come in the order that a side has given them, or else as in the base.
/// Nothing if no one order does that.
std::optional<IdList> orderOfBoth(const IdList& base, const IdList& ours, const IdList& theirs)
{
    constexpr std::size_t mostPairs = 100'000'000;
    if (ours == base || theirs == base || ours == theirs)
        return ours == base ? theirs : ours;
    const std::vector<int> inOurs = ranksIn(ours, base);
    const std::vector<int> inTheirs = ranksIn(theirs, base);
    const std::unordered_set<int> moved = movedIds(base, ours);
    if (moved.size() * base.size() > mostPairs)
        return std::nullopt;

    // An id's rank changes by one for each other that it passes. A pair that both sides swapped must count once.
    std::vector<int> ranks(base.size());
    std::vector<bool> isMoved(base.size());
    for (std::size_t index = 0; index < base.size(); ++index) {
        ranks[index] = inOurs[index] + inTheirs[index] - static_cast<int>(index);
        isMoved[index] = moved.contains(base[index]);
    }
    for (std::size_t one = 0; one < base.size(); ++one) {
        for (std::size_t other = 0; isMoved[one] && other < base.size(); ++other) {
            const std::size_t first = std::min(one, other);
            const std::size_t second = std::max(one, other);
            if ((!isMoved[other] || one < other) && inOurs[first] > inOurs[second] &&
                inTheirs[first] > inTheirs[second]) {
                --ranks[first];
                ++ranks[second];
            }
        }
    }
    IdList order(base.size());
    for (std::size_t index = 0; index < base.size(); ++index) {
        if (std::exchange(order[static_cast<std::size_t>(ranks[index])], base[index]) != 0)
            return std::nullopt;
    }
    return order;
}

IdList thoseIn(IdList list, const IdList& others)
{
    const std::unordered_set<int> wanted(others.begin(), others.end());
    std::erase_if(list, [&](int id) { return !wanted.contains(id); });
    return list;
}

/// `order` with those of `wanted` that it lacks. Each goes where the first of `lists` that has it has it: after the
/// nearest id that has kept its turn.
IdList completed(const IdList& order, const IdList& wanted, std::initializer_list<const IdList*> lists)
{
    const std::unordered_set<int> ordered(order.begin(), order.end());
    std::unordered_set<int> waiting(wanted.begin(), wanted.end());
    std::unordered_map<int, IdList> following; // 0 stands for the start.
    for (const IdList* list : lists) {
        const std::unordered_set<int> moved = movedIds(*list, order);
        int anchor = 0;
        IdList run;
        // An id that an earlier list has placed in the same gap comes after those that this list has before it.
        const auto placeRunBefore = [&](int id) {
            if (IdList& gap = following[anchor]; !run.empty())
                gap.insert(std::ranges::find(gap, id), run.begin(), run.end());
            run.clear();
        };
        for (const int id : *list) {
            if (!ordered.contains(id) && waiting.erase(id) > 0)
                run.push_back(id);
            else if (!run.empty())
                placeRunBefore(id);
            anchor = ordered.contains(id) && !moved.contains(id) ? id : anchor;
        }
        placeRunBefore(0);
    }
    IdList result = following[0];
    for (const int id : order) {
        result.push_back(id);
        if (const auto after = following.find(id); after != following.end())
            result.insert(result.end(), after->second.begin(), after->second.end());
    }
    return result;
}

} // namespace

std::unordered_set<int> movedIds(const IdList& before, const IdList& after)
{
    if (before == after)
        return {};
    // What stayed is a longest ascending run of ranks.
    const std::vector<int> ranks = ranksIn(before, after);
    const std::vector<std::size_t> lengths = runLengths(ranks);
    std::unordered_set<int> moved;
    for (std::size_t index = ranks.size(), wanted = longestOf(lengths); index-- > 0;) {
        if (lengths[index] == wanted)
            --wanted;
        else
            moved.insert(before[static_cast<std::size_t>(ranks[index])]);
    }
    return moved;
}

std::unordered_set<int> surelyMovedIds(const IdList& before, const IdList& after)
{
    if (before == after)
        return {};
    const std::vector<int> ranks = ranksIn(before, after);
    std::vector<int> mirrored(ranks.size());
    std::transform(ranks.rbegin(), ranks.rend(), mirrored.begin(), std::negate());
    const std::vector<std::size_t> upTo = runLengths(ranks);
    const std::vector<std::size_t> onFrom = runLengths(mirrored);
    const std::size_t longest = longestOf(upTo);
    std::unordered_set<int> moved;
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        if (upTo[index] + onFrom[ranks.size() - 1 - index] - 1 < longest)
            moved.insert(before[static_cast<std::size_t>(ranks[index])]);
    }
    return moved;
}

IdList mergeOrder(const IdList& base, const IdList& ours, const IdList& theirs, const IdList& members,
                  const std::function<Side()>& settle)
{
    if (ours == members && theirs == base)
        return members;
    // A side that lacks one of these counts as having left it where it was.
    const IdList old = thoseIn(base, members);
    const IdList ourOld = completed(thoseIn(ours, old), old, {&old});
    const IdList theirOld = completed(thoseIn(theirs, old), old, {&old});
    const auto both = orderOfBoth(old, ourOld, theirOld);
    IdList order = both ? *both : settle() == Side::Ours ? ourOld : theirOld;
    // What both added has its turn from the side that moved others past it.
    if (ourOld == old && theirOld != old)
        order = completed(order, thoseIn(thoseIn(members, ours), theirs), {&theirs});
    return completed(order, members, {&ours, &theirs, &members});
}

std::unordered_map<int, int> successors(const IdList& before, const IdList& after,
                                        const std::function<bool(int)>& isLost, const std::function<bool(int)>& isNew)
{
    const IdList stayed = thoseIn(before, after);
    const std::unordered_set<int> anchors(stayed.begin(), stayed.end());
    const auto gaps = [&](const IdList& list, const std::function<bool(int)>& wanted) {
        std::unordered_map<int, IdList> following;
        int anchor = 0;
        for (const int id : list) {
            if (anchors.contains(id))
                anchor = id;
            else if (wanted(id))
                following[anchor].push_back(id);
        }
        return following;
    };
    std::unordered_map<int, IdList> added = gaps(after, isNew);
    std::unordered_map<int, int> found;
    for (const auto& gap : gaps(before, isLost)) {
        const IdList& candidates = added[gap.first];
        for (std::size_t index = 0; index < std::min(gap.second.size(), candidates.size()); ++index)
            found.emplace(gap.second[index], candidates[index]);
    }
    return found;
}

} // namespace sightline::diffing
