#pragma once

#include "core/model/cell_set.h"
#include "core/model/resolve.h"
#include "core/store/content.h"
#include "ui/script/drafts/tileset_draft.h"

namespace sightline::script {

class LayerNode;
class ObjectNode;

/// What is selected in a map.
struct Choices {
    ObjectIds objects{};
    std::vector<LayerId> layers{};
    LayerId current = LayerId::None;
    CellSet area{};
};

/// A map as scripts have it: a copy, which `Drafts` takes to the store only once a script has ended well.
class MapDraft final : public Asset {
public:
    static constexpr const char* kind = "a TileMap";

    enum class Role {
        Open,  ///< It has a tab.
        Made,  ///< It is the script's own.
        Lent,  ///< It may only be read.
        Loose, ///< It only holds a layer or an object that is in no map, with the tilesets of those.
    };

    MapDraft(Drafts& drafts, Role initial, Map map);

    Role role;
    std::filesystem::path path;
    Choices choices;
    NodeTable<LayerId, LayerNode> layers;
    NodeTable<ObjectId, ObjectNode> objects;

    [[nodiscard]] Drafts& drafts() const { return m_drafts; }
    /// The reference is good until `revision` rises. Its tilesets may be behind their drafts.
    [[nodiscard]] const Map& map();
    [[nodiscard]] int revision() const { return m_revision; }
    void edit(const std::function<void(Map&)>& change);
    /// Takes the map, and all that is not edited of its tilesets, as the store has them now.
    void take(const Map& map);
    /// After an undo, the map gives out these ids and all above them again. The nodes that have them must not come to
    /// stand for other parts.
    void retireNodesFrom(LayerId layer, ObjectId object);
    /// With its tilesets as they are now.
    [[nodiscard]] const Map& current();
    /// The same as a file could hold it: each tile layer is as large as a finite map, and has no tile outside it.
    [[nodiscard]] Map whole();
    bool isEdited = false;

    /// Makes its one layer the collision shapes of that tile, or with null, ends that.
    void mirror(std::shared_ptr<TileNode> tile);
    [[nodiscard]] const std::shared_ptr<TileNode>& mirrored() const { return m_mirrored; }

    /// `ref` is one of its own, or a template's.
    [[nodiscard]] const std::shared_ptr<TilesetDraft>& tilesetFor(const TilesetRef& ref);
    [[nodiscard]] std::optional<std::size_t> indexOf(const TilesetDraft& tileset);
    /// Adds the tileset unless the map has it, and gives its index.
    std::size_t adopt(TilesetDraft& tileset);
    /// For a map that was made from a part of `other`, and has the same tilesets.
    void shareTilesetsOf(const MapDraft& other) { m_tilesets = other.m_tilesets; }

    [[nodiscard]] std::shared_ptr<TileNode> tileFor(const std::optional<TileRef>& tile);
    /// These two add the tile's tileset if need be.
    [[nodiscard]] Gid gidOf(TilesetDraft& tileset, int id);
    [[nodiscard]] Gid gidFrom(MapDraft& other, Gid gid);

    const char* typeName() const override { return "TileMap"; }
    std::size_t bytes() const override;
    Labels labels() override { return {m_map.className, *m_map.properties}; }
    void setLabels(Labels labels) override;
    ClassUse use() const override { return ClassUse::Map; }
    std::filesystem::path file() const override { return path; }

private:
    void readMirror();

    Drafts& m_drafts;
    Map m_map;
    int m_revision = 0;
    std::map<TilesetId, std::shared_ptr<TilesetDraft>> m_tilesets;
    std::shared_ptr<TileNode> m_mirrored;
    int m_mirroredRevision = 0;
};

/// Throws for a script's map that has been given none yet.
void checkHasTileSize(const Map& map);
/// Makes a tile layer as large as the grid, if that is finite, and drops the tiles outside it.
void fitToGrid(Layer& layer, const Grid& grid);

} // namespace sightline::script
