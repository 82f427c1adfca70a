#pragma once

#include "core/base/text.h"
#include "tests/core/gesture_fixture.h"

// Small maps for tests of objects, and their contents as text that reads well in a failure.
namespace sightline::test {

inline TilesetRef sheetNamed(const std::string& name, Gid firstGid = 1, bool external = false)
{
    Tileset sheet{.name = name, .tileSize = {16, 16}, .image = {FileRef(name + ".png", "/art"), {64, 64}}};
    sheet.recount();
    return {firstGid, external ? FileRef(name + ".tsx", "/art") : FileRef(), sheet};
}

inline void addObjectLayer(Map& map, const std::string& name, const std::vector<Object>& objects = {})
{
    ObjectLayer content;
    for (Object object : objects) {
        object.id = map.takeObjectId();
        content.objects.append(object);
    }
    Layer& layer = map.layers.emplace_back();
    layer.name = name;
    layer.id = map.takeLayerId();
    layer.content = content;
}

/// 20×20 cells of 16 pixels, with 16 tiles and the layer "things". Ids count from 1.
inline Map mapWith(const std::vector<Object>& objects = {})
{
    Map map;
    map.grid = {.width = 20, .height = 20, .tileSize = {16, 16}};
    map.tilesets = {sheetNamed("ground")};
    addObjectLayer(map, "things", objects);
    return map;
}

inline Object boxAt(const std::string& name, double x, double y, double width = 16, double height = 16)
{
    return {.name = name, .position = {x, y}, .size = {width, height}};
}

inline Object withLink(Object object, int target)
{
    object.properties.edit().push_back({"opens", PropertyType::Object, ObjectId{target}});
    return object;
}

inline ObjectIds idsOf(std::initializer_list<int> numbers)
{
    ObjectIds ids;
    for (const int id : numbers)
        ids.push_back(ObjectId{id});
    return ids;
}

inline const Object& objectOf(const Map& map, int id)
{
    static const Object none{.name = "no such object"};
    const Object* found = map.findObject(ObjectId{id});
    return found ? *found : none;
}

inline std::string textOf(Point point)
{
    return formatNumber(point.x) + "," + formatNumber(point.y);
}

/// Such as `16,32 8x8`, or `16,32 0,0 8,0` for a polyline, and `r90` after that if it is turned.
inline std::string placeOf(const Map& map, int id)
{
    const Object& object = objectOf(map, id);
    std::string text = textOf(object.position);
    if (object.size != Size{})
        text += " " + formatNumber(object.size.width) + "x" + formatNumber(object.size.height);
    for (const Point point : object.points)
        text += " " + textOf(point);
    return object.rotation == 0 ? text : text + " r" + formatNumber(object.rotation);
}

inline std::string namesIn(const Map& map, const std::optional<ObjectIds>& only = {})
{
    std::string names;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (!only || std::ranges::binary_search(*only, object.id))
            names += (names.empty() ? "" : " ") + object.name;
    });
    return names;
}

inline std::string selected(const GestureFixture& fixture)
{
    return namesIn(fixture.map(), fixture.editor.selection());
}

} // namespace sightline::test
