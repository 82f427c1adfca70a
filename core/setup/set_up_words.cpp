#include "core/setup/set_up_words.h"

#include "core/base/words.h"
#include "core/doors/door_text.h"
#include "core/play/solids/solid_guess.h"

#include <fmt/format.h>

#include <array>

namespace sightline {
namespace {

std::string listed(const std::vector<std::string>& parts)
{
    return parts.empty() ? Words::tr("none") : fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace

std::vector<SetUpLine> linesOfSetUp(const Settings& stated, const Settings& inForce)
{
    const MovementModel model = inForce.movement.kind();
    const std::array kinds{Words::tr("top-down"), Words::tr("side view (platformer)"), Words::tr("free movement")};
    std::vector<SetUpLine> lines{{"movement.model", Words::tr("Kind of game"),
                                  kinds.at(static_cast<std::size_t>(model)), stated.movement.model.has_value()}};
    if (model == MovementModel::TopDown && inForce.movement.cells.value_or(false))
        lines.push_back(
            {"movement.cells", Words::tr("Steps"), Words::tr("by whole cells"), stated.movement.cells.has_value()});
    lines.push_back({"view", Words::tr("View"),
                     fmt::format("{} × {}", inForce.viewSize().width, inForce.viewSize().height),
                     stated.view.has_value()});

    const SolidSettings all = inForce.solid.value_or(SolidSettings());
    SolidSettings walls = all;
    walls.oneWay = walls.ladders = {};
    std::string solids = describeSolids(walls);
    if (all.pixels)
        solids = Words::tr("{}; slopes by the tiles' pixels", solids);
    lines.push_back(
        {"solid", Words::tr("Solids"), solids.empty() ? Words::tr("none") : solids, stated.solid.has_value()});
    if (model == MovementModel::Platformer) {
        lines.push_back({"solid.oneWay", Words::tr("One-way platforms"), listed(describeSelector(all.oneWay)),
                         stated.solid.has_value()});
        lines.push_back(
            {"solid.ladders", Words::tr("Ladders"), listed(describeSelector(all.ladders)), stated.solid.has_value()});
    }

    const PreviewSettings& preview = inForce.preview;
    std::vector<std::string> doors;
    for (const DoorRule& rule : inForce.doors.value_or(std::vector<DoorRule>()))
        doors.push_back(describe(rule));
    lines.insert(
        lines.end(),
        {{"preview.hide", Words::tr("Not shown in the game"),
          listed(describeSelector(preview.hide.value_or(Selector()))), stated.preview.hide.has_value()},
         {"preview.playerLayer", Words::tr("Player's layer"),
          preview.playerLayer ? Words::tr("just above \"{}\"", *preview.playerLayer)
          : preview.above     ? Words::tr("below the roofs")
                              : Words::tr("among the objects, or on top"),
          stated.preview.playerLayer || stated.preview.above},
         {"doors", Words::tr("Doors"), listed(doors), stated.doors.has_value()},
         {"start", Words::tr("First map"), inForce.start.map, !stated.start.map.empty()},
         {"player.starts", Words::tr("Start of a map"),
          listed(describeSelector(inForce.player.starts.value_or(Selector()))), stated.player.starts.has_value()}});
    return lines;
}

} // namespace sightline
