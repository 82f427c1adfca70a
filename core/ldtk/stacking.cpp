#include "core/ldtk/stacking.h"

#include "core/base/words.h"
#include "core/ldtk/rule_parts.h"

namespace sightline::ldtk {
namespace {

/// Above this many layers, the rest of a pile becomes tile objects, which need only one.
constexpr int highestPile = 16;

class TileStacker {
public:
    TileStacker(const Source& source, const LevelLayer& layer, const Grid& grid, const RulePlanes& rules,
                TileCatalog& catalog)
        : m_def(source.layers.at(layer.def)), m_tileset(layer.tileset.value_or(0)),
          m_side(source.tilesets.at(m_tileset).grid), m_grid(grid), m_rules(rules), m_catalog(catalog)
    {
        for (std::size_t index = 0; index < rules.planes.size(); ++index) {
            if (!rules.planes[index].rules.empty())
                tiers[{.plane = fromBottom(index), .alpha = rules.planes[index].alpha}].livePlane = index;
        }
    }

    /// False if the sheet has no such tile.
    bool add(const PlacedTile& tile)
    {
        const SheetPart picture{m_tileset, {tile.from.x, tile.from.y, m_side, m_side}};
        if (m_catalog.withinImage(picture).size().isEmpty())
            return false;
        // A tile that was placed by hand, and is not the size of its cell, is aligned in it by the layer's pivot.
        const Point pivot = m_def.type == LayerType::Tiles ? m_def.tilePivot * (m_def.grid - m_side) : Point();
        const CellPos corner = tile.at + CellPos{floorToInt(pivot.x), floorToInt(pivot.y)};
        const Gid gid = m_catalog.sheetGid(picture);
        const auto cell = gid != 0 ? cellFor(corner) : std::nullopt;
        const Tier tier = claim(lowestTierFor(tile, !cell), corner);
        if (cell && !tier.isLoose)
            tiers[tier].cells.set(*cell, gid | gidFlips(tile.flips));
        else
            tiers[tier].objects.push_back(objectFor(picture, corner, tile.flips));
        return true;
    }

    std::map<Tier, TierTiles> tiers;

private:
    [[nodiscard]] std::size_t fromBottom(std::size_t index) const { return m_rules.planes.size() - 1 - index; }

    /// A tile in a cell stands on that cell's bottom-left corner.
    [[nodiscard]] std::optional<CellPos> cellFor(CellPos corner) const
    {
        const int side = m_grid.tileSize.width;
        const CellPos cell{corner.x / side, (corner.y + m_side) / side - 1};
        const bool fits = corner.x % side == 0 && (corner.y + m_side) % side == 0 &&
                          CellRect{0, 0, m_grid.width, m_grid.height}.contains(cell);
        return fits ? std::optional(cell) : std::nullopt;
    }

    Tier lowestTierFor(const PlacedTile& tile, bool isLoose)
    {
        const auto place = tile.rule ? m_rules.places.find({*tile.rule, tile.flips}) : m_rules.places.end();
        if (place == m_rules.places.end())
            return {m_lastPlane, 1, isLoose, tile.alpha};
        m_lastPlane = fromBottom(place->second);
        const RulePlane& plane = m_rules.planes[place->second];
        const bool belongs = !plane.rules.empty() && !isLoose && tile.alpha == plane.alpha;
        return {m_lastPlane, belongs ? 0 : 1, isLoose, tile.alpha};
    }

    /// Raises the tier above all that lies under the tile, and notes that it is now the top one there.
    Tier claim(Tier tier, CellPos corner)
    {
        const int pitch = std::max(m_side, m_def.grid);
        const CellSet under(CellRect::fromEdges(floorDiv(corner.x, pitch), floorDiv(corner.y, pitch),
                                                floorDiv(corner.x + m_side - 1, pitch) + 1,
                                                floorDiv(corner.y + m_side - 1, pitch) + 1));
        std::optional<Tier> top;
        under.forEach([&](CellPos spot) {
            if (const auto known = m_tops.find(spot); known != m_tops.end())
                top = std::max(top.value_or(known->second), known->second);
        });
        if (top && !(*top < tier)) {
            tier.plane = top->plane;
            tier.above = std::max(1, top->above);
            tier.isLoose = tier.isLoose || tier.above >= highestPile;
            if (tier < *top || (tier == *top && !tier.isLoose))
                ++tier.above;
        }
        under.forEach([&](CellPos spot) { m_tops[spot] = tier; });
        return tier;
    }

    /// The last column or row of a sheet may be cut off, and a mirrored tile then lacks its other end.
    Object objectFor(const SheetPart& picture, CellPos corner, int flips)
    {
        const PixelRect part = m_catalog.withinImage(picture);
        const CellPos before{part.x - picture.part.x, part.y - picture.part.y};
        const int left = corner.x + ((flips & 1) != 0 ? m_side - part.width - before.x : before.x);
        const int top = corner.y + ((flips & 2) != 0 ? m_side - part.height - before.y : before.y);
        return {.position = {1.0 * left, 1.0 * top + part.height},
                .size = part.size().toSize(),
                .gid = m_catalog.partGid(picture) | gidFlips(flips)};
    }

    const LayerDef& m_def;
    int m_tileset;
    int m_side;
    const Grid& m_grid;
    const RulePlanes& m_rules;
    TileCatalog& m_catalog;
    std::size_t m_lastPlane = 0;
    std::map<CellPos, Tier> m_tops;
};

} // namespace

std::map<Tier, TierTiles> stackTiles(const Source& source, const LevelLayer& layer, const Grid& grid,
                                     const RulePlanes& rules, TileCatalog& catalog, Report& report)
{
    if (!layer.tileset)
        return {};
    TileStacker stacker(source, layer, grid, rules, catalog);
    bool hasAll = true;
    for (const PlacedTile& tile : layer.tiles)
        hasAll = stacker.add(tile) && hasAll;
    if (!hasAll) {
        report.add(Report::Kind::Lost, Words::tr("The layer \"{}\" has tiles that lie outside their sheet's image.",
                                                 source.layers.at(layer.def).name));
    }
    return std::move(stacker.tiers);
}

} // namespace sightline::ldtk
