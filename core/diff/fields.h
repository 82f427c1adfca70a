#pragma once

#include "core/base/text.h"
#include "core/model/names.h"
#include "core/model/project.h"

#include <fmt/format.h>
#include <map>
#include <tuple>

// The model's fields in a map maker's words. Comparing, merging and the outline all walk these tables.
namespace sightline::diffing {

template <typename Owner, typename Value>
struct Field {
    const char* name;
    Value Owner::*member;
};
template <typename Owner, typename Value>
Field(const char*, Value Owner::*) -> Field<Owner, Value>;

/// Null for a type that is compared as a whole.
template <typename T>
inline constexpr auto fieldsOf = nullptr;

template <>
inline constexpr auto fieldsOf<Grid> = std::tuple{Field{"orientation", &Grid::orientation},
                                                  Field{"width", &Grid::width},
                                                  Field{"height", &Grid::height},
                                                  Field{"infinite", &Grid::infinite},
                                                  Field{"tile size", &Grid::tileSize},
                                                  Field{"hex side", &Grid::hexSideLength},
                                                  Field{"stagger axis", &Grid::staggerAxis},
                                                  Field{"stagger index", &Grid::staggerIndex},
                                                  Field{"skew x", &Grid::skewX},
                                                  Field{"skew y", &Grid::skewY}};
template <>
inline constexpr auto fieldsOf<MapSettings> = std::tuple{Field{"", &MapSettings::grid},
                                                         Field{"render order", &MapSettings::renderOrder},
                                                         Field{"class", &MapSettings::className},
                                                         Field{"background", &MapSettings::backgroundColor},
                                                         Field{"parallax origin", &MapSettings::parallaxOrigin},
                                                         Field{"property", &MapSettings::properties}};
template <>
inline constexpr auto fieldsOf<LayerSettings> = std::tuple{Field{"name", &LayerSettings::name},
                                                           Field{"class", &LayerSettings::className},
                                                           Field{"visible", &LayerSettings::visible},
                                                           Field{"locked", &LayerSettings::locked},
                                                           Field{"opacity", &LayerSettings::opacity},
                                                           Field{"offset", &LayerSettings::offset},
                                                           Field{"parallax", &LayerSettings::parallax},
                                                           Field{"tint", &LayerSettings::tint},
                                                           Field{"blend mode", &LayerSettings::blendMode},
                                                           Field{"property", &LayerSettings::properties}};
template <>
inline constexpr auto fieldsOf<ObjectLayer> =
    std::tuple{Field{"draw order", &ObjectLayer::drawOrder}, Field{"colour", &ObjectLayer::color}};
template <>
inline constexpr auto fieldsOf<ImageLayer> =
    std::tuple{Field{"image", &ImageLayer::image}, Field{"repeat x", &ImageLayer::repeatX},
               Field{"repeat y", &ImageLayer::repeatY}};
template <>
inline constexpr auto fieldsOf<Image> =
    std::tuple{Field{"file", &Image::file}, Field{"size", &Image::size},
               Field{"transparent colour", &Image::transparentColor}, Field{"data", &Image::embedded},
               Field{"format", &Image::embeddedFormat}};
template <>
inline constexpr auto fieldsOf<Text> = std::tuple{Field{"", &Text::text},
                                                  Field{"font", &Text::fontFamily},
                                                  Field{"size", &Text::pixelSize},
                                                  Field{"colour", &Text::color},
                                                  Field{"wrap", &Text::wrap},
                                                  Field{"bold", &Text::bold},
                                                  Field{"italic", &Text::italic},
                                                  Field{"underline", &Text::underline},
                                                  Field{"strikeout", &Text::strikeout},
                                                  Field{"kerning", &Text::kerning},
                                                  Field{"alignment", &Text::horizontalAlignment},
                                                  Field{"vertical alignment", &Text::verticalAlignment}};
template <>
inline constexpr auto fieldsOf<Overrides> =
    std::tuple{Field{"name", &Overrides::name},       Field{"class", &Overrides::className},
               Field{"size", &Overrides::size},       Field{"rotation", &Overrides::rotation},
               Field{"opacity", &Overrides::opacity}, Field{"visible", &Overrides::visible},
               Field{"shape", &Overrides::shape}};
template <>
inline constexpr auto fieldsOf<Object> =
    std::tuple{Field{"name", &Object::name},          Field{"class", &Object::className},
               Field{"position", &Object::position},  Field{"size", &Object::size},
               Field{"rotation", &Object::rotation},  Field{"opacity", &Object::opacity},
               Field{"tile", &Object::gid},           Field{"visible", &Object::visible},
               Field{"shape", &Object::shape},        Field{"points", &Object::points},
               Field{"text", &Object::text},          Field{"template", &Object::templateLink},
               Field{"property", &Object::properties}};
template <>
inline constexpr auto fieldsOf<Frame> = std::tuple{Field{"tile", &Frame::tileId}, Field{"ms", &Frame::duration}};
template <>
inline constexpr auto fieldsOf<Tile> =
    std::tuple{Field{"class", &Tile::className},     Field{"probability", &Tile::probability},
               Field{"image", &Tile::image},         Field{"part", &Tile::part},
               Field{"animation", &Tile::animation}, Field{"collision", &Tile::collision},
               Field{"terrain", &Tile::terrain},     Field{"property", &Tile::properties}};
template <>
inline constexpr auto fieldsOf<Terrain> =
    std::tuple{Field{"name", &Terrain::name}, Field{"tile", &Terrain::tile}, Field{"property", &Terrain::properties}};
template <>
inline constexpr auto fieldsOf<WangColor> = std::tuple{Field{"name", &WangColor::name},
                                                       Field{"class", &WangColor::className},
                                                       Field{"colour", &WangColor::color},
                                                       Field{"tile", &WangColor::tile},
                                                       Field{"probability", &WangColor::probability},
                                                       Field{"property", &WangColor::properties}};
template <>
inline constexpr auto fieldsOf<WangTile> = std::tuple{Field{"marks", &WangTile::wangId}};
template <>
inline constexpr auto fieldsOf<WangSet> =
    std::tuple{Field{"class", &WangSet::className}, Field{"type", &WangSet::type},
               Field{"icon", &WangSet::tile},       Field{"terrains", &WangSet::colors},
               Field{"tile", &WangSet::tiles},      Field{"property", &WangSet::properties}};
template <>
inline constexpr auto fieldsOf<TilesetGrid> =
    std::tuple{Field{"orientation", &TilesetGrid::orientation}, Field{"size", &TilesetGrid::size}};
template <>
inline constexpr auto fieldsOf<Transformations> =
    std::tuple{Field{"flip horizontally", &Transformations::flipHorizontally},
               Field{"flip vertically", &Transformations::flipVertically}, Field{"rotate", &Transformations::rotate},
               Field{"prefer untransformed", &Transformations::preferUntransformed}};
template <>
inline constexpr auto fieldsOf<Tileset> = std::tuple{Field{"name", &Tileset::name},
                                                     Field{"class", &Tileset::className},
                                                     Field{"tile size", &Tileset::tileSize},
                                                     Field{"margin", &Tileset::margin},
                                                     Field{"spacing", &Tileset::spacing},
                                                     Field{"columns", &Tileset::columns},
                                                     Field{"tile count", &Tileset::tileCount},
                                                     Field{"image", &Tileset::image},
                                                     Field{"offset", &Tileset::tileOffset},
                                                     Field{"object alignment", &Tileset::objectAlignment},
                                                     Field{"render size", &Tileset::renderSize},
                                                     Field{"fill mode", &Tileset::fillMode},
                                                     Field{"background", &Tileset::backgroundColor},
                                                     Field{"grid", &Tileset::grid},
                                                     Field{"brushes", &Tileset::transformations},
                                                     Field{"tile", &Tileset::tiles},
                                                     Field{"terrains", &Tileset::terrains},
                                                     Field{"terrain set", &Tileset::wangSets},
                                                     Field{"property", &Tileset::properties}};
template <>
inline constexpr auto fieldsOf<CustomClass> =
    std::tuple{Field{"colour", &CustomClass::color}, Field{"fill", &CustomClass::drawFill},
               Field{"uses", &CustomClass::uses}, Field{"member", &CustomClass::members}};
template <>
inline constexpr auto fieldsOf<CustomEnum> =
    std::tuple{Field{"values", &CustomEnum::values}, Field{"stored as number", &CustomEnum::storedAsInt},
               Field{"flags", &CustomEnum::flags}};
template <>
inline constexpr auto fieldsOf<Project> = std::tuple{Field{"class", &Project::classes}, Field{"enum", &Project::enums}};

template <typename T>
concept HasFields = !std::is_null_pointer_v<decltype(fieldsOf<T>)>;

template <HasFields T, typename Visit>
void forEachField(const Visit& visit)
{
    std::apply([&](const auto&... field) { (visit(field.name, field.member), ...); }, fieldsOf<T>);
}

template <typename T, typename... Kinds>
concept OneOf = (std::is_same_v<T, Kinds> || ...);

/// A list whose items are told apart by `keyOf`, and whose order means nothing.
template <typename T>
concept KeyedList = OneOf<T, Properties, std::vector<Tile>, std::vector<WangTile>, std::vector<WangSet>,
                          std::vector<CustomClass>, std::vector<CustomEnum>>;

template <typename Item>
[[nodiscard]] auto keyOf(const Item& item)
{
    if constexpr (std::is_same_v<Item, Tile>)
        return item.id;
    else if constexpr (std::is_same_v<Item, WangTile>)
        return item.tileId;
    else
        return item.name;
}

/// Lines up the items of several lists by key; repeats of a key go by their order. A list that lacks one has null.
template <typename Item, std::size_t Count>
[[nodiscard]] std::vector<std::array<const Item*, Count>>
linedUp(const std::array<const std::vector<Item>*, Count>& lists)
{
    using Key = decltype(keyOf(Item()));
    std::vector<std::array<const Item*, Count>> rows;
    std::map<std::pair<Key, int>, std::size_t> rowOf;
    for (std::size_t column = 0; column < Count; ++column) {
        std::map<Key, int> seen;
        for (const Item& item : *lists[column]) {
            const auto row = rowOf.try_emplace({keyOf(item), seen[keyOf(item)]++}, rows.size());
            if (row.second)
                rows.emplace_back();
            rows[row.first->second][column] = &item;
        }
    }
    return rows;
}

/// The words that are not empty, with spaces between.
[[nodiscard]] std::string phrase(std::string_view first, std::string_view second);
/// `1 cell`, `2 cells`.
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);
/// What a sentence calls it: its name, or failing that its kind and id. One line.
[[nodiscard]] std::string titleOf(const Object& object);
[[nodiscard]] std::string titleOf(const Layer& layer);
[[nodiscard]] std::string titleOf(const Tileset& tileset);
[[nodiscard]] std::string titleOf(const TilesetRef& reference);
/// `tile layer`, `group` and so on.
[[nodiscard]] std::string_view nounOf(const Layer& layer);

[[nodiscard]] std::string spellText(std::string_view text);
[[nodiscard]] std::string spellProperty(const Property& property);

/// The value on one line. Fields that have their defaults are left out.
template <typename T>
[[nodiscard]] std::string spell(const T& value)
{
    if constexpr (HasFields<T>) {
        static const T blank{};
        std::string text;
        forEachField<T>([&](const char* name, auto member) {
            if (value.*member != blank.*member)
                text += (text.empty() ? "" : ", ") + phrase(name, spell(value.*member));
        });
        return "(" + text + ")";
    } else if constexpr (std::is_same_v<T, std::string>) {
        return spellText(value);
    } else if constexpr (std::is_same_v<T, Property>) {
        return spellProperty(value);
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "on" : "off";
    } else if constexpr (std::is_arithmetic_v<T>) {
        return fmt::to_string(+value);
    } else if constexpr (std::is_enum_v<T>) {
        return std::string(nameOf(value));
    } else if constexpr (OneOf<T, Point, CellPos>) {
        return fmt::format("{},{}", value.x, value.y);
    } else if constexpr (OneOf<T, Size, PixelSize>) {
        return fmt::format("{}×{}", value.width, value.height);
    } else if constexpr (OneOf<T, PixelRect, CellRect>) {
        return fmt::format("{}×{} at {},{}", value.width, value.height, value.x, value.y);
    } else if constexpr (std::is_same_v<T, Color>) {
        return toString(value);
    } else if constexpr (std::is_same_v<T, FileRef>) {
        return spellText(value.text());
    } else if constexpr (std::is_same_v<T, TemplateLink>) {
        return spell(value.file);
    } else if constexpr (std::is_same_v<T, Shared<std::string>>) {
        return fmt::format("{} bytes", value->size());
    } else if constexpr (std::is_same_v<T, Shared<Text>>) {
        return spell(*value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? spell(*value) : "none";
    } else {
        std::string text;
        for (const auto& item : value) {
            text += text.empty() ? "" : "; ";
            if constexpr (KeyedList<T>)
                text += spell(keyOf(item)) + " ";
            text += spell(item);
        }
        return "[" + text + "]";
    }
}

/// References are alike if they have one text or lead to one file: a map may have been copied, or saved elsewhere.
[[nodiscard]] bool sameFile(const FileRef& a, const FileRef& b);
/// Of two properties of one name. The types of a class's members do not count, since JSON does not store them.
[[nodiscard]] bool sameProperty(const Property& a, const Property& b);

/// Whether the two mean the same, as far as the tables go.
template <typename T>
[[nodiscard]] bool alike(const T& a, const T& b)
{
    if constexpr (HasFields<T>) {
        bool same = true;
        forEachField<T>([&](const char*, auto member) { same = same && alike(a.*member, b.*member); });
        return same;
    } else if constexpr (KeyedList<T>) {
        return a == b || std::ranges::all_of(linedUp(std::array{&a, &b}), [](const auto& row) {
                   return row[0] && row[1] && alike(*row[0], *row[1]);
               });
    } else if constexpr (OneOf<T, std::vector<Object>, std::vector<Terrain>, std::vector<WangColor>>) {
        return std::ranges::equal(a, b, [](const auto& x, const auto& y) { return alike(x, y); });
    } else if constexpr (std::is_same_v<T, Property>) {
        return sameProperty(a, b);
    } else if constexpr (std::is_same_v<T, FileRef>) {
        return sameFile(a, b);
    } else if constexpr (std::is_same_v<T, std::optional<TemplateLink>>) {
        return a && b ? sameFile(a->file, b->file) : !a && !b;
    } else {
        return a == b;
    }
}

/// The members of a property that holds a class; null for any other.
[[nodiscard]] const Properties* membersOf(const Property& property);

} // namespace sightline::diffing
