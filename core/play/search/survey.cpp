#include "core/play/search/survey.h"

#include "core/geometry/object_geometry.h"

namespace sightline {

std::optional<Survey> surveyLevel(Stage& stage, int budget, const std::stop_token& cancel)
{
    Survey survey{.reach = Reach(stage, {.budget = budget, .wholeArea = true, .cancel = cancel}),
                  .start = stage.collider().boxAt(stage.start().at).center()};
    const Reach& reach = survey.reach;
    if (cancel.stop_requested())
        return std::nullopt;
    for (const PlacedLayer& placed : placedLayers(stage.map())) {
        const auto* layer = placed.layer->as<ObjectLayer>();
        if (!layer)
            continue;
        for (const Object& object : layer->objects) {
            if (const Reach::Target* target = reach.target(object.id)) {
                survey.boxes.push_back(
                    objectBounds(stage.map(), stage.solids().projection(), object).translated(placed.offset));
                survey.reached += target->reached ? 1 : 0;
            }
        }
    }
    survey.problems = reachProblems(stage, reach);
    survey.reachable = reachedArea(stage, reach);
    if (reach.outcome() == Reach::Outcome::Complete)
        survey.seen = seenArea(stage, reach);
    return survey;
}

} // namespace sightline
