#include "core/exporting/export_game.h"

#include "core/base/jobs.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/project_file.h"

#include <atomic>
#include <set>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// The maps that somebody edits, without those that Tiled has exported from them. The index leaves out our own exports.
std::set<fs::path> sourceMapsOf(const GameIndex& index)
{
    std::set<fs::path> targets;
    for (const auto& map : index.maps) {
        if (hasExportSetting(map->outline))
            targets.insert(map->outline.editorSettings.exportTarget.path());
    }
    std::set<fs::path> sources;
    for (const auto& map : index.maps) {
        if (hasExportSetting(map->outline) || !targets.contains(map->file))
            sources.insert(map->file);
    }
    return sources;
}

Result<ExportTarget> targetInFolder(const IndexedMap& map, const fs::path& source, const fs::path& folder,
                                    std::string_view format)
{
    const EditorSettings& own = map.outline.editorSettings;
    if (format.empty() && !hasExportSetting(map.outline))
        return failure(Words::tr("the map has no export setting; name a format"), map.file);
    const auto exporter = findExporter(format.empty() ? own.exportFormat : format, own.exportTarget.path());
    if (!exporter)
        return failure(exporter.error().message, map.file);
    return ExportTarget{*exporter, normalPath(folder) / map.file.lexically_relative(source).replace_extension(
                                                            pathFromUtf8((*exporter)->suffix))};
}

Result<Exported> exportPlanned(const PlannedExport& planned, const LoadOptions& options, const Project& project)
{
    if (!planned.target)
        return failure(planned.target.error());
    const IndexedMap& entry = *planned.map;
    const Result<Loaded<Map>> loaded = entry.held ? Loaded<Map>{**entry.held} : loadMap(entry.file, options);
    if (!loaded)
        return failure(loaded.error());
    Result<Exported> exported = exportMap(loaded->value, entry.file, project, *planned.target);
    if (exported)
        exported->warnings.insert(exported->warnings.begin(), loaded->warnings.begin(), loaded->warnings.end());
    return exported;
}

/// The project of each folder that holds a map of the plan. Each is read once.
std::map<fs::path, Shared<Project>> projectsByFolder(const ExportPlan& plan, const Project& open, Problems& warnings)
{
    std::map<fs::path, Shared<Project>> byFile;
    if (!open.file.empty())
        byFile[open.file] = open;
    std::map<fs::path, Shared<Project>> byFolder;
    for (const PlannedExport& planned : plan) {
        if (byFolder.contains(planned.map->file.parent_path()))
            continue;
        const fs::path file = findProjectFile(planned.map->file);
        if (!byFile.contains(file)) {
            Loaded<Project> project = loadProjectOrBlank(file);
            std::ranges::move(project.warnings, std::back_inserter(warnings));
            byFile[file] = std::move(project.value);
        }
        byFolder[planned.map->file.parent_path()] = byFile[file];
    }
    return byFolder;
}

} // namespace

ExportPlan planExports(const GameIndex& index, std::span<const IndexedMap* const> maps, const fs::path& source,
                       const fs::path& folder, std::string_view format)
{
    const std::set<fs::path> sources = sourceMapsOf(index);
    std::map<fs::path, fs::path> mapsByPlace;
    for (const fs::path& file : sources)
        mapsByPlace[canonicalPath(file)] = file;
    fs::path top = source; // A world may have maps outside its folder.
    for (const IndexedMap* map : maps) {
        while (!isWithin(top, map->file) && top.has_relative_path())
            top = top.parent_path();
    }

    ExportPlan plan;
    std::map<fs::path, fs::path> exportersByPlace;
    const auto claim = [&](const IndexedMap& map, const ExportTarget& target) -> Result<ExportTarget> {
        const fs::path place = canonicalPath(target.file);
        if (const auto other = mapsByPlace.find(place); other != mapsByPlace.end())
            return failure(Words::tr("its export would overwrite the map {}", index.nameOf(other->second)), map.file);
        if (const auto [first, isNew] = exportersByPlace.emplace(place, map.file); !isNew)
            return failure(Words::tr("its export would overwrite that of {}", index.nameOf(first->second)), map.file);
        return target;
    };
    for (const IndexedMap* map : maps) {
        if (map->isRules || !sources.contains(map->file) ||
            (folder.empty() && !map->failure && !hasExportSetting(map->outline)))
            continue;
        const Result<ExportTarget> target = map->failure     ? failure(*map->failure)
                                            : folder.empty() ? ownExportTarget(map->outline, map->file, format)
                                                             : targetInFolder(*map, top, folder, format);
        plan.push_back({index.share(map->file), target.and_then(std::bind_front(claim, std::cref(*map)))});
    }
    return plan;
}

bool needsScripts(const ExportPlan& plan)
{
    return std::ranges::any_of(
        plan, [](const PlannedExport& planned) { return planned.target && planned.target->exporter->isScripted; });
}

ExportedGame exportAll(const ExportPlan& plan, const LoadOptions& options, const Project& openProject)
{
    ExportedGame all;
    const auto projects = projectsByFolder(plan, openProject, all.warnings);
    const LoadOptions reading = shareReferences({.probeImage = options.probeImage, .cancel = options.cancel});
    std::vector<std::optional<Result<Exported>>> results(plan.size());
    std::atomic<int> done = 0;
    const auto exportOne = [&](std::size_t index) {
        if (options.cancel.stop_requested())
            return;
        results[index] = exportPlanned(plan[index], reading, *projects.at(plan[index].map->file.parent_path()));
        if (options.progress)
            options.progress(++done / static_cast<double>(plan.size()));
    };
    if (needsScripts(plan)) {
        for (std::size_t index = 0; index < plan.size(); ++index)
            exportOne(index);
    } else {
        parallelFor(plan.size(), exportOne);
    }

    std::set<fs::path> written;
    for (const std::optional<Result<Exported>>& result : results) {
        if (result && !*result)
            all.failures.push_back(result->error());
        if (!result || !*result)
            continue;
        const Exported& exported = **result;
        ++all.maps;
        std::ranges::copy(exported.warnings, std::back_inserter(all.warnings));
        for (const fs::path& file : exported.files) {
            if (written.insert(file).second)
                all.files.push_back(file);
            else
                all.warnings.push_back(
                    {Severity::Warning, Words::tr("the exports of two maps both wrote this file"), {}, file});
        }
    }
    return all;
}

} // namespace sightline
