#pragma once

#include "core/tiles/cell_commands.h"
#include "core/tiles/cell_outline.h"

namespace sightline {

/// What all tools for tile layers share: they follow the pointer in the current layer's cells, show the selection, and
/// take what the selected layers hold in a box that is dragged with the right button.
class CellTool : public Tool {
public:
    void press(const PointerEvent& event) final;
    void move(const PointerEvent& event) final;
    void release(const PointerEvent& event) final;
    void leave() final { m_pointer.reset(); }
    void cancel() final;
    bool key(Key key, Modifiers modifiers) override;
    [[nodiscard]] bool usesRightButton() const override { return true; }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const final;

protected:
    /// Past this many cells a preview is only an outline.
    static constexpr std::int64_t mostGhostCells = 20'000;

    explicit CellTool(TileChoices& choices) : m_choices(choices) {}

    // These are called only while the current layer holds tiles and, but for the last, with the pointer known.
    virtual void leftPressed() = 0;
    virtual void pointerMoved() {}
    virtual void leftReleased() {}
    virtual void rightDragged(const CellRect& box);
    virtual void preview(Overlay& overlay, const CellOutliner& outline) const = 0;
    /// Takes back what is under way.
    virtual void abandon() {}
    /// Says why the tool could change nothing.
    [[nodiscard]] virtual Status checkCanWork() const { return checkCanPaint(editor()); }

    [[nodiscard]] TileChoices& choices() const { return m_choices; }
    [[nodiscard]] Editor& editor() const { return m_choices.editor(); }
    [[nodiscard]] const Grid& grid() const { return editor().map().grid; }
    [[nodiscard]] const TileLayer& tiles() const { return *currentTiles(editor()); }
    [[nodiscard]] Stencil stencil() const;
    /// The same, cut to what a preview has to cover.
    [[nodiscard]] Stencil stencil(const CellOutliner& outline) const;

    /// In scene pixels, with the layer's offset taken off.
    [[nodiscard]] Point point() const { return m_point; }
    [[nodiscard]] CellPos cell() const { return Projection(grid()).cellAt(m_point); }
    [[nodiscard]] Modifiers modifiers() const { return m_pointer.value_or(PointerEvent{}).modifiers; }

    /// Each says why not.
    [[nodiscard]] bool mayPaint() const;
    [[nodiscard]] bool hasStamp() const;
    /// `checkCanWork` for a tool that paints with the stamp, which may go to other layers than the current one.
    [[nodiscard]] Status checkCanStamp() const;
    /// Each fills the region with the stamp, which repeats from `origin`.
    void fillWithStamp(std::string label, const CellSet& region, CellPos origin);
    void showFill(Overlay& overlay, const CellSet& region, CellPos origin) const;
    /// Shows each layer of the cutout where its target is drawn, unless that would be spared.
    void showCutout(Overlay& overlay, Cutout cutout) const;
    /// Says so if the pointer is outside the map or the selection.
    void explainMiss() const;
    /// Outlines a box that is being dragged, and gives its size beside the pointer.
    void showBox(Overlay& overlay, const CellOutliner& outline, const CellRect& box) const;

private:
    void track(const PointerEvent& event);
    [[nodiscard]] Point layerOffset() const;
    void chooseLayerUnderPointer();
    [[nodiscard]] std::vector<Cutout> fillOfVariations(const CellSet& region, CellPos origin) const;

    TileChoices& m_choices;
    std::optional<PointerEvent> m_pointer;
    std::optional<Point> m_parallaxCenter;
    Point m_point;
    std::optional<CellPos> m_rightDragStart;
};

/// The box with these two cells in opposite corners.
[[nodiscard]] CellRect boxBetween(CellPos a, CellPos b);

} // namespace sightline
