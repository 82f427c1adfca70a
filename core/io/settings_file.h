#pragma once

#include "core/io/map_file.h"
#include "core/model/settings.h"

#include <map>

namespace sightline {

inline constexpr std::string_view settingsFileName = "sightline.json";

/// The nearest `sightline.json` in the map's folder or above; if there is none, where one beside the map would be.
[[nodiscard]] std::filesystem::path settingsFileFor(const std::filesystem::path& mapFile);

/// What the nearest `sightline.json` says for the map, or the defaults if there is none.
[[nodiscard]] Result<Loaded<Settings>> loadSettings(const std::filesystem::path& mapFile);
/// What `file`, which must exist, says for the map. A value that makes no sense is an error that names its key.
[[nodiscard]] Result<Loaded<Settings>> loadSettings(const std::filesystem::path& mapFile,
                                                    const std::filesystem::path& file);

/// The same for `bytes` that stand in for the contents of `file`, and the bytes of a new `file`.
[[nodiscard]] Result<Loaded<Settings>> parseSettings(std::string bytes, const std::filesystem::path& mapFile,
                                                     const std::filesystem::path& file);
[[nodiscard]] std::string settingsText(const Settings& settings, const std::filesystem::path& mapFile,
                                       const std::filesystem::path& file);

/// Where a key goes that all maps could share, and that the map has no value of its own for.
enum class SharedKeys { AtTop, UnderMap };

/// `bytes`, which are those of `file`, with the keys in which `after` differs from `before`; every other byte stays.
/// A key goes under `maps` if it is overridden there already or makes sense for one map only, such as the player's id.
/// Here and below, empty bytes stand for a file that does not exist.
[[nodiscard]] Result<std::string> withSettings(const std::string& bytes, const std::filesystem::path& mapFile,
                                               const std::filesystem::path& file, const Settings& before,
                                               const Settings& after, SharedKeys shared = SharedKeys::AtTop);

struct MergedSettings {
    std::string bytes{};
    std::vector<std::string> clashes{}; ///< The keys that were changed in two ways.
};

/// `onto` with the keys in which `to` differs from `from`. All three are the bytes of a settings file.
[[nodiscard]] MergedSettings mergeSettings(const std::string& from, const std::string& to, const std::string& onto,
                                           bool changeWins);

/// For a map that was saved as `to`, having been `from`, which may be empty. Within one project it keeps all its
/// settings; into another it takes those that changed since it was `opened`. Either way they go under its own entry,
/// and the project's command stays. Where there is no project yet, a map whose settings changed starts one, and they
/// hold for later maps too unless there are others beside it already.
[[nodiscard]] Status carrySettings(const std::filesystem::path& from, const std::filesystem::path& to,
                                   const Settings& opened, const Settings& now);

/// What one `sightline.json` says for all maps, for whoever needs to know about many.
struct AllSettings {
    std::filesystem::path file{};
    Shared<Settings> top{};
    std::map<std::string, Result<Shared<Settings>>> byMap{}; ///< By the map's whole path, in folded letter case.

    /// `mapFile` is absolute and normal.
    [[nodiscard]] Result<Shared<Settings>> of(const std::filesystem::path& mapFile) const;
};

[[nodiscard]] Result<Loaded<AllSettings>> loadAllSettings(const std::filesystem::path& file);

/// Changes what `file`, which need not exist, says for a map.
[[nodiscard]] Status changeSettingsOf(const std::filesystem::path& mapFile, const std::filesystem::path& file,
                                      const std::function<void(Settings&)>& change);
/// The same for all maps.
[[nodiscard]] Status changeTopSettings(const std::filesystem::path& file, const std::function<void(Settings&)>& change);

/// `bytes`, which are those of `file`, with what `offered` says and they leave open. That goes by the maps' paths, and
/// what it has for `file` itself is for all maps.
[[nodiscard]] Result<std::string> withMissingSettings(const std::string& bytes, const std::filesystem::path& file,
                                                      const std::map<std::filesystem::path, Shared<Settings>>& offered);
/// `bytes`, which are those of `file`, with each path that names the map `from` naming `to`.
[[nodiscard]] Result<std::string> withMovedMap(const std::string& bytes, const std::filesystem::path& file,
                                               const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace sightline
