#include "core/game/moving.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/doors/map_spelling.h"
#include "core/io/project_file.h"
#include "core/model/references.h"

#include <fmt/format.h>
#include <re2/re2.h>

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

std::string changeLine(std::string_view before, std::string_view after)
{
    return fmt::format("{} → {}", before, after);
}

/// Points the paths of one map, tileset or template at the file's new place. It is a value, so that it can be run
/// first on an outline, to see what it would do, and later on the file.
struct PathMend {
    fs::path from{};
    fs::path to{};
    fs::path holder{}; ///< Where the owner is, and where it will be.
    fs::path newHolder{};
    Shared<Project> project{};
    /// Set if the file is a map whose name no other has: then a text that has that name means it.
    std::shared_ptr<const RE2> mention{};

    template <typename Owner>
    Lines operator()(Owner& owner) const
    {
        Lines lines;
        const fs::path folder = newHolder.parent_path();
        const auto mendPath = [&](const FileRef& file) -> std::optional<FileRef> {
            const bool isIt = file.path().filename() == from.filename() && isSamePlace(file.path(), from);
            if (!isIt && folder == holder.parent_path())
                return std::nullopt;
            const std::string text = isIt ? toUtf8(pathFrom(folder, to)) : file.textFrom(folder);
            if (text != file.text() && std::ranges::count(lines, changeLine(file.text(), text)) == 0)
                lines.push_back(changeLine(file.text(), text));
            // Saving spells the others anew.
            return isIt ? std::optional(FileRef(text, folder, to)) : std::nullopt;
        };
        const auto mendText = [&](Property& property) {
            auto* text = std::get_if<std::string>(&property.value);
            const std::string before = text && mention ? *text : "";
            std::string name = toUtf8(to.filename());
            RE2::GlobalReplace(&name, R"(\\)", R"(\\\\)");
            if (before.empty() || RE2::GlobalReplace(text, *mention, R"(\1)" + name + R"(\2)") == 0)
                return false;
            lines.push_back(property.name + ": " + changeLine(before, *text));
            return true;
        };
        changeReferences(owner, *project,
                         {.file = mendPath,
                          .property = mention ? replacing<Property>(mendText) : nullptr,
                          .folder = holder.parent_path()});
        return lines;
    }
};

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
        if (m_moved && namesakes == 1 && hasMapSuffix(name) && m_plan.to.filename() != m_plan.from.filename())
            m_mention =
                std::make_shared<const RE2>(R"((^|[\s,:;=|("']))" + RE2::QuoteMeta(name) + R"(($|[\s,:;#|"')]))");
    }

    Result<MovePlan> run()
    {
        if (m_moved && m_moved->failure)
            return failure(m_moved->failure.value_or(Problem()));
        mendDoors();
        for (const auto& map : m_index.maps)
            planMap(*map);
        const ListedKind kind = m_moved ? ListedKind::Map : kindOfListedFile(m_plan.from);
        const auto withMoved = [&](const std::vector<fs::path>& listed, ListedKind its) {
            std::set<fs::path> files(listed.begin(), listed.end());
            if (kind == its)
                files.insert(m_plan.from);
            return files;
        };
        for (const fs::path& file : withMoved(m_index.tilesets, ListedKind::Tileset))
            planPart<Tileset>(file, loadTileset(file, m_loading), saveTileset);
        for (const fs::path& file : withMoved(m_index.templates, ListedKind::Template))
            planPart<Template>(file, loadTemplate(file, m_loading), saveTemplate);
        for (const IndexedWorld& world : m_index.worlds)
            planWorld(world);
        for (const auto& settings : m_index.settingsFiles)
            planSettings(settings.first);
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
        return {m_plan.from, m_plan.to, file, placeOf(file), project->second, m_mention};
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
            m_doorEdits->changeDoor(door, text);
            for (const auto& [name, value] : door.reader->valuesFor(door.holder, door.property, text))
                m_doorLines[door.from].push_back(name + ": " + changeLine(door.holder.valueOf(name), value));
        }
        for (const auto& map : m_index.maps) {
            for (const DoorRule& rule : m_moved ? m_game.rulesOf(map.get()) : std::vector<DoorRule>()) {
                if (!rule.cameFrom.empty())
                    mendMarkers(*map, rule);
            }
        }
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
            if (text != marker.text) {
                m_doorEdits->changeDoor(marker, text);
                m_doorLines[&map].push_back(rule.cameFrom + ": " + changeLine(old, text[DoorText::Map]));
            }
        }
    }

    void planMap(const IndexedMap& entry)
    {
        const PathMend mend = mendFor(entry.file);
        Map outline = entry.outline;
        if (const Status done = m_doorEdits->applyTo(outline, entry.file); !done)
            m_outcome = done;
        Lines lines = std::move(m_doorLines[&entry]);
        std::ranges::move(mend(outline), std::back_inserter(lines));
        add(entry.file, std::move(lines), [mend, doors = m_doorEdits, loading = m_loading](FileUpdate& update) {
            return loadMap(mend.holder, loading).and_then([&](Loaded<Map> read) {
                return doors->applyTo(read.value, mend.holder).and_then([&] {
                    mend(read.value);
                    return saveMap(read.value, update);
                });
            });
        });
    }

    template <typename Part>
    void planPart(const fs::path& file, Result<Loaded<Part>> read, Result<Problems> (*save)(const Part&, FileUpdate&))
    {
        if (read) {
            Lines lines = mendFor(file)(read->value);
            add(file, std::move(lines), [save, part = read->value](FileUpdate& update) { return save(part, update); });
        } else if (file == m_plan.from) {
            m_outcome = failure(read.error());
        }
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
        if (!lines.empty())
            addBytes(indexed.file, std::move(lines), worldText(world, indexed.file));
    }

    void planSettings(const fs::path& file)
    {
        const Result<std::string> before = m_moved ? readFile(file) : failure(std::string());
        const auto after = before.and_then(
            [&](const std::string& bytes) { return withMovedMap(bytes, file, m_plan.from, m_plan.to); });
        if (after && *after != *before)
            addBytes(file,
                     {changeLine(toUtf8(pathFrom(file.parent_path(), m_plan.from)),
                                 toUtf8(pathFrom(file.parent_path(), m_plan.to)))},
                     after);
    }

    const Game& m_game;
    const GameIndex& m_index;
    MovePlan m_plan;
    const IndexedMap* m_moved; ///< Null unless it is a map.
    std::shared_ptr<const RE2> m_mention;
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
    return MovePlanner(game, normalPath(from), target).run();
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
