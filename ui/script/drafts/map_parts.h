#pragma once

#include "ui/script/drafts/map_draft.h"

// Layers and objects as scripts hold them. Each is always in some draft: one that a script has made or removed has a
// loose draft to itself. A node follows its part from draft to draft.
namespace sightline::script {

class LayerNode final : public Holder {
public:
    static constexpr const char* kind = "a layer";

    LayerNode(std::shared_ptr<MapDraft> draft, const Layer& layer);

    std::shared_ptr<MapDraft> home;
    LayerId id; ///< Below 0 until the layer has been in a map.

    /// Both throw if the layer is gone, as after an undo.
    [[nodiscard]] const Layer& layer();
    void edit(const std::function<void(Layer&)>& change);
    template <typename Content>
    [[nodiscard]] const Content& content()
    {
        return std::get<Content>(layer().content);
    }

    const char* typeName() const override { return m_typeName; }
    Labels labels() override { return {layer().className, *layer().properties}; }
    void setLabels(Labels labels) override;
    ClassUse use() const override { return ClassUse::Layer; }
    std::shared_ptr<Asset> asset() override;

private:
    const char* m_typeName;
    /// Looking a layer up for each cell that is read would cost more than the reading.
    const Layer* m_found = nullptr;
    std::pair<const MapDraft*, int> m_foundAt{};
};

class ObjectNode final : public Holder {
public:
    static constexpr const char* kind = "a MapObject";

    ObjectNode(std::shared_ptr<MapDraft> draft, ObjectId objectId) : home(std::move(draft)), id(objectId) {}

    /// These four are as for a layer.
    std::shared_ptr<MapDraft> home;
    ObjectId id;
    [[nodiscard]] const Object& object() const;
    void edit(const std::function<void(Object&)>& change) const;
    /// Null if it is in no layer.
    [[nodiscard]] std::shared_ptr<LayerNode> layer() const;

    const char* typeName() const override { return "MapObject"; }
    Labels labels() override { return {object().className, *object().properties}; }
    void setLabels(Labels labels) override;
    ClassUse use() const override { return ClassUse::Object; }
    std::shared_ptr<Asset> asset() override;
};

/// These give null for what the draft does not have.
[[nodiscard]] std::shared_ptr<LayerNode> layerNode(MapDraft& draft, LayerId id);
[[nodiscard]] std::shared_ptr<ObjectNode> objectNode(MapDraft& draft, ObjectId id);
/// Null for a loose draft.
[[nodiscard]] std::shared_ptr<MapDraft> asTileMap(MapDraft& draft);

[[nodiscard]] std::shared_ptr<LayerNode> looseLayer(Drafts& drafts, Layer layer);
[[nodiscard]] std::shared_ptr<ObjectNode> looseObject(Drafts& drafts, Object object);

/// The layers of that group, or of the map itself if it is none.
[[nodiscard]] const std::vector<Layer>& layersIn(MapDraft& draft, LayerId group);
/// What is inserted must be loose. It keeps the ids that it had in a map, where those are free.
void insertLayer(MapDraft& draft, LayerId group, int index, LayerNode& layer);
void insertObject(LayerNode& layer, int index, ObjectNode& object);
/// Each makes the part loose.
void takeOut(LayerNode& layer);
void takeOut(ObjectNode& object);

/// Gives a copy of a layer of `from` the gids of `to`, which gets the tilesets that it lacks.
void translateGids(Layer& layer, MapDraft& from, MapDraft& to);
/// That of its first tile layer.
[[nodiscard]] LayerFormat layerFormatOf(const Map& map);

/// Throws unless the index is from 0 up to `count`.
[[nodiscard]] std::size_t checkedIndex(int index, std::size_t count);

} // namespace sightline::script
