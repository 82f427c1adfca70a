#include "core/io/world_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/json_text.h"
#include "core/io/tiled/file_finder.h"
#include "core/platform/files.h"

#include <nlohmann/json.hpp>
#include <re2/re2.h>

#include <set>

namespace sightline {

namespace fs = std::filesystem;

namespace {

using WorldJson = nlohmann::ordered_json;

constexpr std::size_t mostWorldPatterns = 100;

/// As in Tiled, what is missing or no whole number counts as `otherwise`.
int wholeNumberIn(const WorldJson& holder, const char* key, int otherwise = 0)
{
    const double value = holder.contains(key) && holder[key].is_number() ? holder[key].get<double>() : 0.5;
    return value == floorToInt(value) ? floorToInt(value) : otherwise;
}

std::string textIn(const WorldJson& holder, const char* key)
{
    return holder.contains(key) && holder[key].is_string() ? holder[key].get<std::string>() : "";
}

const WorldJson& listIn(const WorldJson& holder, const char* key)
{
    static const WorldJson none = WorldJson::array();
    return holder.contains(key) && holder[key].is_array() ? holder[key] : none;
}

PixelRect placeIn(const WorldJson& entry)
{
    return {wholeNumberIn(entry, "x"), wholeNumberIn(entry, "y"), wholeNumberIn(entry, "width"),
            wholeNumberIn(entry, "height")};
}

Result<WorldPattern> readWorldPattern(const WorldJson& json)
{
    WorldPattern pattern{textIn(json, "regexp"),
                         {wholeNumberIn(json, "multiplierX", 1), wholeNumberIn(json, "multiplierY", 1)},
                         {wholeNumberIn(json, "offsetX"), wholeNumberIn(json, "offsetY")}};
    pattern.mapSize = {wholeNumberIn(json, "mapWidth", std::abs(pattern.multiplier.x)),
                       wholeNumberIn(json, "mapHeight", std::abs(pattern.multiplier.y))};
    const RE2 expression(pattern.expression, RE2::Quiet);
    if (!expression.ok())
        return failure(expression.error());
    if (expression.NumberOfCapturingGroups() != 2)
        return failure(Words::tr("it needs exactly two groups in brackets"));
    if (pattern.multiplier.x == 0 || pattern.multiplier.y == 0 || pattern.mapSize.isEmpty())
        return failure(Words::tr("its multipliers may not be 0, and its map size must be above 0"));
    return pattern;
}

std::optional<PixelRect> placeBy(const WorldPattern& pattern, const RE2& expression, std::string_view name)
{
    std::string column;
    std::string row;
    if (!RE2::PartialMatch(name, expression, &column, &row))
        return std::nullopt;
    const auto pixels = [](const std::string& steps, int multiplier, int offset) {
        return floorToInt(static_cast<double>(parseInteger(steps).value_or(0)) * multiplier + offset);
    };
    return PixelRect{pixels(column, pattern.multiplier.x, pattern.offset.x),
                     pixels(row, pattern.multiplier.y, pattern.offset.y), pattern.mapSize.width,
                     pattern.mapSize.height};
}

/// Touches only the keys that differ, so that one which is absent or oddly spelled stays so.
WorldJson storedEntry(const WorldEntry& entry, const WorldJson& loadedList)
{
    const bool isNew = !entry.stored || *entry.stored >= loadedList.size();
    WorldJson json = isNew ? WorldJson::object() : loadedList[entry.stored.value_or(0)];
    json["fileName"] = entry.file.text();
    const PixelRect& place = entry.place;
    for (const auto& [key, value] : {std::pair("height", place.height), std::pair("width", place.width),
                                     std::pair("x", place.x), std::pair("y", place.y)}) {
        if (isNew || wholeNumberIn(json, key) != value)
            json[key] = value;
    }
    return json;
}

} // namespace

bool isWorldFile(const fs::path& file)
{
    return equalIgnoringCase(toUtf8(file.extension()), ".world");
}

Result<Loaded<World>> loadWorld(const fs::path& file)
{
    return readFile(file).and_then([&](std::string bytes) { return parseWorld(std::move(bytes), file); });
}

Result<Loaded<World>> parseWorld(std::string bytes, const fs::path& file)
{
    constexpr std::size_t mostBytes = std::size_t{16} << 20;
    if (bytes.size() > mostBytes)
        return failure(Words::tr("the world is past the limit of 16 MiB"), file);
    if (const Status sound = checkJson(bytes, file); !sound)
        return failure(sound.error());
    const WorldJson root = WorldJson::parse(bytes, nullptr, false);
    if (!root.is_object())
        return failure(Words::tr("this is not a Tiled world"), file);
    const WorldJson& maps = listIn(root, "maps");
    const WorldJson& patterns = listIn(root, "patterns");
    if (std::ssize(maps) > limits::gameMaps || patterns.size() > mostWorldPatterns)
        return failure(
            Words::tr("the world is past the limit of {} maps or {} patterns", limits::gameMaps, mostWorldPatterns),
            file);

    Loaded<World> read{
        {.onlyAdjacent = root.value("onlyShowAdjacentMaps", WorldJson()) == true, .loaded = std::move(bytes)}};
    const fs::path folder = normalPath(file).parent_path();
    io::FileFinder finder(folder);
    for (std::size_t index = 0; index < maps.size(); ++index) {
        if (const std::string name = textIn(maps[index], "fileName"); !name.empty()) {
            // Only backslashes and letter case are put right. A map of that name elsewhere is another map.
            const fs::path found = finder.find(name, folder).path;
            const bool isThatFile =
                !found.empty() && equalIgnoringCase(toUtf8(normalPath(found)), toUtf8(FileRef(name, folder).path()));
            read.value.entries.push_back(
                {FileRef(name, folder, isThatFile ? found : fs::path()), placeIn(maps[index]), index});
        }
    }
    for (const WorldJson& json : patterns) {
        if (const auto pattern = readWorldPattern(json))
            read.value.patterns.push_back(*pattern);
        else
            read.warnings.push_back(
                {Severity::Warning,
                 Words::tr("the pattern \"{}\" is left out: {}", textIn(json, "regexp"), pattern.error().message),
                 "bad-world", file});
    }
    return read;
}

Result<std::string> worldText(const World& world, const fs::path& file)
{
    const std::string& bytes = *world.loaded;
    WorldJson root =
        bytes.empty()
            ? WorldJson{{"maps", WorldJson::array()}, {"onlyShowAdjacentMaps", world.onlyAdjacent}, {"type", "world"}}
            : WorldJson::parse(bytes, nullptr, false);
    const WorldJson loadedList = listIn(root, "maps");
    WorldJson list = WorldJson::array();
    // An item that names no map is no entry, and stays where it is.
    std::size_t passed = 0;
    const auto keepStrangersBefore = [&](std::size_t end) {
        for (; passed < std::min(end, loadedList.size()); ++passed) {
            if (textIn(loadedList[passed], "fileName").empty())
                list.push_back(loadedList[passed]);
        }
    };
    for (const WorldEntry& entry : world.entries) {
        keepStrangersBefore(entry.stored.value_or(loadedList.size()));
        list.push_back(storedEntry(entry, loadedList));
    }
    keepStrangersBefore(loadedList.size());
    if (!bytes.empty() && list == loadedList)
        return bytes;
    root["maps"] = std::move(list);
    const std::string updated = root.dump(4, ' ', false, WorldJson::error_handler_t::replace) + '\n';
    return bytes.empty() ? updated : patchJson(bytes, updated, file);
}

std::vector<WorldMap> mapsOfWorld(const World& world, const fs::path& file)
{
    std::vector<WorldMap> maps;
    for (const WorldEntry& entry : world.entries)
        maps.push_back({entry.file.path(), entry.place});
    if (world.patterns.empty())
        return maps;

    std::set<fs::path> beside;
    std::error_code error;
    for (fs::directory_iterator entry(normalPath(file).parent_path(), error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        // A pattern is not anchored, and so would also find a map's backup and the temporary file of a save.
        if (std::error_code ignored; formatForSuffix(entry->path()) && entry->is_regular_file(ignored))
            beside.insert(entry->path());
    }
    for (const WorldPattern& pattern : world.patterns) {
        const RE2 expression(pattern.expression, RE2::Quiet);
        for (const fs::path& map : beside) {
            if (const auto place = placeBy(pattern, expression, toUtf8(map.filename())))
                maps.push_back({map, *place, true});
        }
    }
    return maps;
}

std::optional<PixelRect> placeByPattern(const World& world, std::string_view name)
{
    for (const WorldPattern& pattern : world.patterns) {
        if (const auto place = placeBy(pattern, RE2(pattern.expression, RE2::Quiet), name))
            return place;
    }
    return std::nullopt;
}

} // namespace sightline
