#include "core/io/settings_slips.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <fmt/format.h>
#include <map>

namespace sightline::io {
namespace {

/// A key, with those that it may hold.
struct KnownSetting {
    std::string name{};
    std::string path{};
    std::vector<KnownSetting> within{};

    KnownSetting& add(const std::string& key)
    {
        const auto found = std::ranges::find(within, key, &KnownSetting::name);
        return found != within.end() ? *found
                                     : within.emplace_back(KnownSetting{key, path.empty() ? key : path + '.' + key});
    }
};

KnownSetting knownSettings(std::initializer_list<const char*> further)
{
    KnownSetting top;
    for (const SettingKey& key : settingKeys()) {
        KnownSetting& known = (key.section.empty() ? top : top.add(key.section)).add(key.name);
        for (const std::string& part : key.parts)
            known.add(part);
    }
    for (const char* name : further)
        top.add(name);
    return top;
}

std::string looseSpelling(std::string text)
{
    std::erase_if(text, [](char letter) { return letter == '_' || letter == '-' || letter == ' ' || letter == '.'; });
    return foldCase(text);
}

const KnownSetting* nearestSetting(const KnownSetting& holder, const std::string& loose)
{
    const KnownSetting* nearest = nullptr;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (const KnownSetting& known : holder.within) {
        if (const auto distance = slipDistance(loose, looseSpelling(known.name)); distance && *distance < least) {
            least = *distance;
            nearest = &known;
        }
    }
    return nearest;
}

/// For a key that stands in another section. A short name must be exact, since games have keys of their own.
std::optional<std::size_t> distanceElsewhere(const std::string& loose, const KnownSetting& known)
{
    const std::string name = looseSpelling(known.name);
    const std::size_t allowed = name.size() < 7 ? 0 : 1;
    const auto byName = slipDistance(loose, name);
    if (byName && (name.size() >= 10 || *byName <= allowed))
        return byName;
    const auto byPath = known.path == known.name ? std::nullopt : slipDistance(loose, looseSpelling(known.path));
    return byPath && *byPath <= allowed ? byPath : std::nullopt;
}

/// The one key of another section that is nearest to this name. A game may well keep a name, an id or a version of its
/// own.
const KnownSetting* misplacedSetting(const std::string& loose)
{
    static const KnownSetting top = knownSettings({});
    std::map<std::size_t, std::vector<const KnownSetting*>> byDistance;
    const auto consider = [&](const KnownSetting& known) {
        if (const auto distance = distanceElsewhere(loose, known))
            byDistance[*distance].push_back(&known);
    };
    for (const KnownSetting& section : top.within) {
        consider(section);
        std::ranges::for_each(section.within, consider);
    }
    constexpr std::array everyday{"name",   "id",    "names", "map",   "object",   "tiles",  "cells", "offset",
                                  "pixels", "sides", "hide",  "above", "parallax", "starts", "except"};
    if (byDistance.empty() || std::ranges::count(everyday, loose) > 0)
        return nullptr;
    const std::vector<const KnownSetting*>& nearest = byDistance.begin()->second;
    return nearest.size() == 1 ? nearest.front() : nullptr;
}

/// `path` leads from the scope to `value`, and ends in a dot unless it is empty.
void findSlips(const SettingValue& value, const KnownSetting& holder, const std::string& scope, const std::string& path,
               std::vector<SettingSlip>& slips)
{
    if (!value.is_object() || holder.within.empty())
        return;
    for (const auto& entry : value.items()) {
        const std::string key = path + entry.key();
        const auto known = std::ranges::find(holder.within, entry.key(), &KnownSetting::name);
        if (known == holder.within.end()) {
            const std::string loose = looseSpelling(entry.key());
            if (const KnownSetting* nearest = nearestSetting(holder, loose))
                slips.push_back({scope, key, path + nearest->name});
            else if (const KnownSetting* elsewhere = misplacedSetting(loose))
                slips.push_back({scope, key, elsewhere->path});
        } else if (entry.value().is_array() && !known->within.empty()) {
            for (std::size_t index = 0; index < entry.value().size(); ++index)
                findSlips(entry.value()[index], *known, scope, fmt::format("{}[{}].", key, index), slips);
        } else {
            findSlips(entry.value(), *known, scope, key + '.', slips);
        }
    }
}

std::string entryOfMap(const std::string& name)
{
    return fmt::format("maps[\"{}\"]", name);
}

} // namespace

std::vector<SettingSlip> slipsInSettings(const SettingValue& root)
{
    static const KnownSetting atTop = knownSettings({"version", "maps"});
    static const KnownSetting underMap = knownSettings({});
    std::vector<SettingSlip> slips;
    findSlips(root, atTop, "", "", slips);
    if (root.contains("maps") && root["maps"].is_object()) {
        for (const auto& entry : root["maps"].items())
            findSlips(entry.value(), underMap, entryOfMap(entry.key()) + '.', "", slips);
    }
    return slips;
}

std::optional<SettingSlip> slipInMapName(const SettingValue& root, const std::string& mapName,
                                         const std::filesystem::path& file)
{
    if (!root.contains("maps") || root["maps"].contains(mapName))
        return std::nullopt;
    const auto digitsOf = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter < '0' || letter > '9'; });
        return text;
    };
    const std::filesystem::path map = pathFromUtf8(mapName);
    for (const auto& entry : root["maps"].items()) {
        // Another number or another suffix means another map, even if that is not there.
        const std::filesystem::path named = pathFromUtf8(entry.key());
        if (named.extension() == map.extension() && digitsOf(entry.key()) == digitsOf(mapName) &&
            slipDistance(entry.key(), mapName) == 1U && !isRegularFile(file.parent_path() / named))
            return SettingSlip{"", entryOfMap(entry.key()), entryOfMap(mapName)};
    }
    return std::nullopt;
}

} // namespace sightline::io
