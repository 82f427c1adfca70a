#pragma once

#include "core/play/framing.h"
#include "core/play/movement.h"
#include "core/play/playable_map.h"

namespace sightline {

/// The part of the player's drawn bounds that collides. A picture stands on its cell, and a shape lies on it.
[[nodiscard]] Rect collisionBox(const Map& map, const Settings& settings, const Rect& drawn, bool isPicture);

/// Where the player starts: by the first of these that is given, and without any, where its object is.
struct Arrival {
    std::optional<Point> from{};     ///< The middle of its box.
    std::vector<Rect> entrances{};   ///< It stands in the first in which it has room and ground.
    std::size_t starts = 0;          ///< So many of the first are starts. Of the rest, one in a nook comes last.
    bool orAnywhere = false;         ///< Failing those, on any free spot.
    Size standIn{};                  ///< Its drawn size in a map without a player, if not that of its box.
    bool isFromAnotherPlace = false; ///< It has come through a door or over a seam.
    std::optional<Momentum> momentum{};

    bool operator==(const Arrival&) const = default;
};

/// Whether a free spot will do for a map with neither a player nor an entrance.
enum class LastResort { None, FreeSpot };
[[nodiscard]] Arrival arrivalAmong(std::span<const Entrance> entrances, LastResort resort);
/// The player's object with its middle there, or a stand-in that stands there.
[[nodiscard]] Arrival arrivalAt(const PlayableMap& playable, Point scene);
/// At the player's object, else at the map's start, else where a door arrives.
[[nodiscard]] Arrival usualArrival(const PlayableMap& playable, LastResort resort);

/// The map's pickups and locks. With `neighbours`, also the locks that lie just beyond its seams.
[[nodiscard]] std::vector<Part> partsAround(const PlayableMap& playable, const MapSource& neighbours);
/// What a player may have brought into a map that is not the first of its game.
[[nodiscard]] Inventory broughtInto(const PlayableMap& playable);
/// What the player has at the start of a run.
[[nodiscard]] Inventory inventoryAt(const Opening& opening, const PlayableMap& playable);

/// A snapshot of a map made ready to play in: its solids, its physics, its camera and the player's start. The game
/// and the route search both move through one of these. One thread at a time may use it.
class Stage {
public:
    /// A map without a player gets a stand-in, if `arrival` says where. With `neighbours`, the map's seams are open,
    /// and the solids beyond them block the way.
    [[nodiscard]] static Result<std::unique_ptr<Stage>> make(const PlayableMap& playable, const Arrival& arrival = {},
                                                             const MapSource& neighbours = {},
                                                             const Inventory& inventory = {});
    [[nodiscard]] static Result<std::unique_ptr<Stage>> make(const Map& map, const Settings& settings);

    [[nodiscard]] const Map& map() const { return m_solids.map(); }
    [[nodiscard]] const std::filesystem::path& file() const { return m_file; }
    [[nodiscard]] const Solids& solids() const { return m_solids; }
    [[nodiscard]] Solids& solids() { return m_solids; }
    [[nodiscard]] Collider& collider() { return m_collider; }
    [[nodiscard]] const Physics& physics() const { return m_physics; }
    [[nodiscard]] const CameraRule& cameraRule() const { return m_cameraRule; }
    [[nodiscard]] const Rect& arena() const { return m_arena; }
    /// `None` for a stand-in.
    [[nodiscard]] ObjectId player() const { return m_player; }
    [[nodiscard]] const Body& start() const { return m_start; }
    /// As it arrives. That is `start` unless it has crossed a seam.
    [[nodiscard]] const Body& firstBody() const { return m_first; }
    /// Which of the arrival's entrances the player starts in, if any.
    [[nodiscard]] std::optional<std::size_t> entrance() const { return m_entrance; }
    /// What the user should know, such as that the player starts in a wall.
    [[nodiscard]] const Problems& problems() const { return m_problems; }

    /// The map's doors, and then its teleports.
    [[nodiscard]] const std::vector<Doorway>& doors() const { return m_doors; }
    [[nodiscard]] const std::vector<Seam>& seams() const { return m_seams; }
    /// The one that the player has walked out over, if any.
    [[nodiscard]] std::optional<std::size_t> seamUnder(const Body& body) const;

    /// As `partsAround`.
    [[nodiscard]] const std::vector<Part>& parts() const { return m_parts; }
    /// Opens the locks and gives the moves that the player has earned, and closes and takes the others.
    void equip(const Inventory& inventory);
    [[nodiscard]] const Inventory& inventory() const { return m_inventory; }
    [[nodiscard]] bool isLocked(ObjectId object) const { return m_locked.contains(object); }
    /// The pickups that the player takes there, and the locks that it spends a key on by pushing them.
    [[nodiscard]] std::vector<std::size_t> partsUsed(const Body& body, Keys keys);

    /// The box that collides, which is lower while the player crouches.
    [[nodiscard]] Rect boxOf(const Body& body) const
    {
        const Size box = m_collider.box();
        const double duck = body.crouched ? duckOf(m_physics, box, body) : 0;
        return {body.at.x, body.at.y + duck, box.width, box.height - duck};
    }
    /// Calls `touch` with each object that the player overlaps and that is neither solid nor a camera zone.
    template <typename Touch>
    void forEachTouched(const Body& body, Touch touch)
    {
        const Rect box = boxOf(body);
        m_collider.forEachThingIn(body.at, box.grown(0.01), [&](const Collider::Thing& thing) {
            if (thing.isTouchedBy(box))
                touch(thing.id);
        });
    }
    /// It has fallen out of the map, touches a hazard, or is in water and cannot swim.
    [[nodiscard]] bool isDead(const Body& body)
    {
        if (hasFallenOut(body))
            return true;
        const Collider::Ambience around = m_collider.ambienceAt(body.at, boxOf(body));
        return around.isDeadly || (around.isInWater && !m_physics.swims);
    }

    /// The player as the camera sees it, with its box at `at`.
    [[nodiscard]] Subject subjectAt(Point at) const { return m_subject.translated(at); }
    [[nodiscard]] std::optional<Rect> zoneAt(Point aim) const;
    [[nodiscard]] bool hasFallenOut(const Body& body) const { return body.at.y > m_arena.bottom(); }
    /// The nearest place within a few tiles where the box is in no solid.
    [[nodiscard]] std::optional<Point> freePlaceNear(Point at);

    /// A player that is walled in at the start does not move.
    [[nodiscard]] bool isStuck() const { return m_stuck; }
    void step(Body& body, Keys keys)
    {
        if (!m_stuck || body.at != m_start.at)
            moveBody(m_collider, m_physics, body, keys);
    }

private:
    Stage(const PlayableMap& playable, const Subject& subject, const Rect& box, bool isGiven,
          const MapSource& neighbours);
    [[nodiscard]] Arena arenaOf(const PlayableMap& playable, const Rect& box, bool isOpen);
    void carryOn(const std::optional<Momentum>& momentum);
    void startAt(const Rect& box);
    void startInOneOf(const Arrival& arrival);
    [[nodiscard]] Point onItsCell(Point at) const;
    void warn(std::string rule, std::string message);

    std::filesystem::path m_file;
    ObjectId m_player;
    Subject m_subject; ///< From the top-left of the box.
    Physics m_stated;  ///< Before any pickup has had its say.
    Physics m_physics;
    CameraRule m_cameraRule;
    Rect m_arena;
    Solids m_solids;
    Problems m_problems;
    std::vector<Doorway> m_doors;
    std::vector<Seam> m_seams;
    Collider m_collider;
    std::vector<Part> m_parts;
    Inventory m_inventory;
    std::vector<bool> m_isUsable; ///< For each part.
    std::set<ObjectId> m_locked;
    std::vector<Rect> m_zones;
    Body m_start;
    Body m_first;
    std::optional<std::size_t> m_entrance;
    bool m_stuck = false;
};

} // namespace sightline
