#pragma once

#include "core/diff/matching.h"

// What the matching of layers and that of objects have in common.
namespace sightline::diffing {

/// Whether both came from one loaded map. Their ids then agree, even those that were made up on loading.
[[nodiscard]] inline bool areCopies(const Map& a, const Map& b)
{
    return a.source.loaded == b.source.loaded;
}

/// Pairs the layers or the objects of two maps. `from` and `to` hold, in file order, the `Single`s that have no
/// counterpart yet; each has a `part`, and a `lacksId` for the matcher to fill in.
template <typename Single, typename Id>
class Matcher {
public:
    /// An empty key is none.
    using Key = std::function<std::string(const Single&)>;
    struct Bucket {
        std::vector<Single*> from{};
        std::vector<Single*> to{};

        [[nodiscard]] bool isOnePair() const { return from.size() == 1 && to.size() == 1; }
    };
    using Buckets = std::unordered_map<std::string, Bucket>;

    Matcher(std::vector<Single> fromParts, std::vector<Single> toParts, std::unordered_map<Id, Id>& found)
        : from(std::move(fromParts)), to(std::move(toParts)), m_found(found)
    {
        // An id that several parts of a file share names none of them.
        std::unordered_set<Id> repeated;
        forEach([&](const Single& single) { repeated.insert(single.part->storedId.value_or(Id::None)); });
        forEach([&](Single& single) { single.lacksId = single.part->storedId || repeated.contains(single.part->id); });
    }

    template <typename Visit>
    void forEach(const Visit& visit)
    {
        std::ranges::for_each(from, visit);
        std::ranges::for_each(to, visit);
    }

    /// Joins the parts that have one id, if `fits`. An id that was made up on loading counts only between copies.
    template <typename Test>
    void byId(const Test& fits)
    {
        std::unordered_map<Id, Single*> others;
        others.reserve(to.size());
        for (Single& single : to)
            others.emplace(single.part->id, &single);
        for (Single& single : from) {
            const auto entry = others.find(single.part->id);
            if (entry == others.end())
                continue;
            Single& other = *entry->second;
            const Origin a = single.part->origin;
            const Origin b = other.part->origin;
            if (((!single.lacksId && !other.lacksId) || (a.source == b.source && a.node == b.node)) &&
                fits(single, other))
                join(single, other);
        }
        dropJoined();
    }

    /// Whether any two that are left may still be joined by likeness.
    [[nodiscard]] bool needsLikeness() const
    {
        return !from.empty() && !to.empty() &&
               (std::ranges::any_of(from, &Single::lacksId) || std::ranges::any_of(to, &Single::lacksId));
    }
    /// Two parts with ids of their own are told apart by those, however alike they are.
    [[nodiscard]] static bool mayBeOne(const Single& a, const Single& b)
    {
        return a.part && b.part && (a.lacksId || b.lacksId);
    }

    /// Good until `dropJoined`.
    [[nodiscard]] Buckets bucketsBy(const Key& keyOf)
    {
        Buckets buckets;
        for (Single& single : from)
            buckets[keyOf(single)].from.push_back(&single);
        for (Single& single : to)
            buckets[keyOf(single)].to.push_back(&single);
        buckets.erase("");
        return buckets;
    }

    /// Joins the parts that have one key, in file order.
    void inOrder(const Key& keyOf)
    {
        for (auto& entry : bucketsBy(keyOf)) {
            const Bucket& bucket = entry.second;
            for (std::size_t index = 0; index < std::min(bucket.from.size(), bucket.to.size()); ++index) {
                if (mayBeOne(*bucket.from[index], *bucket.to[index]))
                    join(*bucket.from[index], *bucket.to[index]);
            }
        }
        dropJoined();
    }

    /// Joins the parts whose key no other part that is left has.
    void whereUnique(const Key& keyOf)
    {
        for (auto& entry : bucketsBy(keyOf)) {
            const Bucket& bucket = entry.second;
            if (bucket.isOnePair() && mayBeOne(*bucket.from.front(), *bucket.to.front()))
                join(*bucket.from.front(), *bucket.to.front());
        }
        dropJoined();
    }

    /// Both stay in their lists, with no `part`, until `dropJoined`.
    void join(Single& earlier, Single& later)
    {
        m_found.emplace(earlier.part->id, later.part->id);
        earlier.part = later.part = nullptr;
    }
    void dropJoined()
    {
        for (std::vector<Single>* singles : {&from, &to})
            std::erase_if(*singles, [](const Single& single) { return !single.part; });
    }

    std::vector<Single> from;
    std::vector<Single> to;

private:
    std::unordered_map<Id, Id>& m_found;
};

/// With no `stakes`, what is in doubt gets its likeliest counterpart.
void matchLayers(const Map& before, const Map& after, const Stakes* stakes, Matched& matched);
/// After the layers.
void matchObjects(const Map& before, const Map& after, const Stakes* stakes, Matched& matched);

} // namespace sightline::diffing
