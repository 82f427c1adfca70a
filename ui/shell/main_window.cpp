#include "ui/shell/main_window.h"

#include "ui/common/icon_files.h"
#include "ui/common/preferences.h"
#include "ui/features/features.h"
#include "ui/features/files/file_actions.h"
#include "ui/shell/dock_filler.h"
#include "ui/shell/dock_layout.h"
#include "ui/shell/map_area.h"
#include "ui/shell/session.h"
#include "ui/shell/status_bar.h"
#include "ui/workbench/key_clashes.h"
#include "ui/workbench/menus.h"
#include "ui/workbench/tool_bar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QToolBar>

namespace sightline::ui {

MainWindow::MainWindow() : m_bench(*this)
{
    // Under a style sheet, Qt styles a widget and all that is in it anew each time that it gets a parent, so the first
    // window gets its sheet last. Never take a sheet away: Qt would keep pointers to widgets after they are deleted.
    const QString styleSheet = applyThemeButForSheet(preferences().value("view.darkTheme", true).toBool());
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (!restoreGeometry(preferences().value("geometry").toByteArray()))
        resize(QSize(1600, 960).boundedTo(screen()->availableSize()));

    installFeatures();
    m_dockFiller = &m_bench.make<DockFiller>(m_bench);
    m_dockLayout = &m_bench.make<DockLayout>(*this, m_bench);
    m_session = &m_bench.make<Session>(m_bench);
    setCentralWidget(new MapArea(m_bench));
    buildBars();
    m_dockFiller->applyStyleSheet(styleSheet);
    m_bench.keep(m_bench.workspace().tabsChanged.connect([this] { showTitle(); }));
    showTitle();
}

void MainWindow::reopenTabs()
{
    m_session->reopenTabs();
}

void MainWindow::fillDocks()
{
    m_dockFiller->fillAll();
}

void MainWindow::installFeatures()
{
    // Rows of one group of a menu, and the docks in the View menu, stand in the order in which they are added here.
    installFiles(m_bench);
    installHistory(m_bench);
    installLayers(m_bench);
    installView(m_bench);
    installHelp(m_bench);
    installPreferences(m_bench);
    installProblems(m_bench);
    installObjects(m_bench);
    installProperties(m_bench);
    installFind(m_bench);
    installTypes(m_bench);
    installPlay(m_bench);
    installTiles(m_bench);
    installStamps(m_bench);
    installMaps(m_bench);
    installTilesets(m_bench);
    installAutomap(m_bench);
    installGame(m_bench);
    installDoors(m_bench);
    // After the doors, so that a click on another map goes there before it can end a link.
    installWorlds(m_bench);
    installExporting(m_bench);
    installRecovery(m_bench);
    installCompare(m_bench);
    installConflicts(m_bench);
    installImporting(m_bench);
#ifdef QT_QML_LIB
    // Last, so that a script's keys give way to all of the above.
    installScripts(m_bench);
#endif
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
    event->setAccepted(mayClose(m_bench, std::vector(m_bench.workspace().tabs())));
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
