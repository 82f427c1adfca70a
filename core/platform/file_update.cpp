#include "core/platform/file_update.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/platform/descriptor.h"
#include "core/platform/links.h"
#include "core/platform/replacement.h"
#include "core/platform/stamps.h"
#include "core/platform/temporaries.h"
#include "core/platform/writing.h"

#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <libdeflate.h>
#include <sys/stat.h>
#include <thread>

namespace fs = std::filesystem;

namespace sightline {
namespace {

// A limit on file sizes would otherwise end the program, with its unsaved work, at any write.
[[maybe_unused]] const auto earlierHandler = std::signal(SIGXFSZ, SIG_IGN);

tl::unexpected<Problem> overtakenFailure(const fs::path& file)
{
    return failure({.message = Words::tr("another program has changed the file since it was read, so it is left alone"),
                    .rule = std::string(overtakenRule),
                    .file = file});
}

/// Also says what has become of the file, if it is not as it was.
tl::unexpected<Problem> replacingFailure(const fs::path& file, const Replacement& replacement, int error)
{
    const std::string cause = std::generic_category().message(error);
    if (isRegularFile(replacement.wholeCopy))
        return failure(Words::tr("cannot write the file: {}; it may be damaged, and the whole new version is in {}",
                                 cause, toUtf8(replacement.wholeCopy)),
                       file);
    if (stampOfName(replacement.target).isSameWriteAs(stampOf(replacement.fresh)))
        return failure(Words::tr("cannot write the file: {}; the whole new version has taken its name, but not its "
                                 "owner or its hard links, which may be damaged",
                                 cause),
                       file);
    return writingFailure(file, error);
}

/// Returns the open file that holds the lock. Each update puts another file in the place, and so the wait starts over.
Descriptor waitForTurn(const fs::path& file)
{
    using namespace std::chrono_literals;
    for (;;) {
        const FileStamp opened = stampOf(file);
        Descriptor held = openToWrite(file);
        if (!held.isOpen())
            return held;
        const auto deadline = std::chrono::steady_clock::now() + 10s;
        for (;;) {
            const bool stopsWaiting = tryLock(held) || std::chrono::steady_clock::now() > deadline;
            if (stampOf(file).inode != opened.inode)
                break;
            if (stopsWaiting)
                return held;
            std::this_thread::sleep_for(3ms);
        }
    }
}

/// An overlay file system, as in a container, copies a file when it is first opened for writing. That is no change.
std::optional<FileVersion> onceOpened(const fs::path& file, std::optional<FileVersion> seen)
{
    if (seen && !seen->checksum && stampOf(file) == seen->stamp && openToWrite(file).isOpen()) {
        if (const FileStamp now = stampOf(file); now.size == seen->stamp.size && now.modified == seen->stamp.modified)
            seen->stamp = now;
    }
    return seen;
}

std::uint32_t checksumOf(std::span<const std::string_view> pieces)
{
    std::uint32_t sum = 0;
    for (const std::string_view piece : pieces)
        sum = piece.empty() ? sum : libdeflate_crc32(sum, piece.data(), piece.size());
    return sum;
}

std::optional<std::uint32_t> checksumOfFile(const fs::path& file)
{
    const Descriptor in(isRegularFile(file) ? ::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1);
    std::string block(std::size_t{1} << 17, '\0');
    for (std::uint32_t sum = 0;;) {
        const ssize_t got = ::read(in.handle(), block.data(), block.size());
        if (got > 0)
            sum = libdeflate_crc32(sum, block.data(), static_cast<std::size_t>(got));
        else if (got == 0)
            return sum;
        else if (errno != EINTR)
            return std::nullopt;
    }
}

/// `now` is the file's stamp.
bool isStillVersion(const fs::path& file, const FileStamp& now, const FileVersion& seen)
{
    return seen.checksum ? now.size == seen.stamp.size && checksumOfFile(file) == seen.checksum : now == seen.stamp;
}

/// Small pieces are gathered, so that a map with many edits is not a system call for each.
bool writePieces(const Descriptor& out, std::span<const std::string_view> pieces)
{
    constexpr std::size_t batch = 1 << 16;
    std::string gathered;
    for (const std::string_view piece : pieces) {
        if (gathered.size() + piece.size() > batch) {
            if (!writeAll(out.handle(), gathered))
                return false;
            gathered.clear();
        }
        if (piece.size() <= batch)
            gathered += piece;
        else if (!writeAll(out.handle(), piece))
            return false;
    }
    return writeAll(out.handle(), gathered);
}

} // namespace

FileVersion FileVersion::ofBytes(std::string_view bytes)
{
    return {.stamp = {.size = std::ssize(bytes)}, .checksum = checksumOf(std::span(&bytes, 1))};
}

FileVersion FileVersion::ofFile(const fs::path& file)
{
    const FileStamp stamp = stampOf(file);
    return {stamp, stamp.size <= limits::fileBytes ? checksumOfFile(file) : std::nullopt};
}

namespace {

/// The new bytes of a file, under a temporary name that goes away with this.
struct StagedFile {
    fs::path target{};
    fs::path temporary{};
    Descriptor fresh;
    bool canStandIn = false;
    std::uint32_t checksum = 0;

    StagedFile(const fs::path& file, mode_t mode)
        : target(file), temporary(temporaryBeside(file)),
          fresh(::open(temporary.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode))
    {}
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile()
    {
        if (fresh.isOpen())
            ::unlink(temporary.c_str());
    }
};

} // namespace

struct FileUpdate::State {
    fs::path file{};
    std::optional<FileVersion> seen{};
    Descriptor lock = Descriptor();
    FileVersion written{};
    bool holdsBack = false;
    std::unique_ptr<StagedFile> staged{};
};

FileUpdate::FileUpdate(const fs::path& file, std::optional<FileVersion> seen)
    : m_state(std::make_unique<State>(State{.file = file, .seen = onceOpened(file, seen), .lock = waitForTurn(file)}))
{}

FileUpdate::FileUpdate(const fs::path& file) : FileUpdate(file, std::nullopt)
{
    m_state->seen = FileVersion::ofFile(file);
}

FileUpdate::~FileUpdate() = default;

const fs::path& FileUpdate::file() const
{
    return m_state->file;
}

const FileVersion& FileUpdate::written() const
{
    return m_state->written;
}

Status FileUpdate::checkUnchanged() const
{
    const std::optional<FileVersion>& seen = m_state->seen;
    return !seen || isStillVersion(file(), stampOf(file()), *seen) ? Status() : overtakenFailure(file());
}

void FileUpdate::holdBack()
{
    m_state->holdsBack = true;
}

Status FileUpdate::write(std::span<const std::string_view> pieces)
{
    return stage(pieces).and_then([this] { return m_state->holdsBack ? checkUnchanged() : commit(); });
}

Status FileUpdate::stage(std::span<const std::string_view> pieces)
{
    const fs::path target = linkTarget(file());
    struct stat info {};
    const bool replaces = ::stat(target.c_str(), &info) == 0;
    if (replaces && !S_ISREG(info.st_mode))
        return failure(Words::tr("cannot write here: this is not a regular file"), file());
    // A rename needs no right to the file itself, and the superuser has every right, so both must be asked.
    if (replaces && ((info.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || ::access(target.c_str(), W_OK) != 0))
        return failure(Words::tr("cannot write the file: it is read-only"), file());

    auto staged = std::make_unique<StagedFile>(target, replaces ? 0600 : 0666);
    const Descriptor& fresh = staged->fresh;
    if (!fresh.isOpen())
        return errno == ENOENT ? failure(Words::tr("cannot write the file: its folder does not exist"), file())
                               : writingFailure(file(), errno);
    // This also tells `removeStaleTemporaries` that the file is in use.
    tryLock(fresh);
    const Descriptor old = openToWrite(target);
    staged->canStandIn = !old.isOpen() || makeAlike(fresh, old);
    if (!writePieces(fresh, pieces) || !finishWriting(fresh))
        return writingFailure(file(), errno);
    staged->checksum = checksumOf(pieces);
    m_state->staged = std::move(staged);
    return {};
}

Status FileUpdate::commit()
{
    const std::unique_ptr<StagedFile> staged = std::move(m_state->staged);
    if (!staged)
        return {};
    const std::optional<FileVersion>& seen = m_state->seen;
    const fs::path& target = staged->target;
    const fs::path wholeCopy = keptNameOf(staged->temporary);
    Replacement replacement{.target = target.c_str(),
                            .temporary = staged->temporary.c_str(),
                            .wholeCopy = wholeCopy.c_str(),
                            .fresh = staged->fresh};
    Replacement::Outcome outcome;
    const Descriptor old = openToWrite(target);
    const FileStamp now = stampOf(target);
    if (seen)
        replacement.expected = now;
    if (seen && !isStillVersion(target, now, *seen))
        outcome.isOvertaken = true;
    else if (staged->canStandIn || stampOf(old).inode != now.inode)
        outcome = replacement.byRenaming();
    else
        outcome = replacement.byRewriting(old);
    ::unlink(staged->temporary.c_str());
    if (outcome.isOvertaken)
        return overtakenFailure(file());
    if (outcome.error != 0)
        return replacingFailure(file(), replacement, outcome.error);
    outcome.written.changed = stampOf(target).changed;
    // Without this a power cut could take the rename back. Not every file system can sync a folder.
    if (const Descriptor folder(::open(normalPath(target).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
        folder.isOpen())
        ::fsync(folder.handle());
    m_state->written = {outcome.written, staged->checksum};
    return {};
}

Status writeFile(const fs::path& file, std::span<const std::string_view> pieces)
{
    return FileUpdate(file, std::nullopt).write(pieces);
}

Status writeFile(const fs::path& file, std::string_view bytes)
{
    return writeFile(file, std::span(&bytes, 1));
}

} // namespace sightline
