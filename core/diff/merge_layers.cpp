#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/diff/merger.h"

#include <utility>

namespace sightline::diffing {
namespace {

using IdList = std::vector<int>;

struct MergedOrder {
    IdList ids{};
    bool clashed = false;
};

/// The `members` in an order that has both sides' moves. What neither side moved or added keeps its order, and the
/// rest goes after the nearest such id before it: ours first, then theirs.
MergedOrder mergeOrder(IdList base, IdList ours, IdList theirs, const IdList& members, bool oursWins)
{
    if (ours == members && theirs == base)
        return {members};
    const std::unordered_set<int> wanted(members.begin(), members.end());
    for (IdList* list : {&base, &ours, &theirs})
        std::erase_if(*list, [&](int id) { return !wanted.contains(id); });
    const std::array lists{&ours, &theirs};
    const std::array moved{movedIds(base, ours), movedIds(base, theirs)};
    const std::array has{std::unordered_set<int>(ours.begin(), ours.end()),
                         std::unordered_set<int>(theirs.begin(), theirs.end())};
    const std::unordered_set<int> old(base.begin(), base.end());
    const auto isFixed = [&](int id) { return old.contains(id) && !moved[0].contains(id) && !moved[1].contains(id); };
    const auto places = [&](std::size_t side, int id) {
        return has[side].contains(id) && (!old.contains(id) || moved[side].contains(id));
    };

    MergedOrder result;
    std::unordered_map<int, IdList> following; // 0 stands for the start.
    std::unordered_map<int, int> ourAnchors;
    for (std::size_t side = 0; side < 2; ++side) {
        int anchor = 0;
        for (const int id : *lists[side]) {
            anchor = isFixed(id) ? id : anchor;
            if (!places(side, id))
                continue;
            const bool byBoth = places(1 - side, id);
            if (byBoth && old.contains(id) && ourAnchors.try_emplace(id, anchor).first->second != anchor)
                result.clashed = true;
            if (!byBoth || oursWins == (side == 0))
                following[anchor].push_back(id);
        }
    }
    base.insert(base.begin(), 0);
    for (const int id : base) {
        if (id != 0 && !isFixed(id))
            continue;
        if (id != 0)
            result.ids.push_back(id);
        if (const auto after = following.find(id); after != following.end())
            result.ids.insert(result.ids.end(), after->second.begin(), after->second.end());
    }
    const std::unordered_set<int> placed(result.ids.begin(), result.ids.end());
    std::ranges::copy_if(members, std::back_inserter(result.ids), [&](int id) { return !placed.contains(id); });
    return result;
}

/// All but what the layer holds in the way of objects and layers.
bool sameLayerItself(const Layer& a, const Layer& b)
{
    if (!alike<LayerSettings>(a, b))
        return false;
    if (const auto* tiles = a.as<TileLayer>())
        return tiles->cells == b.as<TileLayer>()->cells;
    if (const auto* objects = a.as<ObjectLayer>())
        return alike(*objects, *b.as<ObjectLayer>());
    return !a.as<ImageLayer>() || alike(*a.as<ImageLayer>(), *b.as<ImageLayer>());
}

class LayerMerger {
public:
    LayerMerger(Merging& merging, const Grid& grid)
        : m_merging(merging), m_fields(merging.fields), m_grid(grid), m_base(merging.base), m_ours(merging.ours),
          m_theirs(merging.theirs)
    {
        const auto old = linkTargets(merging.base, merging.options.project);
        for (const Side side : {Side::Ours, Side::Theirs}) {
            auto& targets = m_newlyLinked[static_cast<std::size_t>(side)] =
                linkTargets(merging.of(side), merging.options.project);
            std::erase_if(targets, [&](ObjectId id) { return old.contains(id); });
        }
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
        return buildLayers(LayerId::None);
    }

private:
    static Side opposite(Side side) { return side == Side::Ours ? Side::Theirs : Side::Ours; }
    [[nodiscard]] const MapIndex& of(Side side) const { return side == Side::Ours ? m_ours : m_theirs; }
    [[nodiscard]] Side winner() const { return m_merging.options.winner; }
    [[nodiscard]] const MapIndex& holderOf(LayerId id) const { return m_ours.layer(id) ? m_ours : m_theirs; }
    [[nodiscard]] bool survives(LayerId id) const { return id == LayerId::None || m_parents.contains(id); }
    [[nodiscard]] bool isNewlyLinked(Side side, ObjectId id) const
    {
        return m_newlyLinked[static_cast<std::size_t>(side)].contains(id);
    }

    void report(const Layer& layer, const std::vector<std::string>& clashes)
    {
        for (const std::string& clash : clashes)
            m_merging.conflicts.push_back(aboutLayer(layer, clash));
    }

    /// Whether `side` did something to an object of the base that the other side's deleting it would undo.
    [[nodiscard]] bool caresFor(Side side, ObjectId id) const
    {
        const auto old = m_base.place(id);
        const auto now = of(side).place(id);
        return old.layer != now.layer || !alike(*old.object, *now.object) || isNewlyLinked(side, id);
    }

    [[nodiscard]] bool caresFor(Side side, const Layer& layer) const
    {
        const MapIndex& other = of(opposite(side));
        if (!sameLayerItself(*m_base.layer(layer.id), layer))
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

    void chooseLayers()
    {
        for (const Side side : {Side::Ours, Side::Theirs}) {
            for (const PlacedLayer& placed : of(side).inOrder) {
                const Layer& layer = *placed.layer;
                if (m_base.layer(layer.id) && !of(opposite(side)).layer(layer.id)) {
                    const bool clashes = caresFor(side, layer);
                    if (clashes)
                        report(layer, {m_fields.deletedAndChanged(opposite(side))});
                    if (side != winner() || !(clashes || m_rescued.contains(placed.parent)))
                        continue;
                    m_rescued.insert(layer.id);
                }
                if (m_parents.emplace(layer.id, placed.parent).second)
                    m_layerOrder.push_back(layer.id);
            }
        }
    }

    void chooseParents()
    {
        const MapIndex& winning = of(winner());
        const auto winnersParent = [&](LayerId id) {
            LayerId parent = winning.parentOf(id);
            while (!survives(parent))
                parent = winning.parentOf(parent);
            return parent;
        };
        const std::string clash = m_fields.disagreement(Words::tr("its group"), {}, {});
        for (const LayerId id : m_layerOrder) {
            LayerId& parent = m_parents.at(id);
            if (m_ours.layer(id) && m_theirs.layer(id)) {
                const std::array was{m_base.parentOf(id), m_ours.parentOf(id), m_theirs.parentOf(id)};
                parent = m_fields.pick(was[0], was[1], was[2]);
                if (was[0] != was[1] && was[0] != was[2] && was[1] != was[2])
                    report(*m_ours.layer(id), {clash});
            }
            if (!survives(parent))
                parent = winnersParent(id);
        }
        // Each side may have put one group inside the other, or nested so that the sum is too deep to be read.
        const auto isLost = [&](LayerId id) {
            for (int depth = 0; id != LayerId::None && depth < limits::nesting; ++depth)
                id = m_parents.at(id);
            return id != LayerId::None;
        };
        if (const auto lost = std::ranges::find_if(m_layerOrder, isLost); lost != m_layerOrder.end()) {
            report(*holderOf(*lost).layer(*lost), {clash});
            for (const LayerId id : m_layerOrder)
                m_parents.at(id) = winnersParent(id);
        }
        for (const LayerId id : m_layerOrder)
            m_members[m_parents.at(id)].push_back(number(id));
    }

    void chooseObject(ObjectId id)
    {
        const auto old = m_base.place(id);
        const auto ours = m_ours.place(id);
        const auto theirs = m_theirs.place(id);
        const Side holder = ours.object ? Side::Ours : Side::Theirs;
        const auto held = of(holder).place(id);
        const auto clash = [&](std::string_view words) {
            m_merging.conflicts.push_back(of(holder).about(held, fmt::format("{}: {}", titleOf(*held.object), words)));
        };
        LayerId layer = held.layer;
        if (old.object && ours.object && theirs.object) {
            layer = m_fields.pick(old.layer, ours.layer, theirs.layer);
            if (old.layer != ours.layer && old.layer != theirs.layer && ours.layer != theirs.layer)
                clash(m_fields.disagreement(Words::tr("its layer"), titleOf(*m_ours.layer(ours.layer)),
                                            titleOf(*m_theirs.layer(theirs.layer))));
            if (!survives(layer))
                layer = of(winner()).place(id).layer;
            if (*old.object != *theirs.object)
                std::ranges::for_each(mergeObject(*old.object, m_mergedObjects[id] = *ours.object, *theirs.object),
                                      clash);
        } else if (old.object) {
            const bool clashes = caresFor(holder, id);
            if (clashes)
                clash(isNewlyLinked(holder, id) ? Words::tr("deleted in {} but linked to in {}",
                                                            m_fields.nameOf(opposite(holder)), m_fields.nameOf(holder))
                                                : m_fields.deletedAndChanged(opposite(holder)));
            if (holder != winner() || !(clashes || m_rescued.contains(layer)))
                return;
        }
        m_members[layer].push_back(number(id));
    }

    std::vector<std::string> mergeObject(const Object& base, Object& ours, const Object& theirs) const
    {
        if (ours == base) {
            ours = theirs;
            return {};
        }
        Overrides claimed = statedFields(ours);
        std::ignore = m_fields.merge(statedFields(base), claimed, statedFields(theirs)); // Switches cannot clash.
        ours.storedId = m_fields.pick(base.storedId, ours.storedId, theirs.storedId);
        auto clashes = m_fields.merge(base, ours, theirs);
        if (ours.templateLink) {
            // A side that changed a value has overridden it, even if the other gave the override up.
            ours.overrides = claimed;
            ours.overrides = statedFields(ours);
        }
        return clashes;
    }

    void mergeCells(const Layer& layer, const TileLayer& base, TileLayer& ours, const TileLayer& theirs)
    {
        ours.area = m_fields.pick(base.area, ours.area, theirs.area);
        if (base.damaged || ours.damaged || theirs.damaged) {
            if (base.cells == theirs.cells && base.damaged == theirs.damaged)
                return;
            if (theirs.damaged || !(base.cells == ours.cells && base.damaged == ours.damaged))
                report(layer, {Words::tr("its data is damaged, so its cells cannot be merged")});
            else
                ours = theirs;
            return;
        }
        ours.format = m_fields.pick(base.format, ours.format, theirs.format);
        CellPatches clashes;
        for (const CellPos corner : base.cells.changedChunks(theirs.cells)) {
            const Chunk& old = chunkOrBlank(base.cells, corner);
            const Chunk& other = chunkOrBlank(theirs.cells, corner);
            Chunk cells = chunkOrBlank(ours.cells, corner);
            clashes.addChunk(corner, [&](std::size_t at) {
                return cells[at] != old[at] && other[at] != old[at] && cells[at] != other[at];
            });
            for (std::size_t at = 0; at < cells.size(); ++at)
                cells[at] = m_fields.pick(old[at], cells[at], other[at]);
            ours.cells.setChunk(corner, cells);
        }
        clashes.tell(m_grid, layer, m_ours.layers.at(layer.id).offset,
                     Words::tr("painted differently in {} and in {}", m_fields.nameOf(Side::Ours),
                               m_fields.nameOf(Side::Theirs)),
                     m_merging.conflicts);
    }

    /// Erases what a resize on one side leaves of the other's cells outside the map.
    void cutToMap(Layer& layer)
    {
        auto* tiles = layer.as<TileLayer>();
        if (!tiles || m_grid.infinite || tiles->area.united(tiles->cells.bounds()) == tiles->area)
            return;
        CellPatches outside;
        for (const CellPos corner : tiles->cells.changedChunks({})) {
            Chunk cells = *tiles->cells.chunkAt(corner);
            outside.addChunk(corner, [&](std::size_t at) {
                const CellPos cell =
                    corner + CellPos{static_cast<int>(at) % chunkSide, static_cast<int>(at) / chunkSide};
                return !tiles->area.contains(cell) && std::exchange(cells[at], 0) != 0;
            });
            tiles->cells.setChunk(corner, cells);
        }
        outside.tell(m_grid, layer, holderOf(layer.id).layers.at(layer.id).offset,
                     Words::tr("painted outside the resized map"), m_merging.conflicts);
    }

    void mergeLayerItself(const Layer& base, Layer& layer, const Layer& theirs)
    {
        layer.storedId = m_fields.pick(base.storedId, layer.storedId, theirs.storedId);
        report(layer, m_fields.merge<LayerSettings>(base, layer, theirs));
        if (auto* tiles = layer.as<TileLayer>())
            mergeCells(layer, *base.as<TileLayer>(), *tiles, *theirs.as<TileLayer>());
        else if (auto* objects = layer.as<ObjectLayer>())
            report(layer, m_fields.merge(*base.as<ObjectLayer>(), *objects, *theirs.as<ObjectLayer>()));
        else if (auto* picture = layer.as<ImageLayer>())
            report(layer, m_fields.merge(*base.as<ImageLayer>(), *picture, *theirs.as<ImageLayer>()));
    }

    /// What is to be in a layer, or for `None` in the map, in its merged order.
    IdList membersInOrder(LayerId id, IdList (MapIndex::*listIn)(LayerId) const, std::string_view label)
    {
        MergedOrder order = mergeOrder((m_base.*listIn)(id), (m_ours.*listIn)(id), (m_theirs.*listIn)(id),
                                       m_members[id], m_fields.oursWins());
        if (order.clashed) {
            const std::string clash = m_fields.disagreement(Words::lookUp(label), {}, {});
            if (id == LayerId::None)
                m_merging.report(Change::Subject::Map, Words::tr("Map"), {clash});
            else
                report(*holderOf(id).layer(id), {clash});
        }
        return std::move(order.ids);
    }

    ObjectList buildObjects(LayerId layer)
    {
        const IdList order = membersInOrder(layer, &MapIndex::objectsIn, Words::trLater("the order of its objects"));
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
        for (const int each : membersInOrder(parent, &MapIndex::layersIn, Words::trLater("the order of its layers"))) {
            const LayerId id{each};
            Layer& layer = layers.emplace_back(*holderOf(id).layer(id));
            if (m_base.layer(id) && m_ours.layer(id) && m_theirs.layer(id))
                mergeLayerItself(*m_base.layer(id), layer, *m_theirs.layer(id));
            if (auto* group = layer.as<GroupLayer>())
                group->layers = buildLayers(id);
            else if (auto* content = layer.as<ObjectLayer>())
                content->objects = buildObjects(id);
            cutToMap(layer);
        }
        return layers;
    }

    Merging& m_merging;
    const FieldMerger& m_fields;
    const Grid& m_grid;
    MapIndex m_base;
    MapIndex m_ours;
    MapIndex m_theirs;
    std::array<std::unordered_set<ObjectId>, 2> m_newlyLinked;
    std::unordered_map<LayerId, LayerId> m_parents; ///< Of each layer of the result.
    std::vector<LayerId> m_layerOrder;
    std::unordered_set<LayerId> m_rescued; ///< Deleted by the loser, and kept with all that they hold.
    std::unordered_map<LayerId, IdList> m_members;
    std::unordered_map<ObjectId, Object> m_mergedObjects;
};

} // namespace

std::vector<Layer> mergeLayers(Merging& merging, const Grid& grid)
{
    return LayerMerger(merging, grid).run();
}

} // namespace sightline::diffing
