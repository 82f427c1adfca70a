#include "core/exporting/export_files.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/io/staged_writes.h"
#include "core/model/references.h"

#include <set>

namespace fs = std::filesystem;

namespace sightline {
namespace {

std::set<fs::path> filesThatMakeUp(const Map& map)
{
    std::set<fs::path> files;
    const auto note = [&]<typename Part>(const Part& part) {
        if (!part.file.isEmpty())
            files.insert(part.file.path());
        return std::optional<Part>();
    };
    visitReferences(map, {}, {.image = note, .tileset = note, .templateLink = note, .entersOtherFiles = true});
    return files;
}

/// Also through a hard link, which a write keeps.
bool isSameFileOnDisk(const fs::path& a, const fs::path& b)
{
    std::error_code error;
    return fs::equivalent(a, b, error) || (error && isSamePlace(a, b));
}

} // namespace

Status checkSparesSources(const Map& map, const fs::path& file, std::span<const fs::path> outs)
{
    const std::set<fs::path> parts = filesThatMakeUp(map);
    for (const fs::path& out : outs) {
        if (!file.empty() && isSameFileOnDisk(out, file))
            return failure(Words::tr("the export would overwrite the map itself; choose another file"), out);
        const bool isPart = isRegularFile(out) ? std::ranges::any_of(parts, std::bind_front(isSameFileOnDisk, out))
                                               : parts.contains(normalPath(out));
        if (isPart)
            return failure(Words::tr("the export would overwrite a file that the map uses; choose another"), out);
    }
    return {};
}

Result<Exported> writeExport(const Map& map, const fs::path& file, std::span<const ExportFile> files, Problems warnings)
{
    Exported exported{.warnings = std::move(warnings)};
    std::vector<StagedWrite> writes;
    for (const ExportFile& each : files) {
        if (std::ssize(each.text) > limits::fileBytes)
            return failure(Words::tr("the export would be past the limit of 1 GiB"), each.file);
        exported.files.push_back(each.file);
        writes.push_back({.file = each.file, .write = [&each](FileUpdate& update) {
                              return update.write(each.text).map([] { return Problems(); });
                          }});
    }
    for (Problem& warning : exported.warnings)
        warning.file = file;
    return checkSparesSources(map, file, exported.files)
        .and_then([&] { return writeTogether(writes); })
        .map([&](const Problems&) { return std::move(exported); });
}

} // namespace sightline
