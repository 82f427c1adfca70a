#include "ui/features/play/routes/routes_dock.h"

#include "core/play/solids/solid_guess.h"
#include "ui/common/detail_delegate.h"
#include "ui/features/play/play_actions.h"
#include "ui/features/play/playing/play_mode.h"
#include "ui/features/play/route_finder.h"
#include "ui/features/play/routes/route_rows.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace sightline::ui {
namespace {

/// A route proves nothing if these are not the game's rules.
QString assumptionsOf(const Settings& settings, const Grid& grid)
{
    const Physics physics = physicsOf(settings.movement, grid);
    const std::array models{Tr::tr("Top-down"), Tr::tr("Platformer, with a jump of %1 px").arg(physics.jumpHeight),
                            Tr::tr("Free movement")};
    const std::string solids = describeSolids(settings.solid.value_or(SolidSettings()));
    const QString& model = models.at(static_cast<std::size_t>(settings.movement.kind()));
    return solids.empty() ? Tr::tr("%1, and nothing is solid: set the game's rules in Game Set-up.").arg(model)
                          : Tr::tr("%1. Solid: %2.").arg(model, toQt(solids));
}

QString summaryOf(const Proof& proof)
{
    std::size_t goals = 0;
    std::size_t reached = 0;
    for (const MapProof& map : proof.maps) {
        goals += map.goals();
        reached += map.goalsReached();
    }
    if (!std::ranges::all_of(proof.maps, &MapProof::isComplete))
        return Tr::tr("Not proved: the search ran out of budget. Goals with a route so far: %1 of %2.")
            .arg(reached)
            .arg(goals);
    if (std::ranges::none_of(proof.maps, [](const MapProof& map) { return map.order > 0 && map.hasSolids; }))
        return Tr::tr("Not proved: there is nothing solid to play on.");
    if (proof.isOfGame) {
        const auto maps = std::ranges::count_if(proof.maps, [](const MapProof& map) { return map.order > 0; });
        return Tr::tr("From %1 the player gets to %2 of %3 maps and %4 of %5 goals.")
            .arg(toQt(proof.maps.front().start.stem()), QString::number(maps), QString::number(proof.maps.size()),
                 QString::number(reached), QString::number(goals));
    }
    if (goals == 0)
        return Tr::tr("There are no goals to reach. Game Set-up says what is one.");
    return reached == goals ? Tr::tr("Every goal has a route (%1). Click one to watch it.").arg(goals)
                            : Tr::tr("%1 of %2 goals have a route.").arg(reached).arg(goals);
}

} // namespace

RoutesDock::RoutesDock(Workbench& bench, Games& games, PlayMode& mode, RouteFinder& finder)
    : m_bench(bench), m_games(games), m_mode(mode), m_finder(finder), m_summary(plainLabel()), m_assumed(plainLabel()),
      m_ofMap(new QPushButton(Tr::tr("Map"))), m_ofGame(new QPushButton(Tr::tr("Game"))), m_alarms(new QListWidget),
      m_list(new QListView), m_rows(new RouteRows(bench.workspace(), this))
{
    m_summary->setObjectName("routes.summary");
    m_summary->setWordWrap(true);
    m_assumed->setObjectName("routes.assumed");
    m_assumed->setProperty("role", "muted");
    m_assumed->setWordWrap(true);
    m_alarms->setObjectName("routes.alarms");
    m_alarms->setAccessibleName(Tr::tr("Findings"));
    m_alarms->setWordWrap(true);
    m_alarms->setSpacing(3);
    m_alarms->setTextElideMode(Qt::ElideNone);
    m_alarms->setResizeMode(QListView::Adjust);
    m_alarms->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_alarms->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->setObjectName("routes.list");
    m_list->setAccessibleName(Tr::tr("Goals"));
    m_list->setModel(m_rows);
    m_list->setItemDelegate(new DetailDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setBatchSize(5000);
    for (QListView* list : {static_cast<QListView*>(m_alarms), m_list}) {
        list->setIconSize({16, 16});
        list->setFrameShape(QFrame::NoFrame);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setMinimumHeight(2 * fontMetrics().height());
    }
    auto* buttons = new QHBoxLayout;
    for (const auto& [button, action] : {std::pair{m_ofMap, "play.routes"}, {m_ofGame, "play.prove"}}) {
        button->setObjectName(QString("routes.") + action);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [&bench, id = action] { bench.actions().trigger(id); });
    }
    auto* head = new QVBoxLayout;
    head->setContentsMargins(8, 8, 8, 2);
    head->setSpacing(6);
    head->addLayout(buttons);
    head->addWidget(m_summary);
    head->addWidget(m_assumed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(head);
    column->addWidget(m_alarms, 2);
    column->addWidget(m_list, 1);

    for (const auto chosen : {&QListView::clicked, &QListView::activated}) {
        connect(m_list, chosen, this, &RoutesDock::chooseGoal);
        connect(m_alarms, chosen, this, [this](const QModelIndex& index) { chooseAlarm(index.row()); });
    }
    connect(m_alarms, &QWidget::customContextMenuRequested, this, &RoutesDock::openAlarmMenu);
    for (Signal<>* signal : {&finder.changed, &mode.switched})
        keep(this, signal->connect([this] { refresh(); }));
    refresh();
}

void RoutesDock::inMap(const std::filesystem::path& file, const std::function<void()>& then)
{
    m_mode.stop();
    if (m_bench.current() && m_bench.current()->file() == file)
        return then();
    if (const auto proof = m_finder.proof(); proof && proof->find(file))
        m_bench.workspace().open(file, [then](OpenMap&) { then(); });
}

void RoutesDock::chooseGoal(const QModelIndex& index)
{
    const RouteRows::Row row = m_rows->rowAt(index);
    if (!m_bench.current())
        return;
    inMap(std::filesystem::path(row.map ? row.map->map->file : m_bench.current()->file()),
          [this, id = row.id, isGoal = row.goal != nullptr] {
              if (m_bench.map().findObject(id))
                  m_bench.goTo({id});
              if (isGoal)
                  watchRouteTo(id, m_bench, m_games, m_mode);
          });
}

void RoutesDock::chooseAlarm(int row)
{
    const Alarm alarm = m_finder.alarms().at(static_cast<std::size_t>(row));
    inMap(alarm.problem.file, [this, alarm] {
        if (alarm.place)
            m_bench.canvas().lookAt(alarm.place->center(), std::max(1.0, m_bench.canvas().viewTransform().zoom));
        else if (m_bench.map().findObject(alarm.problem.object))
            m_bench.goTo({alarm.problem.object});
    });
}

void RoutesDock::openAlarmMenu(QPoint at)
{
    const int row = m_alarms->indexAt(at).isValid() ? m_alarms->indexAt(at).row() : m_alarms->currentRow();
    if (row < 0)
        return;
    const Alarm alarm = m_finder.alarms().at(static_cast<std::size_t>(row));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const auto& route = alarm.route) {
        menu->addAction(Tr::tr("&Watch the Way There"), this, [this, file = alarm.problem.file, way = *route] {
            inMap(file, [this, way] { m_mode.watch(way, Tr::tr("The way into the dead end")); });
        });
    }
    menu->addAction(Tr::tr("&Accept, and List No More"), this, [this, alarm] { m_finder.accept(alarm); })
        ->setEnabled(!alarm.problem.file.empty());
    keep(menu, m_finder.changed.connect([menu] { menu->close(); }));
    menu->popup(m_alarms->viewport()->mapToGlobal(at));
}

QString RoutesDock::summary() const
{
    if (!m_bench.current())
        return {};
    const GameState& game = m_games.current();
    if (!m_finder.showsRoutes()) {
        return game.touched.empty()
                   ? Tr::tr(
                         "Proves that a route leads to each coin, door and other goal, and says why where none does.")
                   : Tr::tr("Touched in the last game: %1").arg(game.touched.size());
    }
    if (m_finder.isSearching())
        return Tr::tr("Searching…");
    if (!m_finder.whyFailed().empty())
        return asSentence(m_finder.whyFailed());
    const auto proof = m_finder.proof();
    if (!proof)
        return {};
    const std::size_t unlisted = proof->alarms.size() - m_finder.alarms().size();
    return unlisted == 0 ? summaryOf(*proof)
                         : Tr::tr("%1 Findings that are accepted or off: %2.").arg(summaryOf(*proof)).arg(unlisted);
}

void RoutesDock::listAlarms()
{
    const std::vector<Alarm>& alarms = m_finder.alarms();
    const int count = static_cast<int>(std::min<std::size_t>(alarms.size(), 300));
    // The rows stay, and with them the place that the list is scrolled to.
    while (m_alarms->count() > count)
        delete m_alarms->takeItem(count);
    for (int row = 0; row < count; ++row) {
        const Problem& problem = alarms[static_cast<std::size_t>(row)].problem;
        QListWidgetItem* item = row < m_alarms->count() ? m_alarms->item(row) : new QListWidgetItem(m_alarms);
        const QString text = asSentence(problem.message);
        item->setText(QString("%1. ").arg(row + 1) + (m_finder.scope() == RouteFinder::Scope::Game
                                                          ? Tr::tr("%1: %2").arg(toQt(problem.file.stem()), text)
                                                          : text));
        item->setIcon(problem.severity == Severity::Error ? icon("error", &Theme::error)
                                                          : icon("warning", &Theme::warning));
    }
    m_alarms->setVisible(count > 0);
    fitAlarms();
}

void RoutesDock::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitAlarms();
}

void RoutesDock::fitAlarms()
{
    // A few findings leave the rest of the room to the goals.
    int needed = 4;
    for (int row = 0; row < m_alarms->count() && needed < height(); ++row) {
        const QRect room(0, 0, width() - 62, 0);
        needed += fontMetrics().boundingRect(room, Qt::TextWordWrap, m_alarms->item(row)->text()).height() + 8;
    }
    m_alarms->setMaximumHeight(std::max(needed, m_alarms->minimumHeight()));
}

void RoutesDock::refresh()
{
    const GameState* game = m_bench.current() ? &m_games.current() : nullptr;
    m_ofMap->setEnabled(game != nullptr);
    m_ofGame->setEnabled(game && !m_bench.current()->file().empty());
    m_ofMap->setChecked(m_finder.scope() == RouteFinder::Scope::Map);
    m_ofGame->setChecked(m_finder.scope() == RouteFinder::Scope::Game);
    m_summary->setText(summary());
    listAlarms();
    // Where findings need the room, it is only a tooltip.
    const QString assumed =
        game && m_finder.showsRoutes() ? assumptionsOf(game->settings(), m_bench.map().grid) : QString();
    m_assumed->setText(fontMetrics().elidedText(assumed, Qt::ElideRight, 60 * fontMetrics().averageCharWidth()));
    m_assumed->setVisible(!assumed.isEmpty() && m_finder.alarms().empty());
    m_summary->setToolTip(assumed.isEmpty() ? QString() : plainToolTip(assumed));
    m_rows->show(m_finder.proof(), game ? game->touched : std::vector<ObjectId>{});
}

} // namespace sightline::ui
