#include "core/io/relink.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/read/read.h"
#include "core/model/references.h"
#include "core/platform/files.h"

#include <set>

namespace fs = std::filesystem;

namespace sightline {
namespace {

bool isMissing(const FileRef& file)
{
    return !file.isEmpty() && !file.isFound() && !TilesetRef::namesBuiltIn(file);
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
        const auto relinkedImage = [this](const Image& image) { return relinked(image); };
        const auto relinkedTileset = [this](const TilesetRef& reference) { return relinked(reference); };
        const auto relinkedTemplate = [this](const TemplateLink& link) { return relinked(link); };
        // What is mended inside a template lasts only in memory.
        changeReferences(map, {},
                         {.image = relinkedImage,
                          .tileset = relinkedTileset,
                          .templateLink = relinkedTemplate,
                          .entersOtherFiles = true});
        ObjectIds sizeless;
        map.forEachObject([&](const Layer&, const Object& object) {
            if (object.size == Size() && (object.templateLink || object.gid != 0))
                sizeless.push_back(object.id);
        });
        std::ranges::sort(sizeless);
        map.editObjects(sizeless, [&](Object& object) { io::takeTileSize(object, map.tilesets); });
    }

    [[nodiscard]] Loaded<int> outcome() const { return {static_cast<int>(m_relinked.size()), m_references.warnings}; }
    [[nodiscard]] const std::map<fs::path, Problem>& brokenFiles() const { return m_references.brokenFiles; }

private:
    /// An image, a tileset or a template, loaded from its new place. Nothing unless it was missing and has been found.
    template <typename Part>
    std::optional<Part> relinked(const Part& part)
    {
        const fs::path destination = isMissing(part.file) ? m_move.destinationOf(part.file.path()) : fs::path();
        if (destination.empty())
            return std::nullopt;
        m_relinked.insert(destination);
        Part found = part;
        found.file = FileRef::to(destination, part.file.folder());
        m_references.resolve(found, [&](std::string rule, std::string message) {
            m_references.warnings.push_back({Severity::Warning, std::move(message), std::move(rule), destination});
        });
        return found;
    }

    Move m_move;
    io::References m_references;
    std::set<fs::path> m_relinked;
};

} // namespace

std::vector<FileRef> missingFiles(const Map& map)
{
    std::vector<FileRef> missing;
    std::set<fs::path> seen;
    const auto note = [&]<typename Part>(const Part& part) {
        if (isMissing(part.file) && seen.insert(part.file.path()).second)
            missing.push_back(part.file);
        return std::optional<Part>();
    };
    visitReferences(map, {}, {.image = note, .tileset = note, .templateLink = note, .entersOtherFiles = true});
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
