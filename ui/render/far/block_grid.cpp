#include "ui/render/far/block_grid.h"

namespace sightline::ui {

Block Block::of(QImage image)
{
    const PixelCover cover = coverOf(pixelsOf(image));
    return cover == PixelCover::Empty ? Block{}
                                      : Block{.image = std::move(image), .opaque = cover == PixelCover::Opaque};
}

QImage blankBlock()
{
    QImage image = allocateImage({blockSide, blockSide});
    image.fill(0);
    return image;
}

CellRect blocksIn(const Rect& area)
{
    return CellRect::fromEdges(floorToInt(area.x / blockSide), floorToInt(area.y / blockSide),
                               -floorToInt(-area.right() / blockSide), -floorToInt(-area.bottom() / blockSide));
}

std::vector<CellPos> placesIn(const CellRect& blocks)
{
    std::vector<CellPos> places;
    for (int y = blocks.y; y < blocks.bottom(); ++y) {
        for (int x = blocks.x; x < blocks.right(); ++x)
            places.push_back({x, y});
    }
    return places;
}

void markStale(BlockGrid& blocks, const Rect& area)
{
    const CellRect touched = blocksIn(area);
    for (auto block = blocks.lower_bound({touched.x, touched.y});
         block != blocks.end() && block->first.y < touched.bottom(); ++block)
        block->second.stale = block->second.stale || touched.contains(block->first);
}

} // namespace sightline::ui
