#include "ui/shell/main_window.h"

#include "ui/common/preferences.h"
#include "ui/features/features.h"
#include "ui/features/files/file_actions.h"
#include "ui/shell/dock_layout.h"
#include "ui/shell/map_area.h"
#include "ui/shell/session.h"
#include "ui/shell/status_bar.h"
#include "ui/workbench/key_clashes.h"
#include "ui/workbench/menus.h"

#include "ui/common/pending_input.h"
#include "ui/features/files/file_watch.h"
#include "ui/features/files/missing_files.h"
#include "ui/features/history/history_actions.h"
#include "ui/features/problems/background_checks.h"
#include "ui/features/problems/problems_dock.h"
#include "ui/features/recovery/recorder.h"
#include "ui/features/recovery/recovery.h"
#include "ui/features/recovery/recovery_section.h"
#include "ui/features/tilesets/tileset_actions.h"
#include "ui/features/tilesets/tilesets_dock.h"
#include "ui/workspace/shared_project.h"
#include "ui/workspace/shared_tilesets.h"
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QToolBar>

namespace sightline::ui {

MainWindow::MainWindow() : m_bench(*this)
{
    applyTheme(preferences().value("view.darkTheme", true).toBool());
    setWindowIcon(QIcon(":/icons/sightline.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (!restoreGeometry(preferences().value("geometry").toByteArray()))
        resize(QSize(1600, 960).boundedTo(screen()->availableSize()));

    installFeatures();
    m_dockLayout = &m_bench.make<DockLayout>(*this, m_bench);
    m_session = &m_bench.make<Session>(m_bench);
    setCentralWidget(new MapArea(m_bench));
    buildBars();
    m_bench.keep(m_bench.workspace().tabsChanged.connect([this] { showTitle(); }));
    showTitle();
}

void MainWindow::reopenTabs()
{
    m_session->reopenTabs();
}

void MainWindow::installFeatures()
{
    // Rows of one group of a menu, and the docks in the View menu, stand in the order in which they are added here.
    Workspace& workspace = m_bench.workspace();
    addFileActions(m_bench);
    addHistoryActions(m_bench);
    installLayers(m_bench);
    installView(m_bench);
    installHelp(m_bench);
    installPreferences(m_bench);
    watchMissingFiles(m_bench);
    m_bench.addDock({.id = "problems",
                     .title = Tr::tr("Problems"),
                     .place = DockPlace::LeftBottom,
                     .order = 20,
                     .widget = new ProblemsDock(m_bench)});
    m_bench.addDock({.id = "tilesets",
                     .title = Tr::tr("Tilesets"),
                     .place = DockPlace::RightBottom,
                     .order = 30,
                     .widget = new TilesetsDock(m_bench)});
    installObjects(m_bench);
    installProperties(m_bench);
    installFind(m_bench);
    installTypes(m_bench);
    for (Connection& sharing : shareProjects(workspace))
        m_bench.keep(std::move(sharing));
    m_bench.keep(workspace.opened.connect(checkInBackground));
    m_bench.keep(workspace.saved.connect(checkInBackground));
    installPlay(m_bench);
    installTiles(m_bench);
    installMaps(m_bench);
    addTilesetActions(m_bench);
    watchSheetWidths(m_bench);
    for (Connection& sharing : shareTilesets(workspace))
        m_bench.keep(std::move(sharing));
    // In this order: a recovery file names the version of the map's file that the watch knows.
    watchFiles(m_bench);
    offerUnsavedWork(m_bench, m_bench.make<Recovery>(m_bench, m_bench.make<Recorder>(workspace)));
    installCompare(m_bench);
}

void MainWindow::buildBars()
{
    ActionTable& actions = m_bench.actions();
    m_bench.canvas().addMenuFiller([&actions](QMenu& menu, Point) { fillContextMenu(menu, actions); });

    QToolBar* toolBar = addToolBar(Tr::tr("Tools"));
    toolBar->setObjectName("tools");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    toolBar->hide();
    m_bench.keep(m_bench.workspace().tabsChanged.connect(
        [this, toolBar] { toolBar->setVisible(!m_bench.workspace().tabs().empty()); }));

    setStatusBar(new StatusBar(m_bench));

    const auto showRows = [this, toolBar] {
        letChosenKeysWin(m_bench);
        fillMenuBar(*menuBar(), m_bench.actions());
        fillToolBar(*toolBar, m_bench);
        m_bench.actions().refresh();
    };
    showRows();
    // Many rows may come or go together, and the bars are then built only once.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    soon->callOnTimeout(showRows);
    m_bench.keep(actions.rowsChanged.connect([soon] { soon->start(0); }));
}

void MainWindow::showTitle()
{
    const OpenMap* open = m_bench.workspace().currentFile();
    // Qt puts its mark for unsaved work where the title has `[*]`, unless that is doubled.
    setWindowTitle(open ? Tr::tr("%1[*] – Sightline").arg(open->title().replace("[*]", "[*][*]")) : "Sightline[*]");
    setWindowModified(open && open->hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    commitPendingInput();
    const auto tabs = m_bench.workspace().tabs();
    event->setAccepted(std::ranges::all_of(tabs, [this](const auto& tab) { return mayClose(m_bench, *tab); }));
    if (event->isAccepted()) {
        preferences().setValue("geometry", saveGeometry());
        m_dockLayout->remember();
        m_session->remember();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            m_bench.openDropped(toPath(url.toLocalFile()));
    }
    event->acceptProposedAction();
}

} // namespace sightline::ui
