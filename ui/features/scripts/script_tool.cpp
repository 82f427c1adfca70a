#include "ui/features/scripts/script_tool.h"

#include "core/geometry/projection.h"
#include "core/tiles/cell_commands.h"
#include "ui/script/engine/values.h"
#include "ui/workbench/workbench.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace sightline::ui {
namespace {

using ToolJob = std::function<void(script::Runtime&, const QJSValue& tool)>;

bool runScriptTool(RunningScripts& scripts, const std::shared_ptr<script::ToolState>& state, Gesture* stroke,
                   const ToolJob& job)
{
    script::Session& session = scripts.session();
    const auto found = std::ranges::find(session.extensions.tools, state, &script::ScriptedTool::state);
    if (found == session.extensions.tools.end())
        return false;
    return scripts.run({.label = state->text.toStdString(), .gesture = stroke, .script = found->script},
                       [&] { job(session.runtime(), QJSValue(found->definition)); });
}

int qtModifiersOf(Modifiers held)
{
    Qt::KeyboardModifiers flags;
    return flags.setFlag(Qt::ShiftModifier, held.shift)
        .setFlag(Qt::ControlModifier, held.control)
        .setFlag(Qt::AltModifier, held.alt)
        .toInt();
}

} // namespace

ScriptTool::ScriptTool(RunningScripts& scripts, OpenMap& open, const std::shared_ptr<script::ToolState>& state)
    : m_scripts(&scripts), m_open(open), m_state(state), m_usesKeys(state->usesKeys)
{
    scripts.later([&scripts, state, id = open.document().id()] {
        runScriptTool(scripts, state, nullptr, [&](script::Runtime& runtime, const QJSValue& tool) {
            const script::Drafts::Open* tab = scripts.session().drafts().find(id);
            const auto former = std::exchange(state->map, tab ? tab->draft : nullptr);
            if (former != state->map)
                runtime.callIfThere(tool, "mapChanged", {script::toJs(former), script::toJs(state->map)});
            runtime.callIfThere(tool, "updateEnabledState");
            runtime.callIfThere(tool, "activated");
        });
    });
}

ScriptTool::~ScriptTool()
{
    if (!m_scripts)
        return;
    m_scripts->bench().setHint({});
    m_scripts->later([&scripts = *m_scripts, state = m_state] {
        runScriptTool(scripts, state, nullptr, [&](script::Runtime& runtime, const QJSValue& tool) {
            runtime.callIfThere(tool, "deactivated");
            state->preview = nullptr;
        });
    });
}

void ScriptTool::tell(const std::function<void(script::Runtime&, const QJSValue&)>& job)
{
    if (!m_scripts || m_scripts->session().isRunning())
        return;
    const QScopedValueRollback telling(m_isTelling, true);
    const QScopedValueRollback keeping(m_scripts->host().keepsTabs, true);
    m_scripts->catchUp();
    const int questions = m_scripts->questions();
    const bool isDone = runScriptTool(*m_scripts, m_state, m_isDown ? &m_stroke : nullptr,
                                      [&](script::Runtime& runtime, const QJSValue& tool) {
                                          if (m_state->isEnabled)
                                              job(runtime, tool);
                                          else
                                              runtime.callIfThere(tool, "updateEnabledState");
                                      });
    if (!isDone || m_hasFailed) {
        m_stroke.cancel();
        m_hasFailed = m_isDown;
    }
    // The release goes to the dialog that the script has shown.
    if (m_scripts->questions() != questions || m_open.tool().get() != this) {
        m_stroke.keep();
        m_isDown = false;
    }
    m_preview.reset();
    if (m_state->preview) {
        m_preview = wholeOf(m_state->preview->map()).map;
        m_preview->grid = m_open.map().grid;
    }
    if (m_open.tool().get() == this)
        m_scripts->bench().setHint(m_state->status);
    m_open.overlaysChanged.notify();
}

Point ScriptTool::layerOffset() const
{
    return placedLayer(m_open.map(), m_open.editor().currentLayer()).value_or(PlacedLayer()).offset;
}

void ScriptTool::followModifiers(script::Runtime& runtime, const QJSValue& tool, int modifiers)
{
    if (std::exchange(m_modifiers, modifiers) != modifiers)
        runtime.callIfThere(tool, "modifiersChanged", {modifiers});
}

void ScriptTool::followPointer(script::Runtime& runtime, const QJSValue& tool, const PointerEvent& event, CellPos cell)
{
    const bool enters = !std::exchange(m_isInside, true);
    const bool isNewCell = std::exchange(m_state->cell, cell) != cell || enters;
    if (enters)
        runtime.callIfThere(tool, "mouseEntered");
    followModifiers(runtime, tool, qtModifiersOf(event.modifiers));
    if (isNewCell) {
        runtime.callIfThere(tool, "tilePositionChanged", {cell.x, cell.y});
        runtime.callIfThere(tool, "updateStatusInfo");
    }
}

void ScriptTool::move(const PointerEvent& event)
{
    const CellPos cell = m_cell.emplace(Projection(m_open.map().grid).cellAt(event.scene - layerOffset()));
    tell([&](script::Runtime& runtime, const QJSValue& tool) {
        followPointer(runtime, tool, event, cell);
        runtime.callIfThere(tool, "mouseMoved", {event.scene.x, event.scene.y, m_modifiers});
    });
}

void ScriptTool::button(const QString& callback, const PointerEvent& event, bool isDown)
{
    const CellPos cell = m_cell.emplace(Projection(m_open.map().grid).cellAt(event.scene - layerOffset()));
    m_hasFailed = m_hasFailed && !isDown;
    m_isDown = m_isDown || isDown;
    tell([&](script::Runtime& runtime, const QJSValue& tool) {
        followPointer(runtime, tool, event, cell);
        const int which = event.button == Button::Right ? Qt::RightButton : Qt::LeftButton;
        // A tool that knows no double click takes it for a press.
        runtime.callIfThere(tool, isDown && !tool.property(callback).isCallable() ? "mousePressed" : callback,
                            {which, event.scene.x, event.scene.y, m_modifiers});
    });
    if (!isDown) {
        m_isDown = false;
        m_hasFailed = false;
        m_stroke.keep();
    }
}

void ScriptTool::leave()
{
    m_cell.reset();
    tell([this](script::Runtime& runtime, const QJSValue& tool) {
        if (std::exchange(m_isInside, false))
            runtime.callIfThere(tool, "mouseLeft");
    });
}

void ScriptTool::cancel()
{
    // A script that changes the layer or the map, and with that the tool, still means its edits.
    if (m_isTelling)
        return;
    m_isDown = false;
    m_stroke.cancel();
}

void ScriptTool::takeKey(const QKeyEvent& event)
{
    const bool isModifier = event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_Alt;
    const int modifiers = (isModifier ? QGuiApplication::queryKeyboardModifiers() : event.modifiers())
                              .setFlag(Qt::KeypadModifier, false)
                              .toInt();
    tell([&](script::Runtime& runtime, const QJSValue& tool) {
        followModifiers(runtime, tool, modifiers);
        if (event.type() == QEvent::KeyPress && !isModifier)
            runtime.callIfThere(tool, "keyPressed", {event.key(), modifiers});
        runtime.callIfThere(tool, "updateStatusInfo");
    });
}

Overlay ScriptTool::overlay(const Rect& /*view*/, double /*zoom*/) const
{
    Overlay shown{.pointer = PointerShape::Cross};
    if (m_preview)
        shown.ghostMaps.push_back(*m_preview);
    if (m_cell && currentTiles(m_open.editor())) {
        Overlay::Path& outline = shown.paths.emplace_back(Overlay::Path{.role = Overlay::Role::Hover});
        for (const Point corner : Projection(m_open.map().grid).cellOutline(*m_cell))
            outline.points.push_back(corner + layerOffset());
    }
    return shown;
}

} // namespace sightline::ui
