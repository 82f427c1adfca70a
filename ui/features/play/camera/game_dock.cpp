#include "ui/features/play/camera/game_dock.h"

#include "ui/features/objects/object_actions.h"
#include "ui/features/play/play_overlays.h"
#include "ui/features/play/playing/play_mode.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QMouseEvent>
#include <QToolButton>

namespace sightline::ui {

GameDock::GameDock(Workbench& bench, Games& games, PlayMode& mode)
    : m_bench(bench), m_games(games), m_view(new MapView), m_sizes(new QComboBox), m_actualSize(new QToolButton)
{
    m_view->setObjectName("gameView");
    m_view->setAccessibleName(Tr::tr("Game view"));
    m_view->setOptions({.shapes = false});
    m_view->setMinimumSize(96, 54);
    m_view->addOverlay(depth::camera,
                       [&games](const OverlayContext& context) { paintGameMarks(context, games.of(context.open)); });
    bench.connectView(*m_view);
    showObjectEditingIn(bench, *m_view);
    m_view->addInterceptor([this](QEvent& event) {
        const auto* mouse = dynamic_cast<QMouseEvent*>(&event);
        if (mouse || event.type() == QEvent::FocusOut) {
            const bool held = mouse && mouse->buttons().testFlag(Qt::LeftButton);
            if (std::exchange(m_held, held) && !held) // Once the tool has had the release.
                QMetaObject::invokeMethod(
                    this, [this] { aim(); }, Qt::QueuedConnection);
        }
        return false;
    });

    m_sizes->setObjectName("game.size");
    m_sizes->setAccessibleName(Tr::tr("View size"));
    m_sizes->setToolTip(Tr::tr("The size of the game's view"));
    m_sizes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sizes->setMaxVisibleItems(20);
    for (const ViewPreset& preset : viewPresets())
        m_sizes->addItem(preset.text, QSize(preset.size.width, preset.size.height));
    m_sizes->addItem(Tr::tr("Other…"));
    connect(m_sizes, &QComboBox::activated, this, [this] {
        if (const QSize size = m_sizes->currentData().toSize(); size.isValid() && m_bench.current())
            setViewSize(m_bench.editor().document(), {size.width(), size.height()});
        else
            m_bench.showDock("play");
        showSize();
    });
    m_actualSize->setObjectName("game.actualSize");
    m_actualSize->setAutoRaise(true);
    m_actualSize->setAccessibleName(Tr::tr("Actual size"));
    m_actualSize->setToolTip(Tr::tr("Show the game pixel for pixel in a window of its own; click again to dock it"));
    connect(m_actualSize, &QToolButton::clicked, this, [this] { showActualSize(); });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 4, 3);
    bar->setSpacing(4);
    bar->addWidget(m_sizes, 1);
    bar->addWidget(m_actualSize);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addLayout(bar);

    Workspace& workspace = bench.workspace();
    for (Signal<>* signal : {&workspace.currentChanged, &mode.switched, &mode.moved, &bench.canvas().viewChanged})
        keep(this, signal->connect([this] { aim(); }));
    keep(this, workspace.documentChanged.connect([this](const ChangeSet&, const Snapshot&) { aim(); }));
    keep(this, m_view->viewChanged.connect([this] { showSize(); }));
}

void GameDock::aim()
{
    OpenMap* open = m_view->openMap();
    if (!open)
        return;
    GameState& game = m_games.of(*open);
    if (game.playing) {
        m_view->showInstead(&game.playing->map(), &game.playing->objects());
        m_view->setCamera(game.playing->camera());
        return;
    }
    if (&m_view->shownMap() != &open->map())
        m_view->showInstead(nullptr, nullptr);
    // Without a player, it shows what the camera would from the middle of the canvas.
    if (!m_held)
        m_view->setCamera(game.framing(m_bench.canvas().viewTransform().visible().center()).frame);
    showSize();
}

void GameDock::showSize()
{
    const OpenMap* open = m_view->openMap();
    if (!open)
        return;
    const Settings& settings = open->document().settings();
    m_sizes->setPlaceholderText(Tr::tr("%1 × %2").arg(settings.view.width).arg(settings.view.height));
    m_sizes->setCurrentIndex(m_sizes->findData(QSize(settings.view.width, settings.view.height)));
    m_actualSize->setText(Tr::tr("%1%").arg(qRound(100 * m_view->viewTransform().zoom / settings.camera.zoom)));
}

void GameDock::showActualSize()
{
    QDockWidget* frame = m_bench.dock("game");
    if (!m_bench.current())
        return;
    const PixelSize view = m_bench.editor().document().settings().view;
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
