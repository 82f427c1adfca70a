#include "core/ldtk/stand_in_art.h"

#include "core/base/spelling.h"
#include "core/io/plain_png.h"

#include <array>
#include <cmath>

namespace sightline::ldtk {
namespace {

/// The letters from A to Z, three pixels wide and five high. Each octal digit is a row, from the top.
constexpr std::array<int, 26> letterShapes{025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227,
                                           011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655,
                                           034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

class SheetCanvas {
public:
    explicit SheetCanvas(PixelSize size)
        : m_size(size),
          m_pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height), Color{0, 0, 0, 0})
    {}
    /// With room for so many squares, in about as many rows as columns.
    SheetCanvas(std::size_t squares, int side) : SheetCanvas(sizeFor(squares, side)) {}

    [[nodiscard]] PixelRect square(std::size_t index, int side) const
    {
        const int columns = m_size.width / side;
        return {static_cast<int>(index) % columns * side, static_cast<int>(index) / columns * side, side, side};
    }

    void fill(const PixelRect& area, Color color)
    {
        for (int y = area.y; y < std::min(area.y + area.height, m_size.height); ++y) {
            for (int x = area.x; x < std::min(area.x + area.width, m_size.width); ++x)
                m_pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(m_size.width) +
                         static_cast<std::size_t>(x)] = color;
        }
    }

    /// A darker line round the colour, with its corners left out.
    void frame(const PixelRect& area, Color color)
    {
        const Color dark = color * Color{110, 110, 120};
        fill({area.x + 1, area.y, area.width - 2, area.height}, dark);
        fill({area.x, area.y + 1, area.width, area.height - 2}, dark);
        fill({area.x + 1, area.y + 1, area.width - 2, area.height - 2}, color);
    }

    void letter(char small, CellPos corner, Color ink)
    {
        const int shape = letterShapes[static_cast<std::size_t>(small - 'a')];
        for (int dot = 0; dot < 15; ++dot) {
            if ((shape >> (14 - dot) & 1) != 0)
                fill({corner.x + dot % 3, corner.y + dot / 3, 1, 1}, ink);
        }
    }

    [[nodiscard]] DrawnSheet sheet() const { return {m_size, plainPng(m_size, m_pixels)}; }

private:
    static PixelSize sizeFor(std::size_t squares, int side)
    {
        constexpr int shortestRow = 8;
        const int count = std::max(1, static_cast<int>(squares));
        const int columns = std::min(count, std::max(shortestRow, static_cast<int>(std::sqrt(count))));
        return {columns * side, (count + columns - 1) / columns * side};
    }

    PixelSize m_size;
    std::vector<Color> m_pixels;
};

/// The first letters of the name's words or, if it is one word, of that.
std::string initialsOf(const std::string& name)
{
    constexpr std::size_t mostLetters = 3;
    const std::vector<std::string> words = wordsOfName(name);
    std::string letters;
    for (const std::string& word : words)
        letters += word.substr(0, words.size() == 1 ? mostLetters : 1);
    std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
    return letters.substr(0, mostLetters);
}

} // namespace

DrawnSheet colorSheet(const std::vector<Color>& colors, int side)
{
    SheetCanvas canvas(colors.size(), side);
    for (std::size_t index = 0; index < colors.size(); ++index)
        canvas.fill(canvas.square(index, side), colors[index]);
    return canvas.sheet();
}

DrawnSheet badgeSheet(const std::vector<const EntityDef*>& entities)
{
    SheetCanvas canvas(entities.size(), badgeSide);
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const Color color = entities[index]->color;
        const PixelRect area = canvas.square(index, badgeSide);
        canvas.frame(area, color);
        const bool isLight = 3 * color.red + 6 * color.green + color.blue > 1350;
        const std::string letters = initialsOf(entities[index]->name);
        CellPos corner{area.x + (badgeSide + 1 - 4 * static_cast<int>(letters.size())) / 2, area.y + 5};
        for (const char letter : letters) {
            canvas.letter(letter, corner, isLight ? Color{30, 28, 40} : white);
            corner.x += 4;
        }
    }
    return canvas.sheet();
}

DrawnSheet placeholderSheet(const TilesetDef& tileset)
{
    SheetCanvas canvas(PixelSize{std::max(tileset.size.width, 1), std::max(tileset.size.height, 1)});
    for (int tile = 0; tileset.partOf(tile).y < tileset.size.height; ++tile) {
        const auto shade = [tile](unsigned step) {
            return static_cast<std::uint8_t>(96 + static_cast<unsigned>(tile) * step % 149);
        };
        canvas.frame(tileset.partOf(tile), {shade(37), shade(59), shade(97)});
    }
    return canvas.sheet();
}

} // namespace sightline::ldtk
