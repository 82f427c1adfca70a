#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"
#include "core/objects/polygon_points.h"

namespace sightline {

/// Selects, moves, adds and deletes the points of the selected polygons and polylines.
class PointsTool : public Tool {
public:
    explicit PointsTool(Editor& editor);

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    /// On an edge, adds a point.
    void doubleClick(const PointerEvent& event) override;
    void leave() override { m_pointer.reset(); }
    bool key(Key key, Modifiers modifiers) override;
    void cancel() override;
    [[nodiscard]] bool usesRightButton() const override { return !std::holds_alternative<Idle>(m_state); }
    [[nodiscard]] bool usesDeleteKey() const override { return !m_chosen.empty(); }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    /// A point as the view shows it.
    struct Node {
        PointRef ref{};
        Point at{};
        Point layerOffset{};
        std::optional<Point> next{}; ///< The end of the edge that starts here.
    };
    struct Idle {};
    struct Pressed {
        PointerEvent at{};
    };
    struct Banding {
        Point from{};
        Point to{};
    };
    struct Moving {
        Node grabbed{};
        Point grip{};
    };

    [[nodiscard]] std::vector<Node> nodes() const;
    [[nodiscard]] std::optional<Node> nodeAt(const PointerEvent& event) const;
    [[nodiscard]] std::optional<Node> edgeAt(const PointerEvent& event) const;
    [[nodiscard]] bool isChosen(PointRef ref) const { return std::ranges::binary_search(m_chosen, ref); }
    void choose(PointRefs points);
    void click(const PointerEvent& event);

    Editor& m_editor;
    Gesture m_drag;
    std::variant<Idle, Pressed, Banding, Moving> m_state;
    PointRefs m_chosen;
    std::optional<PointerEvent> m_pointer;
    std::optional<Point> m_parallaxCenter;
    std::vector<Overlay::Path> m_guides;
    std::array<Connection, 2> m_listening;
};

} // namespace sightline
