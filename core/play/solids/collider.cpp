#include "core/play/solids/collider.h"

#include "core/geometry/polygon.h"
#include "core/play/camera.h"
#include "core/play/player_and_zones.h"

#include <bit>

namespace sightline {
namespace {

/// A box that is deeper than this in a piece did not get there by rounding, and may leave it.
constexpr double embedded = 1e-3;

int blocksFor(double needed)
{
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(floorToInt(needed) + 3, 4, 128))));
}

double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

std::vector<Figure> arenaEdges(const Rect& arena, MovementModel model, std::span<const Rect> beyond)
{
    constexpr double far = 1e10;
    std::vector<Figure> edges{{.box = {arena.x - far, -far, far, 2 * far}},
                              {.box = {arena.right(), -far, far, 2 * far}}};
    if (model != MovementModel::Platformer) {
        edges.push_back({.box = {-far, arena.y - far, 2 * far, far}});
        edges.push_back({.box = {-far, arena.bottom(), 2 * far, far}});
    }
    for (const Rect& hole : beyond) {
        for (const Figure& wall : std::exchange(edges, {})) {
            for (const Rect& part : partsOutside(wall.box, hole))
                edges.push_back({.box = part});
        }
    }
    return edges;
}

} // namespace

Collider::Collider(Solids& solids, Size box, Arena arena)
    : m_solids(solids), m_box(box), m_arena(std::move(arena)),
      m_edges(arenaEdges(m_arena.box, m_arena.model, m_arena.beyond)),
      m_blockSide(std::max({8.0, 1.0 * solids.map().grid.tileSize.height, box.width / 2, box.height / 2}) * 2),
      m_blocksPerPixel(1 / m_blockSide),
      m_reach(m_blockSide / 4), m_blocksAcross{blocksFor(m_arena.box.width / m_blockSide),
                                               blocksFor(m_arena.box.height / m_blockSide)},
      m_blocks(static_cast<std::size_t>(m_blocksAcross.x * m_blocksAcross.y))
{}

void Collider::setParts(std::vector<PartBox> parts)
{
    if (parts.empty() && m_parts.empty())
        return;
    m_parts = std::move(parts);
    for (std::unique_ptr<Block>& block : m_blocks)
        block.reset();
    m_last = nullptr;
}

void Collider::placePlatforms(std::uint32_t step, Point at)
{
    const Rect near = boxAt(at).grown(4 * m_blockSide);
    for (const MovingPlatform& platform : m_arena.platforms) {
        if (!platform.swept().intersects(near))
            continue;
        if (const Rect box = platform.boxAt(step); box.intersects(near))
            m_placed.push_back({.box = box, .surface = Surface::OneWay});
    }
}

Collider::Ambience Collider::ambienceAmong(std::span<const Area> areas, const Rect& box) const
{
    // Spikes are often painted over a solid cell, so that one stands on them and never overlaps them.
    const Rect sole{box.center().x, box.bottom(), 0, 0.5};
    Ambience found;
    for (const Area& area : areas) {
        if (area.casting.role == Role::Water) {
            found.isInWater =
                found.isInWater || area.figure->overlaps(Subject::at(box.center() - area.offset).body.grown(embedded));
        } else if (touches(*area.figure, area.offset, box) ||
                   (m_arena.model == MovementModel::Platformer &&
                    area.figure->overlaps(sole.translated(area.offset * -1).grown(slack)))) {
            found.isDeadly = found.isDeadly || area.casting.role == Role::Hazard;
            found.springHeight = std::max(found.springHeight, area.casting.height);
        }
    }
    return found;
}

void Collider::forEachObstacle(const Rect& area, const Solids::Visitor& visit)
{
    for (const Figure& edge : m_edges) {
        if (edge.box.intersects(area))
            visit({.figure = edge, .surface = Surface::Solid});
    }
    m_solids.forEachObject(area, [&](const Solid& solid) {
        if (solid.surface == Surface::None || m_arena.model != MovementModel::Free)
            visit(solid);
    });
    if (m_arena.model == MovementModel::Free)
        return;
    for (const PartBox& part : m_parts) {
        if (part.isSolid && part.box.intersects(area))
            visit({.figure = {.box = part.box}, .surface = Surface::Solid, .casting = {Role::Lock}});
    }
    m_solids.forEachTile(area, visit);
    if (m_solids.hasNeighbours())
        return m_solids.forEachOfNeighbours(area, visit);

    // A slanted map does not fill its box, so the cells round one that stands alone are walls.
    const Grid& grid = m_solids.map().grid;
    if (grid.infinite || (grid.orientation != Orientation::Isometric && grid.orientation != Orientation::Oblique))
        return;
    const Projection& projection = m_solids.projection();
    const CellRect cells = projection.cellsIn(area).intersected({-1, -1, grid.width + 2, grid.height + 2});
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (!CellRect{0, 0, grid.width, grid.height}.contains({x, y}))
                visit({.figure = Figure::through(projection.cellOutline({x, y}), true), .surface = Surface::Solid});
        }
    }
}

void Collider::addPieces(Block& block, const Solid& solid, const Rect& area)
{
    const Rect box = solid.figure.box.translated(solid.offset);
    const bool breaks = solid.casting.role == Role::Breakable;
    if (solid.surface == Surface::Ladder) {
        block.ladders.push_back(box);
    } else if (solid.figure.facing != Point{}) {
        block.pieces.push_back({.box = box, .surface = solid.surface, .facing = solid.figure.facing});
    } else if (solid.figure.points.empty() || breaks) {
        Piece* last = block.pieces.empty() ? nullptr : &block.pieces.back();
        if (last && last->normal == Point{} && last->facing == Point{} && last->surface == solid.surface && !breaks &&
            !last->breaks && last->box.right() == box.x && last->box.y == box.y && last->box.height == box.height)
            last->box.width += box.width;
        else
            block.pieces.push_back({.box = box, .surface = solid.surface, .breaks = breaks});
    } else {
        solid.figure.forEachEdge([&](Point from, Point to) {
            const Rect span = Rect::spanning(from, to).translated(solid.offset);
            const Point across{to.y - from.y, from.x - to.x};
            if (span.intersects(area))
                block.pieces.push_back({span, span.isEmpty() ? Point{} : across * (1 / length(across)), solid.surface});
        });
    }
}

void Collider::gather(Block& block, CellPos square)
{
    block.square = square;
    block.pieces.clear();
    block.ladders.clear();
    block.things.clear();
    block.areas.clear();
    block.parts.clear();
    const Rect area =
        Rect{square.x * m_blockSide, square.y * m_blockSide, m_blockSide + m_box.width, m_blockSide + m_box.height}
            .grown(m_reach + 1);
    forEachObstacle(area, [&](const Solid& solid) {
        const Role role = solid.casting.role;
        if (role == Role::Hazard || role == Role::Water || role == Role::Spring) {
            if (m_arena.model != MovementModel::Free)
                block.areas.push_back({&solid.figure, solid.offset, solid.casting});
        } else if (solid.surface == Surface::Solid ||
                   (solid.surface != Surface::None && m_arena.model == MovementModel::Platformer)) {
            m_hasMetSolid = m_hasMetSolid || solid.layer || role == Role::Lock;
            addPieces(block, solid, area);
        }
    });
    m_solids.forEachObject(area.grown(m_arena.notice + 2), [&](const Solid& solid) {
        const bool isSolid = solid.surface != Surface::None;
        if (isSolid ? solid.casting.role == Role::Breakable ||
                          (m_arena.isNoticed && m_arena.isNoticed(*solid.layer, *solid.object))
                    : solid.casting.role != Role::Platform && !isCameraZone(m_solids.map(), *solid.object))
            block.things.push_back(
                {&solid.figure, solid.offset, solid.object->id, isSolid && solid.casting.role == Role::None});
    });
    std::ranges::copy_if(m_parts, std::back_inserter(block.parts),
                         [near = area.grown(m_reach + 2)](const PartBox& part) { return part.box.intersects(near); });
    for (const Rect& ladder : block.ladders) {
        const Point above{ladder.center().x, ladder.y - 0.5};
        if (std::ranges::none_of(block.ladders, [&](const Rect& other) { return other.contains(above); }))
            block.pieces.push_back({.box = ladder, .surface = Surface::OneWay});
    }
    block.boxes.resize(block.pieces.size());
    std::ranges::transform(block.pieces, block.boxes.begin(), &Piece::box);
    block.isQuiet = block.things.empty() && block.areas.empty() && block.parts.empty();
}

unsigned Collider::clearWays(const Point& at, double length)
{
    const Block& block = around(at);
    if (!block.isQuiet || length > m_reach)
        return 0;
    unsigned barred = 0;
    for (const Rect& box : block.boxes) {
        // How deep the two overlap from each side; below 0 is a gap.
        const double right = at.x + m_box.width - box.x;
        const double left = box.right() - at.x;
        const double down = at.y + m_box.height - box.y;
        const double up = box.bottom() - at.y;
        const double across = std::min(left, right);
        const double along = std::min(up, down);
        barred |= unsigned{std::min({right + length, left, along}) > 0} |
                  unsigned{std::min({left + length, right, along}) > 0} << 1 |
                  unsigned{std::min({down + length, up, across}) > 0} << 2 |
                  unsigned{std::min({up + length, down, across}) > 0} << 3;
    }
    return ~barred & 15;
}

const Collider::Block& Collider::goTo(CellPos square)
{
    const int slot = (square.y & (m_blocksAcross.y - 1)) * m_blocksAcross.x + (square.x & (m_blocksAcross.x - 1));
    std::unique_ptr<Block>& kept = m_blocks[static_cast<std::size_t>(slot)];
    if (!kept)
        kept = std::make_unique<Block>();
    Block& block = *kept;
    if (block.square != square)
        gather(block, square);
    m_last = &block;
    m_lastSquare = {1.0 * square.x, 1.0 * square.y};
    return block;
}

/// When the box first touches the piece, and the normal there. On each axis that can separate the two, the box is
/// inside for a stretch of the way; it hits where all those stretches have begun.
std::optional<std::pair<double, Point>> Collider::contact(const Piece& piece, Point at, Point by) const
{
    double enters = -HUGE_VAL;
    double leaves = HUGE_VAL;
    double rate = 0;
    Point normal;
    const auto narrow = [&](Point axis, double place, double low, double high) {
        const double speed = dot(by, axis);
        if (std::abs(speed) < slack * 1e-3)
            return place > low + slack && place < high - slack;
        const double first = ((speed > 0 ? low + slack : high - slack) - place) / speed;
        leaves = std::min(leaves, ((speed > 0 ? high - slack : low + slack) - place) / speed);
        if (first > enters) {
            enters = first;
            rate = std::abs(speed);
            normal = speed > 0 ? axis * -1 : axis;
        }
        return true;
    };
    if (!narrow({1, 0}, at.x, piece.box.x - m_box.width, piece.box.right()) ||
        !narrow({0, 1}, at.y, piece.box.y - m_box.height, piece.box.bottom() - m_duck))
        return std::nullopt;
    if (piece.normal != Point{}) {
        const double radius =
            (std::abs(piece.normal.x) * m_box.width + std::abs(piece.normal.y) * (m_box.height - m_duck)) / 2;
        if (!narrow(piece.normal, dot(boxAt(at).center() - piece.box.center(), piece.normal), -radius, radius))
            return std::nullopt;
    }
    if (rate == 0 || enters >= leaves || enters > 1 || leaves <= 0 || enters * rate < -embedded)
        return std::nullopt;
    return std::pair{std::max(0.0, enters - slack / rate), normal};
}

Sweep Collider::shortSweep(const Point& at, const Point& by, bool platforms)
{
    Sweep best{.at = at + by};
    const Way way = wayOf(at, by);
    const auto meet = [&](const Piece& piece) {
        // A block that is struck gives way, but still bears whoever comes down on it.
        const bool isOneWay = piece.surface == Surface::OneWay || (piece.breaks && m_strikes);
        if (isOneWay && !platforms)
            return;
        const auto met = contact(piece, at, by);
        if (!met || (isOneWay && !isFloor(met->second)) || (piece.facing != Point{} && met->second != piece.facing))
            return;
        // At a corner between a slope and a box, the slope is the one to follow.
        const bool ties = best.hit && std::abs(met->first - best.share) < slack;
        if (ties ? std::abs(dot(met->second, by)) < std::abs(dot(best.normal, by)) : met->first < best.share)
            best = {at + by * std::min(met->first, best.share), true, std::min(met->first, best.share), met->second,
                    piece.box};
    };
    for (const std::vector<Piece>* pieces : {&around(at).pieces, &std::as_const(m_placed)}) {
        for (const Piece& piece : *pieces) {
            if (way.meets(piece.box))
                meet(piece);
        }
    }
    return best;
}

Sweep Collider::longSweep(const Point& at, const Point& by, bool platforms)
{
    const double longest = std::max(std::abs(by.x), std::abs(by.y));
    if (longest <= m_reach)
        return shortSweep(at, by, platforms);
    const int parts = floorToInt(longest / m_reach) + 1;
    for (int part = 0; part < parts; ++part) {
        Sweep piece = shortSweep(at + by * (1.0 * part / parts), by * (1.0 / parts), platforms);
        if (piece.hit) {
            piece.share = (part + piece.share) / parts;
            return piece;
        }
    }
    return {.at = at + by};
}

bool Collider::isInsideSolid(Point at)
{
    const Rect box = boxAt(at).grown(-embedded / 2);
    bool inside = false;
    forEachObstacle(box, [&](const Solid& solid) {
        inside = inside || (solid.surface == Surface::Solid && solid.figure.facing == Point{} &&
                            solid.figure.overlaps(box.translated(solid.offset * -1)));
    });
    return inside;
}

std::optional<Rect> Collider::ladderAt(Point at, double below)
{
    const Rect spine{at.x + m_box.width / 2 - slack, at.y + slack, 2 * slack, m_box.height - 2 * slack + below};
    for (const Rect& ladder : around(at).ladders) {
        if (ladder.intersects(spine))
            return ladder;
    }
    return std::nullopt;
}

} // namespace sightline
