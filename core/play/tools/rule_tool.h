#pragma once

#include "core/editor/tool.h"
#include "core/play/live_game.h"
#include "core/play/tools/rule_corrections.h"

namespace sightline {

/// Says what things do to the player: a click marks all tiles or objects of the kind under the pointer, or takes the
/// mark off. With Shift it marks a whole layer, and with Ctrl only the objects of that name. It changes the settings,
/// never the map.
class RuleTool : public Tool {
public:
    /// `marking` gives what a click makes things.
    RuleTool(Editor& editor, LiveGame& game, std::function<Marking()> marking, std::function<SettingsScope()> scope);

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override { m_pointer = event; }
    void release(const PointerEvent& /*event*/) override {}
    void cancel() override {}
    void leave() override { m_pointer.reset(); }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    /// The smallest object there, or else a tile. It is good until the next edit.
    [[nodiscard]] std::optional<PointedSolid> thingAt(const PointerEvent& event) const;
    /// Does to `rules` what a click would, and says what that is.
    std::string mark(GameRules& rules, const PointedSolid& pointed, const PointerEvent& event) const;

    Editor& m_editor;
    LiveGame& m_game;
    std::function<Marking()> m_marking;
    std::function<SettingsScope()> m_scope;
    std::optional<PointerEvent> m_pointer;
};

} // namespace sightline
