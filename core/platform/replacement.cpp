#include "core/platform/replacement.h"

#include "core/platform/stamps.h"

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <map>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

namespace sightline {
namespace {

#ifdef __linux__
/// Access control lists are among them. One that may not be read has no value.
std::map<std::string, std::optional<std::string>> attributesOf(const Descriptor& file)
{
    std::map<std::string, std::optional<std::string>> attributes;
    const auto fetched = [](const auto& fetch) {
        std::string bytes(XATTR_SIZE_MAX, '\0');
        const ssize_t size = fetch(bytes.data(), bytes.size());
        return size < 0 ? std::nullopt : std::optional(bytes.substr(0, static_cast<std::size_t>(size)));
    };
    const std::string names =
        fetched([&](char* into, std::size_t room) { return ::flistxattr(file.handle(), into, room); }).value_or("");
    for (std::size_t at = 0; at < names.size();) {
        const std::string name = names.c_str() + at;
        attributes[name] =
            fetched([&](char* into, std::size_t room) { return ::fgetxattr(file.handle(), name.c_str(), into, room); });
        at += name.size() + 1;
    }
    return attributes;
}

bool copyAttributes(const Descriptor& from, const Descriptor& to)
{
    const auto wanted = attributesOf(from);
    auto present = attributesOf(to);
    bool isComplete = true;
    // A new file inherits its folder's default list, which the old one may not have.
    for (const auto& [name, value] : present)
        isComplete &= wanted.contains(name) || ::fremovexattr(to.handle(), name.c_str()) == 0;
    for (const auto& [name, value] : wanted) {
        isComplete &= value && (present[name] == value ||
                                ::fsetxattr(to.handle(), name.c_str(), value->data(), value->size(), 0) == 0);
    }
    return isComplete;
}

/// The target comes first, so that the last that a watcher hears of it is that it has arrived.
bool exchangeNames(const Replacement& names)
{
    return ::renameat2(AT_FDCWD, names.target, AT_FDCWD, names.temporary, RENAME_EXCHANGE) == 0;
}

bool renameIfNameIsFree(const Replacement& names)
{
    return ::renameat2(AT_FDCWD, names.temporary, AT_FDCWD, names.target, RENAME_NOREPLACE) == 0;
}
#else
bool copyAttributes(const Descriptor& /*from*/, const Descriptor& /*to*/)
{
    return true;
}

bool exchangeNames(const Replacement& /*names*/)
{
    return false;
}

bool renameIfNameIsFree(const Replacement& /*names*/)
{
    return false;
}
#endif

enum class Exchange { Done, Overtaken, Impossible };

/// Looking first would miss a write that comes between the look and the rename. So this looks at the file that it has
/// taken away, and puts it back if that is not the one expected.
Exchange exchangeIfStill(const Replacement& names, const FileStamp& expected)
{
    const FileStamp arriving = stampOfName(names.temporary);
    if (!exchangeNames(names))
        return stampOfName(names.target).isSameWriteAs(expected) ? Exchange::Impossible : Exchange::Overtaken;
    if (const FileStamp taken = stampOfName(names.temporary); !taken.exists() || taken.isSameWriteAs(expected))
        return Exchange::Done;
    if (stampOfName(names.target).isSameWriteAs(arriving))
        exchangeNames(names);
    return Exchange::Overtaken;
}

bool copyRange(const Descriptor& from, const Descriptor& to, std::int64_t begin, std::int64_t end)
{
    std::array<char, 1 << 16> block{};
    if (::lseek(to.handle(), begin, SEEK_SET) < 0)
        return false;
    while (begin < end) {
        const auto wanted = static_cast<std::size_t>(std::min<std::int64_t>(std::ssize(block), end - begin));
        const ssize_t got = ::pread(from.handle(), block.data(), wanted, begin);
        if (got == 0)
            errno = EIO;
        if (got <= 0 || !writeAll(to.handle(), {block.data(), static_cast<std::size_t>(got)}))
            return false;
        begin += got;
    }
    return true;
}

/// It allocates nothing, as a forked process must not.
Replacement::Outcome rewriteOldFile(const Replacement& names, const Descriptor& old)
{
    const FileStamp before = stampOf(old);
    const FileStamp standIn = stampOf(names.fresh);
    const Exchange exchange = exchangeIfStill(names, names.expected.value_or(before));
    if (exchange == Exchange::Overtaken)
        return {.isOvertaken = true};
    // With no stand-in, the only whole version must outlast a failure, a kill and a power cut.
    if (exchange == Exchange::Impossible && ::rename(names.temporary, names.wholeCopy) != 0)
        return {.error = errno};
    // What the file grows by comes first, so that a full disk is met while the old bytes are still whole.
    if (!copyRange(names.fresh, old, before.size, standIn.size)) {
        const int error = errno;
        if (::ftruncate(old.handle(), before.size) != 0)
            return {.error = error};
        if (exchange == Exchange::Done)
            exchangeIfStill(names, standIn);
        else
            ::unlink(names.wholeCopy);
        return {.error = error};
    }
    if (!copyRange(names.fresh, old, 0, std::min(before.size, standIn.size)) ||
        ::ftruncate(old.handle(), standIn.size) != 0 || !finishWriting(old))
        return {.error = errno};
    const FileStamp written = stampOf(old);
    if (exchange == Exchange::Impossible)
        ::unlink(names.wholeCopy);
    // If another program has written the stand-in, it has seen our bytes, and its own stay.
    if (exchange == Exchange::Done && exchangeIfStill(names, standIn) == Exchange::Impossible)
        return {.error = errno};
    return {.written = written};
}

} // namespace

bool makeAlike(const Descriptor& fresh, const Descriptor& old)
{
    struct stat wanted {};
    if (::fstat(old.handle(), &wanted) != 0)
        return false;
    // Only the superuser may give a file away, but any member may give it to a group. Some file systems refuse both,
    // and modes too, and then have the same for all files.
    [[maybe_unused]] const bool hasGroup = ::fchown(fresh.handle(), wanted.st_uid, wanted.st_gid) == 0 ||
                                           ::fchown(fresh.handle(), static_cast<uid_t>(-1), wanted.st_gid) == 0;
    const bool hasAttributes = copyAttributes(old, fresh);
    ::fchmod(fresh.handle(), wanted.st_mode & 07777);
    struct stat got {};
    return hasAttributes && wanted.st_nlink <= 1 && ::fstat(fresh.handle(), &got) == 0 && got.st_uid == wanted.st_uid &&
           got.st_gid == wanted.st_gid && got.st_mode == wanted.st_mode;
}

bool finishWriting(const Descriptor& file)
{
    // The system's clock for files ticks only every few milliseconds, so a second write could get the very same time.
    if (const std::int64_t modified = stampOf(file).modified; modified % 1'000'000'000 != 0) {
        const std::array<timespec, 2> times{
            {{0, UTIME_OMIT}, {(modified - 1) / 1'000'000'000, (modified - 1) % 1'000'000'000}}};
        ::futimens(file.handle(), times.data());
    }
    return ::fsync(file.handle()) == 0;
}

Replacement::Outcome Replacement::byRenaming() const
{
    const FileStamp written = stampOf(fresh);
    Exchange exchange = Exchange::Impossible;
    if (expected && expected->exists())
        exchange = exchangeIfStill(*this, *expected);
    else if (expected && renameIfNameIsFree(*this))
        exchange = Exchange::Done;
    else if (expected && stampOfName(target).exists())
        exchange = Exchange::Overtaken;
    if (exchange == Exchange::Overtaken)
        return {.isOvertaken = true};
    if (exchange == Exchange::Impossible && ::rename(temporary, target) != 0)
        return {.error = errno};
    return {.written = written};
}

Replacement::Outcome Replacement::byRewriting(const Descriptor& old) const
{
    void* shared = ::mmap(nullptr, sizeof(Outcome), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return rewriteOldFile(*this, old);
    auto* answer = new (shared) Outcome{.error = EINTR};
    const pid_t child = ::fork();
    if (child == 0) {
        ::setsid(); // What is sent to the program's group, such as Ctrl+C, does not reach it.
        *answer = rewriteOldFile(*this, old);
        ::unlink(temporary);
        ::_exit(0);
    }
    if (child < 0)
        *answer = rewriteOldFile(*this, old);
    while (child > 0 && ::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    const Outcome outcome = *answer;
    ::munmap(shared, sizeof(Outcome));
    return outcome;
}

} // namespace sightline
