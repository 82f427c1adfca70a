#include "core/ldtk/level_map.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/ldtk/stacking.h"
#include "core/model/live_layer.h"

#include <fmt/format.h>

namespace sightline::ldtk {
namespace {

/// A layer with more cells is compressed.
constexpr std::int64_t mostCsvCells = 1 << 20;

/// Large enough for the last cell of each layer, which may reach beyond the level.
Grid gridOfLevel(const Source& source, const Level& level)
{
    const int side = cellSideOf(source);
    const auto cellsFor = [&](int pixels) {
        int cells = (pixels - 1) / side + 1;
        for (const LevelLayer& layer : level.layers) {
            if (const LayerDef& def = source.layers.at(layer.def); def.type != LayerType::Entities)
                cells = std::max(cells, ((pixels - 1) / def.grid + 1) * (def.grid / side));
        }
        return cells;
    };
    return {.width = cellsFor(level.place.width), .height = cellsFor(level.place.height), .tileSize = {side, side}};
}

/// A game's code and its saved games may go by LDtk's ids.
Properties withIid(Properties properties, const std::string& iid)
{
    if (!iid.empty() && !findProperty(properties, "iid"))
        properties.push_back({"iid", PropertyType::String, iid});
    return properties;
}

class LevelMapper {
public:
    LevelMapper(const Level& level, const std::filesystem::path& file, const LevelTools& tools)
        : m_level(level), m_folder(file.parent_path()), m_tools(tools)
    {}

    Result<Map> run()
    {
        m_map.grid = gridOfLevel(m_tools.source, m_level);
        m_map.backgroundColor = m_level.color;
        m_map.className = m_tools.types.levelClass();
        m_map.properties = withIid(m_tools.types.propertiesOf(m_level.fields, nullptr, m_level), m_level.iid);
        std::int64_t withCells = 0;
        for (const LevelLayer& layer : m_level.layers) {
            m_map.nextObjectId += static_cast<int>(layer.entities.size());
            withCells += m_tools.source.layers.at(layer.def).type == LayerType::Entities ? 0 : 1;
        }
        if (Status fits = checkLimits(withCells); !fits)
            return failure(fits.error());
        if (m_level.background)
            addBackground(*m_level.background);
        for (const LevelLayer& layer : m_level.layers)
            addLayer(layer);
        return checkLimits(m_tileLayers).map([this] { return std::move(m_map); });
    }

private:
    [[nodiscard]] CellRect area() const { return {0, 0, m_map.grid.width, m_map.grid.height}; }

    [[nodiscard]] Status checkLimits(std::int64_t tileLayers) const
    {
        const auto refuse = [this](const std::string& cause) {
            return failure(Words::tr("level \"{}\": {}", m_level.name, cause), m_tools.source.file);
        };
        if (area().count() > limits::cells / std::max<std::int64_t>(tileLayers, 1))
            return refuse(Words::tr("the map would have more cells than the limit of 2^28"));
        if (m_map.nextLayerId - 1 > limits::layers)
            return refuse(Words::tr("the map would have more layers than the limit of {}", limits::layers));
        if (m_map.nextObjectId - 1 > limits::objects)
            return refuse(Words::tr("the map would have more objects than the limit of {}", limits::objects));
        return {};
    }

    template <typename Content>
    Layer newLayer(std::string name, Content content)
    {
        Layer layer;
        layer.name = std::move(name);
        layer.id = m_map.takeLayerId();
        layer.content = std::move(content);
        return layer;
    }

    Layer tileLayer(std::string name, TileGrid cells)
    {
        ++m_tileLayers;
        const LayerFormat format = area().count() > mostCsvCells ? LayerFormat::Zlib : LayerFormat::Csv;
        return newLayer(std::move(name), TileLayer{area(), std::move(cells), format});
    }

    Layer objectLayer(std::string name, std::vector<Object> objects)
    {
        ObjectLayer content{.drawOrder = DrawOrder::Index};
        for (Object& object : objects) {
            object.id = object.id == ObjectId::None ? m_map.takeObjectId() : object.id;
            content.objects.append(std::move(object));
        }
        return newLayer(std::move(name), std::move(content));
    }

    /// An image layer can repeat its image, but only a tile object can crop and scale one.
    void addBackground(const Background& background)
    {
        const auto whole = [](double pixels) { return std::max(0, floorToInt(pixels + 0.5)); };
        const Rect& crop = background.crop;
        const Image image = m_tools.catalog.imageAt(
            background.image, {std::max(1, whole(crop.right())), std::max(1, whole(crop.bottom()))});
        const Rect& place = background.place;
        const std::string name = "Background image";
        if (background.repeats || place == Rect{0, 0, 1.0 * image.size.width, 1.0 * image.size.height}) {
            Layer layer = newLayer(name, ImageLayer{image, background.repeats, background.repeats});
            layer.offset = {std::fmod(place.x - crop.x, image.size.width),
                            std::fmod(place.y - crop.y, image.size.height)};
            m_map.layers.push_back(std::move(layer));
            return;
        }
        const CellRect part =
            CellRect::fromEdges(whole(crop.x), whole(crop.y), whole(crop.right()), whole(crop.bottom()))
                .intersected({0, 0, image.size.width, image.size.height});
        if (const Gid gid = m_tools.catalog.partGid(image, {part.x, part.y, part.width, part.height})) {
            m_map.layers.push_back(
                objectLayer(name, {Object{.position = {place.x, place.bottom()}, .size = place.size(), .gid = gid}}));
            m_map.layers.back().locked = true;
        }
    }

    void addLayer(const LevelLayer& stored)
    {
        const LayerDef& def = m_tools.source.layers.at(stored.def);
        const auto add = [&](Layer layer, bool isShown) {
            layer.visible = stored.isVisible && isShown;
            layer.opacity *= stored.opacity;
            layer.offset = stored.offset;
            layer.parallax = Point{1, 1} - def.parallax;
            m_map.layers.push_back(std::move(layer));
        };
        if (def.parallax != Point())
            m_map.parallaxOrigin = {m_level.place.width / 2.0, m_level.place.height / 2.0};
        if (def.scalesWithParallax && def.parallax.x != 0) {
            m_tools.report.add(
                Report::Kind::Lost,
                Words::tr("The layer \"{}\" moves with its parallax, but is not scaled by it.", def.name));
        }
        if (def.type == LayerType::Entities)
            return add(entityLayer(stored), true);

        std::vector<Layer> tiles = layersOfTiles(stored);
        const std::string name = m_tools.names.ofTiles(stored.def);
        const bool hasArt = !tiles.empty();
        if (!hasArt && def.type != LayerType::IntGrid)
            tiles.push_back(tileLayer(name, {}));
        if (tiles.size() == 1) {
            tiles.front().name = name;
            add(std::move(tiles.front()), true);
        } else if (!tiles.empty()) {
            add(newLayer(name, GroupLayer{std::move(tiles)}), true);
        }
        // LDtk shows an IntGrid's colours only if no rules dress it.
        if (def.type == LayerType::IntGrid)
            add(valueLayer(stored), !hasArt);
    }

    /// A value fills all cells of the map that lie in its own, so that all of it can be solid.
    Layer valueLayer(const LevelLayer& stored)
    {
        const int factor = m_tools.source.layers.at(stored.def).grid / m_map.grid.tileSize.width;
        TileGrid cells;
        for (const auto& [cell, value] : stored.values) {
            const Gid gid = m_tools.catalog.valueGid(stored.def, value);
            for (int index = 0; index < factor * factor; ++index)
                cells.set({cell.x * factor + index % factor, cell.y * factor + index / factor}, gid);
        }
        return tileLayer(m_tools.names.of(stored.def), std::move(cells));
    }

    std::vector<Layer> layersOfTiles(const LevelLayer& stored)
    {
        const RuleBook::Entry& entry = m_tools.rules.entryFor(m_level, stored);
        const std::string name = m_tools.names.ofTiles(stored.def);
        std::vector<Layer> layers;
        int fixed = 0;
        int loose = 0;
        for (auto& [tier, tiles] :
             stackTiles(m_tools.source, stored, m_map.grid, entry.rules, m_tools.catalog, m_tools.report)) {
            if (tiles.livePlane) {
                const RuleBook::LiveLayer& live = entry.live.at(*tiles.livePlane);
                layers.push_back(tileLayer(live.name, std::move(tiles.cells)));
                setLiveSettings(layers.back(), LiveSettings{referToNew(live.file, m_folder), live.source});
            } else if (tier.isLoose) {
                layers.push_back(objectLayer(fmt::format("{} loose {}", name, ++loose), std::move(tiles.objects)));
                // They lie all over the level, and would catch the clicks that are meant for entities.
                layers.back().locked = true;
                m_tools.report.add(Report::Kind::Changed,
                                   Words::tr("Tiles that lie off the grid are tile objects, in locked layers."));
            } else {
                layers.push_back(tileLayer(fmt::format("{}{} {}", name, entry.live.empty() ? "" : " fixed", ++fixed),
                                           std::move(tiles.cells)));
            }
            layers.back().opacity = tier.alpha;
        }
        return layers;
    }

    Layer entityLayer(const LevelLayer& stored)
    {
        std::vector<Object> objects;
        for (const Entity& entity : stored.entities) {
            const EntityDef& def = m_tools.source.entities.at(entity.def);
            const Gid gid = m_tools.catalog.entityGid(entity);
            objects.push_back(
                {.id = ObjectId{++m_entities},
                 .className = def.name,
                 .position = {entity.box.x, gid != 0 ? entity.box.bottom() : entity.box.y},
                 .size = entity.box.size(),
                 .opacity = gid != 0 ? def.tileOpacity : 1,
                 .gid = gid,
                 .shape = gid == 0 && def.isEllipse ? Shape::Ellipse : Shape::Rectangle,
                 .properties = withIid(m_tools.types.propertiesOf(entity.fields, &def, m_level), entity.iid)});
        }
        return objectLayer(m_tools.names.of(stored.def), std::move(objects));
    }

    const Level& m_level;
    std::filesystem::path m_folder;
    const LevelTools& m_tools;
    Map m_map;
    int m_entities = 0;
    std::int64_t m_tileLayers = 0;
};

} // namespace

Result<Map> mapOfLevel(const Level& level, const std::filesystem::path& file, const LevelTools& tools)
{
    return LevelMapper(level, file, tools).run();
}

} // namespace sightline::ldtk
