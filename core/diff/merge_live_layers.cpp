#include "core/diff/merger.h"
#include "core/model/live_layer.h"

namespace sightline::diffing {
namespace {

const TileGrid& liveCellsOf(const Layer& layer)
{
    return layer.as<TileLayer>()->cells;
}

/// How good a side's right to a cell is, from the least.
enum class Claim {
    None,        ///< It has not changed the cell.
    ByRules,     ///< It changed another layer nearby, so its rules probably did.
    Unexplained, ///< It may have restyled the layer, or run Tiled's Automapping.
    ByHand
};

/// What one side did to a live layer.
class LiveSide {
public:
    LiveSide(const Map& base, const Map& side, const Layer& old, const Layer& now, const std::set<Gid>& usual)
        : m_old(liveCellsOf(old)), m_now(liveCellsOf(now)), m_usual(usual), m_isLive(liveSettingsOf(now)),
          m_wasLive(liveSettingsOf(old)), m_markedBefore(markedCells(old, Mark::HandPainted)),
          m_marked(markedCells(now, Mark::HandPainted))
    {
        side.forEachLayer([&](const Layer& layer) {
            const Layer* before = layer.as<TileLayer>() && layer.id != now.id ? base.findLayer(layer.id) : nullptr;
            if (before && before->as<TileLayer>())
                m_changedElsewhere.add(CellSet::differing(liveCellsOf(*before), liveCellsOf(layer)));
        });
    }

    [[nodiscard]] Claim claimOn(CellPos cell) const
    {
        constexpr int nearby = 8;
        const Gid gid = m_now.at(cell);
        const bool isChanged = gid != m_old.at(cell);
        if (m_marked.contains(cell) && (isChanged || !m_markedBefore.contains(cell)))
            return Claim::ByHand;
        if (!isChanged)
            return Claim::None;
        if (!m_isLive && !m_wasLive)
            return Claim::ByHand;
        if (!m_wasLive || m_markedBefore.contains(cell) ||
            m_changedElsewhere.meets(grownRect({cell.x, cell.y, 1, 1}, nearby)))
            return Claim::ByRules;
        // Tiled leaves no mark, so there a tile that the layer never had is the only sign.
        return m_usual.contains(gid) ? Claim::Unexplained : Claim::ByHand;
    }

    /// Whether it is to be marked if this side has its way. A side that knows nothing of the rules cannot have marked
    /// it.
    [[nodiscard]] bool marks(CellPos cell) const { return m_marked.contains(cell) || (!m_isLive && !m_wasLive); }

private:
    TileGrid m_old;
    TileGrid m_now;
    const std::set<Gid>& m_usual;
    bool m_isLive;
    bool m_wasLive;
    CellSet m_markedBefore;
    CellSet m_marked;
    CellSet m_changedElsewhere;
};

CellSet mergedMarks(const Layer& base, const Layer& ours, const Layer& theirs, Mark mark)
{
    const CellSet byUs = markedCells(ours, mark);
    const CellSet byThem = markedCells(theirs, mark);
    CellSet merged = byUs;
    merged.add(byThem);
    merged.remove(markedCells(base, mark));
    merged.add(byUs.intersected(byThem));
    return merged;
}

} // namespace

void reconcileLiveLayer(const Merging& merging, Layer& base, Layer& ours, Layer& theirs)
{
    std::set<Gid> usual{0};
    liveCellsOf(base).forEachChunk([&](CellPos, const Chunk& chunk) { usual.insert(chunk.begin(), chunk.end()); });
    const LiveSide us(merging.base, merging.ours, base, ours, usual);
    const LiveSide them(merging.base, merging.theirs, base, theirs, usual);
    CellSet byHand = mergedMarks(base, ours, theirs, Mark::HandPainted);
    CellSet kept = mergedMarks(base, ours, theirs, Mark::Kept);

    TileGrid& ourCells = ours.as<TileLayer>()->cells;
    TileGrid& theirCells = theirs.as<TileLayer>()->cells;
    CellSet::differing(ourCells, theirCells).forEach([&](CellPos cell) {
        const Claim ourClaim = us.claimOn(cell);
        const Claim theirClaim = them.claimOn(cell);
        if ((ourClaim == Claim::ByHand && us.marks(cell)) || (theirClaim == Claim::ByHand && them.marks(cell)))
            byHand.add(cell);
        if (ourClaim == Claim::ByHand && theirClaim == Claim::ByHand)
            return;
        if (theirClaim > ourClaim)
            ourCells.set(cell, theirCells.at(cell));
        else
            theirCells.set(cell, ourCells.at(cell));
    });
    // A layer that one side has made plain again stays so, and has no marks.
    if (liveSettingsOf(base) && !(liveSettingsOf(ours) && liveSettingsOf(theirs)))
        byHand = kept = {};
    kept.remove(byHand);
    for (Layer* layer : {&base, &ours, &theirs}) {
        setMarkedCells(*layer, Mark::HandPainted, byHand);
        setMarkedCells(*layer, Mark::Kept, kept);
    }
}

} // namespace sightline::diffing
