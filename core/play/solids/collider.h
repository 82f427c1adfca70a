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

    /// The edges of `arena` are walls; in a platformer only its sides are.
    Collider(Solids& solids, Size box, const Rect& arena, MovementModel model);

    [[nodiscard]] Size box() const { return m_box; }
    [[nodiscard]] Rect boxAt(Point at) const { return {at.x, at.y, m_box.width, m_box.height}; }

    /// Follows the whole way, so that no speed passes through a wall. `platforms` makes one-way platforms count.
    [[nodiscard]] Sweep sweep(Point at, Point by, bool platforms = false);
    [[nodiscard]] bool isInsideSolid(Point at);
    /// Whether a ladder lies behind the box's middle, or up to `below` under it.
    [[nodiscard]] bool isAtLadder(Point at, double below = 0);

    /// Calls `touch` with each object that the box overlaps and that is neither solid nor a camera zone.
    template <typename Touch>
    void forEachTouched(Point at, Touch touch)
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

    const Block& around(Point at);
    void gather(Block& block, CellPos square);
    void forEachObstacle(const Rect& area, const Solids::Visitor& visit);
    [[nodiscard]] Sweep shortSweep(Point at, Point by, bool platforms);
    [[nodiscard]] std::optional<std::pair<double, Point>> contact(const Piece& piece, Point at, Point by) const;

    Solids& m_solids;
    Size m_box;
    MovementModel m_model;
    std::vector<Figure> m_edges;
    double m_blockSide;
    double m_reach; ///< The longest short sweep.
    std::vector<Block> m_blocks;
};

} // namespace sightline
