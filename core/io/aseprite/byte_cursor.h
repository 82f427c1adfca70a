#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace sightline::aseprite {

/// The number that up to four bytes spell, lowest byte first.
[[nodiscard]] inline std::uint32_t littleEndian(std::string_view bytes)
{
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index)
        value |= std::uint32_t{static_cast<std::uint8_t>(bytes[index])} << (8 * index);
    return value;
}

/// Reads a part of a file from front to back. Past its end it gives zeros, and remembers that it was cut off.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view bytes, std::size_t start = 0) : m_bytes(bytes), m_start(start) {}

    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_bytes.substr(m_used, count);
        m_wasCutOff = m_wasCutOff || taken.size() < count;
        m_used += taken.size();
        return taken;
    }
    ByteCursor part(std::size_t count)
    {
        const std::size_t start = offset();
        return ByteCursor(take(count), start);
    }
    std::string_view rest() { return take(m_bytes.size() - m_used); }
    void skip(std::size_t count) { take(count); }
    void skipText() { skip(word()); }

    std::uint8_t byte() { return static_cast<std::uint8_t>(littleEndian(take(1))); }
    std::uint16_t word() { return static_cast<std::uint16_t>(littleEndian(take(2))); }
    std::int16_t signedWord() { return static_cast<std::int16_t>(word()); }
    std::uint32_t doubleWord() { return littleEndian(take(4)); }

    /// Counts from the start of the file.
    [[nodiscard]] std::size_t offset() const { return m_start + m_used; }
    [[nodiscard]] bool wasCutOff() const { return m_wasCutOff; }

private:
    std::string_view m_bytes;
    std::size_t m_start = 0;
    std::size_t m_used = 0;
    bool m_wasCutOff = false;
};

} // namespace sightline::aseprite
