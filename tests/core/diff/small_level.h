#pragma once

#include "core/diff/change.h"

#include <QStringList>

// A level of 20×10 cells with the layers Walls and Things, and short ways to edit it.
namespace sightline::test::level {

inline constexpr LayerId walls{1};
inline constexpr LayerId things{2};
inline constexpr ObjectId coin{1};
inline constexpr ObjectId door{2};

inline TilesetRef sheet(const std::string& name, Gid firstGid)
{
    Tileset tileset{
        .name = name, .tileSize = {16, 16}, .image = {.file = FileRef(name + ".png", "/level"), .size = {64, 64}}};
    tileset.recount();
    return {.firstGid = firstGid, .tileset = tileset};
}

inline TileGrid& cells(Map& map, LayerId layer = walls)
{
    return map.findLayer(layer)->as<TileLayer>()->cells;
}

inline ObjectList& objects(Map& map, LayerId layer = things)
{
    return map.findLayer(layer)->as<ObjectLayer>()->objects;
}

template <typename Content>
LayerId addLayer(Map& map, const std::string& name, const Content& content)
{
    Layer& layer = map.layers.emplace_back();
    layer.name = name;
    layer.id = map.takeLayerId();
    layer.content = content;
    return layer.id;
}

inline Properties linkTo(ObjectId target)
{
    return {{.name = "target", .type = PropertyType::Object, .value = target}};
}

inline ObjectId place(Map& map, const std::string& name, Point position = {}, const Properties& properties = {})
{
    const ObjectId id = map.takeObjectId();
    objects(map).append({.id = id, .name = name, .position = position, .properties = properties});
    return id;
}

inline void change(Map& map, ObjectId id, const std::function<void(Object&)>& edit)
{
    map.editObjects({id}, edit);
}

inline const Object* named(const Map& map, std::string_view name)
{
    const Object* found = nullptr;
    map.forEachObject([&](const Layer&, const Object& object) { found = object.name == name ? &object : found; });
    return found;
}

inline Map make()
{
    Map map;
    map.grid = {.width = 20, .height = 10, .tileSize = {16, 16}};
    map.tilesets = {sheet("ground", 1)};
    addLayer(map, "Walls", TileLayer{.area = {0, 0, 20, 10}});
    addLayer(map, "Things", ObjectLayer{});
    for (int x = 0; x < 20; ++x)
        cells(map).set({x, 9}, static_cast<Gid>(1 + x * x % 7));
    place(map, "coin_3", {32, 48});
    place(map, "door", {160, 128});
    return map;
}

inline QStringList told(const Changes& changes)
{
    QStringList lines;
    for (const Change& each : changes)
        lines << QString::fromStdString(each.description);
    return lines;
}

} // namespace sightline::test::level
