#pragma once

#include "core/io/map_file.h"
#include "core/io/syntax/draft.h"

#include <mutex>

namespace sightline::io {

/// The habits of the Tiled version that wrote a file, which new nodes follow. The defaults are for a new file.
struct Dialect {
    bool classKey = false;            ///< 1.9 wrote `class` on objects and tiles, where all others write `type`.
    bool keyedProperties = false;     ///< JSON before 1.2 had objects for properties and tiles.
    bool oldWangSets = false;         ///< Before 1.5 edges and corners had colours of their own.
    bool statesObjectOpacity = false; ///< JSON has it on every object since 1.12.
    bool hasNextObjectId = true;
    bool hasNextLayerId = true;
};

/// What the last save made of each edited layer, so that the next need not compress the same cells again.
class EncodedLayers {
public:
    EncodedLayers() = default;
    /// A copy starts empty, since its source may come to hold other bytes.
    EncodedLayers(const EncodedLayers& /*other*/) {}

    /// Safe on any thread.
    std::vector<Splice> get(Node layer, const TileGrid& cells, int level,
                            const std::function<std::vector<Splice>()>& encode)
    {
        const std::lock_guard lock(m_mutex);
        std::optional<Entry>& entry = m_entries[layer.id()];
        if (!entry || entry->level != level || entry->cells != cells)
            entry = Entry{cells, level, encode()};
        return entry->splices;
    }

private:
    struct Entry {
        TileGrid cells{};
        int level = 0;
        std::vector<Splice> splices{};
    };

    std::mutex m_mutex;
    std::map<std::uint32_t, std::optional<Entry>> m_entries;
};

/// A loaded file: its bytes, the place of every node, and the value that was read from them.
struct Source {
    std::uint32_t serial = 0; ///< What `Origin::source` refers to.
    std::filesystem::path file{};
    std::filesystem::path folder{}; ///< Absolute and normal.
    FileFormat format = FileFormat::Xml;
    Tree tree{};
    Dialect dialect{};
    ForeignNodes foreign{};
    std::vector<bool> understood{};               ///< For each node with a name: whether the reader knew it.
    std::unordered_set<NodeId> withUnreadImage{}; ///< The nodes whose image is missing or could not be measured.
    std::variant<std::monostate, Map, Tileset, Template> value{};
    mutable EncodedLayers encodedLayers{};
};

} // namespace sightline::io
