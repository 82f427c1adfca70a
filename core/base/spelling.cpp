#include "core/base/spelling.h"

#include "core/base/text.h"

#include <algorithm>
#include <re2/re2.h>

namespace sightline {
namespace {

std::size_t typingDistance(std::string_view a, std::string_view b)
{
    // The costs for each start of `b`, in a row for each start of `a`.
    std::vector<std::size_t> costs((a.size() + 1) * (b.size() + 1));
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& { return costs[i * (b.size() + 1) + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            cost(i, j) = i == 0 || j == 0 ? i + j
                                          : std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1,
                                                      cost(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
        }
    }
    return costs.back();
}

} // namespace

std::vector<std::string> wordsOfName(std::string_view name)
{
    static const RE2 word(R"(([A-Z]+[a-z]*|[a-z]+|[^\x00-\x7f]+))");
    std::vector<std::string> words;
    re2::StringPiece rest(name.data(), name.size());
    for (std::string found; RE2::FindAndConsume(&rest, word, &found);)
        words.push_back(foldCase(found));
    return words;
}

std::optional<std::size_t> slipDistance(std::string_view a, std::string_view b)
{
    const std::size_t longer = std::max(a.size(), b.size());
    const std::size_t allowed = longer < 3 ? 0 : longer < 7 ? 1 : longer < 12 ? 2 : 3;
    constexpr std::size_t longestName = 255;
    if (longer > longestName || longer - std::min(a.size(), b.size()) > allowed)
        return std::nullopt;
    // Names mostly differ in a few letters, and what they share at either end costs nothing.
    for (; !a.empty() && !b.empty() && a.front() == b.front(); b.remove_prefix(1))
        a.remove_prefix(1);
    for (; !a.empty() && !b.empty() && a.back() == b.back(); b.remove_suffix(1))
        a.remove_suffix(1);
    const std::size_t distance = typingDistance(a, b);
    return distance <= allowed ? std::optional(distance) : std::nullopt;
}

bool fitsWildcards(std::string_view pattern, std::string_view name)
{
    if (pattern.find('*') == std::string_view::npos)
        return equalIgnoringCase(pattern, name);
    const std::string foldedPattern = foldCase(pattern);
    const std::string foldedName = foldCase(name);
    std::string_view wanted = foldedPattern;
    std::string_view rest = foldedName;
    for (bool isFirst = true;; isFirst = false) {
        const std::size_t star = wanted.find('*');
        if (star == std::string_view::npos)
            return rest.ends_with(wanted);
        const std::size_t at = rest.find(wanted.substr(0, star));
        if (at == std::string_view::npos || (isFirst && at != 0))
            return false;
        rest.remove_prefix(at + star);
        wanted.remove_prefix(star + 1);
    }
}

} // namespace sightline
