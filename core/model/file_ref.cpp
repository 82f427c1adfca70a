#include "sightline/property.h"

#include "core/base/file_url.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <algorithm>
#include <mutex>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// A root, a drive letter or a URL scheme: text that means the same from every folder.
bool isAnchored(std::string_view text)
{
    return text.starts_with('/') || text.starts_with('\\') || text.find(':') < text.find_first_of("/\\");
}

fs::path pathAsWritten(std::string text, const fs::path& folder)
{
    if (auto path = pathInFileUrl(text))
        text = std::move(*path);
    std::ranges::replace(text, '\\', '/');
    return text.empty() ? fs::path() : normalPath(folder / pathFromUtf8(text));
}

/// A path that takes questions to the disk, and so is worked out only when someone first asks for it.
class LazyPath {
public:
    template <typename Find>
    const fs::path& get(const Find& find) const
    {
        std::call_once(m_once, [&] { m_path = find(); });
        return m_path;
    }

private:
    mutable std::once_flag m_once;
    mutable fs::path m_path;
};

} // namespace

struct FileRef::Parts {
    std::string text{};
    fs::path folder{};
    fs::path found{};
    bool isUnplaced = false;
    LazyPath asWritten{};
    LazyPath canonical{};
};

FileRef::FileRef(std::string text, const fs::path& folder, const fs::path& found)
{
    const auto made = std::make_shared<Parts>();
    made->text = std::move(text);
    made->folder = normalPath(folder);
    made->found = found.empty() ? found : normalPath(found);
    m_parts = made;
}

FileRef FileRef::unplaced(std::string text)
{
    const auto made = std::make_shared<Parts>();
    made->text = std::move(text);
    made->folder = normalPath({});
    made->isUnplaced = true;
    FileRef file;
    file.m_parts = made;
    return file;
}

bool FileRef::isUnplaced() const
{
    return parts().isUnplaced;
}

const FileRef::Parts& FileRef::parts() const
{
    static const Parts none;
    return m_parts ? *m_parts : none;
}

const std::string& FileRef::text() const
{
    return parts().text;
}

const fs::path& FileRef::folder() const
{
    return parts().folder;
}

const fs::path& FileRef::path() const
{
    return isFound() ? parts().found : parts().asWritten.get([this] { return pathAsWritten(text(), folder()); });
}

bool FileRef::isFound() const
{
    return !parts().found.empty();
}

bool FileRef::isSameFileAs(const FileRef& other) const
{
    const auto canonical = [](const FileRef& file) -> const fs::path& {
        return file.parts().canonical.get([&] { return canonicalPath(file.path()); });
    };
    return !isEmpty() && !other.isEmpty() && (path() == other.path() || canonical(*this) == canonical(other));
}

FileRef FileRef::to(const fs::path& file, const fs::path& folder)
{
    return {toUtf8(pathFrom(normalPath(folder), normalPath(file))), folder, isRegularFile(file) ? file : fs::path()};
}

std::string FileRef::textFrom(const fs::path& folder) const
{
    if (isEmpty())
        return text();
    if (folder.empty())
        return isUnplaced() || isAnchored(text()) ? text() : toUtf8(path());
    if (isUnplaced())
        return pathFromUtf8(text()).has_root_directory() ? toUtf8(pathFrom(folder, path())) : text();
    if (isSamePlace(folder, parts().folder))
        return text();
    // On Windows a path to another drive has to be absolute, but need not stay so once its holder comes to that drive.
    const bool comesToItsDrive = pathFromUtf8(text()).has_root_name() && path().root_name() == folder.root_name() &&
                                 path().root_name() != parts().folder.root_name();
    if (isAnchored(text()) && !comesToItsDrive && (!isFound() || path() == pathAsWritten(text(), folder)))
        return text();
    // A game may append a file's name to a folder's.
    return toUtf8(pathFrom(folder, path())) + (text().ends_with('/') ? "/" : "");
}

} // namespace sightline
