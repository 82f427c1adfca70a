#pragma once

#include "core/io/settings_keys.h"

// Keys that `sightline.json` does not know are welcome in it, but one that is close to a known key is surely a slip.
namespace sightline::io {

struct SettingSlip {
    std::string scope{}; ///< Empty, or a map's entry with a dot after it. The two keys count from there.
    std::string key{};
    std::string meant{};
};

/// The keys that are misspelt or stand in the wrong section, at any depth and in the entries of all maps.
[[nodiscard]] std::vector<SettingSlip> slipsInSettings(const SettingValue& root);
/// If `maps` lacks `mapName`: an entry of nearly that name, which names no file. `file` is the settings file.
[[nodiscard]] std::optional<SettingSlip> slipInMapName(const SettingValue& root, const std::string& mapName,
                                                       const std::filesystem::path& file);

} // namespace sightline::io
