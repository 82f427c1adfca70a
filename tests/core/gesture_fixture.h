#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"
#include "tests/support/suite.h"

namespace sightline::test {

inline constexpr Modifiers withShift{.shift = true};
inline constexpr Modifiers withControl{.control = true};
inline constexpr Modifiers withAlt{.alt = true};

/// An editor and a tool, told what the pointer and the keys do. Points are scene pixels.
class GestureFixture {
public:
    explicit GestureFixture(Map map, Project project = {})
        : editor({.map = std::move(map), .project = std::move(project)}),
          m_listening(editor.notice.connect([this](const std::string& text) { notice = text; }))
    {}

    template <typename Kind, typename... Arguments>
    void use(Arguments... arguments)
    {
        tool = std::make_unique<Kind>(editor, std::move(arguments)...);
    }

    void hover(Point at, Modifiers held = {}) { tool->move({at, Button::None, held, zoom, parallaxCenter}); }
    void press(Point at, Modifiers held = {}, Button button = Button::Left)
    {
        hover(at, held);
        tool->press({at, button, held, zoom, parallaxCenter});
    }
    void dragTo(Point at, Modifiers held = {}) { tool->move({at, Button::Left, held, zoom, parallaxCenter}); }
    void release(Point at, Modifiers held = {}, Button button = Button::Left)
    {
        tool->release({at, button, held, zoom, parallaxCenter});
    }
    void click(Point at, Modifiers held = {}, Button button = Button::Left)
    {
        press(at, held, button);
        release(at, held, button);
    }
    void doubleClick(Point at)
    {
        click(at);
        tool->doubleClick({at, Button::Left, {}, zoom, parallaxCenter});
        release(at);
    }
    void drag(Point from, Point to, Modifiers held = {})
    {
        press(from, held);
        dragTo((from + to) * 0.5, held);
        dragTo(to, held);
        release(to, held);
    }
    bool key(Key key, Modifiers held = {}) { return tool->key(key, held); }
    void undo() { editor.document().undo(); }

    [[nodiscard]] const Map& map() const { return editor.map(); }
    [[nodiscard]] bool isModified() const { return editor.document().isModified(); }
    [[nodiscard]] Overlay overlay() const { return tool->overlay({-1000, -1000, 3000, 3000}, zoom); }

    Editor editor;
    std::unique_ptr<Tool> tool;
    double zoom = 1;
    std::optional<Point> parallaxCenter;
    std::string notice; ///< The last one.

private:
    Connection m_listening;
};

} // namespace sightline::test
