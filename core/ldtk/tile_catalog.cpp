#include "core/ldtk/tile_catalog.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/loaded_text.h"

#include <numeric>

namespace sightline::ldtk {
namespace {

/// Of all sheets that an import draws itself, together.
constexpr std::int64_t mostDrawnPixels = std::int64_t{1} << 24;

tl::unexpected<Problem> tooMuchToDraw(const std::string& name, const Source& source)
{
    return failure(Words::tr("the sheet for \"{}\" would take the import past the limit of 2^24 drawn pixels", name),
                   source.file);
}

void describeTiles(Tileset& tileset, const TilesetDef& def, const std::function<int(int)>& idOf)
{
    std::map<int, Properties> described;
    for (const auto& [tile, tags] : def.tags) {
        for (const std::string& tag : tags)
            setProperty(described[idOf(tile)], {tag, PropertyType::Bool, true});
    }
    for (const auto& [tile, data] : def.customData)
        setProperty(described[idOf(tile)], {"customData", PropertyType::String, data});
    described.erase(-1);
    for (auto& [id, properties] : described)
        tileset.editTile(id).properties = std::move(properties);
}

/// -1 unless the part is just one of the sheet's tiles.
int idOfPart(const Tileset& sheet, const PixelRect& part)
{
    const int pitch = sheet.tileSize.width + sheet.spacing;
    const std::int64_t id =
        std::int64_t{(part.y - sheet.margin) / pitch} * sheet.columns + (part.x - sheet.margin) / pitch;
    const auto picture = id >= 0 && id < sheet.tileCount ? sheet.pictureOf(static_cast<int>(id)) : std::nullopt;
    return picture && picture->part == part ? static_cast<int>(id) : -1;
}

} // namespace

int cellSideOf(const Source& source)
{
    int ofTiles = 0;
    int ofAll = 0;
    for (const auto& [uid, layer] : source.layers) {
        ofAll = std::gcd(ofAll, layer.grid);
        ofTiles = layer.type == LayerType::Entities ? ofTiles : std::gcd(ofTiles, layer.grid);
    }
    constexpr int usualSide = 16;
    return ofTiles > 0 ? ofTiles : ofAll > 0 ? ofAll : usualSide;
}

int TileCatalog::Parts::idOf(const Image& image, const PixelRect& part)
{
    const auto [entry, isNew] =
        ids.try_emplace({image.file.text(), part.x, part.y, part.width, part.height}, static_cast<int>(ids.size()));
    if (isNew)
        tileset.tiles.push_back(
            {.id = entry->second, .image = image, .part = part.size() == image.size ? PixelRect() : part});
    return entry->second;
}

TileCatalog::TileCatalog(const Source& source, Destination& destination, ImageProbe probe)
    : m_source(&source), m_destination(&destination), m_probe(std::move(probe)),
      m_folder(destination.folder() / "tilesets"),
      m_fitted{{.name = "Fitted pictures", .fillMode = FillMode::PreserveAspectFit}}, m_parts{{.name = "Pictures"}}
{}

Result<TileCatalog> TileCatalog::make(const Source& source, Destination& destination, ImageProbe probe)
{
    TileCatalog catalog(source, destination, std::move(probe));
    return catalog.addSheets().and_then([&] { return catalog.addValueSheets(); }).map([&] {
        catalog.addEntityPictures();
        return std::move(catalog);
    });
}

Status TileCatalog::addSheets()
{
    std::set<int> painted;
    m_source->forEachLayer([&](const Level&, const LevelLayer& layer) {
        if (layer.tileset)
            painted.insert(*layer.tileset);
    });
    std::int64_t drawnPixels = 0;
    for (const auto& [uid, def] : m_source->tilesets) {
        if (def.image.empty() && !painted.contains(uid))
            continue;
        if (def.image.empty()) {
            if ((drawnPixels += std::int64_t{def.size.width + 1} * (def.size.height + 1)) > mostDrawnPixels)
                return tooMuchToDraw(def.name, *m_source);
            m_destination->report.add(
                Report::Kind::Lost,
                Words::tr("The tileset \"{}\" has placeholders, since it has no image that may be used outside LDtk.",
                          def.name));
        }
        Tileset tileset{.name = def.name,
                        .tileSize = {def.grid, def.grid},
                        .margin = def.padding,
                        .spacing = def.spacing,
                        .image =
                            def.image.empty() ? drawn(def.name, placeholderSheet(def)) : imageAt(def.image, def.size)};
        tileset.recount();
        describeTiles(tileset, def, [&, &stated = def](int tile) { return idOfPart(tileset, stated.partOf(tile)); });
        m_sheets[uid] = add(std::move(tileset));
    }
    return {};
}

Status TileCatalog::addValueSheets()
{
    const int side = cellSideOf(*m_source);
    std::int64_t drawnPixels = 0;
    for (const auto& [uid, layer] : m_source->layers) {
        if (layer.type != LayerType::IntGrid)
            continue;
        if ((drawnPixels += std::max<std::int64_t>(1, std::ssize(layer.values)) * side * side) > mostDrawnPixels)
            return tooMuchToDraw(layer.name, *m_source);
        Tileset tileset{.name = layer.name + " values", .tileSize = {side, side}};
        std::vector<Color> colors;
        for (const auto& [value, about] : layer.values) {
            const int id = m_valueIds[{uid, value}] = static_cast<int>(colors.size());
            colors.push_back(about.color);
            Tile& tile = tileset.editTile(id);
            tile.className = about.name;
            setProperty(tile.properties, {"value", PropertyType::Int, std::int64_t{value}});
            if (about.hasIcon)
                m_destination->report.add(Report::Kind::Lost,
                                          Words::tr("The values of IntGrids have colours, but no icons."));
            if (!about.groupName.empty())
                setProperty(tile.properties, {"group", PropertyType::String, about.groupName});
        }
        tileset.image = drawn(tileset.name, colorSheet(colors, side));
        m_valueSheets[uid] = add(std::move(tileset));
    }
    return {};
}

void TileCatalog::addEntityPictures()
{
    std::vector<const EntityDef*> badged;
    m_source->forEachEntity([&](const Level&, const Entity& entity) {
        if (!entity.tile)
            return;
        const EntityDef& def = m_source->entities.at(entity.def);
        if (needsFitting(entity))
            m_fitted.idOf(sheetOf(entity.tile->tileset).image, withinImage(*entity.tile));
        if (hasRealArt(entity))
            return;
        m_destination->report.add(Report::Kind::Lost, Words::tr("LDtk's icons may not be used outside LDtk, so "
                                                                "entities show a badge or a shape in their place."));
        // An icon that is repeated or faint marks an area, which a badge would hide.
        if (def.fit != TileFit::Repeat && def.tileOpacity == 1 && !def.isHollow &&
            m_badges.try_emplace(entity.def, static_cast<Gid>(m_nextGid + std::ssize(badged))).second)
            badged.push_back(&def);
    });
    if (!badged.empty()) {
        Tileset badges{
            .name = "Badges", .tileSize = {badgeSide, badgeSide}, .image = drawn("Badges", badgeSheet(badged))};
        for (const EntityDef* def : badged)
            badges.tiles.push_back({.id = static_cast<int>(badges.tiles.size()), .className = def->name});
        add(std::move(badges));
    }
    if (!m_fitted.ids.empty())
        m_firstFitted = m_tilesets[add(m_fitted.tileset)].firstGid;
}

std::size_t TileCatalog::add(Tileset tileset)
{
    const std::filesystem::path file = m_destination->claim(m_folder, tileset.name, ".tsx");
    // The settings go by a tileset's name, so that must be as unique as its file's.
    tileset.name = toUtf8(file.stem());
    for (const Tile& tile : tileset.isCollection() ? std::span<const Tile>(tileset.tiles) : std::span<const Tile>()) {
        const PixelSize size = tile.part == PixelRect() ? tile.image.size : tile.part.size();
        tileset.tileSize = {std::max(tileset.tileSize.width, size.width),
                            std::max(tileset.tileSize.height, size.height)};
    }
    tileset.recount();
    const auto first = static_cast<Gid>(std::exchange(m_nextGid, m_nextGid + std::max(1, tileset.idCount())));
    m_tilesets.push_back({first, referToNew(file, m_destination->folder()), std::move(tileset)});
    return m_tilesets.size() - 1;
}

Image TileCatalog::drawn(const std::string& name, DrawnSheet sheet)
{
    // In a folder of their own, no picture of the user's can have the name of one.
    const std::filesystem::path file = m_destination->claim(m_folder / "drawn", name, ".png");
    m_destination->files.push_back({file, std::move(sheet.png)});
    return {referToNew(file, m_folder), sheet.size};
}

Image TileCatalog::imageAt(const std::string& path, PixelSize stated)
{
    Image image{m_destination->referTo(path, m_folder), stated};
    if (!m_probe || !image.file.isFound())
        return image;
    if (const Result<PixelSize> real = m_probe(image))
        image.size = *real;
    else
        m_destination->report.add(Report::Kind::Lost,
                                  Words::tr("The image \"{}\" cannot be read: {}", path, real.error().message));
    return image;
}

Gid TileCatalog::sheetGid(const SheetPart& picture) const
{
    const int id = idOfPart(sheetOf(picture.tileset), picture.part);
    return id < 0 ? 0 : m_tilesets[m_sheets.at(picture.tileset)].firstGid + static_cast<Gid>(id);
}

PixelRect TileCatalog::withinImage(const SheetPart& picture) const
{
    const PixelSize size = sheetOf(picture.tileset).image.size;
    const PixelRect& part = picture.part;
    const CellRect both =
        CellRect{part.x, part.y, part.width, part.height}.intersected({0, 0, size.width, size.height});
    return {both.x, both.y, both.width, both.height};
}

Gid TileCatalog::partGid(const SheetPart& picture)
{
    const Gid whole = sheetGid(picture);
    return whole != 0 ? whole : partGid(sheetOf(picture.tileset).image, withinImage(picture));
}

Gid TileCatalog::partGid(const Image& image, const PixelRect& part)
{
    return part.size().isEmpty() ? 0 : static_cast<Gid>(m_nextGid + m_parts.idOf(image, part));
}

bool TileCatalog::hasRealArt(const Entity& entity) const
{
    return entity.tile && !m_source->tilesets.at(entity.tile->tileset).image.empty();
}

bool TileCatalog::needsFitting(const Entity& entity) const
{
    if (!entity.tile || !hasRealArt(entity) || m_source->entities.at(entity.def).fit != TileFit::FitInside)
        return false;
    const PixelRect part = withinImage(*entity.tile);
    return entity.box.width * part.height != entity.box.height * part.width;
}

Gid TileCatalog::entityGid(const Entity& entity)
{
    if (!entity.tile)
        return 0;
    const SheetPart& tile = *entity.tile;
    if (!hasRealArt(entity))
        return m_badges.contains(entity.def) ? m_badges.at(entity.def) : 0;
    if (needsFitting(entity))
        return m_firstFitted + static_cast<Gid>(m_fitted.idOf(sheetOf(tile.tileset).image, withinImage(tile)));
    const EntityDef& def = m_source->entities.at(entity.def);
    if ((def.fit == TileFit::Repeat || def.fit == TileFit::Other) && entity.box.size() != tile.part.size().toSize()) {
        m_destination->report.add(
            Report::Kind::Changed,
            Words::tr("The picture of the entity \"{}\" is stretched over it, and not repeated, sliced or cropped.",
                      def.name));
    }
    return partGid(tile);
}

Result<std::vector<TilesetRef>> TileCatalog::finish()
{
    if (!m_parts.ids.empty())
        add(m_parts.tileset);
    if (m_nextGid > withoutFlips(~Gid{}))
        return failure(Words::tr("the tilesets together have more tiles than the limit of 2^28"), m_source->file);
    for (const TilesetRef& each : m_tilesets) {
        Result<std::string> text = tilesetText(*each.tileset, each.file.path());
        if (!text)
            return failure(text.error());
        m_destination->files.push_back({each.file.path(), std::move(*text)});
    }
    return m_tilesets;
}

} // namespace sightline::ldtk
