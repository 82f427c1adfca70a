#pragma once

#include "core/objects/tools/snapping.h"

namespace sightline {

/// What the tools share that place objects with one click or one drag: they show a preview until the button is let go,
/// and Esc or the right button gives up.
class PlacingTool : public Tool {
public:
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    /// Its first click has placed an object there already.
    void doubleClick(const PointerEvent& event) override;
    void leave() override;
    bool key(Key key, Modifiers modifiers) override;
    void cancel() override { m_pressed.reset(); }
    [[nodiscard]] bool usesRightButton() const override { return m_pressed.has_value(); }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

protected:
    /// What letting go now would place.
    struct Plan {
        std::vector<Object> objects{};
        std::vector<Overlay::Path> guides{};
        std::string caption{};
    };

    explicit PlacingTool(Editor& editor) : m_editor(editor) {}

    /// `dragStart` is empty for a click.
    [[nodiscard]] virtual Result<Plan> plan(const PointerEvent& event, std::optional<Point> dragStart) const = 0;
    virtual void place(const std::vector<Object>& objects) = 0;

    /// Snaps on the layer that objects go to; Ctrl toggles the grid.
    [[nodiscard]] Snapped snap(const PointerEvent& event, Point scene, const Rect& extent = {}) const;
    /// The position at which the object's middle is nearest to `scene`.
    [[nodiscard]] Snapped snapAround(const PointerEvent& event, Point scene, Object object) const;
    /// The object, sized by the drag: square with Shift, and from its middle with Alt.
    [[nodiscard]] Plan planDrawn(const PointerEvent& event, Point dragStart, Object object) const;
    [[nodiscard]] Editor& editor() const { return m_editor; }

private:
    [[nodiscard]] Result<Plan> planAt(const PointerEvent& event) const;

    Editor& m_editor;
    std::optional<PointerEvent> m_pointer;
    std::optional<Point> m_pressed;
    bool m_dragging = false;
    std::optional<Point> m_lastPlaced;
};

} // namespace sightline
