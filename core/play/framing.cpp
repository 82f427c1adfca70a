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
    return {{.severity = Severity::Warning,
             .message = Words::tr("the map ({}x{}) is smaller than the view ({}x{}), so it is centred in it",
                                  formatNumber(rule.bounds.width), formatNumber(rule.bounds.height),
                                  formatNumber(rule.view.width), formatNumber(rule.view.height)),
             .rule = "map-smaller-than-view"}};
}

} // namespace sightline
