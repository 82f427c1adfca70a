#pragma once

#include "core/exporting/export_map.h"
#include "core/index/game_index.h"

// Exporting many maps at once.
namespace sightline {

struct PlannedExport {
    std::shared_ptr<const IndexedMap> map{};
    Result<ExportTarget> target{};
};
using ExportPlan = std::vector<PlannedExport>;

/// Where each of `maps` goes. With a `folder`, they lie in that as they do in `source`; without, each goes where its
/// own setting says, and those that have none are left out. With no `format`, each has its own. Rule maps and earlier
/// exports are left out too. A map gets a failure if its export would replace another's, or another map.
[[nodiscard]] ExportPlan planExports(const GameIndex& index, std::span<const IndexedMap* const> maps,
                                     const std::filesystem::path& source, const std::filesystem::path& folder,
                                     std::string_view format);

/// Whether a script takes part, so that the plan must be carried out on the scripts' thread.
[[nodiscard]] bool needsScripts(const ExportPlan& plan);

struct ExportedGame {
    std::size_t maps = 0; ///< How many were exported.
    std::vector<std::filesystem::path> files{};
    Problems failures{};
    Problems warnings{};
};

/// Goes on past a map that fails. `options` tell how maps are read, and give the progress and the way to cancel.
/// `openProject` stands in for its file.
[[nodiscard]] ExportedGame exportAll(const ExportPlan& plan, const LoadOptions& options,
                                     const Project& openProject = {});

} // namespace sightline
