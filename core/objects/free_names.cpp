#include "core/objects/free_names.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <unordered_map>
#include <unordered_set>

namespace sightline {
namespace {

constexpr std::size_t mostCountingDigits = 15;

std::string_view beforeDigits(std::string_view name)
{
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

/// The names that a prefix and a number of at least `width` digits make.
struct NameSeries {
    std::string prefix{};
    std::size_t width = 1;
    std::int64_t start = 1;

    [[nodiscard]] std::string nameAt(std::int64_t count) const { return fmt::format("{}{:0{}}", prefix, count, width); }
};

NameSeries seriesOf(const std::string& name)
{
    const std::string_view prefix = beforeDigits(name);
    const std::string_view digits = std::string_view(name).substr(prefix.size());
    if (digits.empty() || digits.size() > mostCountingDigits)
        return {name + "_"};
    return {std::string(prefix), digits.front() == '0' ? digits.size() : 1, parseInteger(digits).value_or(0)};
}

} // namespace

std::vector<std::string> freeNames(const Map& map, std::vector<std::string> wanted, const std::set<std::string>& kept)
{
    // Only names that could clash are gathered, which on a large map is most of the cost.
    std::unordered_set<std::string> prefixes;
    for (const std::string& name : wanted) {
        if (!name.empty() && !kept.contains(name))
            prefixes.insert({std::string(beforeDigits(name)), seriesOf(name).prefix});
    }
    if (prefixes.empty())
        return wanted;
    const std::unordered_set<std::string_view> relevant(prefixes.begin(), prefixes.end());
    std::unordered_set<std::string_view> taken;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (relevant.contains(beforeDigits(object.name)))
            taken.insert(object.name);
    });

    std::vector<std::string*> clashing;
    for (std::string& name : wanted) {
        if (!name.empty() && !kept.contains(name) && !taken.insert(name).second)
            clashing.push_back(&name);
    }
    // From a taken number to a later one, so that copying a long series does not search it again for each copy.
    std::unordered_map<std::string, std::unordered_map<std::int64_t, std::int64_t>> shortcuts;
    for (std::string* name : clashing) {
        const NameSeries series = seriesOf(*name);
        auto& skips = shortcuts[series.nameAt(0)];
        std::vector<std::int64_t> passed;
        for (std::int64_t count = series.start + 1;;) {
            passed.push_back(count);
            if (const auto skip = skips.find(count); skip != skips.end()) {
                count = skip->second;
            } else if (*name = series.nameAt(count++); taken.insert(*name).second) {
                for (const std::int64_t from : passed)
                    skips[from] = count;
                break;
            }
        }
    }
    return wanted;
}

std::set<std::string> sharedNames(const Map& map, const std::vector<std::string>& names)
{
    std::unordered_map<std::string_view, int> counts;
    for (const std::string& name : names) {
        if (!name.empty() && beforeDigits(name) == name)
            counts.emplace(name, 0);
    }
    std::set<std::string> shared;
    if (counts.empty())
        return shared;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (const auto count = counts.find(object.name); count != counts.end() && ++count->second == 3)
            shared.insert(object.name);
    });
    return shared;
}

std::string withoutNumber(std::string_view name)
{
    const std::string_view prefix = beforeDigits(name);
    return std::string(prefix.size() == name.size() ? name : prefix.substr(0, prefix.find_last_not_of("_- ") + 1));
}

std::string firstNameFor(std::string_view className)
{
    std::string words;
    for (const char letter : trimmed(className)) {
        if (letter >= 'A' && letter <= 'Z' && !words.empty() && words.back() >= 'a' && words.back() <= 'z')
            words += '_';
        words += letter == ' ' ? '_' : letter;
    }
    return foldCase(words.empty() ? "object" : words) + "_1";
}

} // namespace sightline
