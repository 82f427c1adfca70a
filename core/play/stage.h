#pragma once

#include "core/play/framing.h"
#include "core/play/movement.h"
#include "core/play/playable_map.h"

namespace sightline {

/// The part of the player's drawn bounds that collides. A picture stands on its cell, and a shape lies on it.
[[nodiscard]] Rect collisionBox(const Map& map, const Settings& settings, const Rect& drawn, bool isPicture);

/// Where the player starts: by the first of these that is given, and without any, where its object is.
struct Arrival {
    std::optional<Point> from{};   ///< The middle of its box.
    std::vector<Rect> entrances{}; ///< It stands in the first in which it has room and ground.
    std::size_t starts = 0;        ///< So many of the first are starts. Of the rest, one in a nook comes last.
    bool orAnywhere = false;       ///< Failing those, on any free spot.
    Size standIn{};                ///< Its drawn size in a map without a player, if not that of its box.
};

/// Whether a free spot will do for a map with neither a player nor an entrance.
enum class LastResort { None, FreeSpot };
[[nodiscard]] Arrival arrivalAmong(std::span<const Entrance> entrances, LastResort resort);
/// The player's object with its middle there, or a stand-in that stands there.
[[nodiscard]] Arrival arrivalAt(const PlayableMap& playable, Point scene);
/// At the player's object, else at the map's start, else where a door arrives.
[[nodiscard]] Arrival usualArrival(const PlayableMap& playable, LastResort resort);

/// A snapshot of a map made ready to play in: its solids, its physics, its camera and the player's start. The game
/// and the route search both move through one of these. One thread at a time may use it.
class Stage {
public:
    /// A map without a player gets a stand-in, if `arrival` says where. With `neighbours`, the map's seams are open,
    /// and the solids beyond them block the way.
    [[nodiscard]] static Result<std::unique_ptr<Stage>> make(const PlayableMap& playable, const Arrival& arrival = {},
                                                             const MapSource& neighbours = {});
    [[nodiscard]] static Result<std::unique_ptr<Stage>> make(const Map& map, const Settings& settings);

    [[nodiscard]] const Map& map() const { return m_solids.map(); }
    [[nodiscard]] const Solids& solids() const { return m_solids; }
    [[nodiscard]] Solids& solids() { return m_solids; }
    [[nodiscard]] Collider& collider() { return m_collider; }
    [[nodiscard]] const Physics& physics() const { return m_physics; }
    [[nodiscard]] const CameraRule& cameraRule() const { return m_cameraRule; }
    [[nodiscard]] const Rect& arena() const { return m_arena; }
    /// `None` for a stand-in.
    [[nodiscard]] ObjectId player() const { return m_player; }
    [[nodiscard]] const Body& start() const { return m_start; }
    /// Which of the arrival's entrances the player starts in, if any.
    [[nodiscard]] std::optional<std::size_t> entrance() const { return m_entrance; }
    /// What the user should know, such as that the player starts in a wall.
    [[nodiscard]] const Problems& problems() const { return m_problems; }

    /// The player as the camera sees it, with its box at `at`.
    [[nodiscard]] Subject subjectAt(Point at) const { return m_subject.translated(at); }
    [[nodiscard]] std::optional<Rect> zoneAt(Point aim) const;
    [[nodiscard]] bool hasFallenOut(const Body& body) const { return body.at.y > m_arena.bottom(); }
    /// The nearest place within a few tiles where the box is in no solid.
    [[nodiscard]] std::optional<Point> freePlaceNear(Point at);

    /// A player that is walled in at the start does not move.
    void step(Body& body, Keys keys)
    {
        if (!m_stuck || body.at != m_start.at)
            moveBody(m_collider, m_physics, body, keys);
    }

private:
    Stage(const PlayableMap& playable, const Subject& subject, const Rect& box, bool isGiven,
          const MapSource& neighbours);
    void startAt(const Rect& box);
    void startInOneOf(const Arrival& arrival);
    [[nodiscard]] Point onItsCell(Point at) const;
    void warn(std::string rule, std::string message);

    ObjectId m_player;
    Subject m_subject; ///< From the top-left of the box.
    Physics m_physics;
    CameraRule m_cameraRule;
    Rect m_arena;
    Solids m_solids;
    Collider m_collider;
    std::vector<Rect> m_zones;
    Body m_start;
    std::optional<std::size_t> m_entrance;
    bool m_stuck = false;
    Problems m_problems;
};

} // namespace sightline
