#include "core/store/carry_over.h"

#include "core/base/words.h"
#include "core/diff/fields.h"
#include "core/io/settings_file.h"

namespace sightline {
namespace {

/// A merge knows only what files hold, so the mark of a sheet that changed in width is carried by hand.
template <typename Marked>
void carryFormerColumns(const Marked& from, const Marked& to, Marked& result)
{
    if (from.formerColumns != to.formerColumns)
        result.formerColumns = to.formerColumns;
}

Carried carryMap(const Map& from, const Map& to, const Map& target, const MergeOptions& options)
{
    Merged merged = merge(from, target, to, options);
    for (TilesetRef& used : merged.map.tilesets) {
        const std::size_t before = from.indexOf(used.id());
        const std::size_t after = to.indexOf(used.id());
        if (before == from.tilesets.size() || after == to.tilesets.size())
            continue;
        carryFormerColumns(from.tilesets[before], to.tilesets[after], used);
        if (used.file.isEmpty())
            carryFormerColumns(*from.tilesets[before].tileset, *to.tilesets[after].tileset, used.tileset.edit());
    }
    // Ids that undo has given back stay free, unless the target has taken some of its own.
    if (target.nextLayerId == from.nextLayerId && target.nextObjectId == from.nextObjectId) {
        merged.map.nextLayerId = to.nextLayerId;
        merged.map.nextObjectId = to.nextObjectId;
    }
    return {Shared(std::move(merged.map)), std::move(merged.conflicts), std::move(merged.theirIds)};
}

/// One side may have marked tiles with a terrain that the other took away, and Tiled refuses such a file.
void dropMarksOfLostTerrains(Tileset& tileset)
{
    for (WangSet& set : tileset.wangSets) {
        for (WangTile& tile : set.tiles)
            std::ranges::replace_if(
                tile.wangId, [&](std::uint8_t color) { return color > set.colors.size(); }, 0);
    }
}

Carried carryTileset(const Tileset& from, const Tileset& to, const Tileset& target, const MergeOptions& options)
{
    Carried carried;
    Tileset merged = merge(from, target, to, options, carried.conflicts);
    carryFormerColumns(from, to, merged);
    if (merged.wangSets != target.wangSets && merged.wangSets != to.wangSets)
        dropMarksOfLostTerrains(merged);
    carried.content = Shared(std::move(merged));
    return carried;
}

/// Its tile and its class are all that is ever edited of a template. What another program has chosen since stays.
Carried carryTemplate(const Template& from, const Template& to, Template target)
{
    if (target.object.gid == from.object.gid)
        target.object.gid = to.object.gid;
    if (target.object.className == from.object.className)
        target.object.className = to.object.className;
    return {.content = std::make_shared<const Template>(std::move(target))};
}

Carried carrySettingsText(const std::string& from, const std::string& to, const std::string& target, Winner winner)
{
    MergedSettings merged = mergeSettings(from, to, target, winner == Winner::Change);
    Carried carried{.content = Shared(std::move(merged.bytes))};
    for (std::string& key : merged.clashes)
        carried.conflicts.push_back({.description = std::move(key)});
    return carried;
}

Carried carryWorld(const World& from, const World& to, const World& target, Winner winner)
{
    std::vector<std::string> clashes;
    Carried carried{.content = Shared(mergeWorlds(from, to, target, winner == Winner::Change, clashes))};
    for (const std::string& map : clashes)
        carried.conflicts.push_back({.description = Words::tr("the place of {} in the world", map)});
    return carried;
}

/// Terrains and tiles are named by their numbers, so a merge cannot see that a change of those shifts their meaning.
bool shiftsNumbersOf(const FileChange& later, const FileChange& earlier)
{
    const auto differs = [](const FileChange& change, auto member) {
        return (*std::get<Shared<Tileset>>(change.before)).*member !=
               (*std::get<Shared<Tileset>>(change.after)).*member;
    };
    const auto changesTerrains = [&](const FileChange& change) {
        return differs(change, &Tileset::wangSets) || differs(change, &Tileset::terrains);
    };
    return (changesTerrains(earlier) && changesTerrains(later)) || differs(earlier, &Tileset::columns) ||
           differs(earlier, &Tileset::formerColumns);
}

} // namespace

MergeOptions outsideMergeOptions()
{
    return {.winner = Side::Theirs,
            //: Always follows "in", as in "deleted in the file".
            .ours = Words::tr("the file"),
            //: Always follows "in".
            .theirs = Words::tr("your edits"),
            .alwaysKeepOurBytes = true};
}

Carried carryOver(const Content& from, const Content& to, const Content& target, Winner winner, const Project& project)
{
    if (isInterchangeable(from, target))
        return {.content = to};
    if (from == to || from.index() != to.index() || from.index() != target.index())
        return {.content = target};

    MergeOptions options = outsideMergeOptions();
    options.winner = winner == Winner::Change ? Side::Theirs : Side::Ours;
    options.project = project;
    return std::visit(
        [&]<typename Value>(const Value& now) -> Carried {
            const Value& before = std::get<Value>(from);
            const Value& after = std::get<Value>(to);
            if constexpr (std::is_same_v<Value, Shared<Map>>) {
                return carryMap(*before, *after, *now, options);
            } else if constexpr (std::is_same_v<Value, Shared<Tileset>>) {
                return carryTileset(*before, *after, *now, options);
            } else if constexpr (std::is_same_v<Value, std::shared_ptr<const Template>>) {
                return carryTemplate(*before, *after, *now);
            } else if constexpr (std::is_same_v<Value, Shared<Project>>) {
                Changes conflicts;
                const Shared<Project> merged = merge(*before, *now, *after, options, conflicts);
                return {merged, std::move(conflicts)};
            } else if constexpr (std::is_same_v<Value, Shared<std::string>>) {
                return carrySettingsText(*before, *after, *now, winner);
            } else if constexpr (std::is_same_v<Value, Shared<World>>) {
                return carryWorld(*before, *after, *now, winner);
            } else {
                return {.content = target};
            }
        },
        target);
}

bool meansTheSame(const Content& a, const Content& b)
{
    if (const auto* x = std::get_if<Shared<Tileset>>(&a), *y = std::get_if<Shared<Tileset>>(&b); x && y) {
        return (*x)->source.loaded == (*y)->source.loaded && (*x)->formerColumns == (*y)->formerColumns &&
               diffing::alike(**x, **y);
    }
    const auto *x = std::get_if<Shared<Project>>(&a), *y = std::get_if<Shared<Project>>(&b);
    return x && y && (*x)->file == (*y)->file && (*x)->folders == (*y)->folders && diffing::alike(**x, **y);
}

bool dependsOn(const FileChange& later, const FileChange& earlier)
{
    if (std::holds_alternative<Shared<Map>>(earlier.after))
        return true;
    if (std::holds_alternative<Shared<Tileset>>(earlier.after) && shiftsNumbersOf(later, earlier))
        return true;
    const auto conflictsOfUndoing = [&](const Content& target) {
        return carryOver(earlier.after, earlier.before, target, Winner::Target).conflicts.size();
    };
    // Each must also still be possible to take back after the other: the later one may have built on the earlier.
    const Content without = carryOver(earlier.after, earlier.before, later.after, Winner::Target).content;
    return conflictsOfUndoing(later.after) > conflictsOfUndoing(later.before) ||
           !carryOver(later.after, later.before, without, Winner::Target).conflicts.empty();
}

} // namespace sightline
