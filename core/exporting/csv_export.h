#pragma once

#include "core/exporting/exporters.h"

namespace sightline {

/// A table for each tile layer. The only one goes to `out`, and several go beside it, as `OUT_LAYER.csv`.
[[nodiscard]] Result<Exported> exportCsv(const Map& map, const std::filesystem::path& file, const Project& project,
                                         const std::filesystem::path& out);

} // namespace sightline
