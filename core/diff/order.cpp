#include "core/diff/order.h"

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

IdList mergeOrder(IdList base, IdList ours, IdList theirs, const IdList& members, const std::function<Side()>& settle)
{
    if (ours == members && theirs == base)
        return members;
    const std::unordered_set<int> wanted(members.begin(), members.end());
    for (IdList* list : {&base, &ours, &theirs})
        std::erase_if(*list, [&](int id) { return !wanted.contains(id); });
    const std::array lists{&ours, &theirs};
    const std::array moved{movedIds(base, ours), movedIds(base, theirs)};
    const std::unordered_set<int> old(base.begin(), base.end());
    const auto isFixed = [&](int id) { return old.contains(id) && !moved[0].contains(id) && !moved[1].contains(id); };

    // For what a side moved or added, the fixed id that it comes after; 0 stands for the start.
    std::array<std::unordered_map<int, int>, 2> anchors;
    for (std::size_t side = 0; side < 2; ++side) {
        int anchor = 0;
        for (const int id : *lists[side]) {
            anchor = isFixed(id) ? id : anchor;
            if (!old.contains(id) || moved[side].contains(id))
                anchors[side].emplace(id, anchor);
        }
    }
    const bool clashes = std::ranges::any_of(anchors[0], [&](const auto& entry) {
        return old.contains(entry.first) && anchors[1].contains(entry.first) &&
               anchors[1].at(entry.first) != entry.second;
    });
    const auto winner = static_cast<std::size_t>(clashes ? settle() : Side::Ours);

    std::unordered_map<int, IdList> following;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const int id : *lists[side]) {
            if (anchors[side].contains(id) && (side == winner || !anchors[winner].contains(id)))
                following[anchors[side].at(id)].push_back(id);
        }
    }
    IdList result = following[0];
    for (const int id : base) {
        if (!isFixed(id))
            continue;
        result.push_back(id);
        if (const auto after = following.find(id); after != following.end())
            result.insert(result.end(), after->second.begin(), after->second.end());
    }
    const std::unordered_set<int> placed(result.begin(), result.end());
    std::ranges::copy_if(members, std::back_inserter(result), [&](int id) { return !placed.contains(id); });
    return result;
}

} // namespace sightline::diffing
