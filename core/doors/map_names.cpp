#include "core/doors/map_names.h"

#include "core/base/spelling.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <tuple>

namespace sightline {

namespace fs = std::filesystem;

namespace {

std::size_t sharedStart(const fs::path& a, const fs::path& b)
{
    const std::string_view first = a.native();
    return first.rfind('/', static_cast<std::size_t>(std::ranges::mismatch(first, b.native()).in1 - first.begin()) - 1);
}

/// How well the map suits a name whose stem is its own; 0 if it does not.
int fitOfName(const SpelledName& name, const IndexedMap& map, const IndexedMap& from)
{
    const std::string suffix = toUtf8(map.file.extension());
    const bool isExport = !name.suffix.empty() && !equalIgnoringCase(name.suffix, suffix);
    // `house.tmj` is not `house.tmx`, though `house.json` may have been exported from it.
    if (isExport && hasMapSuffix(name.suffix))
        return 0;
    const int bySuffix = (name.suffix.empty() ? suffix == toUtf8(from.file.extension()) : !isExport) ? 1 : 0;
    const std::string folder = foldCase(toUtf8(map.file.parent_path())) + '/';
    if (foldCase(toUtf8((from.file.parent_path() / pathFromUtf8(name.folders + '.')).lexically_normal())) == folder)
        return 6 + bySuffix;
    if (folder.ends_with('/' + foldCase(name.folders)) || name.folders.empty())
        return 4 + bySuffix;
    return isExport ? 1 : 0;
}

} // namespace

bool hasMapSuffix(std::string_view text)
{
    const std::string_view end = text.substr(text.size() - std::min<std::size_t>(text.size(), 4));
    return end.starts_with('.') && (equalIgnoringCase(end, ".tmx") || equalIgnoringCase(end, ".tmj"));
}

SpelledName::SpelledName(std::string_view text) : stem(trimmed(text))
{
    std::ranges::replace(stem, '\\', '/');
    const std::size_t scheme = stem.find("://");
    start = stem.substr(0, scheme != std::string::npos ? scheme + 3
                           : stem.starts_with("./")    ? 2
                           : stem.starts_with('/')     ? 1
                                                       : 0);
    stem.erase(0, start.size());
    folders = stem.substr(0, stem.rfind('/') + 1);
    stem.erase(0, folders.size());
    constexpr std::array<std::string_view, 9> suffixes{".tmx", ".tmj", ".json", ".xml", ".js",
                                                       ".lua", ".txt", ".csv",  ".tscn"};
    if (const std::size_t dot = stem.rfind('.');
        dot != std::string::npos && std::ranges::count(suffixes, foldCase(stem.substr(dot))) > 0) {
        suffix = stem.substr(dot);
        stem.erase(dot);
    }
}

MapNames::MapNames(const GameIndex& index)
{
    for (const auto& map : index.maps) {
        if (!map->isRules)
            m_byStem[foldCase(toUtf8(map->file.stem()))].push_back(map.get());
    }
}

const IndexedMap* MapNames::find(std::string_view text, const IndexedMap& from) const
{
    const SpelledName name(text);
    const auto named = m_byStem.find(foldCase(name.stem));
    if (named == m_byStem.end())
        return nullptr;
    if (named->second.size() == 1 && name.folders.empty() &&
        (name.suffix.empty() || named->second[0]->file.native().ends_with(name.suffix)))
        return named->second[0];
    const IndexedMap* best = nullptr;
    std::tuple<int, bool, std::size_t> bestFit;
    for (const IndexedMap* map : named->second) {
        const std::tuple fit(fitOfName(name, *map, from), toUtf8(map->file.stem()) == name.stem,
                             sharedStart(map->file, from.file));
        if (std::get<0>(fit) > 0 && fit > bestFit) {
            best = map;
            bestFit = fit;
        }
    }
    return best;
}

const IndexedMap* MapNames::nearest(std::string_view text, const IndexedMap& from) const
{
    const std::string stem = foldCase(SpelledName(text).stem);
    std::pair least(std::numeric_limits<std::size_t>::max(), true);
    const IndexedMap* best = nullptr;
    for (const auto& [other, maps] : m_byStem) {
        const auto distance = slipDistance(stem, other);
        if (const std::pair rank(distance.value_or(0), maps.front() == &from); distance && rank <= least) {
            best = rank < least ? find(other, from) : nullptr;
            least = rank;
        }
    }
    return best;
}

} // namespace sightline
