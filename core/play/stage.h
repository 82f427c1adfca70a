#pragma once

#include "core/play/framing.h"
#include "core/play/movement.h"
#include "core/scene/scene.h"

namespace sightline {

/// The part of the player's drawn bounds that collides. A picture stands on its cell, and a shape lies on it.
[[nodiscard]] Rect collisionBox(const Map& map, const Settings& settings, const Rect& drawn, bool isPicture);

/// A snapshot of a scene made ready to play in: its solids, its physics, its camera and the player's start. The game
/// and the route search both move through one of these. One thread at a time may use it.
class Stage {
public:
    /// The player starts where its object is, or with the middle of its box on `from`. A map without a player needs
    /// `from`, and gets a stand-in the size of a tile. The player, the camera zones and the things to touch are the
    /// main map's. The player and the camera may move over the whole scene, and the solids of every map block the way.
    [[nodiscard]] static Result<std::unique_ptr<Stage>> make(const Scene& scene, const Settings& settings,
                                                             const PlayerAndZones& playerAndZones,
                                                             std::optional<Point> from = {});
    /// These two are for a scene of one map. `objects` indexes `map`.
    [[nodiscard]] static Result<std::unique_ptr<Stage>> make(const Map& map, const ObjectIndex& objects,
                                                             const Settings& settings,
                                                             const PlayerAndZones& playerAndZones,
                                                             std::optional<Point> from = {});
    [[nodiscard]] static Result<std::unique_ptr<Stage>> make(const Map& map, const Settings& settings);

    [[nodiscard]] const Map& map() const { return m_solids.map(); }
    [[nodiscard]] const Solids& solids() const { return m_solids; }
    [[nodiscard]] Collider& collider() { return m_collider; }
    [[nodiscard]] const Physics& physics() const { return m_physics; }
    [[nodiscard]] const CameraRule& cameraRule() const { return m_cameraRule; }
    [[nodiscard]] const Rect& arena() const { return m_arena; }
    /// `None` for a stand-in.
    [[nodiscard]] ObjectId player() const { return m_player; }
    [[nodiscard]] const Body& start() const { return m_start; }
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
    Stage(const Scene& scene, const Settings& settings, const PlayerAndZones& playerAndZones, const Subject& subject,
          const Rect& box, std::optional<Point> from);
    void place(Point at);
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
    bool m_stuck = false;
    Problems m_problems;
};

} // namespace sightline
