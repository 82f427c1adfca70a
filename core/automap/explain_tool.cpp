#include "core/automap/explain_tool.h"

#include "core/geometry/parallax.h"
#include "core/tiles/cell_outline.h"

namespace sightline::automap {
namespace {

/// A label on the canvas does not wrap by itself.
std::string inShortLines(std::string text)
{
    constexpr int longestLine = 44;
    int letters = 0;
    for (char& byte : text) {
        letters += (byte & 0xC0) != 0x80 ? 1 : 0;
        if (byte == ' ' && letters > longestLine)
            std::tie(byte, letters) = std::pair('\n', 0);
    }
    return text;
}

} // namespace

ExplainTool::ExplainTool(Editor& editor, Automapper& automapper, std::function<void(const Explanation&)> chosen)
    : m_editor(editor), m_automapper(automapper),
      m_chosen(std::move(chosen)), m_listening{editor.document().changed.connect(
                                                   [this](const ChangeSet&, const Snapshot&) { m_cell.reset(); }),
                                               editor.currentLayerChanged.connect([this] { m_cell.reset(); })}
{}

void ExplainTool::move(const PointerEvent& event)
{
    const Map& map = m_editor.map();
    const auto placed = placedLayer(map, m_editor.currentLayer());
    m_pointer = event.scene;
    m_offset = placed ? drawnOffset(map, *placed, event.parallaxCenter) : Point{};
    const CellPos cell = Projection(map.grid).cellAt(m_pointer - m_offset);
    if (std::exchange(m_cell, cell) == cell)
        return;
    const FileId id = m_editor.document().id();
    m_explanation =
        explainCell(map, m_editor.currentLayer(), cell, m_automapper.surroundingsOf(id), m_automapper.optionsFor(id));
}

void ExplainTool::release(const PointerEvent& event)
{
    move(event);
    const Explanation explanation = m_explanation;
    m_editor.notice.notify(explanation.text);
    if (event.button == Button::Left && !explanation.ruleMap.empty())
        m_chosen(explanation);
}

Overlay ExplainTool::overlay(const Rect& view, double /*zoom*/) const
{
    Overlay overlay{.pointer = PointerShape::Cross};
    if (!m_cell)
        return overlay;
    const Projection projection(m_editor.map().grid);
    const CellOutliner outline{overlay, projection, m_offset, projection.cellsIn(view.translated(m_offset * -1))};
    outline.add(m_explanation.looksAt, Overlay::Role::Preview);
    outline.add(CellRect{m_cell->x, m_cell->y, 1, 1}, Overlay::Role::Hover);
    if (const auto misfit = m_explanation.misfit)
        outline.add(CellRect{misfit->x, misfit->y, 1, 1}, Overlay::Role::Warning);
    // Below the outlines, so that it hides none of them.
    const CellRect shown = m_explanation.looksAt.bounds().united({m_cell->x, m_cell->y, 1, 1});
    overlay.labels.push_back(
        {{m_pointer.x, projection.boundsOf(shown).bottom() + m_offset.y}, inShortLines(m_explanation.text)});
    return overlay;
}

} // namespace sightline::automap
