#pragma once

#include "core/io/map_file.h"

namespace sightline {

/// Reads another text of a map that is held, so that the window can go from one to the other at once: the result shares
/// the cells that it has in common with `like`, and its tilesets stay the ones that dialogs and docks know from
/// `shown`.
[[nodiscard]] Result<Loaded<Map>> parseNextVersion(std::string text, const std::filesystem::path& file,
                                                   const LoadOptions& options, const Map& like, const Map& shown);

} // namespace sightline
