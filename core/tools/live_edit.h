#pragma once

#include "core/tools/editor.h"

namespace sightline {

/// A drag that shows in the map as it goes and becomes one undo step. Each `show` starts again from the map as it was
/// at `begin`, so no error adds up. If undo or a save has ended the gesture meanwhile, the rest of the drag does
/// nothing.
class LiveEdit {
public:
    explicit LiveEdit(Editor& editor) : m_editor(editor) {}

    void begin()
    {
        m_editor.document().beginGesture();
        m_open = true;
    }
    void show(std::string label, const std::function<void(Map&)>& change)
    {
        const Snapshot* start = m_open ? m_editor.document().gestureStart() : nullptr;
        if (!start)
            return;
        m_editor.edit(std::move(label), [&](Map& map) {
            map = start->map;
            change(map);
            return Status{};
        });
    }
    void keep()
    {
        if (std::exchange(m_open, false))
            m_editor.document().endGesture();
    }
    void takeBack()
    {
        if (std::exchange(m_open, false))
            m_editor.document().cancelGesture();
    }

private:
    Editor& m_editor;
    bool m_open = false;
};

} // namespace sightline
