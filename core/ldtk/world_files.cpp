#include "core/ldtk/world_files.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/world_file.h"

#include <fmt/format.h>

namespace sightline::ldtk {

LevelFiles claimLevelFiles(const Source& source, Destination& destination)
{
    LevelFiles files;
    const std::filesystem::path levels = destination.folder() / "levels";
    for (const LevelWorld& world : source.worlds) {
        const std::filesystem::path folder =
            source.worlds.size() > 1 ? destination.claim(levels, world.name, "") : levels;
        for (const Level& level : world.levels) {
            const std::filesystem::path& file = files[&level] = destination.claim(folder, level.name, ".tmx");
            if (toUtf8(file.stem()) != level.name) {
                destination.report.add(Report::Kind::Changed,
                                       Words::tr("The level \"{}\" is in {}, since its own name is taken or is no "
                                                 "name for a file.",
                                                 level.name, toUtf8(file.filename())));
            }
        }
    }
    return files;
}

Status addWorldFiles(const Source& source, const LevelFiles& files, Destination& destination)
{
    for (const LevelWorld& world : source.worlds) {
        std::map<int, World> byDepth;
        for (const Level& level : world.levels)
            byDepth[level.depth].entries.push_back({referToNew(files.at(&level), destination.folder()), level.place});
        if (byDepth.size() > 1) {
            destination.report.add(Report::Kind::Changed,
                                   Words::tr("Each depth of \"{}\" is a world of its own.", world.name));
        }
        for (const auto& [depth, placed] : byDepth) {
            const std::string name = depth == 0 ? world.name : fmt::format("{}_depth_{}", world.name, depth);
            const std::filesystem::path file = destination.claim(destination.folder(), name, ".world");
            Result<std::string> text = worldText(placed, file);
            if (!text)
                return failure(text.error());
            destination.files.push_back({file, std::move(*text)});
        }
    }
    return {};
}

} // namespace sightline::ldtk
