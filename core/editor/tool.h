#pragma once

#include "core/base/color.h"
#include "core/base/units.h"
#include "core/model/map.h"

#include <string>
#include <vector>

namespace sightline {

enum class Button { None, Left, Right };

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
};

struct PointerEvent {
    Point scene{};
    Button button = Button::None; ///< The one pressed or released; in a move, the one held.
    Modifiers modifiers{};
    double zoom = 1; ///< Screen pixels for each scene pixel, for tolerances.
    /// The centre of the game's camera where the view shows parallax, so that a tool can tell where each layer is.
    std::optional<Point> parallaxCenter{};
    ObjectId named = ObjectId::None; ///< The object whose name the view shows under the pointer.
};

enum class Key { Left, Right, Up, Down, Enter, Escape, Backspace, Delete };

enum class PointerShape {
    Arrow,
    Cross,
    Move,
    SizeHorizontal,
    SizeVertical,
    SizeRising,
    SizeFalling,
    Rotate,
    Forbidden
};

/// What a tool shows over the map, as data in scene pixels. The canvas picks the colours from each role.
struct Overlay {
    enum class Role { Preview, Hover, Selection, RubberBand, Guide, Warning };

    struct Path {
        std::vector<Point> points{};
        bool closed = true;
        Role role = Role::Preview;
        bool arrow = false; ///< Has a head at its last point.
    };
    /// Drawn at a fixed size on screen.
    struct Handle {
        Point at{};
        bool round = false;
        bool active = false;
    };
    /// A few words beside a point, such as a size while it changes. Drawn at a fixed size on screen.
    struct Label {
        Point at{};
        std::string text{};
    };

    std::vector<Path> paths{}; ///< One of a single point is drawn as a small ring.
    std::vector<Handle> handles{};
    std::vector<Label> labels{};
    /// Drawn translucent, as if on a layer with `ghostOffset`.
    std::vector<Object> ghostObjects{};
    TileGrid ghostCells{};
    Point ghostOffset{};
    /// Drawn translucent too, with their own tilesets, and each layer at its own offset. They have no groups.
    std::vector<Map> ghostMaps{};
    PointerShape pointer = PointerShape::Arrow;
};

/// A state machine that turns pointer and key events into edits. It knows no widget.
///
/// Events come as `move`*, `press`, `move`*, `release`; a double click is `press`, `release`, `doubleClick`, `release`.
/// `cancel` may come at any time, and leaves the map as it was before the gesture.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void press(const PointerEvent& event) = 0;
    virtual void move(const PointerEvent& event) = 0;
    virtual void release(const PointerEvent& event) = 0;
    virtual void doubleClick(const PointerEvent& event) { press(event); }
    /// The pointer left the view.
    virtual void leave() {}
    /// Returns whether the tool used the key.
    virtual bool key(Key /*key*/, Modifiers /*modifiers*/) { return false; }
    virtual void cancel() = 0;
    /// Whether the tool would use the right button now. If not, the view may open its menu.
    [[nodiscard]] virtual bool usesRightButton() const { return false; }
    /// Whether `key` should get Delete now, ahead of the action that deletes the selection.
    [[nodiscard]] virtual bool usesDeleteKey() const { return false; }

    /// Need only cover `view`.
    [[nodiscard]] virtual Overlay overlay(const Rect& view, double zoom) const = 0;
};

} // namespace sightline
