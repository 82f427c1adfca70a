#include "core/stamps/variations.h"

#include "core/objects/placing.h"

namespace sightline {
namespace {

/// Draws an index by its weight.
class Lottery {
public:
    void add(double weight) { m_sums.push_back((m_sums.empty() ? 0 : m_sums.back()) + std::max(0.0, weight)); }

    [[nodiscard]] std::size_t draw(double chance) const
    {
        if (m_sums.back() <= 0)
            return static_cast<std::size_t>(chance * static_cast<double>(m_sums.size()));
        return static_cast<std::size_t>(std::upper_bound(m_sums.begin(), m_sums.end() - 1, chance * m_sums.back()) -
                                        m_sums.begin());
    }

private:
    std::vector<double> m_sums;
};

Lottery lotteryOf(const Variations& variations)
{
    Lottery lottery;
    for (const Variation& variation : variations)
        lottery.add(variation.probability);
    return lottery;
}

struct CellOfVariation {
    std::size_t variation = 0;
    CellPos cell{};
};

std::vector<Cutout> filledFrom(const Variations& variations, const CellSet& region,
                               const std::function<CellOfVariation(CellPos)>& sourceOf)
{
    std::vector<Cutout> fills;
    for (const Variation& variation : variations) {
        Cutout& fill = fills.emplace_back(variation.cutout);
        fill.area = region.bounds();
        removeObjects(fill.map, fill.objectIds());
        for (Layer& layer : fill.map.layers) {
            if (auto* tiles = layer.as<TileLayer>())
                tiles->cells = {};
        }
    }
    region.forEach([&](CellPos cell) {
        const CellOfVariation source = sourceOf(cell);
        auto target = fills[source.variation].map.layers.begin();
        for (const Layer& layer : variations[source.variation].cutout.map.layers) {
            const auto* tiles = layer.as<TileLayer>();
            if (const Gid gid = tiles ? tiles->cells.at(source.cell) : 0; gid != 0)
                target->as<TileLayer>()->cells.set(cell, gid);
            ++target;
        }
    });
    return fills;
}

} // namespace

std::size_t drawVariation(const Variations& variations, double chance)
{
    return lotteryOf(variations).draw(chance);
}

std::vector<Cutout> repeatedOver(const Variations& variations, const CellSet& region, CellPos origin,
                                 std::uint32_t seed)
{
    CellPos size{1, 1};
    for (const Variation& variation : variations)
        size = {std::max(size.x, variation.cutout.area.width), std::max(size.y, variation.cutout.area.height)};
    const Lottery lottery = lotteryOf(variations);
    return filledFrom(variations, region, [&](CellPos cell) {
        const CellPos from = cell - origin;
        const CellPos block{floorDiv(from.x, size.x), floorDiv(from.y, size.y)};
        const std::size_t drawn = lottery.draw(chanceAt(block, seed));
        const CellRect& area = variations[drawn].cutout.area;
        return CellOfVariation{drawn, {area.x + from.x - block.x * size.x, area.y + from.y - block.y * size.y}};
    });
}

std::vector<Cutout> scatteredOver(const Variations& variations, const CellSet& region, std::uint32_t seed)
{
    std::vector<CellOfVariation> cells;
    Lottery lottery;
    for (std::size_t index = 0; index < variations.size(); ++index) {
        const Map& map = variations[index].cutout.map;
        std::map<CellPos, Gid> topTiles;
        for (const Layer& layer : map.layers) {
            if (const auto* tiles = layer.as<TileLayer>())
                forEachTile(tiles->cells, [&](CellPos cell, Gid gid) { topTiles[cell] = gid; });
        }
        for (const auto& [cell, gid] : topTiles) {
            const auto tile = tileOf(map, gid);
            cells.push_back({index, cell});
            lottery.add(variations[index].probability * (tile && tile->entry() ? tile->entry()->probability : 1));
        }
    }
    if (cells.empty())
        return {};
    return filledFrom(variations, region, [&](CellPos cell) { return cells[lottery.draw(chanceAt(cell, seed))]; });
}

} // namespace sightline
