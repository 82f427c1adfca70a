#pragma once

#include "ui/features/worlds/world_plane.h"

#include <QEvent>
#include <QKeyEvent>
#include <QPointF>

#include <filesystem>
#include <optional>
#include <set>

namespace sightline::ui {

/// What the canvas becomes when it is zoomed far out in a world: whole maps are selected, dragged, added and removed.
class WorldView {
public:
    WorldView(Workbench& bench, WorldPlane& plane);

    /// As an `Interceptor`.
    bool intercept(QEvent& event);

private:
    struct Drag {
        Point from{};
        Point to{};
        bool movesMaps = false; ///< Else it draws a box that selects.
        bool hasBegun = false;
        Point by{};
    };

    void press(Point scene, Qt::KeyboardModifiers modifiers);
    void move(Point scene, Qt::KeyboardModifiers modifiers);
    void release();
    bool key(const QKeyEvent& event);
    void openMenu(QPointF screen);
    void moveSelection(Point by);
    void removeSelection();
    /// Puts a map down near `scene`.
    Status add(const std::filesystem::path& file, const Rect& bounds, Point scene);
    /// The move that snaps `box`, among the maps that are not selected.
    [[nodiscard]] Point snapped(const Rect& box, Point by) const;
    void paint(const OverlayContext& context) const;

    Workbench& m_bench;
    WorldPlane& m_plane;
    std::set<std::filesystem::path> m_selection;
    std::optional<Drag> m_drag;
    bool m_wasOn = false;
};

} // namespace sightline::ui
