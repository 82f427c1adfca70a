#include "core/store/held_files.h"

#include "core/io/settings_file.h"

#include <algorithm>
#include <unordered_set>

namespace sightline {
namespace {

/// A file's time may lag the clock by this many nanoseconds.
constexpr std::int64_t coarsestFileTime = 2'000'000'000;

/// Images are never written, and a collection has thousands, so their paths are taken as they are.
std::filesystem::path::string_type identityOf(FileKind kind, const std::filesystem::path& path)
{
    return (kind == FileKind::Image ? path : canonicalPath(path)).native();
}

bool lacksFiles(const Template& held)
{
    const auto isMissing = [](const Image& image) { return !image.file.isEmpty() && !image.file.isFound(); };
    return held.tileset && (held.tileset->missing || isMissing(held.tileset->tileset->image) ||
                            std::ranges::any_of(held.tileset->tileset->tiles, isMissing, &Tile::image));
}

} // namespace

bool HeldFile::wasEditedFrom(FileId author) const
{
    return std::ranges::count(unsaved, author, &UnsavedChange::author) > 0;
}

std::filesystem::path pathOrStandIn(const HeldFile& file)
{
    return !file.path.empty() ? file.path : normalPath(file.kind == FileKind::Map ? "/untitled" : "/sightline.json");
}

FileId HeldFiles::find(FileKind kind, const std::filesystem::path& path) const
{
    if (path.empty())
        return FileId::None;
    if (const auto known = m_ids.find({kind, path.native()}); known != m_ids.end())
        return known->second;
    const auto same = m_ids.find({kind, identityOf(kind, path)});
    return same == m_ids.end() ? FileId::None : m_ids[{kind, path.native()}] = same->second;
}

FileId HeldFiles::add(FileKind kind, const std::filesystem::path& path, const Content& content, const FileStamp& stamp)
{
    const FileId id{++m_lastId};
    m_files.emplace(id, HeldFile{.kind = kind, .path = path, .now = content, .saved = content, .stamp = stamp});
    m_templateCount += kind == FileKind::Template ? 1 : 0;
    if (!path.empty())
        m_ids[{kind, identityOf(kind, path)}] = id;
    ++m_listRevision;
    touched.insert(id);
    return id;
}

void HeldFiles::rename(FileId id, const std::filesystem::path& path)
{
    HeldFile& file = m_files.at(id);
    std::erase_if(m_ids, [id](const auto& entry) { return entry.second == id; });
    file.path = path;
    ++m_listRevision;
    m_ids[{file.kind, identityOf(file.kind, path)}] = id;
    touched.insert(id);
}

void HeldFiles::remove(const std::vector<FileId>& ids)
{
    std::erase_if(m_ids, [&](const auto& entry) { return std::ranges::binary_search(ids, entry.second); });
    for (const FileId id : ids) {
        const FileKind kind = m_files.at(id).kind;
        m_templateCount -= kind == FileKind::Template ? 1 : 0;
        if (kind == FileKind::Map)
            removedMaps.insert(id);
        m_files.erase(id);
        ++m_listRevision;
        touched.erase(id);
    }
}

void HeldFiles::holdReferences(const Content& content, FileId user, std::optional<std::int64_t> readSince)
{
    if (const auto* tileset = std::get_if<Shared<Tileset>>(&content))
        holdImagesOf(**tileset, user);
    if (const auto* held = std::get_if<std::shared_ptr<const Template>>(&content); held && (*held)->tileset)
        holdTileset((*held)->tileset.value_or(TilesetRef()), user, readSince);
    const auto* map = std::get_if<Shared<Map>>(&content);
    if (!map)
        return;
    for (const TilesetRef& used : (*map)->tilesets)
        holdTileset(used, user, readSince);
    (*map)->forEachLayer([&](const Layer& layer) {
        if (const auto* picture = layer.as<ImageLayer>())
            holdImage(picture->image, user);
    });
    // Copies of a link share their template or else their path, and comparing paths is slow.
    std::unordered_set<const void*> seen;
    (*map)->forEachObject([&](const Layer&, const Object& object) {
        if (const auto& link = object.templateLink;
            link &&
            seen.insert(link->loaded ? static_cast<const void*>(link->loaded.get()) : &link->file.path()).second)
            holdTemplate(*link, user, readSince);
    });
}

void HeldFiles::holdReferencesOf(FileId id, std::optional<std::int64_t> readSince)
{
    const Content content = m_files.at(id).now;
    for (const FileId user : mapsUsing({id}))
        holdReferences(content, user, readSince);
}

std::vector<FileId> HeldFiles::mapsUsing(const std::set<FileId>& files) const
{
    std::vector<FileId> maps;
    for (const auto& entry : m_files) {
        const auto isUsed = [&](FileId id) { return id == entry.first || entry.second.uses.contains(id); };
        const auto isAmong = [&](FileId id) { return files.contains(id); };
        const std::set<FileId>& uses = entry.second.uses;
        if (entry.second.kind == FileKind::Map &&
            (files.size() <= uses.size() ? std::ranges::any_of(files, isUsed)
                                         : isAmong(entry.first) || std::ranges::any_of(uses, isAmong)))
            maps.push_back(entry.first);
    }
    return maps;
}

FileId HeldFiles::hold(FileKind kind, const std::filesystem::path& path, FileId user)
{
    FileId id = find(kind, path);
    if (id == FileId::None)
        id = add(kind, path, {}, stampOf(path));
    m_files.at(user).uses.insert(id);
    return id;
}

void HeldFiles::fill(FileId id, const Content& content, std::optional<std::int64_t> readSince, bool hasOtherUsers)
{
    HeldFile& file = m_files.at(id);
    file.stamp = stampOf(file.path);
    if (readSince && file.stamp.modified > *readSince - coarsestFileTime)
        file.stamp = doubtfulStamp;
    file.unreadStamp.reset();
    file.unreadable.reset();
    file.now = file.saved = linked(content);
    if (hasOtherUsers)
        relinkUsersOf(id);
}

void HeldFiles::holdTileset(const TilesetRef& used, FileId user, std::optional<std::int64_t> readSince)
{
    if (used.file.isEmpty() || used.isBuiltIn())
        return holdImagesOf(*used.tileset, user);
    const bool wasKnown = find(FileKind::Tileset, used.file.path()) != FileId::None;
    const FileId id = hold(FileKind::Tileset, used.file.path(), user);
    if (!used.missing && !std::holds_alternative<Shared<Tileset>>(m_files.at(id).now)) {
        Shared<Tileset> tileset = used.tileset;
        if (!readSince) {
            if (auto read = loadTileset(used.file.path(), m_options))
                markChangedSheet(tileset = std::move(read->value), used.file.path());
        }
        fill(id, tileset, readSince, wasKnown);
    }
    holdReferences(Content(m_files.at(id).now), user, readSince);
}

void HeldFiles::holdTemplate(const TemplateLink& link, FileId user, std::optional<std::int64_t> readSince)
{
    if (link.file.isEmpty())
        return;
    const bool wasKnown = find(FileKind::Template, link.file.path()) != FileId::None;
    const FileId id = hold(FileKind::Template, link.file.path(), user);
    const auto* held = std::get_if<std::shared_ptr<const Template>>(&m_files.at(id).now);
    // The user may have located a file that the template lacks. That lasts only in memory, for all maps.
    if (link.loaded && (!held || (lacksFiles(**held) && !lacksFiles(*link.loaded)))) {
        std::shared_ptr<const Template> fresh = link.loaded;
        if (!held && !readSince) {
            if (auto read = loadTemplate(link.file.path(), m_options))
                fresh = std::make_shared<const Template>(std::move(read->value));
        }
        holdReferences(fresh, user, readSince);
        fill(id, fresh, readSince, wasKnown);
    }
    holdReferences(Content(m_files.at(id).now), user, readSince);
}

void HeldFiles::holdImage(const Image& image, FileId user)
{
    if (!image.file.isEmpty())
        hold(FileKind::Image, image.file.path(), user);
}

void HeldFiles::holdImagesOf(const Tileset& tileset, FileId user)
{
    holdImage(tileset.image, user);
    for (const Tile& tile : tileset.tiles)
        holdImage(tile.image, user);
}

void HeldFiles::set(FileId id, Content content)
{
    m_files.at(id).now = std::move(content);
    relinkUsersOf(id);
}

void HeldFiles::applySettings(FileId map)
{
    HeldFile& user = m_files.at(map);
    const HeldFile& file = m_files.at(user.settings);
    const std::string& bytes = *std::get<Shared<std::string>>(file.now);
    auto read = bytes.empty() ? Loaded<Settings>() : parseSettings(bytes, pathOrStandIn(user), pathOrStandIn(file));
    if (read && read->value != *user.applied.value)
        user.applied.value = std::move(read->value);
    user.applied.warnings = read ? std::move(read->warnings) : Problems();
    user.applied.error = read ? std::nullopt : std::optional(read.error());
    touched.insert(map);
}

} // namespace sightline
