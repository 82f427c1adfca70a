#include "core/model/validity.h"

#include "core/base/limits.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/base/words.h"

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

/// Keeps the first failure that it is shown.
struct FirstFailure {
    Status status{};

    void operator()(const Status& next)
    {
        if (!next && status)
            status = next;
    }

    template <typename Named>
    void checkNamesAndProperties(const Named& named)
    {
        if constexpr (requires { named.name; })
            (*this)(checkUtf8(named.name));
        (*this)(checkUtf8(named.className));
        (*this)(checkStorable(named.properties));
    }
};

/// A drag changes thousands of objects at a time, so what equals `before` is passed over.
Status checkStorableObject(const Object& object, const Object& before)
{
    FirstFailure check{checkFinite({object.position.x, object.position.y, object.size.width, object.size.height,
                                    object.rotation, object.opacity})};
    if (object.name != before.name || object.className != before.className || object.properties != before.properties)
        check.checkNamesAndProperties(object);
    if (object.text != before.text)
        check(checkUtf8(object.text->text));
    if (object.points != before.points) {
        for (const Point point : object.points)
            check(checkFinite({point.x, point.y}));
    }
    return check.status;
}

Status checkStorableTileset(const Tileset& tileset)
{
    FirstFailure check{checkFinite({tileset.tileOffset.x, tileset.tileOffset.y})};
    check.checkNamesAndProperties(tileset);
    const Object blank;
    for (const Tile& tile : tileset.tiles) {
        check.checkNamesAndProperties(tile);
        check(checkFinite({tile.probability}));
        for (const Object& shape : tile.collision)
            check(checkStorableObject(shape, blank));
    }
    for (const WangSet& set : tileset.wangSets) {
        check.checkNamesAndProperties(set);
        for (const WangColor& color : set.colors) {
            check.checkNamesAndProperties(color);
            check(checkFinite({color.probability}));
        }
    }
    return check.status;
}

} // namespace

Status checkFinite(std::initializer_list<double> numbers)
{
    return std::ranges::all_of(numbers, [](double value) { return std::isfinite(value); })
               ? Status()
               : failure(Words::tr("a number must be finite"));
}

Status checkUtf8(std::string_view text)
{
    return firstInvalidUtf8(text) ? failure(Words::tr("text must be UTF-8")) : Status();
}

Status checkStorable(const Properties& properties)
{
    FirstFailure check;
    for (const Property& property : properties) {
        check(checkUtf8(property.name));
        check(checkUtf8(property.customType));
        if (const auto* text = std::get_if<std::string>(&property.value))
            check(checkUtf8(*text));
        else if (const auto* file = std::get_if<FileRef>(&property.value))
            check(checkUtf8(file->text()));
        else if (const auto* real = std::get_if<double>(&property.value))
            check(checkFinite({*real}));
        else if (const auto* members = std::get_if<Properties>(&property.value))
            check(checkStorable(*members));
    }
    return check.status;
}

Status checkStorable(const Map& before, const Map& after, const ChangeSet& changes)
{
    FirstFailure check;
    if (changes.mapSettings) {
        check.checkNamesAndProperties(after);
        check(checkFinite({after.parallaxOrigin.x, after.parallaxOrigin.y}));
    }
    for (const TilesetRef& used : after.tilesets) {
        const auto isSame = [&](const TilesetRef& old) { return old.tileset.sharesWith(used.tileset); };
        if (changes.tilesets && std::ranges::none_of(before.tilesets, isSame))
            check(checkStorableTileset(*used.tileset));
    }
    if (changes.layerTree || !changes.layers.empty()) {
        std::int64_t layers = 0;
        after.forEachLayer([&](const Layer& layer) {
            ++layers;
            check.checkNamesAndProperties(layer);
            check(checkFinite({layer.opacity, layer.offset.x, layer.offset.y, layer.parallax.x, layer.parallax.y}));
        });
        if (layers > limits::layers)
            check(failure(Words::tr("the map would have more layers than the limit of {}", limits::layers)));
    }
    const Object blank;
    bool adds = false;
    for (const ChangeSet::ObjectChange& change : changes.objects) {
        adds = adds || !change.before;
        if (change.after)
            check(checkStorableObject(*change.after, change.before ? *change.before : blank));
    }
    if (adds && std::cmp_greater(after.objectCount(), limits::objects))
        check(failure(Words::tr("the map would have more objects than the limit of {}", limits::objects)));
    return check.status;
}

Status checkStorable(const Project& project)
{
    FirstFailure check;
    for (const CustomClass& type : project.classes) {
        check(checkUtf8(type.name));
        check(checkStorable(type.members));
    }
    for (const CustomEnum& type : project.enums) {
        check(checkUtf8(type.name));
        for (const std::string& value : type.values)
            check(checkUtf8(value));
    }
    return check.status;
}

} // namespace sightline
