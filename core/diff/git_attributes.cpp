#include "core/diff/git_attributes.h"

#include <algorithm>
#include <fmt/format.h>

namespace sightline {
namespace {

std::string withBackslashesBefore(std::string_view specials, std::string_view text)
{
    std::string escaped;
    for (const char letter : text) {
        if (specials.find(letter) != std::string_view::npos)
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

} // namespace

std::string attributePattern(std::string_view file)
{
    const std::string pattern = '/' + withBackslashesBefore("*?[\\", file);
    if (std::ranges::none_of(pattern, [](char each) { return static_cast<unsigned char>(each) <= ' ' || each == '"'; }))
        return pattern;
    std::string quoted = withBackslashesBefore("\\\"\n", pattern);
    std::ranges::replace(quoted, '\n', 'n');
    return '"' + quoted + '"';
}

std::vector<std::string> addMapAttributes(std::string& text, std::span<const std::string> patterns)
{
    const std::string_view lineEnd = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!text.empty() && !text.ends_with('\n'))
        text += lineEnd;
    std::vector<std::string> added;
    for (const std::string& pattern : patterns) {
        const std::string line = fmt::format("{} merge=sightline diff=sightline{}", pattern, lineEnd);
        if (!text.starts_with(line) && text.find('\n' + line) == std::string::npos) {
            text += line;
            added.push_back(pattern);
        }
    }
    return added;
}

} // namespace sightline
