#include "core/library/picture_table.h"

#include <set>

namespace sightline {

Picture pictureOfImage(const Image& image)
{
    return {image.file.path(), *image.embedded, image.transparentColor};
}

PictureTable::PictureTable(const Map& map)
{
    for (const TilesetRef& entry : map.tilesets)
        addTileset(*entry.tileset);
    std::set<const Template*> seen;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (const Template* source = object.loadedTemplate(); source && source->tileset && seen.insert(source).second)
            addTileset(*source->tileset->tileset);
    });
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* picture = layer.as<ImageLayer>(); picture && !picture->image.isEmpty())
            m_ofLayers[layer.id] = add(picture->image);
    });
}

void PictureTable::addTileset(const Tileset& tileset)
{
    if (!tileset.image.isEmpty())
        m_ofTilesets[&tileset.image] = add(tileset.image);
    for (const Tile& tile : tileset.tiles) {
        if (!tile.image.isEmpty())
            m_ofTilesets[&tile.image] = add(tile.image);
    }
}

std::size_t PictureTable::add(const Image& image)
{
    Picture picture = pictureOfImage(image);
    if (!picture.file.empty()) {
        for (auto [same, end] = m_byFile.equal_range(picture.file); same != end; ++same) {
            if (m_pictures[same->second] == picture)
                return same->second;
        }
        m_byFile.emplace(picture.file, m_pictures.size());
    }
    m_pictures.push_back(std::move(picture));
    return m_pictures.size() - 1;
}

} // namespace sightline
