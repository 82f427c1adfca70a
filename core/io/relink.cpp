#include "core/io/relink.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/read/read.h"
#include "core/platform/files.h"

#include <set>

namespace fs = std::filesystem;

namespace sightline {
namespace {

bool isMissing(const FileRef& file)
{
    return !file.isEmpty() && !file.isFound();
}

/// Guesses where other files went from where one did.
class Move {
public:
    Move(const fs::path& from, const fs::path& to)
        : m_file(from), m_located(to), m_from(from.parent_path()), m_to(to.parent_path())
    {
        while (m_from.has_filename() && m_from.filename() == m_to.filename()) {
            m_from = m_from.parent_path();
            m_to = m_to.parent_path();
        }
    }

    /// Empty if it is not there.
    [[nodiscard]] fs::path destinationOf(const fs::path& file) const
    {
        if (file == m_file)
            return m_located;
        for (const fs::path& guess :
             {normalPath(m_to / file.lexically_relative(m_from)), m_located.parent_path() / file.filename()}) {
            if (isRegularFile(guess))
                return guess;
        }
        return {};
    }

private:
    fs::path m_file;
    fs::path m_located;
    fs::path m_from;
    fs::path m_to;
};

class Relinker {
public:
    Relinker(Move move, const LoadOptions& options, const fs::path& folder)
        : m_move(std::move(move)), m_references(options, folder)
    {}

    void relink(Map& map)
    {
        for (TilesetRef& reference : map.tilesets)
            relink(reference);
        map.editEachLayer([&](Layer& layer) {
            if (auto* picture = layer.as<ImageLayer>())
                relink(picture->image);
        });
        ObjectIds waiting;
        map.forEachObject([&](const Layer&, const Object& object) {
            if (object.templateLink || (object.gid != 0 && object.size == Size()))
                waiting.push_back(object.id);
        });
        std::ranges::sort(waiting);
        map.editObjects(waiting, [&](Object& object) {
            if (object.templateLink && redirect(object.templateLink->file)) {
                object.overrides = statedFields(object);
                m_references.resolve(*object.templateLink, warnOf(object.templateLink->file));
                inheritFromTemplate(object);
            }
            if (object.loadedTemplate())
                object.templateLink->loaded = relinked(object.templateLink->loaded);
            io::takeTileSize(object, map.tilesets);
        });
    }

    [[nodiscard]] Loaded<int> outcome() const { return {static_cast<int>(m_relinked.size()), m_references.warnings}; }
    [[nodiscard]] const std::map<fs::path, Problem>& brokenFiles() const { return m_references.brokenFiles; }

private:
    /// Returns whether the file was missing and has been found.
    bool redirect(FileRef& file)
    {
        const fs::path destination = isMissing(file) ? m_move.destinationOf(file.path()) : fs::path();
        if (destination.empty())
            return false;
        m_relinked.insert(destination);
        file = FileRef::to(destination, file.folder());
        return true;
    }

    io::References::Warn warnOf(const FileRef& file)
    {
        return [this, path = file.path()](std::string rule, std::string message) {
            m_references.warnings.push_back({Severity::Warning, std::move(message), std::move(rule), path});
        };
    }

    void relink(Image& image)
    {
        if (redirect(image.file))
            m_references.resolve(image, warnOf(image.file));
    }

    void relink(TilesetRef& reference)
    {
        if (redirect(reference.file))
            m_references.resolve(reference, warnOf(reference.file));
        relinkImages(reference.tileset);
    }

    /// Only in memory: a template's file is not saved with the map.
    std::shared_ptr<const Template> relinked(const std::shared_ptr<const Template>& loaded)
    {
        const auto [entry, isNew] = m_templates.try_emplace(loaded, loaded);
        if (isNew && loaded->tileset) {
            Template mended = *loaded;
            relink(*mended.tileset);
            if (mended != *loaded)
                entry->second = std::make_shared<const Template>(std::move(mended));
        }
        return entry->second;
    }

    void relinkImages(Shared<Tileset>& shared)
    {
        const auto lacksImage = [](const Tile& tile) { return isMissing(tile.image.file); };
        if (!isMissing(shared->image.file) && std::ranges::none_of(shared->tiles, lacksImage))
            return;
        Tileset& tileset = shared.edit();
        relink(tileset.image);
        for (Tile& tile : tileset.tiles)
            relink(tile.image);
        tileset.recount();
    }

    Move m_move;
    io::References m_references;
    std::set<fs::path> m_relinked;
    std::map<std::shared_ptr<const Template>, std::shared_ptr<const Template>> m_templates;
};

} // namespace

void forEachReference(const Map& map, const std::function<void(const FileRef&, bool)>& visit)
{
    const auto visitTileset = [&](const TilesetRef& reference) {
        visit(reference.file, false);
        visit(reference.tileset->image.file, true);
        for (const Tile& tile : reference.tileset->tiles)
            visit(tile.image.file, true);
    };
    std::ranges::for_each(map.tilesets, visitTileset);
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* picture = layer.as<ImageLayer>())
            visit(picture->image.file, true);
    });
    std::set<const Template*> seen;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.templateLink)
            visit(object.templateLink->file, false);
        if (const Template* from = object.loadedTemplate(); from && from->tileset && seen.insert(from).second)
            visitTileset(*from->tileset);
    });
}

std::vector<FileRef> missingFiles(const Map& map)
{
    std::vector<FileRef> missing;
    std::set<fs::path> seen;
    forEachReference(map, [&](const FileRef& file, bool) {
        if (isMissing(file) && seen.insert(file.path()).second)
            missing.push_back(file);
    });
    return missing;
}

Result<Loaded<int>> relink(Map& map, const FileRef& missing, const fs::path& located, const LoadOptions& options)
{
    if (!isRegularFile(located))
        return failure(Words::tr("there is no such file"), located);
    Relinker relinker(Move(missing.path(), normalPath(located)), options, missing.folder());
    relinker.relink(map);
    // The wrong file was picked, such as an image for a tileset: better to ask again than to store its name.
    if (const auto broken = relinker.brokenFiles().find(normalPath(located)); broken != relinker.brokenFiles().end())
        return failure(Words::tr("{} cannot stand in for \"{}\": {}", toUtf8(located.filename()), missing.text(),
                                 broken->second.message));
    return relinker.outcome();
}

} // namespace sightline
