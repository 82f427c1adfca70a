#include "core/diff/fields.h"
#include "core/diff/matcher.h"

#include <set>

namespace sightline::diffing {
namespace {

/// What the two maps that are matched can be compared by.
struct Evidence {
    bool places = true; ///< After a resize, only how often each thing occurs says anything.
    bool objectIds = false;
    bool sameOutline = false; ///< The layers' kinds and names come in the same order.
};

/// The lowest hashes of what a layer holds. Two layers share about as many of these as they share contents.
class Sketch {
public:
    Sketch(const Layer& layer, Evidence evidence)
    {
        const bool placesCount = evidence.places;
        const std::hash<std::string> hashOf;
        std::unordered_map<std::uint64_t, std::uint64_t> seen;
        if (const auto* tiles = layer.as<TileLayer>()) {
            tiles->cells.forEachChunk([&](CellPos corner, const Chunk& chunk) {
                const std::uint64_t start = placesCount ? hashOf(spell(corner)) : 0;
                for (std::uint64_t at = 0; at < chunk.size(); ++at) {
                    if (chunk[at] != 0)
                        add(start + ((placesCount ? at : ++seen[chunk[at]]) << 32U | chunk[at]));
                }
            });
        } else if (const auto* content = layer.as<ObjectLayer>()) {
            for (const Object& object : content->objects) {
                if (!object.storedId && evidence.objectIds) {
                    add(hashOf(spell(number(object.id))));
                    continue;
                }
                const std::string nature =
                    fmt::format("{:?} {:?} {}", object.name, object.className, spell(object.size));
                for (const std::uint64_t fact : {hashOf(nature), hashOf(placesCount ? spell(object.position) : nature)})
                    add(fact + ++seen[fact]);
            }
        } else if (const auto* group = layer.as<GroupLayer>()) {
            for (const Layer& child : group->layers)
                add(hashOf(child.name));
        } else if (const FileRef& file = layer.as<ImageLayer>()->image.file; !file.isEmpty()) {
            add(hashOf(file.text()));
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_lowest.empty(); }
    /// Two layers may well share that little by chance.
    [[nodiscard]] bool isSlight() const { return m_lowest.size() < 4; }

    /// What both hold, as a share of what either holds; 0 if both are empty.
    [[nodiscard]] double likenessTo(const Sketch& other) const
    {
        auto mine = m_lowest.begin();
        auto its = other.m_lowest.begin();
        double shared = 0;
        std::size_t seen = 0;
        for (; seen < size && (mine != m_lowest.end() || its != other.m_lowest.end()); ++seen) {
            const bool takesMine = mine != m_lowest.end() && (its == other.m_lowest.end() || *mine <= *its);
            const bool takesIts = its != other.m_lowest.end() && (mine == m_lowest.end() || *its <= *mine);
            shared += takesMine && takesIts ? 1 : 0;
            std::advance(mine, takesMine ? 1 : 0);
            std::advance(its, takesIts ? 1 : 0);
        }
        return shared / static_cast<double>(std::max<std::size_t>(seen, 1));
    }

private:
    static constexpr std::size_t size = 64;

    void add(std::uint64_t fact)
    {
        for (int round = 0; round < 2; ++round)
            fact = (fact ^ fact >> 31U) * 0x9E37'79B9'7F4A'7C15U;
        if (m_lowest.size() == size && fact >= *m_lowest.rbegin())
            return;
        if (m_lowest.insert(fact); m_lowest.size() > size)
            m_lowest.erase(std::prev(m_lowest.end()));
    }

    std::set<std::uint64_t> m_lowest;
};

/// From this likeness on, a layer is taken for an edited copy of another.
constexpr double mostlyAlike = 0.5;

struct SingleLayer {
    const Layer* part = nullptr;
    std::string group{}; ///< The name of the one that holds it.
    Evidence evidence{};
    bool isEarlier = false;
    bool lacksId = false;
    mutable std::optional<Sketch> known{};

    [[nodiscard]] const Sketch& sketch() const { return known ? *known : known.emplace(*part, evidence); }
    [[nodiscard]] bool isOfKind(const SingleLayer& other) const
    {
        return part && other.part && part->content.index() == other.part->content.index();
    }
    [[nodiscard]] double likenessTo(const SingleLayer& other) const
    {
        return isOfKind(other) ? sketch().likenessTo(other.sketch()) : 0;
    }
    [[nodiscard]] bool isSetUpLike(const SingleLayer& other) const
    {
        const auto* tiles = isOfKind(other) ? part->as<TileLayer>() : nullptr;
        return isOfKind(other) && alike<LayerSettings>(*part, *other.part) &&
               (!tiles || tiles->format == other.part->as<TileLayer>()->format);
    }
    /// Contents count most.
    [[nodiscard]] std::pair<double, bool> closenessTo(const SingleLayer& other) const
    {
        return {likenessTo(other), isSetUpLike(other)};
    }
};

using LayerMatcher = Matcher<SingleLayer, LayerId>;

std::string kindAndName(const SingleLayer& single)
{
    return fmt::format("{} {}", kindName(*single.part), single.part->name);
}

/// An earlier merge gives a layer a new id if the other branch has taken its own. The next commit of a rebase then
/// knows the layer by an id that now belongs to another.
void joinRenumberedLayers(LayerMatcher& layers, const Map& before, const Stakes* stakes, Doubts& doubts)
{
    std::unordered_map<LayerId, const SingleLayer*> holders;
    for (const SingleLayer& single : layers.to)
        holders.emplace(single.part->id, &single);
    std::vector<std::pair<SingleLayer*, SingleLayer*>> pairs;
    auto named = layers.bucketsBy(kindAndName);
    for (SingleLayer& old : layers.from) {
        const auto holder = holders.find(old.part->id);
        if (old.lacksId || holder == holders.end() || holder->second->lacksId)
            continue;
        const SingleLayer& rival = *holder->second;
        const bool rivalLooksOther = kindAndName(rival) != kindAndName(old);
        for (SingleLayer* other : named[kindAndName(old)].to) {
            const bool isNew = !before.findLayer(other->part->id);
            if (other == &rival || other->lacksId || !(isNew || rivalLooksOther))
                continue;
            const bool hasItsContents = old.likenessTo(*other) == 1 && old.likenessTo(rival) < mostlyAlike;
            const bool isAsEmpty = isNew && !old.part->as<GroupLayer>() && old.sketch().isEmpty() &&
                                   other->sketch().isEmpty() && (rivalLooksOther || !rival.sketch().isEmpty());
            if (hasItsContents && rivalLooksOther)
                pairs.emplace_back(&old, other);
            else if ((hasItsContents || isAsEmpty) && stakes && stakes->layer(*old.part))
                doubts.layers.insert(old.part->id);
        }
    }
    for (const auto& pair : pairs) {
        if (pair.first->part && pair.second->part)
            layers.join(*pair.first, *pair.second);
    }
    layers.dropJoined();
}

/// Joins layers of one name in their order, unless their contents say that names were swapped or handed on.
void joinNamesakes(LayerMatcher& layers, const LayerMatcher::Key& nameOf)
{
    std::vector<std::tuple<SingleLayer*, SingleLayer*, bool>> changed;
    for (auto& entry : layers.bucketsBy(nameOf)) {
        const LayerMatcher::Bucket& bucket = entry.second;
        for (std::size_t index = 0; bucket.from.size() == bucket.to.size() && index < bucket.from.size(); ++index) {
            SingleLayer& old = *bucket.from[index];
            SingleLayer& now = *bucket.to[index];
            if (!LayerMatcher::mayBeOne(old, now))
                continue;
            if ((bucket.isOnePair() || old.isSetUpLike(now)) &&
                (old.part->content == now.part->content || old.likenessTo(now) == 1))
                layers.join(old, now);
            else
                changed.emplace_back(&old, &now, bucket.isOnePair());
        }
    }
    std::erase_if(changed, [&](const std::tuple<SingleLayer*, SingleLayer*, bool>& pair) {
        const SingleLayer& old = *std::get<0>(pair);
        const SingleLayer& now = *std::get<1>(pair);
        const bool nameIsUnique = std::get<2>(pair);
        const double own = old.likenessTo(now);
        if (nameIsUnique && own >= mostlyAlike)
            return false;
        if (!nameIsUnique && own == 0 && !old.sketch().isEmpty())
            return true;
        const auto hasCloser = [closeness = old.closenessTo(now),
                                nameIsUnique](const SingleLayer& single, const std::vector<SingleLayer>& others) {
            return std::ranges::any_of(others, [&](const SingleLayer& other) {
                const bool isNamesake = other.part && other.part->name == single.part->name;
                return single.closenessTo(other) >
                       (nameIsUnique && !isNamesake ? std::pair(mostlyAlike, false) : closeness);
            });
        };
        return hasCloser(old, layers.to) || hasCloser(now, layers.from);
    });
    for (const auto& pair : changed)
        layers.join(*std::get<0>(pair), *std::get<1>(pair));
    layers.dropJoined();
}

bool looksEditedFrom(const SingleLayer& old, const SingleLayer& now)
{
    // Namesakes that swapped their places read the same as objects that went from one to the other.
    if (old.evidence.sameOutline && old.part->as<ObjectLayer>() && old.part->name == now.part->name)
        return false;
    if (old.sketch().isEmpty() && now.sketch().isEmpty())
        return old.isSetUpLike(now);
    if (old.likenessTo(now) < mostlyAlike)
        return false;
    LayerSettings renamed = *old.part;
    renamed.name = now.part->name;
    return !old.sketch().isSlight() || old.part->name == now.part->name || alike<LayerSettings>(renamed, *now.part);
}

/// Contents that were moved to another layer read the same as a name that was. Only many cells settle which it is.
bool mayHaveHandedOnContents(const LayerMatcher& layers, const SingleLayer& old, const SingleLayer& now)
{
    const auto hasNamesake = [](const SingleLayer& single, const std::vector<SingleLayer>& others) {
        return std::ranges::any_of(others, [&](const SingleLayer& other) {
            return single.isOfKind(other) && other.part->name == single.part->name;
        });
    };
    return old.part->name != now.part->name && !old.sketch().isEmpty() && hasNamesake(old, layers.to) &&
           (old.sketch().isSlight() || (!old.part->as<TileLayer>() && hasNamesake(now, layers.from)));
}

/// Joins two layers that are mostly alike, if neither is so with any other.
void joinLookalikeLayers(LayerMatcher& layers)
{
    std::vector<std::pair<SingleLayer*, SingleLayer*>> pairs;
    std::unordered_map<const SingleLayer*, int> partners;
    for (SingleLayer& old : layers.from) {
        for (SingleLayer& now : layers.to) {
            if (LayerMatcher::mayBeOne(old, now) && looksEditedFrom(old, now) &&
                !mayHaveHandedOnContents(layers, old, now)) {
                ++partners[&now];
                if (++partners[&old] == 1)
                    pairs.emplace_back(&old, &now);
            }
        }
    }
    for (const auto& pair : pairs) {
        if (partners[pair.first] == 1 && partners[pair.second] == 1)
            layers.join(*pair.first, *pair.second);
    }
    layers.dropJoined();
}

/// Joins two groups that hold just the same of the layers that have counterparts.
void joinGroupsByTheirLayers(LayerMatcher& layers, const IdMatch& ids)
{
    std::unordered_set<LayerId> counterparts;
    for (const auto& entry : ids.layers)
        counterparts.insert(entry.second);
    auto named = layers.bucketsBy(kindAndName);
    layers.whereUnique([&](const SingleLayer& single) {
        const LayerMatcher::Bucket& namesakes = named[kindAndName(single)];
        // Where its name says that it is another group, its layers may have been moved.
        const auto* group = namesakes.isOnePair() ? nullptr : single.part->as<GroupLayer>();
        std::set<int> known;
        for (const Layer& layer : group ? std::span(group->layers) : std::span<const Layer>()) {
            if (single.isEarlier ? ids.layers.contains(layer.id) : counterparts.contains(layer.id))
                known.insert(number(single.isEarlier ? ids.layers.at(layer.id) : layer.id));
        }
        return known.empty() ? "" : spell(known);
    });
}

} // namespace

void matchLayers(const Map& before, const Map& after, const Stakes* stakes, Matched& matched)
{
    // Some releases of Tiled gave objects ids, and layers none.
    const auto hasOnlyObjectIds = [](const Map& map) {
        const Layer* any = nullptr;
        map.forEachLayer([&](const Layer& layer) {
            const auto* content = layer.as<ObjectLayer>();
            any = content && content->objects.size() > 0 ? &layer : any;
        });
        return any && any->storedId && !any->as<ObjectLayer>()->objects[0].storedId;
    };
    const auto outlineOf = [](const Map& map) {
        std::vector<std::pair<std::size_t, std::string_view>> outline;
        map.forEachLayer([&](const Layer& layer) { outline.emplace_back(layer.content.index(), layer.name); });
        return outline;
    };
    const Evidence evidence{!isResized(before.grid, after.grid), hasOnlyObjectIds(before) && hasOnlyObjectIds(after),
                            outlineOf(before) == outlineOf(after)};
    const auto layersOf = [&](const Map& map) {
        std::vector<SingleLayer> singles;
        std::unordered_map<LayerId, std::string> names;
        for (const PlacedLayer& placed : placedLayers(map)) {
            names.emplace(placed.layer->id, placed.layer->name);
            singles.push_back({placed.layer, names[placed.parent], evidence, &map == &before});
        }
        return singles;
    };
    LayerMatcher layers(layersOf(before), layersOf(after), matched.ids.layers);
    if (!areCopies(before, after)) {
        layers.byId([](const SingleLayer& old, const SingleLayer& now) {
            return old.part->name == now.part->name && old.part->content == now.part->content;
        });
        joinRenumberedLayers(layers, before, stakes, matched.doubts);
    }
    layers.byId([&](const SingleLayer& old, const SingleLayer& now) {
        return old.isOfKind(now) && !matched.doubts.layers.contains(old.part->id);
    });
    if (!layers.needsLikeness())
        return;
    joinNamesakes(layers, [](const SingleLayer& single) { return spellText(single.group) + kindAndName(single); });
    joinNamesakes(layers, kindAndName);
    joinLookalikeLayers(layers);
    joinGroupsByTheirLayers(layers, matched.ids);

    const auto kindOf = [](const SingleLayer& single) { return std::string(kindName(*single.part)); };
    for (auto& entry : layers.bucketsBy(kindOf)) {
        for (const SingleLayer* old : entry.second.from) {
            if (!entry.second.to.empty())
                matched.doubts.layers.insert(old->part->id);
        }
    }
    if (!stakes) {
        layers.inOrder(kindAndName);
        layers.inOrder(kindOf);
    }
}

} // namespace sightline::diffing
