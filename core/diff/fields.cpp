#include "core/diff/fields.h"

#include "core/base/words.h"
#include "core/model/template.h"

namespace sightline::diffing {
namespace {

std::string onOneLine(std::string name)
{
    std::ranges::replace_if(
        name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return name;
}

bool sameValue(const Property& a, const Property& b, bool typesCount)
{
    if (typesCount && (a.type != b.type || a.customType != b.customType))
        return false;
    const auto* fileA = std::get_if<FileRef>(&a.value);
    const auto* fileB = std::get_if<FileRef>(&b.value);
    if (fileA && fileB)
        return sameFile(*fileA, *fileB);
    const auto* partsA = std::get_if<Properties>(&a.value);
    const auto* partsB = std::get_if<Properties>(&b.value);
    if (!partsA || !partsB)
        return !partsA && !partsB && valueText(a.value) == valueText(b.value);
    if (a.type == PropertyType::List)
        return std::ranges::equal(*partsA, *partsB,
                                  [&](const auto& x, const auto& y) { return sameValue(x, y, typesCount); });
    const auto hasStoredType = [](const Property& member) { return member.origin && !member.origin->isTypeGuessed; };
    return std::ranges::all_of(linedUp(std::array{partsA, partsB}), [&](const auto& row) {
        return row[0] && row[1] && sameValue(*row[0], *row[1], hasStoredType(*row[0]) && hasStoredType(*row[1]));
    });
}

} // namespace

std::string phrase(std::string_view first, std::string_view second)
{
    return fmt::format("{}{}{}", first, first.empty() || second.empty() ? "" : " ", second);
}

std::string fieldLabel(std::string_view owner, std::string_view name)
{
    const std::string field = Words::lookUp(name);
    //: Joins a field to what has it, as in "image size".
    return owner.empty() || field.empty() ? phrase(owner, field) : Words::tr("{} {}", owner, field);
}

std::string counted(std::int64_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string titleOf(const Object& object)
{
    if (!object.name.empty())
        return onOneLine(object.name);
    return fmt::format("{} #{}", object.className.empty() ? Words::tr("object") : onOneLine(object.className),
                       number(object.publicId()));
}

std::string titleOf(const Layer& layer)
{
    if (!layer.name.empty())
        return onOneLine(layer.name);
    const LayerId id = layer.storedId && *layer.storedId != LayerId::None ? *layer.storedId : layer.id;
    return fmt::format("{} #{}", Words::lookUp(nounOf(layer)), number(id));
}

std::string titleOf(const Tileset& tileset)
{
    return phrase(Words::tr("Tileset"), onOneLine(tileset.name));
}

std::string titleOf(const TilesetRef& reference)
{
    return titleOf(*reference.tileset);
}

std::string_view nounOf(const Layer& layer)
{
    return std::array{Words::trLater("tile layer"), Words::trLater("object layer"), Words::trLater("image layer"),
                      Words::trLater("group")}[layer.content.index()];
}

std::string spellText(std::string_view text)
{
    return fmt::format("{:?}", text);
}

std::string spellKey(const Property& property)
{
    const bool isEvident = property.customType.empty() && property.type != PropertyType::Float &&
                           property.type != PropertyType::File && property.type != PropertyType::Color;
    if (isEvident || property.type == PropertyType::Class || (property.origin && property.origin->isTypeGuessed))
        return spellText(property.name);
    return phrase(spellText(property.name), phrase(nameOf(property.type), onOneLine(property.customType)));
}

Overrides overridesOf(const Object& object)
{
    return object.templateLink ? statedFields(object) : Overrides();
}

std::string spellProperty(const Property& property)
{
    if (const auto* parts = std::get_if<Properties>(&property.value))
        return phrase(onOneLine(property.customType), spell(*parts));
    const std::string text = valueText(property.value);
    if (property.type == PropertyType::Object)
        return Words::tr("object #{}", onOneLine(text));
    const bool isText = std::holds_alternative<std::string>(property.value) || property.type == PropertyType::File;
    return isText ? spellText(text) : text;
}

bool sameFile(const FileRef& a, const FileRef& b)
{
    return a == b || a.isSameFileAs(b);
}

bool sameProperty(const Property& a, const Property& b)
{
    return a == b || sameValue(a, b, true);
}

bool sameLayerItself(const Layer& a, const Layer& b)
{
    if (!alike<LayerSettings>(a, b))
        return false;
    if (const auto* tiles = a.as<TileLayer>())
        return tiles->cells == b.as<TileLayer>()->cells;
    if (const auto* objects = a.as<ObjectLayer>())
        return alike(*objects, *b.as<ObjectLayer>());
    return !a.as<ImageLayer>() || alike(*a.as<ImageLayer>(), *b.as<ImageLayer>());
}

const Properties* membersOf(const Property& property)
{
    return property.type == PropertyType::Class ? std::get_if<Properties>(&property.value) : nullptr;
}

} // namespace sightline::diffing
