#pragma once

#include "core/model/settings.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <span>

// The one table of the keys of `sightline.json`. Only the code for that file uses it.
namespace sightline::io {

using SettingValue = nlohmann::ordered_json;

/// Says what a value should have been. `part` continues the key's name, as in `.width`.
struct BadSetting {
    std::string part{};
    std::string expected{};
    SettingValue found{};
};

struct SettingKey {
    std::string section{}; ///< Empty for a key at the top.
    std::string name{};
    bool perMap = false; ///< Another map would want another value.
    /// Throws `BadSetting`. Null gives the default.
    std::function<void(Settings&, const SettingValue&)> read{};
    /// Null for a value that is not set.
    std::function<SettingValue(const Settings&)> write{};
    /// The keys within its value, or within each item of its list.
    std::vector<std::string> parts{};
};

[[nodiscard]] std::span<const SettingKey> settingKeys();

} // namespace sightline::io
