#include "core/proof/coverage.h"

namespace sightline {
namespace {

/// Marks the squares whose middles lie in one of the rectangles. Each rectangle only notes its corners, and one pass
/// of sums fills them all in, so their size costs nothing.
Coverage cover(const Stage& stage, std::size_t count, const std::function<Rect(std::size_t)>& rectangle)
{
    Rect bounds = rectangle(0);
    for (std::size_t index = 1; index < count; ++index)
        bounds = bounds.united(rectangle(index));
    constexpr double mostSquares = 2e6;
    double side = stage.map().grid.tileSize.height / 8.0;
    while ((bounds.width / side + 2) * (bounds.height / side + 2) > mostSquares)
        side *= 2;

    Coverage coverage{.origin = {std::floor(bounds.x / side) * side, std::floor(bounds.y / side) * side},
                      .side = side,
                      .size = {floorToInt(bounds.width / side) + 3, floorToInt(bounds.height / side) + 3}};
    const auto width = static_cast<std::size_t>(coverage.size.width);
    std::vector<int> depth(width * static_cast<std::size_t>(coverage.size.height));
    const auto line = [&](double offset) { return static_cast<std::size_t>(std::max(0.0, offset / side + 0.5)); };
    for (std::size_t index = 0; index < count; ++index) {
        const Rect box = rectangle(index).translated(coverage.origin * -1);
        const std::size_t top = line(box.y) * width;
        const std::size_t bottom = std::max(top + width, line(box.bottom()) * width);
        const std::size_t left = line(box.x);
        const std::size_t right = std::max(left + 1, line(box.right()));
        ++depth[top + left];
        --depth[top + right];
        --depth[bottom + left];
        ++depth[bottom + right];
    }
    coverage.marks.resize(depth.size());
    int inRow = 0; // Every row sums to 0, so this needs no reset.
    for (std::size_t index = 0; index < depth.size(); ++index) {
        inRow += depth[index];
        depth[index] = inRow + (index < width ? 0 : depth[index - width]);
        coverage.marks[index] = depth[index] > 0 ? 1 : 0;
    }
    return coverage;
}

/// What the camera shows of the scene round a subject that has come there from any side. A dead zone holds the view
/// back by its size, and a look-ahead takes it further.
Rect viewFrom(const Stage& stage, const Subject& subject)
{
    const CameraRule& rule = stage.cameraRule();
    const auto zone = stage.zoneAt(subject.aim);
    if (rule.room)
        return Camera(rule, subject, zone).frame();
    const Rect held = rule.holdsBody && rule.deadZone ? subject.body : Subject::at(subject.aim).body;
    const Rect dead = rule.deadZone.value_or(Rect{});
    const Point lead{rule.lookAhead, stage.physics().model == MovementModel::Platformer ? 0 : rule.lookAhead};
    const Rect bounds = zone.value_or(rule.bounds);
    const Rect first = frameAround(held.topLeft() - dead.topLeft() - lead, rule.view, bounds);
    const Rect last =
        frameAround(Point{held.right() - dead.right(), held.bottom() - dead.bottom()} + lead, rule.view, bounds);
    return Rect::spanning(first.topLeft(), {last.right(), last.bottom()});
}

/// The top-left of the box in each state.
std::vector<Point> placesIn(const Stage& stage, const MapProof& proof)
{
    std::vector<Point> all{stage.start().at};
    for (const VisitPointer& visit : proof.visits) {
        for (const State& state : visit->places ? std::span(visit->places->states) : std::span<const State>())
            all.push_back(visit->places->boxOf(state).topLeft());
    }
    return all;
}

/// States in neighbouring cells of the search can be two strides apart, which leaves strips between their boxes that
/// would look like walls. This marks those along one axis, where the box has room.
void closeGaps(Coverage& coverage, Collider& collider, double widest, bool downwards)
{
    const auto width = static_cast<std::size_t>(coverage.size.width);
    const std::size_t step = downwards ? width : 1;
    const std::size_t reach = step * static_cast<std::size_t>(widest / coverage.side + 2);
    const Point half{collider.box().width / 2, collider.box().height / 2};
    auto& marks = coverage.marks;
    for (std::size_t edge = 0; edge + reach < marks.size(); ++edge) {
        if (marks[edge] == 0 || marks[edge + step] != 0)
            continue;
        std::size_t next = edge + step;
        while (next < edge + reach && marks[next] == 0)
            next += step;
        if (marks[next] == 0 || (!downwards && next / width != edge / width))
            continue;
        const std::size_t row = edge / width;
        const double across = static_cast<double>(next - edge) / static_cast<double>(step) / 2;
        const Point square{static_cast<double>(edge % width) + 0.5, static_cast<double>(row) + 0.5};
        const Point middle = square + (downwards ? Point{0, across} : Point{across, 0});
        if (collider.isInsideSolid(coverage.origin + middle * coverage.side - half))
            continue;
        for (std::size_t index = edge + step; index < next; index += step)
            marks[index] = 1;
    }
}

} // namespace

bool Coverage::contains(Point scene) const
{
    if (!area().contains(scene))
        return false;
    const auto square = [&](double offset) { return static_cast<std::size_t>(offset / side); };
    return marks[square(scene.y - origin.y) * static_cast<std::size_t>(size.width) + square(scene.x - origin.x)] != 0;
}

Coverage reachedArea(Stage& stage, const MapProof& proof)
{
    // A box that is smaller than the search's stride would leave gaps between the states.
    const Size box = stage.collider().box();
    const double stride = StateKeys(stage, Grain::Fine).stride();
    const double margin = std::max(0.0, stride * 1.25 - std::min(box.width, box.height)) / 2;
    const std::vector<Point> places = placesIn(stage, proof);
    Coverage reached = cover(stage, places.size(),
                             [&](std::size_t index) { return stage.collider().boxAt(places[index]).grown(margin); });
    for (const bool downwards : {false, true})
        closeGaps(reached, stage.collider(), stride, downwards);
    return reached;
}

Coverage seenArea(Stage& stage, const MapProof& proof)
{
    const std::vector<Point> places = placesIn(stage, proof);
    return cover(stage, places.size(), [&](std::size_t index) {
        const Subject subject = stage.subjectAt(places[index]);
        return index > 0 ? viewFrom(stage, subject)
                         : Camera(stage.cameraRule(), subject, stage.zoneAt(subject.aim)).frame();
    });
}

} // namespace sightline
