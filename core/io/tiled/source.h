#pragma once

#include "core/io/map_file.h"
#include "core/io/syntax/draft.h"

namespace sightline::io {

/// The habits of the Tiled version that wrote a file, which new nodes follow. The defaults are today's.
struct Dialect {
    bool classKey = false;        ///< 1.9 wrote `class` on objects and tiles, where all others write `type`.
    bool keyedProperties = false; ///< JSON before 1.2 had objects for properties and tiles.
    bool oldWangSets = false;     ///< Before 1.5 edges and corners had colours of their own.
    bool hasNextObjectId = true;
    bool hasNextLayerId = true;
};

/// Tiled's own notes on a map. Sightline only carries them from one format to the other.
struct EditorSettings {
    PixelSize chunkSize{};
    std::string exportTarget{};
    std::string exportFormat{};
};

/// A loaded file: its bytes, the place of every node, and the value that was read from them.
struct Source {
    std::uint32_t serial = 0; ///< What `Origin::source` refers to.
    std::filesystem::path file{};
    std::filesystem::path folder{}; ///< Absolute and normal.
    FileFormat format = FileFormat::Xml;
    Tree tree{};
    Dialect dialect{};
    EditorSettings editorSettings{};
    ForeignNodes foreign{};
    std::vector<bool> understood{}; ///< For each node with a name: whether the reader knew it.
    std::variant<std::monostate, Map, Tileset, Template> value{};
};

} // namespace sightline::io
