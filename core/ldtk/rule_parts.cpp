#include "core/ldtk/rule_parts.h"

#include <span>

namespace sightline::ldtk {
namespace {

/// Each choice of a rule, and each value that one cell allows, takes a layer of the rule map.
constexpr std::size_t mostAlternatives = 256;
constexpr std::size_t mostStampTiles = 64;
/// In cells.
constexpr int farthestStampStep = 16;

class RuleSplitter {
public:
    RuleSplitter(const Rule& rule, const Source& source, const LevelLayer& layer, const TileCatalog& catalog)
        : m_rule(rule), m_layer(source.layers.at(layer.def)), m_tilesetUid(layer.tileset.value_or(0)),
          m_tileset(source.tilesets.at(m_tilesetUid)), m_sourceUid(m_layer.source.value_or(0)),
          m_values(source.layers.at(m_sourceUid).values), m_catalog(catalog)
    {}

    SplitRule split()
    {
        findImages();
        if (m_images.empty() || m_rule.choices.empty() || m_rule.chance <= 0)
            return {};
        SplitRule result{.stopsLaterRules = stopsLaterRules()};
        if (m_isTooLarge || !hasWholeTiles())
            result.obstacle = Obstacle::Size;
        else if (m_rule.shiftsAtRandom || m_rule.shift.x % m_layer.grid != 0 || m_rule.shift.y % m_layer.grid != 0)
            result.obstacle = Obstacle::Offset;
        else if (isPlain())
            result.parts = plainParts();
        else if (auto stamp = stampPart())
            result.parts = {std::move(*stamp)};
        else
            result.obstacle = Obstacle::Stamp;

        if (result.parts.empty())
            result.parts = {RulePart{.flips = {0, 1, 2, 3}, .cells = Matches(1)}};
        else if (m_rule.hasNoise)
            result.obstacle = Obstacle::Noise;
        if (result.stopsLaterRules && m_rule.chance >= 1 && !m_rule.hasNoise && !m_isTooLarge) {
            result.stops = everyImage();
            result.mirroredStops = mirrored();
        }
        return result;
    }

private:
    struct MirrorImage {
        int flips = 0;
        Matches matches{};
    };

    std::vector<Gid> gidsOf(int entry)
    {
        std::vector<Gid> gids;
        if (entry < Rule::groupStep)
            return m_values.contains(entry) ? std::vector{m_catalog.valueGid(m_sourceUid, entry)} : gids;
        for (const auto& [value, about] : m_values) {
            if (about.group == entry / Rule::groupStep - 1 && gids.size() <= mostAlternatives)
                gids.push_back(m_catalog.valueGid(m_sourceUid, value));
        }
        m_isTooLarge = m_isTooLarge || gids.size() > mostAlternatives;
        return gids;
    }

    void findImages()
    {
        m_isTooLarge = m_rule.choices.size() > mostAlternatives;
        for (int flips = 0; flips < 4; ++flips) {
            if (((flips & 1) != 0 && !m_rule.flipsX) || ((flips & 2) != 0 && !m_rule.flipsY))
                continue;
            Matches matches = matchesOf(m_rule, flips, [this](int entry) { return gidsOf(entry); });
            const bool isNeverReached =
                m_rule.breaksOnMatch && std::ranges::count(m_images, matches, &MirrorImage::matches) > 0;
            if (!matches.empty() && !isNeverReached)
                m_images.push_back({flips, std::move(matches)});
        }
    }

    [[nodiscard]] Gid gidOf(int tile) const { return m_catalog.sheetGid({m_tilesetUid, m_tileset.partOf(tile)}); }

    [[nodiscard]] bool hasWholeTiles() const
    {
        return m_tileset.grid == m_layer.grid && std::ranges::all_of(m_rule.choices, [this](const auto& tiles) {
                   return tiles.size() <= mostStampTiles &&
                          std::ranges::all_of(tiles, [this](int tile) { return gidOf(tile) != 0; });
               });
    }

    [[nodiscard]] bool isPlain() const
    {
        return m_rule.shift == CellPos() &&
               std::ranges::all_of(m_rule.choices, [](const auto& tiles) { return tiles.size() == 1; });
    }

    [[nodiscard]] bool stopsLaterRules() const
    {
        const auto isOpaque = [this](int tile) {
            return tile < std::ssize(m_tileset.opaqueTiles) &&
                   m_tileset.opaqueTiles[static_cast<std::size_t>(tile)] == '1';
        };
        return m_rule.breaksOnMatch || (m_rule.shift == CellPos() && !m_rule.shiftsAtRandom && m_rule.alpha == 1 &&
                                        std::ranges::all_of(m_rule.choices, [&](const auto& tiles) {
                                            return std::ranges::any_of(tiles, isOpaque);
                                        }));
    }

    [[nodiscard]] Matches everyImage() const
    {
        Matches all;
        for (const MirrorImage& image : m_images)
            std::ranges::copy(image.matches, std::back_inserter(all));
        return all;
    }

    [[nodiscard]] Matches mirrored() const
    {
        Matches matches = m_images.front().matches;
        for (automap::GridRule& match : matches) {
            match.mirrorsX = m_rule.flipsX;
            match.mirrorsY = m_rule.flipsY;
        }
        return matches;
    }

    [[nodiscard]] bool imagesCanCoincide() const
    {
        Matches earlier;
        return std::ranges::any_of(m_images, [&](const MirrorImage& image) {
            const bool coincides = canCoincide(earlier, image.matches);
            std::ranges::copy(image.matches, std::back_inserter(earlier));
            return coincides;
        });
    }

    [[nodiscard]] Matches withTiles(Matches matches, int flips) const
    {
        std::vector<automap::Variant> variants;
        for (const std::vector<int>& tiles : m_rule.choices) {
            const Gid gid = gidOf(tiles.front()) | gidFlips(flips);
            if (const auto known = std::ranges::find(variants, gid, &automap::Variant::gid); known != variants.end())
                ++known->weight;
            else
                variants.push_back({gid});
        }
        for (automap::GridRule& match : matches) {
            match.variants = variants;
            match.chance = m_rule.chance;
            match.isOn = !m_rule.hasNoise;
        }
        return matches;
    }

    [[nodiscard]] std::vector<RulePart> plainParts() const
    {
        if (m_rule.breaksOnMatch || !imagesCanCoincide())
            return {{RulePart::Kind::Plain, {0, 1, 2, 3}, everyImage(), withTiles(mirrored(), 0)}};
        // Each image that matches puts its tile, the later on top.
        std::vector<RulePart> parts;
        for (auto image = m_images.rbegin(); image != m_images.rend(); ++image)
            parts.push_back(
                {RulePart::Kind::Plain, {image->flips}, image->matches, withTiles(image->matches, image->flips)});
        return parts;
    }

    /// From the cell that matches to where the tile goes. Nothing if that is off the grid, or too far.
    [[nodiscard]] std::optional<CellPos> stepOf(int tile, std::span<const int> stamp) const
    {
        const auto cellOf = [this](int id) { return CellPos{id % m_tileset.columns(), id / m_tileset.columns()}; };
        CellRect box;
        for (const int each : stamp)
            box = box.united({cellOf(each).x, cellOf(each).y, 1, 1});
        const Point pivot = stamp.size() > 1 ? m_layer.tilePivot : Point();
        const Point step{
            cellOf(tile).x - box.x - m_rule.pivot.x * (box.width - 1) + pivot.x + 1.0 * m_rule.shift.x / m_layer.grid,
            cellOf(tile).y - box.y - m_rule.pivot.y * (box.height - 1) + pivot.y + 1.0 * m_rule.shift.y / m_layer.grid};
        const auto fits = [](double cells) {
            return cells == std::floor(cells) && std::abs(cells) <= farthestStampStep;
        };
        return fits(step.x) && fits(step.y) ? std::optional(CellPos{floorToInt(step.x), floorToInt(step.y)})
                                            : std::nullopt;
    }

    /// Each tile of a stamp becomes a rule of its own. Those would draw their own lots, and have no order where stamps
    /// overlap, so only a stamp with neither can be said.
    [[nodiscard]] std::optional<RulePart> stampPart() const
    {
        if (m_rule.choices.size() > 1 || m_rule.chance < 1 || m_rule.hasNoise ||
            (m_rule.breaksOnMatch && imagesCanCoincide()))
            return std::nullopt;
        RulePart part{RulePart::Kind::Stamp, {0, 1, 2, 3}};
        for (const MirrorImage& image : m_images) {
            for (const int tile : m_rule.choices.front()) {
                const auto step = stepOf(tile, m_rule.choices.front());
                if (!step)
                    return std::nullopt;
                const CellPos turned{(image.flips & 1) != 0 ? -step->x : step->x,
                                     (image.flips & 2) != 0 ? -step->y : step->y};
                Matches matches = shifted(image.matches, turned);
                if (canCoincide(part.cells, matches))
                    return std::nullopt;
                std::ranges::copy(matches, std::back_inserter(part.cells));
                part.pieces.push_back({turned, gidOf(tile) | gidFlips(image.flips), std::move(matches)});
            }
        }
        return part;
    }

    const Rule& m_rule;
    const LayerDef& m_layer;
    int m_tilesetUid;
    const TilesetDef& m_tileset;
    int m_sourceUid;
    const std::map<int, GridValue>& m_values;
    const TileCatalog& m_catalog;
    std::vector<MirrorImage> m_images; ///< In the order in which LDtk tries them.
    bool m_isTooLarge = false;
};

} // namespace

SplitRule splitRule(const Rule& rule, const Source& source, const LevelLayer& layer, const TileCatalog& catalog)
{
    return RuleSplitter(rule, source, layer, catalog).split();
}

} // namespace sightline::ldtk
