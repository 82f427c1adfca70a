#pragma once

#include "ui/render/image_store.h"

// A map may stand wherever an image does, as in Tiled, where its parts then serve as larger tiles.
namespace sightline::ui {

/// The maps that one image leads to. Loading one asks for the size of each of its images, and so comes back here.
class NestedMaps {
public:
    /// Refuses a map whose images, or theirs, lead in a circle.
    [[nodiscard]] Result<Map> load(const std::filesystem::path& file);

private:
    std::vector<std::filesystem::path> m_loading;
    std::map<std::filesystem::path, Result<Map>> m_loaded;
    /// It holds for all the maps on the way, so that none is ever drawn that would wait for its own picture.
    std::optional<std::string> m_refusal;
};

[[nodiscard]] Result<PixelSize> sizeAsImage(const Map& map);
/// Its visible layers on its background colour; null if the memory is short. `parts` gets the map's images.
[[nodiscard]] QImage drawMapAsImage(const Map& map, ImageStore& parts);

} // namespace sightline::ui
