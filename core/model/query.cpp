#include "core/model/query.h"

#include "core/base/text.h"
#include "core/model/resolve.h"

#include <limits>

namespace sightline {
namespace {

constexpr int classRank = 4;
constexpr int valueRank = 8;

char lowerAscii(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// `text` is folded already, or ASCII.
std::optional<int> rankInFolded(std::string_view text, std::string_view word)
{
    const auto found = std::search(text.begin(), text.end(), word.begin(), word.end(),
                                   [](char a, char b) { return lowerAscii(a) == b; });
    if (found == text.end())
        return std::nullopt;
    if (found == text.begin())
        return text.size() == word.size() ? 0 : 1;
    return std::string_view(" _-./:").find(found[-1]) != std::string_view::npos ? 2 : 3;
}

std::optional<int> rankOfWord(std::string_view text, std::string_view word)
{
    const bool ascii = std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
    return ascii ? rankInFolded(text, word) : rankInFolded(foldCase(text), word);
}

std::optional<Query::Match> matchValues(const Properties& properties, std::string_view word)
{
    for (const Property& property : properties) {
        if (const auto* inner = std::get_if<Properties>(&property.value)) {
            if (const auto match = matchValues(*inner, word))
                return Query::Match{match->rank, match->property->name.empty() ? &property : match->property};
        } else if (const auto rank = rankOfWord(valueText(property.value), word)) {
            return Query::Match{valueRank + *rank, &property};
        }
    }
    return std::nullopt;
}

} // namespace

Query::Query(std::string_view text)
{
    while (!(text = trimmed(text)).empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        const auto id = parseInteger(word.substr(word.starts_with('#') ? 1 : 0));
        const bool isId = id && *id > 0 && *id <= std::numeric_limits<int>::max();
        m_words.push_back({foldCase(word), isId ? std::optional(static_cast<ObjectId>(*id)) : std::nullopt});
        text.remove_prefix(word.size());
    }
}

std::optional<int> Query::rank(std::string_view text) const
{
    int total = 0;
    for (const Word& word : m_words) {
        const auto rank = rankOfWord(text, word.folded);
        if (!rank)
            return std::nullopt;
        total += *rank;
    }
    return total;
}

std::optional<Query::Match> Query::match(const Map& map, const Object& object) const
{
    Match total;
    for (const Word& word : m_words) {
        const auto match = matchWord(word, map, object);
        if (!match)
            return std::nullopt;
        total = {total.rank + match->rank, total.property ? total.property : match->property};
    }
    return total;
}

std::optional<Query::Match> Query::matchWord(const Word& word, const Map& map, const Object& object) const
{
    if (word.id == object.publicId())
        return Match{};
    if (const auto rank = rankOfWord(object.name, word.folded))
        return Match{*rank};
    if (const auto rank = rankOfWord(classOf(map, object), word.folded))
        return Match{classRank + *rank};
    if (const auto match = matchValues(object.properties, word.folded))
        return match;
    const Template* from = object.loadedTemplate();
    const auto match = from ? matchValues(from->object.properties, word.folded) : std::nullopt;
    return match && !findProperty(object.properties, match->property->name) ? match : std::nullopt;
}

std::vector<FoundObject> findObjects(const Map& map, const Query& query, std::size_t most)
{
    std::vector<FoundObject> best;
    const auto rankOf = [](const FoundObject& found) { return found.match.rank; };
    map.forEachObject([&](const Layer& layer, const Object& object) {
        const auto match = query.match(map, object);
        if (!match || (!best.empty() && best.size() == most && match->rank >= rankOf(best.back())))
            return;
        best.insert(std::ranges::upper_bound(best, match->rank, {}, rankOf), {&layer, &object, *match});
        best.resize(std::min(best.size(), most));
    });
    return best;
}

} // namespace sightline
