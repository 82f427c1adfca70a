#include "core/io/loaded_text.h"

#include "core/io/write/file_text.h"

namespace sightline {
namespace {

using TextsByNode = std::unordered_map<io::NodeId, std::string*>;

void appendWithoutSpace(std::string_view bytes, std::string& text)
{
    std::ranges::copy_if(bytes, std::back_inserter(text),
                         [](char letter) { return static_cast<unsigned char>(letter) > ' '; });
}

void gatherUnknown(const io::Source& source, io::Node parent, const TextsByNode& owners, std::string& text)
{
    for (const io::Node node : parent) {
        if (node.kind() == io::NodeKind::Text || (node.key().empty() && !node.isRecord()))
            continue;
        if (!source.understood[node.id()]) {
            appendWithoutSpace(source.tree.slice({node.start(), node.span().end}), text);
        } else if (!node.isScalar()) {
            const auto owner = owners.find(node.id());
            gatherUnknown(source, node, owners, owner == owners.end() ? text : *owner->second);
        }
    }
}

} // namespace

UnknownParts unknownParts(const Map& map)
{
    UnknownParts parts;
    const io::Source* source = map.source.loaded.get();
    if (!source)
        return parts;
    TextsByNode owners;
    const auto own = [&](Origin origin, std::string& text) {
        if (origin.source == source->serial)
            owners.emplace(origin.node, &text);
    };
    map.forEachLayer([&](const Layer& layer) { own(layer.origin, parts.layers[layer.id]); });
    map.forEachObject([&](const Layer&, const Object& object) { own(object.origin, parts.objects[object.id]); });
    gatherUnknown(*source, source->tree.root(), owners, parts.map);

    const std::string_view bytes = source->format == FileFormat::Xml ? loadedBytes(map) : "";
    for (std::size_t begin = bytes.find("<!--"); begin != std::string_view::npos;) {
        const std::size_t end = bytes.find("-->", begin);
        appendWithoutSpace(bytes.substr(begin, end - begin), parts.map);
        begin = bytes.find("<!--", end);
    }
    return parts;
}

std::string_view loadedBytes(const Map& map)
{
    return map.source.loaded ? std::string_view(map.source.loaded->tree.bytes) : std::string_view();
}

const Tileset* asLoaded(const Tileset& tileset)
{
    return tileset.source.loaded ? std::get_if<Tileset>(&tileset.source.loaded->value) : nullptr;
}

std::string_view loadedBytes(const Tileset& tileset)
{
    return asLoaded(tileset) ? std::string_view(tileset.source.loaded->tree.bytes) : std::string_view();
}

Result<std::string> tilesetText(const Tileset& tileset, const std::filesystem::path& file)
{
    return io::FileText::of(tileset, file).map([](io::FileText text) { return io::joined(text.pieces()); });
}

} // namespace sightline
