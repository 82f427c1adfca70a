#include "core/io/ldtk/json_value.h"

#include "core/base/text.h"
#include "core/base/words.h"

#include <limits>

namespace sightline::ldtk {

JsonFile::JsonFile(std::string bytes, std::filesystem::path path) : file(std::move(path))
{
    const io::Span whole{static_cast<std::uint32_t>(io::byteOrderMarkSize(bytes)),
                         static_cast<std::uint32_t>(bytes.size())};
    auto parsed = io::checkEncoding(bytes).and_then([&] { return io::parseJson(std::move(bytes), whole, false); });
    if (!parsed) {
        parsed.error().file = file;
        throw Refusal{parsed.error()};
    }
    tree = std::move(*parsed);
}

JsonValue JsonValue::operator[](std::string_view key) const
{
    if (*this && !m_node.isRecord())
        refuse(Words::tr("\"{}\" must be a JSON object", m_key));
    return {*this, m_node.field(key), *this || m_key.empty() ? key : m_key};
}

JsonValue JsonValue::item(std::size_t index) const
{
    requireList();
    std::size_t passed = 0;
    for (const io::Node each : m_node) {
        if (passed++ == index)
            return {*this, each, m_key};
    }
    if (*this)
        refuse(Words::tr("\"{}\" has too few items", m_key));
    return *this;
}

void JsonValue::requireList() const
{
    if (*this && kind() != io::NodeKind::Array)
        refuse(Words::tr("\"{}\" must be a list", m_key));
}

std::int64_t JsonValue::wideInteger() const
{
    const auto value = kind() == io::NodeKind::Number ? parseInteger(m_node.text()) : std::nullopt;
    if (!value)
        refuseValue(Words::tr("\"{}\" must be a whole number", m_key));
    return *value;
}

int JsonValue::integer(int least, int most, std::optional<int> fallback) const
{
    if (!*this && fallback)
        return *fallback;
    const std::int64_t value = wideInteger();
    if (value < least || value > most)
        refuse(Words::tr("\"{}\" is {}, but must be from {} to {}", m_key, value, least, most));
    return static_cast<int>(value);
}

int JsonValue::uid() const
{
    return integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
}

double JsonValue::number() const
{
    const auto value = kind() == io::NodeKind::Number ? parseNumber(m_node.text()) : std::nullopt;
    if (!value)
        refuseValue(Words::tr("\"{}\" must be a number", m_key));
    return *value;
}

double JsonValue::number(double least, double most, std::optional<double> fallback) const
{
    const double value = !*this && fallback ? *fallback : number();
    if (value < least || value > most) {
        refuse(Words::tr("\"{}\" is {}, but must be from {} to {}", m_key, formatNumber(value), formatNumber(least),
                         formatNumber(most)));
    }
    return value;
}

bool JsonValue::truth(bool fallback) const
{
    if (*this && kind() != io::NodeKind::Literal)
        refuse(Words::tr("\"{}\" must be true or false", m_key));
    return *this ? m_node.text() == "true" : fallback;
}

std::string JsonValue::text() const
{
    if (kind() != io::NodeKind::String)
        refuseValue(Words::tr("\"{}\" must be a text", m_key));
    for (const char letter : m_node.text()) {
        if (const int code = static_cast<unsigned char>(letter);
            code < ' ' && code != '\t' && code != '\n' && code != '\r')
            refuse(Words::tr("XML cannot hold the control character U+{:04X}; take it out of the text", code));
    }
    return std::string(m_node.text());
}

std::string JsonValue::name() const
{
    std::string value = text();
    if (trimmed(value).empty())
        refuse(Words::tr("\"{}\" must not be blank", m_key));
    return value;
}

std::optional<Color> JsonValue::color() const
{
    const auto value = *this ? parseColor(text()) : std::nullopt;
    if (*this && !value)
        refuse(Words::tr("\"{}\" must be a colour such as #40465B", m_key));
    return value;
}

void JsonValue::refuseValue(std::string cause) const
{
    refuse(m_node ? std::move(cause) : Words::tr("\"{}\" is missing here", m_key));
}

void JsonValue::refuse(std::string cause) const
{
    Problem problem = io::failureAt(m_file->tree.bytes, m_place.span().begin, std::move(cause)).value();
    problem.file = m_file->file;
    throw Refusal{std::move(problem)};
}

} // namespace sightline::ldtk
