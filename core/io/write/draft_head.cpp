#include "core/io/write/drafter.h"

namespace sightline::io {

void addFileHead(const Drafter& drafter, Draft& root)
{
    root.add(Draft::Kind::String, "version", "1.10");
    // Several loaders refuse a file without it.
    root.add(Draft::Kind::String, "tiledversion", std::string(tiledVersion));
    if (drafter.isJson())
        root.add(Draft::Kind::String, "type", root.key);
}

void addEditorSettings(const Drafter& drafter, Draft& root, const EditorSettings& settings)
{
    Draft editor = record("editorsettings");
    if (settings.chunkSize != EditorSettings::usualChunkSize)
        editor.add(drafter.plain("chunksize", fields::size, settings.chunkSize));
    if (!settings.exportTarget.isEmpty() || !settings.exportFormat.empty()) {
        // Tiled leaves an empty one of the two out of a map, but not out of a tileset.
        const bool statesBoth = root.key == "tileset";
        Draft& exported = editor.add(record("export"));
        if (statesBoth || !settings.exportTarget.isEmpty())
            drafter.addReference(exported, "target", settings.exportTarget);
        if (statesBoth || !settings.exportFormat.empty())
            exported.add(Draft::Kind::String, "format", settings.exportFormat);
    }
    if (!editor.members.empty())
        root.add(std::move(editor));
}

} // namespace sightline::io
