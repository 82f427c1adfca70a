#pragma once

#include "core/io/map_file.h"
#include "core/io/tiled/file_finder.h"

#include <map>
#include <mutex>

namespace sightline::io {

/// Remembers an answer for each key. Any thread may ask; two that ask at once may both work it out.
template <typename Key, typename Value>
class Memo {
public:
    const Value& get(const Key& key, const std::function<Value()>& workOut)
    {
        std::unique_lock lock(m_mutex);
        if (const auto known = m_values.find(key); known != m_values.end())
            return known->second;
        lock.unlock();
        Value value = workOut();
        lock.lock();
        return m_values.try_emplace(key, std::move(value)).first->second;
    }

private:
    std::mutex m_mutex;
    std::map<Key, Value> m_values;
};

/// What the loads with one `LoadOptions::shared` have found out. Files go by their paths.
struct SharedReferences {
    Memo<std::pair<std::string, std::string>, std::pair<FileRef, bool>> found; ///< With whether it was repaired.
    Memo<std::string, Result<PixelSize>> imageSizes;
    Memo<std::string, Result<Loaded<Shared<Tileset>>>> tilesets;
    Memo<std::string, Result<Loaded<std::shared_ptr<const Template>>>> templates;
};

/// Follows the references of one load to other files, reading each file once, and gathers the warnings.
class References {
public:
    /// Places a warning in the file that holds the reference.
    using Warn = std::function<void(std::string rule, std::string message)>;

    References(const LoadOptions& options, std::filesystem::path mapFolder)
        : m_options(options), m_finder(std::move(mapFolder))
    {}

    [[nodiscard]] const LoadOptions& options() const { return m_options; }

    /// Each of these looks for the file that its argument names, and fills in what it holds.
    void resolve(Image& image, const Warn& warn);
    void resolve(TilesetRef& reference, const Warn& warn);
    void resolve(TemplateLink& link, const Warn& warn);

    Problems warnings;
    /// Why each file that was found could not be used. Its warning also says what follows from that for the map.
    std::map<std::filesystem::path, Problem> brokenFiles;
    std::int64_t inheritedBytes = 0; ///< See `limits::inheritedBytes`.

private:
    /// A file that is not there is looked for with each of `suffixes` added to its name.
    FileRef find(std::string_view noun, const FileRef& written, const Warn& warn,
                 std::span<const std::string_view> suffixes = {});
    /// A file that cannot be used is only a warning to the map that refers to it.
    void noteBroken(const std::filesystem::path& file, Problem cause, std::string_view consequence);

    /// Calls `read` with the file's bytes and the references to follow, unless a load that shares them has done so.
    template <typename Value, typename Read>
    Result<Value> readOnce(Memo<std::string, Result<Loaded<Value>>> SharedReferences::*memo,
                           const std::filesystem::path& file, const Read& read);

    const LoadOptions& m_options;
    FileFinder m_finder;
    std::map<std::pair<std::string, std::string>, FileRef> m_found;
    std::map<std::filesystem::path, Result<PixelSize>> m_imageSizes;
    std::map<std::filesystem::path, std::optional<Shared<Tileset>>> m_tilesets;
    std::map<std::filesystem::path, std::shared_ptr<const Template>> m_templates;
};

} // namespace sightline::io
