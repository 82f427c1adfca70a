#include "ui/render/tiles/sprite_cache.h"

#include "core/draw/cache_budget.h"

#include <QHashFunctions>
#include <QPainter>

namespace sightline::ui {
namespace {

/// A crossed box that lets what lies below show through.
SpriteRecipe placeholderRecipe()
{
    constexpr int side = 32;
    static const QImage picture = [] {
        QImage image = allocateImage({side, side});
        image.fill(QColor(70, 20, 50, 140));
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(255, 70, 140), 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(1, 1, side - 2, side - 2);
        painter.drawLine(9, 9, side - 9, side - 9);
        painter.drawLine(9, side - 9, side - 9, 9);
        return image;
    }();
    return {.image = &picture, .part = {0, 0, side, side}, .size = {side, side}};
}

QImage resized(const SpriteRecipe& recipe, PixelSize size)
{
    const PixelRect& part = recipe.part;
    const QRect rect(part.x, part.y, part.width, part.height);
    if (size == part.size() && rect == recipe.image->rect())
        return *recipe.image;
    // A part that sticks out of its image is clear there.
    const bool inside = recipe.image->rect().contains(rect);
    const QImage padded = inside ? QImage() : recipe.image->copy(rect);
    const ConstPixels source = inside ? pixelsOf(*recipe.image).cut(part) : pixelsOf(padded);
    if (size.width > part.width || size.height > part.height) {
        return recipe.image->copy(rect).scaled(size.width, size.height, Qt::IgnoreAspectRatio,
                                               recipe.smooth ? Qt::SmoothTransformation : Qt::FastTransformation);
    }
    QImage image = allocateImage(size);
    if (size == part.size())
        blitAll(writablePixelsOf(image), std::array{Blit{.source = source, .replaces = true}});
    else if (source.first)
        resample(source, {0, 0, 1.0 * part.width, 1.0 * part.height}, writablePixelsOf(image));
    return image;
}

QImage transposed(const QImage& image)
{
    QImage result = allocateImage({image.height(), image.width()});
    const ConstPixels from = pixelsOf(image);
    const Pixels to = writablePixelsOf(result);
    for (int y = 0; y < to.height; ++y) {
        for (int x = 0; x < to.width; ++x)
            to.row(y)[x] = from.row(x)[y];
    }
    return result;
}

template <typename Change>
void changeEachPixel(QImage& image, Change change)
{
    const Pixels pixels = writablePixelsOf(image);
    for (int y = 0; y < pixels.height; ++y)
        std::transform(pixels.row(y), pixels.row(y) + pixels.width, pixels.row(y), change);
}

/// Tiled multiplies the tint with the picture as it looks on white, and then gives it back its alpha.
Pixel tintedPixel(Pixel pixel, Color tint)
{
    const Pixel onWhite = blended(0xFFFFFFFF, pixel);
    const Pixel product = 0xFF000000 | scaled(onWhite & 0xFF0000, tint.red) | scaled(onWhite & 0xFF00, tint.green) |
                          scaled(onWhite & 0xFF, tint.blue);
    return scaled(scaled(product, pixel >> 24), tint.alpha);
}

Pixel sealedPixel(Pixel pixel)
{
    const QRgb plain = qUnpremultiply(pixel);
    return qPremultiply(qRgba(qRed(plain), qGreen(plain), qBlue(plain), std::min(255, qAlpha(plain) * 4)));
}

struct RecipeHash {
    std::size_t operator()(const SpriteRecipe& recipe) const
    {
        return qHashMulti(0, recipe.part.x, recipe.part.y, recipe.flips, recipe.size.width, recipe.size.height,
                          toPixel(recipe.tint), recipe.opacity);
    }
};

} // namespace

/// The sprites cut from one image. None is ever removed, so any number of frames may point into it.
struct SpriteCache::Sheet {
    std::mutex mutex;
    std::unordered_map<SpriteRecipe, Sprite, RecipeHash> sprites;
    CacheBudget::Charge charge;
};

Blit Sprite::blit() const
{
    return {.source = cover == PixelCover::Empty ? ConstPixels{} : pixelsOf(image),
            .replaces = cover == PixelCover::Opaque};
}

Sprite makeSprite(const SpriteRecipe& recipe)
{
    if (recipe.size.isEmpty())
        return {.cover = PixelCover::Empty};
    const bool diagonal = recipe.flips & flipDiagonal;
    const PixelSize size = diagonal ? PixelSize{recipe.size.height, recipe.size.width} : recipe.size;
    QImage image;
    if (recipe.tint == white) {
        image = resized(recipe, size);
    } else {
        // The tint depends on each pixel's own alpha, so it comes before any averaging.
        image = resized(recipe, recipe.part.size());
        changeEachPixel(image, [&](Pixel pixel) { return tintedPixel(pixel, recipe.tint); });
        image =
            resized({.image = &image, .part = {0, 0, image.width(), image.height()}, .smooth = recipe.smooth}, size);
    }
    if (diagonal)
        image = transposed(image);
    if (recipe.flips & (flipHorizontal | flipVertical))
        image.mirror(recipe.flips & flipHorizontal, recipe.flips & flipVertical);
    if (recipe.sealed)
        changeEachPixel(image, sealedPixel);
    if (recipe.opacity != 255)
        changeEachPixel(image, [&](Pixel pixel) { return scaled(pixel, recipe.opacity); });
    const PixelCover cover = coverOf(pixelsOf(image));
    return {std::move(image), cover};
}

SpriteRecipe SpriteCache::recipeFor(const TileLook& look)
{
    if (!look.picture)
        return placeholderRecipe();
    const QImage& image = m_images.get(*look.picture->image);
    const PixelRect& part = look.picture->part;
    const bool plausible = part.width <= 2 * image.width() + 256 && part.height <= 2 * image.height() + 256;
    if (image.isNull() || !plausible)
        return placeholderRecipe();
    return {.image = &image, .part = part, .flips = look.flips, .size = look.pictureSize()};
}

SpriteRecipe SpriteCache::recipeFor(const Image& image)
{
    const QImage& pixels = m_images.get(image);
    if (pixels.isNull())
        return placeholderRecipe();
    return {
        .image = &pixels, .part = {0, 0, pixels.width(), pixels.height()}, .size = {pixels.width(), pixels.height()}};
}

bool SpriteCache::isPlaceholder(const SpriteRecipe& recipe)
{
    return recipe.image == placeholderRecipe().image;
}

SharedPool<qint64, SpriteCache::Sheet>& SpriteCache::pool()
{
    static SharedPool<qint64, Sheet> sheets;
    return sheets;
}

SpriteCache::Sheet& SpriteCache::sheetOf(const QImage& image)
{
    const std::lock_guard lock(m_mutex);
    const qint64 key = image.cacheKey();
    const auto held = m_sheets.find(key);
    return *(held != m_sheets.end() ? held : m_sheets.emplace(key, pool().get(key)).first)->second;
}

const Sprite& SpriteCache::get(const SpriteRecipe& recipe)
{
    Sheet& sheet = sheetOf(*recipe.image);
    std::unique_lock lock(sheet.mutex);
    if (const auto found = sheet.sprites.find(recipe); found != sheet.sprites.end())
        return found->second;
    // Two threads may make the same small sprite, but the second waits for a large one.
    if (std::int64_t{recipe.size.width} * recipe.size.height < 1 << 20)
        lock.unlock();
    Sprite sprite = makeSprite(recipe);
    constexpr std::size_t bookkeeping = 400;
    const bool isCopy = sprite.image.constBits() != recipe.image->constBits();
    const std::size_t bytes = bookkeeping + (isCopy ? static_cast<std::size_t>(sprite.image.sizeInBytes()) : 0);
    if (!lock.owns_lock())
        lock.lock();
    const auto [entry, isNew] = sheet.sprites.try_emplace(recipe, std::move(sprite));
    if (isNew) {
        sheet.charge.set(sheet.charge.bytes() + bytes);
        m_bytesMade += bytes;
    }
    return entry->second;
}

std::size_t SpriteCache::bytes() const
{
    std::size_t total = 0;
    for (const auto& [key, sheet] : m_sheets)
        total += sheet->charge.bytes();
    return total;
}

void SpriteCache::clear()
{
    m_sheets.clear();
    m_bytesMade = 0;
}

void SpriteCache::stopSharing()
{
    for (const auto& [key, sheet] : m_sheets)
        pool().forget(key);
}

} // namespace sightline::ui
