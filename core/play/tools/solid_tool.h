#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"
#include "core/play/solids/solids.h"

namespace sightline {

/// Corrects what is solid: a click switches the kind of tile or object under the pointer, and with Shift its whole
/// layer. With Ctrl it picks the walkable tiles, which makes all others solid. It changes the settings, never the map.
class SolidTool : public Tool {
public:
    /// `solids` gives those of the editor's present state, and `surface` what a click makes things.
    SolidTool(Editor& editor, std::function<Solids&()> solids, std::function<Surface()> surface);

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override { m_pointer = event; }
    void release(const PointerEvent& /*event*/) override {}
    void leave() override { m_pointer.reset(); }
    void cancel() override {}
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    /// What a click would do.
    struct Correction {
        SolidSettings solid{};
        std::string words{};
        std::vector<Point> outline{};
    };

    [[nodiscard]] std::optional<Correction> correctionAt(const PointerEvent& event) const;

    Editor& m_editor;
    std::function<Solids&()> m_solids;
    std::function<Surface()> m_surface;
    std::optional<PointerEvent> m_pointer;
};

/// Makes the layer of that name `surface` as a whole, or not at all.
void setLayerSurface(SolidSettings& solid, const std::string& name, Surface surface);

} // namespace sightline
