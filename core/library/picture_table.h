#pragma once

#include "core/model/map.h"
#include "sightline/level.h"

#include <unordered_map>

namespace sightline {

[[nodiscard]] Picture pictureOfImage(const Image& image);

/// Numbers the images of a map, each file once. It serves that map's edited copies too, while their tilesets, templates
/// and image layers stay.
class PictureTable {
public:
    PictureTable() = default;
    explicit PictureTable(const Map& map);

    [[nodiscard]] const std::vector<Picture>& pictures() const { return m_pictures; }
    /// The image must be a tileset's or a tile's.
    [[nodiscard]] std::size_t indexOf(const Image& image) const { return m_ofTilesets.at(&image); }
    [[nodiscard]] std::size_t indexOf(LayerId imageLayer) const { return m_ofLayers.at(imageLayer); }

private:
    std::size_t add(const Image& image);
    void addTileset(const Tileset& tileset);

    std::vector<Picture> m_pictures;
    std::multimap<std::filesystem::path, std::size_t> m_byFile;
    std::unordered_map<const Image*, std::size_t> m_ofTilesets; ///< Copies of a map share their tilesets.
    std::unordered_map<LayerId, std::size_t> m_ofLayers;
};

} // namespace sightline
