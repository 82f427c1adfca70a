#pragma once

#include "core/io/stated_sheet.h"
#include "core/platform/files.h"
#include "core/store/history.h"

#include <map>
#include <set>
#include <unordered_map>

namespace sightline {

/// What was done to a file from one tab since the file was last saved. Discard takes these back; the undo steps would
/// not do for that, since the oldest are dropped and an undo past a save leaves no step.
struct UnsavedChange {
    FileId author = FileId::None;
    Content before{};
    Content after{};
    Serial serial = 0;
    /// The same in all files that one step changed together, and 0 for a step of one file. Such files are saved
    /// together, or the disk could hold a renamed class and a map that still has the old name.
    Serial jointStep = 0;
    /// What the same step did to this map's settings. They are written at once, and would not fit the map without it.
    std::optional<FileChange> ofSettings{};
};

/// What a `sightline.json` says to one map.
struct AppliedSettings {
    Shared<Settings> value{};
    Problems warnings{};
    std::optional<Problem> error{}; ///< Then `value` is what the file last said that made sense.
};

/// One file in a `Store`.
struct HeldFile {
    FileKind kind = FileKind::Map;
    std::filesystem::path path{}; ///< Empty for a map that was never saved, and for its project and settings.
    Content now{};
    Content saved{}; ///< What the file held at `stamp`.
    std::vector<UnsavedChange> unsaved{};

    FileStamp stamp{};
    std::optional<FileStamp> unreadStamp{}; ///< A newer version, which is gone or could not be read.
    std::optional<Problem> unreadable{};    ///< Why that version could not be read.
    std::optional<Problem> unwritable{};    ///< Why settings, which are written at once, could not be.
    bool isBeingWritten = false;

    // The rest is for maps.
    FileId project = FileId::None;
    FileId settings = FileId::None;
    /// Set if the map is no file, and only stands in for this tileset, which was opened by itself.
    FileId standsFor = FileId::None;
    /// Every file that the map has referred to since it was opened. Undo may need any of them again.
    std::set<FileId> uses{};
    AppliedSettings applied{};
    Shared<Settings> settingsWhenOpened{};

    [[nodiscard]] bool isModified() const { return !isEqual(now, saved); }
    [[nodiscard]] bool isGone() const { return unreadStamp == FileStamp(); }
    [[nodiscard]] bool wasEditedFrom(FileId author) const;
    [[nodiscard]] const Map& map() const { return *std::get<Shared<Map>>(now); }
};

/// Differs from the stamp of every file, so that a file which has it is read again.
inline constexpr FileStamp doubtfulStamp{.size = -1};

/// The files of a `Store`, each held once.
///
/// A `Map` has its tilesets and templates inside it, so that whoever draws or edits it needs nothing else. Those are
/// shared with the held files, and never copies that could go their own way: each value that comes in is first
/// `linked`, and `set` links again all that uses the file.
class HeldFiles {
public:
    explicit HeldFiles(LoadOptions options) : m_options(std::move(options)) {}

    [[nodiscard]] const std::map<FileId, HeldFile>& all() const { return m_files; }
    [[nodiscard]] const HeldFile& operator[](FileId id) const { return m_files.at(id); }
    [[nodiscard]] HeldFile& operator[](FileId id) { return m_files.at(id); }
    /// Rises whenever a file is added, removed or renamed.
    [[nodiscard]] int listRevision() const { return m_listRevision; }
    /// `None` if the file is not held.
    [[nodiscard]] FileId find(FileKind kind, const std::filesystem::path& path) const;

    /// The maps that are among `files` or use one of them.
    [[nodiscard]] std::vector<FileId> mapsUsing(const std::set<FileId>& files) const;

    FileId add(FileKind kind, const std::filesystem::path& path, const Content& content, const FileStamp& stamp);
    void rename(FileId id, const std::filesystem::path& path);
    /// `ids` are ascending.
    void remove(const std::vector<FileId>& ids);

    /// Holds the tilesets, templates and images that `content` refers to, and notes that the map `user` needs them.
    /// `readSince` is when the copies inside `content` were read, as `FileStamp::modified`. Without it they may be
    /// of any age, as on the clipboard, and so the files are read again.
    void holdReferences(const Content& content, FileId user, std::optional<std::int64_t> readSince);

    /// Does that for one template.
    void holdTemplate(const TemplateLink& link, FileId user, std::optional<std::int64_t> readSince);
    /// Does that for the file's present state, on behalf of every map that uses it.
    void holdReferencesOf(FileId id, std::optional<std::int64_t> readSince);

    /// `content` with the held tilesets, templates and image sizes inside it.
    [[nodiscard]] Content linked(const Content& content) const;
    /// Makes `content`, which is linked already, the file's present state.
    void set(FileId id, Content content);
    /// Brings all that uses the file up to date with it.
    void relinkUsersOf(FileId id);
    /// Works out anew what its settings file says to the map.
    void applySettings(FileId map);

    /// The files of which anything has changed since this was last emptied.
    std::set<FileId> touched;
    std::set<FileId> removedMaps;

private:
    using Key = std::pair<FileKind, std::filesystem::path::string_type>;

    void holdTileset(const TilesetRef& used, FileId user, std::optional<std::int64_t> readSince);
    void holdImage(const Image& image, FileId user);
    void holdImagesOf(const Tileset& tileset, FileId user);
    FileId hold(FileKind kind, const std::filesystem::path& path, FileId user);
    void fill(FileId id, const Content& content, std::optional<std::int64_t> readSince, bool hasOtherUsers);

    template <typename Value>
    [[nodiscard]] const Value* heldValue(FileKind kind, const FileRef& file) const;
    [[nodiscard]] std::optional<Image> relinked(const Image& image) const;
    [[nodiscard]] Shared<Tileset> linkedTileset(Shared<Tileset> tileset) const;
    [[nodiscard]] std::optional<TilesetRef> relinked(const TilesetRef& used) const;
    [[nodiscard]] Shared<Map> linkedMap(Shared<Map> map) const;
    void linkInstances(Shared<Map>& map) const;
    void relink(FileId id);

    LoadOptions m_options;
    std::map<FileId, HeldFile> m_files;
    /// By the canonical path, and by each other path that was found to lead there.
    mutable std::map<Key, FileId> m_ids;
    int m_lastId = 0;
    int m_listRevision = 0;
    int m_templateCount = 0;
    bool m_hasReloadedImages = false;
};

/// Stands in for the path of a map that was never saved, and of its settings file.
[[nodiscard]] std::filesystem::path pathOrStandIn(const HeldFile& file);

} // namespace sightline
