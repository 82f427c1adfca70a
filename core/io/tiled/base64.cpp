#include "core/io/tiled/base64.h"

#include "core/platform/files.h"

#include <array>
#include <cstdint>

namespace sightline::io {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t passedOver = 64;
constexpr std::uint8_t notBase64 = 128;

constexpr auto sextets = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(notBase64);
    for (std::uint8_t value = 0; const char c : alphabet)
        table[static_cast<std::uint8_t>(c)] = value++;
    for (const char c : std::string_view(" \t\r\n\\="))
        table[static_cast<std::uint8_t>(c)] = passedOver;
    return table;
}();

} // namespace

std::string encodeBase64(std::string_view bytes)
{
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    char* out = text.data();
    const auto byte = [&](std::size_t at) -> std::uint32_t {
        return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
    };
    for (std::size_t at = 0; at < bytes.size(); at += 3, out += 4) {
        const std::uint32_t bits = byte(at) << 16 | byte(at + 1) << 8 | byte(at + 2);
        out[0] = alphabet[bits >> 18];
        out[1] = alphabet[bits >> 12 & 63];
        if (at + 1 < bytes.size())
            out[2] = alphabet[bits >> 6 & 63];
        if (at + 2 < bytes.size())
            out[3] = alphabet[bits & 63];
    }
    return text;
}

std::optional<std::string> decodeBase64(std::string_view text)
{
    const std::size_t room = text.size() / 4 * 3 + 3;
    std::string bytes;
    bytes.reserve(room);
    expectFullUse(bytes.data(), room);
    bytes.resize(room);
    char* out = bytes.data();
    const auto sextet = [&](std::size_t at) -> std::uint32_t { return sextets[static_cast<std::uint8_t>(text[at])]; };
    std::uint32_t bits = 0;
    int pending = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        // Four at a time for as long as nothing comes between them.
        for (; pending == 0 && at + 4 < text.size(); at += 4, out += 3) {
            const std::uint32_t a = sextet(at), b = sextet(at + 1), c = sextet(at + 2), d = sextet(at + 3);
            if ((a | b | c | d) >= passedOver)
                break;
            out[0] = static_cast<char>(a << 2 | b >> 4);
            out[1] = static_cast<char>(b << 4 | c >> 2);
            out[2] = static_cast<char>(c << 6 | d);
        }
        const std::uint32_t value = sextet(at);
        if (value == notBase64)
            return std::nullopt;
        if (value == passedOver)
            continue;
        bits = bits << 6 | value;
        if ((pending += 6) >= 8) {
            pending -= 8;
            *out++ = static_cast<char>(bits >> pending);
        }
    }
    bytes.resize(static_cast<std::size_t>(out - bytes.data()));
    return bytes;
}

} // namespace sightline::io
