#include "core/exporting/standalone_map.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/exporting/class_defaults.h"
#include "core/io/saved_references.h"
#include "core/maps/storage.h"
#include "core/model/references.h"
#include "core/model/resolve.h"

#include <set>

namespace fs = std::filesystem;

namespace sightline {
namespace {

Status checkFilesWereRead(const Map& map)
{
    Status whole;
    const auto lacks = [&](const FileRef& file) {
        if (whole)
            whole = failure(Words::tr("\"{}\" could not be read, and the export must contain it; restore or locate it",
                                      file.text()));
        return std::nullopt;
    };
    visitReferences(map, {},
                    {.tileset = [&](const TilesetRef& used) -> std::optional<TilesetRef> {
                         return used.missing ? lacks(used.file) : std::nullopt;
                     },
                     .templateLink = [&](const TemplateLink& link) -> std::optional<TemplateLink> {
                         return link.loaded ? std::nullopt : lacks(link.file);
                     },
                     .entersOtherFiles = true});
    return whole;
}

/// Both Phaser and STI stop with an error at a tile that no tileset has.
Problems dropUnknownTiles(Map& map)
{
    const std::vector<TilesetRef> tilesets = map.tilesets;
    const auto keepIfKnown = [&](Gid gid) {
        const auto tile = tileOf(tilesets, gid);
        if (!tile)
            return Gid{0};
        const Tileset& tileset = tile->tileset();
        const bool isKnown = tileset.isCollection() ? tile->entry() != nullptr
                                                    : tileset.image.size.isEmpty() || tileset.pictureOf(tile->id);
        return isKnown ? gid : 0;
    };
    const ChangedReferences changed = changeReferences(map, {}, {.gid = keepIfKnown});
    if (!changed.any)
        return {};
    return {{Severity::Warning,
             Words::trCount("{} tile is in no tileset, and is left out", "{} tiles are in no tileset, and are left out",
                            changed.cells + std::ssize(changed.objects)),
             "not-carried"}};
}

/// A tile object may leave its size to its tile, which engines do not expect.
void stateSizesOfTileObjects(Map& map)
{
    ObjectIds unsized;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.gid != 0 && (object.size.width == 0 || object.size.height == 0))
            unsized.push_back(object.id);
    });
    std::ranges::sort(unsized);
    map.editObjects(unsized, [&](Object& object) {
        const auto tile = tileOf(map, object);
        if (const auto picture = tile ? tile->tileset().pictureOf(tile->id) : std::nullopt) {
            object.size.width = object.size.width == 0 ? picture->part.width : object.size.width;
            object.size.height = object.size.height == 0 ? picture->part.height : object.size.height;
        }
    });
}

/// An engine opens just the path that it is given, while a map may spell one with backslashes, or without its suffix.
void nameImagesAsFound(Map& map, const fs::path& folder)
{
    changeReferences(map, {}, {.image = replacing<Image>([&](Image& image) {
                                   if (image.file.isFound())
                                       image.file = FileRef::to(image.file.path(), folder);
                                   return image.file.isFound();
                               })});
}

} // namespace

Result<Loaded<Map>> standaloneMap(const Map& map, const Project& project, const fs::path& out)
{
    if (const Status whole = checkCellsAreWhole(map).and_then([&] { return checkFilesWereRead(map); }); !whole)
        return failure(whole.error());
    Map alone = map;
    alone.source = {};
    alone.editorSettings = {.chunkSize = map.editorSettings.chunkSize};
    if (const Problems left = detachAllTemplates(alone); !left.empty())
        return failure(left.front().message);
    std::ignore = embedAllTilesets(alone); // These two only warn of what was refused above.
    std::ignore = storeAllLayersAs(alone, LayerFormat::Csv);
    std::ranges::stable_sort(alone.tilesets, {}, &TilesetRef::firstGid);
    Problems warnings = dropUnknownTiles(alone);
    stateSizesOfTileObjects(alone);
    if (const Status spelled = spellOutClassDefaults(alone, project); !spelled)
        return failure(spelled.error());
    // Its warnings are about reading the file again in an editor.
    std::ignore = fitReferencesTo(alone, out, FileFormat::Json);
    nameImagesAsFound(alone, folderOfReferences({}, out));
    return Loaded<Map>{std::move(alone), std::move(warnings)};
}

Status checkCellsAreWhole(const Map& map)
{
    Status whole;
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>(); whole && tiles && tiles->damaged)
            whole = failure(Words::tr("layer \"{}\" could not be read in full, so it cannot be exported", layer.name));
    });
    return whole;
}

Problems unloadableImages(const Map& map, std::string_view engine, std::initializer_list<std::string_view> suffixes)
{
    std::set<std::string> names;
    visitReferences(map, {}, {.image = [&](const Image& image) {
                        if (image.file.isEmpty())
                            names.insert(Words::tr("(embedded)"));
                        else if (std::ranges::count(suffixes, foldCase(toUtf8(image.file.path().extension()))) == 0)
                            names.insert(toUtf8(image.file.path().filename()));
                        return std::optional<Image>();
                    }});
    Problems warnings;
    for (const std::string& name : names) {
        warnings.push_back({Severity::Warning,
                            Words::tr("{} cannot load the image \"{}\"; give the game a PNG of it", engine, name),
                            "not-carried"});
    }
    return warnings;
}

} // namespace sightline
