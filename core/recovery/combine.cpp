#include "core/recovery/combine.h"

#include "core/base/words.h"

namespace sightline {
namespace {

Combined combineWithWinner(const Divergence& sides, MergeOptions options, Side winner)
{
    options.winner = winner;
    options.project = *sides.edited.project;
    Combined result{.state = sides.onDisk, .onDisk = sides.onDisk};
    result.state.settings = sides.edited.settings;
    if (sides.edited.map == sides.base.map) {
        result.ids = matchIds(sides.edited.map, sides.onDisk.map);
    } else {
        Merged merged = merge(sides.base.map, sides.onDisk.map, sides.edited.map, options);
        result.state.map = std::move(merged.map);
        result.conflicts = std::move(merged.conflicts);
        result.ids = std::move(merged.theirIds);
    }
    // With no news from the map's file, ids that undo has given back stay free.
    if (sides.base.map == sides.onDisk.map) {
        result.state.map.nextLayerId = sides.edited.map.nextLayerId;
        result.state.map.nextObjectId = sides.edited.map.nextObjectId;
    }
    if (sides.base.project == sides.onDisk.project)
        result.state.project = sides.edited.project;
    else if (sides.base.project != sides.edited.project)
        result.state.project =
            merge(*sides.base.project, *sides.onDisk.project, *sides.edited.project, options, result.conflicts);
    return result;
}

} // namespace

Combined combine(const Divergence& sides)
{
    Combined result = combineWithWinner(sides, outsideMergeOptions(), Side::Theirs);
    if (!result.conflicts.empty())
        result.yielded = combineWithWinner(sides, outsideMergeOptions(), Side::Ours).state;
    return result;
}

Combined combineOnto(const Snapshot& now, Combined combined)
{
    MergeOptions options = outsideMergeOptions();
    //: Always follows "in".
    options.ours = Words::tr("the open map");
    //: Always follows "in".
    options.theirs = Words::tr("the restored work");
    Combined both = combineWithWinner({combined.onDisk, now, combined.state}, options, Side::Theirs);
    const Snapshot& modest = combined.conflicts.empty() ? combined.state : combined.yielded;
    both.conflicts.insert(both.conflicts.end(), combined.conflicts.begin(), combined.conflicts.end());
    if (!both.conflicts.empty())
        both.yielded = combineWithWinner({combined.onDisk, now, modest}, options, Side::Ours).state;
    both.onDisk = std::move(combined.onDisk);
    return both;
}

} // namespace sightline
