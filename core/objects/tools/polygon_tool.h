#pragma once

#include "core/objects/tools/snapping.h"

namespace sightline {

/// Each click adds a point. A click on the first point closes a polygon; Enter, the right button or a double click
/// ends a polyline; Backspace takes a point back.
class PolygonTool : public Tool {
public:
    /// With an `owner` it draws that object's path, from the object's middle, and then it is finished.
    explicit PolygonTool(Editor& editor, ObjectId owner = ObjectId::None);

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override { m_pointer = event; }
    void release(const PointerEvent& /*event*/) override {}
    void doubleClick(const PointerEvent& event) override;
    void leave() override { m_pointer.reset(); }
    bool key(Key key, Modifiers modifiers) override;
    void cancel() override { m_points.resize(std::min(m_points.size(), fixedPoints())); }
    [[nodiscard]] bool usesRightButton() const override { return !m_points.empty(); }
    [[nodiscard]] bool usesDeleteKey() const override { return !m_points.empty(); }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    /// A path always starts at its owner.
    [[nodiscard]] std::size_t fixedPoints() const { return m_owner == ObjectId::None ? 0 : 1; }
    [[nodiscard]] Snapped pointFor(const PointerEvent& event) const;
    [[nodiscard]] bool wouldClose(const PointerEvent& event) const;
    void finish(Shape shape);

    Editor& m_editor;
    ObjectId m_owner;
    std::vector<Snapped> m_points;
    std::optional<PointerEvent> m_pointer;
};

} // namespace sightline
