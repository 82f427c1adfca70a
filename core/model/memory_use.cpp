#include "core/model/memory_use.h"

namespace sightline {
namespace {

/// What the allocator adds to each block, for its bookkeeping and for alignment.
constexpr std::size_t blockOverhead = 16;

/// A block from `std::make_shared`, which has the counters too.
template <typename T>
constexpr std::size_t sharedBlockBytes = sizeof(T) + 16 + blockOverhead;

/// The vector's own block, without what its items hold elsewhere.
template <typename Item>
std::size_t blockBytes(const std::vector<Item>& items)
{
    return items.capacity() == 0 ? 0 : items.capacity() * sizeof(Item) + blockOverhead;
}

std::size_t heapBytes(const std::string& text)
{
    const bool liesInPlace = text.capacity() <= std::string().capacity();
    return liesInPlace ? 0 : text.capacity() + blockOverhead;
}

/// A path also keeps a list of its parts.
std::size_t heapBytes(const std::filesystem::path& path)
{
    return 2 * path.native().size() + static_cast<std::size_t>(std::distance(path.begin(), path.end())) * sizeof(path);
}

std::size_t heapBytes(const FileRef& file)
{
    return file.isEmpty() ? 0 : file.text().size() + heapBytes(file.folder()) + heapBytes(file.path());
}

std::size_t heapBytes(const Properties& properties)
{
    std::size_t bytes = blockBytes(properties);
    for (const Property& property : properties) {
        bytes += heapBytes(property.name) + heapBytes(property.customType);
        if (const auto* text = std::get_if<std::string>(&property.value))
            bytes += heapBytes(*text);
        else if (const auto* file = std::get_if<FileRef>(&property.value))
            bytes += heapBytes(*file);
        else if (const auto* members = std::get_if<Properties>(&property.value))
            bytes += heapBytes(*members);
    }
    return bytes;
}

std::size_t heapBytesBeyond(const SharedProperties& before, const SharedProperties& after)
{
    return before.sharesWith(after) || before.empty() ? 0 : sharedBlockBytes<Properties> + heapBytes(*before);
}

std::size_t heapBytesBeyond(const Image& before, const Image& after)
{
    const bool sharesFile = &before.file.text() == &after.file.text();
    return heapBytes(before.embeddedFormat) + (sharesFile ? 0 : heapBytes(before.file)) +
           (before.embedded.sharesWith(after.embedded) ? 0 : heapBytes(*before.embedded));
}

/// What is gone is compared with a blank one, which shares nothing with it.
template <typename T>
const T& orBlank(const T* value)
{
    static const Shared<T> blank;
    return value ? *value : *blank;
}

std::size_t heapBytesBeyond(const Tile& before, const Tile& after)
{
    std::size_t bytes = heapBytes(before.className) + heapBytesBeyond(before.image, after.image) +
                        blockBytes(before.animation) + heapBytesBeyond(before.properties, after.properties);
    for (std::size_t index = 0; index < before.collision.size(); ++index)
        bytes +=
            bytesNotShared(before.collision[index], index < after.collision.size() ? &after.collision[index] : nullptr);
    return bytes;
}

std::size_t heapBytes(const WangSet& set)
{
    std::size_t bytes = heapBytes(set.name) + heapBytes(set.className) + heapBytes(set.properties) +
                        blockBytes(set.colors) + blockBytes(set.tiles);
    for (const WangColor& color : set.colors)
        bytes += heapBytes(color.name) + heapBytes(color.className) + heapBytes(color.properties);
    return bytes;
}

/// The tileset of `after` that the one at `index` of `before` has become, or null if it was removed.
const Tileset* successorOfTileset(const Map& before, std::size_t index, const Map& after)
{
    const TilesetRef& old = before.tilesets[index];
    if (index < after.tilesets.size() && after.tilesets[index].tileset.sharesWith(old.tileset))
        return &*old.tileset;
    const Tileset* edited = nullptr;
    for (const TilesetRef& now : after.tilesets) {
        if (now.tileset.sharesWith(old.tileset))
            return &*old.tileset;
        // Names may repeat, so a name decides only where the first gid has moved.
        if (now.file == old.file &&
            (now.firstGid == old.firstGid || (!edited && now.tileset->name == old.tileset->name)))
            edited = &*now.tileset;
    }
    return edited;
}

} // namespace

std::size_t bytesNotShared(const Object& before, const Object* after)
{
    const Object& other = orBlank(after);
    std::size_t bytes = sizeof(Object) + heapBytes(before.name) + heapBytes(before.className) +
                        heapBytesBeyond(before.properties, other.properties);
    if (!before.points.sharesWith(other.points) && !before.points.empty())
        bytes += sharedBlockBytes<std::vector<Point>> + blockBytes(*before.points);
    if (!before.text.sharesWith(other.text))
        bytes += sharedBlockBytes<Text> + heapBytes(before.text->text) + heapBytes(before.text->fontFamily);
    return bytes;
}

std::size_t bytesNotShared(const Layer& before, const Layer* after)
{
    const Layer& other = orBlank(after);
    std::size_t bytes = sizeof(Layer) + heapBytes(before.name) + heapBytes(before.className) +
                        heapBytesBeyond(before.properties, other.properties);
    if (const auto* picture = before.as<ImageLayer>())
        bytes += heapBytesBeyond(picture->image, orBlank(other.as<ImageLayer>()).image);
    return bytes;
}

std::size_t bytesNotSharedOutsideLayers(const Map& before, const Map& after)
{
    std::size_t bytes = sizeof(Map) + heapBytes(before.className) + blockBytes(before.tilesets) +
                        heapBytesBeyond(before.properties, after.properties);
    for (std::size_t index = 0; index < before.tilesets.size(); ++index)
        bytes += bytesNotShared(*before.tilesets[index].tileset, orBlank(successorOfTileset(before, index, after)));
    return bytes;
}

std::size_t bytesNotShared(const Tileset& before, const Tileset& after)
{
    if (&before == &after)
        return 0;
    std::size_t bytes = sharedBlockBytes<Tileset> + heapBytes(before.name) + heapBytes(before.className) +
                        heapBytesBeyond(before.image, after.image) + heapBytes(before.properties) +
                        blockBytes(before.tiles) + blockBytes(before.terrains) + blockBytes(before.wangSets);
    for (const Tile& tile : before.tiles)
        bytes += heapBytesBeyond(tile, orBlank(after.findTile(tile.id)));
    for (const Terrain& terrain : before.terrains)
        bytes += heapBytes(terrain.name) + heapBytes(terrain.properties);
    for (const WangSet& set : before.wangSets)
        bytes += heapBytes(set);
    return bytes;
}

std::size_t bytesNotShared(const Project& before, const Project& after)
{
    if (&before == &after)
        return 0;
    // Two projects share none of their parts.
    std::size_t bytes = sharedBlockBytes<Project> + heapBytes(before.file) + blockBytes(before.folders) +
                        blockBytes(before.classes) + blockBytes(before.enums) + blockBytes(before.stored.ids);
    for (const std::filesystem::path& folder : before.folders)
        bytes += heapBytes(folder);
    for (const CustomClass& type : before.classes)
        bytes += heapBytes(type.name) + heapBytes(type.members);
    for (const CustomEnum& type : before.enums) {
        bytes += heapBytes(type.name) + blockBytes(type.values);
        for (const std::string& value : type.values)
            bytes += heapBytes(value);
    }
    return bytes;
}

} // namespace sightline
