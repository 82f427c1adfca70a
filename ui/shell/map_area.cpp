#include "ui/shell/map_area.h"

#include "core/io/conflict_markers.h"
#include "ui/features/files/file_actions.h"
#include "ui/shell/banner_bar.h"
#include "ui/shell/roomy_tab_bar.h"
#include "ui/shell/start_page.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace sightline::ui {
namespace {

/// A narrow column in the middle of a page, with a row of buttons below.
QWidget* centredPage(std::initializer_list<QWidget*> parts, const std::vector<Choice>& choices)
{
    auto* content = new QWidget;
    content->setMaximumWidth(560);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(12);
    column->addStretch(2);
    for (QWidget* part : parts) {
        if (auto* label = qobject_cast<QLabel*>(part)) {
            label->setAlignment(Qt::AlignCenter);
            label->setWordWrap(true);
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        }
        column->addWidget(part);
    }
    auto* buttons = new QHBoxLayout;
    buttons->setAlignment(Qt::AlignCenter);
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.text);
        QObject::connect(button, &QPushButton::clicked, button, choice.run);
        buttons->addWidget(button);
    }
    column->addSpacing(6);
    column->addLayout(buttons);
    column->addStretch(3);
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->addStretch(1);
    row->addWidget(content, 100);
    row->addStretch(1);
    return page;
}

/// A tab has as many of its folders in its caption as tell it from the other tabs whose files have that name.
QString tabCaption(const Tab& tab, const std::vector<std::filesystem::path>& namesakes)
{
    const std::filesystem::path& file = tab.file();
    std::filesystem::path shown = file.filename();
    const auto isAmbiguous = [&](const std::filesystem::path& other) {
        return other != file && toUtf8(other).ends_with('/' + toUtf8(shown));
    };
    for (std::filesystem::path folder = file.parent_path();
         folder.has_filename() && std::ranges::any_of(namesakes, isAmbiguous); folder = folder.parent_path())
        shown = folder.filename() / shown;
    const QString name = file.empty() ? tab.map->title() : toQt(shown);
    return plainCaption(tab.isMarkedUnsaved ? name + " •" : name);
}

} // namespace

MapArea::MapArea(Workbench& bench)
    : m_bench(bench), m_tabs(new RoomyTabBar), m_pages(new QStackedWidget), m_loadingName(plainLabel()),
      m_progress(new QProgressBar), m_failedName(plainLabel()), m_failedPlace(plainLabel()), m_failedCause(plainLabel())
{
    m_tabs->setObjectName("maps");
    m_tabs->setAccessibleName(Tr::tr("Open maps"));
    m_tabs->setExpanding(false);
    m_tabs->setMovable(true);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->installEventFilter(this);
    m_pages->addWidget(new StartPage(bench));
    m_pages->addWidget(makeCanvasPage());
    m_pages->addWidget(makeLoadingPage());
    m_pages->addWidget(makeFailedPage());
    // Or the start page would set the canvas's least size.
    m_pages->setMinimumSize(320, 200);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabs);
    column->addWidget(m_pages, 1);

    Workspace& workspace = bench.workspace();
    connect(m_tabs, &QTabBar::currentChanged, this, [&workspace](int index) {
        workspace.setCurrent(workspace.tabs().at(static_cast<std::size_t>(index)).get());
    });
    connect(m_tabs, &QTabBar::tabMoved, this, [&workspace](int from, int to) {
        workspace.moveTab(static_cast<std::size_t>(from), static_cast<std::size_t>(to));
    });
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    soon->callOnTimeout(this, &MapArea::showTabs);
    keep(this, workspace.tabsChanged.connect([this, soon, &tabs = workspace.tabs()] {
        // Many maps may be opened in a row, so tabs that are only added at the end reach the bar together.
        if (!m_shown.empty() && tabs.size() > m_shown.size() && firstChangedTab() == m_tabs->count())
            soon->start(0);
        else
            showTabs();
        showPage();
    }));
    keep(this, workspace.loadProgressed.connect([this] { showPage(); }));
    showTabs();
}

QWidget* MapArea::makeCanvasPage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new BannerBar(m_bench.workspace()));
    column->addWidget(&m_bench.canvas(), 1);
    if (m_bench.tilesetPage())
        column->addWidget(m_bench.tilesetPage(), 1);
    return page;
}

QWidget* MapArea::makeLoadingPage()
{
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Tr::tr("Loading"));
    return centredPage({m_loadingName, m_progress},
                       {{Tr::tr("Cancel"), [this] { m_bench.actions().trigger("file.close"); }}});
}

QWidget* MapArea::makeFailedPage()
{
    auto* mark = new QLabel;
    mark->setPixmap(icon("error", &Theme::error).pixmap(QSize(48, 48), devicePixelRatioF()));
    m_failedName->setProperty("role", "heading");
    m_failedPlace->setProperty("role", "muted");
    m_failedPlace->setObjectName("failedPlace");
    m_failedCause->setObjectName("failedCause");
    Workspace& workspace = m_bench.workspace();
    QWidget* page =
        centredPage({mark, m_failedName, m_failedCause, m_failedPlace},
                    {{Tr::tr("Merge with Sightline…"), [this] { m_bench.actions().trigger("file.mergeAgain"); }},
                     {Tr::tr("Try Again"), [&workspace] { workspace.open(workspace.currentTab()->file()); }},
                     {Tr::tr("Close"), [this] { m_bench.actions().trigger("file.close"); }}});
    m_mergeAgain = page->findChild<QPushButton*>();
    return page;
}

int MapArea::firstChangedTab() const
{
    const auto places = std::ranges::mismatch(m_shown, m_bench.workspace().tabs(), {}, {}, &std::shared_ptr<Tab>::get);
    return static_cast<int>(places.in1 - m_shown.begin());
}

void MapArea::showTabs()
{
    // The bar lays out all its tabs at each change of one, so only the tabs that differ are touched.
    const QSignalBlocker quiet(m_tabs);
    const auto& tabs = m_bench.workspace().tabs();
    while (m_tabs->count() > std::ssize(tabs))
        m_tabs->removeTab(std::min(firstChangedTab(), m_tabs->count() - 1));
    m_shown.clear();
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> namesakes;
    for (const auto& tab : tabs) {
        m_shown.push_back(tab.get());
        namesakes[tab->file().filename()].push_back(tab->file());
    }
    if (m_tabs->count() + 1 < std::ssize(tabs))
        m_tabs->hide(); // A hidden bar puts most of its layout off until it is shown.
    while (m_tabs->count() < std::ssize(tabs)) {
        QToolButton* close = iconButton("close", Tr::tr("Close"));
        close->setIconSize({12, 12});
        close->setFocusPolicy(Qt::NoFocus);
        connect(close, &QToolButton::clicked, this,
                [this, close] { closeTab(m_tabs->tabAt(close->geometry().center())); });
        m_tabs->setTabButton(m_tabs->addTab({}), QTabBar::RightSide, close);
    }
    for (int index = 0; index < m_tabs->count(); ++index) {
        const Tab& tab = *tabs[static_cast<std::size_t>(index)];
        if (tab.failure.has_value() == m_tabs->tabIcon(index).isNull())
            m_tabs->setTabIcon(index, icon(tab.failure ? "error" : "", &Theme::error));
        if (const QString caption = tabCaption(tab, namesakes[tab.file().filename()]);
            caption != m_tabs->tabText(index))
            m_tabs->setTabText(index, caption);
        m_tabs->setTabToolTip(index, plainToolTip(toQt(tab.file())));
    }
    m_tabs->setVisible(!tabs.empty());
    m_tabs->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_shown, m_bench.workspace().currentTab()) - m_shown.begin()));
}

void MapArea::showPage()
{
    const Tab* tab = m_bench.workspace().currentTab();
    const Page page = !tab ? Start : tab->map ? Canvas : tab->failure ? Failed : Loading;
    if (page == Loading) {
        m_loadingName->setText(Tr::tr("Opening %1…").arg(toQt(tab->file().filename())));
        m_progress->setValue(floorToInt(tab->loading.progress() * 100));
    } else if (tab && tab->failure) {
        const Problem& problem = *tab->failure;
        const QString file = toQt(problem.file.empty() ? tab->file() : problem.file);
        m_failedName->setText(Tr::tr("%1 could not be opened").arg(toQt(tab->file().filename())));
        m_failedCause->setText(asSentence(problem.message));
        m_mergeAgain->setVisible(problem.rule == conflictMarkersRule);
        m_failedPlace->setText(problem.line == 0
                                   ? file
                                   : Tr::tr("%1, line %2, column %3")
                                         .arg(file, QString::number(problem.line), QString::number(problem.column)));
    }
    QWidget* tileset = m_bench.tilesetPage();
    const bool showsTileset = tileset && m_bench.workspace().currentFile() && !m_bench.current();
    QWidget* editor = showsTileset ? tileset : &m_bench.canvas();
    if (page == m_pages->currentIndex() && !editor->isHidden())
        return;
    m_bench.canvas().setHidden(showsTileset);
    if (tileset)
        tileset->setHidden(!showsTileset);
    m_pages->setCurrentIndex(page);
    if (page == Canvas)
        editor->setFocus();
}

void MapArea::closeTab(int index)
{
    if (index >= 0)
        ui::closeTab(m_bench, *m_bench.workspace().tabs().at(static_cast<std::size_t>(index)));
}

bool MapArea::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonRelease || static_cast<QMouseEvent*>(event)->button() != Qt::MiddleButton)
        return false;
    closeTab(m_tabs->tabAt(static_cast<QMouseEvent*>(event)->pos()));
    return true;
}

} // namespace sightline::ui
