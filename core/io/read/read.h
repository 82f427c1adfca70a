#pragma once

#include "core/io/read/reader.h"
#include "core/platform/files.h"

// From nodes to the model. Those that take a `Reader` may throw `Refusal`.
namespace sightline::io {

/// Goes by the first character alone: whatever is neither XML nor JSON may be a script.
[[nodiscard]] FileFormat formatOfContent(std::string_view bytes);

[[nodiscard]] Result<Map> readMapFile(std::string bytes, const std::filesystem::path& file, References& references);
[[nodiscard]] Result<Tileset> readTilesetFile(std::string bytes, const std::filesystem::path& file,
                                              References& references);
[[nodiscard]] Result<Template> readTemplateFile(std::string bytes, const std::filesystem::path& file,
                                                References& references);

/// Runs one of the above as a load of its own, and gathers the warnings.
template <typename T>
[[nodiscard]] Result<Loaded<T>>
readWithReferences(Result<T> (*read)(std::string, const std::filesystem::path&, References&), std::string bytes,
                   const std::filesystem::path& file, const LoadOptions& options)
{
    References references(options, normalPath(file).parent_path());
    return read(std::move(bytes), file, references).map([&](T value) {
        return Loaded<T>{std::move(value), std::move(references.warnings)};
    });
}

[[nodiscard]] Map readMap(Reader& reader, Node node);
[[nodiscard]] EditorSettings readEditorSettings(Reader& reader, Node root);
[[nodiscard]] Tileset readTileset(Reader& reader, Node node);
[[nodiscard]] TilesetRef readTilesetRef(Reader& reader, Node node);
[[nodiscard]] std::vector<WangSet> readWangSets(Reader& reader, Node tileset);
/// The image of a tileset, a tile or an image layer.
[[nodiscard]] Image readImage(Reader& reader, Node owner);
/// Its id is the stored one, or `None`. Its gid counts in `tilesets`.
[[nodiscard]] Object readObject(Reader& reader, Node node, std::span<const TilesetRef> tilesets);
[[nodiscard]] Properties readProperties(Reader& reader, Node owner);
/// From the two objects, both keyed by name, that JSON had before Tiled 1.2.
[[nodiscard]] Properties readKeyedProperties(Reader& reader, Node values, Node types);

/// A tile object without a size takes its tile's.
void takeTileSize(Object& object, std::span<const TilesetRef> tilesets);

} // namespace sightline::io
