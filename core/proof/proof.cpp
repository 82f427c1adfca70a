#include "core/proof/proof.h"

#include "core/base/words.h"

namespace sightline {

const TargetProof* MapProof::find(ObjectId id) const
{
    const auto found = std::ranges::find(targets, id, &TargetProof::id);
    return found == targets.end() ? nullptr : &*found;
}

std::size_t MapProof::goals() const
{
    return static_cast<std::size_t>(std::ranges::count_if(targets, &TargetProof::isGoal));
}

std::size_t MapProof::goalsReached() const
{
    return static_cast<std::size_t>(
        std::ranges::count_if(targets, [](const TargetProof& each) { return each.order > 0; }));
}

const MapProof* Proof::find(const std::filesystem::path& file) const
{
    const auto found = std::ranges::find(maps, file, [](const MapProof& each) { return each.map->file; });
    return found == maps.end() ? nullptr : &*found;
}

std::string describe(const TightJump& jump)
{
    return Words::tr("the hardest jump, at {:.0f},{:.0f}, must be timed to {} ms", jump.from.x, jump.from.y,
                     jump.milliseconds());
}

} // namespace sightline
