#include "core/edit/safety/reload.h"

#include "core/base/files.h"
#include "core/io/loaded_text.h"
#include "core/io/project_file.h"
#include "core/io/read/references.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

const TilesetRef* tilesetFrom(const Map& map, const fs::path& file)
{
    const auto found = std::ranges::find_if(
        map.tilesets, [&](const TilesetRef& each) { return !file.empty() && each.file.path() == file; });
    return found == map.tilesets.end() ? nullptr : &*found;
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
            if (const TilesetRef* old = tilesetFrom(map, reference.file.path());
                old && reference.missing && reference.file.isFound()) {
                reference.tileset = old->tileset;
                reference.missing = old->missing;
            }
        }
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

    void reloadTemplates(Map& map)
    {
        ObjectIds instances;
        map.forEachObject([&](const Layer&, const Object& object) {
            const Template* loaded = object.loadedTemplate();
            if ((object.templateLink && m_suspects.contains(object.templateLink->file.path())) ||
                (loaded && loaded->tileset && m_suspects.contains(loaded->tileset->file.path())))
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
        const auto isSuspect = [&](const Tile& tile) { return m_suspects.contains(tile.image.file.path()); };
        for (TilesetRef& reference : map.tilesets) {
            if (!m_suspects.contains(reference.tileset->image.file.path()) &&
                std::ranges::none_of(reference.tileset->tiles, isSuspect))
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

    void reloadImage(Image& image)
    {
        if (!m_suspects.contains(image.file.path()))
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
            return {.message = "it cannot be read", .file = file};
        Problem problem = *found;
        problem.message.resize(std::min(problem.message.size(), problem.message.rfind("; its ")));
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
            reloader.reloadTileset(reference);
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

Combined combine(const Divergence& sides, Prefer prefer)
{
    const MergeOptions options{.winner = prefer == Prefer::Files ? Side::Ours : Side::Theirs,
                               .ours = "the file",
                               .theirs = "your edits",
                               .alwaysKeepOurBytes = true,
                               .project = *sides.edited.project};
    Combined result{.state = sides.onDisk};
    result.state.settings = sides.edited.settings;
    if (sides.edited.map == sides.base.map) {
        result.ids = matchIds(sides.edited.map, sides.onDisk.map);
    } else {
        Merged merged = merge(sides.base.map, sides.onDisk.map, sides.edited.map, options);
        result = {{std::move(merged.map), sides.edited.settings, sides.onDisk.project},
                  std::move(merged.conflicts),
                  std::move(merged.theirIds)};
    }
    if (sides.base.project == sides.onDisk.project)
        result.state.project = sides.edited.project;
    else if (sides.base.project != sides.edited.project)
        result.state.project =
            merge(*sides.base.project, *sides.onDisk.project, *sides.edited.project, options, result.conflicts);
    return result;
}

} // namespace sightline
