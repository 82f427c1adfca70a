#pragma once

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/names.h"
#include "core/model/project.h"

#include <fmt/format.h>
#include <map>
#include <tuple>

// The model's fields in a map maker's words. Comparing, merging and the outline all walk these tables.
namespace sightline::diffing {

template <typename Owner, typename Value>
struct Field {
    const char* name; ///< For `Words::lookUp`.
    Value Owner::*member;
};
template <typename Owner, typename Value>
Field(const char*, Value Owner::*) -> Field<Owner, Value>;

/// Null for a type that is compared as a whole.
template <typename T>
inline constexpr auto fieldsOf = nullptr;

template <>
inline constexpr auto fieldsOf<Grid> = std::tuple{Field{Words::trLater("orientation"), &Grid::orientation},
                                                  Field{Words::trLater("width"), &Grid::width},
                                                  Field{Words::trLater("height"), &Grid::height},
                                                  Field{Words::trLater("infinite"), &Grid::infinite},
                                                  Field{Words::trLater("tile size"), &Grid::tileSize},
                                                  Field{Words::trLater("hex side"), &Grid::hexSideLength},
                                                  Field{Words::trLater("stagger axis"), &Grid::staggerAxis},
                                                  Field{Words::trLater("stagger index"), &Grid::staggerIndex},
                                                  Field{Words::trLater("skew x"), &Grid::skewX},
                                                  Field{Words::trLater("skew y"), &Grid::skewY}};
template <>
inline constexpr auto fieldsOf<EditorSettings> =
    std::tuple{Field{Words::trLater("chunk size"), &EditorSettings::chunkSize},
               Field{Words::trLater("export target"), &EditorSettings::exportTarget},
               Field{Words::trLater("export format"), &EditorSettings::exportFormat}};
template <>
inline constexpr auto fieldsOf<MapSettings> =
    std::tuple{Field{"", &MapSettings::grid},
               Field{Words::trLater("render order"), &MapSettings::renderOrder},
               Field{Words::trLater("class"), &MapSettings::className},
               Field{Words::trLater("background"), &MapSettings::backgroundColor},
               Field{Words::trLater("parallax origin"), &MapSettings::parallaxOrigin},
               Field{"", &MapSettings::editorSettings},
               Field{Words::trLater("property"), &MapSettings::properties}};
template <>
inline constexpr auto fieldsOf<LayerSettings> =
    std::tuple{Field{Words::trLater("name"), &LayerSettings::name},
               Field{Words::trLater("class"), &LayerSettings::className},
               Field{Words::trLater("visible"), &LayerSettings::visible},
               Field{Words::trLater("locked"), &LayerSettings::locked},
               Field{Words::trLater("opacity"), &LayerSettings::opacity},
               Field{Words::trLater("offset"), &LayerSettings::offset},
               Field{Words::trLater("parallax"), &LayerSettings::parallax},
               Field{Words::trLater("tint"), &LayerSettings::tint},
               Field{Words::trLater("blend mode"), &LayerSettings::blendMode},
               Field{Words::trLater("property"), &LayerSettings::properties}};
template <>
inline constexpr auto fieldsOf<ObjectLayer> = std::tuple{Field{Words::trLater("draw order"), &ObjectLayer::drawOrder},
                                                         Field{Words::trLater("colour"), &ObjectLayer::color}};
template <>
inline constexpr auto fieldsOf<ImageLayer> = std::tuple{Field{Words::trLater("image"), &ImageLayer::image},
                                                        Field{Words::trLater("repeat x"), &ImageLayer::repeatX},
                                                        Field{Words::trLater("repeat y"), &ImageLayer::repeatY}};
template <>
inline constexpr auto fieldsOf<Image> =
    std::tuple{Field{Words::trLater("file"), &Image::file}, Field{Words::trLater("size"), &Image::size},
               Field{Words::trLater("transparent colour"), &Image::transparentColor},
               Field{Words::trLater("data"), &Image::embedded},
               Field{Words::trLater("format"), &Image::embeddedFormat}};
template <>
inline constexpr auto fieldsOf<Text> =
    std::tuple{Field{"", &Text::text},
               Field{Words::trLater("font"), &Text::fontFamily},
               Field{Words::trLater("size"), &Text::pixelSize},
               Field{Words::trLater("colour"), &Text::color},
               Field{Words::trLater("wrap"), &Text::wrap},
               Field{Words::trLater("bold"), &Text::bold},
               Field{Words::trLater("italic"), &Text::italic},
               Field{Words::trLater("underline"), &Text::underline},
               Field{Words::trLater("strikeout"), &Text::strikeout},
               Field{Words::trLater("kerning"), &Text::kerning},
               Field{Words::trLater("alignment"), &Text::horizontalAlignment},
               Field{Words::trLater("vertical alignment"), &Text::verticalAlignment}};
template <>
inline constexpr auto fieldsOf<Overrides> = std::tuple{
    Field{Words::trLater("name"), &Overrides::name},       Field{Words::trLater("class"), &Overrides::className},
    Field{Words::trLater("size"), &Overrides::size},       Field{Words::trLater("rotation"), &Overrides::rotation},
    Field{Words::trLater("opacity"), &Overrides::opacity}, Field{Words::trLater("visible"), &Overrides::visible},
    Field{Words::trLater("shape"), &Overrides::shape}};
template <>
inline constexpr auto fieldsOf<Object> = std::tuple{
    Field{Words::trLater("name"), &Object::name},          Field{Words::trLater("class"), &Object::className},
    Field{Words::trLater("position"), &Object::position},  Field{Words::trLater("size"), &Object::size},
    Field{Words::trLater("rotation"), &Object::rotation},  Field{Words::trLater("opacity"), &Object::opacity},
    Field{Words::trLater("tile"), &Object::gid},           Field{Words::trLater("visible"), &Object::visible},
    Field{Words::trLater("shape"), &Object::shape},        Field{Words::trLater("points"), &Object::points},
    Field{Words::trLater("text"), &Object::text},          Field{Words::trLater("template"), &Object::templateLink},
    Field{Words::trLater("property"), &Object::properties}};
template <>
inline constexpr auto fieldsOf<Frame> =
    std::tuple{Field{Words::trLater("tile"), &Frame::tileId}, Field{Words::trLater("ms"), &Frame::duration}};
template <>
inline constexpr auto fieldsOf<Tile> = std::tuple{
    Field{Words::trLater("class"), &Tile::className},     Field{Words::trLater("probability"), &Tile::probability},
    Field{Words::trLater("image"), &Tile::image},         Field{Words::trLater("part"), &Tile::part},
    Field{Words::trLater("animation"), &Tile::animation}, Field{Words::trLater("collision"), &Tile::collision},
    Field{Words::trLater("terrain"), &Tile::terrain},     Field{Words::trLater("property"), &Tile::properties}};
template <>
inline constexpr auto fieldsOf<Terrain> =
    std::tuple{Field{Words::trLater("name"), &Terrain::name}, Field{Words::trLater("tile"), &Terrain::tile},
               Field{Words::trLater("property"), &Terrain::properties}};
template <>
inline constexpr auto fieldsOf<WangColor> = std::tuple{Field{Words::trLater("name"), &WangColor::name},
                                                       Field{Words::trLater("class"), &WangColor::className},
                                                       Field{Words::trLater("colour"), &WangColor::color},
                                                       Field{Words::trLater("tile"), &WangColor::tile},
                                                       Field{Words::trLater("probability"), &WangColor::probability},
                                                       Field{Words::trLater("property"), &WangColor::properties}};
template <>
inline constexpr auto fieldsOf<WangTile> = std::tuple{Field{Words::trLater("marks"), &WangTile::wangId}};
template <>
inline constexpr auto fieldsOf<WangSet> = std::tuple{
    Field{Words::trLater("class"), &WangSet::className}, Field{Words::trLater("type"), &WangSet::type},
    Field{Words::trLater("icon"), &WangSet::tile},       Field{Words::trLater("terrains"), &WangSet::colors},
    Field{Words::trLater("tile"), &WangSet::tiles},      Field{Words::trLater("property"), &WangSet::properties}};
template <>
inline constexpr auto fieldsOf<TilesetGrid> = std::tuple{
    Field{Words::trLater("orientation"), &TilesetGrid::orientation}, Field{Words::trLater("size"), &TilesetGrid::size}};
template <>
inline constexpr auto fieldsOf<Transformations> =
    std::tuple{Field{Words::trLater("flip horizontally"), &Transformations::flipHorizontally},
               Field{Words::trLater("flip vertically"), &Transformations::flipVertically},
               Field{Words::trLater("rotate"), &Transformations::rotate},
               Field{Words::trLater("prefer untransformed"), &Transformations::preferUntransformed}};
template <>
inline constexpr auto fieldsOf<Tileset> =
    std::tuple{Field{Words::trLater("name"), &Tileset::name},
               Field{Words::trLater("class"), &Tileset::className},
               Field{Words::trLater("tile size"), &Tileset::tileSize},
               Field{Words::trLater("margin"), &Tileset::margin},
               Field{Words::trLater("spacing"), &Tileset::spacing},
               Field{Words::trLater("columns"), &Tileset::columns},
               Field{Words::trLater("tile count"), &Tileset::tileCount},
               Field{Words::trLater("image"), &Tileset::image},
               Field{Words::trLater("offset"), &Tileset::tileOffset},
               Field{Words::trLater("object alignment"), &Tileset::objectAlignment},
               Field{Words::trLater("render size"), &Tileset::renderSize},
               Field{Words::trLater("fill mode"), &Tileset::fillMode},
               Field{Words::trLater("background"), &Tileset::backgroundColor},
               Field{Words::trLater("grid"), &Tileset::grid},
               Field{Words::trLater("brushes"), &Tileset::transformations},
               Field{Words::trLater("tile"), &Tileset::tiles},
               Field{Words::trLater("terrains"), &Tileset::terrains},
               Field{Words::trLater("terrain set"), &Tileset::wangSets},
               Field{"", &Tileset::editorSettings},
               Field{Words::trLater("property"), &Tileset::properties}};
template <>
inline constexpr auto fieldsOf<CustomClass> =
    std::tuple{Field{Words::trLater("colour"), &CustomClass::color},
               Field{Words::trLater("fill"), &CustomClass::drawFill}, Field{Words::trLater("uses"), &CustomClass::uses},
               Field{Words::trLater("member"), &CustomClass::members}};
template <>
inline constexpr auto fieldsOf<CustomEnum> =
    std::tuple{Field{Words::trLater("values"), &CustomEnum::values},
               Field{Words::trLater("stored as number"), &CustomEnum::storedAsInt},
               Field{Words::trLater("flags"), &CustomEnum::flags}};
template <>
inline constexpr auto fieldsOf<Project> =
    std::tuple{Field{Words::trLater("class"), &Project::classes}, Field{Words::trLater("enum"), &Project::enums}};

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
concept KeyedList = OneOf<T, Properties, SharedProperties, std::vector<Tile>, std::vector<WangTile>,
                          std::vector<WangSet>, std::vector<CustomClass>, std::vector<CustomEnum>>;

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
/// Such as `image size`, from the label of the owner and a name in the tables above. Either may be empty.
[[nodiscard]] std::string fieldLabel(std::string_view owner, std::string_view name);
/// `1 cell`, `2 cells`. English only, for the command line.
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);
/// What a sentence calls it: its name, or failing that its kind and id. One line.
[[nodiscard]] std::string titleOf(const Object& object);
[[nodiscard]] std::string titleOf(const Layer& layer);
[[nodiscard]] std::string titleOf(const Tileset& tileset);
[[nodiscard]] std::string titleOf(const TilesetRef& reference);
/// `tile layer`, `group` and so on, for `Words::lookUp`.
[[nodiscard]] std::string_view nounOf(const Layer& layer);

[[nodiscard]] std::string spellText(std::string_view text);
[[nodiscard]] std::string spellProperty(const Property& property);

/// Its name, and its type unless the value tells that.
[[nodiscard]] std::string spellKey(const Property& property);
template <typename Item>
[[nodiscard]] std::string spellKey(const Item& item)
{
    if constexpr (std::is_same_v<decltype(keyOf(item)), std::string>)
        return spellText(keyOf(item));
    else
        return fmt::to_string(keyOf(item));
}
/// What an instance states itself; nothing for any other object.
[[nodiscard]] Overrides overridesOf(const Object& object);

/// The value on one line. Fields that have their defaults are left out.
template <typename T>
[[nodiscard]] std::string spell(const T& value)
{
    if constexpr (HasFields<T>) {
        static const T blank{};
        std::string text;
        forEachField<T>([&](const char* name, auto member) {
            if (value.*member != blank.*member)
                text += (text.empty() ? "" : ", ") + phrase(Words::lookUp(name), spell(value.*member));
        });
        if constexpr (std::is_same_v<T, Object>) {
            if (overridesOf(value) != Overrides())
                text += ", " + phrase(Words::tr("override of"), spell(overridesOf(value)));
        }
        return "(" + text + ")";
    } else if constexpr (std::is_same_v<T, std::string>) {
        return spellText(value);
    } else if constexpr (std::is_same_v<T, Property>) {
        return spellProperty(value);
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? Words::tr("on") : Words::tr("off");
    } else if constexpr (std::is_arithmetic_v<T>) {
        return fmt::to_string(+value);
    } else if constexpr (std::is_enum_v<T>) {
        return std::string(nameOf(value));
    } else if constexpr (OneOf<T, Point, CellPos>) {
        return fmt::format("{},{}", value.x, value.y);
    } else if constexpr (OneOf<T, Size, PixelSize>) {
        return fmt::format("{}×{}", value.width, value.height);
    } else if constexpr (OneOf<T, PixelRect, CellRect>) {
        return Words::tr("{}×{} at {},{}", value.width, value.height, value.x, value.y);
    } else if constexpr (std::is_same_v<T, Color>) {
        return toString(value);
    } else if constexpr (std::is_same_v<T, FileRef>) {
        return spellText(value.text());
    } else if constexpr (std::is_same_v<T, TemplateLink>) {
        return spell(value.file);
    } else if constexpr (std::is_same_v<T, Shared<std::string>>) {
        return Words::tr("{} bytes", value->size());
    } else if constexpr (std::is_same_v<T, Shared<Text>>) {
        return spell(*value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? spell(*value) : Words::tr("none");
    } else {
        std::string text;
        for (const auto& item : value) {
            text += text.empty() ? "" : "; ";
            if constexpr (KeyedList<T>)
                text += spellKey(item) + " ";
            text += spell(item);
        }
        return "[" + text + "]";
    }
}

/// References are alike if they have one text or lead to one file: a map may have been copied, or saved elsewhere.
[[nodiscard]] bool sameFile(const FileRef& a, const FileRef& b);
/// Of two properties of one name. The type of a class's member counts only where the files store it, as JSON does not.
[[nodiscard]] bool sameProperty(const Property& a, const Property& b);

/// Whether the two mean the same, as far as the tables go.
template <typename T>
[[nodiscard]] bool alike(const T& a, const T& b)
{
    if constexpr (HasFields<T>) {
        bool same = true;
        forEachField<T>([&](const char*, auto member) { same = same && alike(a.*member, b.*member); });
        if constexpr (std::is_same_v<T, Object>)
            return same && overridesOf(a) == overridesOf(b);
        return same;
    } else if constexpr (std::is_same_v<T, SharedProperties>) {
        return a.sharesWith(b) || alike(*a, *b);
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

/// All but what the layers hold in the way of objects and layers. They are of one kind.
[[nodiscard]] bool sameLayerItself(const Layer& a, const Layer& b);

/// The members of a property that holds a class; null for any other.
[[nodiscard]] const Properties* membersOf(const Property& property);

} // namespace sightline::diffing
