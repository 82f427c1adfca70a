#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sightline::test {

/// Builds an Aseprite file chunk by chunk. Pixels are given in hexadecimal, as the file holds them.
class SpriteSketch {
public:
    struct Header {
        int width = 1;
        int height = 1;
        int depth = 32;
        int flags = 1;
        int transparentIndex = 0;
    };
    struct Layer {
        int flags = 1;
        int type = 0;
        int level = 0;
        int blend = 0;
        int opacity = 255;
    };
    /// A cel belongs to the layer that was added last.
    struct Cel {
        int x = 0;
        int y = 0;
        int width = 1;
        int height = 1;
        int opacity = 255;
        int zIndex = 0;
        bool isCompressed = true;
    };
    static constexpr std::uint32_t flipX = 0x80000000;
    static constexpr std::uint32_t flipY = 0x40000000;
    static constexpr std::uint32_t flipDiagonal = 0x20000000;

    explicit SpriteSketch(const Header& header) : m_header(header) {}

    SpriteSketch& layer(const Layer& layer);
    SpriteSketch& cel(const Cel& cel, const char* pixels);
    SpriteSketch& link(int frame);
    SpriteSketch& tiles(const Cel& cel, const std::vector<std::uint32_t>& numbers);
    /// The tiles are square.
    SpriteSketch& tileset(int side, int count, const char* pixels);
    SpriteSketch& chunk(int type, const char* bytes);
    SpriteSketch& nextFrame();

    [[nodiscard]] std::string bytes() const;

private:
    SpriteSketch& add(int type, const std::string& bytes);
    [[nodiscard]] std::string celStart(const Cel& cel, int type) const;

    Header m_header;
    int m_layers = 0;
    std::vector<std::vector<std::string>> m_frames{1};
};

} // namespace sightline::test
