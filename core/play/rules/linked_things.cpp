#include "core/play/rules/linked_things.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/geometry/polygon.h"
#include "sightline/camera.h"

namespace sightline {
namespace {

struct ObjectWithRole {
    const Object* object = nullptr;
    Point offset{};
    Role role = Role::None;
};

class Links {
public:
    Links(const Map& map, const Roles& roles) : m_map(map), m_projection(map.grid)
    {
        for (const PlacedLayer& placed : placedLayers(map)) {
            const auto* content = placed.layer->as<ObjectLayer>();
            if (!content)
                continue;
            for (const Object& object : content->objects)
                m_all.push_back({&object, placed.offset, roles.ofObject(*placed.layer, object).role});
        }
        for (const ObjectWithRole& each : m_all) {
            m_byId.emplace(each.object->publicId(), &each);
            if (!each.object->name.empty())
                m_byName.emplace(foldCase(each.object->name), &each);
            if (each.object->points.size() > 1)
                m_lines.push_back(&each);
        }
    }

    [[nodiscard]] const std::vector<ObjectWithRole>& all() const { return m_all; }

    [[nodiscard]] Rect boxOf(const ObjectWithRole& placed) const
    {
        return objectBounds(m_map, m_projection, *placed.object).translated(placed.offset);
    }

    [[nodiscard]] std::vector<Point> outlineOf(const ObjectWithRole& placed) const
    {
        std::vector<Point> points = objectOutline(m_map, m_projection, *placed.object);
        for (Point& point : points)
            point = point + placed.offset;
        return points;
    }

    /// A reference comes before a name. Null if there is neither.
    [[nodiscard]] const ObjectWithRole* linkedFrom(const ObjectWithRole& from, bool wantsLine) const
    {
        const auto suits = [&](const ObjectWithRole* to) {
            return to != &from && (!wantsLine || to->object->points.size() > 1);
        };
        const ObjectWithRole* named = nullptr;
        for (const Property& property : propertiesOf(m_map, *from.object)) {
            const ObjectId* id = std::get_if<ObjectId>(&property.value);
            if (const auto to = id ? m_byId.find(*id) : m_byId.end(); to != m_byId.end() && suits(to->second))
                return to->second;
            for (auto [to, end] = m_byName.equal_range(foldCase(trimmed(valueText(property.value))));
                 to != end && !named && property.type == PropertyType::String; ++to)
                named = suits(to->second) ? to->second : nullptr;
        }
        return named;
    }

    [[nodiscard]] const ObjectWithRole* lineThrough(const Rect& box) const
    {
        const ObjectWithRole* nearest = nullptr;
        double least = std::max(box.width, box.height) / 2 + 1;
        for (const ObjectWithRole* line : m_lines) {
            if (line->object->shape != Shape::Polyline || !boxOf(*line).grown(1).intersects(box))
                continue;
            const std::vector<Point> points = outlineOf(*line);
            for (std::size_t index = 1; index < points.size(); ++index) {
                if (const double away = distanceToSegment(box.center(), points[index - 1], points[index]);
                    away < least) {
                    least = away;
                    nearest = line;
                }
            }
        }
        return nearest;
    }

private:
    const Map& m_map;
    Projection m_projection;
    std::vector<ObjectWithRole> m_all;
    std::map<ObjectId, const ObjectWithRole*> m_byId;
    std::multimap<std::string, const ObjectWithRole*> m_byName;
    std::vector<const ObjectWithRole*> m_lines;
};

} // namespace

MovingPlatform::MovingPlatform(ObjectId id, const Rect& box, std::vector<Point> line, bool isLoop, double pace)
    : m_id(id), m_box(box), m_tour(std::move(line)), m_distances{0}
{
    if (isLoop)
        m_tour.push_back(m_tour.front());
    for (std::size_t back = isLoop ? 0 : m_tour.size() - 1; back-- > 0;)
        m_tour.push_back(m_tour[back]);
    Point nearest = m_tour.front();
    for (std::size_t index = 1; index < m_tour.size(); ++index) {
        const Point way = m_tour[index] - m_tour[index - 1];
        const Point away = box.center() - m_tour[index - 1];
        const double span = length(way);
        const double along = span > 0 ? std::clamp((away.x * way.x + away.y * way.y) / span, 0.0, span) : 0;
        const Point place = m_tour[index - 1] + way * (span > 0 ? along / span : 0);
        if (length(place - box.center()) < length(nearest - box.center()) - 1e-6) {
            nearest = place;
            m_begin = m_distances.back() + along;
        }
        m_distances.push_back(m_distances.back() + span);
    }
    for (Point& point : m_tour)
        point = point - nearest;
    m_period = static_cast<std::uint32_t>(std::max(1, floorToInt(distance() / pace + 0.5)));
    const Rect reach = boxAround(m_tour);
    m_swept = {box.x + reach.x, box.y + reach.y, box.width + reach.width, box.height + reach.height};
    constexpr std::uint32_t mostListed = 4096;
    for (std::uint32_t step = 0; m_period <= mostListed && step < m_period; ++step)
        m_shifts.push_back(shiftAt(step));
}

Point MovingPlatform::shiftAt(std::uint32_t step) const
{
    double along = m_begin + distance() * step / m_period;
    along -= along >= distance() ? distance() : 0;
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(m_distances, along) - m_distances.begin());
    if (next >= m_tour.size())
        return {};
    const double share = (along - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1]);
    return m_tour[next - 1] + (m_tour[next] - m_tour[next - 1]) * share;
}

double speedOfPlatforms(const GameRules& rules, const Grid& grid)
{
    return rules.platforms.speed.value_or(3.0 * grid.tileSize.height);
}

LinkedThings linkedThingsOf(const Map& map, const Roles& roles)
{
    LinkedThings things;
    const GameRules& rules = roles.rules();
    if (static_cast<const Selector&>(rules.platforms) == Selector() && rules.teleports == Selector())
        return things;
    const double pace = speedOfPlatforms(rules, map.grid) / stepsPerSecond;
    const Links links(map, roles);
    const auto warn = [&](const ObjectWithRole& thing, std::string message) {
        things.problems.push_back({.severity = Severity::Warning,
                                   .message = std::move(message),
                                   .rule = "unlinked-object",
                                   .object = thing.object->id});
    };
    std::set<const ObjectWithRole*> destinations;
    std::vector<const ObjectWithRole*> leadNowhere;
    for (const ObjectWithRole& thing : links.all()) {
        if (thing.role == Role::Teleport) {
            if (const ObjectWithRole* end = links.linkedFrom(thing, false)) {
                things.teleports.push_back({thing.object->id, links.boxOf(*end)});
                destinations.insert(end);
            } else {
                leadNowhere.push_back(&thing);
            }
        } else if (thing.role == Role::Platform) {
            const Rect box = links.boxOf(thing);
            const ObjectWithRole* line = links.linkedFrom(thing, true);
            line = line ? line : links.lineThrough(box);
            things.platforms.emplace_back(thing.object->id, box,
                                          line ? links.outlineOf(*line) : std::vector{box.center()},
                                          line && line->object->shape == Shape::Polygon, pace);
            if (!line)
                warn(thing, Words::tr("the platform at {:.0f},{:.0f} stands still; draw a polyline through it, or "
                                      "name one in a property",
                                      box.x, box.y));
        }
    }
    for (const ObjectWithRole* thing : leadNowhere) {
        if (!destinations.contains(thing))
            warn(*thing, Words::tr("the teleport at {:.0f},{:.0f} leads nowhere; give it a property that refers to "
                                   "its other end",
                                   links.boxOf(*thing).x, links.boxOf(*thing).y));
    }
    return things;
}

} // namespace sightline
