#include "core/play/appearance.h"

#include "core/geometry/object_geometry.h"
#include "core/geometry/tile_lookup.h"
#include "core/play/player_and_zones.h"
#include "core/play/solids/solid_rules.h"

#include <array>
#include <memory>

namespace sightline {
namespace {

constexpr PixelSize figureSize{12, 16};
constexpr const char* figureImage = R"(/* XPM */
static const char* figure[] = {"12 16 7 1",
"  c None", "# c #2A2138", "h c #FFC857", "s c #FFE3C2", "c c #E8553F", "d c #B23A2E", "b c #41508F",
"   ######   ",
"  #hhhhhh#  ",
" #hhhhhhhh# ",
" #hhhhhhhh##",
" #hhssssss# ",
" #hss#ss#s# ",
" #hss#ss#s# ",
"  #sssssss# ",
"  ########  ",
" #dcccccc#  ",
"#sdccccccs# ",
"#sdccccccs# ",
" ##bbbbbb#  ",
"  #bb##bb#  ",
"  #bb##bb#  ",
"  ########  "};
)";

/// An instance of a template that nothing but this holds, since a template brings its tileset along.
Object pictureAt(const Map& map, const TilesetRef& tileset, Gid gid, const Rect& bounds)
{
    const auto holder = std::make_shared<Template>(Template{.object = {.gid = gid}, .tileset = tileset});
    Object picture{.size = bounds.size(), .templateLink = TemplateLink{.loaded = holder}};
    const Projection projection(map.grid);
    const Point shift = bounds.topLeft() - objectBounds(map, projection, picture).topLeft();
    picture.position = projection.toMapPixel(projection.toScene({}) + shift);
    return picture;
}

/// Some games keep their objects under every tile layer and draw them last, so that in the map the floor hides them.
bool liesUnderFloor(const Map& map, std::span<const PlacedLayer> layers, LayerId own, Point scene)
{
    bool isAbove = false;
    for (const PlacedLayer& placed : layers) {
        isAbove = isAbove || placed.layer->id == own;
        if (placed.visible && placed.layer->as<TileLayer>() &&
            (!isAbove || tileAt(Projection(map.grid), placed, scene).value_or(TileHit{}).gid != 0))
            return isAbove;
    }
    return false;
}

} // namespace

Object standInOn(const Map& map, const Rect& box, bool facesLeft)
{
    static const TilesetRef tileset{
        .tileset =
            Tileset{.tileSize = figureSize,
                    .columns = 1,
                    .tileCount = 1,
                    .image = {.size = figureSize, .embedded = std::string(figureImage), .embeddedFormat = "xpm"}}};
    const double height = std::max(box.height, box.width * figureSize.height / figureSize.width);
    const double width = height * figureSize.width / figureSize.height;
    return pictureAt(map, tileset, facesLeft ? 1 | flipHorizontal : 1,
                     {box.center().x - width / 2, box.bottom() - height, width, height});
}

std::optional<TileRef> tileOfPlayer(const Map& map, ObjectId player)
{
    const Object* own = map.findObject(player);
    return own ? tileOf(map, *own) : std::nullopt;
}

Object figureOfPlayer(const Map& map, const std::optional<TileRef>& tile, const Rect& body, const Rect& box,
                      bool facesLeft)
{
    if (!tile)
        return standInOn(map, box, facesLeft);
    const Gid gid = (tile->owner->firstGid + static_cast<Gid>(tile->id)) | tile->flips;
    return pictureAt(map, *tile->owner, facesLeft ? gid ^ flipHorizontal : gid, body);
}

std::vector<Marker> markersIn(const Rect& area, const Map& map, const ObjectIndex& objects, const SolidSettings& solid,
                              const GameLook& look, const ClassColors& colors)
{
    constexpr std::size_t mostMarkers = 2000;
    const Projection projection(map.grid);
    std::map<LayerId, Surface> surfaces = layerSurfaces(map, solid);
    const double largest = 4.0 * std::max(map.grid.tileSize.width, map.grid.tileSize.height);
    std::vector<Marker> markers;
    const std::vector<PlacedLayer> layers = layersShown(map, look);
    for (const PlacedLayer& placed : layers) {
        const Layer& layer = *placed.layer;
        const Rect own = area.translated(placed.offset * -1);
        if (!layer.as<ObjectLayer>() || !placed.visible || placed.parallax != Point{1, 1} ||
            objects.count(layer.id, own, mostMarkers) == mostMarkers)
            continue;
        for (const Object* object : objects.query(layer.id, own)) {
            const Rect box = objectBounds(map, projection, *object).translated(placed.offset);
            if (!object->visible || look.moved.contains(object->id) ||
                (isTileObject(*object) && !liesUnderFloor(map, layers, layer.id, box.center())) ||
                object->shape == Shape::Text || object->shape == Shape::Polyline ||
                (std::max(box.width, box.height) > largest && classOf(map, *object).empty()) ||
                look.hides(map, *object) || isCameraZone(map, *object) ||
                objectSurface(map, solid, *object, surfaces[layer.id]) != Surface::None)
                continue;
            const std::string& kind = classOrName(map, *object);
            const Color ofKind = colors.of(kind);
            markers.push_back(
                {object->id, box, kind.empty() ? layer.as<ObjectLayer>()->color.value_or(ofKind) : ofKind, kind});
        }
    }
    return markers;
}

bool isScenery(const Map& map, const Object& object, const Rect& drawn)
{
    return isTileObject(object) && object.name.empty() && classOf(map, object).empty() &&
           std::max(drawn.width, drawn.height) > 4.0 * map.grid.tileSize.height;
}

} // namespace sightline
