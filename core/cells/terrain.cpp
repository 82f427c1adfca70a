#include "core/cells/terrain.h"

#include "core/base/words.h"

#include <deque>
#include <set>

namespace sightline {
namespace {

constexpr int unreachable = 1000;
/// How many cells beyond the painted ones a transition may take.
constexpr int widestTransition = 8;

/// The place `i` becomes `axis - i`.
WangId mirroredColors(const WangId& colors, std::size_t axis)
{
    WangId result{};
    for (std::size_t place = 0; place < 8; ++place)
        result[(axis + 8 - place) % 8] = colors[place];
    return result;
}

WangId flippedColors(WangId colors, Gid flips, bool diamonds)
{
    if (flips & flipDiagonal)
        colors = mirroredColors(colors, diamonds ? 4 : 6);
    if (flips & flipHorizontal)
        colors = mirroredColors(colors, diamonds ? 6 : 0);
    return flips & flipVertical ? mirroredColors(colors, diamonds ? 2 : 4) : colors;
}

bool allowsFlips(const Transformations& allowed, Gid flips)
{
    const bool mirrors = std::popcount(flips) % 2 == 1;
    if (allowed.rotate)
        return !mirrors || allowed.flipHorizontally || allowed.flipVertically;
    return !(flips & flipDiagonal) && (!(flips & flipHorizontal) || allowed.flipHorizontally) &&
           (!(flips & flipVertical) || allowed.flipVertically);
}

/// Visits the centre of each cell that has the spot on its outline, with the spot's place there.
template <typename Visit>
void forEachCellAt(TerrainSpot spot, Visit visit)
{
    for (std::size_t place = 0; place < 8; ++place) {
        if (const TerrainSpot center = spot - wangPlaces[place]; center.x & center.y & 1)
            visit(center, place);
    }
}

CellPos placeOfCenter(TerrainSpot center)
{
    return {floorDiv(center.x, 2), floorDiv(center.y, 2)};
}

} // namespace

std::vector<WangSet> terrainSetsOf(const Tileset& tileset)
{
    std::vector<WangSet> sets = tileset.wangSets;
    if (tileset.terrains.empty())
        return sets;
    WangSet& old = sets.emplace_back(WangSet{.name = Words::tr("Terrains"), .type = WangType::Corner});
    for (const Terrain& terrain : tileset.terrains) {
        const auto shade = [&](std::size_t step) { return static_cast<std::uint8_t>(230 + old.colors.size() * step); };
        if (old.colors.size() < 255)
            old.colors.push_back(
                {.name = terrain.name, .color = {shade(67), shade(151), shade(101)}, .tile = terrain.tile});
    }
    for (const Tile& tile : tileset.tiles) {
        const auto color = [&](std::size_t corner) {
            return static_cast<std::uint8_t>(
                tile.terrain[corner] < std::ssize(old.colors) ? std::max(-1, tile.terrain[corner]) + 1 : 0);
        };
        if (const WangId colors{0, color(1), 0, color(3), 0, color(2), 0, color(0)}; colors != WangId{})
            old.tiles.push_back({tile.id, colors});
    }
    return sets;
}

const WangTile* fullestTile(const WangSet& set, std::size_t color)
{
    const auto share = [&](const WangTile& tile) { return std::ranges::count(tile.wangId, color); };
    const auto fullest = std::ranges::max_element(set.tiles, {}, share);
    return fullest != set.tiles.end() && share(*fullest) > 0 ? &*fullest : nullptr;
}

TerrainPainter::TerrainPainter(const Grid& grid, const TilesetRef& owner, const WangSet& set)
    : m_lattice(grid), m_type(set.type)
{
    const Tileset& tileset = *owner.tileset;
    for (const WangTile& tile : set.tiles) {
        const Tile* entry = tileset.findTile(tile.tileId);
        double weight = entry ? entry->probability : 1;
        WangId colors{};
        for (std::size_t place = 0; place < 8; ++place) {
            if (const std::size_t color = tile.wangId[place];
                usesPlace(m_type, place) && color - 1 < set.colors.size()) {
                colors[place] = tile.wangId[place];
                weight *= set.colors[color - 1].probability;
            }
        }
        if (colors != WangId{} && tileset.pictureOf(tile.tileId))
            addTile(grid, tileset.transformations, owner.firstGid + static_cast<Gid>(tile.tileId), colors, weight);
    }
    measureDistances(std::min<std::size_t>(set.colors.size(), 255) + 1);
    m_candidates.emplace_back(); // An empty cell has no colour anywhere.
}

void TerrainPainter::addTile(const Grid& grid, const Transformations& allowed, Gid gid, const WangId& colors,
                             double weight)
{
    const bool diamonds = runsDiagonally(grid);
    for (Gid bits = 0; bits < 8; ++bits) {
        const Gid flips = bits * flipDiagonal;
        const WangId flipped = m_colors[gid | flips] = flippedColors(colors, flips, diamonds);
        // A diamond's picture does not fit its cell once its axes are swapped.
        if (allowsFlips(allowed, flips) && !(diamonds && flips & flipDiagonal))
            m_candidates.push_back({gid | flips, flipped, weight, flips != 0 && allowed.preferUntransformed ? 1 : 0});
    }
}

void TerrainPainter::measureDistances(std::size_t colorCount)
{
    m_distances.assign(colorCount, std::vector(colorCount, unreachable));
    for (const Candidate& candidate : m_candidates) {
        for (std::size_t pair = 0; pair < 64; ++pair) {
            if (usesPlace(m_type, pair / 8) && usesPlace(m_type, pair % 8))
                m_distances[candidate.colors[pair / 8]][candidate.colors[pair % 8]] = 1;
        }
    }
    for (std::size_t via = 0; via < colorCount; ++via) {
        m_distances[via][via] = 0;
        for (auto& from : m_distances) {
            for (std::size_t to = 0; from[via] < unreachable && to < colorCount; ++to)
                from[to] = std::min(from[to], from[via] + m_distances[via][to]);
        }
    }
}

TerrainSpot TerrainPainter::centerOf(CellPos cell) const
{
    const CellPos place = m_lattice.fromCell(cell);
    return place + place + CellPos{1, 1};
}

const WangId* TerrainPainter::colorsOf(Gid gid) const
{
    const auto found = m_colors.find(gid);
    return found == m_colors.end() ? nullptr : &found->second;
}

std::optional<std::uint8_t> TerrainPainter::colorAt(const TileGrid& cells, TerrainSpot spot) const
{
    // By majority, so that a cell that was left alone does not undo what its neighbours were painted.
    std::vector<std::uint8_t> votes;
    forEachCellAt(spot, [&](TerrainSpot center, std::size_t place) {
        if (const WangId* colors = colorsOf(cells.at(m_lattice.toCell(placeOfCenter(center)))))
            votes.push_back((*colors)[place]);
    });
    if (votes.empty())
        return std::nullopt;
    return std::ranges::max(votes, {}, [&](std::uint8_t color) { return std::ranges::count(votes, color); });
}

std::optional<int> TerrainPainter::costOf(const Candidate& candidate, const Need& need) const
{
    // A colour gives way only to one that is nearer to it than a fixed colour with which it shares no tile. The tiles
    // of a mixed set rarely cover every case, so there any neighbouring colour will do.
    const auto mayGiveWay = [&](std::uint8_t wanted, std::uint8_t offered) {
        int farthest = m_type == WangType::Mixed ? 2 : 0;
        for (std::size_t place = 0; place < 8; ++place) {
            const int away = need.fixed[place] ? distance(need.colors[place].value_or(0), wanted) : 0;
            if (away >= unreachable)
                return candidate.gid == 0;
            farthest = std::max(farthest, away);
        }
        return distance(offered, wanted) < farthest;
    };
    int cost = candidate.cost;
    for (std::size_t place = 0; place < 8; ++place) {
        const std::uint8_t offered = candidate.colors[place];
        const std::optional<std::uint8_t>& wanted = need.colors[place];
        if (!wanted)
            cost += offered == 0 ? 0 : offered == need.painted ? 2 : 4;
        else if (offered != *wanted && (need.fixed[place] || !mayGiveWay(*wanted, offered)))
            return std::nullopt;
        else
            cost += 100 * distance(offered, *wanted);
    }
    return cost;
}

std::optional<Gid> TerrainPainter::choose(const Need& need, Gid present, double chance) const
{
    if (const WangId* colors = colorsOf(present); colors && costOf({present, *colors}, need) == 0)
        return present;
    std::vector<const Candidate*> best;
    int least = std::numeric_limits<int>::max();
    for (const Candidate& candidate : m_candidates) {
        const auto cost = costOf(candidate, need);
        if (!cost || *cost > least)
            continue;
        if (std::exchange(least, *cost) != *cost)
            best.clear();
        best.push_back(&candidate);
    }
    if (best.empty())
        return std::nullopt;
    double sum = 0;
    for (const Candidate* candidate : best)
        sum += std::max(0.0, candidate->weight);
    double left = chance * sum;
    for (const Candidate* candidate : best) {
        left -= std::max(0.0, candidate->weight);
        if (left < 0)
            return candidate->gid;
    }
    return best.front()->gid;
}

TerrainPainter::Outcome TerrainPainter::paint(const TileGrid& cells, std::span<const TerrainSpot> fresh,
                                              const Marks& marks, const Stencil& stencil, std::uint32_t seed) const
{
    struct Job {
        TerrainSpot center{};
        int depth = 0;
    };
    std::deque<Job> jobs;
    std::set<TerrainSpot> queued;
    for (const TerrainSpot spot : fresh) {
        forEachCellAt(spot, [&](TerrainSpot center, std::size_t place) {
            if (usesPlace(m_type, place) && queued.insert(center).second)
                jobs.push_back({center});
        });
    }
    Outcome outcome;
    Marks settled;
    for (; !jobs.empty(); jobs.pop_front()) {
        const Job job = jobs.front();
        const CellPos cell = m_lattice.toCell(placeOfCenter(job.center));
        if (!stencil.allows(cell))
            continue;
        Need need{.painted = marks.at(fresh.front())};
        for (std::size_t place = 0; place < 8; ++place) {
            if (!usesPlace(m_type, place))
                continue;
            const TerrainSpot spot = job.center + wangPlaces[place];
            const Marks& source = marks.contains(spot) ? marks : settled;
            need.fixed[place] = source.contains(spot);
            need.colors[place] = need.fixed[place] ? source.at(spot) : colorAt(cells, spot);
        }
        const auto gid =
            job.depth > widestTransition ? std::nullopt : choose(need, cells.at(cell), chanceAt(cell, seed));
        if (!gid) {
            outcome.misfits.push_back(cell);
            continue;
        }
        // Taking terrain away leaves the tiles of other sets where they are.
        outcome.tiles[cell] = *gid == 0 && !colorsOf(cells.at(cell)) ? cells.at(cell) : *gid;
        const WangId* chosen = colorsOf(*gid);
        for (std::size_t place = 0; chosen && place < 8; ++place) {
            const TerrainSpot spot = job.center + wangPlaces[place];
            const std::uint8_t color = settled[spot] = (*chosen)[place];
            if (color == need.colors[place].value_or(color))
                continue;
            forEachCellAt(spot, [&](TerrainSpot center, std::size_t) {
                const bool ofThisSet = colorsOf(cells.at(m_lattice.toCell(placeOfCenter(center)))) != nullptr;
                if (ofThisSet && queued.insert(center).second)
                    jobs.push_back({center, job.depth + 1});
            });
        }
    }
    return outcome;
}

} // namespace sightline
