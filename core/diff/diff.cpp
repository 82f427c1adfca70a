#include "core/diff/diff.h"

#include "core/base/words.h"
#include "core/diff/fields.h"
#include "core/diff/matching.h"
#include "core/diff/order.h"
#include "core/geometry/projection.h"

#include <fmt/ranges.h>
#include <utility>

namespace sightline {
namespace {

using namespace diffing;
using Effect = Change::Effect;
using Remarks = std::vector<std::string>;

/// A longer value is only said to have changed.
constexpr std::size_t longestValueTold = 60;

template <typename T>
void remarkOn(const T& a, const T& b, const std::string& label, Remarks& remarks)
{
    if (alike(a, b))
        return;
    if constexpr (HasFields<T>) {
        forEachField<T>(
            [&](const char* name, auto member) { remarkOn(a.*member, b.*member, fieldLabel(label, name), remarks); });
    } else if constexpr (OneOf<T, Shared<Text>, SharedProperties>) {
        remarkOn(*a, *b, label, remarks);
    } else if constexpr (KeyedList<T>) {
        for (const auto& row : linedUp(std::array{&a, &b})) {
            const std::string item = phrase(label, spell(keyOf(*(row[0] ? row[0] : row[1]))));
            if (row[0] && row[1])
                remarkOn(*row[0], *row[1], item, remarks);
            else if (row[0])
                remarks.push_back(Words::tr("{} removed", item));
            else if (const std::string value = spell(*row[1]); value.size() <= longestValueTold)
                remarks.push_back(Words::tr("{} added: {}", item, value));
            else
                remarks.push_back(Words::tr("{} added", item));
        }
    } else if constexpr (std::is_same_v<T, bool>) {
        remarks.push_back(Words::tr("{} turned {}", label, spell(b)));
    } else {
        const std::string from = spell(a);
        const std::string to = spell(b);
        if constexpr (std::is_same_v<T, Property>) {
            if (membersOf(a) && membersOf(b) && a.customType == b.customType)
                return remarkOn(*membersOf(a), *membersOf(b), Words::tr("{} member", label), remarks);
            if (from == to)
                return remarks.push_back(
                    Words::tr("{} is now of type {}", label, b.customType.empty() ? nameOf(b.type) : b.customType));
        }
        const bool isBrief = from != to && std::max(from.size(), to.size()) <= longestValueTold;
        remarks.push_back(isBrief ? Words::tr("{} changed from {} to {}", label, from, to)
                                  : Words::tr("{} changed", label));
    }
}

template <typename T>
Remarks remarksOn(const T& a, const T& b, const std::string& label = {})
{
    Remarks remarks;
    remarkOn(a, b, label, remarks);
    return remarks;
}

void tellAll(Change::Subject subject, std::string_view title, const Remarks& remarks, Changes& changes)
{
    for (const std::string& remark : remarks)
        changes.push_back({.subject = subject, .description = fmt::format("{}: {}", title, remark)});
}

/// Also gives `before` the gids of `after`.
void diffTilesets(Map& before, const Map& after, Changes& changes)
{
    const auto match = matchTilesets(before.tilesets, after.tilesets);
    std::vector<Gid> firstGids;
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < match.size(); ++index) {
        const TilesetRef& old = before.tilesets[index];
        const auto other = match[index];
        if (!other) {
            //: Follows the title of a tileset.
            changes.push_back({Change::Subject::Tileset, Effect::Removed, phrase(titleOf(old), Words::tr("removed"))});
            firstGids.push_back(~flipBits); // Unlike any tile of the later map.
            continue;
        }
        const TilesetRef& now = after.tilesets[*other];
        firstGids.push_back(now.firstGid);
        kept.push_back(*other);
        Remarks remarks = remarksOn(old.firstGid, now.firstGid, Words::tr("first gid"));
        if (old.file.isEmpty() != now.file.isEmpty())
            remarks.push_back(now.file.isEmpty() ? Words::tr("embedded in the map")
                                                 : Words::tr("moved to the file {}", spell(now.file)));
        else
            remarkOn(old.file, now.file, Words::tr("file"), remarks);
        if (!old.missing && !now.missing && !old.tileset.sharesWith(now.tileset))
            remarkOn(*old.tileset, *now.tileset, {}, remarks);
        tellAll(Change::Subject::Tileset, titleOf(now), remarks, changes);
    }
    if (!std::ranges::is_sorted(kept))
        tellAll(Change::Subject::Map, Words::tr("Map"), {Words::tr("tilesets reordered")}, changes);
    for (std::size_t index = 0; index < after.tilesets.size(); ++index) {
        if (std::ranges::find(kept, index) == kept.end())
            //: Follows the title of a tileset.
            changes.push_back(
                {Change::Subject::Tileset, Effect::Added, phrase(titleOf(after.tilesets[index]), Words::tr("added"))});
    }
    moveGids(before, firstGids);
}

/// Gives the parts of `before` the ids of their counterparts, and the rest ids that `after` does not have.
void takeIdsOf(Map& before, const Map& after)
{
    IdMatch ids = matchIds(before, after);
    int unused = 0;
    before.editEachLayer([&](Layer& layer) {
        if (ids.layers.try_emplace(layer.id, LayerId{--unused}).second)
            layer.storedId = layer.id;
    });
    ObjectIds made;
    after.forEachObject([&](const Layer&, const Object& object) {
        if (object.storedId)
            made.push_back(object.id);
    });
    std::ranges::sort(made);
    before.forEachObject([&](const Layer&, const Object& object) {
        if (object.storedId || std::ranges::binary_search(made, object.id))
            ids.objects.try_emplace(object.id, ObjectId{--unused});
    });
    // So that what was removed is still called by the id that it had.
    ObjectIds removed;
    for (const auto& entry : ids.objects) {
        if (number(entry.second) < 0)
            removed.push_back(entry.first);
    }
    std::ranges::sort(removed);
    before.editObjects(removed, [](Object& object) { object.storedId = object.publicId(); });
    renumber(before, ids);
}

std::string wholeLayerWords(const Layer& layer, Effect effect)
{
    constexpr std::array added{Words::trLater("tile layer added"), Words::trLater("object layer added"),
                               Words::trLater("image layer added"), Words::trLater("group added")};
    constexpr std::array removed{Words::trLater("tile layer removed"), Words::trLater("object layer removed"),
                                 Words::trLater("image layer removed"), Words::trLater("group removed")};
    return Words::lookUp((effect == Effect::Added ? added : removed)[layer.content.index()]);
}

class LayerDiffer {
public:
    LayerDiffer(const Map& before, const Map& after, Changes& changes)
        : m_before(before), m_after(after), m_changes(changes)
    {}

    void run()
    {
        diffOrder(LayerId::None);
        for (const PlacedLayer& placed : m_after.inOrder) {
            const Layer& layer = *placed.layer;
            if (const Layer* old = m_before.layer(layer.id))
                diffLayer(*old, placed);
            else
                tellWhole(placed, Effect::Added, m_after.map.grid);
            if (const auto* content = layer.as<ObjectLayer>()) {
                for (const Object& object : content->objects)
                    diffObject(m_before.place(object.id), {&object, layer.id});
            }
        }
        m_before.map.forEachObject([&](const Layer& layer, const Object& object) {
            if (m_after.place(object.id).object)
                return;
            Change& change = add(
                m_before.about({&object, layer.id}, Words::tr("{} removed from {}", titleOf(object), titleOf(layer))));
            change.effect = Effect::Removed;
            change.object = ObjectId::None;
            change.layer = m_after.layer(layer.id) ? layer.id : LayerId::None;
        });
        for (const PlacedLayer& placed : m_before.inOrder) {
            if (!m_after.layer(placed.layer->id))
                tellWhole(placed, Effect::Removed, m_before.map.grid).layer = LayerId::None;
        }
    }

private:
    Change& add(Change change) { return m_changes.emplace_back(std::move(change)); }

    Change& tellWhole(const PlacedLayer& placed, Effect effect, const Grid& grid)
    {
        const Layer& layer = *placed.layer;
        Change& change = add(aboutLayer(layer, wholeLayerWords(layer, effect)));
        change.effect = effect;
        if (const auto* tiles = layer.as<TileLayer>(); tiles && !tiles->cells.isEmpty())
            change.place = Projection(grid).boundsOf(tiles->cells.bounds()).translated(placed.offset);
        return change;
    }

    void diffOrder(LayerId parent)
    {
        const std::vector<int> order = m_after.layersIn(parent);
        const auto moved = movedIds(m_before.layersIn(parent), order);
        for (std::size_t index = 0; index < order.size(); ++index) {
            if (moved.contains(order[index]))
                add(aboutLayer(*m_after.layer(LayerId{order[index]}),
                               index == 0
                                   ? Words::tr("moved to the bottom")
                                   : Words::tr("moved above {}", titleOf(*m_after.layer(LayerId{order[index - 1]})))));
        }
    }

    void diffLayer(const Layer& old, const PlacedLayer& placed)
    {
        const Layer& now = *placed.layer;
        LayerSettings settings = old;
        if (std::exchange(settings.name, now.name) != now.name)
            add(aboutLayer(now, {})).description = Words::tr("{} renamed to {}", titleOf(old), titleOf(now));
        Remarks remarks = remarksOn<LayerSettings>(settings, now);
        if (m_before.parentOf(now.id) != placed.parent)
            remarks.push_back(placed.parent == LayerId::None
                                  ? Words::tr("moved out of its group")
                                  : Words::tr("moved into {}", titleOf(*m_after.layer(placed.parent))));

        if (const auto* tiles = now.as<TileLayer>()) {
            if (!m_after.map.grid.infinite && !m_before.map.grid.infinite)
                remarkOn(old.as<TileLayer>()->area, tiles->area, Words::tr("area"), remarks);
            if (old.as<TileLayer>()->damaged != tiles->damaged)
                remarks.emplace_back(tiles->damaged ? Words::tr("its data is damaged")
                                                    : Words::tr("its data is no longer damaged"));
            diffCells(old.as<TileLayer>()->cells, tiles->cells, placed);
        } else if (const auto* objects = now.as<ObjectLayer>()) {
            remarkOn(*old.as<ObjectLayer>(), *objects, {}, remarks);
            if (const auto moved = movedIds(m_before.objectsIn(now.id), m_after.objectsIn(now.id)); !moved.empty())
                remarks.push_back(
                    Words::trCount("{} object raised or lowered", "{} objects raised or lowered", std::ssize(moved)));
        } else if (const auto* picture = now.as<ImageLayer>()) {
            remarkOn(*old.as<ImageLayer>(), *picture, {}, remarks);
        } else {
            diffOrder(now.id);
        }
        for (const std::string& remark : remarks)
            add(aboutLayer(now, remark));
    }

    void diffCells(const TileGrid& old, const TileGrid& now, const PlacedLayer& placed)
    {
        CellPatches patches;
        for (const CellPos corner : old.changedChunks(now)) {
            const Chunk& a = chunkOrBlank(old, corner);
            const Chunk& b = chunkOrBlank(now, corner);
            patches.addChunk(corner, [&](std::size_t index) { return a[index] != b[index]; });
        }
        patches.tell(m_after.map.grid, *placed.layer, placed.offset, {}, m_changes);
    }

    void diffObject(MapIndex::Place was, MapIndex::Place is)
    {
        const Object& now = *is.object;
        const auto tell = [&](std::string description) -> Change& {
            return add(m_after.about(is, std::move(description)));
        };
        if (!was.object) {
            tell(
                Words::tr("{} added to {} at {}", titleOf(now), titleOf(*m_after.layer(is.layer)), spell(now.position)))
                .effect = Effect::Added;
            return;
        }
        if (was.layer != is.layer)
            tell(Words::tr("{} moved to the layer {}", titleOf(now), titleOf(*m_after.layer(is.layer))));
        if (*was.object == now)
            return;
        const std::size_t toldBefore = m_changes.size();
        Object old = *was.object;
        if (std::exchange(old.name, now.name) != now.name)
            tell(now.name.empty() ? Words::tr("{} lost its name", titleOf(*was.object))
                                  : Words::tr("{} renamed to {}", titleOf(*was.object), titleOf(now)));
        if (const Point from = std::exchange(old.position, now.position); from != now.position)
            tell(Words::tr("{} moved from {} to {}", titleOf(now), spell(from), spell(now.position))).formerPlace =
                m_before.about(was, {}).place;
        Remarks remarks = remarksOn(old, now);
        if (remarks.empty() && m_changes.size() == toldBefore && now.templateLink)
            remarks = remarksOn(statedFields(old), statedFields(now), Words::tr("override of"));
        for (const std::string& remark : remarks)
            tell(fmt::format("{}: {}", titleOf(now), remark));
    }

    MapIndex m_before;
    MapIndex m_after;
    Changes& m_changes;
};

} // namespace

Changes diff(const Map& before, const Map& after)
{
    Changes changes;
    Map old = before;
    diffTilesets(old, after, changes);
    takeIdsOf(old, after);

    Remarks remarks;
    if (isResized(old.grid, after.grid)) {
        const auto sizeOf = [](const Grid& grid) {
            return grid.infinite ? Words::tr("infinite") : spell(PixelSize{grid.width, grid.height});
        };
        const CellPos shift = findShift(old, after).value_or(CellPos());
        remarks.push_back(shift == CellPos() ? Words::tr("resized from {} to {}", sizeOf(old.grid), sizeOf(after.grid))
                                             : Words::tr("resized from {} to {}, with everything moved by {}",
                                                         sizeOf(old.grid), sizeOf(after.grid), spell(shift)));
        reframe(old, after.grid, shift);
    }
    remarkOn<MapSettings>(old, after, {}, remarks);
    Changes all;
    tellAll(Change::Subject::Map, Words::tr("Map"), remarks, all);
    all.insert(all.end(), changes.begin(), changes.end());
    LayerDiffer(old, after, all).run();
    return all;
}

std::string differences(const Object& before, const Object& after)
{
    return fmt::format("{}", fmt::join(remarksOn(before, after), "; "));
}

Changes diff(const Project& before, const Project& after)
{
    Changes changes;
    tellAll(Change::Subject::Project, Words::tr("Project"), remarksOn(before, after), changes);
    return changes;
}

} // namespace sightline
