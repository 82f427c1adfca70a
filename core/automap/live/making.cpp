#include "core/automap/live/making.h"

#include "core/base/bit_runs.h"
#include "core/base/jobs.h"
#include "core/base/words.h"
#include "core/cells/painting.h"

namespace sightline::automap {
namespace {

/// A large region is made in blocks of this side, on all cores.
constexpr int blockSide = 256;

const TileLayer& tilesOf(const Map& map, const LivePlan& plan)
{
    return *map.findLayer(plan.layer)->as<TileLayer>();
}

struct Block {
    CellSet cells{};
    TileGrid made{};
    std::optional<TileBinding> binding{};
    Status status{};
};

void makeBlock(const Map& map, const LivePlan& plan, Block& block)
{
    // Where there is no bound, what a cell gets depends on where the run begins, so that must always be the same.
    const CellRect area =
        plan.reach ? grownRect(block.cells.bounds(), *plan.reach) : regionOfSources(map, plan).bounds();
    if (!plan.reach)
        block.cells = block.cells.intersected(area);
    Run run(map, area, plan.options);
    for (auto rules = plan.rules.begin(); rules != plan.rules.end() && block.status; ++rules)
        block.status = run.apply(**rules);
    block.made = run.sheet().plane(plan.output).cells();
    block.binding = run.sheet().binding();
}

} // namespace

CellSet wholeRegion(const Map& map, const LivePlan& plan)
{
    CellSet region = regionOfSources(map, plan);
    if (map.grid.infinite)
        tilesOf(map, plan).cells.forEachChunk([&](CellPos corner, const Chunk&) { region.add(chunkArea(corner)); });
    return region;
}

CellSet regionReachedBy(const CellSet& changed, const Map& map, const LivePlan& plan)
{
    if (!plan.reach)
        return changed.isEmpty() ? changed : wholeRegion(map, plan);
    const CellRect area = paintableArea(map.grid, tilesOf(map, plan));
    CellSet region;
    for (const auto& [corner, mask] : changed.chunks()) {
        if (std::ranges::count(mask, ~0U) == chunkSide) {
            region.add(grownRect(chunkArea(corner), *plan.reach).intersected(area));
            continue;
        }
        int y = corner.y;
        for (const std::uint32_t row : mask) {
            forEachBitRun(row, [&, left = corner.x](int start, int end) {
                region.add(grownRect({left + start, y, end - start, 1}, *plan.reach).intersected(area));
            });
            ++y;
        }
    }
    return region;
}

void copyRegion(const TileGrid& made, const CellSet& region, TileGrid& cells)
{
    for (const auto& [corner, mask] : region.chunks()) {
        const Chunk* from = made.chunkAt(corner);
        const Chunk* old = cells.chunkAt(corner);
        if (from == old)
            continue;
        Chunk chunk = old ? *old : Chunk{};
        CellSet::forEachIn(corner, mask,
                           [&](CellPos cell) { chunk[indexInChunk(cell)] = from ? (*from)[indexInChunk(cell)] : 0; });
        cells.setChunk(corner, chunk);
    }
}

Result<TileGrid> madeCells(Map& map, const LivePlan& plan, const CellSet& region)
{
    const bool isOneBlock = !plan.reach || region.bounds().count() <= blockSide * blockSide;
    std::vector<Block> blocks;
    std::map<CellPos, std::size_t> blockAt;
    for (const auto& [corner, mask] : region.chunks()) {
        const CellPos key = isOneBlock ? CellPos() : CellPos{corner.x & -blockSide, corner.y & -blockSide};
        if (blockAt.try_emplace(key, blocks.size()).second)
            blocks.emplace_back();
        blocks[blockAt.at(key)].cells.add(corner, mask);
    }
    const auto make = [&](std::size_t at) {
        Block& block = blocks[at];
        makeBlock(map, plan, block);
        copyRegion(std::exchange(block.made, {}), block.cells, block.made);
    };
    if (blocks.size() == 1)
        make(0);
    else
        parallelFor(blocks.size(), make);

    TileGrid made;
    for (Block& block : blocks) {
        for (const auto& chunk : block.cells.chunks()) {
            block.status = block.status.and_then([&] { return block.binding->settle(map, block.made, chunk.first); });
            if (const Chunk* cells = block.made.chunkAt(chunk.first))
                made.setChunk(chunk.first, *cells);
        }
        if (!block.status)
            return failure(block.status.error());
        block.made = {};
    }
    return made;
}

Status remake(Map& map, const LivePlan& plan, CellSet region)
{
    region.remove(markedCells(*map.findLayer(plan.layer)));
    return madeCells(map, plan, region).and_then([&](const TileGrid& made) {
        return editCells(map, plan.layer, [&](TileGrid& cells) { copyRegion(made, region, cells); });
    });
}

Status remakeLiveLayers(Map& map, const Surroundings& round)
{
    for (const Result<LivePlan>& plan : planLiveLayers(map, round)) {
        if (Status done = plan ? remake(map, *plan, wholeRegion(map, *plan)) : Status(); !done)
            return done;
    }
    return {};
}

Result<CellSet> staleCells(const Map& map, const LivePlan& plan)
{
    Map fresh = map;
    return remake(fresh, plan, wholeRegion(map, plan)).map([&] {
        return CellSet::differing(tilesOf(map, plan).cells, tilesOf(fresh, plan).cells);
    });
}

std::vector<Result<LivePlan>> planLiveLayers(const Map& map, const Surroundings& round)
{
    std::vector<Result<LivePlan>> ordered;
    std::vector<LivePlan> waiting;
    for (const LayerId id : liveLayersOf(map)) {
        if (Result<LivePlan> plan = planLiveLayer(map, id, round))
            waiting.push_back(std::move(*plan));
        else
            ordered.emplace_back(std::move(plan)).error().layer = id;
    }
    const auto isReady = [&](const LivePlan& plan) {
        return std::ranges::none_of(waiting, [&](const LivePlan& other) {
            return std::ranges::count(plan.sources, map.findLayer(other.layer)->name) > 0;
        });
    };
    for (auto next = waiting.begin(); (next = std::ranges::find_if(waiting, isReady)) != waiting.end();) {
        ordered.emplace_back(std::move(*next));
        waiting.erase(next);
    }
    for (const LivePlan& plan : waiting) {
        ordered.emplace_back(failure(Problem{
            .message = Words::tr("the live layer \"{}\" cannot be made from itself", map.findLayer(plan.layer)->name),
            .file = round.file,
            .layer = plan.layer}));
    }
    return ordered;
}

} // namespace sightline::automap
