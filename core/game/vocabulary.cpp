#include "core/game/vocabulary.h"

namespace sightline {

namespace fs = std::filesystem;

Vocabulary vocabularyOf(const GameIndex& index)
{
    constexpr std::size_t mostNames = 5000;
    constexpr std::size_t mostValues = 2000;
    constexpr std::size_t longestValue = 120;
    Vocabulary words;
    const auto add = [&](const Properties& properties) {
        for (const Property& property : properties) {
            if (words.size() >= mostNames && !words.contains(property.name))
                continue;
            std::set<std::string>& values = words[property.name];
            const auto* text = std::get_if<std::string>(&property.value);
            if (text && !text->empty() && text->size() <= longestValue && values.size() < mostValues &&
                text->find('\n') == std::string::npos)
                values.insert(*text);
        }
    };
    for (const auto& map : index.maps) {
        add(map->outline.properties);
        map->outline.forEachLayer([&](const Layer& layer) { add(layer.properties); });
        map->outline.forEachObject([&](const Layer&, const Object& object) { add(object.properties); });
    }
    return words;
}

std::set<fs::path> imagesOf(const GameIndex& index)
{
    std::set<fs::path> images;
    std::set<const Tileset*> seen;
    const auto add = [&](const Image& image) {
        if (image.file.isFound())
            images.insert(image.file.path());
    };
    for (const auto& map : index.maps) {
        for (const TilesetRef& used : map->outline.tilesets) {
            if (!seen.insert(&*used.tileset).second)
                continue;
            add(used.tileset->image);
            for (const Tile& tile : used.tileset->tiles)
                add(tile.image);
        }
        map->outline.forEachLayer([&](const Layer& layer) {
            if (const auto* picture = layer.as<ImageLayer>())
                add(picture->image);
        });
    }
    return images;
}

} // namespace sightline
