#include "core/model/tile_numbers.h"
#include "ui/script/api/api.h"
#include "ui/script/api/fields.h"
#include "ui/script/session.h"

namespace sightline::script {
namespace {

PixelRect partOfTile(const TileNode& tile)
{
    const auto picture = tile.owner->tileset().pictureOf(tile.id);
    return picture ? picture->part : PixelRect();
}

/// A collection's tile size is that of its largest tiles.
void setTileImage(const TileNode& tile, const Image& image)
{
    if (!tile.owner->tileset().isCollection())
        throw ScriptError("Only a tile of a collection has an image of its own.");
    tile.edit([&](Tile& entry) { entry.image = image; });
    tile.owner->edit([&](Tileset& tileset) {
        tileset.tileSize = {std::max(tileset.tileSize.width, image.size.width),
                            std::max(tileset.tileSize.height, image.size.height)};
    });
}

std::filesystem::path imageFileOf(const TilesetDraft& tileset, const QJSValue& name)
{
    return imageFileFrom(name, tileset.file(), tileset.drafts());
}

std::shared_ptr<LayerNode> shapesOf(Drafts& drafts, TileNode& tile)
{
    if (const auto known = tile.shapes.lock())
        return layerNode(*known, known->map().layers.front().id);
    if (tile.entry().collision.empty())
        return nullptr;
    Layer layer;
    layer.content = ObjectLayer{.drawOrder = DrawOrder::Index};
    auto group = looseLayer(drafts, std::move(layer));
    group->home->mirror(shared(tile));
    return group;
}

void setShapes(TileNode& tile, const std::shared_ptr<LayerNode>& group)
{
    const auto former = std::exchange(tile.shapes, {}).lock();
    if (group && group->home == former) {
        tile.shapes = former;
        return;
    }
    if (group &&
        (group->asset() || !group->layer().as<ObjectLayer>() || group->home->map().layers.front().id != group->id))
        throw ScriptError("This takes an ObjectGroup that is in no map and belongs to no tile.");
    if (former)
        former->mirror(nullptr);
    std::vector<std::shared_ptr<ObjectNode>> shapes;
    while (group && !group->content<ObjectLayer>().objects.empty())
        takeOut(*shapes.emplace_back(objectNode(*group->home, group->content<ObjectLayer>().objects[0].id)));
    tile.edit([](Tile& entry) { entry.collision.clear(); });
    if (group)
        group->home->mirror(shared(tile));
    for (int index = 0; const auto& shape : shapes)
        insertObject(*group, index++, *shape);
}

void setFrames(TileNode& tile, const std::vector<QJSValue>& given)
{
    std::vector<Frame> frames;
    for (const QJSValue& frame : given) {
        frames.push_back({frame.property("tileId").toInt(), std::max(0, frame.property("duration").toInt())});
        if (!tile.owner->tile(frames.back().tileId))
            throw ScriptError(
                fmt::format("A frame shows tile {}, which the tileset does not have.", frames.back().tileId));
    }
    tile.edit([&](Tile& entry) { entry.animation = frames; });
}

void defineTile(Session& session)
{
    Members tile = Members::ofClass("Tile", "TiledObject");
    Fields<TileNode>(tile).plain("type", &Tile::className).plain("probability", &Tile::probability);
    tile.constants({{"FlippedHorizontally", 1},
                    {"FlippedVertically", 2},
                    {"FlippedAntiDiagonally", 4},
                    {"RotatedHexagonal120", 8}})
        .property("id", [](TileNode& self) { return self.id; })
        .property("tileset", [](TileNode& self) { return self.owner; })
        .property("width", [](TileNode& self) { return partOfTile(self).width; })
        .property("height", [](TileNode& self) { return partOfTile(self).height; })
        .property("size", [](TileNode& self) { return partOfTile(self).size(); })
        .property("animated", [](TileNode& self) { return !self.entry().animation.empty(); })
        .property(
            "imageRect",
            [](TileNode& self) {
                const PixelRect part = partOfTile(self);
                return QRect(part.x, part.y, part.width, part.height);
            },
            [](TileNode& self, const QRect& part) {
                setTileImage(self, Image(self.entry().image));
                self.edit([&](Tile& entry) { entry.part = {part.x(), part.y(), part.width(), part.height()}; });
            })
        .property(
            "imageFileName", [](TileNode& self) { return pathOf(self.entry().image.file); },
            [](TileNode& self, const QJSValue& file) {
                setTileImage(self, withFile(self.entry().image, imageFileOf(*self.owner, file), self.owner->file()));
            })
        .property(
            "image",
            [](TileNode& self) {
                const auto picture = self.owner->tileset().pictureOf(self.id);
                return std::make_shared<ImageNode>(picture ? pixelsOf(*picture->image) : QImage());
            },
            [](TileNode& self, ImageNode& pixels) { setTileImage(self, withPixels({}, pixels.image, {}, {})); })
        .method("setImage",
                [](TileNode& self, ImageNode& pixels, const QJSValue& file) {
                    setTileImage(self,
                                 withPixels({}, pixels.image, imageFileOf(*self.owner, file), self.owner->file()));
                })
        .property(
            "objectGroup", [&session](TileNode& self) { return shapesOf(session.drafts(), self); },
            [](TileNode& self, const std::shared_ptr<LayerNode>& group) { setShapes(self, group); })
        .property(
            "frames",
            [](TileNode& self) {
                std::vector<QJSValue> frames;
                for (const Frame& frame : self.entry().animation)
                    frames.push_back(objectOf({{"tileId", frame.tileId}, {"duration", frame.duration}}));
                return frames;
            },
            [](TileNode& self, const std::vector<QJSValue>& frames) { setFrames(self, frames); });
}

constexpr std::array turnsOfTiles{&Transformations::flipHorizontally, &Transformations::flipVertically,
                                  &Transformations::rotate, &Transformations::preferUntransformed};

/// A collection's is Qt's invalid size, as in Tiled.
PixelSize sizeOfSheet(const TilesetDraft& draft)
{
    return draft.tileset().isCollection() ? PixelSize{-1, -1} : draft.tileset().image.size;
}

void defineSheet(Members& tileset)
{
    const auto file = [](TilesetDraft& self) { return pathOf(self.tileset().image.file); };
    const auto setFile = [](TilesetDraft& self, const QJSValue& image) {
        self.edit(
            [&](Tileset& edited) { edited.image = withFile(edited.image, imageFileOf(self, image), self.file()); });
    };
    const auto setTileSize = [](TilesetDraft& self, int width, int height) {
        const PixelSize size{within(width, 0, limits::tileSide), within(height, 0, limits::tileSide)};
        self.edit([&](Tileset& edited) { edited.tileSize = size; });
    };
    Fields<TilesetDraft>(tileset)
        .side(
            "tileWidth", [](auto& model) -> auto& { return model.tileSize.width; })
        .side(
            "tileHeight", [](auto& model) -> auto& { return model.tileSize.height; })
        .side("tileSpacing", &Tileset::spacing)
        .side("margin", &Tileset::margin)
        .side("columnCount", &Tileset::columns)
        .color(
            "transparentColor", [](auto& model) -> auto& { return model.image.transparentColor; });
    tileset.property("image", file, setFile)
        .property("imageFileName", file, setFile)
        .property("imageWidth", [](TilesetDraft& self) { return sizeOfSheet(self).width; })
        .property("imageHeight", [](TilesetDraft& self) { return sizeOfSheet(self).height; })
        .property("imageSize", [](TilesetDraft& self) { return sizeOfSheet(self); })
        .property(
            "tileSize", [](TilesetDraft& self) { return self.tileset().tileSize; },
            [setTileSize](TilesetDraft& self, PixelSize size) { setTileSize(self, size.width, size.height); })
        .method("setTileSize", setTileSize)
        .method("loadFromImage", [](TilesetDraft& self, ImageNode& pixels, const QJSValue& source) {
            self.edit([&](Tileset& edited) {
                edited.image = withPixels(edited.image, pixels.image, imageFileOf(self, source), self.file());
            });
        });
}

void defineTileList(Members& tileset)
{
    const auto isCollection = [](TilesetDraft& self) { return self.tileset().isCollection(); };
    const auto checkIsCollection = [](const TilesetDraft& self) {
        if (!self.tileset().isCollection())
            throw ScriptError("Tiles can be added to and removed from a collection only.");
    };
    tileset.property("collection", isCollection)
        .property("isCollection", isCollection)
        .property("tileCount", [](TilesetDraft& self) { return self.tileset().tileCount; })
        .property("nextTileId", [](TilesetDraft& self) { return self.tileset().idCount(); })
        .property("tiles",
                  [](TilesetDraft& self) {
                      std::vector<std::shared_ptr<TileNode>> tiles;
                      for (const int id : self.tileIds())
                          tiles.push_back(self.tile(id));
                      return tiles;
                  })
        .method("findTile", [](TilesetDraft& self, int id) { return self.tile(id); })
        .method("tile",
                [](TilesetDraft& self, int id) {
                    auto tile = self.tile(id);
                    if (!tile)
                        throw ScriptError(fmt::format("The tileset \"{}\" has no tile {}.", self.tileset().name, id));
                    return tile;
                })
        .method("addTile",
                [checkIsCollection](TilesetDraft& self) {
                    checkIsCollection(self);
                    const int id = self.tileset().idCount();
                    self.edit([id](Tileset& edited) { std::ignore = edited.editTile(id); });
                    return self.tile(id);
                })
        .method("removeTiles", [checkIsCollection](TilesetDraft& self,
                                                   const std::vector<std::shared_ptr<TileNode>>& tiles) {
            checkIsCollection(self);
            std::set<int> ids;
            for (const auto& tile : tiles)
                ids.insert(tile->owner.get() == &self ? tile->id : throw ScriptError("A tile is of another tileset."));
            self.edit(
                [&](Tileset& edited) { changeTileIds(edited, [&](int id) { return ids.contains(id) ? -1 : id; }); });
        });
}

} // namespace

void defineTilesets(Session& session)
{
    defineTile(session);
    Members tileset = Members::ofClass("Tileset", "Asset");
    defineSheet(tileset);
    defineTileList(tileset);
    Fields<TilesetDraft>(tileset)
        .plain("name", &Tileset::name)
        .plain("tileOffset", &Tileset::tileOffset)
        .color("backgroundColor", &Tileset::backgroundColor)
        .bounded("objectAlignment", &Tileset::objectAlignment, 0, 9)
        .bounded("tileRenderSize", &Tileset::renderSize, 0, 1)
        .bounded("fillMode", &Tileset::fillMode, 0, 1)
        .bounded(
            "orientation", [](auto& model) -> auto& { return model.grid.orientation; }, 0, 1);
    tileset
        .constructor([&session](const std::string& name) {
            return session.drafts().tilesetFor({.tileset = Tileset{.name = name}});
        })
        .numbered("Unspecified TopLeft Top TopRight Left Center Right BottomLeft Bottom BottomRight")
        .numbered("Orthogonal Isometric")
        .numbered("TileSize GridSize")
        .numbered("Stretch PreserveAspectFit")
        .constants({{"NoTransformation", 0},
                    {"AllowFlipHorizontally", 1},
                    {"AllowFlipVertically", 2},
                    {"AllowRotate", 4},
                    {"PreferUntransformed", 8}})
        .property(
            "transformationFlags",
            [](TilesetDraft& self) {
                int flags = 0;
                for (int bit = 0; const auto turn : turnsOfTiles)
                    flags |= static_cast<int>(self.tileset().transformations.*turn) << bit++;
                return flags;
            },
            [](TilesetDraft& self, int flags) {
                self.edit([flags](Tileset& edited) {
                    for (int bit = 0; const auto turn : turnsOfTiles)
                        edited.transformations.*turn = (flags & (1 << bit++)) != 0;
                });
            })
        // The window defines it anew.
        .property("selectedTiles", [](TilesetDraft&) { return std::vector<QJSValue>(); })
        .lacks("wangSets addWangSet removeWangSet");
}

} // namespace sightline::script
