#include "ui/features/play/routes/routes_dock.h"

#include "core/play/solids/solid_guess.h"
#include "ui/common/detail_delegate.h"
#include "ui/features/play/playing/play_mode.h"
#include "ui/features/play/route_finder.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>

namespace sightline::ui {

namespace {

/// A route proves nothing if these are not the game's rules.
QString assumptionsOf(const Settings& settings)
{
    const std::array models{Tr::tr("Top-down"), Tr::tr("Platformer"), Tr::tr("Free movement")};
    const std::string solids = describeSolids(settings.solid.value_or(SolidSettings()));
    const QString& model = models.at(static_cast<std::size_t>(settings.movement.kind()));
    return solids.empty() ? Tr::tr("%1, and nothing is solid: set the game's rules in Game Set-up.").arg(model)
                          : Tr::tr("%1. Solid: %2.").arg(model, toQt(solids));
}

} // namespace

class RouteRows : public QAbstractListModel {
public:
    RouteRows(Workspace& workspace, QObject* parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    void show(const std::shared_ptr<const RouteSurvey>& survey, const std::vector<ObjectId>& touched)
    {
        m_touched = {touched.begin(), touched.end()};
        if (survey && survey == m_survey) {
            if (!m_ids.empty())
                emit dataChanged(index(0), index(rowCount({}) - 1));
            return;
        }
        beginResetModel();
        m_survey = survey;
        m_ids = survey ? std::vector<ObjectId>{} : touched;
        for (const bool reached : {false, true}) {
            for (const Reach::Target& target :
                 survey ? std::span(survey->reach.targets()) : std::span<const Reach::Target>{}) {
                if (target.reached == reached)
                    m_ids.push_back(target.id);
            }
        }
        endResetModel();
    }

    [[nodiscard]] ObjectId idAt(const QModelIndex& index) const { return m_ids[static_cast<std::size_t>(index.row())]; }
    [[nodiscard]] const Reach::Target* targetAt(const QModelIndex& index) const
    {
        return m_survey ? m_survey->reach.target(idAt(index)) : nullptr;
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const Reach::Target* target = targetAt(index);
        if (role == Qt::DecorationRole && !target)
            return icon("good", &Theme::camera);
        if (role == Qt::DecorationRole && target->reached)
            return icon("play", &Theme::good);
        if (role == Qt::DecorationRole)
            return m_survey->reach.outcome() == Reach::Outcome::Complete ? icon("error", &Theme::error)
                                                                         : icon("warning", &Theme::warning);
        if ((role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) && target)
            return target->reached ? Tr::tr("Click to watch the route.") : asSentence(m_survey->reach.whyNot());
        if ((role != Qt::DisplayRole && role != DetailDelegate::detailRole) || !m_workspace.current())
            return {};
        const Object* object = m_workspace.current()->map().findObject(idAt(index));
        if (role == Qt::DisplayRole)
            return object ? entityName(m_workspace.current()->map(), *object) : Tr::tr("(deleted)");
        if (target && m_touched.contains(target->id))
            return Tr::tr("touched");
        // Many maps give all their coins one name.
        return object && !classOrName(m_workspace.current()->map(), *object).empty()
                   ? QString("#%1").arg(number(object->publicId()))
                   : QString();
    }

private:
    Workspace& m_workspace;
    std::shared_ptr<const RouteSurvey> m_survey;
    std::vector<ObjectId> m_ids;
    std::set<ObjectId> m_touched;
};

RoutesDock::RoutesDock(Workspace& workspace, MapView& canvas, ActionTable& actions, Games& games, PlayMode& mode,
                       RouteFinder& finder)
    : m_workspace(workspace), m_games(games), m_finder(finder), m_summary(plainLabel()), m_switch(new QPushButton),
      m_list(new QListView), m_rows(new RouteRows(workspace, this))
{
    m_summary->setObjectName("routes.summary");
    m_summary->setWordWrap(true);
    m_assumed = plainLabel();
    m_assumed->setObjectName("routes.assumed");
    m_assumed->setProperty("role", "muted");
    m_assumed->setWordWrap(true);
    m_list->setObjectName("routes.list");
    m_list->setAccessibleName(Tr::tr("Entities"));
    m_list->setModel(m_rows);
    m_list->setItemDelegate(new DetailDelegate(m_list));
    m_list->setIconSize({16, 16});
    m_list->setUniformItemSizes(true);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setBatchSize(5000);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* head = new QVBoxLayout;
    head->setContentsMargins(8, 8, 8, 2);
    head->setSpacing(6);
    head->addWidget(m_switch);
    head->addWidget(m_summary);
    head->addWidget(m_assumed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(head);
    column->addWidget(m_list, 1);

    connect(m_switch, &QPushButton::clicked, this, [&actions] { actions.trigger("play.routes"); });
    const auto choose = [this, &canvas, &mode](const QModelIndex& index) {
        const ObjectId id = m_rows->idAt(index);
        const bool hasTarget = m_rows->targetAt(index) != nullptr;
        mode.stop();
        goTo(canvas, {id});
        if (hasTarget)
            mode.watch(id);
    };
    connect(m_list, &QListView::clicked, this, choose);
    connect(m_list, &QListView::activated, this, choose);
    for (Signal<>* signal : {&finder.changed, &mode.switched})
        keep(this, signal->connect([this] { refresh(); }));
    refresh();
}

QString RoutesDock::summary() const
{
    if (!m_workspace.current())
        return {};
    const GameState& game = m_games.current();
    if (!m_finder.showsRoutes()) {
        return game.touched.empty()
                   ? Tr::tr("Searches for a route from the player to each coin, door and other entity.")
                   : Tr::tr("Touched in the last game: %1").arg(game.touched.size());
    }
    if (m_finder.isSearching())
        return Tr::tr("Searching…");
    if (!m_finder.whyFailed().empty())
        return asSentence(m_finder.whyFailed());
    if (!game.survey)
        return {};
    const Reach& reach = game.survey->reach;
    if (reach.neverLands())
        return Tr::tr("The player falls out of the map from its start.");
    if (reach.targets().empty())
        return Tr::tr("The map has no entities to reach.");
    if (game.survey->reached == reach.targets().size())
        return Tr::tr("Every entity has a route (%1). Click one to watch it.").arg(reach.targets().size());
    return Tr::tr("%1 of %2 have a route. For the rest: %3.")
        .arg(game.survey->reached)
        .arg(reach.targets().size())
        .arg(toQt(reach.whyNot()));
}

void RoutesDock::refresh()
{
    const GameState* game = m_workspace.current() ? &m_games.current() : nullptr;
    m_switch->setEnabled(game != nullptr);
    if (m_finder.showsRoutes())
        m_switch->setText(m_finder.isSearching() ? Tr::tr("Cancel") : Tr::tr("Hide Routes"));
    else
        m_switch->setText(Tr::tr("Find Routes"));
    m_summary->setText(summary());
    m_assumed->setVisible(game && m_finder.showsRoutes());
    if (!m_assumed->isHidden())
        m_assumed->setText(assumptionsOf(m_games.current().settings()));
    m_rows->show(game && m_finder.showsRoutes() ? game->survey : nullptr,
                 game ? game->touched : std::vector<ObjectId>{});
}

} // namespace sightline::ui
