#include "core/automap/neighbours.h"
#include "core/automap/whole_map.h"
#include "core/cells/painting.h"
#include "core/geometry/object_geometry.h"
#include "core/maps/map_shape.h"
#include "core/maps/storage.h"
#include "core/tilesets/tileset_edits.h"
#include "ui/render/image_probe.h"
#include "ui/render/map_as_image.h"
#include "ui/script/api/api.h"
#include "ui/script/api/fields.h"
#include "ui/script/api/layers.h"
#include "ui/script/api/regions.h"
#include "ui/script/session.h"

namespace sightline::script {
namespace {

class SelectedAreaNode final : public Node {
public:
    static constexpr const char* kind = "a SelectedArea";
    const char* typeName() const override { return "SelectedArea"; }

    explicit SelectedAreaNode(std::shared_ptr<MapDraft> of) : map(std::move(of)) {}
    const std::shared_ptr<MapDraft> map;
};

/// For edits of `core`, which may fail halfway. A script can catch the error and go on.
void editWholly(MapDraft& draft, const std::function<Status(Map&)>& change)
{
    Map edited = draft.current();
    orThrow(change(edited));
    draft.edit([&](Map& map) { map = std::move(edited); });
}

CellSet cellsInMap(MapDraft& draft, const QJSValue& region)
{
    constexpr int far = limits::cellCoordinate;
    const Grid& grid = draft.map().grid;
    return cellsOf(regionFrom(region),
                   grid.infinite ? CellRect{-far, -far, 2 * far, 2 * far} : CellRect{0, 0, grid.width, grid.height});
}

template <typename Part>
auto idIn(const MapDraft& draft, const Part& part)
{
    if (part.home.get() != &draft)
        throw ScriptError("That is not a part of this map.");
    return part.id;
}

void defineMapChoices(Members& map)
{
    map.withSignals("currentLayerChanged selectedLayersChanged selectedObjectsChanged")
        .property("selectedArea", [](MapDraft& self) { return std::make_shared<SelectedAreaNode>(shared(self)); })
        .property(
            "currentLayer", [](MapDraft& self) { return layerNode(self, self.choices.current); },
            [](MapDraft& self, const std::shared_ptr<LayerNode>& layer) {
                if (layer)
                    self.choices.layers = {self.choices.current = idIn(self, *layer)};
            })
        .property(
            "selectedLayers",
            [](MapDraft& self) {
                std::vector<std::shared_ptr<LayerNode>> layers;
                for (const LayerId id : self.choices.layers)
                    layers.push_back(layerNode(self, id));
                std::erase(layers, nullptr);
                return layers;
            },
            [](MapDraft& self, const std::vector<std::shared_ptr<LayerNode>>& layers) {
                self.choices.layers.clear();
                for (const auto& layer : layers)
                    self.choices.layers.push_back(idIn(self, *layer));
                if (!layers.empty() && std::ranges::count(self.choices.layers, self.choices.current) == 0)
                    self.choices.current = layers.front()->id;
            })
        .property(
            "selectedObjects",
            [](MapDraft& self) {
                std::vector<std::shared_ptr<ObjectNode>> objects;
                for (const ObjectId id : self.choices.objects)
                    objects.push_back(objectNode(self, id));
                std::erase(objects, nullptr);
                return objects;
            },
            [](MapDraft& self, const std::vector<std::shared_ptr<ObjectNode>>& objects) {
                std::set<ObjectId> ids;
                for (const auto& object : objects)
                    ids.insert(idIn(self, *object));
                self.choices.objects.assign(ids.begin(), ids.end());
            });

    Members::ofClass("SelectedArea")
        .property("boundingRect",
                  [](SelectedAreaNode& self) {
                      const CellRect box = self.map->choices.area.bounds();
                      return QRect(box.x, box.y, box.width, box.height);
                  })
        .method("get",
                [](SelectedAreaNode& self) { return std::make_shared<RegionNode>(regionOf(self.map->choices.area)); })
        .method("set", [](SelectedAreaNode& self,
                          const QJSValue& region) { self.map->choices.area = cellsInMap(*self.map, region); })
        .method("add", [](SelectedAreaNode& self,
                          const QJSValue& region) { self.map->choices.area.add(cellsInMap(*self.map, region)); })
        .method("subtract",
                [](SelectedAreaNode& self, const QJSValue& region) {
                    self.map->choices.area.remove(cellsInMap(*self.map, region));
                })
        .method("intersect", [](SelectedAreaNode& self, const QJSValue& region) {
            self.map->choices.area = self.map->choices.area.intersected(cellsInMap(*self.map, region));
        });
}

bool isTilesetUsed(MapDraft& draft, std::size_t index)
{
    const TileUses uses = usesOfTileset(draft.map(), index);
    return uses.cells + uses.objects > 0;
}

bool replaceTilesetIn(MapDraft& draft, TilesetDraft& former, TilesetDraft& next)
{
    const auto index = draft.indexOf(former);
    if (!index || draft.indexOf(next))
        return false;
    const std::size_t added = draft.adopt(next);
    editWholly(draft, [&](Map& map) {
        const auto moved = [&](Gid gid) {
            const auto tile = tileOf(map, gid);
            return tile && tile->owner == &map.tilesets[*index]
                       ? map.tilesets[added].firstGid + static_cast<Gid>(tile->id)
                       : gid;
        };
        changeReferences(map, {}, {.gid = moved});
        return removeTileset(map, *index);
    });
    return true;
}

void defineMapTilesets(Members& map)
{
    const auto listed = [](MapDraft& self, bool onlyUsed) {
        std::vector<std::shared_ptr<TilesetDraft>> tilesets;
        for (std::size_t index = 0; index < self.map().tilesets.size(); ++index) {
            if (!onlyUsed || isTilesetUsed(self, index))
                tilesets.push_back(self.tilesetFor(self.map().tilesets[index]));
        }
        return tilesets;
    };
    map.property("tilesets", [listed](MapDraft& self) { return listed(self, false); })
        .method("usedTilesets", [listed](MapDraft& self) { return listed(self, true); })
        .method("addTileset",
                [](MapDraft& self, TilesetDraft& tileset) {
                    const bool isNew = !self.indexOf(tileset);
                    self.adopt(tileset);
                    return isNew;
                })
        .method("replaceTileset", [](MapDraft& self, TilesetDraft& former,
                                     TilesetDraft& next) { return replaceTilesetIn(self, former, next); })
        .method("removeTileset", [](MapDraft& self, TilesetDraft& tileset) {
            const auto index = self.indexOf(tileset);
            if (!index || isTilesetUsed(self, *index))
                return false;
            editWholly(self, [&](Map& edited) { return removeTileset(edited, *index); });
            return true;
        });
}

/// The layer of `draft` that takes the tiles of `source`, which is added if need be.
std::shared_ptr<LayerNode> mergeTargetFor(MapDraft& draft, const Layer& source, bool isAlone)
{
    const Layer* current = draft.map().findLayer(draft.choices.current);
    LayerId found = isAlone && current && current->as<TileLayer>() ? current->id : LayerId::None;
    draft.map().forEachLayer([&](const Layer& layer) {
        if (found == LayerId::None && layer.as<TileLayer>() && layer.name == source.name)
            found = layer.id;
    });
    if (found != LayerId::None)
        return layerNode(draft, found);
    Layer added;
    added.name = source.name;
    auto node = looseLayer(draft.drafts(), std::move(added));
    insertLayer(draft, LayerId::None, static_cast<int>(draft.map().layers.size()), *node);
    return node;
}

void mergeInto(MapDraft& draft, MapDraft& other)
{
    std::vector<Layer> sources;
    other.map().forEachLayer([&](const Layer& layer) {
        if (layer.as<TileLayer>())
            sources.push_back(layer);
    });
    for (Layer& source : sources) {
        TileGrid& cells = source.as<TileLayer>()->cells;
        if (cells.isEmpty())
            continue;
        const auto target = mergeTargetFor(draft, source, sources.size() == 1);
        if (placedLayer(draft.map(), target->id).value_or(PlacedLayer()).locked)
            continue;
        orThrow(checkUndamaged(target->layer()));
        translateGids(source, other, draft);
        const CellSet& selected = draft.choices.area;
        const Stencil stencil{paintableArea(draft.map().grid, target->content<TileLayer>()),
                              selected.isEmpty() ? nullptr : &selected};
        target->edit([&](Layer& layer) {
            forEachTile(source.as<TileLayer>()->cells, [&](CellPos cell, Gid gid) {
                if (stencil.allows(cell))
                    layer.as<TileLayer>()->cells.set(cell, gid);
            });
        });
    }
}

void resizeDraft(MapDraft& draft, PixelSize size, CellPos offset, bool removesObjects)
{
    editWholly(draft, [&](Map& map) {
        const CellRect kept{-offset.x, -offset.y, size.width, size.height};
        return map.grid.infinite ? cropMap(map, kept).and_then([&] { return shiftMap(map, {.by = offset}); })
                                 : resizeMap(map, kept);
    });
    ObjectIds outside;
    const Projection projection(draft.map().grid);
    const Rect bounds = projection.boundsOf({0, 0, size.width, size.height});
    draft.map().forEachObject([&](const Layer&, const Object& object) {
        if (removesObjects && !bounds.intersects(objectBounds(draft.map(), projection, object)))
            outside.push_back(object.id);
    });
    for (const ObjectId id : outside)
        takeOut(*objectNode(draft, id));
}

void defineMapSize(Members& map)
{
    const auto sizeOf = [](MapDraft& self) { return PixelSize{self.map().grid.width, self.map().grid.height}; };
    const auto setSize = [](MapDraft& self, int width, int height) {
        const PixelSize size{within(width, 0, limits::cellCoordinate), within(height, 0, limits::cellCoordinate)};
        // The layers of an open map are always as large as it is.
        if (self.role == MapDraft::Role::Open && !self.map().grid.infinite) {
            if (countTilesOutside(self.map(), {0, 0, size.width, size.height}) > 0)
                throw ScriptError("Tiles would be lost outside the map. Call resize if that is meant.");
            return resizeDraft(self, size, {}, false);
        }
        self.edit(
            [&](Map& edited) { std::tie(edited.grid.width, edited.grid.height) = std::tie(size.width, size.height); });
    };
    const auto setTileSize = [](MapDraft& self, int width, int height) {
        const PixelSize size{within(width, 1, limits::tileSide), within(height, 1, limits::tileSide)};
        self.edit([&](Map& edited) { edited.grid.tileSize = size; });
    };
    Fields<MapDraft>(map)
        .bounded(
            "tileWidth", [](auto& model) -> auto& { return model.grid.tileSize.width; }, 1, limits::tileSide)
        .bounded(
            "tileHeight", [](auto& model) -> auto& { return model.grid.tileSize.height; }, 1, limits::tileSide);
    map.property("size", sizeOf)
        .property(
            "width", [sizeOf](MapDraft& self) { return sizeOf(self).width; },
            [=](MapDraft& self, int width) { setSize(self, width, sizeOf(self).height); })
        .property(
            "height", [sizeOf](MapDraft& self) { return sizeOf(self).height; },
            [=](MapDraft& self, int height) { setSize(self, sizeOf(self).width, height); })
        .property(
            "infinite", [](MapDraft& self) { return self.map().grid.infinite; },
            [](MapDraft& self, bool isInfinite) {
                editWholly(self, [&](Map& edited) {
                    if (self.role == MapDraft::Role::Open)
                        return setMapInfinite(edited, isInfinite);
                    edited.grid.infinite = isInfinite;
                    return Status();
                });
            })
        .method("setSize", setSize)
        .method("setTileSize", setTileSize)
        .method("resize", [](MapDraft& self, PixelSize size, CellPos offset, bool removesObjects) {
            resizeDraft(self, size, offset, removesObjects);
        });
}

/// Map pixels for each cell, where cells are not staggered.
Point pixelsOfCell(const Grid& grid)
{
    const Size tile = grid.tileSize.toSize();
    return {grid.orientation == Orientation::Isometric ? tile.height : tile.width, tile.height};
}

Point cellsToPixels(const Projection& projection, Point cells)
{
    const Point unit = pixelsOfCell(projection.grid());
    return projection.isStaggered() ? projection.cellBox({floorToInt(cells.x), floorToInt(cells.y)}).topLeft()
                                    : Point{cells.x * unit.x, cells.y * unit.y};
}

Point pixelsToCells(const Projection& projection, Point pixel)
{
    const Point unit = pixelsOfCell(projection.grid());
    const CellPos cell = projection.cellAt(pixel);
    return projection.isStaggered() ? Point{static_cast<double>(cell.x), static_cast<double>(cell.y)}
                                    : Point{pixel.x / unit.x, pixel.y / unit.y};
}

void defineMapCoordinates(Members& map)
{
    const auto define = [&](const char* name, Point (*convert)(const Projection&, Point)) {
        map.method(name, [convert](MapDraft& self, const QJSValue& x, const QJSValue& y) {
            checkHasTileSize(self.map());
            return convert(Projection(self.map().grid),
                           x.isObject() ? fromJs<Point>(x) : Point{fromJs<double>(x), fromJs<double>(y)});
        });
    };
    define("pixelToScreen", [](const Projection& view, Point at) { return view.toScene(at); });
    define("screenToPixel", [](const Projection& view, Point at) { return view.toMapPixel(at); });
    define("tileToPixel", cellsToPixels);
    define("pixelToTile", pixelsToCells);
    define("tileToScreen", [](const Projection& view, Point at) { return view.toScene(cellsToPixels(view, at)); });
    define("screenToTile", [](const Projection& view, Point at) { return pixelsToCells(view, view.toMapPixel(at)); });
}

void automapDraft(MapDraft& draft, const QJSValue& first, const QJSValue& second)
{
    const CellSet area = first.isObject() ? cellsInMap(draft, first) : CellSet();
    if (first.isObject() && area.isEmpty())
        return;
    automap::RuleLibrary library(shareReferences(ui::probingImages()));
    const automap::Surroundings round = automap::surroundingsOnDisk(draft.path, library);
    editWholly(draft, [&](Map& map) {
        const auto rules = fromJs<std::filesystem::path>(first.isObject() ? second : first);
        return automap::applyPlainRules(draft.whole(), round, {automap::seedOf(map), round.neighbours}, rules, area)
            .map([&](const automap::Run::Outcome& outcome) { map = outcome.map; });
    });
}

std::shared_ptr<ImageNode> pictureOfDraft(MapDraft& draft, const std::optional<PixelSize>& size)
{
    const Map map = draft.whole();
    checkHasTileSize(map);
    orThrow(ui::sizeAsImage(map));
    ui::ImageStore parts;
    const QImage picture = ui::drawMapAsImage(map, parts);
    return std::make_shared<ImageNode>(
        size ? picture.scaled(size->width, size->height, Qt::KeepAspectRatio, Qt::SmoothTransformation) : picture);
}

void defineMapStorage(Members& map)
{
    static constexpr std::array formats{LayerFormat::XmlTiles, LayerFormat::Base64, LayerFormat::Gzip,
                                        LayerFormat::Zlib,     LayerFormat::Zstd,   LayerFormat::Csv};
    Fields<MapDraft>(map).bounded("compressionLevel", &Map::compressionLevel, -1, 22);
    map.numbered("XML Base64 Base64Gzip Base64Zlib Base64Zstandard CSV")
        .property("chunkSize", [](MapDraft& self) { return self.map().editorSettings.chunkSize; })
        .property(
            "layerDataFormat",
            [](MapDraft& self) { return std::ranges::find(formats, layerFormatOf(self.map())) - formats.begin(); },
            [](MapDraft& self, int index) {
                const LayerFormat format = formats.at(checkedIndex(index, formats.size()));
                self.edit([format](Map& edited) { std::ignore = storeAllLayersAs(edited, format); });
            });
}

} // namespace

void defineMaps(Session& session)
{
    Members map = Members::ofClass("TileMap", "Asset");
    defineLayerList(map);
    defineMapChoices(map);
    defineMapTilesets(map);
    defineMapSize(map);
    defineMapCoordinates(map);
    defineMapStorage(map);
    Fields<MapDraft>(map)
        .choice(
            "orientation", [](auto& model) -> auto& { return model.grid.orientation; },
            {Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered, Orientation::Hexagonal,
             Orientation::Oblique},
            1)
        .choice("staggerAxis", [](auto& model) -> auto& { return model.grid.staggerAxis; },
                {StaggerAxis::X, StaggerAxis::Y})
        .bounded(
            "staggerIndex", [](auto& model) -> auto& { return model.grid.staggerIndex; }, 0, 1)
        .side(
            "hexSideLength", [](auto& model) -> auto& { return model.grid.hexSideLength; })
        .bounded("renderOrder", &Map::renderOrder, 0, 3)
        .plain("parallaxOrigin", &Map::parallaxOrigin)
        .color("backgroundColor", &Map::backgroundColor);
    map.constructor([&session] { return session.drafts().draftOf({}, {}, MapDraft::Role::Made); })
        .numbered("Unknown Orthogonal Isometric Staggered Hexagonal Oblique")
        .numbered("RightDown RightUp LeftDown LeftUp")
        .numbered("StaggerX StaggerY")
        .numbered("StaggerOdd StaggerEven")
        .method("merge", [](MapDraft& self, MapDraft& other) { mergeInto(self, other); })
        .method("autoMap", [](MapDraft& self, const QJSValue& first,
                              const QJSValue& second) { automapDraft(self, first, second); })
        .method("toImage",
                [](MapDraft& self, const std::optional<PixelSize>& size) { return pictureOfDraft(self, size); })
        .method("removeObjects",
                [](MapDraft& self, const std::vector<std::shared_ptr<ObjectNode>>& objects) {
                    for (const auto& object : objects) {
                        std::ignore = idIn(self, *object);
                        takeOut(*object);
                    }
                })
        .lacks("regionEdited");
}

} // namespace sightline::script
