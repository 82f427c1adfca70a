#include "ui/render/far/pyramid.h"

#include "core/base/jobs.h"
#include "core/geometry/polygon.h"

namespace sightline::ui {
namespace {

/// Tiles are rounded to whole pixels of level 0, and so may stray this far from their place.
constexpr double strayPixels = 2;

} // namespace

Pyramid::Pyramid(const Grid& grid, std::vector<Member> members)
    : m_baseScale(baseScale(grid)), m_members(std::move(members))
{}

Point Pyramid::baseScale(const Grid& grid)
{
    // Other grids step by half cells.
    const double pixels = grid.orientation == Orientation::Orthogonal ? 1 : 2;
    return {std::min(1.0, pixels / grid.tileSize.width), std::min(1.0, pixels / grid.tileSize.height)};
}

std::vector<Pyramid::Member> Pyramid::membersOf(std::span<const PlacedLayer> layers)
{
    std::vector<Member> members;
    for (const PlacedLayer& placed : layers)
        members.push_back({placed.layer->id, placed.offset, placed.opacity, placed.tint});
    return members;
}

bool Pyramid::build(const Source& source, std::span<const Rect> areas, Point scale, const Deadline& deadline)
{
    const std::size_t level = levelFor(scale);
    std::set<CellPos> wanted;
    for (const Rect& area : areas) {
        for (const CellPos block : placesIn(blocksIn(wholePixelsAround(scaledBy(area, scaleOf(level))).grown(1))))
            wanted.insert(block);
    }
    std::vector<Place> missing;
    for (const CellPos block : wanted) {
        collect(source, {level, block}, missing);
        if (const auto found = m_levels[level].find(block); found != m_levels[level].end())
            found->second.lastUse = source.frame;
    }

    // Children come before their parents. Each batch is drawn from the map on all cores, and then merged upward.
    constexpr std::size_t batchSize = 2;
    for (auto next = missing.begin(); next != missing.end();) {
        if (next != missing.begin() && deadline.hasPassed())
            return false;
        const auto first = next;
        std::vector<Place> drawn;
        for (; next != missing.end() && (next->level > 1 || drawn.size() < batchSize); ++next) {
            if (next->level <= 1)
                drawn.push_back(*next);
        }
        std::vector<Block> made(drawn.size());
        parallelFor(drawn.size(), [&](std::size_t index) { made[index] = make(source, drawn[index]); });
        auto ready = made.begin();
        for (auto place = first; place != next; ++place) {
            Block block = place->level <= 1 ? std::move(*ready++) : make(source, *place);
            block.lastUse = place->level == level ? source.frame : 0;
            store(*place, std::move(block));
        }
        trim(pyramidBudget, source.frame);
    }
    return true;
}

void Pyramid::draw(DrawSurface& surface, Point shift, BlendMode mode) const
{
    const std::size_t level = levelFor(surface.scale());
    const Rect area = scaledBy(surface.sceneArea().translated(shift * -1), scaleOf(level));
    const Rect whole = wholePixelsAround(area);
    std::vector<Blit> parts;
    for (const CellPos place : placesIn(blocksIn(whole))) {
        if (const Block* block = fresh({level, place}); block && !block->image.isNull()) {
            const Point corner = cornerOfBlock(place) - whole.topLeft();
            parts.push_back({pixelsOf(block->image), floorToInt(corner.x), floorToInt(corner.y), true});
        }
    }
    if (parts.empty())
        return;
    QImage joined = allocateImage({floorToInt(whole.width), floorToInt(whole.height)});
    if (std::ssize(parts) < blocksIn(whole).count())
        joined.fill(0);
    blitAll(writablePixelsOf(joined), parts);
    QImage fitted = allocateImage(surface.size());
    resample(pixelsOf(joined), area.translated(whole.topLeft() * -1), writablePixelsOf(fitted));
    surface.blit({.source = pixelsOf(fitted)}, 0, 0, compositionMode(mode));
    surface.flush();
}

void Pyramid::invalidate(LayerId layer, const Rect& area)
{
    const auto member = std::ranges::find(m_members, layer, &Member::id);
    if (member == m_members.end())
        return;
    Rect pixels = scaledBy(area.translated(member->offset), m_baseScale).grown(strayPixels);
    for (BlockGrid& level : m_levels) {
        if (!level.empty())
            markStale(level, pixels);
        pixels = scaledBy(pixels, {0.5, 0.5});
    }
}

void Pyramid::trim(std::size_t budget, std::uint64_t frame)
{
    for (auto level = m_levels.begin(); level != m_levels.end() && m_bytes > budget; ++level) {
        std::erase_if(*level, [&](const auto& entry) {
            const Block& block = entry.second;
            const bool drop = m_bytes > budget && (block.lastUse == 0 || block.lastUse + 4 < frame);
            m_bytes -= drop ? block.bytes() : 0;
            return drop;
        });
    }
}

Point Pyramid::scaleOf(std::size_t level) const
{
    return m_baseScale * std::ldexp(1.0, -static_cast<int>(level));
}

std::size_t Pyramid::levelFor(Point scale) const
{
    // The coarsest that is still as fine as the view.
    const double halvings = std::log2(std::min(m_baseScale.x / scale.x, m_baseScale.y / scale.y));
    return std::min(m_levels.size() - 1, static_cast<std::size_t>(std::max(0, floorToInt(halvings + 1e-6))));
}

Rect Pyramid::sceneAreaOf(const Place& place) const
{
    const Point corner = cornerOfBlock(place.block);
    const Point scale = scaleOf(place.level);
    return scaledBy({corner.x, corner.y, blockSide, blockSide}, {1 / scale.x, 1 / scale.y})
        .grown(strayPixels / std::min(m_baseScale.x, m_baseScale.y));
}

const Block* Pyramid::fresh(const Place& place) const
{
    const auto found = m_levels[place.level].find(place.block);
    return found == m_levels[place.level].end() || found->second.stale ? nullptr : &found->second;
}

bool Pyramid::isBlank(const Source& source, const Place& place) const
{
    return std::ranges::none_of(source.layers, [&](const PlacedLayer& placed) {
        const Rect area = sceneAreaOf(place).translated(placed.offset * -1);
        return source.scene.tiles.mayShowIn(placed.layer->id, area) ||
               source.scene.objects.hasTileObjectIn(placed.layer->id, area);
    });
}

/// Level 0 is quick to draw and takes three quarters of the memory, so it is kept only where a view shows it.
void Pyramid::collect(const Source& source, const Place& place, std::vector<Place>& missing) const
{
    if (fresh(place) || isBlank(source, place))
        return;
    for (int quarter = 0; quarter < 4 && place.level > 1; ++quarter)
        collect(source, place.child(quarter), missing);
    missing.push_back(place);
}

Block Pyramid::make(const Source& source, const Place& place) const
{
    if (const Block* block = fresh(place))
        return *block;
    if (isBlank(source, place))
        return {};
    QImage image = blankBlock();
    const Pixels pixels = writablePixelsOf(image);
    if (place.level == 0) {
        DrawSurface surface(pixels, {0, 0, blockSide, blockSide}, cornerOfBlock(place.block), m_baseScale);
        const RenderView view{.animationTime = source.animationTime};
        for (LayerDraw& layer : drawList(source.scene, source.layers, sceneAreaOf(place)).layers) {
            layer.blendMode = BlendMode::Normal; // The pyramid as a whole is blended.
            source.painter.draw(surface, source.scene.map, layer, view, LayerPainter::Objects::Tiles);
        }
    } else {
        constexpr int half = blockSide / 2;
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (const Block child = make(source, place.child(quarter)); !child.image.isNull()) {
                resample(pixelsOf(child.image), {0, 0, blockSide, blockSide},
                         pixels.cut({quarter % 2 * half, quarter / 2 * half, half, half}));
            }
        }
    }
    return Block::of(std::move(image));
}

void Pyramid::store(const Place& place, Block block)
{
    const auto [entry, isNew] = m_levels[place.level].try_emplace(place.block);
    m_bytes += block.bytes() - (isNew ? 0 : entry->second.bytes());
    entry->second = std::move(block);
}

} // namespace sightline::ui
