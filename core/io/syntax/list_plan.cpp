#include "core/io/syntax/list_plan.h"

#include <algorithm>
#include <map>

namespace sightline::io {
namespace {

using Items = std::vector<ListPlan::Item>;

Items matchByOrigin(const Tree& tree, const std::vector<Node>& loaded, const Draft& after)
{
    Items items;
    items.reserve(after.members.size());
    std::size_t expected = 0;
    for (const Draft& draft : after.members) {
        ListPlan::Item& item = items.emplace_back(ListPlan::Item{.after = &draft, .before = draft.before.get()});
        if (!draft.origin)
            continue;
        item.loaded = Node(tree, *draft.origin);
        if (expected >= loaded.size() || loaded[expected].id() != *draft.origin)
            expected = static_cast<std::size_t>(std::ranges::lower_bound(loaded, *draft.origin, {}, &Node::id) -
                                                loaded.begin());
        if (expected < loaded.size() && loaded[expected].id() == *draft.origin)
            item.place = expected++;
    }
    return items;
}

Items matchByIdentity(const std::vector<Node>& loaded, const Draft* before, const Draft& after,
                      const ForeignNodes& foreign)
{
    std::vector<std::size_t> ours;
    for (std::size_t index = 0; index < loaded.size(); ++index) {
        if (!foreign.contains(loaded[index].id()))
            ours.push_back(index);
    }
    const auto identity = [](const Draft& draft) { return draft.isScalar() ? std::string_view() : draft.value; };
    std::multimap<std::string_view, std::size_t> unmatched;
    if (before && !after.whole && before->members.size() == ours.size()) {
        for (std::size_t index = 0; index < ours.size(); ++index)
            unmatched.emplace(identity(before->members[index]), index);
    }
    Items items;
    for (const Draft& draft : after.members) {
        ListPlan::Item& item = items.emplace_back(ListPlan::Item{.after = &draft});
        const auto match = unmatched.lower_bound(identity(draft));
        if (match == unmatched.end() || match->first != identity(draft))
            continue;
        item.place = ours[match->second];
        item.loaded = loaded[*item.place];
        item.before = &before->members[match->second];
        unmatched.erase(match);
    }
    return items;
}

/// Takes the place from all items but a longest run whose places ascend. Of a copy and its original, the first stays.
void keepLongestAscendingRun(Items& items)
{
    constexpr auto none = static_cast<std::size_t>(-1);
    std::vector<std::size_t> tails;
    std::vector<std::size_t> previous(items.size(), none);
    const auto placeOf = [&](std::size_t index) { return *items[index].place; };
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!items[index].place)
            continue;
        const bool extends = tails.empty() || placeOf(tails.back()) < placeOf(index);
        const auto slot = extends ? tails.end() : std::ranges::lower_bound(tails, placeOf(index), {}, placeOf);
        previous[index] = slot == tails.begin() ? none : *(slot - 1);
        if (extends)
            tails.push_back(index);
        else if (placeOf(*slot) != placeOf(index))
            *slot = index;
    }
    std::size_t kept = tails.empty() ? none : tails.back();
    for (std::size_t index = items.size(); index-- > 0;) {
        if (index == kept)
            kept = previous[index];
        else
            items[index].place.reset();
    }
}

} // namespace

ListPlan planList(const Tree& tree, const std::vector<Node>& loaded, const Draft* before, const Draft& after,
                  const ForeignNodes& foreign)
{
    ListPlan plan{after.tracked ? matchByOrigin(tree, loaded, after) : matchByIdentity(loaded, before, after, foreign),
                  std::vector<bool>(loaded.size())};
    keepLongestAscendingRun(plan.items);
    for (const ListPlan::Item& item : plan.items) {
        if (item.place)
            plan.stays[*item.place] = true;
    }
    for (std::size_t index = 0; !foreign.empty() && index < loaded.size(); ++index)
        plan.stays[index] = plan.stays[index] || foreign.contains(loaded[index].id());
    return plan;
}

} // namespace sightline::io
