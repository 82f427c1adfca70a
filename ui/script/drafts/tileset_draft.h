#pragma once

#include "core/model/tileset.h"
#include "ui/script/drafts/holder.h"

namespace sightline::script {

class MapDraft;
class TileNode;

/// A tileset as scripts have it, once for all the maps that use it.
class TilesetDraft final : public Asset {
public:
    static constexpr const char* kind = "a Tileset";

    TilesetDraft(Drafts& drafts, TilesetRef ref) : m_drafts(drafts), m_ref(std::move(ref)) {}

    [[nodiscard]] Drafts& drafts() const { return m_drafts; }
    [[nodiscard]] const TilesetRef& ref() const { return m_ref; }
    [[nodiscard]] const Tileset& tileset() const { return *m_ref.tileset; }
    void edit(const std::function<void(Tileset&)>& change);
    /// Takes the tileset as a map has it now.
    void take(const TilesetRef& ref);
    /// Rises with each change.
    [[nodiscard]] int revision() const { return m_revision; }

    /// Null if the tileset has no such tile.
    [[nodiscard]] std::shared_ptr<TileNode> tile(int id);
    [[nodiscard]] std::vector<int> tileIds() const;

    const char* typeName() const override { return "Tileset"; }
    Labels labels() override { return {tileset().className, tileset().properties}; }
    void setLabels(Labels labels) override;
    ClassUse use() const override { return ClassUse::Tileset; }
    std::filesystem::path file() const override;

private:
    Drafts& m_drafts;
    TilesetRef m_ref;
    int m_revision = 0;
    NodeTable<int, TileNode> m_tiles;
};

class TileNode final : public Holder {
public:
    static constexpr const char* kind = "a Tile";

    TileNode(std::shared_ptr<TilesetDraft> tileset, int tileId) : owner(std::move(tileset)), id(tileId) {}

    const std::shared_ptr<TilesetDraft> owner;
    const int id;
    /// The draft whose one layer is its collision shapes, while a script holds that.
    std::weak_ptr<MapDraft> shapes;

    /// Blank if the tileset says nothing of the tile.
    [[nodiscard]] const Tile& entry() const;
    void edit(const std::function<void(Tile&)>& change) const;

    const char* typeName() const override { return "Tile"; }
    Labels labels() override { return {entry().className, *entry().properties}; }
    void setLabels(Labels labels) override;
    ClassUse use() const override { return ClassUse::Tile; }
    std::shared_ptr<Asset> asset() override { return owner; }
};

} // namespace sightline::script
