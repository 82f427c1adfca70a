#include "core/ldtk/destination.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/platform/paths.h"

#include <algorithm>

namespace sightline::ldtk {

namespace fs = std::filesystem;

Destination::Destination(const fs::path& source, const fs::path& folder)
    : m_folder(normalPath(folder / "file").parent_path()), m_finder(source.parent_path())
{}

fs::path Destination::claim(const fs::path& within, std::string_view name, std::string_view suffix)
{
    return within / pathFromUtf8(m_names[within / suffix].take(safeFileName(name)) + std::string(suffix));
}

FileRef Destination::referTo(const std::string& path, const fs::path& from)
{
    if (path.empty())
        return {};
    fs::path file = m_finder.findInAnyCase(path, m_finder.mapFolder());
    if (file.empty()) {
        std::string slashed = path;
        std::ranges::replace(slashed, '\\', '/');
        file = m_finder.mapFolder() / pathFromUtf8(slashed);
        report.add(Report::Kind::Lost, Words::tr("The file \"{}\" is missing.", path));
    }
    return FileRef::to(file, from);
}

FileRef referToNew(const fs::path& file, const fs::path& from)
{
    return {toUtf8(file.lexically_relative(from)), from, file};
}

} // namespace sightline::ldtk
