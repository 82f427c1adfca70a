#include "core/diff/field_merger.h"

namespace sightline::diffing {

bool marksWouldShift(const WangSet& base, const WangSet& ours, const WangSet& theirs)
{
    const auto renumbers = [&](const WangSet& side) {
        for (std::size_t index = 0; index < base.colors.size(); ++index) {
            const std::string& name = base.colors[index].name;
            if (index >= side.colors.size() ||
                (side.colors[index].name != name && std::ranges::count(side.colors, name, &WangColor::name) > 0))
                return true;
        }
        return false;
    };
    const auto marks = [&](const WangSet& side) { return !alike(base.tiles, side.tiles); };
    const bool bothAdded = std::min(ours.colors.size(), theirs.colors.size()) > base.colors.size();
    return !alike(ours.colors, theirs.colors) &&
           (bothAdded || (renumbers(ours) && marks(theirs)) || (renumbers(theirs) && marks(ours)));
}

} // namespace sightline::diffing
