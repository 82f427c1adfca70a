#include "core/io/tiled/layer_storage.h"

#include "core/base/words.h"
#include "core/io/tiled/fields.h"
#include "core/model/names.h"

namespace sightline::io {
namespace {

Result<LayerFormat> formatOf(Node holder, Syntax syntax)
{
    const std::string encoding = foldCase(holder.field("encoding").text());
    const std::string compression = foldCase(holder.field("compression").text());
    if (encoding.empty() || encoding == "csv")
        return encoding.empty() && syntax == Syntax::Xml ? LayerFormat::XmlTiles : LayerFormat::Csv;
    if (encoding != "base64")
        return failure(Words::tr("its encoding \"{}\" is unknown", encoding));
    if (compression.empty())
        return LayerFormat::Base64;
    if (compression == "gzip" || compression == "zlib" || compression == "zstd")
        return *parseName<LayerFormat>(compression);
    return failure(Words::tr("its compression \"{}\" is unknown", compression));
}

std::optional<CellRect> areaOfChunk(Node chunk)
{
    CellRect area;
    for (const auto& field : fields::chunk) {
        if (!field.parse(chunk.field(field.key).text(), area))
            return std::nullopt;
    }
    return area.width >= 0 && area.height >= 0 ? std::optional(area) : std::nullopt;
}

} // namespace

LayerStorage storageOf(Node layer, Syntax syntax, const CellRect& area, bool infinite)
{
    const bool json = syntax == Syntax::Json;
    const Node data = layer.child("data");
    const auto format = formatOf(json ? layer : data, syntax);
    if (!format)
        return {.fault = format.error().message};

    LayerStorage storage{.format = json || data ? *format : LayerFormat::Csv};
    const auto add = [&](const CellRect& part, Node cells, Node chunk) {
        const bool isList = cells.kind() == NodeKind::Cells || cells.kind() == NodeKind::Array;
        if (json && (*format == LayerFormat::Csv ? !isList : cells.kind() != NodeKind::String))
            storage.fault = *format == LayerFormat::Csv ? Words::tr("its \"data\" is not an array")
                                                        : Words::tr("its \"data\" is not a base64 string");
        else
            storage.pieces.push_back({{part, *format, cells}, chunk});
    };
    for (const Node chunk : json ? layer.field("chunks") : data) {
        if (!chunk.isRecord() || (!json && chunk.key() != "chunk"))
            continue;
        storage.chunked = true;
        if (const auto part = areaOfChunk(chunk))
            add(*part, json ? chunk.field("data") : chunk, chunk);
        else
            storage.fault = Words::tr("one of its chunks has no proper place or size");
    }
    if (infinite && (json ? data.kind() == NodeKind::Null : !data.child("tile") && trimmed(data.elementText()).empty()))
        storage.chunked = true;
    if (!storage.chunked && (json || data))
        add(area, data, {});
    return storage;
}

} // namespace sightline::io
