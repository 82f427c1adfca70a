#pragma once

#include "core/doors/door_text.h"
#include "core/doors/map_names.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace sightline {

/// A link from one map to another, or to another place in itself. It points into a `GameIndex`.
struct Door {
    enum class Fault { None, NoMap, NoArrival };

    const IndexedMap* from = nullptr;
    DoorHolder holder;
    std::shared_ptr<const DoorReader> reader{};
    std::string property{}; ///< The one that names the map.
    DoorText text{};

    /// Null if the map is missing, if it lies outside the game's folders, or if the door leads to no map at all.
    const IndexedMap* to = nullptr;
    std::filesystem::path target{}; ///< Empty if there is no such map.
    std::optional<Point> arrival{}; ///< Map pixels: an object's position, or a cell's top-left.
    const Object* arrivalObject = nullptr;
    Fault fault = Fault::None;

    [[nodiscard]] LayerId layerId() const { return holder.layer ? holder.layer->id : LayerId::None; }
    [[nodiscard]] ObjectId objectId() const { return holder.object ? holder.object->id : ObjectId::None; }
    /// Whether the property is of Tiled's type `file`.
    [[nodiscard]] bool isFile() const;
    /// Where the door is, and where one arrives, in the scene pixels of each map.
    [[nodiscard]] std::optional<Rect> box() const;
    [[nodiscard]] std::optional<Rect> arrivalBox() const;
};

/// A rule that no setting states, and what speaks for it.
struct DoorGuess {
    DoorRule rule{};
    std::string reason{};
};

/// A game's index with all its doors. It never changes, so any thread may read it.
class Game {
public:
    /// Goes by the settings, and where those say nothing of doors, by a guess, which it makes unless it is given one.
    explicit Game(std::shared_ptr<const GameIndex> index, std::optional<std::vector<DoorGuess>> guessed = {});
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    [[nodiscard]] const GameIndex& index() const { return *m_index; }
    [[nodiscard]] const std::shared_ptr<const GameIndex>& sharedIndex() const { return m_index; }
    [[nodiscard]] const MapNames& names() const { return m_names; }
    [[nodiscard]] const std::vector<DoorGuess>& guesses() const { return m_guesses; }
    /// By map, and then in file order.
    [[nodiscard]] const std::vector<Door>& doors() const { return m_doors; }
    /// The map may be null.
    [[nodiscard]] std::span<const Door> doorsFrom(const IndexedMap* map) const;
    [[nodiscard]] std::span<const Door* const> doorsInto(const IndexedMap* map) const;
    /// The rules that hold for a map; for null, those of the game as a whole.
    [[nodiscard]] std::vector<DoorRule> rulesOf(const IndexedMap* map) const;
    /// The properties of the map's doors that name something in another map.
    [[nodiscard]] std::set<std::string> doorPropertiesOf(const IndexedMap* map) const;

private:
    void findTarget(Door& door, const FoldersAround& around) const;

    std::shared_ptr<const GameIndex> m_index;
    MapNames m_names;
    std::vector<DoorGuess> m_guesses;
    std::vector<Door> m_doors;
    std::unordered_map<const IndexedMap*, std::span<const Door>> m_from;
    std::unordered_map<const IndexedMap*, std::vector<const Door*>> m_into;
};

} // namespace sightline
