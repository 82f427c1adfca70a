#include "core/diff/fields.h"
#include "core/diff/matcher.h"
#include "core/io/extras.h"

namespace sightline::diffing {
namespace {

struct SingleObject {
    const Object* part = nullptr;
    LayerId layer = LayerId::None; ///< This and `follows` are ids of the later map.
    Point position{};              ///< Where a resize has put it.
    bool lacksId = false;
    ObjectId follows = ObjectId::None; ///< The nearest object before it in its layer that has a counterpart.
    int turn = 0;                      ///< How many objects stand between that one and it.
    std::string look{};                ///< All but its position.
    std::string extras{};              ///< What only its file says of it.
};

using ObjectMatcher = Matcher<SingleObject, ObjectId>;

/// Tiled rounds what it writes, so a position that a resize moved is not exact.
std::string placeOf(const SingleObject& single)
{
    return fmt::format("{:.1f},{:.1f}", single.position.x + 0.0, single.position.y + 0.0);
}

std::string placeInLayer(const SingleObject& single)
{
    return fmt::format("{} {}", number(single.layer), placeOf(single));
}

std::string lookInLayer(const SingleObject& single)
{
    return fmt::format("{} {}", number(single.layer), single.look);
}

std::string placeAndLook(const SingleObject& single)
{
    return placeInLayer(single) + single.look;
}

void noteExtras(const Map& map, std::vector<SingleObject>& singles)
{
    const LoadedExtras extras(map);
    std::unordered_map<int, std::string> texts;
    for (const ExtraPlace& place : extras.places()) {
        if (place.owner.kind != ExtraOwner::Kind::Object)
            continue;
        for (const Extra& extra : extras.at(place))
            texts[place.owner.id] += spellText(place.name) + spellText(extra.meaning);
    }
    for (SingleObject& single : singles)
        single.extras = texts[number(single.part->id)];
}

std::string lookOf(Object object)
{
    object.position = {};
    return spell(object);
}

/// What says which thing an object is, rather than how it is set up.
std::string natureOf(const Object& object)
{
    return fmt::format("{:?} {:?} {} {} {}", object.name, object.className, withoutFlips(object.gid),
                       nameOf(object.shape), spell(object.templateLink));
}

int differencesInNature(const Object& a, const Object& b)
{
    return static_cast<int>(std::ranges::count(std::array{a.name == b.name, a.className == b.className,
                                                          withoutFlips(a.gid) == withoutFlips(b.gid),
                                                          a.shape == b.shape, alike(a.templateLink, b.templateLink)},
                                               false));
}

class ObjectMatching {
public:
    ObjectMatching(const Map& before, const Map& after, Matched& matched)
        : m_before(before), m_after(after), m_matched(matched),
          m_objects(singlesOf(before, &matched.ids), singlesOf(after, nullptr), matched.ids.objects)
    {}

    void run(const Stakes* stakes)
    {
        if (!areCopies(m_before, m_after)) {
            m_objects.byId([](const SingleObject& old, const SingleObject& now) {
                return old.position == now.position && differencesInNature(*old.part, *now.part) == 0;
            });
            joinRenumbered(stakes);
        }
        m_objects.byId([](const SingleObject&, const SingleObject&) { return true; });
        if (!m_objects.needsLikeness())
            return;

        m_objects.forEach([](SingleObject& single) { single.look = lookOf(*single.part); });
        if (isResized(m_before.grid, m_after.grid))
            followResize();
        doubtRowsThatSlid();
        joinUntouched();
        joinUnrivalled([](const SingleObject& single) { return placeOf(single) + single.look; },
                       [](const SingleObject& single) { return single.look; });
        joinUnrivalled([](const SingleObject& single) { return placeInLayer(single) + natureOf(*single.part); },
                       placeInLayer);
        m_objects.whereUnique([](const SingleObject& single) {
            return single.part->name.empty()
                       ? ""
                       : placeInLayer(single) + spellText(single.part->name) + spell(single.part->size);
        });
        joinEdited();
        doubtTheRest();
        if (!stakes)
            guessTheRest();
    }

private:
    static std::vector<SingleObject> singlesOf(const Map& map, const IdMatch* ids)
    {
        std::vector<SingleObject> singles;
        singles.reserve(map.objectCount());
        map.forEachObject([&](const Layer& layer, const Object& object) {
            const LayerId id = !ids                             ? layer.id
                               : ids->layers.contains(layer.id) ? ids->layers.at(layer.id)
                                                                : LayerId::None;
            singles.push_back({&object, id, object.position});
        });
        return singles;
    }

    void doubt(const SingleObject& old) { m_matched.doubts.objects.insert(old.part->id); }

    /// Whether `now` comes before the object that followed `old`, as no object that was added since does.
    [[nodiscard]] bool hasTurnOf(const SingleObject& old, const SingleObject& now) const
    {
        const ObjectList& earlier = m_before.layerOf(old.part->id)->as<ObjectLayer>()->objects;
        const ObjectList& later = m_after.findLayer(now.layer)->as<ObjectLayer>()->objects;
        const auto& known = m_matched.ids.objects;
        for (std::size_t index = earlier.indexOf(old.part->id).value_or(0); index < earlier.size(); ++index) {
            if (const auto next = known.find(earlier[index].id); next != known.end())
                return later.indexOf(now.part->id) < later.indexOf(next->second).value_or(later.size());
        }
        return true;
    }

    /// An earlier merge gives an object a new id if the other branch has taken its own. The next commit of a rebase
    /// then knows the object by an id that now belongs to another.
    void joinRenumbered(const Stakes* stakes)
    {
        if (m_objects.from.empty())
            return;
        const auto keyOf = [](const SingleObject& single) {
            return single.lacksId ? "" : placeInLayer(single) + natureOf(*single.part);
        };
        std::unordered_map<ObjectId, const SingleObject*> earlier;
        std::unordered_map<ObjectId, const SingleObject*> later;
        for (const SingleObject& single : m_objects.from)
            earlier.emplace(single.part->id, &single);
        for (const SingleObject& single : m_objects.to)
            later.emplace(single.part->id, &single);

        std::vector<std::pair<SingleObject*, SingleObject*>> pairs;
        for (auto& entry : m_objects.bucketsBy(keyOf)) {
            if (!entry.second.isOnePair())
                continue;
            SingleObject& old = *entry.second.from.front();
            SingleObject& now = *entry.second.to.front();
            const auto holder = later.find(old.part->id);
            if (holder == later.end() || holder->second == &now || holder->second->lacksId)
                continue;
            const SingleObject& rival = *holder->second;
            const auto formerHolder = earlier.find(now.part->id);
            const bool isNewOrSwapped = formerHolder == earlier.end() || keyOf(*formerHolder->second) == keyOf(rival);
            if (!isNewOrSwapped || rival.position == old.position || old.part->size != now.part->size ||
                !hasTurnOf(old, now))
                continue;
            // A lookalike may also be the object itself, moved, with another put in its place.
            const int differences = differencesInNature(*rival.part, *old.part);
            const bool isLookalike =
                old.part->name == rival.part->name && (!old.part->name.empty() || differences == 0);
            // A merge puts what it renumbers after the rival, so a new object before a similar one may be a copy too.
            const bool isNewBeforeRival = formerHolder == earlier.end() && now.layer == rival.layer && &now < &rival;
            if (isLookalike || (isNewBeforeRival && differences <= 1)) {
                if (!stakes || !stakes->object(*old.part))
                    continue;
                doubt(old);
            }
            pairs.emplace_back(&old, &now);
        }
        for (const auto& pair : pairs)
            m_objects.join(*pair.first, *pair.second);
        m_objects.dropJoined();
    }

    void followResize()
    {
        IdMatch known = m_matched.ids;
        std::vector<const SingleObject*> ambiguous;
        for (auto& entry : m_objects.bucketsBy(lookInLayer)) {
            const ObjectMatcher::Bucket& bucket = entry.second;
            for (std::size_t index = 0; bucket.from.size() == bucket.to.size() && index < bucket.to.size(); ++index)
                known.objects.emplace(bucket.from[index]->part->id, bucket.to[index]->part->id);
            if (!bucket.isOnePair() && !bucket.to.empty())
                ambiguous.insert(ambiguous.end(), bucket.from.begin(), bucket.from.end());
        }
        if (const auto shift = findShiftOfObjects(m_before, m_after, known)) {
            for (SingleObject& old : m_objects.from)
                old.position = old.position + *shift;
        } else {
            for (const SingleObject* old : ambiguous)
                doubt(*old);
        }
    }

    /// A row of coins that slid by one step reads the same as one that lost its first and gained a last.
    void doubtRowsThatSlid()
    {
        for (auto& entry : m_objects.bucketsBy(lookInLayer)) {
            const ObjectMatcher::Bucket& bucket = entry.second;
            if (bucket.from.size() != bucket.to.size())
                continue;
            std::vector<const SingleObject*> moved;
            std::unordered_set<std::string> steps;
            std::unordered_set<std::string> places;
            for (std::size_t index = 0; index < bucket.from.size(); ++index) {
                const SingleObject& old = *bucket.from[index];
                const SingleObject& now = *bucket.to[index];
                if (placeOf(old) == placeOf(now))
                    continue;
                moved.push_back(&old);
                steps.insert(placeOf({.position = now.position - old.position}));
                places.insert({placeOf(old), placeOf(now)});
            }
            if (steps.size() == 1 && places.size() < 2 * moved.size())
                std::ranges::for_each(moved, [this](const SingleObject* old) { doubt(*old); });
        }
    }

    /// Joins the objects that have their place and their look still.
    void joinUntouched()
    {
        m_objects.whereUnique(placeAndLook);
        const auto areTwins = [](const auto& entry) {
            const ObjectMatcher::Bucket& bucket = entry.second;
            return !bucket.from.empty() && !bucket.to.empty() && !bucket.isOnePair();
        };
        if (std::ranges::none_of(m_objects.bucketsBy(placeAndLook), areTwins))
            return;
        noteExtras(m_before, m_objects.from);
        noteExtras(m_after, m_objects.to);
        joinTwins([](const SingleObject& single) { return placeAndLook(single) + single.extras; });
        joinTwins(placeAndLook);
    }

    /// Equal objects that lie on each other are told apart only by their order, so it is not sure which one was edited.
    void joinTwins(const ObjectMatcher::Key& keyOf)
    {
        std::unordered_set<const Object*> parted;
        for (auto& entry : m_objects.bucketsBy(keyOf)) {
            const ObjectMatcher::Bucket& bucket = entry.second;
            for (std::size_t index = 0; !bucket.to.empty() && index < bucket.from.size(); ++index) {
                if (bucket.from.size() > bucket.to.size())
                    parted.insert(bucket.from[index]->part);
                else if (bucket.from.size() == bucket.to.size() &&
                         ObjectMatcher::mayBeOne(*bucket.from[index], *bucket.to[index]))
                    m_objects.join(*bucket.from[index], *bucket.to[index]);
            }
        }
        m_objects.dropJoined();
        noteNeighbours();
        m_objects.inOrder([&](const SingleObject& single) {
            return fmt::format("{} {} {}", keyOf(single), number(single.follows), single.turn);
        });
        m_objects.inOrder(
            [&](const SingleObject& single) { return fmt::format("{} {}", keyOf(single), number(single.follows)); });
        m_objects.inOrder(keyOf);
        for (const SingleObject& old : m_objects.from) {
            if (parted.contains(old.part))
                doubt(old);
        }
    }

    /// Joins the objects that alone have one key, unless the later map has gained objects that the `clue` leads to.
    void joinUnrivalled(const ObjectMatcher::Key& keyOf, const ObjectMatcher::Key& clue)
    {
        std::unordered_set<const SingleObject*> rivalled;
        for (auto& entry : m_objects.bucketsBy(clue)) {
            const ObjectMatcher::Bucket& bucket = entry.second;
            if (bucket.to.size() > bucket.from.size())
                rivalled.insert(bucket.from.begin(), bucket.from.end());
        }
        m_objects.whereUnique(
            [&](const SingleObject& single) { return rivalled.contains(&single) ? "" : keyOf(single); });
    }

    /// Editors keep the order of objects and add new ones last, which tells an edited object from a new one.
    void noteNeighbours()
    {
        const auto note = [](const Map& map, std::vector<SingleObject>& singles, const auto& counterpart) {
            auto next = singles.begin();
            LayerId layer = LayerId::None;
            ObjectId last = ObjectId::None;
            int turn = 0;
            map.forEachObject([&](const Layer& owner, const Object& object) {
                if (std::exchange(layer, owner.id) != owner.id) {
                    last = ObjectId::None;
                    turn = 0;
                }
                if (next != singles.end() && next->part == &object) {
                    next->follows = last;
                    (next++)->turn = turn++;
                } else {
                    last = counterpart(object.id);
                    turn = 0;
                }
            });
        };
        note(m_before, m_objects.from, [this](ObjectId id) { return m_matched.ids.objects.at(id); });
        note(m_after, m_objects.to, std::identity());
    }

    /// Whatever shares one of these with an object may be what became of it.
    static std::array<ObjectMatcher::Key, 3> clues()
    {
        return {[](const SingleObject& single) { return single.part->name; }, placeInLayer,
                [](const SingleObject& single) { return single.look; }};
    }

    /// Joins two objects if all clues lead from each to the other alone. It is sure only if the edit is a plain one.
    void joinEdited()
    {
        if (!m_objects.needsLikeness())
            return;
        noteNeighbours();
        std::unordered_map<std::string_view, int> namesakes;
        for (const Map* map : {&m_before, &m_after})
            map->forEachObject([&](const Layer&, const Object& object) { ++namesakes[object.name]; });

        // Null where the clues lead to several.
        std::unordered_map<const SingleObject*, SingleObject*> partners;
        const auto lead = [&](const std::vector<SingleObject*>& singles, const std::vector<SingleObject*>& others) {
            for (const SingleObject* single : others.empty() ? others : singles) {
                SingleObject*& partner = partners.try_emplace(single, others.front()).first->second;
                partner = others.size() == 1 && partner == others.front() ? partner : nullptr;
            }
        };
        for (const ObjectMatcher::Key& clue : clues()) {
            for (auto& entry : m_objects.bucketsBy(clue)) {
                lead(entry.second.from, entry.second.to);
                lead(entry.second.to, entry.second.from);
            }
        }
        for (SingleObject& old : m_objects.from) {
            SingleObject* now = partners[&old];
            if (!now || partners[now] != &old || !ObjectMatcher::mayBeOne(old, *now))
                continue;
            const Object& a = *old.part;
            const Object& b = *now->part;
            const bool hasOwnName = !a.name.empty() && a.name == b.name && namesakes[a.name] == 2;
            const bool keptItsTurn = old.layer == now->layer && old.follows == now->follows;
            const bool keptItsPlace = placeInLayer(old) == placeInLayer(*now);
            const bool keptTheRest = a.size == b.size && a.rotation == b.rotation && alike(a.properties, b.properties);
            const int differences = differencesInNature(a, b);
            const bool isPlain = differences == 0
                                     ? keptItsTurn || (hasOwnName && (old.layer == now->layer || keptTheRest))
                                     : differences == 1 && keptItsPlace && (hasOwnName || (keptItsTurn && keptTheRest));
            if (!isPlain)
                doubt(old);
            m_objects.join(old, *now);
        }
        m_objects.dropJoined();
    }

    void doubtTheRest()
    {
        const auto doubtBy = [this](const ObjectMatcher::Key& clue) {
            for (auto& entry : m_objects.bucketsBy(clue)) {
                for (const SingleObject* old : entry.second.to.empty() ? entry.second.to : entry.second.from)
                    doubt(*old);
            }
        };
        if (!m_objects.needsLikeness())
            return;
        std::ranges::for_each(clues(), doubtBy);
        // Of an object whose layer has no counterpart, only the place can be compared.
        doubtBy(placeOf);
        doubtBy([](const SingleObject& single) {
            return fmt::format("{} {}", number(single.layer), nameOf(single.part->shape));
        });
    }

    void guessTheRest()
    {
        m_objects.inOrder([](const SingleObject& single) { return placeOf(single) + single.look; });
        m_objects.inOrder([](const SingleObject& single) { return placeInLayer(single) + single.part->name; });
        m_objects.inOrder(placeInLayer);
        m_objects.inOrder(lookInLayer);
        m_objects.inOrder([](const SingleObject& single) {
            return single.part->name.empty() ? fmt::format("{} {}", number(single.layer), natureOf(*single.part))
                                             : spellText(single.part->name) + single.part->className;
        });
    }

    const Map& m_before;
    const Map& m_after;
    Matched& m_matched;
    ObjectMatcher m_objects;
};

} // namespace

void matchObjects(const Map& before, const Map& after, const Stakes* stakes, Matched& matched)
{
    ObjectMatching(before, after, matched).run(stakes);
}

} // namespace sightline::diffing
