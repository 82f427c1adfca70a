#include "core/platform/stamps.h"

#include <sys/stat.h>

namespace sightline {
namespace {

FileStamp stampFromStatus(const struct stat& info)
{
    const auto nanoseconds = [](timespec time) { return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec; };
#ifdef __APPLE__
    return {info.st_size, nanoseconds(info.st_mtimespec), info.st_ino, nanoseconds(info.st_ctimespec)};
#else
    return {info.st_size, nanoseconds(info.st_mtim), info.st_ino, nanoseconds(info.st_ctim)};
#endif
}

} // namespace

FileStamp stampOf(const std::filesystem::path& file)
{
    return stampOfName(file.c_str());
}

FileStamp stampOf(const Descriptor& file)
{
    struct stat info {};
    return ::fstat(file.handle(), &info) == 0 ? stampFromStatus(info) : FileStamp();
}

FileStamp stampOfName(const char* name)
{
    struct stat info {};
    return ::stat(name, &info) == 0 ? stampFromStatus(info) : FileStamp();
}

} // namespace sightline
