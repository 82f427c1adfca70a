#include "core/library/seen_files.h"

namespace sightline {

Result<Loaded<Map>> SeenFiles::load(const std::filesystem::path& file, const LoadOptions& options)
{
    return readFile(file).and_then([&](std::string bytes) {
        const std::lock_guard lock(m_mutex);
        m_versions[canonicalPath(file)] = FileVersion::ofBytes(bytes);
        return parseMap(std::move(bytes), file, options);
    });
}

Result<Problems> SeenFiles::save(const Map& map, const std::filesystem::path& file)
{
    const std::filesystem::path canonical = canonicalPath(file);
    const std::lock_guard lock(m_mutex);
    const auto seen = m_versions.find(canonical);
    FileUpdate update(file,
                      seen != m_versions.end() && isRegularFile(file) ? std::optional(seen->second) : std::nullopt);
    Result<Problems> warnings = saveMap(map, update);
    if (warnings)
        m_versions[canonical] = update.written();
    return warnings;
}

} // namespace sightline
