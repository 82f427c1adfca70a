#pragma once

#include "core/play/rules/inventory.h"
#include "core/play/rules/linked_things.h"
#include "core/play/solids/solids.h"

namespace sightline {

/// How far a box got.
struct Sweep {
    Point at{}; ///< Its top-left.
    bool hit = false;
    double share = 1; ///< Of the way.
    Point normal{};   ///< Of what it hit, pointing away from that.
    Rect obstacle{};
};

/// Whether one can stand on a surface with this normal: slopes of up to 60°.
[[nodiscard]] inline bool isFloor(Point normal)
{
    return normal.y < -0.49;
}

/// What a collider needs to know besides the solids.
struct Arena {
    Rect box{};                 ///< Its edges are walls; in a platformer only its sides are.
    std::vector<Rect> beyond{}; ///< They are open where these lie.
    MovementModel model = MovementModel::TopDown;
    std::vector<MovingPlatform> platforms{};
    double notice = 0; ///< How far from the box a thing may be asked for.
    /// The solid objects that are things too.
    std::function<bool(const Layer&, const Object&)> isNoticed{};
};

/// Moves a box of one size among the solids. Every answer depends on the arguments alone, never on earlier questions,
/// which is what lets a route replay. One thread at a time may use it.
class Collider {
public:
    /// Overlaps thinner than this, which rounding makes, do not count.
    static constexpr double slack = 1e-6;

    /// An object that the player may touch or come near.
    struct Thing {
        const Figure* figure = nullptr;
        Point offset{};
        ObjectId id = ObjectId::None;
        bool isSolid = false;

        [[nodiscard]] bool isTouchedBy(const Rect& box) const { return !isSolid && touches(*figure, offset, box); }
    };
    /// A box of a pickup or a lock.
    struct PartBox {
        Rect box{};
        std::size_t part = 0;
        bool isSolid = false;
    };
    /// What the place does to the player.
    struct Ambience {
        bool isDeadly = false;
        bool isInWater = false;
        double springHeight = 0;
    };
    /// For one step. While it lives, the collider may be ducked and its platforms placed.
    class Posture {
    public:
        Posture(Collider& collider, bool strikes) : m_collider(collider) { collider.m_strikes = strikes; }
        Posture(const Posture&) = delete;
        Posture& operator=(const Posture&) = delete;
        ~Posture()
        {
            m_collider.m_strikes = false;
            m_collider.m_duck = 0;
            m_collider.m_placed.clear();
        }

    private:
        Collider& m_collider;
    };

    Collider(Solids& solids, Size box, Arena arena);
    Collider(const Collider&) = delete;
    Collider& operator=(const Collider&) = delete;

    [[nodiscard]] Size box() const { return m_box; }
    [[nodiscard]] Rect boxAt(Point at) const { return {at.x, at.y + m_duck, m_box.width, m_box.height - m_duck}; }
    [[nodiscard]] static bool isMapEdge(const Rect& obstacle) { return obstacle.width + obstacle.height > 1e9; }

    /// Lowers the top of the box by so much.
    void duck(double by) { m_duck = by; }
    [[nodiscard]] const std::vector<MovingPlatform>& platforms() const { return m_arena.platforms; }
    /// Those near `at` bear from above, where they are at that step.
    void placePlatforms(std::uint32_t step, Point at);
    void setParts(std::vector<PartBox> parts);

    /// Follows the whole way, so that no speed passes through a wall. `platforms` makes one-way platforms count.
    [[nodiscard]] Sweep sweep(const Point& at, const Point& by, bool platforms = false)
    {
        return isClear(at, by) ? Sweep{.at = at + by} : longSweep(at, by, platforms);
    }
    /// A quick test that holds for most steps: the way is short, and near no solid.
    [[nodiscard]] bool isClear(const Point& at, const Point& by)
    {
        if (std::abs(by.x) > m_reach || std::abs(by.y) > m_reach)
            return false;
        const Way way = wayOf(at, by);
        bool meets = !m_placed.empty();
        for (const Rect& box : around(at).boxes)
            meets |= way.meets(box);
        return !meets;
    }
    [[nodiscard]] bool isInsideSolid(Point at);
    /// The ladder that lies behind the box's middle, or up to `below` under it.
    [[nodiscard]] std::optional<Rect> ladderAt(Point at, double below = 0);
    /// Whether one lies behind the way that the box's middle would go.
    [[nodiscard]] bool isLadderWithin(Point at, double across)
    {
        const Rect way =
            Rect::spanning({at.x + m_box.width / 2, at.y}, {at.x + m_box.width / 2 + across, at.y + m_box.height});
        return std::ranges::any_of(around(at).ladders, [&](const Rect& ladder) { return ladder.intersects(way); });
    }
    [[nodiscard]] bool isAtLadder(Point at, double below = 0) { return ladderAt(at, below).has_value(); }

    /// Visits the things whose boxes meet `area`, which is within `Arena::notice` of the box at `at`, or at least a
    /// quarter of a tile. The player and camera zones are no things.
    template <typename Visit>
    void forEachThingIn(const Point& at, const Rect& area, Visit visit)
    {
        for (const Thing& thing : around(at).things) {
            if (thing.figure->box.translated(thing.offset).intersects(area))
                visit(thing);
        }
    }
    [[nodiscard]] std::span<const PartBox> partsNear(const Point& at) { return around(at).parts; }
    /// `box` is the one at `at`, perhaps ducked.
    [[nodiscard]] Ambience ambienceAt(const Point& at, const Rect& box)
    {
        const Block& block = around(at);
        return block.areas.empty() ? Ambience() : ambienceAmong(block.areas, box);
    }
    /// Whether a short way from there can meet nothing but plain solids.
    [[nodiscard]] bool isQuiet(const Point& at) { return around(at).isQuiet; }
    /// In a quiet place: a bit for each of right, left, down and up in which a way of that length is clear.
    [[nodiscard]] unsigned clearWays(const Point& at, double length);

    [[nodiscard]] bool isNearBreakable(const Point& at)
    {
        return std::ranges::any_of(around(at).pieces, &Piece::breaks);
    }
    /// Visits the map's edges, the closed locks, and all that `Solids` has there.
    void forEachObstacle(const Rect& area, const Solids::Visitor& visit);
    /// Whether anything but the map's edges was solid near a place that has been asked about.
    [[nodiscard]] bool hasMetSolid() const { return m_hasMetSolid; }

private:
    /// A point or a line counts on the box's very edge too, since it often lies on the floor.
    [[nodiscard]] static bool touches(const Figure& figure, Point offset, const Rect& box)
    {
        const Rect own = box.translated(offset * -1).grown(figure.box.isEmpty() ? slack : -slack);
        return figure.box.intersects(own) && figure.overlaps(own);
    }

    /// A box, or a slanted edge within its box.
    struct Piece {
        Rect box{};
        Point normal{}; ///< 0 for a box.
        Surface surface = Surface::Solid;
        Point facing{}; ///< As `Figure::facing`.
        bool breaks = false;
    };
    /// The box round all of a sweep.
    struct Way {
        Point low{};
        Point high{};

        /// One branch in place of four, which the processor could not predict.
        [[nodiscard]] bool meets(const Rect& box) const
        {
            return std::min(std::min(high.x - box.x, box.right() - low.x),
                            std::min(high.y - box.y, box.bottom() - low.y)) > 0;
        }
    };
    /// A hazard, a spring or water.
    struct Area {
        const Figure* figure = nullptr;
        Point offset{};
        Casting casting{};
    };
    /// All that a box with its top-left in one square of the scene can meet in a short sweep.
    struct Block {
        std::optional<CellPos> square{};
        std::vector<Piece> pieces{};
        std::vector<Rect> ladders{};
        std::vector<Thing> things{};
        std::vector<Area> areas{};
        std::vector<PartBox> parts{};
        std::vector<Rect> boxes{}; ///< Of the pieces, side by side in memory for the quick tests.
        bool isQuiet = true;
    };

    /// Nearly every question is about the block of the one before.
    const Block& around(const Point& at)
    {
        const Point place = at * m_blocksPerPixel;
        const bool same = place.x >= m_lastSquare.x && place.x < m_lastSquare.x + 1 && place.y >= m_lastSquare.y &&
                          place.y < m_lastSquare.y + 1;
        return same && m_last ? *m_last : goTo({floorToInt(place.x), floorToInt(place.y)});
    }
    const Block& goTo(CellPos square);
    void gather(Block& block, CellPos square);
    void addPieces(Block& block, const Solid& solid, const Rect& area);
    [[nodiscard]] Ambience ambienceAmong(std::span<const Area> areas, const Rect& box) const;
    [[nodiscard]] Way wayOf(const Point& at, const Point& by) const
    {
        const Point to = at + by;
        return {{std::min(at.x, to.x), std::min(at.y, to.y) + m_duck},
                {std::max(at.x, to.x) + m_box.width, std::max(at.y, to.y) + m_box.height}};
    }
    [[nodiscard]] Sweep longSweep(const Point& at, const Point& by, bool platforms);
    [[nodiscard]] Sweep shortSweep(const Point& at, const Point& by, bool platforms);
    [[nodiscard]] std::optional<std::pair<double, Point>> contact(const Piece& piece, Point at, Point by) const;

    Solids& m_solids;
    Size m_box;
    Arena m_arena;
    std::vector<Figure> m_edges;
    std::vector<PartBox> m_parts;
    std::vector<Piece> m_placed; ///< The platforms near the player, during a step.
    double m_duck = 0;
    bool m_strikes = false;
    bool m_hasMetSolid = false;
    double m_blockSide;
    double m_blocksPerPixel;
    double m_reach;         ///< The longest short sweep.
    CellPos m_blocksAcross; ///< The cache of blocks wraps round after so many, which are powers of 2.
    std::vector<std::unique_ptr<Block>> m_blocks;
    const Block* m_last = nullptr;
    Point m_lastSquare;
};

} // namespace sightline
