#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/conflict_markers.h"
#include "core/io/read/object_count.h"
#include "core/io/read/read.h"
#include "core/platform/files.h"

#include <atomic>

namespace fs = std::filesystem;

namespace sightline::io {
namespace {

/// Tells the format from the content, and parses it.
Status parseInto(Source& source, std::string bytes)
{
    if (std::ssize(bytes) > limits::fileBytes)
        return failure(Words::tr("the file is past the limit of 1 GiB"));
    if (Status encoded = checkEncoding(bytes); !encoded)
        return encoded;
    Span json{static_cast<std::uint32_t>(byteOrderMarkSize(bytes)), static_cast<std::uint32_t>(bytes.size())};
    source.format = formatOfContent(bytes);
    if (source.format == FileFormat::JavaScript) {
        // In the JavaScript export the map begins at the first brace that starts a line, and is a call's last argument.
        const std::size_t begin = bytes.find("\n{");
        const std::size_t end = bytes.rfind(')');
        if (begin == std::string::npos || end == std::string::npos || end < begin)
            return failureAt(bytes, 0, Words::tr("this is not a Tiled file: it is neither XML nor JSON"));
        json = {static_cast<std::uint32_t>(begin + 1), static_cast<std::uint32_t>(end)};
    }
    const Syntax syntax = source.format == FileFormat::Xml ? Syntax::Xml : Syntax::Json;
    if (hasTooManyObjects(bytes, syntax))
        return failure(Words::tr("the map has more objects than the limit of 2 million"));
    return (syntax == Syntax::Xml ? parseXml(std::move(bytes)) : parseJson(std::move(bytes), json)).map([&](Tree tree) {
        source.tree = std::move(tree);
    });
}

/// `map`, `tileset` or `template`; something else if it is none of them. JSON had no `type` before Tiled 1.0.
std::string_view kindOfFile(const Tree& tree)
{
    const Node root = tree.root();
    if (tree.syntax == Syntax::Xml)
        return root.key();
    if (root.field("layers") && (root.field("tilewidth") || root.field("orientation")))
        return "map";
    if (const std::string_view type = root.field("type").text(); !type.empty())
        return type;
    if (root.field("object"))
        return "template";
    return root.field("tilewidth") || root.field("source") ? "tileset" : "";
}

Dialect dialectOfVersion(const Tree& tree)
{
    const std::string_view version = tree.root().field("version").text();
    const auto isVersion = [&](std::string_view wanted) {
        return version == wanted || version.starts_with(std::string(wanted) + ".");
    };
    return {.classKey = isVersion("1.9"),
            .keyedProperties = tree.syntax == Syntax::Json && tree.root().field("version").kind() == NodeKind::Number &&
                               version == "1"};
}

/// Both are kinds as `kindOfFile` gives them, and differ.
std::string wrongKindOfFile(std::string_view found, std::string_view wanted)
{
    if (wanted == "map") {
        return found == "tileset"    ? Words::tr("this is a tileset, not a map")
               : found == "template" ? Words::tr("this is a template, not a map")
                                     : Words::tr("this is not a Tiled map");
    }
    if (wanted == "tileset") {
        return found == "map"        ? Words::tr("this is a map, not a tileset")
               : found == "template" ? Words::tr("this is a template, not a tileset")
                                     : Words::tr("this is not a Tiled tileset");
    }
    return found == "map"       ? Words::tr("this is a map, not a template")
           : found == "tileset" ? Words::tr("this is a tileset, not a template")
                                : Words::tr("this is not a Tiled template");
}

/// One count for maps, tilesets and templates, since a part of one may be saved into another.
std::atomic<std::uint32_t> lastSerial = 0;

template <typename T>
Result<T> readWhole(std::string bytes, const fs::path& file, References& references, std::string_view kind,
                    T (*read)(Reader&, Node))
{
    const auto source = std::make_shared<Source>(
        Source{.serial = ++lastSerial, .file = file, .folder = normalPath(file).parent_path()});
    try {
        // The parsers take the bytes, and a file is looked at again only if it was refused.
        if (Status parsed = parseInto(*source, std::move(bytes)); !parsed)
            throw Refusal{conflictMarkersIn(file, kind == "map").value_or(parsed.error())};
        source->dialect = dialectOfVersion(source->tree);
        Reader reader(*source, references);
        const Node root = reader.understand(source->tree.root());
        if (const std::string_view found = kindOfFile(source->tree); found != kind)
            reader.refuse(root, wrongKindOfFile(found, kind), wrongKindRule);
        T value = read(reader, root);
        if (references.options().cancel.stop_requested())
            throw Refusal{{.message = Words::tr("loading was cancelled"), .rule = "cancelled"}};
        source->value = value;
        value.source.loaded = source;
        return value;
    } catch (Refusal& refusal) {
        refusal.problem.file = file;
        return failure(std::move(refusal.problem));
    } catch (const std::bad_alloc&) {
        return failure(Words::tr("reading the file takes more memory than this machine's limit"), file);
    }
}

Tileset readStandaloneTileset(Reader& reader, Node root)
{
    if (const Node reference = root.field("source"); !reference.text().empty())
        reader.refuse(reference, Words::tr("a tileset file may not refer to a tileset file, be it itself or another"));
    reader.passOver(root, {"firstgid"});
    return readTileset(reader, root);
}

Template readTemplate(Reader& reader, Node root)
{
    reader.passOver(root, {"type"});
    const Node object = reader.child(root, "object");
    if (!object.isRecord())
        reader.refuse(root, Words::tr("the template holds no object"));
    if (const Node reference = object.field("template"); !reference.text().empty())
        reader.refuse(reference, Words::tr("a template may not refer to a template, be it itself or another"));
    Template result;
    if (const Node tileset = reader.child(root, "tileset"); tileset.isRecord())
        result.tileset = readTilesetRef(reader, tileset);
    result.object =
        readObject(reader, object, result.tileset ? std::span(&*result.tileset, 1) : std::span<TilesetRef>());
    return result;
}

} // namespace

FileFormat formatOfContent(std::string_view bytes)
{
    const std::string_view text = trimmed(bytes.substr(byteOrderMarkSize(bytes)));
    if (text.starts_with('<'))
        return FileFormat::Xml;
    return text.starts_with('{') || text.starts_with('[') ? FileFormat::Json : FileFormat::JavaScript;
}

Result<Map> readMapFile(std::string bytes, const fs::path& file, References& references)
{
    return readWhole(std::move(bytes), file, references, "map", readMap);
}

Result<Tileset> readTilesetFile(std::string bytes, const fs::path& file, References& references)
{
    return readWhole(std::move(bytes), file, references, "tileset", readStandaloneTileset);
}

Result<Template> readTemplateFile(std::string bytes, const fs::path& file, References& references)
{
    return readWhole(std::move(bytes), file, references, "template", readTemplate);
}

} // namespace sightline::io
