#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"
#include "core/play/framing.h"

namespace sightline {

/// Drags the edges and corners of the camera's dead zone and of its bounds. It changes the settings, never the map.
class CameraTool : public Tool {
public:
    /// `framing` gives that of the editor's present state.
    CameraTool(Editor& editor, std::function<Framing()> framing, std::function<SettingsScope()> scope);

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void cancel() override;
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    struct Grip {
        bool deadZone = false; ///< Else the bounds.
        Rect box{};
        Point anchor{}; ///< What the stored rectangle counts from.
        int across = 0; ///< -1 for the left edge and 1 for the right. With `along` 0 too, the whole box moves.
        int along = 0;
        Point pressed{};
    };

    /// The dead zone and the bounds. A camera without a dead zone offers a small one to pull at.
    [[nodiscard]] std::array<Grip, 2> boxes() const;
    [[nodiscard]] std::optional<Grip> gripAt(const PointerEvent& event) const;

    Editor& m_editor;
    std::function<Framing()> m_framing;
    std::function<SettingsScope()> m_scope;
    std::optional<Grip> m_grip;
    Gesture m_drag;
};

} // namespace sightline
