#pragma once

#include "core/tiles/cell_tool.h"

// The brushes that fill a region with the stamp.
namespace sightline {

/// Fills the cells that are joined to the one clicked and hold the same; with Shift, the whole selection.
class BucketBrush final : public CellTool {
public:
    explicit BucketBrush(TileChoices& choices) : CellTool(choices) {}

private:
    [[nodiscard]] Status checkCanWork() const override { return checkCanStamp(); }
    void leftPressed() override;
    void preview(Overlay& overlay, const CellOutliner& outline) const override;
    [[nodiscard]] Result<CellSet> regionWithin(const CellRect& bounds) const;
};

/// Fills a shape that is dragged out: with Shift a square or a circle, with Alt from its centre.
class ShapeBrush final : public CellTool {
public:
    enum class Form { Rectangle, Ellipse };

    ShapeBrush(TileChoices& choices, Form form) : CellTool(choices), m_form(form) {}

private:
    [[nodiscard]] Status checkCanWork() const override { return checkCanStamp(); }
    void leftPressed() override;
    void leftReleased() override;
    void abandon() override { m_start.reset(); }
    void preview(Overlay& overlay, const CellOutliner& outline) const override;
    [[nodiscard]] CellRect box() const;
    [[nodiscard]] CellSet regionOf(const Stencil& stencil) const;

    Form m_form;
    std::optional<CellPos> m_start;
};

} // namespace sightline
