#include "core/store/file_versions.h"

#include "core/io/relink.h"

#include <unordered_set>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// Each with whether it is an image.
std::map<fs::path, bool> filesOfDocument(const Document& document)
{
    std::map<fs::path, bool> files{{document.file(), false}, {document.project().file, false}};
    // Copies of a reference share their path, and comparing paths is slow.
    std::unordered_set<const fs::path*> seen;
    const auto add = [&](const FileRef& file, bool isImage) {
        if (seen.insert(&file.path()).second)
            files.emplace(file.path(), isImage);
    };
    forEachReference(document.map(), add);

    Map rest;
    rest.tilesets = document.saved().map.tilesets;
    std::unordered_set<const Template*> templates;
    document.map().forEachObject([&](const Layer&, const Object& object) {
        if (const Template* loaded = object.loadedTemplate();
            loaded && loaded->tileset && templates.insert(loaded).second)
            rest.tilesets.push_back(*loaded->tileset);
    });
    forEachReference(rest, add);
    files.erase(fs::path());
    return files;
}

} // namespace

void FileVersions::start(const Document& document, std::int64_t loadBegan)
{
    follow(document);
    // A map without a file may be restored work, which has its tilesets as they were long ago.
    if (document.file().empty())
        return;
    for (auto& entry : m_entries) {
        Entry& version = entry.second;
        version.isDoubtful = version.isDoubtful && version.known.modified > loadBegan && document.map().source.loaded;
    }
}

void FileVersions::follow(const Document& document)
{
    const std::map<fs::path, bool> needed = filesOfDocument(document);
    const auto isNeedless = [&](const auto& entry) { return !needed.contains(entry.first); };
    for (const auto& [file, entry] : m_entries) {
        const auto earlier = m_departed.find(file);
        const bool isSure = !entry.isDoubtful && !entry.passedOver && (earlier == m_departed.end() || earlier->second);
        if (!needed.contains(file))
            m_departed[file] = isSure ? std::optional(entry.known) : std::nullopt;
    }
    std::erase_if(m_entries, isNeedless);
    std::erase_if(m_refused, isNeedless);
    for (const auto& [file, isPicture] : needed) {
        if (m_entries.contains(file))
            continue;
        const FileStamp stamp = stampOf(file);
        const auto earlier = m_departed.find(file);
        const bool isAsLeft = earlier != m_departed.end() && earlier->second == stamp;
        if (earlier != m_departed.end() && !isAsLeft)
            earlier->second.reset();
        m_entries.emplace(
            file, Entry{.known = stamp, .isImage = isPicture, .isDoubtful = !isPicture && !isAsLeft && stamp.exists()});
    }
}

bool FileVersions::mayNameOtherFiles(const ChangeSet& changes)
{
    return changes.tilesets || changes.layerTree || changes.project || !changes.layers.empty() ||
           std::ranges::any_of(changes.objects, [](const ChangeSet::ObjectChange& change) {
               return change.after && change.after->templateLink &&
                      (!change.before || change.before->templateLink != change.after->templateLink);
           });
}

void FileVersions::noteSaved(const Document& document)
{
    settle({{document.file(), stampOf(document.file())}}, {});
}

std::vector<fs::path> FileVersions::files() const
{
    std::vector<fs::path> all;
    all.reserve(m_entries.size());
    for (const auto& entry : m_entries)
        all.push_back(entry.first);
    return all;
}

bool FileVersions::isImage(const fs::path& file) const
{
    return m_entries.contains(file) && m_entries.at(file).isImage;
}

FileStamp FileVersions::known(const fs::path& file) const
{
    return m_entries.contains(file) ? m_entries.at(file).known : FileStamp();
}

bool FileVersions::isGone(const fs::path& file) const
{
    return m_entries.contains(file) && m_entries.at(file).passedOver == FileStamp();
}

FileStamps FileVersions::changed() const
{
    FileStamps versions;
    for (const auto& [file, entry] : m_entries) {
        if (const FileStamp stamp = stampOf(file); entry.isDoubtful || stamp != entry.passedOver.value_or(entry.known))
            versions.emplace(file, stamp);
    }
    return versions;
}

void FileVersions::settle(const FileStamps& versions, const ProblemsByFile& refused)
{
    for (const auto& [file, stamp] : versions) {
        Entry& entry = m_entries[file];
        entry.isDoubtful = false;
        entry.passedOver.reset();
        m_refused.erase(file);
        if (refused.contains(file))
            m_refused.emplace(file, refused.at(file));
        if (refused.contains(file) || !stamp.exists())
            entry.passedOver = stamp;
        else
            entry.known = stamp;
    }
}

} // namespace sightline
