#pragma once

#include "core/properties/property_edits.h"
#include "core/store/document.h"

// Custom properties on the clipboard. Other programs get them as lines of text.
namespace sightline::ui {

/// `home` is the map whose objects their links lead to, if they are of one.
void copyProperties(const Properties& properties, const Project& project, const std::filesystem::path& folder,
                    FileId home);
[[nodiscard]] bool hasCopiedProperties();
/// Adds them, in place of any with their names. Links are cleared unless `home` is the one that they were copied in.
[[nodiscard]] PropertyChange pastingProperties(FileId home);

} // namespace sightline::ui
