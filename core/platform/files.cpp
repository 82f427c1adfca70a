#include "core/platform/files.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/platform/descriptor.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fs = std::filesystem;

namespace sightline {
namespace {

tl::unexpected<Problem> readingFailure(const fs::path& file)
{
    return failure(Words::tr("cannot read the file: {}", std::generic_category().message(errno)), file);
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

bool isRegularFile(const fs::path& file)
{
    std::error_code error;
    return fs::is_regular_file(file, error);
}

void allowManyOpenFiles()
{
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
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
