#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/tiled/base64.h"
#include "core/io/write/drafter.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace sightline::io {
namespace {

/// An array in JSON; in XML an attribute with commas, in which a negative number is left out.
template <typename Numbers>
void addNumbers(const Drafter& drafter, Draft& draft, std::string_view key, const Numbers& numbers)
{
    Draft list{.kind = drafter.isJson() ? Draft::Kind::List : Draft::Kind::String, .key = std::string(key)};
    for (const int value : numbers) {
        if (drafter.isJson())
            list.add(Draft::Kind::Bare, {}, std::to_string(value));
        else
            list.value += (value < 0 ? "" : std::to_string(value)) + ",";
    }
    if (!drafter.isJson())
        list.value.pop_back();
    draft.add(std::move(list));
}

/// Of a loaded set of properties in any dialect.
std::vector<std::string_view> storedNames(const Drafter& drafter, Node properties)
{
    std::vector<std::string_view> names;
    for (const Node entry : properties) {
        if (drafter.isJson() && properties.isRecord())
            names.push_back(entry.key());
        else if (entry.isRecord() && (drafter.isJson() || entry.key() == "property"))
            names.push_back(entry.field("name").text());
    }
    return names;
}

/// Where a tile's properties are written. Those that the loaded file has on the collision layer stay there.
struct TileProperties {
    Properties ofTile{};
    Properties ofCollisionLayer{};
};

/// `stored` is the loaded set of the tile's own properties.
TileProperties placeProperties(const Drafter& drafter, const Tile& tile, Node stored)
{
    TileProperties placed{.ofTile = tile.properties};
    const Node layer = drafter.nodeOf(tile.origin).child("objectgroup");
    for (const std::string_view name : storedNames(drafter, layer.child("properties"))) {
        if (const Property* property = findProperty(tile.properties, name))
            placed.ofCollisionLayer.push_back(*property);
    }
    if (!placed.ofCollisionLayer.empty()) {
        const std::vector<std::string_view> own = storedNames(drafter, stored);
        std::erase_if(placed.ofTile, [&](const Property& property) {
            return findProperty(placed.ofCollisionLayer, property.name) && std::ranges::count(own, property.name) == 0;
        });
    }
    return placed;
}

Draft draftCollision(Drafter& drafter, const Tile& tile, const Properties& properties)
{
    constexpr int idOfNewLayer = 2; // As from Tiled's collision editor.
    const bool isNew = !tile.collision.empty() && std::ranges::all_of(tile.collision, [](const Object& shape) {
        return shape.origin.source == 0;
    });
    Draft group = record("objectgroup");
    group.add(Draft::Kind::String, "draworder", "index");
    if (const int stored = tile.collisionLayer.stored; stored != 0 || isNew)
        group.add(Draft::Kind::Bare, "id", std::to_string(stored != 0 ? stored : idOfNewLayer));
    if (drafter.isJson()) {
        group.add(Draft::Kind::String, "name", "");
        group.add(Draft::Kind::String, "type", "objectgroup");
        group.add(Draft::Kind::Bare, "opacity", "1");
        group.add(Draft::Kind::Bare, "visible", "true");
        drafter.add(group, fields::point, {});
    }
    addProperties(drafter, group, properties, drafter.nodeOf(tile.origin).child("objectgroup"));
    std::vector<Draft> shapes;
    for (const Object& shape : tile.collision) {
        std::vector<Draft>& members = shapes.emplace_back(draftObject(drafter, shape)).members;
        // In XML Tiled writes an id even for a shape that has none.
        if (!drafter.isJson() && !shapes.back().find("id"))
            members.insert(members.begin(), {.kind = Draft::Kind::Bare, .key = "id", .value = "0"});
    }
    drafter.addList(group, lists::objects, std::move(shapes));
    return group;
}

Draft draftTile(Drafter& drafter, const Tile& tile, const TileProperties& properties)
{
    const Node node = drafter.nodeOf(tile.origin);
    Draft draft = drafter.plain("tile", fields::tile, tile);
    draft.value = std::to_string(tile.id);
    drafter.nameClass(draft, node);
    if (tile.terrain != Tile().terrain)
        addNumbers(drafter, draft, "terrain", tile.terrain);
    addProperties(drafter, draft, properties.ofTile, node);
    addImage(drafter, draft, tile.image);
    if (!tile.collision.empty() || !properties.ofCollisionLayer.empty())
        draft.add(draftCollision(drafter, tile, properties.ofCollisionLayer));
    std::vector<Draft> frames;
    for (const Frame& frame : tile.animation)
        frames.push_back(drafter.plain("frame", fields::frame, frame));
    drafter.addUnlessEmpty(draft, lists::frames, std::move(frames));
    return draft;
}

void addKeyedTiles(Drafter& drafter, Draft& draft, const Tileset& tileset, Node node)
{
    std::array keyed{record("tiles"), record("tileproperties"), record("tilepropertytypes")};
    for (const Tile& tile : tileset.tiles) {
        const std::string id = std::to_string(tile.id);
        const bool hasLayer = static_cast<bool>(drafter.nodeOf(tile.origin).child("objectgroup").child("properties"));
        TileProperties properties =
            placeProperties(drafter, tile, hasLayer ? node.field("tileproperties").field(id) : Node());
        const Properties own = std::exchange(properties.ofTile, {});
        std::array entries{draftTile(drafter, tile, properties), record(id), record(id)};
        entries[0].key = id;
        std::erase_if(entries[0].members, [](const Draft& member) { return member.key == "id"; });
        draftKeyedProperties(drafter, own, static_cast<bool>(node.field("tilepropertytypes")), entries[1], entries[2]);
        for (std::size_t index = 0; index < keyed.size(); ++index) {
            if (!entries[index].members.empty())
                keyed[index].add(std::move(entries[index]));
        }
    }
    for (Draft& member : keyed) {
        if (!member.members.empty())
            draft.add(std::move(member));
    }
}

/// Whether the tiles were rearranged in Tiled, in another file than the one being patched. Tiled then lists them all.
bool carriesItsOrder(const Drafter& drafter, const Tileset& tileset)
{
    std::vector<NodeId> places;
    for (const Tile& tile : tileset.tiles) {
        if (drafter.nodeOf(tile.origin))
            return false;
        if (tile.origin.source != 0)
            places.push_back(tile.origin.node);
    }
    return (tileset.isCollection() || std::ssize(places) == tileset.tileCount) && !std::ranges::is_sorted(places);
}

void addTiles(Drafter& drafter, Draft& draft, const Tileset& tileset, Node node)
{
    const Node loaded = node.field("tiles");
    if (drafter.isJson() &&
        (loaded ? loaded.isRecord() : node.field("tileproperties") || drafter.dialect().keyedProperties))
        return addKeyedTiles(drafter, draft, tileset, node);

    // The model sorts tiles by id; the file keeps its order, and a new tile follows the one with the next lower id.
    const bool carriesOrder = carriesItsOrder(drafter, tileset);
    std::vector<std::pair<NodeId, Draft>> placed;
    for (const Tile& tile : tileset.tiles) {
        const Node own = drafter.nodeOf(tile.origin);
        Draft entry = draftTile(drafter, tile, placeProperties(drafter, tile, own.child("properties")));
        if (own || (carriesOrder && tile.origin.source != 0))
            placed.emplace_back(tile.origin.node, std::move(entry));
        else if (entry.members.size() > 1)
            placed.emplace_back(placed.empty() ? 0 : placed.back().first, std::move(entry));
    }
    std::ranges::stable_sort(placed, {}, &std::pair<NodeId, Draft>::first);
    std::vector<Draft> tiles;
    tiles.reserve(placed.size());
    for (auto& entry : placed)
        tiles.push_back(std::move(entry.second));
    drafter.addUnlessEmpty(draft, lists::tiles, std::move(tiles));
}

Draft draftWangSet(Drafter& drafter, const WangSet& set)
{
    Draft draft = drafter.plain("wangset", fields::wangSet, set);
    // The old form cannot be patched into today's.
    draft.whole = drafter.dialect().oldWangSets;
    addProperties(drafter, draft, set.properties);
    std::vector<Draft> colors;
    for (const WangColor& color : set.colors)
        addProperties(drafter, colors.emplace_back(drafter.plain("wangcolor", fields::wangColor, color)),
                      color.properties);
    drafter.addList(draft, lists::wangColors, std::move(colors));
    std::vector<Draft> tiles;
    for (const WangTile& tile : set.tiles) {
        Draft& entry = tiles.emplace_back(record("wangtile"));
        entry.value = std::to_string(tile.tileId);
        entry.add(Draft::Kind::Bare, "tileid", entry.value);
        addNumbers(drafter, entry, "wangid", tile.wangId);
    }
    drafter.addList(draft, lists::wangTiles, std::move(tiles));
    return draft;
}

void addTileset(Drafter& drafter, Draft& draft, const Tileset& tileset, Node node)
{
    drafter.add(draft, fields::tileset, tileset);
    if (tileset.tileOffset != Point())
        draft.add(drafter.plain("tileoffset", fields::point, tileset.tileOffset));
    if (tileset.grid != TilesetGrid())
        draft.add(drafter.plain("grid", fields::tilesetGrid, tileset.grid));
    if (tileset.transformations != Transformations())
        draft.add(drafter.plain("transformations", fields::transformations, tileset.transformations));
    addProperties(drafter, draft, tileset.properties, node);
    addImage(drafter, draft, tileset.image);
    std::vector<Draft> terrains;
    for (const Terrain& terrain : tileset.terrains)
        addProperties(drafter, terrains.emplace_back(drafter.plain("terrain", fields::terrain, terrain)),
                      terrain.properties);
    drafter.addUnlessEmpty(draft, lists::terrains, std::move(terrains));
    addTiles(drafter, draft, tileset, node);
    std::vector<Draft> sets;
    for (const WangSet& set : tileset.wangSets)
        sets.push_back(draftWangSet(drafter, set));
    drafter.addUnlessEmpty(draft, lists::wangSets, std::move(sets));
}

} // namespace

void addImage(Drafter& drafter, Draft& draft, const Image& image)
{
    if (image.isEmpty())
        return;
    const bool json = drafter.isJson();
    Draft& holder = json ? draft : draft.add(record("image"));
    if (!image.file.isEmpty())
        drafter.addReference(holder, json ? "image" : "source", image.file);
    else if (json)
        holder.add(Draft::Kind::String, "image",
                   fmt::format("data:image/{};base64,{}", image.embeddedFormat, encodeBase64(*image.embedded)));
    else
        holder.add(Draft::Kind::String, "format", image.embeddedFormat);
    if (image.file.isEmpty() && json && !drafter.source())
        drafter.lose(Words::tr(
            "JSON holds an embedded image as a data URL, which Tiled does not show; save it as a file for that"));
    if (image.transparentColor)
        holder.add(Draft::Kind::String, json ? "transparentcolor" : "trans",
                   toString(*image.transparentColor).substr(json ? 0 : 1));
    if (image.size.width > 0)
        holder.add(Draft::Kind::Bare, json ? "imagewidth" : "width", std::to_string(image.size.width));
    if (image.size.height > 0)
        holder.add(Draft::Kind::Bare, json ? "imageheight" : "height", std::to_string(image.size.height));
    if (image.file.isEmpty() && !json) {
        Draft& data = holder.add(record("data"));
        data.add(Draft::Kind::String, "encoding", "base64");
        data.add(Draft::Kind::Rows, "text", encodeBase64(*image.embedded));
    }
}

Draft draftTilesetRef(Drafter& drafter, const TilesetRef& reference)
{
    Draft draft = record("tileset");
    draft.add(Draft::Kind::Bare, "firstgid", std::to_string(reference.firstGid));
    if (reference.file.isEmpty())
        addTileset(drafter, draft, *reference.tileset, drafter.nodeOf(reference.origin));
    else
        drafter.addReference(draft, "source", reference.file);
    return draft;
}

Draft draftTilesetFile(Drafter& drafter, const Tileset& tileset)
{
    Draft draft = record("tileset");
    addFileHead(drafter, draft);
    addEditorSettings(drafter, draft, tileset.editorSettings);
    addTileset(drafter, draft, tileset, drafter.source() ? drafter.source()->tree.root() : Node());
    return draft;
}

} // namespace sightline::io
