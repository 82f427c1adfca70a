#include "core/play/framing.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"

namespace sightline {
namespace {

Rect drawnBounds(const Map& map, const Projection& projection, const Layer& layer, const Object& object)
{
    return objectBounds(map, projection, object).translated(placedLayer(map, layer.id).value_or(PlacedLayer{}).offset);
}

} // namespace

std::optional<Subject> subjectOf(const Map& map, ObjectId id, Follow follow)
{
    std::optional<Subject> subject;
    const Projection projection(map.grid);
    map.forEachObject({id}, [&](const Layer& layer, const Object& object) {
        const Rect body = drawnBounds(map, projection, layer, object);
        subject = {.body = body, .aim = follow == Follow::Center ? body.center() : projection.toScene(object.position)};
    });
    return subject;
}

std::vector<Rect> cameraZones(const Map& map, const PlayerAndZones& playerAndZones)
{
    const Projection projection(map.grid);
    std::vector<Rect> zones;
    map.forEachObject(playerAndZones.cameraZones(), [&](const Layer& layer, const Object& object) {
        zones.push_back(drawnBounds(map, projection, layer, object));
    });
    return zones;
}

Framing frameSubject(const Map& map, const Rect& extent, const Settings& settings, const PlayerAndZones& playerAndZones,
                     const Subject& subject)
{
    const std::optional<Rect> zone = zoneHolding(cameraZones(map, playerAndZones), subject.aim);
    const CameraRule rule = cameraRule(settings, extent, subject.body.size());
    return {Camera(rule, subject, zone).frame(), rule, zone.value_or(rule.bounds)};
}

Problems framingWarnings(const CameraRule& rule)
{
    if (rule.bounds.width >= rule.view.width && rule.bounds.height >= rule.view.height)
        return {};
    const auto words = [](Size size) { return formatNumber(size.width) + 'x' + formatNumber(size.height); };
    const std::string map = words(rule.bounds.size());
    const std::string view = words(rule.view);
    return {
        {.severity = Severity::Warning,
         .message = rule.smaller == CameraRule::Smaller::Centered
                        ? Words::tr("the map ({}) is smaller than the view ({}), so it is centred in it", map, view)
                        : Words::tr("the map ({}) is smaller than the view ({}), so it lies in a corner", map, view),
         .rule = "map-smaller-than-view"}};
}

} // namespace sightline
