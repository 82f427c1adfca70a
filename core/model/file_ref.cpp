#include "sightline/property.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// A root, a drive letter or a URL scheme: text that means the same from every folder.
bool isAnchored(std::string_view text)
{
    return text.starts_with('/') || text.starts_with('\\') || text.find(':') < text.find_first_of("/\\");
}

std::string textLeadingTo(const fs::path& file, const fs::path& folder)
{
    const fs::path relative = file.lexically_relative(folder);
    return toUtf8(relative.empty() ? file : relative);
}

fs::path pathAsWritten(std::string text, const fs::path& folder)
{
    std::ranges::replace(text, '\\', '/');
    return text.empty() ? fs::path() : normalPath(folder / pathFromUtf8(text));
}

} // namespace

struct FileRef::Parts {
    std::string text{};
    fs::path folder{};
    fs::path path{};
    bool found = false;
};

FileRef::FileRef(std::string text, const fs::path& folder, const fs::path& found)
{
    fs::path path = found.empty() ? pathAsWritten(text, folder) : normalPath(found);
    m_parts = std::make_shared<Parts>(Parts{std::move(text), normalPath(folder), std::move(path), !found.empty()});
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
    return parts().path;
}

bool FileRef::isFound() const
{
    return parts().found;
}

FileRef FileRef::to(const fs::path& file, const fs::path& folder)
{
    return {textLeadingTo(normalPath(file), normalPath(folder)), folder, isRegularFile(file) ? file : fs::path()};
}

std::string FileRef::textFrom(const fs::path& folder) const
{
    if (isEmpty() || folder == parts().folder)
        return text();
    if (isAnchored(text()) && (!isFound() || path() == pathAsWritten(text(), folder)))
        return text();
    return textLeadingTo(path(), folder);
}

} // namespace sightline
