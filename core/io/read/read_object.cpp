#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/io/read/read.h"
#include "core/model/names.h"
#include "core/model/resolve.h"

#include <sstream>

namespace sightline::io {
namespace {

std::vector<Point> readPoints(Reader& reader, Node shape)
{
    std::vector<Point> points;
    if (reader.isJson()) {
        for (const Node item : shape)
            reader.read(reader.understand(item), fields::point, points.emplace_back());
        return points;
    }
    const Node list = reader.field(shape, "points");
    std::istringstream words{std::string(list.text())};
    for (std::string word; words >> word;) {
        const std::size_t comma = word.find(',');
        const auto x = parseNumber(std::string_view(word).substr(0, comma));
        const auto y =
            comma == std::string::npos ? std::nullopt : parseNumber(std::string_view(word).substr(comma + 1));
        if (!x || !y) {
            reader.warnOfValue(list);
            return {};
        }
        points.push_back({*x, *y});
    }
    return points;
}

/// Returns whether the member states a shape.
bool readShape(Reader& reader, Node member, Object& object)
{
    const auto& words = Names<Shape>::words;
    const auto word = std::find(words.begin() + 1, words.end(), member.key());
    if (word == words.end() || (!reader.isJson() && !member.isRecord()))
        return false;
    reader.understand(member);
    if (member.kind() == NodeKind::Null || member.text() == "false")
        return false;
    object.shape = static_cast<Shape>(word - words.begin());
    object.points.clear();
    object.text = {};
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        object.points = readPoints(reader, member);
    } else if (object.shape == Shape::Text) {
        Text& text = object.text.edit();
        reader.read(member, fields::text, text);
        text.text = reader.isJson() ? std::string(reader.field(member, "text").text()) : member.elementText();
    }
    return true;
}

void linkTemplate(Reader& reader, Node node, Node reference, bool statesShape, Object& object)
{
    TemplateLink link{.file = FileRef(std::string(reference.text()), reader.source().folder)};
    reader.references().resolve(link, reader.warnAt(reference));
    object.templateLink = std::move(link);
    object.overrides = {.name = !object.name.empty(),
                        .className = !object.className.empty(),
                        .size = object.size.width > 0 && object.size.height > 0,
                        .rotation = node.field("rotation").isScalar(),
                        .opacity = node.field("opacity").isScalar(),
                        .visible = node.field("visible").isScalar(),
                        .shape = statesShape};
    if (const Template* from = object.loadedTemplate()) {
        const Object& lent = from->object;
        const std::size_t bytes = lent.name.size() + lent.className.size() + lent.points.size() * sizeof(Point);
        if ((reader.references().inheritedBytes += static_cast<std::int64_t>(bytes)) > limits::inheritedBytes)
            reader.refuse(
                node,
                Words::tr("with this object, what instances inherit from templates is past the limit of 256 MiB"));
    }
    inheritFromTemplate(object);
}

} // namespace

void takeTileSize(Object& object, std::span<const TilesetRef> tilesets)
{
    if (object.size.width != 0 && object.size.height != 0)
        return;
    const auto tile = tileOf(tilesets, object.gid);
    if (const auto picture = tile ? tile->tileset().pictureOf(tile->id) : std::nullopt) {
        object.size.width = object.size.width != 0 ? object.size.width : picture->part.width;
        object.size.height = object.size.height != 0 ? object.size.height : picture->part.height;
    }
}

Object readObject(Reader& reader, Node node, std::span<const TilesetRef> tilesets)
{
    Object object{.origin = reader.originOf(node)};
    reader.read(node, fields::object, object);

    // What the table did not take, in one pass: there may be millions of objects.
    bool statesShape = false;
    Node reference;
    for (const Node member : node) {
        if (reader.source().understood[member.id()])
            continue;
        const std::string_view key = member.key();
        if (int id = 0; key == "id" && parseField(member.text(), id) && reader.understand(member))
            object.id = ObjectId{std::max(id, 0)};
        else if (key == "id")
            reader.warnOfValue(reader.understand(member));
        else if (key == "class")
            reader.readClass(node, object.className);
        else if (key == "properties")
            object.properties = readProperties(reader, node);
        else if (key == "template")
            reference = reader.understand(member);
        else
            statesShape = readShape(reader, member, object) || statesShape;
    }
    if (!reference.text().empty())
        linkTemplate(reader, node, reference, statesShape, object);
    // An instance may have its size from a template that was not looked at.
    if (!object.templateLink || reader.references().options().followReferences)
        takeTileSize(object, tilesets);
    return object;
}

} // namespace sightline::io
