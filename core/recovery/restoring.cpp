#include "core/recovery/restoring.h"

#include "core/base/words.h"
#include "core/io/loaded_text.h"

namespace sightline {

void applyRestoredWork(Document& document, const Combined& restored)
{
    Store& store = document.store();
    const HeldFiles& files = store.files();
    const Snapshot before = document.snapshot();
    const FileId project = files[document.id()].project;
    const Snapshot& yielded = restored.conflicts.empty() ? restored.state : restored.yielded;
    Conflict conflict{.clashes = restored.conflicts};

    Transaction edit = document.begin(Words::tr("Restore Unsaved Work"));
    const auto restore = [&](FileId file, const Content& content, const Content& ifFileWins, IdMatch ids = {}) {
        edit.replace(file, content, std::move(ids));
        if (content != ifFileWins)
            conflict.yielding.push_back({file, content, ifFileWins});
    };
    restore(document.id(), Shared(restored.state.map), Shared(yielded.map), restored.ids);
    restore(project, restored.state.project, yielded.project);
    for (const TilesetRef& used : restored.state.map.tilesets) {
        if (!used.isExternal())
            continue;
        const FileId file = files.find(FileKind::Tileset, used.file.path());
        const TilesetRef* known = before.map.tilesetFrom(used.file.path());
        const TilesetRef* ifFileWins = yielded.map.tilesetFrom(used.file.path());
        if (known && known->isExternal() && !document.file().empty()) {
            restore(file, used.tileset, ifFileWins ? ifFileWins->tileset : used.tileset);
        } else if (const Tileset* loaded = asLoaded(*used.tileset)) {
            // The map's file does not have this tileset, so its edits have not been merged with the tileset's file yet.
            const Content base = Shared(*loaded);
            const Carried merged = carryOver(base, used.tileset, files[file].now, Winner::Change);
            std::ranges::copy(merged.conflicts, std::back_inserter(conflict.clashes));
            restore(file, merged.content, carryOver(base, used.tileset, files[file].now, Winner::Target).content);
        }
    }
    edit.commit();
    if (conflict.clashes.empty())
        return;
    if (conflict.yielding.empty())
        conflict.yielding.push_back({document.id(), files[document.id()].now, files[document.id()].now});
    store.addConflict(std::move(conflict));
}

} // namespace sightline
