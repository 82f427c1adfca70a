#pragma once

#include "ui/features/automap/editor/rule_pictures.h"

#include <QWidget>

namespace sightline::ui {

/// The cells round the one that a rule decides. A click says what one of them must hold.
class PatternGrid : public QWidget {
    Q_OBJECT

public:
    explicit PatternGrid(QWidget* parent = nullptr);

    /// With null it shows nothing. The renderer must last until the next call.
    void showRule(MapRenderer* renderer, const automap::GridRules& rules, const automap::GridRule& rule);
    [[nodiscard]] QRectF boxOf(CellPos step) const;
    [[nodiscard]] QSize sizeHint() const override { return {168, 168}; }

    /// The user wants the cell to hold the chosen tile, or not to; with nothing, it is not to matter.
    std::function<void(CellPos step, std::optional<bool> holds)> clicked;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] std::optional<CellPos> stepAt(QPointF point) const;

    MapRenderer* m_renderer = nullptr;
    std::vector<TilesetRef> m_tilesets;
    Grid m_grid;
    automap::GridRule m_rule;
    CellPos m_cursor;
};

} // namespace sightline::ui
