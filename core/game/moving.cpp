#include "core/game/moving.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/doors/map_spelling.h"
#include "core/game/path_mend.h"
#include "core/io/project_file.h"

#include "core/automap/rules/rule_list.h"
#include "core/game/rehearsal.h"
#include "core/io/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <utility>

namespace sightline {

namespace fs = std::filesystem;

namespace {

using Lines = std::vector<std::string>;

/// A path through a symbolic link, as the index spells it.
fs::path asIndexed(const GameIndex& index, const fs::path& file)
{
    const fs::path folder = file.parent_path();
    const std::vector<fs::path>& listed = index.listing.folders;
    if (std::ranges::count(listed, folder) > 0)
        return file;
    const fs::path real = canonicalPath(folder);
    const auto same = std::ranges::find(listed, real, canonicalPath);
    return same == listed.end() ? file : *same / file.filename();
}

class MovePlanner {
public:
    MovePlanner(const Game& game, fs::path from, fs::path to)
        : m_game(game), m_index(game.index()), m_plan{std::move(from), std::move(to)},
          m_moved(m_index.find(m_plan.from))
    {
        m_plan.stamp = m_moved ? m_moved->stamp : stampOf(m_plan.from);
        const std::string name = toUtf8(m_plan.from.filename());
        const auto namesakes = std::ranges::count_if(
            m_index.maps, [&](const auto& map) { return map->file.filename() == m_plan.from.filename(); });
        m_mendsMentions = m_moved && namesakes == 1 && hasMapSuffix(name);
    }

    Result<MovePlan> run()
    {
        if (m_moved && m_moved->failure)
            return failure(m_moved->failure.value_or(Problem()));
        mendDoors();
        for (const auto& map : m_index.maps)
            planMap(*map);
        checkDoors();
        planParts();
        planProjects();
        planRuleLists();
        for (const IndexedWorld& world : m_index.worlds)
            planWorld(world);
        for (const auto& settings : m_index.settingsFiles)
            planText(settings.first, withMovedMap);
        if (m_plan.changes.empty() || m_plan.changes.front().file != m_plan.to)
            addBytes(m_plan.from, {}, readFile(m_plan.from));
        return m_outcome.map([this] { return std::move(m_plan); });
    }

private:
    [[nodiscard]] const fs::path& placeOf(const fs::path& file) const { return file == m_plan.from ? m_plan.to : file; }

    PathMend mendFor(const fs::path& file)
    {
        const auto [project, isNew] = m_projects.try_emplace(file.parent_path());
        if (isNew)
            project->second = loadProjectFor(file).value;
        return {m_plan.from, m_plan.to, file, placeOf(file), project->second, m_mendsMentions, m_mendedTexts[file]};
    }

    void add(const fs::path& file, Lines lines, std::function<Result<Problems>(FileUpdate&)> write)
    {
        const bool isMoved = file == m_plan.from;
        if (isMoved)
            lines.insert(lines.begin(), Words::tr("moved from {}", m_index.nameOf(file)));
        if (lines.empty())
            return;
        const IndexedMap* map = m_index.find(file);
        const FileStamp seen = isMoved ? FileStamp() : map ? map->stamp : stampOf(file);
        m_plan.changes.insert(isMoved ? m_plan.changes.begin() : m_plan.changes.end(),
                              {placeOf(file), std::move(lines)});
        m_plan.writes.insert(isMoved ? m_plan.writes.begin() : m_plan.writes.end(),
                             {placeOf(file), FileVersion{seen}, std::move(write)});
    }

    void addBytes(const fs::path& file, Lines lines, Result<std::string> bytes)
    {
        if (!bytes)
            m_outcome = failure(bytes.error());
        add(file, std::move(lines), [text = std::move(bytes).value_or("")](FileUpdate& update) {
            return update.write(text).map([] { return Problems(); });
        });
    }

    /// Those of the type `file` are paths, and are mended as all others are.
    void mendDoors()
    {
        std::map<const DoorReader*, MapSpelling> spellings;
        for (const Door& door : m_moved ? std::span(m_game.doors()) : std::span<const Door>()) {
            const std::string& old = door.text[DoorText::Map];
            if (!door.to || (door.to != m_moved && door.from != m_moved) || door.isFile() || old.empty())
                continue;
            const MapSpelling& spelling =
                spellings.try_emplace(door.reader.get(), m_game, door.reader->rule()).first->second;
            DoorText text;
            text[DoorText::Map] = spelling.of(placeOf(door.target), placeOf(door.from->file), &door);
            if (text[DoorText::Map] == spelling.of(door.target, door.from->file, &door))
                continue;
            changeDoor(door, text);
        }
        for (const auto& map : m_index.maps) {
            for (const DoorRule& rule : m_moved ? m_game.rulesOf(map.get()) : std::vector<DoorRule>()) {
                if (!rule.cameFrom.empty())
                    mendMarkers(*map, rule);
            }
        }
    }

    /// A value that an instance inherits is changed in its template, unless other instances need another.
    void changeDoor(const Door& door, const DoorText& text)
    {
        const Object* object = door.holder.object;
        const Template* from = object ? object->loadedTemplate() : nullptr;
        for (const auto& [name, value] : door.reader->valuesFor(door.holder, door.property, text)) {
            if (from && !findProperty(object->properties, name) && findProperty(from->object.properties, name)) {
                const fs::path& file = object->templateLink.value().file.path();
                m_mendedTexts[file].insert(value);
                if (m_templateValues[file].try_emplace(name, value).first->second == value) {
                    m_inheriting.insert(&door);
                    continue;
                }
            }
            m_doorEdits->changeDoor(door, text);
            m_mendedTexts[door.from->file].insert(value);
            m_doorLines[door.from].push_back(name + ": " + changeLine(door.holder.valueOf(name), value));
        }
    }

    /// The tilesets and templates in the game's folders, those elsewhere that its maps use, and the moved file.
    void planParts()
    {
        std::set<fs::path> tilesets(m_index.tilesets.begin(), m_index.tilesets.end());
        std::set<fs::path> templates(m_index.templates.begin(), m_index.templates.end());
        const auto note = [this](std::set<fs::path>& files, const FileRef& file) {
            if (file.isFound() && !files.contains(file.path()))
                files.insert(asIndexed(m_index, file.path()));
        };
        for (const auto& map : m_index.maps) {
            for (const TilesetRef& used : map->outline.tilesets)
                note(tilesets, used.file);
            map->outline.forEachObject([&](const Layer&, const Object& object) {
                if (const auto& link = object.templateLink)
                    note(templates, link->file);
            });
        }
        if (const ListedKind kind = m_moved ? ListedKind::Map : kindOfListedFile(m_plan.from);
            kind == ListedKind::Tileset || kind == ListedKind::Template)
            (kind == ListedKind::Tileset ? tilesets : templates).insert(m_plan.from);
        for (const fs::path& file : tilesets)
            planPart<Tileset>(file, loadTileset(file, m_loading), saveTileset);
        for (const fs::path& file : templates)
            planPart<Template>(file, loadTemplate(file, m_loading), saveTemplate);
    }

    /// A new name may catch the doors that lead to a namesake, or be caught by one.
    void checkDoors()
    {
        m_rehearsal.moved = m_moved;
        m_rehearsal.movedTo = m_plan.to;
        std::vector<const Door*> doors;
        for (const Door& door : m_game.doors()) {
            if (!m_inheriting.contains(&door))
                doors.push_back(&door);
        }
        if (m_moved && m_outcome)
            m_outcome = checkDoorsStay(m_game, m_rehearsal, doors);
    }

    /// The objects that say where one came from.
    void mendMarkers(const IndexedMap& map, const DoorRule& rule)
    {
        for (const DoorHolder& holder : doorHoldersOf(map.outline)) {
            const std::string old = holder.valueOf(rule.cameFrom);
            if (!holder.object || m_game.names().find(old, map) != m_moved)
                continue;
            const Door marker{
                &map,          holder,  std::make_shared<const DoorReader>(DoorRule{.map = rule.cameFrom}),
                rule.cameFrom, {{old}}, m_moved,
                m_moved->file};
            const DoorText text{{MapSpelling(m_game, rule).of(m_plan.to, placeOf(map.file), &marker)}};
            if (text != marker.text)
                changeDoor(marker, text);
        }
    }

    void planMap(const IndexedMap& entry)
    {
        const PathMend mend = mendFor(entry.file);
        Map outline = entry.outline;
        if (const Status done = m_doorEdits->applyTo(outline, entry.file); !done)
            m_outcome = done;
        Lines lines = std::move(m_doorLines[&entry]);
        std::ranges::move(mend.applyTo(outline), std::back_inserter(lines));
        if (!lines.empty())
            m_rehearsal.edited.emplace(&entry, outline);
        add(entry.file, std::move(lines), [mend, doors = m_doorEdits, loading = m_loading](FileUpdate& update) {
            return loadMap(mend.holder, loading).and_then([&](Loaded<Map> read) {
                return doors->applyTo(read.value, mend.holder).and_then([&] {
                    mend.applyTo(read.value);
                    return saveMap(read.value, update);
                });
            });
        });
    }

    template <typename Part>
    void planPart(const fs::path& file, Result<Loaded<Part>> read, Result<Problems> (*save)(const Part&, FileUpdate&))
    {
        if (read) {
            Lines lines;
            if constexpr (std::is_same_v<Part, Template>)
                lines = mendDoorOfTemplate(file, read->value);
            std::ranges::move(mendFor(file).applyTo(read->value), std::back_inserter(lines));
            add(file, std::move(lines), [save, part = read->value](FileUpdate& update) { return save(part, update); });
        } else if (file == m_plan.from) {
            m_outcome = failure(read.error());
        } else {
            m_plan.warnings.emplace_back(read.error()).severity = Severity::Warning;
        }
    }

    Lines mendDoorOfTemplate(const fs::path& file, Template& edited)
    {
        Lines lines;
        for (const auto& [name, value] : m_templateValues[file]) {
            if (const Property* old = findProperty(edited.object.properties, name)) {
                lines.push_back(name + ": " + changeLine(valueText(old->value), value));
                setProperty(edited.object.properties,
                            {name, old->type, parseValue(old->type, value, {}), old->customType});
            }
        }
        return lines;
    }

    void planWorld(const IndexedWorld& indexed)
    {
        World world = *indexed.world;
        const fs::path folder = placeOf(indexed.file).parent_path();
        if (folder != indexed.file.parent_path() && !world.patterns.empty())
            m_outcome = failure(Words::tr("the world's patterns only find maps in its own folder"), indexed.file);
        Lines lines;
        for (WorldEntry& entry : world.entries) {
            const std::string text =
                entry.file.path() == m_plan.from ? toUtf8(pathFrom(folder, m_plan.to)) : entry.file.textFrom(folder);
            if (text != entry.file.text())
                lines.push_back(changeLine(std::exchange(entry.file, FileRef(text, folder)).text(), text));
        }
        // A new name that a pattern fits says where the map is to lie. With any other, it stays where it was.
        const WorldMap* was = indexed.find(m_plan.from);
        if (was && was->byPattern &&
            (m_plan.to.parent_path() != folder || !placeByPattern(world, toUtf8(m_plan.to.filename())))) {
            world.entries.push_back({FileRef::to(m_plan.to, folder), was->place});
            lines.push_back(
                Words::tr("{} is listed, since no pattern fits its new name", world.entries.back().file.text()));
        }
        const auto text = worldText(world, indexed.file);
        const auto mended = text.and_then(
            [&](const std::string& bytes) { return withMovedFile(bytes, indexed.file, m_plan.from, m_plan.to); });
        if (mended != text && lines.empty())
            lines.push_back(lineFrom(folder));
        if (!lines.empty())
            addBytes(indexed.file, std::move(lines), mended);
    }

    [[nodiscard]] std::string lineFrom(const fs::path& folder) const
    {
        return changeLine(toUtf8(pathFrom(folder, m_plan.from)), toUtf8(pathFrom(folder, m_plan.to)));
    }

    /// Settings, and the defaults of classes.
    void planText(const fs::path& file, decltype(withMovedFile)* mend)
    {
        const Result<std::string> before = readFile(file);
        const auto after =
            before.and_then([&](const std::string& bytes) { return mend(bytes, file, m_plan.from, m_plan.to); });
        if (after && after != before)
            addBytes(file, {lineFrom(file.parent_path())}, after);
    }

    void planProjects()
    {
        std::set<fs::path> files;
        for (const auto& project : m_projects)
            files.insert(project.second->file);
        for (const fs::path& file : files)
            planText(file, withMovedFile);
    }

    void planRuleLists()
    {
        std::set<fs::path> folders;
        std::set<fs::path> lists;
        for (const auto& map : m_moved ? m_index.maps : decltype(m_index.maps)()) {
            if (!folders.insert(map->file.parent_path()).second)
                continue;
            const auto found = automap::findRulesFor(map->file).and_then(
                [](const fs::path& rules) { return automap::listRuleMaps(rules, {}); });
            if (found)
                lists.insert(found->lists.begin(), found->lists.end());
        }
        for (const fs::path& list : lists)
            planText(list, automap::listWithMovedFile);
    }

    const Game& m_game;
    const GameIndex& m_index;
    MovePlan m_plan;
    const IndexedMap* m_moved; ///< Null unless it is a map.
    bool m_mendsMentions = false;
    std::map<fs::path, std::set<std::string>> m_mendedTexts; ///< By file.
    std::map<fs::path, std::map<std::string, std::string>> m_templateValues;
    std::set<const Door*> m_inheriting; ///< Those that follow their template.
    Rehearsal m_rehearsal;
    const LoadOptions m_loading = shareReferences({});
    std::shared_ptr<MapEdits> m_doorEdits = std::make_shared<MapEdits>();
    std::map<const IndexedMap*, Lines> m_doorLines;
    std::map<fs::path, Shared<Project>> m_projects; ///< By folder.
    Status m_outcome;
};

} // namespace

Result<MovePlan> planMove(const Game& game, const fs::path& from, const fs::path& to)
{
    std::error_code error;
    if (!isRegularFile(from))
        return failure(fs::is_directory(from, error) ? Words::tr("this is a folder; move its files one by one")
                                                     : Words::tr("there is no such file"),
                       from);
    const fs::path target = normalPath(fs::is_directory(to, error) || !to.has_filename() ? to / from.filename() : to);
    if (fs::exists(fs::symlink_status(target, error)))
        return failure(Words::tr("there is a file of that name already"), target);
    if (formatForSuffix(from) ? !formatForSuffix(target)
                              : !equalIgnoringCase(toUtf8(from.extension()), toUtf8(target.extension())))
        return failure(Words::tr("the new name needs a suffix such as \"{}\"", toUtf8(from.extension())), target);
    return MovePlanner(game, asIndexed(game.index(), normalPath(from)), asIndexed(game.index(), target)).run();
}

Result<Problems> carryOut(MovePlan& plan)
{
    std::error_code error;
    if (!stampOf(plan.from).isSameWriteAs(plan.stamp))
        return failure(Words::tr("another program has changed the file since it was read, so it is left alone"),
                       plan.from);
    const bool madeFolder = fs::create_directories(plan.to.parent_path(), error);
    Result<Problems> warnings = writeTogether(plan.writes);
    if (!warnings) {
        if (madeFolder)
            fs::remove(plan.to.parent_path(), error);
        return warnings;
    }
    fs::permissions(plan.to, fs::status(plan.from, error).permissions(), error);
    if (!fs::remove(plan.from, error))
        return failure(
            Words::tr("all now leads to the new file, but the old one cannot be removed: {}", error.message()),
            plan.from);
    return warnings;
}

} // namespace sightline
