#include "ui/script/api/layers.h"

#include "core/cells/painting.h"
#include "core/layers/layer_tree.h"
#include "ui/common/convert.h"
#include "ui/script/api/api.h"
#include "ui/script/api/fields.h"
#include "ui/script/api/regions.h"
#include "ui/script/session.h"

#include <QUrl>

namespace sightline::script {
namespace {

/// In the order of the bits of `Tile.FlippedHorizontally` and its relatives.
constexpr std::array flipsByFlag{flipHorizontal, flipVertical, flipDiagonal, rotateHex120};

/// The cells that a script has set in a layer, and not yet applied.
class CellEditNode final : public Node {
public:
    static constexpr const char* kind = "a TileLayerEdit";
    const char* typeName() const override { return "TileLayerEdit"; }

    explicit CellEditNode(std::shared_ptr<LayerNode> layer) : target(std::move(layer)) {}

    const std::shared_ptr<LayerNode> target;
    bool isMergeable = false;

    void set(CellPos cell, std::shared_ptr<TileNode> tile, int flags)
    {
        within(cell.x, -limits::cellCoordinate, limits::cellCoordinate);
        within(cell.y, -limits::cellCoordinate, limits::cellCoordinate);
        Gid flips = 0;
        for (int bit = 0; const Gid flip : flipsByFlag)
            flips |= (flags & (1 << bit++)) != 0 ? flip : 0;
        m_cells.push_back({cell, flips, std::move(tile)});
    }

    void apply()
    {
        MapDraft& home = *target->home;
        orThrow(checkUndamaged(target->layer()));
        const bool hasEdge = home.role == MapDraft::Role::Open && !home.map().grid.infinite;
        const CellRect area = target->content<TileLayer>().area;
        std::erase_if(m_cells, [&](const SetCell& each) { return hasEdge && !area.contains(each.cell); });
        std::map<TileNode*, Gid> gids;
        for (const SetCell& each : m_cells)
            gids.emplace(each.tile.get(), 0);
        // The first round adds the tilesets and makes room in them, which may change the gids that it gave out.
        for (int round = 0; round < 2; ++round) {
            for (auto& [tile, gid] : gids)
                gid = tile ? home.gidOf(*tile->owner, tile->id) : 0;
        }
        target->edit([&](Layer& layer) {
            for (const SetCell& each : std::exchange(m_cells, {}))
                layer.as<TileLayer>()->cells.set(each.cell, each.tile ? gids[each.tile.get()] | each.flips : 0);
        });
    }

private:
    struct SetCell {
        CellPos cell;
        Gid flips;
        std::shared_ptr<TileNode> tile;
    };

    std::vector<SetCell> m_cells;
};

template <typename Content>
auto layerMaker(Session& session)
{
    return [&session](const std::string& name) {
        Layer layer;
        layer.name = name;
        layer.content = Content();
        return looseLayer(session.drafts(), std::move(layer));
    };
}

std::shared_ptr<LayerNode> parentOf(LayerNode& layer)
{
    return layerNode(*layer.home, placeOfLayer(layer.home->map(), layer.id).value_or(LayerPlace()).parent);
}

void defineLayerBase()
{
    Members layer = Members::ofClass("Layer", "TiledObject");
    Fields<LayerNode>(layer)
        .plain("name", &Layer::name)
        .plain("visible", &Layer::visible)
        .plain("locked", &Layer::locked)
        .plain("offset", &Layer::offset)
        .plain("parallaxFactor", &Layer::parallax)
        .bounded("opacity", &Layer::opacity, 0.0, 1.0)
        .bounded("blendMode", &Layer::blendMode, 0, static_cast<int>(BlendMode::Exclusion));
    Members::ofGlobal("BlendMode")
        .numbered("Normal Add Multiply Screen Overlay Darken Lighten ColorDodge ColorBurn HardLight SoftLight "
                  "Difference Exclusion");
    layer.constants({{"TileLayerType", 1}, {"ObjectGroupType", 2}, {"ImageLayerType", 4}, {"GroupLayerType", 8}})
        .property("id", [](LayerNode& self) { return std::max(0, number(self.id)); })
        .property("map", [](LayerNode& self) { return asTileMap(*self.home); })
        .property("parentLayer", [](LayerNode& self) { return parentOf(self); })
        .property(
            "tintColor", [](LayerNode& self) { return asQColor(self.layer().tint.value_or(white)); },
            [](LayerNode& self, const QColor& color) {
                if (asColor(color) != self.layer().tint.value_or(white))
                    self.edit([&](Layer& edited) { edited.tint = asColor(color); });
            })
        .property(
            "selected", [](LayerNode& self) { return std::ranges::count(self.home->choices.layers, self.id) > 0; },
            [](LayerNode& self, bool isSelected) {
                Choices& choices = self.home->choices;
                std::erase(choices.layers, self.id);
                if (isSelected)
                    choices.layers.push_back(self.id);
                else if (choices.current == self.id && !choices.layers.empty())
                    choices.current = choices.layers.front();
            });
    for (std::size_t index = 0; const char* name : {"isTileLayer", "isObjectLayer", "isImageLayer", "isGroupLayer"})
        layer.property(name, [kind = index++](LayerNode& self) { return self.layer().content.index() == kind; });
}

/// A layer of an infinite map has no size of its own.
PixelSize sizeOfTiles(LayerNode& layer)
{
    const Grid& grid = layer.home->map().grid;
    const CellRect area = layer.content<TileLayer>().area;
    return grid.infinite ? PixelSize{grid.width, grid.height} : PixelSize{area.width, area.height};
}

void resizeTiles(LayerNode& layer, PixelSize size, std::optional<CellPos> offset)
{
    if (size == sizeOfTiles(layer) && offset.value_or(CellPos()) == CellPos())
        return;
    if (layer.home->role == MapDraft::Role::Open)
        throw ScriptError("A layer of an open map is as large as the map. Resize the map instead.");
    const CellRect area{0, 0, within(size.width, 0, limits::cellCoordinate),
                        within(size.height, 0, limits::cellCoordinate)};
    layer.edit([&](Layer& edited) {
        auto& tiles = std::get<TileLayer>(edited.content);
        tiles.area = area;
        if (!offset)
            return;
        forEachTile(std::exchange(tiles.cells, {}), [&](CellPos cell, Gid gid) {
            if (area.contains(cell + *offset))
                tiles.cells.set(cell + *offset, gid);
        });
    });
}

QJSValue cellValue(const Map& map, Gid gid)
{
    const auto tile = tileOf(map, gid);
    return Runtime::ofThisThread().help(QStringLiteral("cell"),
                                        {tile ? tile->id : -1, tile ? static_cast<int>(gid >> 28U) : 0});
}

void defineTileLayer(Session& session)
{
    const auto gidAt = [](LayerNode& self, int x, int y) { return self.content<TileLayer>().cells.at({x, y}); };
    Members::ofClass("TileLayer", "Layer")
        .constructor([make = layerMaker<TileLayer>(session)](const std::string& name, int width, int height) {
            auto layer = make(name);
            resizeTiles(*layer, {width, height}, {});
            return layer;
        })
        .property(
            "width", [](LayerNode& self) { return sizeOfTiles(self).width; },
            [](LayerNode& self, int width) {
                resizeTiles(self, {width, sizeOfTiles(self).height}, {});
            })
        .property(
            "height", [](LayerNode& self) { return sizeOfTiles(self).height; },
            [](LayerNode& self, int height) {
                resizeTiles(self, {sizeOfTiles(self).width, height}, {});
            })
        .property(
            "size", [](LayerNode& self) { return sizeOfTiles(self); },
            [](LayerNode& self, PixelSize size) { resizeTiles(self, size, {}); })
        .method("resize", [](LayerNode& self, PixelSize size, CellPos offset) { resizeTiles(self, size, offset); })
        .method("region",
                [](LayerNode& self) {
                    return std::make_shared<RegionNode>(
                        regionOf(CellSet::differing(self.content<TileLayer>().cells, {})));
                })
        .method("tileAt", [gidAt](LayerNode& self, int x,
                                  int y) { return self.home->tileFor(tileOf(self.home->map(), gidAt(self, x, y))); })
        .method("cellAt",
                [gidAt](LayerNode& self, int x, int y) { return cellValue(self.home->map(), gidAt(self, x, y)); })
        .method("flagsAt",
                [gidAt](LayerNode& self, int x, int y) {
                    const Gid gid = gidAt(self, x, y);
                    int flags = 0;
                    for (int bit = 0; const Gid flip : flipsByFlag)
                        flags |= static_cast<int>((gid & flip) != 0) << bit++;
                    return flags;
                })
        .method("edit",
                [](LayerNode& self) {
                    std::ignore = self.content<TileLayer>();
                    return std::make_shared<CellEditNode>(shared(self));
                })
        .lacks("wangEdit");

    Members::ofClass("TileLayerEdit")
        .property("target", [](CellEditNode& self) { return self.target; })
        // It changes nothing, since all that a script does at one time is one step.
        .property(
            "mergeable", [](CellEditNode& self) { return self.isMergeable; },
            [](CellEditNode& self, bool isMergeable) { self.isMergeable = isMergeable; })
        .method("setTile",
                [](CellEditNode& self, int x, int y, const std::shared_ptr<TileNode>& tile, int flags) {
                    self.set({x, y}, tile, flags);
                })
        .method("apply", [](CellEditNode& self) { self.apply(); });
}

void defineObjectLayer(Session& session)
{
    const auto countOf = [](LayerNode& self) { return self.content<ObjectLayer>().objects.size(); };
    const auto nodeFor = [](LayerNode& self, const Object& object) {
        return self.home->objects.get(object.id, [&] { return std::make_shared<ObjectNode>(self.home, object.id); });
    };
    const auto objectAt = [=](LayerNode& self, int index) {
        return nodeFor(self, self.content<ObjectLayer>().objects[checkedIndex(index, countOf(self))]);
    };
    Members group = Members::ofClass("ObjectGroup", "Layer");
    Fields<LayerNode>(group)
        .color(
            "color", [](auto& model) -> auto& { return std::get<ObjectLayer>(model.content).color; })
        .bounded(
            "drawOrder", [](auto& model) -> auto& { return std::get<ObjectLayer>(model.content).drawOrder; }, 0, 1);
    group.constructor(layerMaker<ObjectLayer>(session))
        .numbered("UnknownOrder TopDownOrder IndexOrder", -1)
        .property("objectCount", countOf)
        .property("objects",
                  [nodeFor](LayerNode& self) {
                      std::vector<std::shared_ptr<ObjectNode>> objects;
                      for (const Object& object : self.content<ObjectLayer>().objects)
                          objects.push_back(nodeFor(self, object));
                      return objects;
                  })
        .method("objectAt", objectAt)
        .method("removeObjectAt", [objectAt](LayerNode& self, int index) { takeOut(*objectAt(self, index)); })
        .method("removeObject",
                [](LayerNode& self, ObjectNode& object) {
                    if (object.layer().get() != &self)
                        throw ScriptError("That object is not in this layer.");
                    takeOut(object);
                })
        .method("insertObjectAt",
                [](LayerNode& self, int index, ObjectNode& object) { insertObject(self, index, object); })
        .method("addObject", [countOf](LayerNode& self, ObjectNode& object) {
            insertObject(self, static_cast<int>(countOf(self)), object);
        });
}

void defineImageLayer(Session& session)
{
    const auto imageOf = [](LayerNode& self) { return self.content<ImageLayer>().image; };
    const auto setImage = [](LayerNode& self, const Image& image) {
        self.edit([&](Layer& layer) { std::get<ImageLayer>(layer.content).image = image; });
    };
    const auto setFile = [=](LayerNode& self, const QJSValue& file) {
        setImage(self,
                 withFile(imageOf(self), imageFileFrom(file, self.home->path, self.home->drafts()), self.home->path));
    };
    const auto setPixels = [=](LayerNode& self, ImageNode& pixels, const QJSValue& file) {
        setImage(self, withPixels(imageOf(self), pixels.image,
                                  imageFileFrom(file, self.home->path, self.home->drafts()), self.home->path));
    };
    Members layer = Members::ofClass("ImageLayer", "Layer");
    Fields<LayerNode>(layer)
        .color(
            "transparentColor",
            [](auto& model) -> auto& { return std::get<ImageLayer>(model.content).image.transparentColor; })
        .plain(
            "repeatX", [](auto& model) -> auto& { return std::get<ImageLayer>(model.content).repeatX; })
        .plain(
            "repeatY", [](auto& model) -> auto& { return std::get<ImageLayer>(model.content).repeatY; });
    layer.constructor(layerMaker<ImageLayer>(session))
        .property(
            "imageFileName", [imageOf](LayerNode& self) { return pathOf(imageOf(self).file); }, setFile)
        .property(
            "imageSource",
            [imageOf](LayerNode& self) { return QUrl::fromLocalFile(ui::toQt(pathOf(imageOf(self).file))).toString(); },
            setFile)
        .property(
            "image", [imageOf](LayerNode& self) { return std::make_shared<ImageNode>(pixelsOf(imageOf(self))); },
            setPixels)
        .method("setImage", setPixels);
}

/// A map's own list of layers, or a group's.
struct LayerList {
    explicit LayerList(Holder& holder)
    {
        auto* layer = dynamic_cast<LayerNode*>(&holder);
        draft = layer ? layer->home : shared(dynamic_cast<MapDraft&>(holder));
        group = layer ? layer->layer().id : LayerId::None;
    }

    [[nodiscard]] const std::vector<Layer>& layers() const { return layersIn(*draft, group); }
    [[nodiscard]] std::shared_ptr<LayerNode> at(int index) const
    {
        return layerNode(*draft, layers()[checkedIndex(index, layers().size())].id);
    }

    std::shared_ptr<MapDraft> draft;
    LayerId group = LayerId::None;
};

} // namespace

void defineLayerList(Members& members)
{
    members.property("layerCount", [](Holder& self) { return LayerList(self).layers().size(); })
        .property("layers",
                  [](Holder& self) {
                      const LayerList list(self);
                      std::vector<std::shared_ptr<LayerNode>> nodes;
                      for (const Layer& layer : list.layers())
                          nodes.push_back(layerNode(*list.draft, layer.id));
                      return nodes;
                  })
        .method("layerAt", [](Holder& self, int index) { return LayerList(self).at(index); })
        .method("removeLayerAt", [](Holder& self, int index) { takeOut(*LayerList(self).at(index)); })
        .method("removeLayer",
                [](Holder& self, LayerNode& layer) {
                    const LayerList list(self);
                    if (layer.home != list.draft || std::ranges::count(list.layers(), layer.id, &Layer::id) == 0)
                        throw ScriptError("That layer is not one of these.");
                    takeOut(layer);
                })
        .method("insertLayerAt",
                [](Holder& self, int index, LayerNode& layer) {
                    const LayerList list(self);
                    insertLayer(*list.draft, list.group, index, layer);
                })
        .method("addLayer", [](Holder& self, LayerNode& layer) {
            const LayerList list(self);
            insertLayer(*list.draft, list.group, static_cast<int>(list.layers().size()), layer);
        });
}

void defineLayers(Session& session)
{
    defineLayerBase();
    defineTileLayer(session);
    defineObjectLayer(session);
    defineImageLayer(session);
    defineLayerList(Members::ofClass("GroupLayer", "Layer").constructor(layerMaker<GroupLayer>(session)));
}

} // namespace sightline::script
