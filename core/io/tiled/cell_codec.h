#pragma once

#include "core/io/syntax/draft.h"
#include "core/model/layer.h"

// The cells of a layer or of one chunk, in each of the ways they are stored.
namespace sightline::io {

struct StoredCells {
    CellRect area{};
    LayerFormat format = LayerFormat::Csv;
    Node node{}; ///< JSON's `data` value, or XML's `<data>` or `<chunk>`.
};

struct DecodedCells {
    TileGrid cells{};    ///< As many as could be read.
    std::string fault{}; ///< Empty if all is well.
};

/// Allocates no more than the stored bytes can fill, whatever the area declares.
[[nodiscard]] DecodedCells decodeCells(const StoredCells& stored);

/// Numbers with `separator` between them and `\n` after each row's last comma, or base64. Not for `XmlTiles`.
[[nodiscard]] std::string encodeCells(const TileGrid& cells, const CellRect& area, LayerFormat format,
                                      int compressionLevel, std::string_view separator);

/// The changes that make stored cells, which say `before`, say `after`: one for each cell that differs, or for base64
/// the whole text.
[[nodiscard]] std::vector<Splice> patchCells(const Tree& tree, const StoredCells& stored, const TileGrid& before,
                                             const TileGrid& after, int compressionLevel);

} // namespace sightline::io
