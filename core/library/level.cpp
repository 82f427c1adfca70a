#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/geometry/tile_lookup.h"
#include "core/io/project_and_settings.h"
#include "core/io/stated_sheet.h"
#include "core/library/level_data.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "core/play/entity_factory.h"
#include "core/play/framing.h"

#include <fmt/format.h>

namespace sightline {

LoadOptions loadOptionsOf(const LevelOptions& options)
{
    LoadOptions loading;
    if (options.measure) {
        loading.probeImage = [measure = options.measure](const Image& image) -> Result<PixelSize> {
            if (const auto size = measure(pictureOfImage(image)))
                return *size;
            return failure(Words::tr("the game cannot read it"));
        };
    }
    return loading;
}

void Level::Data::setSettings(Level& level, Settings settings)
{
    level.m_data = std::make_shared<Data>(*level.m_data);
    level.m_data->settings = std::move(settings);
}

Result<Level> Level::load(const std::filesystem::path& file, const LevelOptions& options)
{
    const auto seenFiles = std::make_shared<SeenFiles>();
    auto loaded = seenFiles->load(file, loadOptionsOf(options));
    if (!loaded)
        return failure(loaded.error());
    markChangedSheets(loaded->value);
    Loaded<ProjectAndSettings> around = loadProjectAndSettings(file);
    loaded->warnings.insert(loaded->warnings.end(), around.warnings.begin(), around.warnings.end());
    loaded->value.forEachLayer([&](const Layer& layer) {
        // Tiled's JSON had no place for it before 1.11.
        const auto* picture = layer.as<ImageLayer>();
        if (!options.measure && picture && !picture->image.isEmpty() && picture->image.size.isEmpty()) {
            loaded->warnings.push_back(
                {.severity = Severity::Warning,
                 .message = fmt::format("the map gives no size for the image of layer \"{}\", so it is drawn only "
                                        "with LevelOptions::measure",
                                        layer.name),
                 .file = file,
                 .layer = layer.id});
        }
    });
    return Level(std::make_shared<Data>(Data{.map = std::move(loaded->value),
                                             .settings = std::move(around.value.settings),
                                             .project = std::move(around.value.project),
                                             .warnings = std::move(loaded->warnings),
                                             .seenFiles = seenFiles}));
}

Result<Problems> Level::save(const std::filesystem::path& file) const
{
    return m_data->seenFiles->save(m_data->map, file);
}

const Problems& Level::warnings() const
{
    return *m_data->warnings;
}

const Properties& Level::properties() const
{
    return m_data->map.properties;
}

std::optional<Color> Level::backgroundColor() const
{
    return m_data->map.backgroundColor;
}

PixelSize Level::tileSize() const
{
    return m_data->map.grid.tileSize;
}

PixelSize Level::viewSize() const
{
    return m_data->settings->viewSize();
}

Rect Level::bounds() const
{
    return mapBounds(m_data->map);
}

Point Level::toScene(Point mapPixel) const
{
    return Projection(m_data->map.grid).toScene(mapPixel);
}

Point Level::toMapPixel(Point scene) const
{
    return Projection(m_data->map.grid).toMapPixel(scene);
}

std::vector<LayerInfo> Level::layers() const
{
    std::vector<LayerInfo> all;
    for (const PlacedLayer& placed : placedLayers(m_data->map)) {
        const Layer& layer = *placed.layer;
        all.push_back({layer.id, placed.parent, static_cast<LayerKind>(layer.content.index()), layer.name,
                       placed.visible, layer.properties});
    }
    return all;
}

LayerId Level::findLayer(std::string_view name) const
{
    LayerId top = LayerId::None;
    m_data->map.forEachLayer([&](const Layer& layer) {
        if (layer.name == name)
            top = layer.id;
    });
    return top;
}

std::optional<TileInfo> Level::tileAt(LayerId layer, Point at) const
{
    const Map& map = m_data->map;
    const auto placed = placedLayer(map, layer);
    const auto hit = placed ? sightline::tileAt(Projection(map.grid), *placed, at) : std::nullopt;
    if (!hit)
        return std::nullopt;
    const Object asObject{.gid = hit->gid};
    return TileInfo{layer, hit->cell, hit->gid, classOf(map, asObject),
                    resolvedProperties(map, asObject, *m_data->project)};
}

std::optional<TileInfo> Level::tileInCell(LayerId layer, CellPos cell) const
{
    const auto placed = placedLayer(m_data->map, layer);
    return placed ? tileAt(layer, Projection(m_data->map.grid).cellCenter(cell) + placed->offset) : std::nullopt;
}

Rect Level::cellBounds(CellPos cell) const
{
    return Projection(m_data->map.grid).cellBox(cell);
}

std::optional<Entity> Level::entity(ObjectId object) const
{
    std::optional<Entity> made;
    m_data->map.forEachObject({object}, [&](const Layer& layer, const Object& found) {
        fillEntity(made.emplace(), m_data->map, layer, found, *m_data->project);
    });
    return made;
}

std::optional<Rect> Level::boundsOf(ObjectId object) const
{
    const auto subject = subjectOf(m_data->map, object, Follow::Center);
    return subject ? std::optional(subject->body) : std::nullopt;
}

std::vector<Point> Level::outlineOf(ObjectId object) const
{
    const Map& map = m_data->map;
    std::vector<Point> outline;
    map.forEachObject({object}, [&](const Layer& layer, const Object& found) {
        const Point offset = placedLayer(map, layer.id).value_or(PlacedLayer{}).offset;
        for (const Point point : objectOutline(map, Projection(map.grid), found))
            outline.push_back(point + offset);
    });
    return outline;
}

const std::vector<Picture>& Level::pictures() const
{
    return m_data->pictures->pictures();
}

Entities EntityFactory::instantiate(const Level& level) const
{
    const Level::Data& data = Level::Data::of(level);
    return sightline::instantiate(*this, data.map, data.settings->player, *data.project);
}

} // namespace sightline
