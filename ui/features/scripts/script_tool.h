#pragma once

#include "ui/features/scripts/running_scripts.h"

class QKeyEvent;

namespace sightline::ui {

/// Hands the canvas's events to a tool of a script's. What it edits from a press to the release is one undo step.
class ScriptTool final : public Tool {
public:
    ScriptTool(RunningScripts& scripts, OpenMap& open, const std::shared_ptr<script::ToolState>& state);
    ~ScriptTool() override;

    void press(const PointerEvent& event) override { button("mousePressed", event, true); }
    void doubleClick(const PointerEvent& event) override { button("mouseDoubleClicked", event, true); }
    void release(const PointerEvent& event) override { button("mouseReleased", event, false); }
    void move(const PointerEvent& event) override;
    void leave() override;
    void cancel() override;
    /// `takeKey` has given the script all keys already.
    bool key(Key key, Modifiers) override { return m_usesKeys && key != Key::Escape; }
    [[nodiscard]] bool usesRightButton() const override { return true; }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

    void takeKey(const QKeyEvent& event);

private:
    /// Runs `job` with the script's tool, and then shows what that has made of its preview and its status.
    void tell(const std::function<void(script::Runtime&, const QJSValue& tool)>& job);
    void button(const QString& callback, const PointerEvent& event, bool isDown);
    /// On the scripts' thread.
    void followPointer(script::Runtime& runtime, const QJSValue& tool, const PointerEvent& event, CellPos cell);
    void followModifiers(script::Runtime& runtime, const QJSValue& tool, int modifiers);
    [[nodiscard]] Point layerOffset() const;

    QPointer<RunningScripts> m_scripts;
    OpenMap& m_open;
    std::shared_ptr<script::ToolState> m_state;
    bool m_usesKeys;
    Gesture m_stroke;
    bool m_isDown = false;
    bool m_hasFailed = false; ///< In this stroke, of which nothing is kept.
    bool m_isTelling = false;
    bool m_isInside = false;
    int m_modifiers = 0;
    /// The script may be running while the canvas is painted, so these are copies.
    std::optional<CellPos> m_cell;
    std::optional<Map> m_preview;
};

} // namespace sightline::ui
