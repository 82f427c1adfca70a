#pragma once

#include "core/platform/files.h"

#include <memory>
#include <optional>

namespace sightline {

/// The rule of the problem with which a write is refused because another program has written the file first.
inline constexpr std::string_view overtakenRule = "overtaken";

/// What a file held when it was read or written.
struct FileVersion {
    FileStamp stamp{};
    /// With this, only the size and the bytes count, and not the file's times.
    std::optional<std::uint32_t> checksum{};

    [[nodiscard]] static FileVersion ofBytes(std::string_view bytes);
    /// Of the file as it is now, which need not exist.
    [[nodiscard]] static FileVersion ofFile(const std::filesystem::path& file);
};

/// One write of a file that never replaces a version which the writer has not seen.
///
/// Updates of one file take turns, also between programs, by a lock on the file itself that lasts as long as this
/// object. The lock only spares them from overtaking each other: the write looks at the file in any case, and so it
/// goes on without a lock that is held for too long.
class FileUpdate {
public:
    /// Waits for its turn, and takes the file as seen. What is read after this may be changed and written back.
    explicit FileUpdate(const std::filesystem::path& file);
    /// For a file that was read earlier. With nothing `seen`, any version is replaced.
    FileUpdate(const std::filesystem::path& file, std::optional<FileVersion> seen);
    ~FileUpdate();

    [[nodiscard]] const std::filesystem::path& file() const;
    /// Fails with `overtakenRule` if the file is no longer the version that was seen.
    [[nodiscard]] Status checkUnchanged() const;

    /// Leaves the old bytes or the new ones, whole, whatever happens. The file keeps its owner, group, mode, extended
    /// attributes and hard links. Follows a symbolic link, and refuses a read-only file.
    [[nodiscard]] Status write(std::span<const std::string_view> pieces);
    [[nodiscard]] Status write(std::string_view bytes) { return write(std::span(&bytes, 1)); }
    /// From now on `write` only stages the bytes: it finds out whether the file may be written, and puts them on the
    /// disk beside it. Many files can so be made ready before the first is replaced.
    void holdBack();
    /// Replaces the file by what was staged, if anything was.
    [[nodiscard]] Status commit();
    /// What `write` left.
    [[nodiscard]] const FileVersion& written() const;

private:
    [[nodiscard]] Status stage(std::span<const std::string_view> pieces);

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sightline
