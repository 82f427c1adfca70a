#include "core/io/stated_sheet.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/tiled/source.h"

namespace sightline {
namespace {

io::Node sheetNode(const Map& map, const TilesetRef& used)
{
    if (!used.file.isEmpty())
        return used.tileset->source.loaded ? used.tileset->source.loaded->tree.root() : io::Node();
    const io::Source* source = map.source.loaded.get();
    return source && source->serial == used.origin.source ? io::Node(source->tree, used.origin.node) : io::Node();
}

void takeStatedSize(Tileset& tileset, io::Node node)
{
    const auto stated = [](io::Node field, int otherwise) {
        const auto number = field.isScalar() ? parseNumber(field.text()) : std::nullopt;
        return number && *number >= 1 ? floorToInt(*number) : otherwise;
    };
    if (tileset.isCollection())
        return;
    PixelSize& size = tileset.image.size;
    size = {stated(node.field("imagewidth"), stated(node.child("image").field("width"), size.width)),
            stated(node.field("imageheight"), stated(node.child("image").field("height"), size.height))};
    tileset.recount();
    tileset.columns = stated(node.field("columns"), tileset.columns);
    tileset.tileCount = stated(node.field("tilecount"), tileset.tileCount);
}

void markIfChanged(const Map& map, TilesetRef& used)
{
    noteFormerColumns(used.formerColumns, statedSheet(map, used), *used.tileset);
    if (used.formerColumns != 0)
        used.tileset.edit().formerColumns = used.formerColumns;
}

/// The value that was read, if writing in `format` patches its bytes; else null.
template <typename Value>
const Value* patchedValue(const Value& value, FileFormat format)
{
    const io::Source* source = value.source.loaded.get();
    const bool patches = source && (source->format == FileFormat::Xml) == (format == FileFormat::Xml);
    return patches ? std::get_if<Value>(&source->value) : nullptr;
}

/// `patched` is the tileset as it was read, if its bytes are kept. They stay as they are while its size does.
void takeFormerWidth(Tileset& tileset, int formerColumns, const Tileset* patched)
{
    if (patched && patched->image.size == tileset.image.size)
        return;
    const std::int64_t gained =
        std::int64_t{tileset.columns - formerColumns} * (tileset.tileSize.width + tileset.spacing);
    if (const std::int64_t width = tileset.image.size.width - gained; width > 0 && std::in_range<int>(width)) {
        tileset.image.size.width = static_cast<int>(width);
        tileset.recount();
    }
}

} // namespace

bool columnsChanged(const Tileset& before, const Tileset& now)
{
    const bool sameCut = before.image.file.isSameFileAs(now.image.file) && before.tileSize == now.tileSize &&
                         before.margin == now.margin && before.spacing == now.spacing;
    return sameCut && now.image.file.isFound() && before.image.size.width != now.image.size.width &&
           before.columns != now.columns && std::min(before.columns, now.columns) > 0;
}

void noteFormerColumns(int& formerColumns, const Tileset& before, const Tileset& now)
{
    if (formerColumns == 0 && columnsChanged(before, now))
        formerColumns = before.columns;
    if (formerColumns == now.columns)
        formerColumns = 0;
}

int formerColumnsOf(const TilesetRef& used)
{
    return used.formerColumns != 0 ? used.formerColumns : used.tileset->formerColumns;
}

Tileset statedSheet(const Map& map, const TilesetRef& used)
{
    Tileset tileset = *used.tileset;
    if (const io::Node node = sheetNode(map, used))
        takeStatedSize(tileset, node);
    return tileset;
}

void markChangedSheets(Map& map)
{
    for (TilesetRef& used : map.tilesets)
        markIfChanged(map, used);
}

void markChangedSheet(Shared<Tileset>& external, const std::filesystem::path& file)
{
    TilesetRef used{.file = FileRef::to(file, file.parent_path()), .tileset = external};
    markIfChanged({}, used);
    external = used.tileset;
}

Problems changedSheetWarnings(const Map& map, const std::filesystem::path& file)
{
    Problems warnings;
    for (const TilesetRef& used : map.tilesets) {
        if (const int former = formerColumnsOf(used); former != 0)
            warnings.push_back({Severity::Warning,
                                Words::tr("the image \"{}\" has changed in width, and its columns of tiles from {} to "
                                          "{}, which changes their numbers; the window offers to renumber them",
                                          used.tileset->image.file.text(), former, used.tileset->columns),
                                "sheet-width", file});
    }
    return warnings;
}

void keepFormerWidths(Map& map, FileFormat format)
{
    const Map* patched = patchedValue(map, format);
    for (TilesetRef& used : map.tilesets) {
        const int former = formerColumnsOf(used);
        if (former == 0 || !used.file.isEmpty())
            continue;
        const Tileset* own = nullptr;
        for (const TilesetRef& old : patched ? std::span(patched->tilesets) : std::span<const TilesetRef>()) {
            if (old.origin.source == used.origin.source && old.origin.node == used.origin.node && old.file.isEmpty())
                own = &*old.tileset;
        }
        takeFormerWidth(used.tileset.edit(), former, own);
    }
}

void keepFormerWidths(Tileset& tileset, FileFormat format)
{
    if (tileset.formerColumns != 0)
        takeFormerWidth(tileset, tileset.formerColumns, patchedValue(tileset, format));
}

void restateSheet(Map& map, std::size_t index)
{
    // A save writes what differs from the value that was read, so that value is made to say what the file does.
    TilesetRef& used = map.tilesets[index];
    const io::Node node = sheetNode(map, used);
    if (!node)
        return;
    SourceHandle& handle = used.file.isEmpty() ? map.source : used.tileset.edit().source;
    const auto source = std::make_shared<io::Source>(*handle.loaded);
    if (auto* external = std::get_if<Tileset>(&source->value)) {
        takeStatedSize(*external, node);
    } else if (auto* loaded = std::get_if<Map>(&source->value)) {
        for (TilesetRef& old : loaded->tilesets) {
            if (old.origin.node == used.origin.node)
                takeStatedSize(old.tileset.edit(), node);
        }
    }
    handle.loaded = source;
}

} // namespace sightline
