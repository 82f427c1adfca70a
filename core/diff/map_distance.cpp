#include "core/diff/map_distance.h"

#include "core/diff/diff.h"

#include <sstream>

namespace sightline::diffing {
namespace {

/// A word counts together with how its line begins. In a line of cells, its place counts too.
std::vector<std::size_t> wordsOf(const Map& map)
{
    const std::hash<std::string> hashOf;
    std::vector<std::size_t> hashes;
    std::istringstream lines(outline(map));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string head;
        words >> head;
        const bool areCells = head.ends_with(':');
        std::size_t place = hashOf(head);
        for (std::string word; words >> word; place += areCells ? 1 : 0) {
            if (word.ends_with(',') || word.ends_with(')'))
                word.pop_back();
            if (!areCells || word != "0")
                hashes.push_back(place * 31 + hashOf(word));
            if (head == "object" && word.starts_with('#'))
                place = hashOf(word);
        }
    }
    std::ranges::sort(hashes);
    return hashes;
}

} // namespace

MapDistance::MapDistance(const Map& origin) : m_words(wordsOf(origin)) {}

std::int64_t MapDistance::to(const Map& map) const
{
    std::vector<std::size_t> differing;
    std::ranges::set_symmetric_difference(m_words, wordsOf(map), std::back_inserter(differing));
    return std::ssize(differing);
}

} // namespace sightline::diffing
