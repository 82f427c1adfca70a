#include "core/game/reading.h"

#include "core/base/telling_words.h"
#include "core/base/text.h"

#include <algorithm>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace sightline {

namespace fs = std::filesystem;

namespace {

/// In folded case. With too few of a game's maps at hand there is no guess, so a property's name must do.
std::set<std::string> missingStemsOf(const Game& game)
{
    std::set<std::string> stems;
    for (const Door& door : game.doors()) {
        if (door.fault == Door::Fault::NoMap)
            stems.insert(foldCase(SpelledName(door.text[DoorText::Map]).stem));
    }
    constexpr std::size_t fewMaps = 50;
    if (!game.doors().empty() || game.index().maps.size() > fewMaps)
        return stems;
    std::unordered_map<std::string, bool> isOfDoors;
    for (const auto& map : game.index().maps) {
        map->outline.forEachObject([&](const Layer&, const Object& object) {
            for (const Property& property : object.properties) {
                const auto [known, isNew] = isOfDoors.try_emplace(property.name);
                known->second = isNew ? soundsLikeDoor(property.name) : known->second;
                if (const auto* text = std::get_if<std::string>(&property.value); text && known->second)
                    stems.insert(foldCase(SpelledName(*text).stem));
            }
        });
    }
    return stems;
}

} // namespace

Result<std::shared_ptr<const Game>> readGame(const Place& place, const IndexOptions& options)
{
    return indexGame(place, options).map([](const auto& index) { return std::make_shared<const Game>(index); });
}

fs::path widerRootOf(const Game& game)
{
    const Place& place = game.index().place;
    fs::path wider = place.root;
    const auto takeIn = [&](const fs::path& file) {
        while (!isWithin(wider, file))
            wider = wider.parent_path();
    };
    const FoldersAround around = foldersAround(place.root);
    for (const Door& door : game.doors()) {
        if (!door.to && !door.target.empty() && !around.folders.empty() && isWithin(around.folders.back(), door.target))
            takeIn(door.target);
    }
    if (std::set<std::string> stems =
            around.isRepository && !place.isMarked ? missingStemsOf(game) : std::set<std::string>();
        !stems.empty()) {
        for (const fs::path& folder : around.folders) {
            for (const fs::path& file :
                 stems.empty() ? std::vector<fs::path>() : listFiles({folder}).value_or(Listing()).files) {
                const std::string stem = foldCase(toUtf8(file.stem()));
                if (!place.covers(file) && stems.contains(stem) && kindOfListedFile(file) == ListedKind::Map) {
                    stems.erase(stem);
                    takeIn(file);
                }
            }
        }
    }
    return wider == place.root ? fs::path() : wider;
}

Result<std::shared_ptr<const Game>> readWholeGame(const fs::path& path, IndexOptions options)
{
    Result<Place> place = placeAt(path);
    auto game = place.and_then([&](const Place& found) { return readGame(found, options); });
    const fs::path wider = game ? widerRootOf(**game) : fs::path();
    if (wider.empty())
        return game;
    options.previous = (*game)->sharedIndex();
    if (options.settingsFile.empty() && !isRegularFile(wider / settingsFileName) &&
        isRegularFile(options.previous->settingsFile))
        options.settingsFile = options.previous->settingsFile;
    place->root = wider;
    return readGame(*place, options).value_or(*game);
}

Problems unreadPartsOf(const GameIndex& index)
{
    Problems problems = index.listing.problems;
    for (const IndexedWorld& world : index.worlds)
        std::ranges::copy_if(world.problems, std::back_inserter(problems),
                             [](const Problem& each) { return each.severity == Severity::Error; });
    for (const auto& map : index.maps) {
        if (const auto& failure = map->failure)
            problems.push_back(*failure);
    }
    for (Problem& problem : problems)
        problem.severity = Severity::Warning;
    return problems;
}

} // namespace sightline
