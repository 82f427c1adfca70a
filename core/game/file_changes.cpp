#include "core/game/file_changes.h"

#include "core/diff/diff.h"
#include "core/store/store.h"

#include <memory>

namespace sightline {
namespace {

Changes changesOfContent(const Content& before, const Content& after)
{
    if (const auto* map = std::get_if<Shared<Map>>(&before))
        return diff(**map, *std::get<Shared<Map>>(after));
    if (const auto* project = std::get_if<Shared<Project>>(&before))
        return diff(**project, *std::get<Shared<Project>>(after));
    if (const auto* tileset = std::get_if<Shared<Tileset>>(&before)) {
        Map was;
        was.tilesets.push_back({.tileset = *tileset});
        Map now = was;
        now.tilesets.front().tileset = std::get<Shared<Tileset>>(after);
        return diff(was, now);
    }
    if (const auto* held = std::get_if<std::shared_ptr<const Template>>(&before))
        return {
            {.description = differences((*held)->object, std::get<std::shared_ptr<const Template>>(after)->object)}};
    return {};
}

} // namespace

std::vector<FileChanges> changesOf(const Transaction& edit)
{
    const HeldFiles& files = edit.store().files();
    std::vector<FileChanges> all;
    for (const FileChange& change : edit.changes()) {
        const HeldFile& file = files[change.file];
        const Content before = files.linked(change.before);
        if (file.kind == FileKind::Settings || file.standsFor != FileId::None || isEqual(before, file.now))
            continue;
        FileChanges& own = all.emplace_back(FileChanges{file.path});
        for (const Change& each : changesOfContent(before, file.now))
            own.lines.push_back(each.description);
    }
    std::erase_if(all, [](const FileChanges& own) { return own.lines.empty(); });
    return all;
}

} // namespace sightline
