#include "core/exporting/lua_writer.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::size_t itemsInPart = 200;

constexpr std::string_view joiningFunction =
    "-- Long lists come in parts, since LuaJIT limits the size of a function.\n"
    "local function joined(parts)\n"
    "  local all = {}\n"
    "  for part = 1, #parts do\n"
    "    local items = parts[part]()\n"
    "    for item = 1, #items do all[#all + 1] = items[item] end\n"
    "  end\n"
    "  return all\n"
    "end\n\n";

} // namespace

std::string luaString(std::string_view text)
{
    std::string literal = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\')
            literal += {'\\', letter};
        else if (letter == '\n')
            literal += "\\n";
        else if (byte < ' ' || byte == 127)
            literal += fmt::format("\\{:03}", byte); // With all three digits, since a digit may follow.
        else
            literal += letter;
    }
    return literal + '"';
}

LuaWriter::LuaWriter(bool splitsLists)
    : m_splitsLists(splitsLists), m_text(fmt::format("{}return {{", splitsLists ? joiningFunction : ""))
{}

void LuaWriter::expression(std::string_view key, std::string_view code)
{
    begin(key);
    m_text += code;
    m_constants += code.starts_with('{') ? 1U : 0U;
}

void LuaWriter::rows(std::string_view key, std::string_view numbers)
{
    table(key, [&] {
        for (std::size_t start = 0; start < numbers.size();) {
            const std::size_t end = std::min(numbers.find(",\n", start), numbers.size());
            expression({}, numbers.substr(start, end - start));
            start = end + 2;
        }
    });
}

void LuaWriter::list(std::string_view key, std::size_t count, const std::function<void()>& addNext)
{
    const auto addUpTo = [&](std::size_t most) {
        for (; most > 0 && count > 0; --most, --count)
            addNext();
    };
    if (!m_splitsLists || count == 0)
        return table(key, [&] { addUpTo(count); });
    const auto addParts = [&] {
        while (count > 0)
            enclose(
                {}, "function() return {", [&] { addUpTo(itemsInPart); }, "} end");
    };
    enclose(key, "joined({", addParts, "})");
}

bool LuaWriter::isCrowded() const
{
    // A table takes a constant for itself, and may take one for its key.
    return m_constants > 32'000;
}

std::string LuaWriter::finish() &&
{
    m_text += "\n}\n";
    return std::move(m_text);
}

void LuaWriter::begin(std::string_view key)
{
    m_text.append(std::exchange(m_isTableEmpty, false) ? "\n" : ",\n").append(2 * m_depth, ' ');
    if (!key.empty())
        m_text.append(key).append(" = ");
}

void LuaWriter::enclose(std::string_view key, std::string_view opening, const std::function<void()>& fill,
                        std::string_view closing)
{
    begin(key);
    m_text += opening;
    ++m_constants;
    m_isTableEmpty = true;
    ++m_depth;
    fill();
    --m_depth;
    if (!std::exchange(m_isTableEmpty, false))
        m_text.append("\n").append(2 * m_depth, ' ');
    m_text += closing;
}

} // namespace sightline
