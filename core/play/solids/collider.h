#pragma once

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

/// Moves a box of one size among the solids. Every answer depends on the arguments alone, never on earlier questions,
/// which is what lets a route replay. One thread at a time may use it.
class Collider {
public:
    /// Overlaps thinner than this, which rounding makes, do not count.
    static constexpr double slack = 1e-6;

    /// The edges of `arena` are walls; in a platformer only its sides are. They are open where `beyond` lies.
    Collider(Solids& solids, Size box, const Rect& arena, MovementModel model, std::span<const Rect> beyond = {});
    Collider(const Collider&) = delete;
    Collider& operator=(const Collider&) = delete;

    [[nodiscard]] Size box() const { return m_box; }
    [[nodiscard]] Rect boxAt(Point at) const { return {at.x, at.y, m_box.width, m_box.height}; }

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
        return std::ranges::none_of(around(at).pieces, [&](const Piece& piece) { return way.meets(piece.box); });
    }
    [[nodiscard]] bool isInsideSolid(Point at);
    /// The ladder that lies behind the box's middle, or up to `below` under it.
    [[nodiscard]] std::optional<Rect> ladderAt(Point at, double below = 0);
    [[nodiscard]] bool isAtLadder(Point at, double below = 0) { return ladderAt(at, below).has_value(); }

    /// Calls `touch` with each object that the box overlaps and that is neither solid nor a camera zone.
    template <typename Touch>
    void forEachTouched(const Point& at, Touch touch)
    {
        for (const Thing& thing : around(at).things) {
            // A point or a line counts on the box's very edge too, since it often lies on the floor.
            const Rect box = boxAt(at - thing.offset).grown(thing.figure->box.isEmpty() ? slack : -slack);
            if (thing.figure->box.intersects(box) && thing.figure->overlaps(box))
                touch(thing.id);
        }
    }

private:
    /// A box, or a slanted edge within its box.
    struct Piece {
        Rect box{};
        Point normal{}; ///< 0 for a box.
        Surface surface = Surface::Solid;
        Point facing{}; ///< As `Figure::facing`.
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
    struct Thing {
        const Figure* figure = nullptr;
        Point offset{};
        ObjectId id = ObjectId::None;
    };
    /// All that a box with its top-left in one square of the scene can meet in a short sweep.
    struct Block {
        std::optional<CellPos> square{};
        std::vector<Piece> pieces{};
        std::vector<Rect> ladders{};
        std::vector<Thing> things{};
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
    void forEachObstacle(const Rect& area, const Solids::Visitor& visit);
    [[nodiscard]] Way wayOf(const Point& at, const Point& by) const
    {
        const Point to = at + by;
        return {{std::min(at.x, to.x), std::min(at.y, to.y)},
                {std::max(at.x, to.x) + m_box.width, std::max(at.y, to.y) + m_box.height}};
    }
    [[nodiscard]] Sweep longSweep(const Point& at, const Point& by, bool platforms);
    [[nodiscard]] Sweep shortSweep(const Point& at, const Point& by, bool platforms);
    [[nodiscard]] std::optional<std::pair<double, Point>> contact(const Piece& piece, Point at, Point by) const;

    Solids& m_solids;
    Size m_box;
    MovementModel m_model;
    std::vector<Figure> m_edges;
    double m_blockSide;
    double m_blocksPerPixel;
    double m_reach; ///< The longest short sweep.
    std::vector<Block> m_blocks;
    const Block* m_last = nullptr;
    Point m_lastSquare;
};

} // namespace sightline
