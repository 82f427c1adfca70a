#pragma once

#include "core/editor/editor.h"
#include "core/objects/tools/selection_handles.h"

namespace sightline {

/// Selects, moves, sizes and turns objects.
class SelectTool : public Tool {
public:
    explicit SelectTool(Editor& editor) : m_editor(editor), m_handles(editor) {}

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void doubleClick(const PointerEvent& event) override;
    void leave() override { m_pointer.reset(); }
    bool key(Key key, Modifiers modifiers) override;
    void cancel() override;
    [[nodiscard]] bool usesRightButton() const override { return !std::holds_alternative<Idle>(m_state); }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    struct Idle {};
    /// Not yet a click or a drag.
    struct Pressed {
        PointerEvent at{};
        std::optional<SelectionHandle> handle{};
    };
    struct Banding {
        Point from{};
        Point to{};
        bool adds = false;
    };
    struct Moving {
        Point grip{};     ///< From the pointer to the position of the object that snaps.
        Point position{}; ///< That object's, at the start.
        Point layerOffset{};
        Rect extent{};
        ObjectIds objects{}; ///< The selection, and the paths that go with it.
        Point by{};
    };
    struct Resizing {
        ObjectFrame frame{};
        SelectionHandle handle{};
        Point grip{};
        Point shift{};
        Point layerOffset{};
    };
    struct Rotating {
        Point center{};
        Point shift{};
        double fromAngle = 0;
        double ownAngle = 0; ///< Of a single object, so that the steps end on round angles.
    };

    void startDrag(const Pressed& pressed);
    void startHandleDrag(const SelectionHandle& handle, const PointerEvent& at);
    void drag(Moving& moving, const PointerEvent& event);
    void drag(const Resizing& resizing, const PointerEvent& event);
    void drag(const Rotating& rotating, const PointerEvent& event);
    void click(const PointerEvent& event);
    void selectOnly(const PlacedObject& placed);
    /// Whether the event is where the last click was.
    [[nodiscard]] bool repeatsClick(const PointerEvent& event) const;
    [[nodiscard]] bool isSelected(const PlacedObject& placed) const;

    Editor& m_editor;
    SelectionHandles m_handles;
    Gesture m_drag;
    std::variant<Idle, Pressed, Banding, Moving, Resizing, Rotating> m_state;
    std::optional<PointerEvent> m_pointer;
    std::optional<Point> m_parallaxCenter;
    std::optional<Point> m_lastClick;
    /// What the last click went on from. The first half of a double click must not count as going on.
    ObjectId m_cycledFrom = ObjectId::None;
    Overlay m_feedback; ///< Of the drag under way.
};

} // namespace sightline
