#include "core/base/words.h"
#include "core/diff/merger.h"
#include "core/model/resolve.h"

#include <utility>

namespace sightline::diffing {
namespace {

/// The room left for a tileset whose size cannot be found out. A gap between tilesets does no harm.
constexpr Gid roomForUnknownTileset = 10'000;
/// A tile id past this is a stray, for which no room is made.
constexpr int highestLikelyTileId = 1 << 22;

constexpr std::size_t inBase = 0;
constexpr std::size_t inOurs = 1;
constexpr std::size_t inTheirs = 2;

/// One tileset as the base, ours and theirs have it.
struct TilesetRow {
    std::array<std::optional<std::size_t>, 3> index{};
    MergedTileset merged{};
    Gid used = 0; ///< One more than the highest tile id in any of the maps.
};

/// For each tileset, one more than the highest id that the map uses.
std::vector<Gid> usedIds(const Map& map)
{
    std::vector<Gid> used(map.tilesets.size());
    Gid last = 0;
    const auto note = [&](Gid gid) {
        if (gid == 0 || std::exchange(last, gid) == gid)
            return;
        if (const auto tile = tileOf(map, gid); tile && tile->id < highestLikelyTileId) {
            Gid& count = used[static_cast<std::size_t>(tile->owner - map.tilesets.data())];
            count = std::max(count, static_cast<Gid>(tile->id) + 1);
        }
    };
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            tiles->cells.forEachChunk([&](CellPos, const Chunk& chunk) { std::ranges::for_each(chunk, note); });
    });
    map.forEachObject([&](const Layer&, const Object& object) { note(object.gid); });
    return used;
}

bool sameTileset(const TilesetRef& a, const TilesetRef& b)
{
    return sameFile(a.file, b.file) && (!a.file.isEmpty() || alike(*a.tileset, *b.tileset));
}

class TilesetMerger {
public:
    explicit TilesetMerger(Merging& merging) : m_merging(merging), m_maps{&merging.base, &merging.ours, &merging.theirs}
    {}

    std::vector<MergedTileset> run()
    {
        lineUp();
        for (TilesetRow& row : m_rows)
            mergeContents(row);
        const bool oursStayed = hasLayoutOfBase(inOurs);
        const std::size_t leader = oursStayed ? inTheirs : inOurs;
        const auto rank = [&](const TilesetRow& row) {
            // What is to be removed goes last, so that it leaves no gap.
            return row.index[leader].value_or(m_rows.size() + (row.index[inBase] ? 1 : 0));
        };
        std::ranges::stable_sort(m_rows, {}, rank);
        if (!oursStayed || !hasLayoutOfBase(inTheirs))
            layOut(leader);

        std::vector<MergedTileset> result;
        for (const TilesetRow& row : m_rows) {
            if (row.index[inOurs] || row.index[inTheirs])
                result.push_back(row.merged);
        }
        return result;
    }

private:
    [[nodiscard]] const TilesetRef* at(const TilesetRow& row, std::size_t side) const
    {
        const auto index = row.index[side];
        return index ? &m_maps[side]->tilesets[*index] : nullptr;
    }

    void lineUp()
    {
        for (std::size_t index = 0; index < m_merging.base.tilesets.size(); ++index)
            m_rows.push_back({.index = {index}});
        for (const std::size_t side : {inOurs, inTheirs}) {
            const std::vector<TilesetRef>& tilesets = m_maps[side]->tilesets;
            const auto match = matchTilesets(tilesets, m_merging.base.tilesets);
            for (std::size_t index = 0; index < tilesets.size(); ++index) {
                const auto isTwin = [&](const TilesetRow& row) {
                    return !at(row, inBase) && !at(row, side) && at(row, inOurs) &&
                           sameTileset(*at(row, inOurs), tilesets[index]);
                };
                const auto row = match[index].value_or(
                    static_cast<std::size_t>(std::ranges::find_if(m_rows, isTwin) - m_rows.begin()));
                (row < m_rows.size() ? m_rows[row] : m_rows.emplace_back()).index[side] = index;
            }
        }
    }

    [[nodiscard]] bool hasLayoutOfBase(std::size_t side) const
    {
        return std::ranges::all_of(m_rows, [&](const TilesetRow& row) {
            return row.index[side] == row.index[inBase] &&
                   (!at(row, side) || at(row, side)->firstGid == at(row, inBase)->firstGid);
        });
    }

    void mergeContents(TilesetRow& row)
    {
        const TilesetRef* base = at(row, inBase);
        const TilesetRef* ours = at(row, inOurs);
        const TilesetRef* theirs = at(row, inTheirs);
        TilesetRef& result = row.merged.reference = *(ours ? ours : theirs ? theirs : base);
        if (!base)
            return;
        if (!ours || !theirs) {
            row.merged.removedBy = ours ? Side::Theirs : Side::Ours;
            row.merged.changed = !sameFile(base->file, result.file) ||
                                 (!base->missing && !result.missing && !alike(*base->tileset, *result.tileset));
            return;
        }
        const FieldMerger& fields = m_merging.fields;
        m_merging.report(Change::Subject::Tileset, titleOf(result),
                         fields.merge(base->file, result.file, theirs->file, Words::tr("file")));
        if (base->missing || ours->missing || theirs->missing) {
            if (result.file != ours->file || (base->missing && ours->missing && !theirs->missing)) {
                result.tileset = theirs->tileset;
                result.missing = theirs->missing;
            } else if (!base->missing && ours->missing && !theirs->missing &&
                       !alike(*base->tileset, *theirs->tileset)) {
                m_merging.report(Change::Subject::Tileset, titleOf(*theirs), {fields.deletedAndChanged(Side::Ours)});
                if (!fields.oursWins()) {
                    result.tileset = theirs->tileset;
                    result.missing = false;
                }
            }
        } else if (base->tileset != theirs->tileset) {
            result.tileset =
                merge(*base->tileset, *ours->tileset, *theirs->tileset, m_merging.options, m_merging.conflicts);
        }
    }

    /// How many gids to leave for the tileset when another is put after it.
    [[nodiscard]] Gid roomFor(const TilesetRow& row) const
    {
        const TilesetRef& reference = row.merged.reference;
        std::optional<int> count;
        if (!reference.missing && reference.tileset->idCount() > 0)
            count = reference.tileset->idCount();
        else if (m_merging.options.idCountOf)
            count = m_merging.options.idCountOf(reference);
        return std::max(row.used, count && *count > 0 ? static_cast<Gid>(*count) : gapAfter(row));
    }

    /// The most room that any of the maps leaves between the tileset and the next.
    [[nodiscard]] Gid gapAfter(const TilesetRow& row) const
    {
        Gid widest = 0;
        for (const std::size_t side : {inBase, inOurs, inTheirs}) {
            const TilesetRef* reference = at(row, side);
            Gid gap = 0;
            for (const TilesetRef& other : m_maps[side]->tilesets) {
                if (reference && other.firstGid > reference->firstGid &&
                    (gap == 0 || other.firstGid - reference->firstGid < gap))
                    gap = other.firstGid - reference->firstGid;
            }
            widest = std::max(widest, gap);
        }
        return widest > 0 ? widest : roomForUnknownTileset;
    }

    /// The leader's tilesets keep their gids unless one has outgrown its room; the others follow them.
    void layOut(std::size_t leader)
    {
        for (const std::size_t side : {inBase, inOurs, inTheirs}) {
            const std::vector<Gid> used =
                side == inBase && leader == inTheirs ? std::vector<Gid>() : usedIds(*m_maps[side]);
            for (TilesetRow& row : m_rows) {
                if (const auto index = row.index[side]; index && !used.empty())
                    row.used = std::max(row.used, used[*index]);
            }
        }
        std::vector<TilesetRow*> order;
        for (TilesetRow& row : m_rows)
            order.push_back(&row);
        std::ranges::stable_sort(
            order, {}, [&](const TilesetRow* row) { return at(*row, leader) ? at(*row, leader)->firstGid : ~Gid(); });

        Gid needed = 1;
        Gid free = 1;
        for (TilesetRow* row : order) {
            TilesetRef& reference = row->merged.reference;
            const TilesetRef* led = at(*row, leader);
            reference.firstGid = led ? std::max(led->firstGid, needed) : std::max(reference.firstGid, free);
            const int count = reference.tileset->idCount();
            const bool hasGrown = led && count > led->tileset->idCount();
            needed = reference.firstGid + std::max(row->used, hasGrown ? static_cast<Gid>(count) : 0);
            free = std::max(free, reference.firstGid + roomFor(*row));
        }
        for (const std::size_t side : {inBase, inOurs, inTheirs}) {
            std::vector<Gid> firstGids(m_maps[side]->tilesets.size());
            for (const TilesetRow& row : m_rows) {
                if (const auto index = row.index[side])
                    firstGids[*index] = row.merged.reference.firstGid;
            }
            moveGids(*m_maps[side], firstGids);
        }
    }

    Merging& m_merging;
    std::array<Map*, 3> m_maps;
    std::vector<TilesetRow> m_rows;
};

} // namespace

std::vector<MergedTileset> mergeTilesets(Merging& merging)
{
    return TilesetMerger(merging).run();
}

void settleTilesets(Merging& merging, const std::vector<MergedTileset>& tilesets, Map& result)
{
    result.tilesets.clear();
    for (const MergedTileset& merged : tilesets)
        result.tilesets.push_back(merged.reference);
    if (std::ranges::none_of(tilesets, [](const MergedTileset& merged) { return merged.removedBy.has_value(); }))
        return;

    const std::vector<Gid> used = usedIds(result);
    result.tilesets.clear();
    for (std::size_t index = 0; index < tilesets.size(); ++index) {
        const MergedTileset& merged = tilesets[index];
        const bool isUsed = used[index] > 0;
        if (merged.removedBy && (isUsed || merged.changed)) {
            const FieldMerger& fields = merging.fields;
            const Side remover = *merged.removedBy;
            merging.report(Change::Subject::Tileset, titleOf(merged.reference),
                           {isUsed ? Words::tr("deleted in {} but used in {}, so it stays", fields.nameOf(remover),
                                               fields.nameOfOther(remover))
                                   : fields.deletedAndChanged(remover)});
        }
        if (!merged.removedBy || isUsed || (merged.changed && merged.removedBy == merging.loser()))
            result.tilesets.push_back(merged.reference);
    }
}

} // namespace sightline::diffing
