#pragma once

#include "core/automap/automapper.h"
#include "core/automap/explaining.h"
#include "core/editor/editor.h"
#include "core/editor/tool.h"

namespace sightline::automap {

/// Says beside the pointer which rule made the cell under it, or why none did, and outlines what that rule looks at.
class ExplainTool final : public Tool {
public:
    /// `chosen` is called when the user clicks a cell for which there is a rule to show.
    ExplainTool(Editor& editor, Automapper& automapper, std::function<void(const Explanation&)> chosen);

    void press(const PointerEvent& event) override { move(event); }
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override { m_cell.reset(); }
    void cancel() override {}
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    Editor& m_editor;
    Automapper& m_automapper;
    std::function<void(const Explanation&)> m_chosen;
    Point m_pointer;
    Point m_offset;
    std::optional<CellPos> m_cell;
    Explanation m_explanation;
    std::array<Connection, 2> m_listening;
};

} // namespace sightline::automap
