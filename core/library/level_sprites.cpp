#include "core/draw/tile_look.h"
#include "core/draw/tile_order.h"
#include "core/library/level_data.h"
#include "core/model/resolve.h"

#include <numbers>

namespace sightline {
namespace {

/// Turns the part of a draw list that shows one layer into sprites.
class SpriteLister {
public:
    SpriteLister(const Level::Data& level, const LayerDraw& layer, const Rect& view, std::vector<Sprite>& sprites)
        : m_level(level), m_projection(level.map.grid), m_layer(layer), m_view(view), m_sprites(sprites)
    {}

    void list(int time)
    {
        const Map& map = m_level.map;
        if (const auto* tiles = m_layer.placed.layer->as<TileLayer>()) {
            forEachTile(m_projection, map.renderOrder, tiles->cells, m_layer.cells, m_layer.area,
                        [&](CellPos cell, Gid gid) {
                            TileLook look = cellLook(map, gid, time);
                            look.box = look.box.translated(m_projection.cellFoot(cell));
                            addTile(look, nullptr);
                        });
        } else if (const auto* picture = m_layer.placed.layer->as<ImageLayer>()) {
            addImage(*picture);
        }
        for (const Object* object : m_layer.objects) {
            if (isTileObject(*object))
                addTile(objectLook(map, m_projection, *object, time), object);
        }
    }

private:
    [[nodiscard]] Sprite blank(double opacity) const
    {
        Sprite sprite{.tint = m_layer.placed.tint, .layer = m_layer.placed.layer->id};
        const double share = std::clamp(opacity * m_layer.placed.opacity, 0.0, 1.0);
        sprite.tint.alpha = static_cast<std::uint8_t>(std::lround(sprite.tint.alpha * share));
        return sprite;
    }

    void addTile(const TileLook& look, const Object* object)
    {
        if (!look.picture)
            return;
        Sprite sprite = blank(object ? object->opacity : 1);
        sprite.picture = m_level.pictures->indexOf(*look.picture->image);
        sprite.source = look.picture->part;
        sprite.flipX = look.flips & flipHorizontal;
        sprite.flipY = look.flips & flipVertical;
        sprite.rotation = look.rotation;
        Size size = look.box.size();
        if (look.flips & flipDiagonal) { // A quarter turn of the picture upside down.
            std::swap(size.width, size.height);
            sprite.flipY = !std::exchange(sprite.flipX, sprite.flipY);
            sprite.rotation += 90;
        }
        Point center = look.box.center();
        if (object) {
            const Point pivot = m_projection.toScene(object->position);
            const Point arm = center - pivot;
            const double angle = object->rotation * std::numbers::pi / 180;
            center = pivot + arm * std::cos(angle) + Point{-arm.y, arm.x} * std::sin(angle);
            sprite.rotation += object->rotation;
            sprite.object = object->id;
        }
        sprite.target = Rect{center.x - size.width / 2, center.y - size.height / 2, size.width, size.height}.translated(
            m_layer.placed.offset);
        if (object || look.rotation != 0 || look.box.translated(m_layer.placed.offset).intersects(m_view))
            m_sprites.push_back(sprite);
    }

    void addImage(const ImageLayer& layer)
    {
        if (layer.image.size.isEmpty())
            return;
        const Size size = layer.image.size.toSize();
        const auto repeats = [](bool repeat, double from, double to, double side) {
            constexpr double most = 512;
            const double first = std::floor(from / side);
            return repeat ? std::pair(floorToInt(first), -floorToInt(-std::min(to / side, first + most)))
                          : std::pair(0, 1);
        };
        const auto [left, right] = repeats(layer.repeatX, m_layer.area.x, m_layer.area.right(), size.width);
        const auto [top, bottom] = repeats(layer.repeatY, m_layer.area.y, m_layer.area.bottom(), size.height);
        Sprite sprite = blank(1);
        sprite.picture = m_level.pictures->indexOf(sprite.layer);
        sprite.source = {0, 0, layer.image.size.width, layer.image.size.height};
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                sprite.target =
                    Rect{x * size.width, y * size.height, size.width, size.height}.translated(m_layer.placed.offset);
                m_sprites.push_back(sprite);
            }
        }
    }

    const Level::Data& m_level;
    Projection m_projection;
    const LayerDraw& m_layer;
    Rect m_view;
    std::vector<Sprite>& m_sprites;
};

} // namespace

void addSprites(std::vector<Sprite>& sprites, const Level::Data& level, const LayerDraw& layer, const Rect& view,
                int milliseconds)
{
    SpriteLister(level, layer, view, sprites).list(milliseconds);
}

std::vector<Sprite> Level::drawList(const Rect& view, int milliseconds) const
{
    const Level::Data& level = *m_data;
    const DrawList list =
        sightline::drawList({level.map, level.objects, level.tiles}, drawnLayers(level.map, view.center()), view);
    std::vector<Sprite> sprites;
    for (const LayerDraw& layer : list.layers)
        addSprites(sprites, level, layer, view, milliseconds);
    return sprites;
}

} // namespace sightline
