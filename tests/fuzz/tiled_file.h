#pragma once

#include "core/io/map_file.h"
#include "tests/fuzz/fuzzing.h"

namespace sightline::test {

/// Changes a little of everything that the map has.
inline void touchEverything(Map& map)
{
    const Property added{"added", PropertyType::Int, std::int64_t{1}};
    setProperty(map.properties, added);
    for (TilesetRef& reference : map.tilesets) {
        reference.tileset.edit().editTile(1).className = "touched";
        reference.tileset.edit().wangSets.emplace_back();
    }
    map.editEachLayer([&](Layer& layer) {
        layer.name = "touched";
        layer.offset.x = 3;
        layer.properties.clear();
        if (auto* tiles = layer.as<TileLayer>();
            tiles && !tiles->damaged && (map.grid.infinite || tiles->area.contains({1, 0})))
            tiles->cells.set({1, 0}, 9);
        auto* content = layer.as<ObjectLayer>();
        if (!content || content->objects.empty())
            return;
        Object object = content->objects.take({content->objects[0].id}).front();
        object.name = "touched";
        object.shape = Shape::Ellipse;
        setProperty(object.properties, added);
        content->objects.append(object);
    });
}

/// Whatever the text, reading it must not crash; and a map that opens is saved byte for byte, and opens again after
/// edits and after a conversion.
inline void fuzzTiledFile(const std::string& text, const char* otherSuffix)
{
    const LoadOptions options{.followReferences = false};
    const std::filesystem::path file = "/maps/fuzzed";
    (void)parseTileset(text, file, options);
    (void)parseTemplate(text, file, options);
    auto loaded = parseMap(text, file, options);
    if (!loaded)
        return;
    Map& map = loaded->value;
    promise(mapText(map, file) == text, "an unchanged map is saved byte for byte");

    // Writing out a large declared area is no fault, but is too slow here.
    std::int64_t cells = 0;
    map.forEachLayer(
        [&](const Layer& layer) { cells += layer.as<TileLayer>() ? layer.as<TileLayer>()->area.count() : 0; });
    if (cells > 100'000)
        return;
    const auto opensAgain = [&](const std::filesystem::path& target) {
        if (const auto saved = mapText(map, target)) {
            const auto again = parseMap(*saved, target, options);
            promise(again.has_value(),
                    "what was saved opens again: " + (again ? "" : describe(again.error()) + "\n" + *saved));
            promise(again->value.objectCount() == map.objectCount(), "no object is lost");
        }
    };
    opensAgain(std::filesystem::path(file).concat(otherSuffix));
    touchEverything(map);
    opensAgain(file);
    opensAgain("/elsewhere/fuzzed");
}

} // namespace sightline::test
