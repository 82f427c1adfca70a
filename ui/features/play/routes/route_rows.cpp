#include "ui/features/play/routes/route_rows.h"

#include "ui/common/detail_delegate.h"
#include "ui/common/object_text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/features/play/game_state.h"

#include <QFont>

namespace sightline::ui {
namespace {

QVariant dataOfMap(const MapProof& map, int role)
{
    const QString name = oneLine(toUtf8(map.map->file.stem()));
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    switch (role) {
    case Qt::DisplayRole:
        return map.order > 0 ? QString("%1. %2").arg(map.order).arg(name) : name;
    case Qt::FontRole:
        return bold;
    case DetailDelegate::detailRole:
        return map.order == 0   ? Tr::tr("not reached")
               : !map.hasSolids ? Tr::tr("not proved")
                                : Tr::tr("%1 of %2").arg(map.goalsReached()).arg(map.goals());
    default:
        return {};
    }
}

/// Some games call all their doors `portal`, and tell them apart by the class.
QString nameWithClass(const Map& map, const Object& object)
{
    const QString name = entityName(map, object);
    const QString className = oneLine(classOf(map, object));
    return name.contains(className, Qt::CaseInsensitive) ? name : QString("%1 (%2)").arg(name, className);
}

QString tipOf(const TargetProof& goal)
{
    const auto jump = goal.route.tightestJump();
    switch (goal.outcome) {
    case Outcome::Reached:
        return jump ? Tr::tr("Click to watch the route. %1").arg(asSentence(describe(*jump)))
                    : Tr::tr("Click to watch the route.");
    case Outcome::Deadly:
        return Tr::tr("It cannot be survived. Click to watch why.");
    case Outcome::Missed:
        return Tr::tr("No route leads to it.");
    case Outcome::Unknown:
        break;
    }
    return Tr::tr("The search ran out of budget before it got here.");
}

} // namespace

void RouteRows::show(const std::shared_ptr<const Proof>& proof, const std::vector<ObjectId>& touched)
{
    m_touched = {touched.begin(), touched.end()};
    if (proof && proof == m_proof) {
        if (!m_rows.empty())
            emit dataChanged(index(0), index(rowCount({}) - 1));
        return;
    }
    beginResetModel();
    m_proof = proof;
    m_rows.clear();
    for (const ObjectId id : proof ? std::span<const ObjectId>() : touched)
        m_rows.push_back({.id = id});
    for (const MapProof& map : proof ? std::span(proof->maps) : std::span<const MapProof>()) {
        if (proof->maps.size() > 1)
            m_rows.push_back({&map});
        const std::ptrdiff_t first = std::ssize(m_rows);
        for (const TargetProof& goal : map.order > 0 ? std::span(map.targets) : std::span<const TargetProof>()) {
            if (goal.isGoal)
                m_rows.push_back({&map, &goal, goal.id});
        }
        std::ranges::stable_sort(std::span(m_rows.begin() + first, m_rows.end()), {},
                                 [](const Row& row) { return row.goal->order; });
    }
    endResetModel();
}

int RouteRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RouteRows::data(const QModelIndex& index, int role) const
{
    const Row& row = rowAt(index);
    if (row.map && !row.goal)
        return dataOfMap(*row.map, role);
    if (role == Qt::DecorationRole && !row.goal)
        return icon("good", &Theme::camera);
    if (role == Qt::DecorationRole) {
        return row.goal->outcome == Outcome::Reached   ? icon("play", &Theme::good)
               : row.goal->outcome == Outcome::Unknown ? icon("warning", &Theme::warning)
                                                       : icon("error", &Theme::error);
    }
    if ((role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) && row.goal)
        return tipOf(*row.goal);
    return role == Qt::DisplayRole || role == DetailDelegate::detailRole ? dataOfObject(row, role) : QVariant();
}

QVariant RouteRows::dataOfObject(const Row& row, int role) const
{
    const OpenMap* open = m_workspace.current();
    const bool isHere = open && (!row.map || row.map->map->file == open->file());
    const Map* map = isHere ? &open->map() : row.map ? &row.map->map->map : nullptr;
    const Object* object = map ? map->findObject(row.id) : nullptr;
    if (role == Qt::DisplayRole)
        return object ? nameWithClass(*map, *object) : Tr::tr("(deleted)");
    if (row.goal && row.goal->outcome == Outcome::Deadly)
        return Tr::tr("deadly");
    if (row.goal && isHere && m_touched.contains(row.id))
        return Tr::tr("touched");
    if (const auto jump = row.goal ? row.goal->route.tightestJump() : std::nullopt)
        return Tr::tr("%1 ms jump").arg(jump->milliseconds());
    // Many maps give all their coins one name.
    return object && !classOrName(*map, *object).empty() ? QString("#%1").arg(number(object->publicId())) : QString();
}

} // namespace sightline::ui
