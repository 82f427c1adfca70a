#pragma once

#include "core/draw/object_index.h"
#include "core/store/gesture.h"

namespace sightline {

enum class Snap { Grid, Pixel, None };

/// Asks the user to click an object, as the target of a link.
struct PickRequest {
    ObjectId source = ObjectId::None; ///< An arrow follows the pointer from this object, if there is one.
    /// Not called if the user gives up. The edit that stores the link must clear the target's `storedId`.
    std::function<void(ObjectId)> picked{};
};

/// The layers of `ids` and all that the groups among them hold, in file order.
[[nodiscard]] std::vector<PlacedLayer> layersWithin(const Map& map, const std::vector<LayerId>& ids);

/// An open document with what the user has chosen in it: all that tools work on. Choices are not undo steps. They
/// follow each edit, so that they never name something that is gone.
class Editor {
public:
    /// These are as for `Document`.
    Editor(std::shared_ptr<Store> store, FileId map);
    explicit Editor(Snapshot state, const std::filesystem::path& file = {});

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] const Map& map() const { return m_document.map(); }
    /// Up to date by the time any other listener hears of an edit.
    [[nodiscard]] const ObjectIndex& objectIndex() const { return m_objectIndex; }

    /// Shows a drag: one more part of `gesture`, which runs `change` on the map as it was when the drag began.
    void drag(Gesture& gesture, std::string label, const std::function<void(Map&)>& change);
    /// `Document::edit`, with a failure sent to `notice`. Returns whether it succeeded.
    bool edit(std::string label, const std::function<Status(Map&)>& change);
    /// The same for `Document::editSnapshot`.
    bool editSnapshot(std::string label, const std::function<Status(Snapshot&)>& change);

    [[nodiscard]] const ObjectIds& selection() const { return m_selection; }
    /// In any order.
    void select(ObjectIds ids);

    [[nodiscard]] LayerId currentLayer() const { return m_currentLayer; }
    /// The selected layers stay if this is one of them or inside one. Otherwise it becomes the only one.
    void setCurrentLayer(LayerId id);
    /// In file order. The current layer is one of them, or inside one.
    [[nodiscard]] const std::vector<LayerId>& selectedLayers() const { return m_selectedLayers; }
    /// In any order. `current` is selected too, unless it is inside one of them.
    void selectLayers(std::vector<LayerId> ids, LayerId current);
    void selectOnlyLayer(LayerId id) { selectLayers({}, id); }

    /// The tile picked in the Tilesets dock, or 0.
    [[nodiscard]] Gid currentTile() const { return m_currentTile; }
    void setCurrentTile(Gid gid);

    Snap snap = Snap::Grid;
    bool snapToObjects = false;

    Signal<> selectionChanged;
    /// Also when only the selected layers have changed.
    Signal<> currentLayerChanged;
    Signal<> currentTileChanged;
    /// A sentence for the user, such as why nothing happened.
    Signal<const std::string&> notice;
    /// A tool asks the view to let the user type the object's name.
    Signal<ObjectId> renameRequested;
    /// The same for the words of a text object.
    Signal<ObjectId> textEditRequested;
    /// Notify this to start the tool that picks an object.
    Signal<const PickRequest&> pickRequested;
    /// A tool has nothing more to do, and asks for the one that selects to take over once the present event is over.
    Signal<> toolFinished;

private:
    void start();
    void follow(const ChangeSet& changes);
    void followNewIds(const IdMatch& ids);
    /// Keeps those of them that the map still has.
    void followLayers(std::vector<LayerId> selected, LayerId current);

    Document m_document;
    ObjectIndex m_objectIndex;
    Connection m_following;
    ObjectIds m_selection;
    LayerId m_currentLayer = LayerId::None;
    std::vector<LayerId> m_selectedLayers;
    Gid m_currentTile = 0;
};

} // namespace sightline
