#pragma once

#include "core/store/document.h"

namespace sightline {

/// One undo step that changes the settings alone. It fails only while `sightline.json` says something of this map that
/// makes no sense, which the window shows in a banner.
inline Status changeSettings(Document& document, std::string label, const std::function<void(Settings&)>& change,
                             const SettingsScope& scope = {})
{
    return document.editSnapshot(std::move(label), [&](Snapshot& state) {
        change(state.settings.edit());
        state.settingsScope = scope;
        return Status{};
    });
}

} // namespace sightline
