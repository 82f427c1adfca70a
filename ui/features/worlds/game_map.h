#pragma once

#include "core/doors/game_layout.h"
#include "ui/canvas/view_transform.h"
#include "ui/workspace/workspace.h"

#include <QEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QObject>
#include <QPaintEvent>
#include <QPainter>
#include <QPointF>
#include <QRect>
#include <QWheelEvent>
#include <QWidget>

#include <filesystem>
#include <memory>
#include <optional>

namespace sightline::ui {

/// The Game Map: a picture of each map, laid out by the doors between them. It lies over the canvas while it is shown.
class GameMap : public QWidget {
public:
    GameMap(Workspace& workspace, QWidget* canvas);

    /// Shows all of the game.
    void present();
    void dismiss();
    /// Where a map's picture is. Empty if the game has no such map.
    [[nodiscard]] QRect areaOf(const std::filesystem::path& map) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void openPointed();
    [[nodiscard]] QRect areaOf(const GameLayout::Spot& spot) const;
    void paintLinks(QPainter& painter, bool ofPointed) const;

    Workspace& m_workspace;
    std::shared_ptr<const Game> m_game; ///< The layout points into it.
    GameLayout m_layout;
    ViewTransform m_view;
    std::optional<std::size_t> m_pointed; ///< A spot.
    std::optional<QPointF> m_grip;
    bool m_hasPanned = false;
};

} // namespace sightline::ui
