#include "core/base/words.h"
#include "core/diff/merge_tilesets.h"
#include "core/model/resolve.h"
#include "core/model/tile_numbers.h"

// Makes the three versions of a tileset give each picture the same id.
namespace sightline::diffing {
namespace {

/// All that decides which part of the image a tile is.
template <typename Sheet>
auto cutOf(Sheet& sheet)
{
    return std::tie(sheet.image.size, sheet.tileSize, sheet.margin, sheet.spacing, sheet.columns, sheet.tileCount);
}

std::string spellCut(const Tileset& sheet)
{
    return Words::tr("{} tiles of {} in {} columns", sheet.tileCount, spell(sheet.tileSize), sheet.columns);
}

/// A tile whose column is gone gets an id of its own from `spare` on, so that its uses can still be found.
std::function<int(int)> followingPictures(Recut recut, int spare, int widest)
{
    if (recut.formerColumns == recut.columns)
        return {};
    return [=](int id) {
        const int kept = renumberedId(id, recut.formerColumns, recut.columns);
        return kept >= 0 || id < 0 ? kept : spare + std::max(0, renumberedId(id, recut.formerColumns, widest));
    };
}

} // namespace

void TilesetMerger::alignTileIds(Row& row)
{
    if (!std::ranges::all_of(row.held.all, [](const auto& held) { return held.has_value(); }))
        return;
    const auto count = [&](bool collections) {
        return std::ranges::count_if(row.held.all, [&](const auto& held) {
            return held && held->known && (*held->known)->isCollection() == collections;
        });
    };
    if (count(false) == 3)
        alignSheets(row);
    else if (count(true) == 3)
        alignCollections(row);
    const bool isAligned = std::ranges::any_of(row.held.all, [](const auto& held) { return held && held->newId; });
    if (!isAligned && count(true) == 0 && referenceIn(row, Version::Base).missing)
        alignUnseenSheets(row);
}

bool TilesetMerger::usesOtherTiles(const Row& row, Side side, int fromId)
{
    const UsesById& before = usesIn(row, Version::Base);
    const UsesById& now = usesIn(row, versionOf(side));
    return std::any_of(now.lower_bound(fromId), now.end(), [&](const auto& entry) {
        return !before.contains(entry.first) || before.at(entry.first) != entry.second;
    });
}

void TilesetMerger::alignSheets(Row& row)
{
    PerVersion<Shared<Tileset>> sheets;
    PerVersion<int> columns;
    for (const Version version : allVersions) {
        sheets[version] = row.held[version].value().known.value();
        const int former = referenceIn(row, version).formerColumns;
        columns[version] = former != 0 ? former : sheets[version]->columns;
    }
    const Tileset& base = *sheets[Version::Base];
    const Tileset& ours = *sheets[Version::Ours];
    const Tileset& theirs = *sheets[Version::Theirs];
    const bool isEmbedded =
        std::ranges::all_of(allVersions, [&](Version version) { return referenceIn(row, version).file.isEmpty(); });

    // The side whose cut the result has.
    const auto hasRecut = [&](Version version) {
        return cutOf(*sheets[version]) != cutOf(base) || columns[version] != columns[Version::Base];
    };
    Side cutter = hasRecut(Version::Ours) ? Side::Ours : Side::Theirs;
    const bool byBoth = cutOf(ours) != cutOf(base) && cutOf(theirs) != cutOf(base) && cutOf(ours) != cutOf(theirs);
    if (byBoth && (isEmbedded || ours.columns != theirs.columns))
        cutter = m_referee.settle(
            aboutTileset(ours, m_referee.disagreement(Words::tr("the sheet"), spellCut(ours), spellCut(theirs))));
    else if (byBoth)
        cutter = ours.tileCount >= theirs.tileCount ? Side::Ours : Side::Theirs;
    const Tileset& cut = *sheets[versionOf(cutter)];
    const int target = columns[versionOf(cutter)];
    if (!hasRecut(versionOf(cutter)) || std::ranges::min(columns.all) <= 0)
        return;

    bool follows = true;
    for (const Side side : {Side::Ours, Side::Theirs}) {
        const Version version = versionOf(side);
        const Recut recut{columns[Version::Base], columns[version]};
        const bool isSamePicture =
            sameFile(base.image.file, sheets[version]->image.file) && base.tileSize == sheets[version]->tileSize;
        if (recut.columns == recut.formerColumns ||
            followedPictures(usesIn(row, Version::Base), usesIn(row, version), recut).value_or(isSamePicture))
            continue;
        follows = false;
        const Version other = versionOf(opposite(side));
        if (columns[other] != recut.columns &&
            (usesOtherTiles(row, opposite(side), std::min(recut.formerColumns, recut.columns)) ||
             !alike(base.tiles, sheets[other]->tiles)))
            m_referee.warn(aboutTileset(
                ours, Words::tr("it went from {} to {} columns in {}, and the tiles that were used in {} kept their "
                                "numbers; check that they show the right pictures",
                                recut.formerColumns, recut.columns, m_referee.nameOf(side),
                                m_referee.nameOf(opposite(side)))));
    }

    const int most = std::max({base.tileCount, ours.tileCount, theirs.tileCount});
    const int widest = std::ranges::max(columns.all);
    const auto isTaller = [&](const Shared<Tileset>& sheet) {
        return std::int64_t{sheet->tileCount} * cut.columns > std::int64_t{cut.tileCount} * sheet->columns;
    };
    if (follows ? target < widest || std::ranges::any_of(sheets.all, isTaller) : cut.tileCount < most)
        row.croppedBy = cutter;
    const auto ownColumns = [](const Tileset& sheet) {
        return sheet.formerColumns != 0 ? sheet.formerColumns : sheet.columns;
    };
    for (const Version version : allVersions) {
        if (follows)
            row.held[version].value().newId = followingPictures({columns[version], target}, most, widest);
        if (!isEmbedded)
            continue;
        Shared<Tileset>& sheet = referenceIn(row, version).tileset;
        if (const auto newId = followingPictures({ownColumns(*sheet), ownColumns(cut)}, most, widest); newId && follows)
            changeTileIds(sheet.edit(), newId);
        if (byBoth && version != Version::Base)
            cutOf(sheet.edit()) = cutOf(cut);
    }
}

/// Where the versions of a tileset's file are not to be had, only the cells can tell that it was widened.
void TilesetMerger::alignUnseenSheets(Row& row)
{
    PerSide<std::optional<Recut>> recuts;
    for (const Side side : {Side::Ours, Side::Theirs}) {
        const Map& map = m_merging.of(side);
        const Held& held = row.held[versionOf(side)].value();
        std::optional<Repaintings>& gids = m_repaintings[side];
        Repaintings ids;
        for (const auto& entry : gids ? *gids : gids.emplace(repaintings(m_merging.base, map))) {
            const auto old = tileOf(m_merging.base, entry.first.first);
            const auto now = tileOf(map, entry.first.second);
            if (old && now && old->id != now->id && old->owner == &referenceIn(row, Version::Base) &&
                now->owner == &map.tilesets[held.index])
                ids[{static_cast<Gid>(old->id), static_cast<Gid>(now->id)}] = entry.second;
        }
        if (!ids.empty())
            recuts[side] = guessRecut(ids, usesIn(row, Version::Base), held.known ? (*held.known)->columns : 0);
    }
    const Side side = recuts[Side::Ours] ? Side::Ours : Side::Theirs;
    const std::optional<Recut> recut = recuts[side];
    if (!recut || recuts[opposite(side)] || !usesOtherTiles(row, opposite(side), recut->formerColumns))
        return;
    for (const Version version : {Version::Base, versionOf(opposite(side))}) {
        row.held[version].value().newId = [recut = *recut](int id) {
            const int moved = renumberedId(id, recut.formerColumns, recut.columns);
            return moved >= 0 ? moved : id;
        };
    }
    m_referee.warn(aboutTileset(
        *referenceIn(row, Version::Ours).tileset,
        Words::tr(
            "it seems to have gone from {} to {} columns in {}, so the tiles that were used in {} were renumbered; "
            "check that they show the right pictures",
            recut->formerColumns, recut->columns, m_referee.nameOf(side), m_referee.nameOf(opposite(side)))));
}

/// Where both sides added a picture under one id, theirs gets a new one.
void TilesetMerger::alignCollections(Row& row)
{
    TilesetRef& theirs = referenceIn(row, Version::Theirs);
    const TilesetRef& ours = referenceIn(row, Version::Ours);
    const Tileset& base = *referenceIn(row, Version::Base).tileset;
    if (!ours.file.isEmpty() || !theirs.file.isEmpty() || referenceIn(row, Version::Base).missing)
        return;
    std::map<int, int> moved;
    int next = std::max({base.idCount(), ours.tileset->idCount(), theirs.tileset->idCount()});
    for (const Tile& tile : theirs.tileset->tiles) {
        const Tile* rival = ours.tileset->findTile(tile.id);
        if (rival && !base.findTile(tile.id) && !(alike(rival->image, tile.image) && rival->part == tile.part))
            moved.emplace(tile.id, next++);
    }
    if (moved.empty())
        return;
    const auto newId = [moved](int id) { return moved.contains(id) ? moved.at(id) : id; };
    changeTileIds(theirs.tileset.edit(), newId);
    row.held[Version::Theirs].value().newId = newId;
}

} // namespace sightline::diffing
