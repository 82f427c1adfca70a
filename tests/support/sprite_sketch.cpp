#include "tests/support/sprite_sketch.h"

#include <QByteArray>

namespace sightline::test {
namespace {

std::string lowByteFirst(std::int64_t value, int count)
{
    std::string bytes;
    for (int index = 0; index < count; ++index)
        bytes += static_cast<char>(value >> (8 * index));
    return bytes;
}

std::string spriteWords(std::initializer_list<int> values)
{
    std::string bytes;
    for (const int value : values)
        bytes += lowByteFirst(value, 2);
    return bytes;
}

std::string deflated(const QByteArray& bytes)
{
    return qCompress(bytes).mid(4).toStdString(); // Qt puts the length first.
}

} // namespace

SpriteSketch& SpriteSketch::layer(const Layer& layer)
{
    ++m_layers;
    return add(0x2004, spriteWords({layer.flags, layer.type, layer.level, 0, 0, layer.blend, layer.opacity, 0, 1}) +
                           "L" + std::string(layer.type == 2 ? 4 : 0, '\0'));
}

SpriteSketch& SpriteSketch::cel(const Cel& cel, const char* pixels)
{
    const QByteArray plain = QByteArray::fromHex(pixels);
    return add(0x2005, celStart(cel, cel.isCompressed ? 2 : 0) + spriteWords({cel.width, cel.height}) +
                           (cel.isCompressed ? deflated(plain) : plain.toStdString()));
}

SpriteSketch& SpriteSketch::link(int frame)
{
    return add(0x2005, celStart({}, 1) + spriteWords({frame}));
}

SpriteSketch& SpriteSketch::tiles(const Cel& cel, const std::vector<std::uint32_t>& numbers)
{
    std::string bytes = celStart(cel, 3) + spriteWords({cel.width, cel.height, 32});
    for (const std::uint32_t mask : {flipDiagonal - 1, flipX, flipY, flipDiagonal})
        bytes += lowByteFirst(mask, 4);
    std::string plain;
    for (const std::uint32_t number : numbers)
        plain += lowByteFirst(number, 4);
    return add(0x2005, bytes + std::string(10, '\0') + deflated(QByteArray::fromStdString(plain)));
}

SpriteSketch& SpriteSketch::tileset(int side, int count, const char* pixels)
{
    const std::string packed = deflated(QByteArray::fromHex(pixels));
    return add(0x2023, spriteWords({0, 0, 6, 0, count, 0, side, side, 1}) + std::string(16, '\0') +
                           lowByteFirst(std::ssize(packed), 4) + packed);
}

SpriteSketch& SpriteSketch::chunk(int type, const char* bytes)
{
    return add(type, QByteArray::fromHex(bytes).toStdString());
}

SpriteSketch& SpriteSketch::nextFrame()
{
    m_frames.emplace_back();
    return *this;
}

std::string SpriteSketch::bytes() const
{
    std::string body = spriteWords({0xA5E0, static_cast<int>(m_frames.size()), m_header.width, m_header.height,
                                    m_header.depth, m_header.flags, 0, 100, 0, 0, 0, 0, m_header.transparentIndex});
    body.resize(124);
    for (const std::vector<std::string>& chunks : m_frames) {
        std::string frame = spriteWords({0xF1FA, static_cast<int>(chunks.size()), 100, 0, 0, 0});
        for (const std::string& one : chunks)
            frame += one;
        body += lowByteFirst(std::ssize(frame) + 4, 4) + frame;
    }
    return lowByteFirst(std::ssize(body) + 4, 4) + body;
}

SpriteSketch& SpriteSketch::add(int type, const std::string& bytes)
{
    m_frames.back().push_back(lowByteFirst(std::ssize(bytes) + 6, 4) + spriteWords({type}) + bytes);
    return *this;
}

std::string SpriteSketch::celStart(const Cel& cel, int type) const
{
    return spriteWords({m_layers - 1, cel.x, cel.y}) + lowByteFirst(cel.opacity, 1) + spriteWords({type, cel.zIndex}) +
           std::string(5, '\0');
}

} // namespace sightline::test
