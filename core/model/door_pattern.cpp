#include "core/model/door_pattern.h"

#include <re2/re2.h>

#include <algorithm>

namespace sightline {
namespace {

constexpr std::array<std::string_view, DoorText::Count> doorPartWords{"{map}", "{column}",  "{row}",      "{x}",
                                                                      "{y}",   "{arrival}", "{arrivalId}"};

} // namespace

DoorPattern::DoorPattern(std::string_view pattern)
{
    std::string tail;
    if (pattern.size() > 2 && pattern.ends_with('*') && pattern[pattern.size() - 3] == '}') {
        tail = "(?:" + RE2::QuoteMeta(std::string(1, pattern[pattern.size() - 2])) + ".*)?";
        pattern.remove_suffix(2);
    }
    std::string expression = "(?s)";
    while (!pattern.empty()) {
        const auto word = std::ranges::find_if(doorPartWords, [&](auto each) { return pattern.starts_with(each); });
        if (word != doorPartWords.end()) {
            const auto part = static_cast<DoorText::Part>(word - doorPartWords.begin());
            if (has(part))
                return;
            m_parts.push_back(part);
            m_literals.emplace_back();
            expression += part == DoorText::Map || part == DoorText::Arrival ? R"(\s*(.+?)\s*)" : R"(\s*(-?[\d.]+)\s*)";
            pattern.remove_prefix(word->size());
            continue;
        }
        static const RE2 unknownWord(R"(\{\w+\}.*)");
        if (RE2::FullMatch(pattern, unknownWord))
            return;
        const bool isStar = pattern.front() == '*';
        const std::string literal(isStar ? "" : pattern.substr(0, pattern.find_first_of("{*", 1)));
        expression += isStar ? ".*?" : RE2::QuoteMeta(literal);
        m_literals.back() += literal;
        pattern.remove_prefix(isStar ? 1 : literal.size());
    }
    if (auto compiled = std::make_shared<const RE2>(expression + tail, RE2::Quiet); compiled->ok() && !m_parts.empty())
        m_expression = std::move(compiled);
}

bool DoorPattern::has(DoorText::Part part) const
{
    return std::ranges::count(m_parts, part) > 0;
}

std::optional<std::vector<std::string_view>> DoorPattern::match(std::string_view value) const
{
    std::array<re2::StringPiece, DoorText::Count + 1> groups;
    if (!m_expression || !m_expression->Match(value, 0, value.size(), RE2::ANCHOR_BOTH, groups.data(),
                                              static_cast<int>(m_parts.size()) + 1))
        return std::nullopt;
    std::vector<std::string_view> places;
    for (std::size_t index = 1; index <= m_parts.size(); ++index)
        places.emplace_back(groups[index].data(), groups[index].size());
    return places;
}

std::optional<DoorText> DoorPattern::read(std::string_view value) const
{
    const auto places = match(value);
    if (!places)
        return std::nullopt;
    DoorText text;
    for (std::size_t index = 0; index < m_parts.size(); ++index)
        text[m_parts[index]] = (*places)[index];
    return text;
}

std::string DoorPattern::write(std::string_view value, const DoorText& text) const
{
    std::string result;
    const auto places = match(value);
    if (!places) {
        for (std::size_t index = 0; index < m_parts.size(); ++index)
            result += m_literals[index] + text[m_parts[index]];
        return result + m_literals.back();
    }
    result = value;
    for (std::size_t index = m_parts.size(); index-- > 0;) {
        const std::string_view old = (*places)[index];
        if (const std::string& part = text[m_parts[index]]; !part.empty())
            result.replace(static_cast<std::size_t>(old.data() - value.data()), old.size(), part);
    }
    return result;
}

} // namespace sightline
