#pragma once

#include "core/io/tiled/cell_codec.h"

namespace sightline::io {

/// Where and how a loaded tile layer keeps its cells.
struct LayerStorage {
    struct Piece {
        StoredCells cells{};
        Node chunk{}; ///< Null for the data of a whole layer.
    };

    LayerFormat format = LayerFormat::Csv;
    bool chunked = false;
    std::vector<Piece> pieces{};
    std::string fault{}; ///< Why some of it cannot be read.
};

/// `area` is the layer's own, which counts where it has no chunks.
[[nodiscard]] LayerStorage storageOf(Node layer, Syntax syntax, const CellRect& area, bool infinite);

} // namespace sightline::io
