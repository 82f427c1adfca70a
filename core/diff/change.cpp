#include "core/diff/change.h"

#include "core/base/words.h"
#include "core/diff/fields.h"
#include "core/geometry/object_geometry.h"
#include "core/geometry/projection.h"

#include <bit>
#include <utility>

namespace sightline {

std::string kindOf(const Change& change)
{
    constexpr std::array subjects{"map", "tileset", "layer", "cells", "object", "project"};
    constexpr std::array effects{"changed", "added", "removed"};
    return fmt::format("{}-{}", subjects[static_cast<std::size_t>(change.subject)],
                       effects[static_cast<std::size_t>(change.effect)]);
}

namespace diffing {
namespace {

/// What is scattered over more places than this is told as one last patch.
constexpr std::size_t mostPatches = 100;

CellRect boundsOfBlock(const CellBlock& block)
{
    std::uint8_t columns = 0;
    for (int row = 0; row < CellBlock::side; ++row)
        columns |= static_cast<std::uint8_t>(block.bits >> (row * CellBlock::side));
    const CellPos at = block.corner;
    return CellRect::fromEdges(at.x + std::countr_zero(columns), at.y + std::countr_zero(block.bits) / CellBlock::side,
                               at.x + CellBlock::side - std::countl_zero(columns),
                               at.y + CellBlock::side - std::countl_zero(block.bits) / CellBlock::side);
}

/// Takes the block at `first`, and all that touch it, out of the sorted `blocks` by clearing their bits.
std::vector<CellBlock> takePatch(std::vector<CellBlock>& blocks, std::size_t first)
{
    std::vector<CellBlock> patch{blocks[first]};
    blocks[first].bits = 0;
    for (std::size_t next = 0; next < patch.size(); ++next) {
        const CellPos middle = patch[next].corner;
        for (const int down : {-CellBlock::side, 0, CellBlock::side}) {
            const CellPos last = middle + CellPos{CellBlock::side, down};
            auto block = std::ranges::lower_bound(blocks, middle + CellPos{-CellBlock::side, down}, std::less<>(),
                                                  &CellBlock::corner);
            for (; block != blocks.end() && !(last < block->corner); ++block) {
                if (block->bits != 0)
                    patch.push_back({block->corner, std::exchange(block->bits, 0)});
            }
        }
    }
    return patch;
}

} // namespace

void CellPatches::tell(const Grid& grid, const Layer& layer, Point offset, std::string_view ending, Changes& changes)
{
    const auto add = [&](std::vector<CellBlock> patch, bool scattered) {
        CellRect bounds;
        std::int64_t count = 0;
        for (const CellBlock& block : patch) {
            bounds = bounds.united(boundsOfBlock(block));
            count += std::popcount(block.bits);
        }
        const CellPos middle{bounds.x + (bounds.width - 1) / 2, bounds.y + (bounds.height - 1) / 2};
        const std::string where = scattered ? Words::trCount("{} cell elsewhere", "{} cells elsewhere", count)
                                  : count == 1
                                      ? Words::tr("1 cell at {}", spell(middle))
                                      : Words::trCount("{} cell near {}", "{} cells near {}", count, spell(middle));
        changes.push_back({.subject = Change::Subject::Cells,
                           .description = fmt::format("{}: {}", titleOf(layer), phrase(where, ending)),
                           .layer = layer.id,
                           .layerName = layer.name,
                           .place = Projection(grid).boundsOf(bounds).translated(offset),
                           .layerOffset = offset,
                           .cells = std::move(patch)});
    };
    std::ranges::sort(m_blocks, std::less<>(), &CellBlock::corner);
    for (std::size_t index = 0, told = 0; index < m_blocks.size() && told < mostPatches; ++index) {
        if (m_blocks[index].bits != 0) {
            add(takePatch(m_blocks, index), false);
            ++told;
        }
    }
    std::erase_if(m_blocks, [](const CellBlock& block) { return block.bits == 0; });
    if (!m_blocks.empty())
        add(std::exchange(m_blocks, {}), true);
}

const Chunk& chunkOrBlank(const TileGrid& cells, CellPos corner)
{
    static constexpr Chunk blank{};
    const Chunk* chunk = cells.chunkAt(corner);
    return chunk ? *chunk : blank;
}

MapIndex::MapIndex(const Map& indexed) : map(indexed), inOrder(placedLayers(indexed))
{
    for (const PlacedLayer& placed : inOrder)
        layers.emplace(placed.layer->id, placed);
    objects.reserve(map.objectCount());
    map.forEachObject([&](const Layer& owner, const Object& object) {
        objects.emplace(object.id, Place{&object, owner.id});
    });
}

const Layer* MapIndex::layer(LayerId id) const
{
    const auto found = layers.find(id);
    return found == layers.end() ? nullptr : found->second.layer;
}

MapIndex::Place MapIndex::place(ObjectId id) const
{
    const auto found = objects.find(id);
    return found == objects.end() ? Place() : found->second;
}

LayerId MapIndex::parentOf(LayerId id) const
{
    return layer(id) ? layers.at(id).parent : LayerId::None;
}

std::vector<int> MapIndex::layersIn(LayerId parent) const
{
    const GroupLayer* group = layer(parent) ? layer(parent)->as<GroupLayer>() : nullptr;
    std::vector<int> ids;
    if (group || parent == LayerId::None) {
        for (const Layer& child : group ? group->layers : map.layers)
            ids.push_back(number(child.id));
    }
    return ids;
}

std::vector<int> MapIndex::objectsIn(LayerId id) const
{
    std::vector<int> ids;
    if (const ObjectLayer* content = layer(id) ? layer(id)->as<ObjectLayer>() : nullptr) {
        for (const Object& object : content->objects)
            ids.push_back(number(object.id));
    }
    return ids;
}

Change aboutLayer(const Layer& subject, std::string_view words)
{
    return {.subject = Change::Subject::Layer,
            .description = fmt::format("{}: {}", titleOf(subject), words),
            .layer = subject.id,
            .layerName = subject.name};
}

Change MapIndex::about(const Place& subject, std::string description) const
{
    const PlacedLayer& owner = layers.at(subject.layer);
    return {.subject = Change::Subject::Object,
            .description = std::move(description),
            .layer = subject.layer,
            .object = subject.object->id,
            .layerName = owner.layer->name,
            .publicId = subject.object->publicId(),
            .place = objectBounds(map, Projection(map.grid), *subject.object).translated(owner.offset),
            .layerOffset = owner.offset};
}

} // namespace diffing
} // namespace sightline
