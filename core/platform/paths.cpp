#include "core/platform/paths.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// `path` is absolute and normal. It stays as it is unless its last part is a symbolic link to something.
fs::path behindLastLink(const fs::path& path)
{
    std::error_code error;
    if (!fs::is_symlink(path, error))
        return path;
    const fs::path target = fs::canonical(path, error);
    return error ? path : target;
}

} // namespace

fs::path normalPath(const fs::path& path)
{
    std::error_code error;
    const fs::path absolute = fs::absolute(path.empty() ? "." : path, error);
    fs::path normal;
    for (const fs::path& name : absolute) {
        if (name == "..")
            normal = behindLastLink(normal).parent_path();
        else if (!name.empty() && name != ".")
            normal /= name;
    }
    return normal;
}

fs::path canonicalPath(const fs::path& path)
{
    std::error_code error;
    const fs::path canonical = fs::weakly_canonical(normalPath(path), error);
    return error ? normalPath(path) : canonical;
}

bool isSamePlace(const fs::path& a, const fs::path& b)
{
    return a == b || (!a.empty() && !b.empty() && canonicalPath(a) == canonicalPath(b));
}

fs::path pathFrom(const fs::path& folder, const fs::path& file)
{
    const fs::path start = canonicalPath(folder);
    const auto climbOf = [](const fs::path& relative) { return std::count(relative.begin(), relative.end(), ".."); };
    fs::path best = file.lexically_relative(start);
    fs::path named;
    fs::path real;
    for (const fs::path& name : file) {
        named /= name;
        const fs::path next = real / name;
        // A link to a file is a name of its own: the references in that file count from beside the link.
        std::error_code error;
        real = named != file || fs::is_directory(next, error) ? behindLastLink(next) : next;
        if (real == next)
            continue;
        const fs::path other = normalPath(real / file.lexically_relative(named)).lexically_relative(start);
        if (climbOf(other) < climbOf(best))
            best = other;
    }
    return best.empty() ? file : best;
}

std::vector<fs::path> folderAndThoseAbove(const fs::path& folder)
{
    std::vector<fs::path> folders{folder};
    for (fs::path above = folder; (above = normalPath(above / "..")) != folders.back();)
        folders.push_back(above);
    for (fs::path above = folder; above.has_relative_path();) {
        above = above.parent_path();
        if (std::ranges::count(folders, above) == 0)
            folders.push_back(above);
    }
    return folders;
}

} // namespace sightline
