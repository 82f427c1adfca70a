#include "core/model/cell_set.h"

namespace sightline {
namespace {

CellSet::Mask commonBits(CellSet::Mask a, const CellSet::Mask& b)
{
    std::ranges::transform(a, b, a.begin(), std::bit_and());
    return a;
}

} // namespace

void forEachChunkCorner(const CellRect& area, const std::function<void(CellPos)>& visit)
{
    const CellPos first = chunkCorner({area.x, area.y});
    for (int y = first.y; !area.isEmpty() && y < area.bottom(); y += chunkSide) {
        for (int x = first.x; x < area.right(); x += chunkSide)
            visit({x, y});
    }
}

CellSet CellSet::of(std::span<const CellPos> cells)
{
    CellSet set;
    for (const CellPos cell : cells)
        set.add(cell);
    return set;
}

CellSet CellSet::differing(const TileGrid& a, const TileGrid& b)
{
    static constexpr Chunk blank{};
    CellSet set;
    for (const CellPos corner : a.changedChunks(b)) {
        const Chunk& ours = a.chunkAt(corner) ? *a.chunkAt(corner) : blank;
        const Chunk& theirs = b.chunkAt(corner) ? *b.chunkAt(corner) : blank;
        Mask mask{};
        for (std::size_t at = 0; at < ours.size(); ++at)
            mask[at / chunkSide] |= (ours[at] != theirs[at] ? 1U : 0U) << (at % chunkSide);
        set.add(corner, mask);
    }
    return set;
}

bool CellSet::meets(const CellRect& area) const
{
    bool met = false;
    forEachChunkCorner(isEmpty() ? CellRect{} : area, [&](CellPos corner) {
        const auto chunk = m_chunks.find(corner);
        met = met || (chunk != m_chunks.end() && commonBits(chunk->second, maskOf(corner, area)) != Mask{});
    });
    return met;
}

bool CellSet::contains(CellPos cell) const
{
    const auto chunk = m_chunks.find(chunkCorner(cell));
    return chunk != m_chunks.end() && (chunk->second[rowOf(cell)] & bitOf(cell)) != 0;
}

std::int64_t CellSet::count() const
{
    std::int64_t total = 0;
    for (const auto& chunk : m_chunks) {
        for (const std::uint32_t row : chunk.second)
            total += std::popcount(row);
    }
    return total;
}

CellRect CellSet::bounds() const
{
    CellRect box;
    for (const auto& [corner, mask] : m_chunks) {
        int y = corner.y;
        for (const std::uint32_t row : mask) {
            box = box.united(CellRect::fromEdges(corner.x + std::countr_zero(row), y,
                                                 corner.x + chunkSide - std::countl_zero(row), y + 1));
            ++y;
        }
    }
    return box;
}

CellSet::Mask CellSet::maskOf(CellPos corner, const CellRect& area)
{
    Mask mask{};
    const CellRect part = area.intersected(chunkArea(corner));
    if (!part.isEmpty()) {
        std::fill_n(&mask[rowOf({part.x, part.y})], part.height,
                    ~0U >> (chunkSide - part.width) << (part.x - corner.x));
    }
    return mask;
}

void CellSet::add(const CellRect& area)
{
    forEachChunkCorner(area, [&](CellPos corner) { add(corner, maskOf(corner, area)); });
}

void CellSet::add(CellPos corner, const Mask& mask)
{
    if (mask == Mask{})
        return;
    Mask& own = m_chunks[corner];
    std::ranges::transform(own, mask, own.begin(), std::bit_or());
}

void CellSet::add(const CellSet& other)
{
    for (const auto& [corner, mask] : other.m_chunks)
        add(corner, mask);
}

void CellSet::remove(const CellSet& other)
{
    for (const auto& [corner, mask] : other.m_chunks) {
        const auto own = m_chunks.find(corner);
        if (own == m_chunks.end())
            continue;
        std::ranges::transform(own->second, mask, own->second.begin(),
                               [](std::uint32_t ours, std::uint32_t theirs) { return ours & ~theirs; });
        if (own->second == Mask{})
            m_chunks.erase(own);
    }
}

CellSet CellSet::intersected(const CellSet& other) const
{
    CellSet both;
    for (const auto& [corner, mask] : m_chunks) {
        if (const auto theirs = other.m_chunks.find(corner); theirs != other.m_chunks.end())
            both.add(corner, commonBits(mask, theirs->second));
    }
    return both;
}

CellSet CellSet::intersected(const CellRect& area) const
{
    CellSet both;
    for (const auto& [corner, mask] : m_chunks) {
        if (!area.intersected(chunkArea(corner)).isEmpty())
            both.add(corner, commonBits(mask, maskOf(corner, area)));
    }
    return both;
}

} // namespace sightline
