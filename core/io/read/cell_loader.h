#pragma once

#include "core/io/read/reader.h"
#include "core/io/tiled/layer_storage.h"

namespace sightline::io {

/// Decodes the tile layers of a map, all at once and on all cores, after their sizes have passed the limit.
class CellLoader {
public:
    explicit CellLoader(Reader& reader) : m_reader(reader) {}

    /// Notes a layer, and gives it without its cells. Refuses what is past a limit.
    [[nodiscard]] TileLayer declare(Node layer, const Grid& grid);

    /// Fills in the declared layers of `map`, and warns of damage and of gids in no tileset. `alongside` runs at the
    /// same time, and is the only one to use the reader meanwhile.
    void load(Map& map, const std::function<void()>& alongside);

private:
    struct Job {
        Node layer{};
        LayerStorage storage{};
        TileGrid cells{};
        std::optional<CellPos> strayCell{}; ///< The first with a gid in no tileset.
    };

    void decode(Job& job) const;

    Reader& m_reader;
    std::vector<Job> m_jobs;
    std::int64_t m_cells = 0;
};

} // namespace sightline::io
