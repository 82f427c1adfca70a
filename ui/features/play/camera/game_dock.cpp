#include "ui/features/play/camera/game_dock.h"

#include "ui/features/objects/object_actions.h"
#include "ui/features/play/camera/game_view.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QToolButton>

namespace sightline::ui {

GameDock::GameDock(Workbench& bench, Games& games, PlayMode& mode)
    : m_bench(bench), m_games(games), m_view(new GameView(bench, games, mode)), m_actualSize(new QToolButton)
{
    m_view->setObjectName("gameView");
    showObjectEditingIn(bench, *m_view);

    m_actualSize->setObjectName("game.actualSize");
    m_actualSize->setAutoRaise(true);
    m_actualSize->setAccessibleName(Tr::tr("Actual size"));
    m_actualSize->setToolTip(Tr::tr("Show the game pixel for pixel in a window of its own; click again to dock it"));
    connect(m_actualSize, &QToolButton::clicked, this, [this] { showActualSize(); });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 4, 3);
    bar->setSpacing(4);
    bar->addWidget(makeEntranceList(bench, games), 1);
    bar->addWidget(m_actualSize);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addLayout(bar);

    for (Signal<>* signal : {&games.changed, &m_view->viewChanged})
        keep(this, signal->connect([this] { showSize(); }));
}

void GameDock::showSize()
{
    OpenMap* open = m_view->openMap();
    if (!open)
        return;
    const Settings& settings = m_games.of(*open).settings();
    m_actualSize->setText(Tr::tr("%1%").arg(qRound(100 * m_view->viewTransform().zoom / settings.camera.zoom)));
}

void GameDock::showActualSize()
{
    QDockWidget* frame = m_bench.dock("game");
    if (!m_bench.current())
        return;
    const PixelSize view = m_games.current().settings().viewSize();
    const QSize wanted(view.width, view.height);
    if (frame->isFloating() && m_view->size() == wanted)
        return frame->setFloating(false);
    if (!frame->isFloating()) {
        const QPoint corner = m_bench.canvas().mapToGlobal(m_bench.canvas().rect().topRight());
        frame->setFloating(true);
        frame->move(std::max(corner.x() - view.width - 16, m_bench.window()->x()), corner.y() + 16);
    }
    // The dock's title changes as it comes loose, so its size is known only after that.
    QTimer::singleShot(50, this, [this, frame, wanted] { frame->resize(frame->size() + wanted - m_view->size()); });
}

} // namespace sightline::ui
