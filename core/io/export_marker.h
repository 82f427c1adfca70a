#pragma once

#include <string_view>

namespace sightline {

/// The member by which an exported JSON file is told from the maps of a game. Keys are written in alphabetical order,
/// so it stands near the file's start.
struct ExportMarker {
    static constexpr std::string_view key = "exportedby";
    static constexpr std::string_view value = "Sightline";
    static constexpr std::string_view asWritten = R"("exportedby": "Sightline")";
};

} // namespace sightline
