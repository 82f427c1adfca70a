#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"
#include "core/play/tools/solid_corrections.h"
#include "core/store/gesture.h"

#include <functional>
#include <optional>
#include <string>

namespace sightline {

/// Corrects what is solid: a click switches the kind of tile or object under the pointer, and a drag makes all that it
/// passes the same. With Shift it switches a whole layer. With Ctrl it picks the walkable tiles, which makes all others
/// solid. It changes the settings, never the map.
class SolidTool : public Tool {
public:
    /// `solids` gives those of the editor's present state, and `surface` what a click makes things.
    SolidTool(Editor& editor, std::function<Solids&()> solids, std::function<Surface()> surface,
              std::function<SettingsScope()> scope);

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& /*event*/) override { m_drag.keep(); }
    void leave() override { m_pointer.reset(); }
    void cancel() override { m_drag.cancel(); }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    /// What a click would do.
    struct Correction {
        SolidSettings solid{};
        std::string words{};
        PointedSolid pointed{}; ///< Good until the next edit.
        Surface surface = Surface::None;
    };

    /// Without `wanted`, it switches.
    [[nodiscard]] std::optional<Correction> correctionAt(const PointerEvent& event,
                                                         std::optional<Surface> wanted = {}) const;
    void apply(const Correction& correction);

    Editor& m_editor;
    std::function<Solids&()> m_solids;
    std::function<Surface()> m_surface;
    std::function<SettingsScope()> m_scope;
    std::optional<PointerEvent> m_pointer;
    Gesture m_drag;
    LayerId m_draggedLayer = LayerId::None; ///< A drag keeps to the layer and the surface that it began with.
    Surface m_draggedSurface = Surface::None;
};

} // namespace sightline
