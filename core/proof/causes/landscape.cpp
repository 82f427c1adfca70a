#include "core/proof/causes/landscape.h"

#include "core/geometry/tile_lookup.h"

#include <queue>

namespace sightline {
namespace {

constexpr float neverReached = std::numeric_limits<float>::max();

/// What a designer is likeliest to have meant as the way costs least: along floors, and through a lock before a wall.
float costOfStep(Landscape::Ground into, int down, bool isSideOn)
{
    constexpr std::array<float, 8> byGround{3, 1, 10, 20, 30, 60, 70, 200};
    const float cost = byGround[static_cast<std::size_t>(into)];
    if (!isSideOn || down == 0 || into == Landscape::Ground::Floor)
        return cost;
    return Landscape::isWall(into) ? 2 * cost : down < 0 ? cost + 9 : cost;
}

} // namespace

Landscape::Landscape(Stage& stage, const Rect& area, std::span<const std::shared_ptr<const Places>> reached)
    : m_stage(stage)
{
    constexpr double mostSpots = 400'000;
    const Size tile = stage.map().grid.tileSize.toSize();
    const Size box = stage.collider().box();
    m_pitch = stage.physics().cell.value_or(Size{tile.width / 2, tile.height / 2});
    while ((area.width / m_pitch.width + 2) * (area.height / m_pitch.height + 2) > mostSpots)
        m_pitch = {2 * m_pitch.width, 2 * m_pitch.height};
    // In the middle of a cell, or standing on its lower edge.
    const bool isSideOn = stage.physics().model == MovementModel::Platformer;
    const Point inCell{(tile.width - box.width) / 2, (tile.height - box.height) * (isSideOn ? 1 : 0.5)};
    m_origin = {inCell.x + std::floor((area.x - inCell.x) / m_pitch.width) * m_pitch.width,
                inCell.y + std::floor((area.y - inCell.y) / m_pitch.height) * m_pitch.height};
    m_width = static_cast<std::size_t>(area.width / m_pitch.width) + 2;
    m_height = static_cast<std::size_t>(area.height / m_pitch.height) + 2;
    for (Spot spot = 0; spot < m_width * m_height; ++spot)
        m_grounds.push_back(survey(spot));
    m_costs.assign(m_grounds.size(), neverReached);
    m_before.resize(m_grounds.size());
    m_isTrodden.resize(m_grounds.size());
    for (const auto& places : reached) {
        for (const State& state : places->states) {
            if (const auto spot = spotOf(places->boxOf(state).topLeft())) {
                m_costs[*spot] = 0;
                m_isTrodden[*spot] = m_isTrodden[*spot] || (state.marks & State::Held) != 0;
            }
        }
    }
    findStrayWalls();
    spread();
}

Rect Landscape::boxAt(Spot spot) const
{
    const std::size_t row = spot / m_width;
    return m_stage.collider().boxAt(m_origin + Point{static_cast<double>(spot % m_width) * m_pitch.width,
                                                     static_cast<double>(row) * m_pitch.height});
}

Landscape::Ground Landscape::survey(Spot spot)
{
    const Physics& physics = m_stage.physics();
    const bool isSideOn = physics.model == MovementModel::Platformer;
    const Rect box = m_stage.boxOf({.at = boxAt(spot).topLeft(), .crouched = isSideOn}).grown(-0.01);
    const Rect under{box.x, box.bottom(), box.width, m_pitch.height};
    // No way is meant to lead under the map, or over it.
    if ((box.bottom() > m_stage.arena().bottom() || box.bottom() < m_stage.arena().y) && m_stage.seams().empty())
        return Ground::Wall;
    Ground ground = Ground::Air;
    m_stage.collider().forEachObstacle(box.united(under), [&](const Solid& solid) {
        const Role role = solid.casting.role;
        const auto meets = [&](const Rect& area) { return solid.figure.overlaps(area.translated(solid.offset * -1)); };
        Ground here = Ground::Air;
        if (role == Role::Hazard || (role == Role::Water && !physics.swims))
            here = !meets(box) ? Ground::Air : role == Role::Water ? Ground::Water : Ground::Hazard;
        else if (solid.surface == Surface::Solid && solid.figure.facing == Point{} && meets(box))
            here = role == Role::Lock        ? Ground::Lock
                   : role != Role::Breakable ? Ground::Wall
                   : physics.strikes         ? Ground::Air
                                             : Ground::Breakable;
        else if (solid.surface == Surface::Ladder || role == Role::Water || role == Role::Spring)
            here = meets(box) ? Ground::Floor : Ground::Air;
        else if (solid.surface != Surface::None && meets(under) && !meets(box))
            here = Ground::Floor;
        ground = std::max(ground, here);
    });
    return isSideOn ? ground : std::max(ground, Ground::Floor);
}

void Landscape::findStrayWalls()
{
    const Solids& solids = m_stage.solids();
    std::vector<PlacedLayer> art = placedLayers(solids.map());
    std::erase_if(art, [solid = layerSurfaces(solids.map(), solids.settings())](const PlacedLayer& placed) {
        return !placed.visible || placed.parallax != Point{1, 1} || !placed.layer->as<TileLayer>() ||
               solid.contains(placed.layer->id);
    });
    const auto lookOf = [&](Spot spot) {
        Gid top = 0;
        for (auto layer = art.rbegin(); layer != art.rend() && top == 0; ++layer)
            top = tileAt(solids.projection(), *layer, boxAt(spot).center()).value_or(TileHit{}).gid;
        return top;
    };
    std::set<Gid> ofOpenGround;
    for (Spot spot = 0; spot < m_grounds.size(); ++spot) {
        if (m_costs[spot] == 0)
            ofOpenGround.insert(lookOf(spot));
    }
    // Only the outer two tiles of a wall are looked at.
    const auto isNearOpen = [this](Spot spot) {
        for (std::size_t away = 1; away <= 4; ++away) {
            for (const Spot near : {spot - away, spot + away, spot - away * m_width, spot + away * m_width}) {
                if (near < m_grounds.size() && isOpen(m_grounds[near]))
                    return true;
            }
        }
        return false;
    };
    for (Spot spot = 0; spot < m_grounds.size(); ++spot) {
        if (m_grounds[spot] == Ground::Wall && m_stage.arena().contains(boxAt(spot).center()) && isNearOpen(spot) &&
            ofOpenGround.contains(lookOf(spot)))
            m_grounds[spot] = Ground::StrayWall;
    }
}

bool Landscape::isBarred(Spot from, Spot to) const
{
    return m_stage.physics().model != MovementModel::Platformer && isOpen(m_grounds[from]) && isOpen(m_grounds[to]) &&
           m_stage.collider().sweep(boxAt(from).topLeft(), boxAt(to).topLeft() - boxAt(from).topLeft()).hit;
}

void Landscape::spread()
{
    const bool isSideOn = m_stage.physics().model == MovementModel::Platformer;
    using Next = std::pair<float, Spot>;
    std::priority_queue<Next, std::vector<Next>, std::greater<>> open;
    for (Spot spot = 0; spot < m_costs.size(); ++spot) {
        if (m_costs[spot] == 0)
            open.emplace(0.F, spot);
    }
    while (!open.empty()) {
        const Next from = open.top();
        open.pop();
        const auto stepTo = [&](bool exists, Spot spot, int down) {
            constexpr float ofThinWall = 500;
            if (!exists || m_costs[spot] <= from.first)
                return;
            const float cost =
                from.first + (isBarred(from.second, spot) ? ofThinWall : costOfStep(m_grounds[spot], down, isSideOn));
            if (cost < m_costs[spot]) {
                m_costs[spot] = cost;
                m_before[spot] = static_cast<std::uint32_t>(from.second);
                open.emplace(cost, spot);
            }
        };
        if (const Spot spot = from.second; from.first == m_costs[spot]) {
            stepTo(spot % m_width > 0, spot - 1, 0);
            stepTo(spot % m_width + 1 < m_width, spot + 1, 0);
            stepTo(spot >= m_width, spot - m_width, -1);
            stepTo(spot + m_width < m_costs.size(), spot + m_width, 1);
        }
    }
}

std::optional<Landscape::Spot> Landscape::spotOf(Point at) const
{
    const auto column = static_cast<std::size_t>(floorToInt((at.x - m_origin.x) / m_pitch.width + 0.5));
    const auto row = static_cast<std::size_t>(floorToInt((at.y - m_origin.y) / m_pitch.height + 0.5));
    const Spot spot = row * m_width + column;
    return column < m_width && row < m_height && isOpen(m_grounds[spot]) ? std::optional(spot) : std::nullopt;
}

std::optional<Landscape::Spot> Landscape::cheapestIn(const Rect& area) const
{
    const Size box = m_stage.collider().box();
    const auto line = [](double offset, double pitch, std::size_t count) {
        return std::min(count, static_cast<std::size_t>(std::max(0, floorToInt(offset / pitch) + 1)));
    };
    const auto rank = [this](Spot spot) { return std::pair(!isOpen(m_grounds[spot]), m_costs[spot]); };
    const std::size_t left = line(area.x - box.width - m_origin.x, m_pitch.width, m_width);
    const std::size_t top = line(area.y - box.height - m_origin.y, m_pitch.height, m_height);
    const std::size_t right = std::max(left + 1, line(area.right() - m_origin.x - 0.01, m_pitch.width, m_width));
    const std::size_t bottom = std::max(top + 1, line(area.bottom() - m_origin.y - 0.01, m_pitch.height, m_height));
    std::optional<Spot> best;
    for (std::size_t row = top; row < std::min(bottom, m_height); ++row) {
        for (Spot spot = row * m_width + left; spot < row * m_width + std::min(right, m_width); ++spot) {
            if (m_costs[spot] != neverReached && (!best || rank(spot) < rank(*best)))
                best = spot;
        }
    }
    return best;
}

std::vector<Landscape::Spot> Landscape::wayTo(Spot spot) const
{
    std::vector<Spot> way{spot};
    while (m_costs[way.back()] > 0)
        way.push_back(m_before[way.back()]);
    std::ranges::reverse(way);
    return way;
}

bool Landscape::isTrodden(Spot spot) const
{
    for (const Spot row : {spot - m_width, spot, spot + m_width}) {
        for (const Spot near : {row - 1, row, row + 1}) {
            if (near < m_isTrodden.size() && m_isTrodden[near])
                return true;
        }
    }
    return false;
}

} // namespace sightline
