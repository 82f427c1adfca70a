#include "core/objects/tools/snapping.h"

#include "core/geometry/object_geometry.h"
#include "core/objects/tools/picking.h"

namespace sightline {
namespace {

/// The best line found so far on one axis.
struct Lineup {
    double distance = 0;
    double line = 0;
    std::optional<Rect> other{};

    void consider(double start, double size, double otherStart, double otherSize, const Rect& bounds)
    {
        constexpr std::array<std::array<double, 2>, 5> pairs{{{0, 0}, {0.5, 0.5}, {1, 1}, {0, 1}, {1, 0}}};
        for (const auto& [own, theirs] : pairs) {
            const double target = otherStart + otherSize * theirs;
            if (const double gap = target - (start + size * own); std::abs(gap) < std::abs(distance))
                *this = {gap, target, bounds};
        }
    }
};

std::array<Lineup, 2> lineupsFor(const Editor& editor, const PointerEvent& event, const SnapRequest& request)
{
    constexpr double screenRange = 300;
    constexpr std::size_t crowd = 2000;
    const Projection projection(editor.map().grid);
    const Rect box = request.extent.translated(request.scene);
    const Lineup none{(pointerReach + 1) / event.zoom};
    std::array<Lineup, 2> best{none, none};
    for (const PlacedLayer& placed : shownObjectLayers(editor.map(), event.parallaxCenter)) {
        const Rect near = box.grown(screenRange / event.zoom).translated(placed.offset * -1);
        // In a crowd, everything lines up with something.
        if (editor.objectIndex().count(placed.layer->id, near, crowd) == crowd)
            continue;
        for (const Object* object : editor.objectIndex().query(placed.layer->id, near)) {
            if (!object->visible ||
                (request.skipSelection && std::ranges::binary_search(editor.selection(), object->id)))
                continue;
            const Rect other = objectBounds(editor.map(), projection, *object).translated(placed.offset);
            best[0].consider(box.x, box.width, other.x, other.width, other);
            best[1].consider(box.y, box.height, other.y, other.height, other);
        }
    }
    return best;
}

} // namespace

Snap snapInForce(const Editor& editor, bool toggled)
{
    if (!toggled)
        return editor.snap;
    return editor.snap == Snap::Grid ? Snap::Pixel : Snap::Grid;
}

Snapped snapped(const Editor& editor, const PointerEvent& event, const SnapRequest& request)
{
    const Projection projection(editor.map().grid);
    const Point free = projection.toMapPixel(request.scene - request.layerOffset);
    const Snap snap = snapInForce(editor, request.toggled);
    Snapped result{tidy(snap == Snap::Grid    ? projection.snap(free)
                        : snap == Snap::Pixel ? Point{std::round(free.x), std::round(free.y)}
                                              : free)};
    result.scene = projection.toScene(result.position) + request.layerOffset;
    if (!editor.snapToObjects || request.toggled)
        return result;

    const auto [across, down] = lineupsFor(editor, event, request);
    result.scene = {across.other ? request.scene.x + across.distance : result.scene.x,
                    down.other ? request.scene.y + down.distance : result.scene.y};
    result.position = tidy(projection.toMapPixel(result.scene - request.layerOffset));
    const Rect box = request.extent.translated(result.scene);
    if (across.other) {
        const Rect both = box.united(*across.other);
        result.guides.push_back({{{across.line, both.y}, {across.line, both.bottom()}}, false, Overlay::Role::Guide});
    }
    if (down.other) {
        const Rect both = box.united(*down.other);
        result.guides.push_back({{{both.x, down.line}, {both.right(), down.line}}, false, Overlay::Role::Guide});
    }
    return result;
}

Point cellStep(const Grid& grid)
{
    const Size tile = grid.tileSize.toSize();
    return {grid.orientation == Orientation::Isometric ? tile.height : tile.width, tile.height};
}

Point leastSides(const Editor& editor, bool toggled)
{
    return snapInForce(editor, toggled) == Snap::Grid ? cellStep(editor.map().grid) : Point{1, 1};
}

std::optional<Point> nudgeFor(const Grid& grid, Key key, Modifiers modifiers)
{
    const Point step = modifiers.shift ? cellStep(grid) : Point{1, 1};
    if (key == Key::Left || key == Key::Right)
        return Point{key == Key::Left ? -step.x : step.x, 0};
    if (key == Key::Up || key == Key::Down)
        return Point{0, key == Key::Up ? -step.y : step.y};
    return std::nullopt;
}

} // namespace sightline
