#include "core/play/standing.h"

#include "core/geometry/tile_lookup.h"

#include <algorithm>
#include <set>
#include <vector>

namespace sightline {
namespace {

bool isSideOn(const Stage& stage)
{
    return stage.physics().model == MovementModel::Platformer;
}

Point placedIn(Stage& stage, const Rect& area)
{
    const Size box = stage.collider().box();
    return {area.center().x - box.width / 2,
            isSideOn(stage) ? area.bottom() - box.height : area.center().y - box.height / 2};
}

/// The free cells among `cells`, of which only every `stride`th is looked at, by the open part that they belong to.
class OpenParts {
public:
    OpenParts(Stage& stage, const CellRect& cells, int stride) : m_stage(stage), m_stride(stride)
    {
        const Projection& projection = stage.solids().projection();
        const std::vector<PlacedLayer> layers = placedLayers(stage.map());
        for (int y = cells.y; y < cells.bottom(); y += stride) {
            for (int x = cells.x; x < cells.right(); x += stride) {
                const auto isPainted = [&](const PlacedLayer& placed) {
                    return placed.visible &&
                           tileAt(projection, placed, projection.cellCenter({x, y})).value_or(TileHit{}).gid != 0;
                };
                if (!stage.collider().isInsideSolid(placeIn({x, y})))
                    (isSideOn(stage) || std::ranges::any_of(layers, isPainted) ? m_free : m_bare).insert({x, y});
            }
        }
        // Seen from above, what is not painted is no place to be, unless nothing is.
        if (m_free.empty())
            m_free.swap(m_bare);
    }

    [[nodiscard]] Point placeIn(CellPos cell) const
    {
        return placedIn(m_stage, m_stage.solids().projection().cellBox(cell));
    }

    /// Those of the part in which the player can stand on the most cells.
    [[nodiscard]] std::vector<CellPos> takeLargest()
    {
        std::vector<CellPos> best;
        while (!m_free.empty()) {
            std::vector<CellPos> part{m_free.extract(m_free.begin()).value()};
            for (std::size_t next = 0; next < part.size(); ++next) {
                for (const CellPos way : {CellPos{m_stride, 0}, {-m_stride, 0}, {0, m_stride}, {0, -m_stride}}) {
                    if (m_free.erase(part[next] + way) > 0)
                        part.push_back(part[next] + way);
                }
            }
            std::erase_if(part, [this](CellPos cell) { return !bears(cell); });
            if (part.size() > best.size())
                best = std::move(part);
        }
        return best;
    }

private:
    [[nodiscard]] bool bears(CellPos cell) const
    {
        const double drop = m_stride * m_stage.map().grid.tileSize.height - 1;
        return !isSideOn(m_stage) ||
               m_stage.collider().sweep(placeIn(cell), {0, std::clamp(drop, 1.0, 1024.0)}, true).hit;
    }

    Stage& m_stage;
    int m_stride;
    std::set<CellPos> m_free;
    std::set<CellPos> m_bare;
};

std::optional<Point> freeSpotAmong(Stage& stage, const CellRect& cells, int stride)
{
    OpenParts parts(stage, cells, stride);
    const std::vector<CellPos> largest = parts.takeLargest();
    if (largest.empty())
        return std::nullopt;
    Point middle;
    for (const CellPos cell : largest)
        middle = middle + Point{1.0 * cell.x, 1.0 * cell.y} * (1 / static_cast<double>(largest.size()));
    if (isSideOn(stage))
        middle.x = std::ranges::min(largest, {}, &CellPos::x).x + 2;
    return parts.placeIn(std::ranges::min(largest, {}, [&](CellPos cell) {
        return length({cell.x - middle.x, (cell.y - middle.y) * (isSideOn(stage) ? 0.3 : 1)});
    }));
}

} // namespace

std::optional<Point> standingIn(Stage& stage, const Rect& entrance)
{
    const Size tile = stage.map().grid.tileSize.toSize();
    const Rect& arena = stage.arena();
    if (!entrance.grown(4 * tile.height).intersects(arena))
        return std::nullopt;
    const Size box = stage.collider().box();
    const Point wanted = placedIn(stage, entrance);
    const Point at{std::max(arena.x, std::min(wanted.x, arena.right() - box.width)),
                   std::max(arena.y, std::min(wanted.y, arena.bottom() - box.height))};
    if (const auto near = stage.freePlaceNear(at))
        return near;
    constexpr int reach = 12;
    std::optional<Point> best;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Point place = at + Point{x * tile.width, y * tile.height};
            if ((!best || length(place - at) < length(*best - at)) && arena.contains(place) &&
                !stage.collider().isInsideSolid(place))
                best = place;
        }
    }
    return best;
}

bool hasGroundBelow(Stage& stage, Point at)
{
    const double drop = std::min(stage.arena().bottom() - at.y, 512.0 * stage.map().grid.tileSize.height);
    return !isSideOn(stage) || stage.collider().sweep(at, {0, std::max(drop, 0.0)}, true).hit;
}

int roomAround(Stage& stage, Point at)
{
    const Size tile = stage.map().grid.tileSize.toSize();
    const auto offsetOf = [&](CellPos cell) { return Point{cell.x * tile.width, cell.y * tile.height}; };
    std::vector<CellPos> reached{{}};
    std::set<CellPos> seen{CellPos{}};
    for (std::size_t next = 0; next < reached.size() && std::ssize(reached) < ampleRoom; ++next) {
        for (const CellPos way : {CellPos{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const CellPos to = reached[next] + way;
            const bool isInMap = stage.arena().contains(stage.collider().boxAt(at + offsetOf(to)).center());
            if (!seen.contains(to) &&
                (isSideOn(stage) ||
                 (isInMap && !stage.collider().sweep(at + offsetOf(reached[next]), offsetOf(way)).hit)))
                reached.push_back(*seen.insert(to).first);
        }
    }
    return std::min(ampleRoom, static_cast<int>(reached.size()));
}

std::optional<Point> freeSpotIn(Stage& stage)
{
    const CellRect all = mapCells(stage.map());
    const int width = std::min(all.width, isSideOn(stage) ? 40 : 64);
    const int height = std::min(all.height, isSideOn(stage) ? 100 : 64);
    const CellRect near =
        isSideOn(stage) ? CellRect{all.x, all.bottom() - height, width, height}
                        : CellRect{all.x + (all.width - width) / 2, all.y + (all.height - height) / 2, width, height};
    const auto found = freeSpotAmong(stage, near, 1);
    return found || near == all ? found : freeSpotAmong(stage, all, std::max(all.width, all.height) / 64 + 1);
}

} // namespace sightline
