#include "core/diff/merge_tilesets.h"

#include "core/base/words.h"
#include "core/diff/order.h"
#include "core/model/references.h"
#include "core/model/resolve.h"

#include <utility>

namespace sightline::diffing {
namespace {

/// The room left for a tileset whose size cannot be found out. A gap between tilesets does no harm.
constexpr Gid roomForUnknownTileset = 10'000;
/// A tile id past this is a stray, for which no room is made.
constexpr int highestLikelyTileId = 1 << 22;

bool sameTileset(const TilesetRef& a, const TilesetRef& b)
{
    return sameFile(a.file, b.file) && (!a.file.isEmpty() || alike(*a.tileset, *b.tileset));
}

Gid gapAfter(const TilesetRef& reference, const Map& map)
{
    Gid gap = 0;
    for (const TilesetRef& other : map.tilesets) {
        if (other.firstGid > reference.firstGid && (gap == 0 || other.firstGid - reference.firstGid < gap))
            gap = other.firstGid - reference.firstGid;
    }
    return gap;
}

Gid idsTakenBy(const UsesById& uses, const std::function<int(int)>& newId = {})
{
    int highest = -1;
    for (const auto& entry : uses) {
        if (const int id = newId ? newId(entry.first) : entry.first; id < highestLikelyTileId)
            highest = std::max(highest, id);
    }
    return static_cast<Gid>(highest + 1);
}

void dropRepeats(Changes& conflicts, std::size_t first)
{
    std::set<std::string> seen;
    const auto isRepeat = [&](const Change& conflict) { return !seen.insert(conflict.question).second; };
    conflicts.erase(std::remove_if(conflicts.begin() + static_cast<std::ptrdiff_t>(first), conflicts.end(), isRepeat),
                    conflicts.end());
}

} // namespace

TilesetMerger::TilesetMerger(Merging& merging) : m_merging(merging), m_referee(merging.referee)
{
    lineUp();
    m_leader = hasLayoutOfBase(Version::Ours) ? Version::Theirs : Version::Ours;
    m_isLaidOut = !hasLayoutOfBase(Version::Ours) || !hasLayoutOfBase(Version::Theirs);
    for (Row& row : m_rows) {
        alignTileIds(row);
        mergeContents(row);
        // Later steps change the maps, and `settle` must know what each used by itself.
        for (const Side side : {Side::Ours, Side::Theirs}) {
            if (row.croppedBy == side || !tilesRemovedBy(row, side).empty())
                std::ignore = usesIn(row, versionOf(side));
        }
        m_isLaidOut = m_isLaidOut || grownSizeOf(row) > 0 ||
                      std::ranges::any_of(row.held.all, [](const auto& held) { return held && held->newId; });
    }
    putInOrder();
    if (!m_isLaidOut)
        return;
    // For now there must be room for what any of the maps uses, even for tiles that the result will not have.
    for (Row& row : m_rows) {
        for (const Version version : allVersions) {
            if (const auto& held = row.held[version])
                row.used = std::max(row.used, idsTakenBy(usesIn(row, version), held->newId));
        }
    }
    layOut();
    for (const Version version : allVersions)
        renumberCells(version);
}

void TilesetMerger::settle(Map& result)
{
    const auto takeTilesets = [&] {
        result.tilesets.clear();
        for (const Row& row : m_rows) {
            if (!row.isDropped)
                result.tilesets.push_back(row.merged);
        }
    };
    takeTilesets();
    if (!m_isLaidOut && std::ranges::none_of(m_rows, [](const Row& row) {
            return row.croppedBy || !tilesRemovedBy(row, Side::Ours).empty() ||
                   !tilesRemovedBy(row, Side::Theirs).empty();
        }))
        return;

    // What is taken back or kept may need another tile that is lost.
    std::vector<UsesById> left;
    const std::size_t first = m_referee.conflicts.size();
    for (std::size_t known = first;; known = m_referee.conflicts.size(), m_restoresCells = false) {
        left = usesOfTiles(result);
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            Row& row = m_rows[index];
            if (row.removedBy)
                settleRemovedTileset(row, left[index], result);
            else if (row.croppedBy)
                settleCroppedSheet(row, *row.croppedBy, result);
            else
                settleRemovedTiles(row, left[index], result);
        }
        dropRepeats(m_referee.conflicts, first);
        if (m_referee.conflicts.size() == known)
            break;
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rows[index].used = idsTakenBy(left[index]);
    layOut();
    std::vector<Gid> firstGids;
    for (const Row& row : m_rows)
        firstGids.push_back(row.merged.firstGid);
    moveGids(result, firstGids);
    takeTilesets();
}

Map& TilesetMerger::mapOf(Version version) const
{
    return version == Version::Base ? m_merging.base : version == Version::Ours ? m_merging.ours : m_merging.theirs;
}

TilesetRef& TilesetMerger::referenceIn(const Row& row, Version version) const
{
    return mapOf(version).tilesets[row.held[version].value().index];
}

const std::vector<UsesById>& TilesetMerger::usesOf(Version version)
{
    std::optional<std::vector<UsesById>>& uses = m_uses[version];
    return uses ? *uses : uses.emplace(usesOfTiles(mapOf(version)));
}

const UsesById& TilesetMerger::usesIn(const Row& row, Version version)
{
    return usesOf(version)[row.held[version].value().index];
}

void TilesetMerger::lineUp()
{
    const auto hold = [&](Row& row, Version version, std::size_t index) {
        const TilesetRef& reference = mapOf(version).tilesets[index];
        Held held{index, reference.firstGid, gapAfter(reference, mapOf(version))};
        if (!reference.missing)
            held.known = reference.tileset;
        else if (const auto& find = m_merging.options.tilesetIn;
                 auto found = find ? find(reference, version) : std::nullopt)
            held.known = std::move(*found);
        row.held[version] = std::move(held);
    };
    for (std::size_t index = 0; index < m_merging.base.tilesets.size(); ++index)
        hold(m_rows.emplace_back(), Version::Base, index);
    for (const Version version : {Version::Ours, Version::Theirs}) {
        const std::vector<TilesetRef>& tilesets = mapOf(version).tilesets;
        auto match = matchTilesets(tilesets, m_merging.base.tilesets);
        matchRenamedFiles(version, match);
        for (std::size_t index = 0; index < tilesets.size(); ++index) {
            const auto isTwin = [&](const Row& row) {
                return !row.held[Version::Base] && !row.held[version] && row.held[Version::Ours] &&
                       sameTileset(referenceIn(row, Version::Ours), tilesets[index]);
            };
            const auto row =
                match[index].value_or(static_cast<std::size_t>(std::ranges::find_if(m_rows, isTwin) - m_rows.begin()));
            hold(row < m_rows.size() ? m_rows[row] : m_rows.emplace_back(), version, index);
        }
    }
}

/// A tileset whose file was renamed has the gids of one that is gone, and the map still has most of that one's tiles.
void TilesetMerger::matchRenamedFiles(Version version, std::vector<std::optional<std::size_t>>& match)
{
    const std::vector<TilesetRef>& before = m_merging.base.tilesets;
    const std::vector<TilesetRef>& after = mapOf(version).tilesets;
    for (std::size_t old = 0; old < before.size(); ++old) {
        const auto now = static_cast<std::size_t>(
            std::ranges::find(after, before[old].firstGid, &TilesetRef::firstGid) - after.begin());
        if (now == after.size() || match[now] || std::ranges::count(match, old) > 0 || before[old].file.isEmpty() ||
            after[now].file.isEmpty())
            continue;
        const UsesById& later = usesOf(version)[now];
        std::int64_t balance = 0;
        for (const auto& entry : usesOf(Version::Base)[old]) {
            const auto use = later.find(entry.first);
            balance +=
                2 * std::min(entry.second.count(), use == later.end() ? 0 : use->second.count()) - entry.second.count();
        }
        if (balance > 0)
            match[now] = old;
    }
}

void TilesetMerger::mergeContents(Row& row)
{
    const auto at = [&](Version version) { return row.held[version] ? &referenceIn(row, version) : nullptr; };
    const TilesetRef* base = at(Version::Base);
    const TilesetRef* ours = at(Version::Ours);
    const TilesetRef* theirs = at(Version::Theirs);
    TilesetRef& result = row.merged = *(ours ? ours : theirs ? theirs : base);
    for (const Version version : allVersions) {
        if (TilesetRef* reference = at(version))
            reference->identity = result.identity;
    }
    if (!base)
        return;
    if (!ours || !theirs) {
        row.removedBy = ours ? Side::Theirs : Side::Ours;
        row.changed =
            (ours || theirs) && (!sameFile(base->file, result.file) ||
                                 (!base->missing && !result.missing && !alike(*base->tileset, *result.tileset)));
        return;
    }
    const FieldMerger fields(m_referee, std::bind_front(aboutTileset, std::cref(*ours->tileset)));
    fields.merge(base->file, result.file, theirs->file, Words::tr("file"));
    if (!base->missing && !ours->missing && !theirs->missing) {
        if (base->tileset != theirs->tileset)
            result.tileset = mergeTileset(m_referee, *base->tileset, *ours->tileset, *theirs->tileset);
        return;
    }
    const TilesetRef* source = result.file != ours->file || (base->missing && ours->missing) ? theirs : ours;
    // One side may have moved the tileset to a file of its own, which knows nothing of the other's changes.
    const TilesetRef* other = source == ours ? theirs : ours;
    if (!base->missing && source->missing && !other->missing && !alike(*base->tileset, *other->tileset)) {
        const Side mover = source == ours ? Side::Ours : Side::Theirs;
        const std::string words = base->file.isEmpty()
                                      ? Words::tr("moved to a file in {} but changed in {}", m_referee.nameOf(mover),
                                                  m_referee.nameOf(opposite(mover)))
                                      : m_referee.deletedAndChanged(mover);
        if (fields.settle(words) != mover) {
            source = other;
            result.file = other->file;
        }
    } else if (ours->file.isEmpty() && theirs->file.isEmpty() && !alike(*ours->tileset, *theirs->tileset)) {
        source = fields.settle(m_referee.disagreement(Words::tr("its embedded copy"))) == Side::Ours ? ours : theirs;
    }
    result.tileset = source->tileset;
    result.missing = source->missing;
}

void TilesetMerger::putInOrder()
{
    PerVersion<IdList> lists;
    IdList members;
    for (const Version version : allVersions)
        lists[version].resize(mapOf(version).tilesets.size());
    for (const Row& row : m_rows) {
        members.push_back(static_cast<int>(members.size()) + 1);
        for (const Version version : allVersions) {
            if (const auto& held = row.held[version])
                lists[version][held->index] = members.back();
        }
    }
    const auto settle = [this] {
        return m_referee.settle(aboutMap(m_referee.disagreement(Words::tr("the order of its tilesets"))));
    };
    std::vector<Row> ordered;
    for (const int id : mergeOrder(lists[Version::Base], lists[Version::Ours], lists[Version::Theirs], members, settle))
        ordered.push_back(std::move(m_rows[static_cast<std::size_t>(id - 1)]));
    m_rows = std::move(ordered);
}

bool TilesetMerger::hasLayoutOfBase(Version version) const
{
    return std::ranges::all_of(m_rows, [&](const Row& row) {
        const auto& old = row.held[Version::Base];
        const auto& now = row.held[version];
        return old && now ? old->index == now->index && old->firstGid == now->firstGid : !old && !now;
    });
}

/// How many gids to leave for the tileset when another is put after it.
Gid TilesetMerger::roomFor(const Row& row)
{
    int count = row.merged.missing ? 0 : row.merged.tileset->idCount();
    Gid widestGap = 0;
    for (const auto& held : row.held.all) {
        widestGap = std::max(widestGap, held ? held->gap : 0);
        if (row.merged.missing && held && held->known)
            count = std::max(count, (*held->known)->idCount());
    }
    return std::max(row.used, count > 0 ? static_cast<Gid>(count) : widestGap > 0 ? widestGap : roomForUnknownTileset);
}

/// How many gids the tileset takes up if it has grown in a way that the leader does not know; else 0.
Gid TilesetMerger::grownSizeOf(const Row& row) const
{
    const auto& led = row.held[m_leader];
    const auto& other = row.held[m_leader == Version::Ours ? Version::Theirs : Version::Ours];
    const auto& old = row.held[Version::Base];
    if (!led || !other || !old)
        return 0;
    if (led->known && other->known) {
        const int count = (row.merged.missing ? *other->known : row.merged.tileset)->idCount();
        if (count > (*led->known)->idCount())
            return static_cast<Gid>(count);
    }
    return row.merged.missing && old->gap > 0 && other->gap > old->gap ? other->gap : 0;
}

/// The leader's tilesets keep their gids unless one has outgrown its room, left a gap or changed its place.
void TilesetMerger::layOut()
{
    std::vector<Row*> order;
    std::vector<Row*> led;
    for (Row& row : m_rows) {
        order.push_back(&row);
        if (row.held[m_leader])
            led.push_back(&row);
    }
    const auto leaders = [this](const Row* row) { return row->held[m_leader].value(); };
    bool packs = !std::ranges::is_sorted(led, {}, [&](const Row* row) { return leaders(row).index; });
    if (!packs) {
        // A file need not list its tilesets in the order of their gids.
        std::ranges::stable_sort(led, {}, [&](const Row* row) { return leaders(row).firstGid; });
        auto next = led.begin();
        for (Row*& row : order)
            row = row->held[m_leader] ? *next++ : row;
    }
    Gid needed = 1;
    Gid free = 1;
    bool anyIsDropped = false;
    for (Row* row : order) {
        const auto& held = row->held[m_leader];
        if (row->isDropped) {
            packs = packs || held;
            anyIsDropped = true;
            continue;
        }
        const auto& own = row->held[row->held[Version::Ours] ? Version::Ours : Version::Theirs];
        Gid& first = row->merged.firstGid;
        if (held && !packs)
            first = std::max(held->firstGid, needed);
        else
            first = packs || anyIsDropped || !own ? free : std::max(own->firstGid, free);
        needed = first +
                 (held ? std::max({row->used, grownSizeOf(*row), std::min(held->gap, roomFor(*row))}) : roomFor(*row));
        free = std::max({free, needed, first + roomFor(*row)});
    }
}

void TilesetMerger::renumberCells(Version version)
{
    Map& map = mapOf(version);
    std::vector<const Row*> rows(map.tilesets.size());
    bool anyMoves = false;
    for (const Row& row : m_rows) {
        if (const auto& held = row.held[version]) {
            rows[held->index] = &row;
            anyMoves = anyMoves || held->newId || held->firstGid != row.merged.firstGid;
        }
    }
    const auto moved = [&](Gid gid) {
        const auto tile = tileOf(map, gid);
        if (!tile)
            return gid;
        const Row& row = *rows[static_cast<std::size_t>(tile->owner - map.tilesets.data())];
        const std::function<int(int)>& newId = row.held[version].value().newId;
        return std::min(row.merged.firstGid + static_cast<Gid>(newId ? newId(tile->id) : tile->id), ~flipBits);
    };
    if (anyMoves)
        changeReferences(map, {}, {.gid = moved});
    for (std::size_t index = 0; index < rows.size(); ++index)
        map.tilesets[index].firstGid = rows[index]->merged.firstGid;
}

} // namespace sightline::diffing
