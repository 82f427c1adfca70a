#include "core/io/tiled/fields.h"

#include "core/model/names.h"

namespace sightline::io {
namespace {

/// The items of a JSON array come here as they are written, and some programs write numbers as strings.
std::string_view unquoted(std::string_view text)
{
    text = trimmed(text);
    return text.size() > 2 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2) : text;
}

using io::parseField;

template <typename T>
bool assignIfAny(const std::optional<T>& parsed, T& value)
{
    if (parsed)
        value = *parsed;
    return parsed.has_value();
}

bool parseField(std::string_view text, double& value)
{
    return assignIfAny(parseNumber(text), value);
}

bool parseField(std::string_view text, std::string& value)
{
    value = text;
    return true;
}

bool parseField(std::string_view text, Color& value)
{
    return assignIfAny(parseColor(trimmed(text)), value);
}

bool parseField(std::string_view text, std::optional<Color>& value)
{
    value = parseColor(trimmed(text));
    return value || text.empty();
}

template <typename Enum>
requires std::is_enum_v<Enum>
bool parseField(std::string_view text, Enum& value)
{
    return text.empty() || assignIfAny(parseName<Enum>(text), value);
}

template <typename T>
Draft spelling(const T& value, Syntax syntax)
{
    const auto bare = [](std::string text) { return Draft{.kind = Draft::Kind::Bare, .value = std::move(text)}; };
    const auto quoted = [](std::string_view text) {
        return Draft{.kind = Draft::Kind::String, .value = std::string(text)};
    };
    if constexpr (std::is_same_v<T, bool>)
        return bare(syntax == Syntax::Json ? (value ? "true" : "false") : (value ? "1" : "0"));
    else if constexpr (std::is_integral_v<T>)
        return bare(std::to_string(value));
    else if constexpr (std::is_floating_point_v<T>)
        return bare(formatNumber(value));
    else if constexpr (std::is_enum_v<T>)
        return quoted(nameOf(value));
    else if constexpr (std::is_same_v<T, Color>)
        return quoted(toString(value));
    else if constexpr (std::is_same_v<T, std::optional<Color>>)
        return quoted(value ? toString(*value) : "");
    else
        return quoted(value);
}

template <typename Member>
struct OwnerOf;
template <typename Owner, typename T>
struct OwnerOf<T Owner::*> {
    using Type = Owner;
};

/// The field that a path of members leads to: `field<&Object::position, &Point::x>("x")`.
template <auto first, auto... rest>
constexpr auto field(std::string_view key, Stated stated = Stated::IfChanged)
{
    using Owner = typename OwnerOf<decltype(first)>::Type;
    return Field<Owner>{
        key, stated, [](std::string_view text, Owner& owner) { return parseField(text, ((owner.*first).*....*rest)); },
        [](const Owner& owner) {
            static const Owner blank{};
            return ((owner.*first).*....*rest) == ((blank.*first).*....*rest);
        },
        [](const Owner& owner, Syntax syntax) { return spelling(((owner.*first).*....*rest), syntax); }};
}

/// One part of a member whose parts are written together, or not at all: `partOf<&Tile::part, &PixelRect::x>("x")`.
template <auto whole, auto part>
constexpr auto partOf(std::string_view key)
{
    auto entry = field<whole, part>(key);
    entry.isOmitted = [](const typename OwnerOf<decltype(whole)>::Type& owner) {
        return owner.*whole == std::remove_cvref_t<decltype(owner.*whole)>();
    };
    entry.paired = true;
    return entry;
}

/// A side of a tile's part. It is 0, and left out, where the image's own side counts.
template <auto side>
constexpr auto sideOfPart(std::string_view key)
{
    auto entry = field<&Tile::part, side>(key);
    entry.paired = true;
    return entry;
}

/// A count that is written unless it is negative, which stands for unknown.
template <auto member>
constexpr auto countField(std::string_view key)
{
    auto entry = field<member>(key);
    entry.isOmitted = [](const Tileset& tileset) { return tileset.*member < 0; };
    return entry;
}

/// A field of the grid that maps of those orientations always state.
template <auto member, Orientation... stating>
constexpr auto gridField(std::string_view key)
{
    auto entry = field<&MapSettings::grid, member>(key);
    entry.isOmitted = [](const MapSettings& map) {
        return ((map.grid.orientation != stating) && ...) && map.grid.*member == Grid().*member;
    };
    return entry;
}

constexpr Stated always = Stated::Always;
constexpr Stated inJson = Stated::InJson;

/// Tiled draws no tint whose `#` is missing.
constexpr Field<LayerSettings> tintField()
{
    auto tint = field<&LayerSettings::tint>("tintcolor");
    tint.parse = [](std::string_view text, LayerSettings& layer) {
        return (text.empty() || trimmed(text).starts_with('#')) && parseField(text, layer.tint);
    };
    return tint;
}

constexpr std::array mapFields{
    field<&MapSettings::className>("class"),
    field<&MapSettings::grid, &Grid::orientation>("orientation", always),
    field<&MapSettings::renderOrder>("renderorder", always),
    field<&MapSettings::compressionLevel>("compressionlevel", inJson),
    field<&MapSettings::grid, &Grid::width>("width", always),
    field<&MapSettings::grid, &Grid::height>("height", always),
    field<&MapSettings::grid, &Grid::tileSize, &PixelSize::width>("tilewidth", always),
    field<&MapSettings::grid, &Grid::tileSize, &PixelSize::height>("tileheight", always),
    field<&MapSettings::grid, &Grid::infinite>("infinite", always),
    gridField<&Grid::hexSideLength, Orientation::Hexagonal>("hexsidelength"),
    gridField<&Grid::staggerAxis, Orientation::Hexagonal, Orientation::Staggered>("staggeraxis"),
    gridField<&Grid::staggerIndex, Orientation::Hexagonal, Orientation::Staggered>("staggerindex"),
    field<&MapSettings::grid, &Grid::skewX>("skewx"),
    field<&MapSettings::grid, &Grid::skewY>("skewy"),
    partOf<&MapSettings::parallaxOrigin, &Point::x>("parallaxoriginx"),
    partOf<&MapSettings::parallaxOrigin, &Point::y>("parallaxoriginy"),
    field<&MapSettings::backgroundColor>("backgroundcolor"),
};
constexpr std::array layerFields{
    field<&LayerSettings::name>("name", inJson),
    field<&LayerSettings::className>("class"),
    field<&LayerSettings::visible>("visible", inJson),
    field<&LayerSettings::locked>("locked"),
    field<&LayerSettings::opacity>("opacity", inJson),
    tintField(),
    partOf<&LayerSettings::offset, &Point::x>("offsetx"),
    partOf<&LayerSettings::offset, &Point::y>("offsety"),
    field<&LayerSettings::parallax, &Point::x>("parallaxx"),
    field<&LayerSettings::parallax, &Point::y>("parallaxy"),
    field<&LayerSettings::blendMode>("mode"),
};
constexpr std::array objectLayerFields{
    field<&ObjectLayer::color>("color"),
    field<&ObjectLayer::drawOrder>("draworder", inJson),
};
constexpr std::array imageLayerFields{
    field<&ImageLayer::repeatX>("repeatx"),
    field<&ImageLayer::repeatY>("repeaty"),
};
constexpr std::array cellAreaFields{
    field<&CellRect::x>("x", inJson),
    field<&CellRect::y>("y", inJson),
    field<&CellRect::width>("width", always),
    field<&CellRect::height>("height", always),
};
constexpr std::array chunkFields{
    field<&CellRect::x>("x", always),
    field<&CellRect::y>("y", always),
    field<&CellRect::width>("width", always),
    field<&CellRect::height>("height", always),
};
constexpr std::array objectFields{
    field<&Object::name>("name", inJson),
    field<&Object::className>("type", inJson),
    field<&Object::gid>("gid"),
    field<&Object::position, &Point::x>("x", always),
    field<&Object::position, &Point::y>("y", always),
    field<&Object::size, &Size::width>("width", inJson),
    field<&Object::size, &Size::height>("height", inJson),
    field<&Object::rotation>("rotation", inJson),
    field<&Object::opacity>("opacity"),
    field<&Object::visible>("visible", inJson),
};
constexpr std::array textFields{
    field<&Text::fontFamily>("fontfamily"),
    field<&Text::pixelSize>("pixelsize"),
    field<&Text::wrap>("wrap"),
    field<&Text::color>("color"),
    field<&Text::bold>("bold"),
    field<&Text::italic>("italic"),
    field<&Text::underline>("underline"),
    field<&Text::strikeout>("strikeout"),
    field<&Text::kerning>("kerning"),
    field<&Text::horizontalAlignment>("halign"),
    field<&Text::verticalAlignment>("valign"),
};
constexpr std::array pointFields{
    field<&Point::x>("x", always),
    field<&Point::y>("y", always),
};
constexpr std::array sizeFields{
    field<&PixelSize::width>("width", always),
    field<&PixelSize::height>("height", always),
};
constexpr std::array tilesetFields{
    field<&Tileset::name>("name", always),
    field<&Tileset::className>("class"),
    field<&Tileset::tileSize, &PixelSize::width>("tilewidth", always),
    field<&Tileset::tileSize, &PixelSize::height>("tileheight", always),
    field<&Tileset::spacing>("spacing", inJson),
    field<&Tileset::margin>("margin", inJson),
    countField<&Tileset::tileCount>("tilecount"),
    countField<&Tileset::columns>("columns"),
    field<&Tileset::backgroundColor>("backgroundcolor"),
    field<&Tileset::objectAlignment>("objectalignment"),
    field<&Tileset::renderSize>("tilerendersize"),
    field<&Tileset::fillMode>("fillmode"),
};
constexpr std::array tilesetGridFields{
    field<&TilesetGrid::orientation>("orientation", always),
    field<&TilesetGrid::size, &PixelSize::width>("width", always),
    field<&TilesetGrid::size, &PixelSize::height>("height", always),
};
constexpr std::array transformationFields{
    field<&Transformations::flipHorizontally>("hflip", always),
    field<&Transformations::flipVertically>("vflip", always),
    field<&Transformations::rotate>("rotate", always),
    field<&Transformations::preferUntransformed>("preferuntransformed", always),
};
constexpr std::array tileFields{
    field<&Tile::id>("id", always),           field<&Tile::className>("type"),
    field<&Tile::probability>("probability"), partOf<&Tile::part, &PixelRect::x>("x"),
    partOf<&Tile::part, &PixelRect::y>("y"),  sideOfPart<&PixelRect::width>("width"),
    sideOfPart<&PixelRect::height>("height"),
};
constexpr std::array frameFields{
    field<&Frame::tileId>("tileid", always),
    field<&Frame::duration>("duration", always),
};
constexpr std::array terrainFields{
    field<&Terrain::name>("name", always),
    field<&Terrain::tile>("tile", always),
};
constexpr std::array wangSetFields{
    field<&WangSet::name>("name", always),
    field<&WangSet::className>("class"),
    field<&WangSet::type>("type", always),
    field<&WangSet::tile>("tile", always),
};
constexpr std::array wangColorFields{
    field<&WangColor::name>("name", always),
    field<&WangColor::className>("class"),
    field<&WangColor::color>("color", always),
    field<&WangColor::tile>("tile", always),
    field<&WangColor::probability>("probability", always),
};

constexpr std::array<std::string_view, 13> itemTags{
    "tileset",  "object",        "chunk",           "tile",     "frame", "terrain", "wangset", "wangcolor",
    "wangtile", "wangedgecolor", "wangcornercolor", "property", "item"};

/// A span of the one tag, with static storage.
consteval std::span<const std::string_view> tag(std::string_view name)
{
    return {std::find(itemTags.begin(), itemTags.end(), name), 1};
}

} // namespace

constinit const Fields<MapSettings> fields::map = mapFields;
constinit const Fields<LayerSettings> fields::layer = layerFields;
constinit const Fields<ObjectLayer> fields::objectLayer = objectLayerFields;
constinit const Fields<ImageLayer> fields::imageLayer = imageLayerFields;
constinit const Fields<CellRect> fields::cellArea = cellAreaFields;
constinit const Fields<CellRect> fields::chunk = chunkFields;
constinit const Fields<Object> fields::object = objectFields;
constinit const Fields<Text> fields::text = textFields;
constinit const Fields<Point> fields::point = pointFields;
constinit const Fields<PixelSize> fields::size = sizeFields;
constinit const Fields<Tileset> fields::tileset = tilesetFields;
constinit const Fields<TilesetGrid> fields::tilesetGrid = tilesetGridFields;
constinit const Fields<Transformations> fields::transformations = transformationFields;
constinit const Fields<Tile> fields::tile = tileFields;
constinit const Fields<Frame> fields::frame = frameFields;
constinit const Fields<Terrain> fields::terrain = terrainFields;
constinit const Fields<WangSet> fields::wangSet = wangSetFields;
constinit const Fields<WangColor> fields::wangColor = wangColorFields;

constinit const ListName lists::layers{"layers", layerTags};
constinit const ListName lists::tilesets{"tilesets", tag("tileset")};
constinit const ListName lists::objects{"objects", tag("object")};
constinit const ListName lists::chunks{"chunks", tag("chunk")};
constinit const ListName lists::tiles{"tiles", tag("tile")};
constinit const ListName lists::frames{"animation", tag("frame"), "animation"};
constinit const ListName lists::terrains{"terrains", tag("terrain"), "terraintypes"};
constinit const ListName lists::wangSets{"wangsets", tag("wangset"), "wangsets"};
constinit const ListName lists::wangColors{"colors", tag("wangcolor")};
constinit const ListName lists::wangTiles{"wangtiles", tag("wangtile")};
constinit const ListName lists::oldEdgeColors{"edgecolors", tag("wangedgecolor")};
constinit const ListName lists::oldCornerColors{"cornercolors", tag("wangcornercolor")};
constinit const ListName lists::properties{"properties", tag("property"), "properties"};
constinit const ListName lists::items{"value", tag("item")};

bool parseField(std::string_view text, int& value)
{
    // Short of the type's range, so that an id can still be counted on from.
    constexpr std::int64_t reach = 2'000'000'000;
    const auto whole = parseInteger(unquoted(text));
    if (!whole || *whole < -reach || *whole > reach)
        return false;
    value = static_cast<int>(*whole);
    return true;
}

bool parseField(std::string_view text, Gid& value)
{
    // Programs with signed integers write a flipped gid as a negative number.
    const auto whole = parseInteger(unquoted(text));
    if (!whole || *whole < std::numeric_limits<std::int32_t>::min() || *whole > std::numeric_limits<Gid>::max())
        return false;
    value = static_cast<Gid>(*whole);
    return true;
}

bool parseField(std::string_view text, bool& value)
{
    const bool yes = text == "true" || text == "1" || equalIgnoringCase(text, "true");
    if (!yes && text != "0" && !equalIgnoringCase(text, "false"))
        return false;
    value = yes;
    return true;
}

} // namespace sightline::io
