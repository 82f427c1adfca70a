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

constexpr int unknownCount = -1;

/// What a file says, or is to say, of a sheet's extent. A side that is not known is 0.
struct SheetMeasures {
    PixelSize size{};
    int columns = unknownCount;
    int tileCount = unknownCount;

    bool operator==(const SheetMeasures&) const = default;

    static SheetMeasures of(const Tileset& tileset) { return {tileset.image.size, tileset.columns, tileset.tileCount}; }

    static SheetMeasures statedIn(io::Node node)
    {
        const auto stated = [](io::Node field, int otherwise) {
            const auto number = field.isScalar() ? parseNumber(field.text()) : std::nullopt;
            return number && *number >= 0 ? floorToInt(*number) : otherwise;
        };
        return {{stated(node.field("imagewidth"), stated(node.child("image").field("width"), 0)),
                 stated(node.field("imageheight"), stated(node.child("image").field("height"), 0))},
                stated(node.field("columns"), unknownCount),
                stated(node.field("tilecount"), unknownCount)};
    }

    void giveTo(Tileset& tileset) const
    {
        tileset.image.size = size;
        tileset.columns = columns;
        tileset.tileCount = tileCount;
    }
};

/// A count that the file lacks follows from the stated sides, and else from the real ones.
void takeStatedSize(Tileset& tileset, io::Node node)
{
    if (tileset.isCollection())
        return;
    const auto orElse = [](int number, int otherwise) { return number > 0 ? number : otherwise; };
    const SheetMeasures stated = SheetMeasures::statedIn(node);
    PixelSize& size = tileset.image.size;
    size = {orElse(stated.size.width, size.width), orElse(stated.size.height, size.height)};
    tileset.recount();
    SheetMeasures{stated.size, orElse(stated.columns, tileset.columns), orElse(stated.tileCount, tileset.tileCount)}
        .giveTo(tileset);
}

void markIfChanged(const Map& map, TilesetRef& used)
{
    noteFormerColumns(used.formerColumns, statedSheet(map, used), *used.tileset);
    if (used.formerColumns != 0)
        used.tileset.edit().formerColumns = used.formerColumns;
}

/// A tileset as it was read. All is null if that is not known.
struct LoadedSheet {
    const io::Source* source = nullptr;
    io::Node node{};
    const Tileset* tileset = nullptr;
    bool isPatched = false; ///< The write keeps its bytes, and changes only what differs from `tileset`.
};

bool hasSyntaxOf(const io::Source& source, FileFormat format)
{
    return (source.format == FileFormat::Xml) == (format == FileFormat::Xml);
}

LoadedSheet sheetInOwnFile(const Tileset& tileset)
{
    const io::Source* source = tileset.source.loaded.get();
    return source ? LoadedSheet{source, source->tree.root(), std::get_if<Tileset>(&source->value)} : LoadedSheet();
}

LoadedSheet embeddedSheet(const Map& map, const TilesetRef& used, FileFormat format)
{
    const io::Source* source = map.source.loaded.get();
    const Map* loaded = source ? std::get_if<Map>(&source->value) : nullptr;
    for (const TilesetRef& old : loaded ? std::span(loaded->tilesets) : std::span<const TilesetRef>()) {
        if (old.origin.source == used.origin.source && old.origin.node == used.origin.node && old.file.isEmpty())
            return {source, io::Node(source->tree, old.origin.node), &*old.tileset, hasSyntaxOf(*source, format)};
    }
    return sheetInOwnFile(*used.tileset);
}

bool isCutAlike(const Tileset& a, const Tileset& b)
{
    return a.tileSize == b.tileSize && a.margin == b.margin && a.spacing == b.spacing;
}

/// Measures that tell a reader that the tiles are numbered by `formerColumns`.
SheetMeasures formerMeasures(const Tileset& tileset, int formerColumns, const LoadedSheet& loaded)
{
    if (loaded.isPatched && loaded.tileset->image.size == tileset.image.size)
        return SheetMeasures::of(tileset);
    Tileset former = tileset;
    if (loaded.tileset && isCutAlike(*loaded.tileset, tileset))
        takeStatedSize(former, loaded.node);
    if (former.columns == formerColumns) {
        SheetMeasures measures = SheetMeasures::of(loaded.isPatched ? *loaded.tileset : former);
        if (!loaded.isPatched && measures.size.isEmpty())
            measures.tileCount = SheetMeasures::statedIn(loaded.node).tileCount;
        return measures;
    }
    // No file states those columns: the sheet had them only while it was open.
    const std::int64_t gained =
        std::int64_t{tileset.columns - formerColumns} * (tileset.tileSize.width + tileset.spacing);
    const std::int64_t width = tileset.image.size.width - gained;
    if (width <= 0 || !std::in_range<int>(width))
        return SheetMeasures::of(tileset);
    former.image.size = {static_cast<int>(width), tileset.image.size.height};
    former.recount();
    return SheetMeasures::of(former);
}

bool isStillUnread(const Tileset& tileset, const LoadedSheet& loaded)
{
    return loaded.tileset && loaded.source->withUnreadImage.contains(loaded.node.id()) &&
           isCutAlike(*loaded.tileset, tileset) && SheetMeasures::of(*loaded.tileset) == SheetMeasures::of(tileset) &&
           loaded.tileset->image.file.isFound() == tileset.image.file.isFound();
}

SheetMeasures measuresToWrite(const Tileset& tileset, int formerColumns, const LoadedSheet& loaded)
{
    SheetMeasures measures = SheetMeasures::of(tileset);
    if (tileset.isCollection())
        return measures;
    if (formerColumns != 0 && formerColumns != tileset.columns)
        return formerMeasures(tileset, formerColumns, loaded);
    if (loaded.isPatched)
        return measures;
    if (isStillUnread(tileset, loaded)) {
        const SheetMeasures stated = SheetMeasures::statedIn(loaded.node);
        if (stated.size.isEmpty())
            return stated;
        // Loaders need both counts, and those that the file lacks follow from its sides.
        Tileset counted = tileset;
        takeStatedSize(counted, loaded.node);
        return SheetMeasures::of(counted);
    }
    for (int* count : {&measures.columns, &measures.tileCount}) {
        if (*count == 0 && measures.size.isEmpty())
            *count = unknownCount;
    }
    return measures;
}

} // namespace

bool columnsChanged(const Tileset& before, const Tileset& now)
{
    const bool sameCut = before.image.file.isSameFileAs(now.image.file) && isCutAlike(before, now);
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

void keepStatedSizes(Map& map, FileFormat format)
{
    for (TilesetRef& used : map.tilesets) {
        if (!used.file.isEmpty())
            continue;
        const SheetMeasures measures =
            measuresToWrite(*used.tileset, formerColumnsOf(used), embeddedSheet(map, used, format));
        if (measures != SheetMeasures::of(*used.tileset))
            measures.giveTo(used.tileset.edit());
    }
}

void keepStatedSizes(Tileset& tileset, FileFormat format)
{
    LoadedSheet loaded = sheetInOwnFile(tileset);
    loaded.isPatched = loaded.tileset && hasSyntaxOf(*loaded.source, format);
    measuresToWrite(tileset, tileset.formerColumns, loaded).giveTo(tileset);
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
