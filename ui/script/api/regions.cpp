#include "ui/script/api/regions.h"

#include "core/base/bit_runs.h"
#include "core/base/limits.h"
#include "ui/script/api/api.h"
#include "ui/script/engine/members.h"

#include <fmt/format.h>

#include <numeric>

namespace sightline::script {
namespace {

using Runs = std::vector<std::pair<int, int>>;

/// For each row, the columns at which its runs of cells begin and end.
std::map<int, Runs> runsOfRows(const CellSet& cells)
{
    std::map<int, Runs> rows;
    for (const auto& [corner, mask] : cells.chunks()) {
        for (int row = 0; row < chunkSide; ++row) {
            forEachBitRun(mask[static_cast<std::size_t>(row)], [&, corner = corner](int first, int end) {
                Runs& runs = rows[corner.y + row];
                if (!runs.empty() && runs.back().second == corner.x + first)
                    runs.back().second = corner.x + end;
                else
                    runs.emplace_back(corner.x + first, corner.x + end);
            });
        }
    }
    return rows;
}

std::vector<std::shared_ptr<RegionNode>> joinedPartsOf(const QRegion& region)
{
    const std::vector<QRect> rects(region.begin(), region.end());
    std::vector<std::size_t> leaders(rects.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t index) {
        while (leaders[index] != index)
            index = leaders[index] = leaders[leaders[index]];
        return index;
    };
    // The rectangles come row by row, and only those of two rows that follow each other can touch.
    for (std::size_t upper = 0; upper < rects.size(); ++upper) {
        for (std::size_t lower = upper + 1; lower < rects.size() && rects[lower].top() <= rects[upper].bottom() + 1;
             ++lower) {
            if (rects[upper].adjusted(0, 0, 0, 1).intersects(rects[lower]))
                leaders[leaderOf(lower)] = leaderOf(upper);
        }
    }
    std::map<std::size_t, QRegion> byLeader;
    for (std::size_t index = 0; index < rects.size(); ++index)
        byLeader[leaderOf(index)] += rects[index];
    std::vector<std::shared_ptr<RegionNode>> parts;
    parts.reserve(byLeader.size());
    for (const auto& part : byLeader)
        parts.push_back(std::make_shared<RegionNode>(part.second));
    return parts;
}

} // namespace

QRegion regionFrom(const QJSValue& value)
{
    return value.isQObject() ? nodeOf<RegionNode>(value).region : QRegion(fromJs<QRect>(value));
}

QRegion regionOf(const CellSet& cells)
{
    std::vector<QRect> rects;
    const Runs* above = nullptr;
    const std::map<int, Runs> rows = runsOfRows(cells);
    for (const auto& [row, runs] : rows) {
        if (above && *above == runs && rects.back().bottom() == row - 1) {
            std::for_each(rects.end() - std::ssize(runs), rects.end(), [y = row](QRect& rect) { rect.setBottom(y); });
        } else {
            for (const auto& [first, end] : runs)
                rects.emplace_back(first, row, end - first, 1);
        }
        above = &runs;
    }
    QRegion region;
    region.setRects(rects.data(), static_cast<int>(rects.size()));
    return region;
}

CellSet cellsOf(const QRegion& region, const CellRect& bounds)
{
    CellSet cells;
    std::int64_t count = 0;
    for (const QRect& rect : region) {
        const CellRect part = bounds.intersected({rect.x(), rect.y(), rect.width(), rect.height()});
        if ((count += part.count()) > limits::cells)
            throw ScriptError(fmt::format("A region can have at most {} cells.", limits::cells));
        cells.add(part);
    }
    return cells;
}

void defineRegions()
{
    Members::ofClass("Region")
        .property("boundingRect", [](RegionNode& self) { return self.region.boundingRect(); })
        .property("rects", [](RegionNode& self) { return std::vector<QRect>(self.region.begin(), self.region.end()); })
        .method("contains",
                [](RegionNode& self, const QJSValue& x, int y) {
                    const CellPos cell = x.isObject() ? fromJs<CellPos>(x) : CellPos{x.toInt(), y};
                    return self.region.contains(QPoint(cell.x, cell.y));
                })
        .method("add", [](RegionNode& self, const QJSValue& other) { self.region += regionFrom(other); })
        .method("subtract", [](RegionNode& self, const QJSValue& other) { self.region -= regionFrom(other); })
        .method("intersect", [](RegionNode& self, const QJSValue& other) { self.region &= regionFrom(other); })
        .method("contiguousRegions", [](RegionNode& self) { return joinedPartsOf(self.region); });
}

} // namespace sightline::script
