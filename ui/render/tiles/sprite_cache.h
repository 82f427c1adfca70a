#pragma once

#include "core/draw/tile_look.h"
#include "ui/render/image_store.h"
#include "ui/render/pixels/pixel_loops.h"

#include <unordered_map>

namespace sightline::ui {

/// How to turn a part of an image into a sprite.
struct SpriteRecipe {
    const QImage* image = nullptr;
    PixelRect part{};
    Gid flips = 0;
    PixelSize size{}; ///< Once flipped.
    Color tint = white;
    std::uint8_t opacity = 255;
    bool smooth = false; ///< When enlarging; shrinking always averages.
    /// Makes soft edges that shrinking gave it solid again. Else the ground would show between slanted tiles.
    bool sealed = false;

    bool operator==(const SpriteRecipe&) const = default;
};

/// Pixels that are ready to be laid over others as they are.
struct Sprite {
    QImage image{};
    PixelCover cover = PixelCover::Partial;

    [[nodiscard]] Blit blit() const;
};

/// Makes each sprite once. Any number of threads may ask at once.
class SpriteCache {
public:
    explicit SpriteCache(ImageStore& images) : m_images(images) {}

    /// For the picture as it is, or for a placeholder if there is none.
    [[nodiscard]] SpriteRecipe recipeFor(const TileLook& look);
    /// The same for a whole image.
    [[nodiscard]] SpriteRecipe recipeFor(const Image& image);
    [[nodiscard]] static bool isPlaceholder(const SpriteRecipe& recipe);
    /// Good until `clear`.
    [[nodiscard]] const Sprite& get(const SpriteRecipe& recipe);

    [[nodiscard]] std::size_t bytes() const { return m_bytes; }
    void clear();

private:
    struct Hash {
        std::size_t operator()(const SpriteRecipe& recipe) const;
    };

    ImageStore& m_images;
    std::mutex m_mutex;
    std::unordered_map<SpriteRecipe, Sprite, Hash> m_sprites;
    std::size_t m_bytes = 0;
};

[[nodiscard]] Sprite makeSprite(const SpriteRecipe& recipe);

} // namespace sightline::ui
