#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

#include <map>
#include <set>

// Extras are what a map's file holds and the model does not: comments, keys and elements that Sightline does not know,
// and values that it cannot read or has no use for. A save leaves them alone, and a merge must carry them.
namespace sightline {

/// The nearest part of the model that holds an extra.
struct ExtraOwner {
    enum class Kind { Map, Tileset, Tile, Layer, Object };

    Kind kind = Kind::Map;
    int id = 0; ///< A `LayerId`, an `ObjectId`, or a `TilesetId`, also for a tile.
    int tile = 0;

    auto operator<=>(const ExtraOwner&) const = default; // NOLINT(modernize-use-nullptr): clang 14 sees a 0 here.
};

/// Where extras stand, in terms that hold for every version of a map in one syntax.
struct ExtraPlace {
    /// From a node to one in it, such as a property.
    struct Step {
        std::string key{};
        std::string name{}; ///< Tells it from the others in a list.
        int repeat = 0;     ///< How many before it have the same key and name.

        auto operator<=>(const Step&) const = default; // NOLINT(modernize-use-nullptr): clang 14 sees a 0 here.
    };
    enum class Form {
        Field,   ///< An XML attribute or a JSON member.
        Element, ///< An XML element or an item of a JSON array.
        Comment, ///< Outside the root element its name is `above` or `below`.
    };

    ExtraOwner owner{};
    std::vector<Step> path{};
    Form form = Form::Field;
    std::string name{};

    auto operator<=>(const ExtraPlace&) const = default; // NOLINT(modernize-use-nullptr): clang 14 sees a 0 here.
};

struct Extra {
    std::string text{};    ///< As it is written, with its key.
    std::string meaning{}; ///< On one line, and the same for every layout.
    /// It is an ordinary value, in a place where another version has one that could not be read.
    bool isModelled = false;
    std::optional<ExtraOwner> next{}; ///< The part that it stands before, if any.

    bool operator==(const Extra& other) const { return meaning == other.meaning; }
};

using Extras = std::map<ExtraPlace, std::vector<Extra>>;

/// The extras in the bytes that a map was loaded from, by the ids that its parts have now.
class LoadedExtras {
public:
    explicit LoadedExtras(Map map);
    ~LoadedExtras();

    [[nodiscard]] std::set<ExtraPlace> places() const;
    [[nodiscard]] std::vector<Extra> at(const ExtraPlace& place) const;
    /// Whether the bytes have that part.
    [[nodiscard]] bool has(const ExtraOwner& owner) const;
    [[nodiscard]] bool isSyntaxOf(const LoadedExtras& other) const;

    struct Index;

private:
    std::unique_ptr<Index> m_index;
};

struct Rewritten {
    Map map{};
    std::vector<ExtraPlace> homeless{}; ///< Their extras belong in something that the map does not have.
};

/// The map, written and read again with just those extras. No other file is read, and its parts keep their ids.
[[nodiscard]] Result<Rewritten> withExtras(const Map& map, const Extras& wanted);

} // namespace sightline
