#include "core/diff/change.h"
#include "core/diff/matching.h"
#include "core/geometry/projection.h"
#include "core/model/live_layer.h"

#include <utility>

namespace sightline::diffing {
namespace {

constexpr std::size_t mostSamples = 2048;
constexpr std::int64_t mostShifts = 1 << 14;

/// A cell at the edge of a run of one tile: only such a cell shows how far the layer moved.
struct EdgeSample {
    const TileGrid* before = nullptr;
    const TileGrid* after = nullptr;
    CellPos cell{};
};

/// In scene pixels.
Point shiftInScene(const Projection& projection, CellPos shift)
{
    return projection.cellBox(shift).topLeft() - projection.cellBox({}).topLeft();
}

Point shiftInMapPixels(const Projection& projection, CellPos shift)
{
    return projection.toMapPixel(shiftInScene(projection, shift)) - projection.toMapPixel({});
}

void sampleEdges(const TileGrid& before, const TileGrid& after, std::vector<EdgeSample>& samples)
{
    std::vector<CellPos> corners = before.changedChunks({});
    // Spread over the layer, since a resize may have cut any part of it away.
    const std::size_t stride = corners.size() / 64 + 1;
    for (std::size_t index = 0; index < corners.size(); index += stride) {
        for (int place = 0; place < chunkSide * chunkSide; ++place) {
            const CellPos cell = corners[index] + CellPos{place % chunkSide, place / chunkSide};
            const Gid gid = before.at(cell);
            const auto differs = [&](CellPos step) { return before.at(cell + step) != gid; };
            if (gid != 0 && (differs({-1, 0}) || differs({1, 0}) || differs({0, -1}) || differs({0, 1})))
                samples.push_back({&before, &after, cell});
        }
    }
}

bool hasCellsOrObjects(const Map& map)
{
    bool found = map.objectCount() > 0;
    map.forEachLayer([&](const Layer& layer) {
        found = found || (layer.as<TileLayer>() && !layer.as<TileLayer>()->cells.isEmpty());
    });
    return found;
}

template <typename Sample>
void thinOut(std::vector<Sample>& samples)
{
    const std::size_t count = std::min(samples.size(), mostSamples);
    for (std::size_t index = 0; index < count; ++index)
        samples[index] = samples[index * samples.size() / count];
    samples.resize(count);
}

/// The shifts along one axis that a resize is likely to have made.
std::vector<int> likelyShifts(int growth, bool all)
{
    if (!all)
        return std::abs(growth) < 2 ? likelyShifts(growth, true) : std::vector{0, growth / 2, growth};
    std::vector<int> shifts;
    for (int shift = std::min(0, growth); shift <= std::max(0, growth); ++shift)
        shifts.push_back(shift);
    return shifts;
}

std::vector<CellPos> candidateShifts(const Map& before, const Map& after)
{
    CellRect old{0, 0, before.grid.width, before.grid.height};
    if (before.grid.infinite)
        old = mapCells(before);
    const CellPos growth{after.grid.width - old.width, after.grid.height - old.height};
    const bool all = (std::abs(std::int64_t{growth.x}) + 1) * (std::abs(growth.y) + 1) <= mostShifts;
    std::vector<CellPos> shifts;
    for (const int y : likelyShifts(growth.y, all)) {
        for (const int x : likelyShifts(growth.x, all))
            shifts.push_back({x - old.x, y - old.y});
    }
    if (std::ranges::find(shifts, CellPos()) == shifts.end())
        shifts.emplace_back();
    return shifts;
}

/// With no `known`, each id is its own counterpart.
template <typename Id>
Id counterpartOf(Id id, const IdMatch* known, std::unordered_map<Id, Id> IdMatch::*ids)
{
    return !known ? id : (known->*ids).contains(id) ? (known->*ids).at(id) : Id::None;
}

} // namespace

bool isResized(const Grid& before, const Grid& after)
{
    return !after.infinite && (before.infinite || before.width != after.width || before.height != after.height);
}

std::optional<CellPos> findShift(const Map& before, const Map& after, const IdMatch* known)
{
    const MapIndex later(after);
    std::vector<EdgeSample> cells;
    before.forEachLayer([&](const Layer& layer) {
        const Layer* other = later.layer(counterpartOf(layer.id, known, &IdMatch::layers));
        if (other && layer.as<TileLayer>() && other->as<TileLayer>())
            sampleEdges(layer.as<TileLayer>()->cells, other->as<TileLayer>()->cells, cells);
    });
    std::vector<Point> moves;
    before.forEachObject([&](const Layer&, const Object& object) {
        if (const Object* other = later.place(counterpartOf(object.id, known, &IdMatch::objects)).object)
            moves.push_back(other->position - object.position);
    });
    thinOut(cells);
    thinOut(moves);
    // With nothing to go by, the anchor matters only if the later map has something in a place of its own.
    if (cells.empty() && moves.empty())
        return hasCellsOrObjects(after) ? std::nullopt : std::optional(CellPos());

    struct Fit {
        CellPos shift{};
        std::size_t hits = 0;
        std::size_t misses = 0;
    };
    const Projection projection(before.grid);
    const CellRect bounds{0, 0, after.grid.width, after.grid.height};
    std::vector<Fit> fits;
    for (const CellPos shift : candidateShifts(before, after)) {
        Fit& fit = fits.emplace_back(Fit{shift});
        for (const EdgeSample& sample : cells) {
            if (bounds.contains(sample.cell + shift))
                ++(sample.after->at(sample.cell + shift) == sample.before->at(sample.cell) ? fit.hits : fit.misses);
        }
        const Point distance = shiftInMapPixels(projection, shift);
        for (const Point move : moves)
            ++(length(move - distance) < 0.01 ? fit.hits : fit.misses);
    }
    // The side that resized may have edited too, so some misses are allowed; but no other shift may come close.
    std::ranges::stable_sort(fits, {}, &Fit::misses);
    const Fit& best = fits.front();
    const bool isAlone = fits.size() == 1 || fits[1].misses > 2 * best.misses;
    return isAlone && best.hits > 2 * best.misses ? std::optional(best.shift) : std::nullopt;
}

std::optional<Point> findShiftOfObjects(const Map& before, const Map& after, const IdMatch& known)
{
    const auto shift = findShift(before, after, &known);
    return shift ? std::optional(shiftInMapPixels(Projection(before.grid), *shift)) : std::nullopt;
}

void reframe(Map& map, const Grid& grid, CellPos shift)
{
    const Projection projection(map.grid);
    map.grid.width = grid.width;
    map.grid.height = grid.height;
    map.grid.infinite = grid.infinite;
    map.editEachLayer([&](Layer& layer) {
        auto* tiles = layer.as<TileLayer>();
        if (tiles)
            tiles->area = {0, 0, grid.width, grid.height};
        if (shift == CellPos())
            return;
        if (tiles) {
            std::exchange(tiles->cells, {}).forEachChunk([&](CellPos corner, const Chunk& chunk) {
                tiles->cells.write(chunkArea(corner + shift), chunk);
            });
            moveMarks(layer, [&](CellPos cell) { return cell + shift; });
        } else if (auto* content = layer.as<ObjectLayer>()) {
            const Point distance = shiftInMapPixels(projection, shift);
            const ObjectList objects = std::exchange(content->objects, {});
            for (Object object : objects) {
                object.position = object.position + distance;
                content->objects.append(std::move(object));
            }
        } else if (layer.as<ImageLayer>()) {
            layer.offset = layer.offset + shiftInScene(projection, shift);
        }
    });
}

} // namespace sightline::diffing
