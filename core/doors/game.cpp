#include "core/doors/game.h"

#include "core/base/jobs.h"
#include "core/base/text.h"
#include "core/doors/arrivals.h"
#include "core/doors/door_guess.h"
#include "core/geometry/object_geometry.h"

#include <algorithm>

namespace sightline {

namespace fs = std::filesystem;

namespace {

using DoorReaders = std::vector<std::shared_ptr<const DoorReader>>;

Rect placedBounds(const Map& map, const Object& object)
{
    const Layer* layer = map.layerOf(object.id);
    return objectBounds(map, Projection(map.grid), object)
        .translated(placedLayer(map, layer->id).value_or(PlacedLayer()).offset);
}

/// The first rule that fits a property has it. A property of the type `file` that names a map needs no rule.
std::vector<Door> doorsAmong(const IndexedMap& map, const std::vector<DoorHolder>& holders, const DoorReaders& readers,
                             const GameIndex& index)
{
    std::vector<Door> doors;
    for (const DoorHolder& holder : holders) {
        const auto first = std::ssize(doors);
        const auto add = [&](const std::shared_ptr<const DoorReader>& reader, const std::string& property,
                             DoorText text) {
            if (std::ranges::count(doors.begin() + first, doors.end(), property, &Door::property) == 0)
                doors.push_back({&map, holder, reader, property, std::move(text)});
        };
        for (const auto& reader : readers)
            reader->read(holder,
                         [&](const std::string& property, DoorText text) { add(reader, property, std::move(text)); });
        for (const Property& property : holder.properties) {
            const auto* file = std::get_if<FileRef>(&property.value);
            if (file && !file->isEmpty() && (hasMapSuffix(file->text()) || index.find(file->path())))
                add(std::make_shared<const DoorReader>(DoorRule{.map = property.name}), property.name,
                    {{file->text()}});
        }
    }
    return doors;
}

} // namespace

bool Door::isFile() const
{
    const Property* found = findProperty(holder.properties, property);
    return found && found->type == PropertyType::File;
}

std::optional<Rect> Door::box() const
{
    return holder.object ? std::optional(placedBounds(from->outline, *holder.object)) : std::nullopt;
}

std::optional<Rect> Door::arrivalBox() const
{
    if (!arrival)
        return std::nullopt;
    if (arrivalObject)
        return placedBounds(to->outline, *arrivalObject);
    const Projection projection(to->outline.grid);
    const auto column = parseNumber(text[DoorText::Column]);
    const auto row = parseNumber(text[DoorText::Row]);
    if (column && row)
        return projection.cellBox({floorToInt(*column), floorToInt(*row)});
    const Point point = projection.toScene(*arrival);
    return Rect{point.x, point.y};
}

Game::Game(std::shared_ptr<const GameIndex> index, std::optional<std::vector<DoorGuess>> guessed)
    : m_index(std::move(index)), m_names(*m_index)
{
    const auto& maps = m_index->maps;
    std::vector<std::vector<DoorHolder>> holders(maps.size());
    parallelFor(maps.size(), [&](std::size_t at) {
        if (!maps[at]->isRules)
            holders[at] = doorHoldersOf(maps[at]->outline);
    });
    if (!m_index->settings()->doors)
        m_guesses = guessed ? std::move(*guessed) : guessDoors(*m_index, m_names, holders);

    std::vector<std::pair<std::vector<DoorRule>, DoorReaders>> known;
    std::vector<std::size_t> rulesOfMap;
    for (const auto& map : maps) {
        const std::vector<DoorRule> rules = rulesOf(map.get());
        rulesOfMap.push_back(
            static_cast<std::size_t>(std::ranges::find(
                                         known, rules, [](const auto& each) -> const auto& { return each.first; }) -
                                     known.begin()));
        if (rulesOfMap.back() < known.size())
            continue;
        DoorReaders& readers = known.emplace_back(rules, DoorReaders()).second;
        for (const DoorRule& rule : rules)
            readers.push_back(std::make_shared<const DoorReader>(rule));
    }

    const FoldersAround around = foldersAround(m_index->place.root);
    std::vector<std::vector<Door>> found(maps.size());
    parallelFor(maps.size(), [&](std::size_t at) {
        found[at] = doorsAmong(*maps[at], holders[at], known[rulesOfMap[at]].second, *m_index);
        for (Door& door : found[at])
            findTarget(door, around);
    });
    for (std::vector<Door>& own : found)
        std::ranges::move(own, std::back_inserter(m_doors));
    for (std::size_t at = 0, first = 0; at < maps.size(); first += found[at++].size())
        m_from[maps[at].get()] = std::span(m_doors).subspan(first, found[at].size());
    for (const Door& door : m_doors) {
        if (door.to)
            m_into[door.to].push_back(&door);
    }
    parallelFor(maps.size(), [&](std::size_t at) {
        Arrivals arrivals(m_names);
        for (const Door* door : maps[at]->failure ? std::span<const Door* const>() : doorsInto(maps[at].get()))
            arrivals.settle(m_doors[static_cast<std::size_t>(door - m_doors.data())], doorsFrom(door->to));
    });
}

void Game::findTarget(Door& door, const FoldersAround& around) const
{
    const std::string& text = door.text[DoorText::Map];
    const fs::path folder = door.from->file.parent_path();
    if (door.isFile())
        door.to = m_index->find(FileRef(text, folder).path());
    else
        door.to = text.empty() ? door.from : m_names.find(text, *door.from);
    if (door.to) {
        door.target = door.to->file;
        return;
    }
    if (std::ranges::any_of(door.reader->rule().places,
                            [&](const std::string& place) { return equalIgnoringCase(place, text); }))
        return;

    // The game may reach further than the folder that was opened.
    const SpelledName name(text);
    const fs::path named = pathFromUtf8(name.folders + name.stem +
                                        (name.suffix.empty() ? toUtf8(door.from->file.extension()) : name.suffix));
    std::vector<fs::path> starts{folder};
    if (door.isFile() && !name.start.starts_with('/'))
        starts = folderAndThoseAbove(folder); // As for any file property.
    else if (door.isFile())
        starts = {"/"};
    else
        std::ranges::copy(around.folders, std::back_inserter(starts));
    for (const fs::path& start : starts) {
        if (const fs::path file = normalPath(start / named); isRegularFile(file)) {
            door.to = m_index->find(file);
            door.target = file;
            return;
        }
    }
    door.fault = Door::Fault::NoMap;
}

std::span<const Door> Game::doorsFrom(const IndexedMap* map) const
{
    const auto found = m_from.find(map);
    return found == m_from.end() ? std::span<const Door>() : found->second;
}

std::span<const Door* const> Game::doorsInto(const IndexedMap* map) const
{
    const auto found = m_into.find(map);
    return found == m_into.end() ? std::span<const Door* const>() : found->second;
}

std::vector<DoorRule> Game::rulesOf(const IndexedMap* map) const
{
    const Shared<Settings> own = map ? m_index->settingsOf(*map).value_or(Shared<Settings>()) : Shared<Settings>();
    for (const Shared<Settings>& settings : {own, m_index->settings()}) {
        if (const auto& stated = settings->doors)
            return *stated;
    }
    std::vector<DoorRule> rules;
    std::ranges::transform(m_guesses, std::back_inserter(rules), &DoorGuess::rule);
    return rules;
}

std::set<std::string> Game::doorPropertiesOf(const IndexedMap* map) const
{
    std::set<std::string> names;
    for (const Door& door : doorsFrom(map)) {
        for (const DoorText::Part part : {DoorText::Map, DoorText::Arrival, DoorText::ArrivalId})
            names.insert(door.reader->propertyOf(part, door.property));
        names.insert(door.reader->rule().cameFrom);
    }
    names.erase("");
    return names;
}

} // namespace sightline
