#include "core/platform/files.h"

#include "core/base/limits.h"
#include "core/base/words.h"

#include <cerrno>
#include <csignal>
#include <ctime>
#include <fcntl.h>
#include <fmt/format.h>
#include <random>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fs = std::filesystem;

namespace sightline {
namespace {

constexpr std::string_view temporaryPrefix = ".sightline-";
constexpr std::string_view temporarySuffix = ".tmp";

// A limit on file sizes would otherwise end the program, with its unsaved work, at any write.
[[maybe_unused]] const auto earlierHandler = std::signal(SIGXFSZ, SIG_IGN);

class Descriptor {
public:
    explicit Descriptor(int handle) : m_handle(handle) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor()
    {
        if (isOpen())
            ::close(m_handle);
    }

    [[nodiscard]] bool isOpen() const { return m_handle >= 0; }
    [[nodiscard]] int handle() const { return m_handle; }

private:
    int m_handle;
};

tl::unexpected<Problem> readingFailure(const fs::path& file)
{
    return failure(Words::tr("cannot read the file: {}", std::generic_category().message(errno)), file);
}

tl::unexpected<Problem> writingFailure(const fs::path& file)
{
    return failure(Words::tr("cannot write the file: {}", std::generic_category().message(errno)), file);
}

bool writeAll(const Descriptor& out, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(out.handle(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

/// Small pieces are gathered, so that a map with many edits is not a system call for each.
bool writePieces(const Descriptor& out, std::span<const std::string_view> pieces)
{
    constexpr std::size_t batch = 1 << 16;
    std::string gathered;
    for (const std::string_view piece : pieces) {
        if (gathered.size() + piece.size() > batch) {
            if (!writeAll(out, gathered))
                return false;
            gathered.clear();
        }
        if (piece.size() <= batch)
            gathered += piece;
        else if (!writeAll(out, piece))
            return false;
    }
    return writeAll(out, gathered);
}

fs::path linkTarget(fs::path file)
{
    constexpr int longestChain = 40;
    std::error_code error;
    for (int hop = 0; hop < longestChain && fs::is_symlink(file, error); ++hop)
        file = file.parent_path() / fs::read_symlink(file, error);
    return file;
}

} // namespace

Result<std::string> readFile(const fs::path& file)
{
    struct stat info {};
    if (::stat(file.c_str(), &info) != 0)
        return readingFailure(file);
    if (!S_ISREG(info.st_mode))
        return failure(Words::tr("this is not a regular file, but a folder, a pipe or a device"), file);
    if (info.st_size > limits::fileBytes)
        return failure(Words::tr("the file has {} bytes, past the limit of 1 GiB", info.st_size), file);
    const Descriptor in(::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!in.isOpen())
        return readingFailure(file);

    const auto size = static_cast<std::size_t>(info.st_size);
    std::string bytes;
    bytes.reserve(size);
    expectFullUse(bytes.data(), size);
    bytes.resize(size);
    std::size_t done = 0;
    while (done < size) {
        const ssize_t got = ::read(in.handle(), bytes.data() + done, size - done);
        if (got < 0 && errno != EINTR)
            return readingFailure(file);
        if (got == 0)
            break;
        done += static_cast<std::size_t>(std::max<ssize_t>(got, 0));
    }
    bytes.resize(done);
    return bytes;
}

Status writeFile(const fs::path& file, std::span<const std::string_view> pieces)
{
    const fs::path target = linkTarget(file);
    struct stat old {};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    if (replaces && !S_ISREG(old.st_mode))
        return failure(Words::tr("cannot write here: this is not a regular file"), file);
    // A rename needs no right to the file itself, and the superuser has every right, so both must be asked.
    if (replaces && ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || ::access(target.c_str(), W_OK) != 0))
        return failure(Words::tr("cannot write the file: it is read-only"), file);

    const fs::path temporary =
        target.parent_path() / fmt::format("{}{:08x}{}", temporaryPrefix, std::random_device{}(), temporarySuffix);
    const Descriptor out(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!out.isOpen())
        return errno == ENOENT ? failure(Words::tr("cannot write the file: its folder does not exist"), file)
                               : writingFailure(file);
    ::flock(out.handle(), LOCK_SH); // Tells `removeStaleTemporaries` that the file is in use.
    if (replaces) {
        // Best effort: some file systems have no modes, and only the superuser may give a file away.
        [[maybe_unused]] const int owned = ::fchown(out.handle(), old.st_uid, old.st_gid);
        ::fchmod(out.handle(), old.st_mode & 07777);
    }
    if (!writePieces(out, pieces) || ::fsync(out.handle()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
        auto problem = writingFailure(file);
        ::unlink(temporary.c_str());
        return problem;
    }
    // Without this a power cut could take the rename back. Not every file system can sync a folder.
    if (const Descriptor folder(::open(normalPath(target).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
        folder.isOpen())
        ::fsync(folder.handle());
    return {};
}

Status writeFile(const fs::path& file, std::string_view bytes)
{
    return writeFile(file, std::span(&bytes, 1));
}

Status appendToFile(const fs::path& file, std::string_view bytes)
{
    const Descriptor out(::open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (!out.isOpen() || !writeAll(out, bytes) || ::fsync(out.handle()) != 0)
        return writingFailure(file);
    return {};
}

void removeStaleTemporaries(const fs::path& file)
{
    std::error_code error;
    for (fs::directory_iterator entry(normalPath(linkTarget(file)).parent_path(), error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(temporaryPrefix) || !name.ends_with(temporarySuffix) || !isRegularFile(entry->path()))
            continue;
        // An empty one may be so new that its writer has yet to lock it.
        const FileStamp stamp = stampOf(entry->path());
        const bool isNew = stamp.size == 0 && std::time(nullptr) - stamp.modified / 1'000'000'000 < 60;
        const Descriptor stale(isNew ? -1 : ::open(entry->path().c_str(), O_RDWR | O_CLOEXEC));
        if (stale.isOpen() && ::flock(stale.handle(), LOCK_EX | LOCK_NB) == 0)
            ::unlink(entry->path().c_str());
    }
}

FileStamp stampOf(const fs::path& file)
{
    struct stat info {};
    if (::stat(file.c_str(), &info) != 0)
        return {};
#ifdef __APPLE__
    const timespec modified = info.st_mtimespec;
#else
    const timespec modified = info.st_mtim;
#endif
    return {info.st_size, std::int64_t{modified.tv_sec} * 1'000'000'000 + modified.tv_nsec, info.st_ino};
}

bool isRegularFile(const fs::path& file)
{
    std::error_code error;
    return fs::is_regular_file(file, error);
}

void expectFullUse([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (std::align(hugePage, hugePage, memory, bytes))
        ::madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

void releaseFreedMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

} // namespace sightline
