#pragma once

#include "core/play/rules/roles.h"
#include "sightline/problem.h"

// The things that need a second object: a platform its line, and a teleport its other end.
namespace sightline {

/// It goes to and fro along a polyline, or round a polygon, and is where the map has it at step 0.
class MovingPlatform {
public:
    /// `line` is in scene pixels, and `pace` in pixels for each step.
    MovingPlatform(ObjectId id, const Rect& box, std::vector<Point> line, bool isLoop, double pace);

    [[nodiscard]] ObjectId id() const { return m_id; }
    /// The steps after which it repeats itself.
    [[nodiscard]] std::uint32_t period() const { return m_period; }
    /// How far it goes in that time.
    [[nodiscard]] double distance() const { return m_distances.back(); }
    /// The box round all its places.
    [[nodiscard]] const Rect& swept() const { return m_swept; }
    [[nodiscard]] Rect boxAt(std::uint32_t step) const
    {
        return m_box.translated(m_shifts.empty() ? shiftAt(step % m_period) : m_shifts[step % m_period]);
    }

private:
    [[nodiscard]] Point shiftAt(std::uint32_t step) const;

    ObjectId m_id;
    Rect m_box;
    std::vector<Point> m_tour;       ///< From the middle of `m_box`. It ends where it begins.
    std::vector<double> m_distances; ///< Of each point along the tour.
    double m_begin = 0;
    std::uint32_t m_period = 1;
    Rect m_swept;
    std::vector<Point> m_shifts; ///< For each step of a period that is not very long.
};

[[nodiscard]] double speedOfPlatforms(const GameRules& rules, const Grid& grid);

struct Teleport {
    ObjectId object = ObjectId::None;
    Rect destination{};
};

struct LinkedThings {
    std::vector<MovingPlatform> platforms{};
    std::vector<Teleport> teleports{};
    Problems problems{}; ///< Of those that lack their second object.
};

/// A thing finds its second object by any property that refers to it or holds its name. A platform without such a
/// property takes a line that passes through it.
[[nodiscard]] LinkedThings linkedThingsOf(const Map& map, const Roles& roles);

} // namespace sightline
