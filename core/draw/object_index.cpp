#include "core/draw/object_index.h"

#include "core/draw/draw_order.h"
#include "core/draw/tile_look.h"
#include "core/geometry/object_geometry.h"
#include "core/geometry/polygon.h"
#include "core/model/resolve.h"

#include <bit>
#include <unordered_map>

namespace sightline {
namespace {

using ObjectChanges = std::vector<const ChangeSet::ObjectChange*>;

/// Sharing an edge is not meeting, except for a point or a line, which is nothing but edge.
bool spansMeet(double start, double length, double otherStart, double otherLength)
{
    if (length > 0 && otherLength > 0)
        return start < otherStart + otherLength && otherStart < start + length;
    return start <= otherStart + otherLength && otherStart <= start + length;
}

/// Which squares of 32 pixels have ever held a part of an object, in a pattern that repeats every 64 squares. A small
/// area is found to be empty by reading a word or two, which counts in a map with thousands of layers.
class UsedSquares {
public:
    void add(const Rect& box)
    {
        const std::uint64_t columns = stripesOf(box.x, box.right());
        for (std::uint64_t rows = stripesOf(box.y, box.bottom()); rows != 0; rows &= rows - 1)
            m_rows[static_cast<std::size_t>(std::countr_zero(rows))] |= columns;
    }

    [[nodiscard]] bool mayMeet(const Rect& area) const
    {
        const std::uint64_t columns = stripesOf(area.x, area.right());
        for (std::uint64_t rows = stripesOf(area.y, area.bottom()); rows != 0; rows &= rows - 1) {
            if ((m_rows[static_cast<std::size_t>(std::countr_zero(rows))] & columns) != 0)
                return true;
        }
        return false;
    }

private:
    /// A bit for each row or column of squares that the span touches.
    static std::uint64_t stripesOf(double start, double end)
    {
        constexpr double reach = 1e9;
        if (!(std::abs(start) < reach && end >= start && end - start < 60 * 32))
            return ~std::uint64_t{0};
        const auto stripeAt = [](double place) { return static_cast<int>((place + reach) / 32); };
        return std::rotl((std::uint64_t{2} << (stripeAt(end) - stripeAt(start))) - 1, stripeAt(start) % 64);
    }

    std::array<std::uint64_t, 64> m_rows{};
};

bool haveSameBounds(const Object& a, const Object& b)
{
    return a.position == b.position && a.size == b.size && a.rotation == b.rotation && a.gid == b.gid &&
           a.shape == b.shape && a.points == b.points && a.loadedTemplate() == b.loadedTemplate();
}

std::vector<std::uint32_t> placesOf(const ObjectIds& ids, const ObjectList& objects)
{
    if (ids.size() == 1)
        return {static_cast<std::uint32_t>(objects.indexOf(ids.front()).value_or(0))};
    std::vector<std::uint32_t> places;
    std::uint32_t place = 0;
    for (auto object = objects.begin(); places.size() < ids.size() && object != objects.end(); ++object, ++place) {
        if (std::ranges::binary_search(ids, object->id))
            places.push_back(place);
    }
    return places;
}

} // namespace

/// Loose grids, each four times as coarse as the last. An object lies in one bucket, that of its top-left corner in the
/// finest grid whose buckets are as large as it is, so neither a huge nor a distant object costs more than another.
/// A layer with few objects has only a list of them, since a map may have thousands of layers and a view asks each.
class ObjectIndex::LayerIndex {
public:
    LayerIndex(const Map& map, const ObjectLayer& layer) : m_layer(layer)
    {
        const Projection projection(map.grid);
        std::uint32_t place = 0;
        const bool hasFew = layer.objects.size() <= fewObjects;
        for (const Object& object : layer.objects) {
            const Rect bounds = objectBounds(map, projection, object);
            if (hasFew) {
                m_few.push_back({bounds, object.position.y, object.id, place++});
                m_squares.add(bounds);
            } else {
                add(bounds, object, place++);
            }
        }
    }

    /// Such an index cannot be updated, and is quickly made anew.
    [[nodiscard]] bool isPlainList() const { return !m_few.empty(); }

    [[nodiscard]] bool isOf(const ObjectLayer& layer) const
    {
        return m_layer.objects.sharesWith(layer.objects) && m_layer.drawOrder == layer.drawOrder;
    }

    /// The objects that stay must have kept their order.
    void update(const Map& before, const Map& after, LayerId id, const ObjectLayer& layer, const ObjectChanges& changes)
    {
        const Projection projection(after.grid);
        std::vector<std::uint32_t> removed;
        ObjectIds arrived;
        for (const auto* change : changes) {
            if (change->layerBefore == id) {
                const std::uint32_t place = take(objectBounds(before, projection, *change->before), change->id);
                if (change->layerAfter == id)
                    add(objectBounds(after, projection, *change->after), *change->after, place);
                else
                    removed.push_back(place);
            } else {
                arrived.push_back(change->id);
            }
        }
        const std::vector<std::uint32_t> added = placesOf(arrived, layer.objects);
        renumber(removed, added);
        for (const std::uint32_t place : added)
            add(objectBounds(after, projection, layer.objects[place]), layer.objects[place], place);
        m_layer = layer;
    }

    /// For a layer that has the same objects in the same order. It keeps the buckets, which are costly to make.
    void remeasure(const Map& map, const ObjectLayer& layer)
    {
        const Projection projection(map.grid);
        std::vector<Entry> measured;
        measured.reserve(layer.objects.size());
        for (const Object& object : layer.objects)
            measured.push_back({objectBounds(map, projection, object), object.position.y, object.id,
                                static_cast<std::uint32_t>(measured.size())});
        for (const Entry& entry : measured)
            m_squares.add(entry.bounds);
        std::vector<std::uint32_t> homeless;
        for (Buckets& buckets : m_levels) {
            for (auto& bucket : buckets) {
                for (Entry& entry : bucket.second)
                    entry = measured[entry.place];
                std::erase_if(bucket.second, [&](const Entry& entry) {
                    const Home home = homeOf(entry.bounds);
                    const bool leaves = &m_levels[home.level] != &buckets || keyOf(home.bucket) != bucket.first;
                    if (leaves)
                        homeless.push_back(entry.place);
                    return leaves;
                });
            }
            std::erase_if(buckets, [](const auto& bucket) { return bucket.second.empty(); });
        }
        for (const std::uint32_t place : homeless)
            add(measured[place].bounds, layer.objects[place], place);
        m_layer = layer;
    }

    [[nodiscard]] std::vector<const Object*> query(const Rect& area, std::size_t& visits) const
    {
        const bool topDown = m_layer.drawOrder == DrawOrder::TopDown;
        std::vector<DrawKey> found;
        visits += search(area, [&](const Entry& entry) {
            found.push_back({topDown ? entry.y : 0, entry.place});
            return true;
        });
        if (found.empty())
            return {};
        sortForDrawing(found);
        std::vector<const Object*> objects;
        objects.reserve(found.size());
        for (const auto& [y, place] : found)
            objects.push_back(&m_layer.objects[place]);
        return objects;
    }

    [[nodiscard]] std::size_t count(const Rect& area, std::size_t most) const
    {
        std::size_t found = 0;
        search(area, [&](const Entry&) { return ++found < most; });
        return std::min(found, most);
    }

    [[nodiscard]] bool hasTileObjectIn(const Rect& area) const
    {
        bool found = false;
        search(area, [&](const Entry& entry) {
            found = isTileObject(m_layer.objects[entry.place]);
            return !found;
        });
        return found;
    }

private:
    struct Entry {
        Rect bounds{};
        double y = 0; ///< As stored, which is what top-down drawing sorts by.
        ObjectId id = ObjectId::None;
        std::uint32_t place = 0; ///< In the layer's list.
    };
    struct Home {
        std::size_t level = 0;
        CellPos bucket{};
    };
    using Buckets = std::unordered_map<std::uint64_t, std::vector<Entry>>;
    static constexpr std::size_t levelCount = 12;
    static constexpr std::size_t fewObjects = 32;

    /// The last level has a single bucket, for whatever fits no other.
    static double sideOf(std::size_t level)
    {
        return level + 1 == levelCount ? HUGE_VAL : static_cast<double>(std::uint64_t{512} << 2 * level);
    }
    static CellPos bucketAt(Point scene, double side)
    {
        return {floorToInt(scene.x / side), floorToInt(scene.y / side)};
    }
    static std::uint64_t keyOf(CellPos bucket)
    {
        return std::uint64_t{static_cast<std::uint32_t>(bucket.y)} << 32 | static_cast<std::uint32_t>(bucket.x);
    }
    static Home homeOf(const Rect& bounds)
    {
        std::size_t level = 0;
        while (std::max(bounds.width, bounds.height) > sideOf(level))
            ++level;
        return {level, bucketAt(bounds.topLeft(), sideOf(level))};
    }

    void add(const Rect& bounds, const Object& object, std::uint32_t place)
    {
        const auto [level, bucket] = homeOf(bounds);
        m_squares.add(bounds);
        m_levels[level][keyOf(bucket)].push_back({bounds, object.position.y, object.id, place});
        m_used[level] = m_used[level].united({bucket.x, bucket.y, 1, 1});
    }

    std::uint32_t take(const Rect& bounds, ObjectId id)
    {
        const Home home = homeOf(bounds);
        Buckets& buckets = m_levels[home.level];
        const std::uint64_t key = keyOf(home.bucket);
        std::vector<Entry>& bucket = buckets[key];
        Entry& entry = bucket.at(static_cast<std::size_t>(std::ranges::find(bucket, id, &Entry::id) - bucket.begin()));
        const std::uint32_t place = entry.place;
        entry = bucket.back();
        bucket.pop_back();
        if (bucket.empty())
            buckets.erase(key);
        return place;
    }

    /// `removed` are places in the old list, and `added` places in the new.
    void renumber(std::vector<std::uint32_t> removed, std::vector<std::uint32_t> added)
    {
        std::ranges::sort(removed);
        std::ranges::sort(added);
        if (removed.empty() && (added.empty() || added.front() >= m_layer.objects.size()))
            return;
        for (std::uint32_t index = 0; index < added.size(); ++index)
            added[index] -= index; // Now the number of staying objects before each.
        for (Buckets& buckets : m_levels) {
            for (auto& [key, bucket] : buckets) {
                for (Entry& entry : bucket) {
                    entry.place -=
                        static_cast<std::uint32_t>(std::ranges::lower_bound(removed, entry.place) - removed.begin());
                    entry.place +=
                        static_cast<std::uint32_t>(std::ranges::upper_bound(added, entry.place) - added.begin());
                }
            }
        }
    }

    /// Stops when `found` returns false. Returns how many entries it looked at.
    template <typename Found>
    std::size_t search(const Rect area, Found found) const
    {
        std::size_t visits = 0;
        const auto searchBucket = [&](const std::vector<Entry>& bucket) {
            visits += bucket.size();
            for (const Entry& entry : bucket) {
                const Rect& box = entry.bounds;
                if (!liesApart(box, area) && spansMeet(box.x, box.width, area.x, area.width) &&
                    spansMeet(box.y, box.height, area.y, area.height) && !found(entry))
                    return false;
            }
            return true;
        };
        if (!m_squares.mayMeet(area))
            return 0;
        if (isPlainList()) {
            searchBucket(m_few);
            return visits;
        }
        for (std::size_t level = 0; level < levelCount; ++level) {
            const Buckets& buckets = m_levels[level];
            if (buckets.empty())
                continue;
            const CellPos first = bucketAt(area.topLeft(), sideOf(level)) - CellPos{1, 1};
            const CellPos last = bucketAt({area.right(), area.bottom()}, sideOf(level));
            const CellRect wanted =
                CellRect::fromEdges(first.x, first.y, last.x + 1, last.y + 1).intersected(m_used[level]);
            if (wanted.isEmpty())
                continue;
            if (wanted.count() > 64 + 2 * std::ssize(buckets)) {
                for (const auto& [key, bucket] : buckets) {
                    if (!searchBucket(bucket))
                        return visits;
                }
                continue;
            }
            // From the middle row on, since little in the top one meets the area and a search may stop early.
            for (int row = 0; row < wanted.height; ++row) {
                const int y = wanted.y + (row + wanted.height / 2) % wanted.height;
                for (int x = wanted.x; x < wanted.right(); ++x) {
                    const auto bucket = buckets.find(keyOf({x, y}));
                    if (bucket != buckets.end() && !searchBucket(bucket->second))
                        return visits;
                }
            }
        }
        return visits;
    }

    std::vector<Entry> m_few;
    UsedSquares m_squares;
    ObjectLayer m_layer;
    std::array<Buckets, levelCount> m_levels;
    std::array<CellRect, levelCount> m_used{}; ///< Round all buckets that a level ever had.
};

ObjectIndex::ObjectIndex(const Map& map)
{
    update(map, {});
}

void ObjectIndex::update(const Map& map, const ChangeSet& changes)
{
    std::map<LayerId, ObjectChanges> changesIn;
    for (const auto& change : changes.objects) {
        if (change.layerBefore == change.layerAfter && haveSameBounds(*change.before, *change.after))
            continue;
        changesIn[change.layerBefore].push_back(&change);
        if (change.layerAfter != change.layerBefore)
            changesIn[change.layerAfter].push_back(&change);
    }
    auto old = std::move(m_layers);
    m_layers.clear();
    if ((changes.tilesets && !tilesLookAlike(m_map, map)) || map.grid != m_map.grid)
        old.clear();
    map.forEachLayer([&](const Layer& layer) {
        const auto* content = layer.as<ObjectLayer>();
        if (!content)
            return;
        const ObjectChanges& own = changesIn[layer.id];
        std::shared_ptr<LayerIndex> index = std::move(old[layer.id]);
        const bool mostlyNew = own.size() > 64 + content->objects.size() / 8;
        const bool allStay =
            std::ranges::all_of(own, [](const auto* change) { return change->layerBefore == change->layerAfter; });
        if (!index || (mostlyNew && !allStay) || (index->isPlainList() && !index->isOf(*content)) ||
            std::ranges::count(changes.reordered, layer.id) > 0) {
            index = std::make_shared<LayerIndex>(map, *content);
        } else if (!index->isOf(*content)) {
            if (!isSoleOwner(index))
                index = std::make_shared<LayerIndex>(*index);
            if (mostlyNew)
                index->remeasure(map, *content);
            else
                index->update(m_map, map, layer.id, *content, own);
        }
        m_layers[layer.id] = std::move(index);
    });
    m_map = map;
}

std::vector<const Object*> ObjectIndex::query(LayerId layer, const Rect& area, std::size_t* visits) const
{
    std::size_t unwanted = 0;
    const auto index = m_layers.find(layer);
    return index == m_layers.end() ? std::vector<const Object*>{}
                                   : index->second->query(area, visits ? *visits : unwanted);
}

std::size_t ObjectIndex::count(LayerId layer, const Rect& area, std::size_t most) const
{
    const auto index = m_layers.find(layer);
    return index == m_layers.end() ? 0 : index->second->count(area, most);
}

bool ObjectIndex::hasTileObjectIn(LayerId layer, const Rect& area) const
{
    const auto index = m_layers.find(layer);
    return index != m_layers.end() && index->second->hasTileObjectIn(area);
}

} // namespace sightline
