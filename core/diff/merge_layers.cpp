#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/diff/diff.h"
#include "core/diff/merger.h"
#include "core/diff/order.h"

namespace sightline::diffing {
namespace {

/// Decides which layers and objects the result has, and where.
class LayerMerger {
public:
    LayerMerger(Merging& merging, const Grid& grid)
        : m_merging(merging), m_referee(merging.referee), m_grid(grid), m_base(merging.base), m_ours(merging.ours),
          m_theirs(merging.theirs)
    {
        for (const Side side : {Side::Ours, Side::Theirs})
            m_newlyLinked[side] = newLinkTargets(merging.base, merging.of(side), merging.options.project);
    }

    std::vector<Layer> run()
    {
        chooseLayers();
        chooseParents();
        m_ours.map.forEachObject([&](const Layer&, const Object& object) { chooseObject(object.id); });
        m_theirs.map.forEachObject([&](const Layer&, const Object& object) {
            if (!m_ours.place(object.id).object)
                chooseObject(object.id);
        });
        warnOfLostTracks();
        return buildLayers(LayerId::None);
    }

private:
    [[nodiscard]] const MapIndex& of(Side side) const { return side == Side::Ours ? m_ours : m_theirs; }
    [[nodiscard]] const MapIndex& holderOf(LayerId id) const { return m_ours.layer(id) ? m_ours : m_theirs; }
    [[nodiscard]] bool survives(LayerId id) const { return id == LayerId::None || m_parents.contains(id); }

    /// Whether the side has raised or lowered a layer or an object among the others in `owner`.
    [[nodiscard]] bool hasReordered(Side side, LayerId owner, IdList (MapIndex::*listIn)(LayerId) const, int id) const
    {
        const auto entry = m_reordered[side].try_emplace(owner);
        if (entry.second)
            entry.first->second = surelyMovedIds((m_base.*listIn)(owner), (of(side).*listIn)(owner));
        return entry.first->second.contains(id);
    }

    /// Whether `side`, which has the object, did something to it that would be lost with it.
    [[nodiscard]] bool caresFor(Side side, ObjectId id) const
    {
        const auto old = m_base.place(id);
        const auto now = of(side).place(id);
        return old.layer != now.layer || !alike(*old.object, *now.object) || m_newlyLinked[side].contains(id) ||
               m_merging.changedExtras[side].contains({ExtraOwner::Kind::Object, number(id)}) ||
               hasReordered(side, now.layer, &MapIndex::objectsIn, number(id));
    }

    [[nodiscard]] bool caresFor(Side side, const Layer& layer) const
    {
        const MapIndex& other = of(opposite(side));
        const LayerId parent = of(side).parentOf(layer.id);
        // How a layer is stored is of no account once it is deleted, but it may only seem to be.
        if (const auto* tiles = layer.as<TileLayer>(); tiles &&
                                                       m_merging.doubts[opposite(side)].layers.contains(layer.id) &&
                                                       tiles->format != m_base.layer(layer.id)->as<TileLayer>()->format)
            return true;
        if (!sameLayerItself(*m_base.layer(layer.id), layer) || m_base.parentOf(layer.id) != parent ||
            m_merging.changedExtras[side].contains({ExtraOwner::Kind::Layer, number(layer.id)}) ||
            hasReordered(side, parent, &MapIndex::layersIn, number(layer.id)))
            return true;
        const auto needsObject = [&](int each) {
            const ObjectId id{each};
            return m_base.place(id).layer != layer.id || (!other.place(id).object && caresFor(side, id));
        };
        const auto needsLayer = [&](int each) {
            const LayerId id{each};
            return m_base.parentOf(id) != layer.id || (!other.layer(id) && caresFor(side, *of(side).layer(id)));
        };
        return std::ranges::any_of(of(side).objectsIn(layer.id), needsObject) ||
               std::ranges::any_of(of(side).layersIn(layer.id), needsLayer);
    }

    /// Whether the result has what `holder` has in `owner`, and the other side deleted. If that side deleted `owner`
    /// too, both stay or go together.
    bool outlivesDeletion(Side holder, LayerId owner, const std::optional<Change>& conflict, LayerId id = LayerId::None)
    {
        const auto outer = m_verdicts.find(owner);
        if (outer == m_verdicts.end() && !conflict)
            return false;
        Change verdict;
        if (outer != m_verdicts.end()) {
            verdict = outer->second;
            if (conflict)
                m_referee.follow(*conflict, verdict);
        } else {
            verdict.kept = m_referee.settle(*conflict);
            verdict.question = m_referee.conflicts.back().question;
        }
        if (id != LayerId::None)
            m_verdicts.emplace(id, verdict);
        return verdict.kept == holder;
    }

    [[nodiscard]] std::string deletionOf(const Layer& layer, Side deleter) const
    {
        const std::string& other = m_referee.nameOf(opposite(deleter));
        if (m_merging.doubts[deleter].layers.contains(layer.id))
            return Words::tr("changed in {}, but it cannot be told which layer it is in {}, if any", other,
                             m_referee.nameOf(deleter));
        if (m_base.parentOf(layer.id) != of(opposite(deleter)).parentOf(layer.id))
            return Words::tr("deleted in {} but moved in {}", m_referee.nameOf(deleter), other);
        return m_referee.deletedAndChanged(deleter);
    }

    void chooseLayers()
    {
        for (const Side side : {Side::Ours, Side::Theirs}) {
            for (const PlacedLayer& placed : of(side).inOrder) {
                const Layer& layer = *placed.layer;
                if (m_base.layer(layer.id) && !of(opposite(side)).layer(layer.id)) {
                    const auto conflict = caresFor(side, layer)
                                              ? std::optional(aboutLayer(layer, deletionOf(layer, opposite(side))))
                                              : std::nullopt;
                    if (!outlivesDeletion(side, placed.parent, conflict, layer.id))
                        continue;
                } else if (const auto* tiles = layer.as<TileLayer>();
                           tiles && tiles->damaged && !of(m_merging.carrier).layer(layer.id)) {
                    m_referee.warn(aboutLayer(layer, Words::tr("its data is damaged, so its cells cannot be merged")));
                }
                if (m_parents.emplace(layer.id, placed.parent).second)
                    m_layerOrder.push_back(layer.id);
            }
        }
    }

    /// The nearest group round the layer, as that side has it, that the result has too.
    [[nodiscard]] LayerId survivingParent(Side side, LayerId id) const
    {
        LayerId parent = of(side).parentOf(id);
        while (!survives(parent))
            parent = of(side).parentOf(parent);
        return parent;
    }

    void chooseParents()
    {
        const std::string clash = m_referee.disagreement(Words::tr("its group"));
        for (const LayerId id : m_layerOrder) {
            LayerId& parent = m_parents.at(id);
            if (m_ours.layer(id) && m_theirs.layer(id)) {
                const std::array was{m_base.parentOf(id), m_ours.parentOf(id), m_theirs.parentOf(id)};
                parent = was[0] != was[1] && was[0] != was[2] && was[1] != was[2]
                             ? of(m_referee.settle(aboutLayer(*m_ours.layer(id), clash))).parentOf(id)
                             : changedOne(was[0], was[1], was[2]);
            }
            if (!survives(parent)) {
                const Side deleter = m_ours.layer(parent) ? Side::Theirs : Side::Ours;
                parent = survivingParent(of(deleter).layer(id) ? deleter : opposite(deleter), id);
            }
        }
        untangleGroups(clash);
        for (const LayerId id : m_layerOrder)
            m_members[m_parents.at(id)].push_back(number(id));
    }

    /// Each side may have put one group inside the other, or nested so that the sum is too deep to be read.
    void untangleGroups(const std::string& clash)
    {
        // The layer at which going up from `id` ends: `None` at the top, or `id` itself in a circle.
        const auto endOfClimb = [&](LayerId id) {
            LayerId above = m_parents.at(id);
            for (int depth = 1; above != LayerId::None && above != id && depth < limits::nesting; ++depth)
                above = m_parents.at(above);
            return above;
        };
        const auto isLost = [&](LayerId id) { return endOfClimb(id) != LayerId::None; };
        const auto lost = std::ranges::find_if(m_layerOrder, isLost);
        if (lost == m_layerOrder.end())
            return;
        const Side side = m_referee.settle(aboutLayer(*holderOf(*lost).layer(*lost), clash));
        std::vector<LayerId> inCircles;
        std::ranges::copy_if(m_layerOrder, std::back_inserter(inCircles),
                             [&](LayerId id) { return endOfClimb(id) == id && of(side).layer(id); });
        for (const std::vector<LayerId>* layers : {&inCircles, &m_layerOrder}) {
            if (std::ranges::any_of(m_layerOrder, isLost))
                std::ranges::for_each(*layers, [&](LayerId id) { m_parents.at(id) = survivingParent(side, id); });
        }
    }

    [[nodiscard]] Change aboutObject(Side holder, ObjectId id, std::string_view words) const
    {
        const auto held = of(holder).place(id);
        Change change = of(holder).about(held, fmt::format("{}: {}", titleOf(*held.object), words));
        if (const auto other = of(opposite(holder)).place(id);
            other.object && other.object->position != held.object->position)
            change.formerPlace = of(opposite(holder)).about(other, {}).place;
        return change;
    }

    /// The side whose counterpart of the object is a guess, if the other's edit would land on that guess.
    [[nodiscard]] std::optional<Side> doubterOf(ObjectId id) const
    {
        for (const Side side : {Side::Ours, Side::Theirs}) {
            if (m_merging.doubts[side].objects.contains(id) && caresFor(opposite(side), id))
                return side;
        }
        return std::nullopt;
    }

    /// Returns its layer.
    LayerId mergeKeptObject(ObjectId id)
    {
        const auto old = m_base.place(id);
        const auto ours = m_ours.place(id);
        const auto theirs = m_theirs.place(id);
        const auto doubter = doubterOf(id);
        const bool isOneEdit = doubter && ours.layer == theirs.layer && alike(*ours.object, *theirs.object) &&
                               !alike(*old.object, *ours.object);
        if (doubter && !isOneEdit) {
            const Side side = m_referee.settle(
                aboutObject(opposite(*doubter), id,
                            Words::tr("changed in {}, but it cannot be told which object it is in {}, if any",
                                      m_referee.nameOf(opposite(*doubter)), m_referee.nameOf(*doubter))));
            m_mergedObjects[id] = *of(side).place(id).object;
            m_merging.takenWhole[id] = side;
            return of(side).place(id).layer;
        }
        if (*old.object == *theirs.object && (old.layer == theirs.layer || old.layer == ours.layer))
            return changedOne(old.layer, ours.layer, theirs.layer);

        // The conflicts go by the name and the place that the object has in the result's file.
        const Side shown = m_merging.options.alwaysKeepOurBytes ? Side::Ours : m_merging.options.winner;
        const FieldMerger fields(m_referee, [&](std::string_view words) { return aboutObject(shown, id, words); });
        LayerId layer = changedOne(old.layer, ours.layer, theirs.layer);
        if (old.layer != ours.layer && old.layer != theirs.layer && ours.layer != theirs.layer) {
            const Side side = fields.settle(m_referee.disagreement(
                Words::tr("its layer"), titleOf(*m_ours.layer(ours.layer)), titleOf(*m_theirs.layer(theirs.layer))));
            layer = of(side).place(id).layer;
        }
        mergeObject(m_referee, fields, *old.object, m_mergedObjects[id] = *ours.object, *theirs.object);
        return layer;
    }

    void chooseObject(ObjectId id)
    {
        const auto ours = m_ours.place(id);
        const auto theirs = m_theirs.place(id);
        const Side holder = ours.object ? Side::Ours : Side::Theirs;
        const Side other = opposite(holder);
        LayerId layer = of(holder).place(id).layer;
        if (m_base.place(id).object && ours.object && theirs.object) {
            if (layer = mergeKeptObject(id); !survives(layer))
                layer = layer == ours.layer ? theirs.layer : ours.layer;
        } else if (m_base.place(id).object) {
            std::optional<Change> conflict;
            if (m_newlyLinked[holder].contains(id))
                conflict = aboutObject(
                    holder, id,
                    Words::tr("deleted in {} but linked to in {}", m_referee.nameOf(other), m_referee.nameOf(holder)));
            else if (m_merging.doubts[other].objects.contains(id) && caresFor(holder, id))
                conflict =
                    aboutObject(holder, id,
                                Words::tr("changed in {}, but it cannot be told which object it is in {}, if any",
                                          m_referee.nameOf(holder), m_referee.nameOf(other)));
            else if (caresFor(holder, id) || m_merging.doubts[holder].objects.contains(id))
                conflict = aboutObject(holder, id, m_referee.deletedAndChanged(other));
            if (conflict)
                conflict->detail = differences(*m_base.place(id).object, *of(holder).place(id).object);
            if (!outlivesDeletion(holder, layer, conflict))
                return;
        }
        m_members[layer].push_back(number(id));
    }

    /// What seems gone on both sides may live on, changed, in something that seems new.
    void warnOfLostTracks()
    {
        const auto words = [&](Side doubter) {
            return Words::tr("gone in {}, and gone or much changed in {}; check what took its place",
                             m_referee.nameOf(opposite(doubter)), m_referee.nameOf(doubter));
        };
        const auto doubterOfLost = [&](auto doubted, auto id, const auto& hasOwnAddition) -> std::optional<Side> {
            for (const Side side : {Side::Ours, Side::Theirs}) {
                if ((m_merging.doubts[side].*doubted).contains(id) && hasOwnAddition[side])
                    return side;
            }
            return std::nullopt;
        };
        PerSide<bool> addedLayer;
        PerSide<bool> addedObject;
        for (const Side side : {Side::Ours, Side::Theirs}) {
            const MapIndex& other = of(opposite(side));
            const Doubts& doubts = m_merging.doubts[side];
            addedLayer[side] = std::ranges::any_of(of(side).layers, [&](const auto& entry) {
                return !m_base.layer(entry.first) && !other.layer(entry.first);
            });
            addedObject[side] =
                !doubts.objects.empty() && std::ranges::any_of(of(side).objects, [&](const auto& entry) {
                    return !m_base.place(entry.first).object && !other.place(entry.first).object;
                });
        }
        for (const PlacedLayer& placed : m_base.inOrder) {
            const LayerId id = placed.layer->id;
            if (const auto side = doubterOfLost(&Doubts::layers, id, addedLayer);
                side && !m_ours.layer(id) && !m_theirs.layer(id))
                m_referee.warn(aboutLayer(*placed.layer, words(*side)));
        }
        m_base.map.forEachObject([&](const Layer& layer, const Object& object) {
            if (const auto side = doubterOfLost(&Doubts::objects, object.id, addedObject);
                side && !m_ours.place(object.id).object && !m_theirs.place(object.id).object)
                m_referee.warn(m_base.about({&object, layer.id}, fmt::format("{}: {}", titleOf(object), words(*side))));
        });
    }

    /// What is to be in a layer, or for `None` in the map, in its merged order.
    template <typename Id>
    IdList membersInOrder(LayerId owner, IdList (MapIndex::*listIn)(LayerId) const,
                          std::unordered_set<Id> Doubts::*doubted, std::string_view label)
    {
        const IdList base = (m_base.*listIn)(owner);
        PerSide<IdList> lists{{(m_ours.*listIn)(owner), (m_theirs.*listIn)(owner)}};
        IdList members = m_members[owner];
        // What may be an edited part, though it counts as a new one, takes its turn under that part's id.
        std::unordered_map<int, IdList> standingFor;
        for (const Side side : {Side::Ours, Side::Theirs}) {
            const std::unordered_set<Id>& doubts = m_merging.doubts[side].*doubted;
            if (doubts.empty())
                continue;
            const std::unordered_set<int> wanted(members.begin(), members.end());
            const IdList& others = lists[opposite(side)];
            const std::unordered_set<int> shared(others.begin(), others.end());
            const auto isLost = [&](int id) {
                return doubts.contains(Id{id}) && (!wanted.contains(id) || standingFor.contains(id));
            };
            const auto isNew = [&](int id) { return wanted.contains(id) && !shared.contains(id); };
            std::unordered_map<int, int> formerIds;
            for (const auto& entry : successors(base, lists[side], isLost, isNew)) {
                standingFor[entry.first].push_back(entry.second);
                formerIds.emplace(entry.second, entry.first);
            }
            for (IdList* list : {&lists[side], &members})
                std::ranges::for_each(*list, [&](int& id) { id = formerIds.contains(id) ? formerIds.at(id) : id; });
        }
        const auto settle = [&] {
            const std::string clash = m_referee.disagreement(Words::lookUp(label));
            return m_referee.settle(owner == LayerId::None ? aboutMap(clash)
                                                           : aboutLayer(*holderOf(owner).layer(owner), clash));
        };
        IdList order;
        for (const int id : mergeOrder(base, lists[Side::Ours], lists[Side::Theirs], members, settle)) {
            if (const auto standIns = standingFor.find(id); standIns != standingFor.end())
                std::ranges::copy(std::exchange(standIns->second, {}), std::back_inserter(order));
            else
                order.push_back(id);
        }
        return order;
    }

    ObjectList buildObjects(LayerId layer)
    {
        const IdList order =
            membersInOrder(layer, &MapIndex::objectsIn, &Doubts::objects, Words::trLater("the order of its objects"));
        const Layer* ours = m_ours.layer(layer);
        ObjectList objects = ours ? ours->as<ObjectLayer>()->objects : ObjectList();
        // Those of ours that stay in order keep their shared pages, so that comparing with ours stays cheap.
        auto next = order.begin();
        ObjectIds leaving;
        ObjectIds changing;
        for (const Object& object : objects) {
            const bool stays = next != order.end() && *next == number(object.id);
            next += stays ? 1 : 0;
            if (!stays)
                leaving.push_back(object.id);
            else if (m_mergedObjects.contains(object.id))
                changing.push_back(object.id);
        }
        std::ranges::sort(leaving);
        std::ranges::sort(changing);
        objects.take(leaving);
        objects.edit(changing, [&](Object& object) { object = m_mergedObjects.at(object.id); });
        for (; next != order.end(); ++next) {
            const ObjectId id{*next};
            const auto merged = m_mergedObjects.find(id);
            const Object* mine = m_ours.place(id).object;
            objects.append(merged != m_mergedObjects.end() ? merged->second
                           : mine                          ? *mine
                                                           : *m_theirs.place(id).object);
        }
        return objects;
    }

    std::vector<Layer> buildLayers(LayerId parent)
    {
        std::vector<Layer> layers;
        for (const int each :
             membersInOrder(parent, &MapIndex::layersIn, &Doubts::layers, Words::trLater("the order of its layers"))) {
            const LayerId id{each};
            const PlacedLayer& held = holderOf(id).layers.at(id);
            Layer& layer = layers.emplace_back(*held.layer);
            if (m_base.layer(id) && m_ours.layer(id) && m_theirs.layer(id))
                mergeLayerItself(m_merging, m_grid, *m_base.layer(id), held, *m_theirs.layer(id), layer);
            if (auto* group = layer.as<GroupLayer>())
                group->layers = buildLayers(id);
            else if (auto* content = layer.as<ObjectLayer>())
                content->objects = buildObjects(id);
            cutToMap(m_merging, m_grid, layer, held.offset);
        }
        return layers;
    }

    Merging& m_merging;
    Referee& m_referee;
    const Grid& m_grid;
    MapIndex m_base;
    MapIndex m_ours;
    MapIndex m_theirs;
    PerSide<std::unordered_set<ObjectId>> m_newlyLinked;
    mutable PerSide<std::unordered_map<LayerId, std::unordered_set<int>>> m_reordered;
    std::unordered_map<LayerId, LayerId> m_parents; ///< Of each layer of the result.
    std::vector<LayerId> m_layerOrder;
    /// For each layer that one side deleted and the other cares for: the `question`, and the side that was `kept`.
    std::unordered_map<LayerId, Change> m_verdicts;
    std::unordered_map<LayerId, IdList> m_members;
    std::unordered_map<ObjectId, Object> m_mergedObjects;
};

} // namespace

std::vector<Layer> mergeLayers(Merging& merging, const Grid& grid)
{
    return LayerMerger(merging, grid).run();
}

} // namespace sightline::diffing
