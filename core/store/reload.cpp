#include "core/store/reload.h"

#include "core/base/words.h"
#include "core/io/loaded_text.h"
#include "core/io/project_file.h"
#include "core/io/read/references.h"
#include "core/platform/files.h"
#include "core/store/unsaved.h"

#include <utility>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// Lets `fresh` share the chunks that it has in common with `old`, so that the window compares the two at once.
void shareCells(Map& fresh, const Map& old)
{
    fresh.editEachLayer([&](Layer& layer) {
        const Layer* before = old.findLayer(layer.id);
        auto* tiles = layer.as<TileLayer>();
        if (!tiles || !before || !before->as<TileLayer>())
            return;
        const TileGrid read = std::exchange(tiles->cells, before->as<TileLayer>()->cells);
        for (const CellPos corner : read.changedChunks(tiles->cells))
            tiles->cells.setChunk(corner, diffing::chunkOrBlank(read, corner));
    });
}

class Reloader {
public:
    Reloader(OutsideChange& change, const fs::path& file, const std::set<fs::path>& suspects,
             const LoadOptions& options)
        : m_change(change), m_suspects(suspects), m_references(options, normalPath(file).parent_path())
    {}

    void reloadMap(const fs::path& file)
    {
        Map& map = m_change.sides.onDisk.map;
        auto bytes = readFile(file);
        if (bytes && mapText(map, file) == *bytes)
            return;
        const std::size_t size = bytes ? bytes->size() : 0;
        auto loaded = std::move(bytes).and_then(
            [&](std::string text) { return parseMap(std::move(text), file, m_references.options()); });
        if (!note(file, loaded))
            return;
        for (TilesetRef& reference : loaded->value.tilesets) {
            // A checkout may be about to write it, or be halfway through.
            if (const TilesetRef* old = tilesetFrom(map, reference.file.path());
                old && reference.missing && !old->missing) {
                reference.file = FileRef(reference.file.text(), reference.file.folder(), old->file.path());
                reference.tileset = old->tileset;
                reference.missing = false;
            }
        }
        shareCells(loaded->value, map);
        map = std::move(loaded->value);
        m_change.warnings = std::move(loaded->warnings);
        m_change.bytes = 2 * size + map.objectCount() * sizeof(Object);
        map.forEachLayer([&](const Layer& layer) {
            if (const auto* tiles = layer.as<TileLayer>())
                tiles->cells.forEachChunk([&](CellPos, const Chunk&) { m_change.bytes += sizeof(Chunk); });
        });
    }

    void reloadProject()
    {
        Shared<Project>& project = m_change.sides.onDisk.project;
        if (!m_suspects.contains(project->file))
            return;
        const auto loaded = loadProject(project->file);
        if ((!loaded || loaded->value != *project) && note(project->file, loaded))
            project = loaded->value;
    }

    void reloadTileset(TilesetRef& reference)
    {
        const fs::path file = reference.file.path();
        if (!m_suspects.contains(file) ||
            (!reference.missing && readFile(file) == tilesetText(*reference.tileset, file)))
            return;
        TilesetRef fresh = reference;
        m_references.resolve(fresh, ignoreWarning);
        if (note(file, fresh.missing ? failure(lastProblemIn(file)) : Status()))
            reference = fresh;
    }

    /// The saved map lacks this tileset, so the base for any edits to it is what was loaded.
    void reloadAddedTileset(TilesetRef& reference)
    {
        const fs::path file = reference.file.path();
        if (reference.missing)
            return reloadTileset(reference);
        if (!m_suspects.contains(file))
            return;
        const auto stored = loadTileset(file, m_references.options());
        const Tileset* base = asLoaded(*reference.tileset);
        if (!stored)
            return static_cast<void>(note(file, stored));
        if (stored->value == *reference.tileset ||
            (base && loadedBytes(*reference.tileset) == loadedBytes(stored->value)))
            return;
        Changes conflicts;
        const Tileset merged =
            merge(base ? *base : Tileset(), stored->value, *reference.tileset, outsideMergeOptions(), conflicts);
        if (note(file, conflicts.empty() ? Status() : failure(conflicts.front().description, file)))
            reference.tileset = merged;
    }

    void reloadTemplates(Map& map)
    {
        ObjectIds instances;
        std::map<const Template*, bool> hasSuspectTiles;
        map.forEachObject([&](const Layer&, const Object& object) {
            const Template* loaded = object.loadedTemplate();
            const auto [verdict, isNew] = hasSuspectTiles.try_emplace(loaded);
            if (isNew && loaded && loaded->tileset)
                verdict->second = isSuspect(loaded->tileset->file) || hasSuspectImage(*loaded->tileset->tileset);
            if (verdict->second || (object.templateLink && isSuspect(object.templateLink->file)))
                instances.push_back(object.id);
        });
        std::ranges::sort(instances);
        map.editObjects(instances, [&](Object& object) {
            TemplateLink fresh = *object.templateLink;
            m_references.resolve(fresh, ignoreWarning);
            const fs::path& file = fresh.file.path();
            if (!fresh.loaded) {
                note(file, Status(failure(lastProblemIn(file))));
            } else if (fresh != *object.templateLink) {
                m_change.reloaded.insert(file);
                object.overrides = statedFields(object);
                object.templateLink = fresh;
                inheritFromTemplate(object);
            }
        });
    }

    void reloadImages(Map& map)
    {
        for (TilesetRef& reference : map.tilesets) {
            if (!hasSuspectImage(*reference.tileset))
                continue;
            Tileset& tileset = reference.tileset.edit();
            reloadImage(tileset.image);
            for (Tile& tile : tileset.tiles)
                reloadImage(tile.image);
            tileset.recount();
        }
        map.editEachLayer([&](Layer& layer) {
            if (auto* picture = layer.as<ImageLayer>())
                reloadImage(picture->image);
        });
    }

private:
    static void ignoreWarning(const std::string& /*rule*/, const std::string& /*message*/) {}

    [[nodiscard]] bool isSuspect(const FileRef& file) const { return m_suspects.contains(file.path()); }

    [[nodiscard]] bool hasSuspectImage(const Tileset& tileset) const
    {
        return isSuspect(tileset.image.file) ||
               std::ranges::any_of(tileset.tiles, [&](const Tile& tile) { return isSuspect(tile.image.file); });
    }

    void reloadImage(Image& image)
    {
        if (!isSuspect(image.file))
            return;
        const Image before = image;
        m_references.resolve(image, ignoreWarning);
        if (image != before || image.file.isFound() != before.file.isFound())
            m_change.reloaded.insert(image.file.path());
    }

    [[nodiscard]] Problem lastProblemIn(const fs::path& file) const
    {
        const auto found = std::ranges::find(m_references.warnings, file, &Problem::file);
        if (found == m_references.warnings.end())
            return {.message = Words::tr("it cannot be read"), .file = file};
        Problem problem = *found;
        // Such a warning ends with what follows for a map that is being opened, which does not apply here.
        if (problem.rule == "broken-file")
            problem.message.resize(std::min(problem.message.size(), problem.message.rfind("; ")));
        return problem;
    }

    /// Returns whether the file could be read.
    template <typename T>
    bool note(const fs::path& file, const Result<T>& outcome)
    {
        if (outcome)
            m_change.reloaded.insert(file);
        else
            m_change.unreadable.emplace(file, outcome.error());
        return outcome.has_value();
    }

    OutsideChange& m_change;
    const std::set<fs::path>& m_suspects;
    io::References m_references;
};

} // namespace

OutsideChange readOutsideChange(const Snapshot& saved, const Snapshot& now, const fs::path& file,
                                const std::set<fs::path>& suspects, const LoadOptions& options)
{
    OutsideChange change{.sides = {saved, saved, now}};
    Divergence& sides = change.sides;
    Reloader reloader(change, file, suspects, options);
    // Tilesets go before the map, whose loading would hide whether they changed.
    for (TilesetRef& reference : sides.onDisk.map.tilesets)
        reloader.reloadTileset(reference);
    for (TilesetRef& reference : sides.edited.map.tilesets) {
        if (!tilesetFrom(saved.map, reference.file.path()))
            reloader.reloadAddedTileset(reference);
    }
    if (suspects.contains(file))
        reloader.reloadMap(file);
    reloader.reloadProject();
    for (Snapshot* side : {&sides.base, &sides.onDisk, &sides.edited}) {
        reloader.reloadTemplates(side->map);
        reloader.reloadImages(side->map);
    }
    return change;
}

} // namespace sightline
