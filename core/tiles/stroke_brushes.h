#pragma once

#include "core/tiles/cell_tool.h"

// The brushes that paint wherever the pointer is dragged.
namespace sightline {

/// Paints along a drag, with no gaps however far apart its events are. With Shift, it paints a straight line from one
/// click to the next, or along a drag.
class StrokeBrush : public CellTool {
protected:
    using Spots = std::vector<CellPos>;
    using CellTool::CellTool;

    /// What the pointer is on: a cell, unless the brush counts more finely.
    [[nodiscard]] virtual CellPos spot() const { return cell(); }
    [[nodiscard]] virtual Spots spotsBetween(CellPos from, CellPos to) const { return cellsOnLine(grid(), from, to); }
    /// Returns whether the brush has all that it needs, and says what it lacks.
    [[nodiscard]] virtual bool prepare() { return true; }
    virtual void paint(const Spots& spots) = 0;
    virtual void show(Overlay& overlay, const CellOutliner& outline, const Spots& spots) const = 0;
    [[nodiscard]] bool isStroking() const { return std::holds_alternative<Stroking>(m_state); }

private:
    struct Idle {};
    struct Stroking {
        CellPos last{};
    };
    struct Aiming {
        CellPos start{};
        bool dragging = false;
    };

    void leftPressed() final;
    void pointerMoved() final;
    void leftReleased() final;
    void abandon() final;
    void preview(Overlay& overlay, const CellOutliner& outline) const final;

    std::variant<Idle, Stroking, Aiming> m_state;
    Gesture m_stroke;
};

/// A stamp that holds objects is put down again only where it is clear of the stroke's earlier ones.
class StampBrush final : public StrokeBrush {
public:
    explicit StampBrush(TileChoices& choices) : StrokeBrush(choices) {}

private:
    /// What a stroke has put down of a stamp with variations.
    struct Trail {
        int count = 0;
        std::vector<CellRect> covered{};
    };

    [[nodiscard]] Status checkCanWork() const override { return checkCanStamp(); }
    [[nodiscard]] bool prepare() override;
    void paint(const Spots& spots) override;
    void show(Overlay& overlay, const CellOutliner& outline, const Spots& spots) const override;

    /// Whether each cell gets a tile of its own, or none, so that the stamp has no shape to keep.
    [[nodiscard]] bool fillsCells() const { return choices().isRandom() || choices().stamp().erases(); }
    [[nodiscard]] CellSet regionOf(const Spots& spots, const Stencil& stencil) const;
    void stampAll(TileGrid& cells, const Spots& spots, const Stencil& stencil) const;
    [[nodiscard]] std::vector<Cutout> cutoutsAt(const Spots& spots, const Stencil& stencil, Trail& trail) const;
    /// The variation that comes after `trail`.
    [[nodiscard]] const Cutout& nextCutout(const Trail& trail) const;
    [[nodiscard]] CellRect footprint(CellPos at, const Trail& trail) const;

    Trail m_trail;
};

/// Erases on all selected layers. The right button erases a box.
class EraserBrush final : public StrokeBrush {
public:
    explicit EraserBrush(TileChoices& choices) : StrokeBrush(choices) {}

private:
    [[nodiscard]] Status checkCanWork() const override { return checkCanChangeAny(editor()); }
    void paint(const Spots& spots) override;
    void show(Overlay& overlay, const CellOutliner& outline, const Spots& spots) const override;
    void rightDragged(const CellRect& box) override;
    void erase(const CellSet& region);
};

} // namespace sightline
