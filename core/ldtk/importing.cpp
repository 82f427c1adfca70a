#include "core/ldtk/importing.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/within_memory.h"
#include "core/geometry/object_geometry.h"
#include "core/io/project_text.h"
#include "core/io/settings_file.h"
#include "core/io/staged_writes.h"
#include "core/ldtk/game_settings.h"
#include "core/ldtk/level_map.h"
#include "core/ldtk/world_files.h"

namespace sightline::ldtk {

namespace fs = std::filesystem;

namespace {

/// Of all maps together, since an import holds all of them at once.
constexpr std::int64_t mostImportedCells = 4 * limits::cells;

std::int64_t storedCellsOf(const Map& map)
{
    std::int64_t cells = 0;
    map.forEachLayer(
        [&](const Layer& layer) { cells += layer.as<TileLayer>() ? layer.as<TileLayer>()->area.count() : 0; });
    return cells;
}

bool hasTileOutside(const Map& map)
{
    const Projection projection(map.grid);
    const Rect inside{0, 0, 1.0 * map.grid.width * map.grid.tileSize.width,
                      1.0 * map.grid.height * map.grid.tileSize.height};
    bool found = false;
    map.forEachObject([&](const Layer&, const Object& object) {
        found = found || (object.className.empty() && !objectBounds(map, projection, object).intersects(inside));
    });
    return found;
}

class Importer {
public:
    Importer(const Source& source, Destination& destination, TileCatalog& catalog, const LoadOptions& options)
        : m_source(source), m_destination(destination), m_catalog(catalog), m_options(options),
          m_files(claimLevelFiles(source, destination)), m_links(source, destination.report), m_names(source),
          m_types(source, m_links, m_files, destination), m_rules(source, m_names, catalog, destination),
          m_settings(settingsOfGame(source, catalog, m_links, m_files, destination))
    {}

    Result<Import> run()
    {
        const fs::path& folder = m_destination.folder();
        const fs::path project = m_destination.claim(folder, toUtf8(m_source.file.stem()), ".tiled-project");
        return makeMaps()
            .and_then([&] { return m_catalog.finish(); })
            .and_then([&](const std::vector<TilesetRef>& tilesets) {
                return m_rules.finish(tilesets).and_then([&] { return addMaps(tilesets); });
            })
            .and_then([&] { return addWorldFiles(m_source, m_files, m_destination); })
            .and_then([&] { return io::updatedProjectText({}, project, m_types.project(), {}, true); })
            .map([&](std::string types) {
                const fs::path firstMap = folder / pathFromUtf8(m_settings.start.map);
                const fs::path settings = folder / settingsFileName;
                std::vector<NewFile>& files = m_destination.files;
                files.push_back({project, std::move(types)});
                files.push_back({settings, settingsText(m_settings, firstMap, settings) + '\n'});
                files.push_back({folder / "import-report.txt", m_destination.report.text()});
                std::ranges::sort(files, {}, &NewFile::path);
                return Import{std::move(files), m_destination.report, project, firstMap};
            });
    }

private:
    /// Each level is a step twice.
    [[nodiscard]] Status takeStep()
    {
        if (m_options.progress)
            m_options.progress(static_cast<double>(m_steps++) / static_cast<double>(2 * m_files.size()));
        return m_options.cancel.stop_requested() ? failure(Words::tr("The import was cancelled.")) : Status();
    }

    Status makeMaps()
    {
        const LevelTools tools{m_source, m_names, m_catalog, m_rules, m_types, m_destination.report};
        std::int64_t cells = 0;
        for (const LevelWorld& world : m_source.worlds) {
            for (const Level& level : world.levels) {
                const fs::path& file = m_files.at(&level);
                Result<Map> map = takeStep().and_then([&] { return mapOfLevel(level, file, tools); });
                if (!map)
                    return failure(map.error());
                if ((cells += storedCellsOf(*map)) > mostImportedCells)
                    return failure(Words::tr("the maps together would have more cells than the limit of 2^30"),
                                   m_source.file);
                m_maps.emplace_back(file, std::move(*map));
            }
        }
        m_destination.report.levels = m_maps.size();
        m_source.forEachEntity([&](const Level&, const Entity&) { ++m_destination.report.entities; });
        return {};
    }

    Status addMaps(const std::vector<TilesetRef>& tilesets)
    {
        for (auto& [file, held] : m_maps) {
            if (Status goesOn = takeStep(); !goesOn)
                return goesOn;
            Map map = std::move(held);
            map.tilesets = tilesets;
            m_rules.keepStoredTiles(map, file);
            if (hasTileOutside(map)) {
                m_settings.checks["outside-map"] = CheckLevel::Off;
                m_destination.report.add(Report::Kind::Changed,
                                         Words::tr("Some tiles lie outside their level, so the check \"outside-map\" "
                                                   "is switched off."));
            }
            Result<std::string> text = mapText(map, file);
            if (!text)
                return failure(text.error());
            m_destination.files.push_back({file, std::move(*text)});
        }
        return {};
    }

    const Source& m_source;
    Destination& m_destination;
    TileCatalog& m_catalog;
    const LoadOptions& m_options;
    LevelFiles m_files;
    EntityLinks m_links;
    LayerNames m_names;
    FieldTypes m_types;
    RuleBook m_rules;
    Settings m_settings;
    std::vector<std::pair<fs::path, Map>> m_maps;
    std::size_t m_steps = 0;
};

} // namespace

Result<Import> planImport(const Source& source, const fs::path& folder, const LoadOptions& options)
{
    return withinMemory(source.file, [&] {
        Destination destination(source.file, folder);
        return TileCatalog::make(source, destination, options.probeImage).and_then([&](TileCatalog catalog) {
            return Importer(source, destination, catalog, options).run();
        });
    });
}

std::vector<fs::path> existingFiles(const Import& planned)
{
    std::vector<fs::path> existing;
    for (const NewFile& file : planned.files) {
        // A symbolic link counts even if it leads nowhere, since a write would follow it.
        if (std::error_code ignored; fs::exists(fs::symlink_status(file.path, ignored)))
            existing.push_back(file.path);
    }
    return existing;
}

fs::path otherGameIn(const Import& planned)
{
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(planned.project.parent_path(), error)) {
        if (entry.path().extension() == planned.project.extension() && entry.path() != planned.project)
            return entry.path();
    }
    return {};
}

Status writeImport(const Import& planned, const std::vector<fs::path>& agreed)
{
    const std::set<fs::path> replaced(agreed.begin(), agreed.end());
    for (const fs::path& file : existingFiles(planned)) {
        if (!replaced.contains(file))
            return failure(Words::tr("the file exists already, so nothing was imported"), file);
    }
    std::vector<StagedWrite> writes;
    for (const NewFile& file : planned.files) {
        std::error_code error;
        if (fs::create_directories(file.path.parent_path(), error); error)
            return failure(Words::tr("the folder cannot be made: {}", error.message()), file.path.parent_path());
        writes.push_back(
            {file.path, replaced.contains(file.path) ? std::nullopt : std::optional(FileVersion()),
             [&file](FileUpdate& update) { return update.write(file.bytes).map([] { return Problems(); }); }});
    }
    return writeTogether(writes).map([](const Problems&) {});
}

} // namespace sightline::ldtk
