#pragma once

#include "core/store/document.h"

namespace sightline {

/// One undo step that changes the settings alone, and cannot fail.
inline void changeSettings(Document& document, std::string label, const std::function<void(Settings&)>& change)
{
    std::ignore = document.editSnapshot(std::move(label), [&](Snapshot& state) {
        change(state.settings.edit());
        return Status{};
    });
}

} // namespace sightline
