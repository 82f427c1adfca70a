#pragma once

#include "core/io/ldtk/source.h"
#include "core/io/map_file.h"
#include "core/ldtk/destination.h"
#include "core/ldtk/stand_in_art.h"

namespace sightline::ldtk {

/// The side of a cell in all maps: the largest that the grid of each layer with tiles or values is a multiple of.
[[nodiscard]] int cellSideOf(const Source& source);

/// The tilesets of an import. All its maps have the same ones, so a gid means one tile in the whole game.
class TileCatalog {
public:
    /// Both `source` and `destination` must outlive the catalog.
    [[nodiscard]] static Result<TileCatalog> make(const Source& source, Destination& destination, ImageProbe probe);

    /// 0 unless the part is just one tile of its sheet.
    [[nodiscard]] Gid sheetGid(const SheetPart& picture) const;
    /// What the image has of the part. It may be empty.
    [[nodiscard]] PixelRect withinImage(const SheetPart& picture) const;
    /// For a tile object that shows any part of a sheet.
    [[nodiscard]] Gid partGid(const SheetPart& picture);
    /// The same for any other image.
    [[nodiscard]] Gid partGid(const Image& image, const PixelRect& part);
    /// 0 for an entity that is better shown as a shape.
    [[nodiscard]] Gid entityGid(const Entity& entity);

    /// The tileset with a tile for each value of that IntGrid, in their order.
    [[nodiscard]] const TilesetRef& valuesOf(int layer) const { return m_tilesets[m_valueSheets.at(layer)]; }
    [[nodiscard]] int valueId(int layer, int value) const { return m_valueIds.at({layer, value}); }
    [[nodiscard]] Gid valueGid(int layer, int value) const
    {
        return valuesOf(layer).firstGid + static_cast<Gid>(valueId(layer, value));
    }

    /// With its real size, or `stated` if it cannot be read.
    [[nodiscard]] Image imageAt(const std::string& path, PixelSize stated);
    /// Adds the tilesets to the destination's files, and gives them. No tile may be asked for afterwards.
    [[nodiscard]] Result<std::vector<TilesetRef>> finish();

private:
    using PartKey = std::tuple<std::string, int, int, int, int>;
    /// A tileset whose tiles are parts of images.
    struct Parts {
        Tileset tileset{};
        std::map<PartKey, int> ids{};

        int idOf(const Image& image, const PixelRect& part);
    };

    TileCatalog(const Source& source, Destination& destination, ImageProbe probe);

    [[nodiscard]] Status addSheets();
    [[nodiscard]] Status addValueSheets();
    void addEntityPictures();
    /// Gives its index.
    std::size_t add(Tileset tileset);
    [[nodiscard]] Image drawn(const std::string& name, DrawnSheet sheet);
    [[nodiscard]] const Tileset& sheetOf(int uid) const { return *m_tilesets[m_sheets.at(uid)].tileset; }
    [[nodiscard]] bool hasRealArt(const Entity& entity) const;
    [[nodiscard]] bool needsFitting(const Entity& entity) const;

    const Source* m_source;
    Destination* m_destination;
    ImageProbe m_probe;
    std::filesystem::path m_folder;
    std::vector<TilesetRef> m_tilesets;
    std::int64_t m_nextGid = 1;
    std::map<int, std::size_t> m_sheets;      ///< By the tileset's uid.
    std::map<int, std::size_t> m_valueSheets; ///< By the layer's uid.
    std::map<std::pair<int, int>, int> m_valueIds;
    std::map<int, Gid> m_badges; ///< By the entity's uid.
    Parts m_fitted;
    Gid m_firstFitted = 0;
    Parts m_parts; ///< It is the last tileset, and so can grow.
};

} // namespace sightline::ldtk
