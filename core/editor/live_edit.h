#pragma once

#include "core/editor/editor.h"

namespace sightline {

/// A drag that shows in the map as it goes and becomes one undo step. Each `show` starts again from the map as it was
/// at `begin`, so no error adds up. Another edit, an undo or a save meanwhile ends the drag where it stands.
class LiveEdit {
public:
    explicit LiveEdit(Editor& editor) : m_editor(editor) {}

    void begin()
    {
        m_editor.document().beginGesture();
        m_interrupted = false;
        m_watching =
            m_editor.document().changed.connect([this](const ChangeSet&, const Snapshot&) { m_interrupted = true; });
    }
    void show(std::string label, const std::function<void(Map&)>& change)
    {
        const Snapshot* start = m_watching && !m_interrupted ? m_editor.document().gestureStart() : nullptr;
        if (!start)
            return;
        m_editor.edit(std::move(label), [&](Map& map) {
            map = start->map;
            change(map);
            return Status{};
        });
        m_interrupted = false;
    }
    void keep()
    {
        if (std::exchange(m_watching, nullptr))
            m_editor.document().endGesture();
    }
    void takeBack()
    {
        if (m_interrupted)
            keep();
        else if (std::exchange(m_watching, nullptr))
            m_editor.document().cancelGesture();
    }

private:
    Editor& m_editor;
    Connection m_watching; ///< Set while a drag is under way.
    bool m_interrupted = false;
};

} // namespace sightline
