#include "core/diff/matching.h"

#include "core/base/words.h"
#include "core/diff/fields.h"

namespace sightline {
namespace {

using diffing::spell;

/// A part that has no counterpart yet.
template <typename Part>
struct Single {
    const Part* part = nullptr;
    LayerId layer = LayerId::None; ///< Of an object, by the ids of the map that is matched to.
};

template <typename Part>
class Matcher {
public:
    using Id = decltype(Part::id);
    using Singles = std::vector<Single<Part>>;

    Matcher(Singles from, Singles to, std::unordered_map<Id, Id>& found)
        : m_from(std::move(from)), m_to(std::move(to)), m_found(found)
    {}

    /// An id that was made up on loading counts only between copies of one loaded map.
    void byId()
    {
        std::unordered_map<Id, Single<Part>*> others;
        others.reserve(m_to.size());
        for (Single<Part>& single : m_to)
            others.emplace(single.part->id, &single);
        for (Single<Part>& single : m_from) {
            const auto other = others.find(single.part->id);
            if (other == others.end())
                continue;
            const Part& a = *single.part;
            const Part& b = *other->second->part;
            if constexpr (std::is_same_v<Part, Layer>) {
                if (a.content.index() != b.content.index())
                    continue;
            }
            if ((!a.storedId && !b.storedId) || (a.origin.source == b.origin.source && a.origin.node == b.origin.node))
                join(single, *other->second);
        }
        dropJoined();
    }

    /// Joins, in file order, parts with the same key of which at least one has no id of its own. An empty key is none.
    void byKey(const std::function<std::string(const Part&, LayerId)>& keyOf)
    {
        for (const bool fromLacksId : {true, false}) {
            const auto lacksId = [](const Single<Part>& single) { return single.part->storedId.has_value(); };
            if (std::ranges::none_of(fromLacksId ? m_from : m_to, lacksId))
                continue;
            std::unordered_map<std::string, std::vector<Single<Part>*>> waiting;
            for (auto single = m_to.rbegin(); single != m_to.rend(); ++single) {
                if (fromLacksId || lacksId(*single))
                    waiting[keyOf(*single->part, single->layer)].push_back(&*single);
            }
            waiting.erase("");
            for (Single<Part>& single : m_from) {
                const auto others =
                    !fromLacksId || lacksId(single) ? waiting.find(keyOf(*single.part, single.layer)) : waiting.end();
                if (others != waiting.end() && !others->second.empty()) {
                    join(single, *others->second.back());
                    others->second.pop_back();
                }
            }
            dropJoined();
        }
    }

private:
    void join(Single<Part>& from, Single<Part>& to)
    {
        m_found.emplace(from.part->id, to.part->id);
        from.part = to.part = nullptr;
    }
    void dropJoined()
    {
        for (Singles* singles : {&m_from, &m_to})
            std::erase_if(*singles, [](const Single<Part>& single) { return !single.part; });
    }

    Singles m_from;
    Singles m_to;
    std::unordered_map<Id, Id>& m_found;
};

} // namespace

IdMatch matchIds(const Map& from, const Map& to)
{
    const Words::InEnglish keysAreNotShown;
    IdMatch match;
    const auto layersOf = [](const Map& map) {
        std::vector<Single<Layer>> singles;
        map.forEachLayer([&](const Layer& layer) { singles.push_back({&layer}); });
        return singles;
    };
    Matcher<Layer> layers(layersOf(from), layersOf(to), match.layers);
    layers.byId();
    layers.byKey([](const Layer& layer, LayerId) { return fmt::format("{} {}", kindName(layer), layer.name); });
    layers.byKey([](const Layer& layer, LayerId) { return std::string(kindName(layer)); });

    const auto objectsOf = [&](const Map& map, bool translate) {
        std::vector<Single<Object>> singles;
        map.forEachObject([&](const Layer& layer, const Object& object) {
            const bool isAlone = translate && !match.layers.contains(layer.id);
            singles.push_back({&object, isAlone ? LayerId::None : translate ? match.layers.at(layer.id) : layer.id});
        });
        return singles;
    };
    Matcher<Object> objects(objectsOf(from, true), objectsOf(to, false), match.objects);
    objects.byId();
    objects.byKey([](const Object& object, LayerId layer) { return spell(number(layer)) + spell(object); });
    objects.byKey([](const Object& object, LayerId) { return spell(object); });
    objects.byKey([](const Object& object, LayerId) { return object.name + '\n' + spell(object.position); });
    objects.byKey(
        [](const Object& object, LayerId) { return object.name.empty() ? "" : object.name + '\n' + object.className; });
    objects.byKey([](const Object& object, LayerId layer) {
        return fmt::format("{} {}", number(layer), spell(object.position));
    });
    objects.byKey([](const Object& object, LayerId layer) {
        return object.name.empty()
                   ? fmt::format("{} {} {} {}", number(layer), object.gid, nameOf(object.shape), object.className)
                   : "";
    });
    return match;
}

namespace diffing {

std::vector<std::optional<std::size_t>> matchTilesets(const std::vector<TilesetRef>& from,
                                                      const std::vector<TilesetRef>& to)
{
    using Test = bool (*)(const TilesetRef&, const TilesetRef&);
    static constexpr Test file = [](const TilesetRef& a, const TilesetRef& b) {
        return !a.file.isEmpty() && sameFile(a.file, b.file);
    };
    static constexpr Test name = [](const TilesetRef& a, const TilesetRef& b) {
        return a.tileset->name == b.tileset->name;
    };
    static constexpr Test image = [](const TilesetRef& a, const TilesetRef& b) {
        return !a.tileset->image.file.isEmpty() && sameFile(a.tileset->image.file, b.tileset->image.file);
    };
    const std::array<Test, 6> surestFirst{
        file,
        [](const TilesetRef& a, const TilesetRef& b) {
            return a.file.isEmpty() && b.file.isEmpty() && a.tileset == b.tileset;
        },
        [](const TilesetRef& a, const TilesetRef& b) { return name(a, b) && image(a, b); }, name, image,
        // A collection that was renamed.
        [](const TilesetRef& a, const TilesetRef& b) {
            return !a.tileset->tiles.empty() && a.tileset->isCollection() && a.tileset->tiles == b.tileset->tiles;
        }};

    std::vector<std::optional<std::size_t>> match(from.size());
    std::vector<bool> taken(to.size());
    for (const Test same : surestFirst) {
        for (std::size_t index = 0; index < from.size(); ++index) {
            for (std::size_t other = 0; other < to.size() && !match[index]; ++other) {
                if (!taken[other] && same(from[index], to[other])) {
                    match[index] = other;
                    taken[other] = true;
                }
            }
        }
    }
    return match;
}

std::unordered_set<int> movedIds(const std::vector<int>& before, const std::vector<int>& after)
{
    if (before == after)
        return {};
    std::unordered_map<int, std::size_t> rankOf;
    for (const int id : before)
        rankOf.emplace(id, rankOf.size());
    std::vector<std::size_t> ranks;
    for (const int id : after) {
        if (const auto rank = rankOf.find(id); rank != rankOf.end())
            ranks.push_back(rank->second);
    }
    // What stayed is a longest ascending run of ranks. `ends[n]` ends the best such run of n + 1.
    constexpr auto none = static_cast<std::size_t>(-1);
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(before.size(), none);
    for (const std::size_t rank : ranks) {
        const auto place = std::ranges::lower_bound(ends, rank);
        previous[rank] = place == ends.begin() ? none : *(place - 1);
        (place == ends.end() ? ends.emplace_back() : *place) = rank;
    }
    std::vector<bool> stayed(before.size());
    for (std::size_t rank = ends.empty() ? none : ends.back(); rank != none; rank = previous[rank])
        stayed[rank] = true;
    std::unordered_set<int> moved;
    for (const std::size_t rank : ranks) {
        if (!stayed[rank])
            moved.insert(before[rank]);
    }
    return moved;
}

} // namespace diffing
} // namespace sightline
