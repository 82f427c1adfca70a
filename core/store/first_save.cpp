#include "core/store/first_save.h"

#include "core/model/references.h"

namespace sightline {

void placeTypedPaths(FileId map, HeldFiles& files, History& history)
{
    HeldFile& file = files[map];
    const ReferenceVisitor placing = placingFilesIn(file.path.parent_path());
    // Contents that were one value stay one. Each original is kept, so that no other value takes its address.
    std::map<const Map*, std::pair<Shared<Map>, Shared<Map>>> placed;
    const auto place = [&](Content& content) {
        auto& value = std::get<Shared<Map>>(content);
        const auto [entry, isNew] = placed.try_emplace(&*value, value, value);
        if (isNew) {
            if (Map copy = *value; changeReferences(copy, {}, placing).any)
                entry->second.second = std::move(copy);
        }
        value = entry->second.second;
    };
    const auto placeBoth = [&](auto& change) {
        place(change.before);
        place(change.after);
    };
    place(file.now);
    place(file.saved);
    std::ranges::for_each(file.unsaved, placeBoth);
    history.editEach([&](Step& step, History::Direction) {
        for (std::vector<FileChange>* changes : {&step.changes, &step.missed}) {
            for (FileChange& change : *changes) {
                if (change.file == map)
                    placeBoth(change);
            }
        }
    });
    files.touched.insert(map);
}

} // namespace sightline
