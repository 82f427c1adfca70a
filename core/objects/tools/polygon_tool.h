#pragma once

#include "core/objects/tools/snapping.h"

namespace sightline {

/// Each click adds a point. A click on the first point closes a polygon; Enter, the right button or a double click
/// ends a polyline; Backspace takes a point back.
class PolygonTool : public Tool {
public:
    explicit PolygonTool(Editor& editor) : m_editor(editor) {}

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override { m_pointer = event; }
    void release(const PointerEvent& /*event*/) override {}
    void doubleClick(const PointerEvent& event) override;
    void leave() override { m_pointer.reset(); }
    bool key(Key key, Modifiers modifiers) override;
    void cancel() override { m_points.clear(); }
    [[nodiscard]] bool usesRightButton() const override { return !m_points.empty(); }
    [[nodiscard]] bool usesDeleteKey() const override { return !m_points.empty(); }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    [[nodiscard]] Snapped pointFor(const PointerEvent& event) const;
    [[nodiscard]] bool wouldClose(const PointerEvent& event) const;
    void finish(Shape shape);

    Editor& m_editor;
    std::vector<Snapped> m_points;
    std::optional<PointerEvent> m_pointer;
};

} // namespace sightline
