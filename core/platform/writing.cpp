#include "core/platform/writing.h"

#include "core/base/words.h"

#include <fcntl.h>

namespace fs = std::filesystem;

namespace sightline {

tl::unexpected<Problem> writingFailure(const fs::path& file, int error)
{
    return failure(Words::tr("cannot write the file: {}", std::generic_category().message(error)), file);
}

bool tryLock(const Descriptor& file)
{
    // Not by `flock`, which a script may hold around one of our commands.
    struct flock whole {};
    whole.l_type = F_WRLCK;
#ifdef F_OFD_SETLK
    constexpr int request = F_OFD_SETLK;
#else
    constexpr int request = F_SETLK;
#endif
    return ::fcntl(file.handle(), request, &whole) == 0 || (errno != EAGAIN && errno != EACCES);
}

Descriptor openToWrite(const fs::path& file)
{
    return Descriptor(isRegularFile(file) ? ::open(file.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK) : -1);
}

Status appendToFile(const fs::path& file, std::string_view bytes)
{
    const Descriptor out(::open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (!out.isOpen() || !writeAll(out.handle(), bytes) || ::fsync(out.handle()) != 0)
        return writingFailure(file, errno);
    return {};
}

} // namespace sightline
