#pragma once

#include "core/platform/files.h"
#include "core/store/document.h"

namespace sightline {

using FileStamps = std::map<std::filesystem::path, FileStamp>;
using ProblemsByFile = std::map<std::filesystem::path, Problem>;

/// Knows which version of each of its files a document has: the map, its project, tilesets, templates and images.
class FileVersions {
public:
    /// Lists the files of a document that was just opened. Those written after `loadBegan` (as `FileStamp::modified`)
    /// may be newer than what it has, so they count as changed.
    void start(const Document& document, std::int64_t loadBegan);
    /// Lists the files that the document needs now. It may have read a new one long ago, so that counts as changed,
    /// unless the file is as it was when the document last needed it.
    void follow(const Document& document);
    [[nodiscard]] static bool mayNameOtherFiles(const ChangeSet& changes);
    /// The document has just written its map's file.
    void noteSaved(const Document& document);

    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    [[nodiscard]] bool isImage(const std::filesystem::path& file) const;
    [[nodiscard]] FileStamp known(const std::filesystem::path& file) const;
    /// Whether the file was deleted, as of the last `settle`.
    [[nodiscard]] bool isGone(const std::filesystem::path& file) const;

    /// Looks at the disk for versions that have not been settled.
    [[nodiscard]] FileStamps changed() const;
    /// The document has taken in these versions, but for those that are gone or `refused`.
    void settle(const FileStamps& versions, const ProblemsByFile& refused);
    /// The files that are newer than what the document has, and why it could not take them in.
    [[nodiscard]] const ProblemsByFile& refused() const { return m_refused; }
    /// The user has chosen to overwrite a refused file.
    void overrule(const std::filesystem::path& file) { m_refused.erase(file); }

private:
    struct Entry {
        FileStamp known{};
        bool isImage = false;
        bool isDoubtful = false;
        std::optional<FileStamp> passedOver{}; ///< A newer version that is gone or was refused.
    };

    std::map<std::filesystem::path, Entry> m_entries;
    /// The versions of files that the document stopped needing; nothing for one that has changed while it was away.
    std::map<std::filesystem::path, std::optional<FileStamp>> m_departed;
    ProblemsByFile m_refused;
};

} // namespace sightline
