#include "ui/features/objects/list/object_list_model.h"

#include "core/model/query.h"
#include "core/model/resolve.h"
#include "core/objects/tools/selection_commands.h"
#include "ui/common/detail_delegate.h"
#include "ui/common/object_text.h"
#include "ui/common/theme.h"
#include "ui/features/objects/looks/object_pictures.h"
#include "ui/workspace/open_map.h"

#include <QFont>
#include <QGuiApplication>
#include <QPainter>

namespace sightline::ui {

void ObjectListModel::setMap(OpenMap* open)
{
    m_open = open;
    m_folded.clear();
    m_unfolded.clear();
    m_alike = {};
    rebuild();
}

void ObjectListModel::toggleFolded(int row)
{
    const auto toggle = [](auto& keys, const auto& key) {
        if (keys.erase(key) == 0)
            keys.insert(key);
    };
    const Row& at = m_rows.at(static_cast<std::size_t>(row));
    if (at.isGroup())
        toggle(m_unfolded, groupOf(at).key);
    else
        toggle(m_folded, at.layer);
}

bool ObjectListModel::unfoldGroupOf(ObjectId object)
{
    const auto holder = std::ranges::find_if(
        m_groups, [&](const Group& group) { return std::ranges::count(group.objects, object) > 0; });
    return holder != m_groups.end() && m_unfolded.insert(holder->key).second;
}

bool ObjectListModel::follow(const ChangeSet& changes)
{
    if (m_alike.follow(m_open->map(), changes))
        return true;
    // No object came or went, or the groups would have said so. A filter also reads ids and properties.
    return !m_filter.empty() && std::ranges::any_of(changes.objects, [](const ChangeSet::ObjectChange& change) {
        return change.before->storedId != change.after->storedId ||
               change.before->properties != change.after->properties;
    });
}

void ObjectListModel::rebuild()
{
    beginResetModel();
    m_rows.clear();
    m_groups.clear();
    const Query query(m_filter);
    const auto layers = m_open ? placedLayers(m_open->map()) : std::vector<PlacedLayer>();
    for (auto placed = layers.rbegin(); placed != layers.rend(); ++placed) {
        const Layer& layer = *placed->layer;
        const auto* content = layer.as<ObjectLayer>();
        if (!content)
            continue;
        const std::size_t heading = m_rows.size();
        m_rows.push_back({.layer = layer.id});
        if (query.isEmpty()) {
            m_rows[heading].place = static_cast<std::uint32_t>(content->objects.size());
            if (!isFolded(layer.id))
                addGroupedRows(layer.id, *content);
        } else {
            for (std::uint32_t place = 0; const Object& object : content->objects) {
                if (query.match(m_open->map(), object)) {
                    ++m_rows[heading].place;
                    m_rows.push_back({object.id, layer.id, place});
                }
                ++place;
            }
        }
        if (m_rows[heading].place == 0)
            m_rows.pop_back();
    }
    endResetModel();
}

void ObjectListModel::addGroupedRows(LayerId layer, const ObjectLayer& content)
{
    constexpr std::size_t smallestGroup = 3;
    for (const ObjectGroup& alike : m_alike.of(m_open->map(), layer, content)) {
        const int group = alike.members.size() >= smallestGroup ? static_cast<int>(m_groups.size()) : -1;
        if (group >= 0) {
            m_rows.push_back({ObjectId::None, layer, alike.members.front().place, group});
            m_groups.push_back({alike.title, {layer, alike.key}});
        }
        const bool showsEach = group < 0 || m_unfolded.contains(m_groups.back().key);
        for (const auto& [place, id] : alike.members) {
            if (group >= 0)
                m_groups.back().objects.push_back(id);
            if (showsEach)
                m_rows.push_back({id, layer, place, group});
        }
    }
}

QItemSelection ObjectListModel::rowsOf(const ObjectIds& objects) const
{
    QItemSelection ranges;
    int start = -1;
    const auto isAmong = [&](ObjectId id) { return std::ranges::binary_search(objects, id); };
    const auto isWanted = [&](const Row& row) {
        return row.isGroup() ? std::ranges::all_of(groupOf(row).objects, isAmong) : isAmong(row.object);
    };
    for (int row = 0; row <= rowCount() && !objects.empty(); ++row) {
        const bool wanted = row < rowCount() && isWanted(m_rows[static_cast<std::size_t>(row)]);
        if (wanted && start < 0)
            start = row;
        else if (!wanted && start >= 0)
            ranges.append({index(std::exchange(start, -1)), index(row - 1)});
    }
    return ranges;
}

ObjectIds ObjectListModel::objectsIn(const QItemSelection& rows) const
{
    ObjectIds objects;
    for (const QItemSelectionRange& range : rows) {
        for (int row = range.top(), last = range.bottom(); row <= last; ++row) {
            if (objectAt(row) != ObjectId::None)
                objects.push_back(objectAt(row));
            else if (isGroup(row))
                std::ranges::copy(groupOf(m_rows[static_cast<std::size_t>(row)]).objects, std::back_inserter(objects));
        }
    }
    std::ranges::sort(objects);
    objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
    return objects;
}

int ObjectListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const
{
    if (index.isValid() && isGroup(index.row()))
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (!index.isValid() || objectAt(index.row()) == ObjectId::None)
        return Qt::ItemIsEnabled;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const
{
    const Row* row = index.isValid() ? &m_rows.at(static_cast<std::size_t>(index.row())) : nullptr;
    const Layer* layer = row ? m_open->map().findLayer(row->layer) : nullptr;
    const auto* content = layer ? layer->as<ObjectLayer>() : nullptr;
    if (!content)
        return {};
    if (row->object == ObjectId::None && !row->isGroup())
        return layerData(*row, *layer, role);
    // Between an edit and the next `rebuild`, an object may have moved or gone.
    const ObjectId id = row->isGroup() ? groupOf(*row).objects.front() : row->object;
    const bool inPlace = row->place < content->objects.size() && content->objects[row->place].id == id;
    const Object* object = inPlace ? &content->objects[row->place] : m_open->map().findObject(id);
    if (!object)
        return {};
    return row->isGroup() ? groupData(groupOf(*row), *layer, *object, role) : objectData(*row, *layer, *object, role);
}

bool ObjectListModel::setData(const QModelIndex& index, const QVariant& value, int)
{
    return renameObject(m_open->editor(), objectAt(index.row()), value.toString().toStdString());
}

QVariant ObjectListModel::layerData(const Row& row, const Layer& layer, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return oneLine(layer.name);
    case Qt::DecorationRole:
        return icon(isFolded(layer.id) ? "fold-closed" : "fold-open", &Theme::muted);
    case DetailDelegate::detailRole:
        return QLocale().toString(row.place);
    case Qt::FontRole: {
        QFont heavy;
        heavy.setWeight(QFont::DemiBold);
        return heavy;
    }
    default:
        return {};
    }
}

QVariant ObjectListModel::groupData(const Group& group, const Layer& layer, const Object& first, int role) const
{
    const QString kind = kindOfObject(m_open->map(), first);
    const QString title = group.title.empty() ? kind : oneLine(group.title);
    switch (role) {
    case Qt::DisplayRole:
        return QString("%1 × %2").arg(title, QLocale().toString(std::ssize(group.objects)));
    case Qt::DecorationRole:
        return pictureAfter(icon(m_unfolded.contains(group.key) ? "fold-open" : "fold-closed", &Theme::muted), layer,
                            first, 0);
    case DetailDelegate::detailRole:
        return title.compare(kind, Qt::CaseInsensitive) == 0 ? QString() : oneLine(classOf(m_open->map(), first));
    default:
        return {};
    }
}

QVariant ObjectListModel::objectData(const Row& row, const Layer& layer, const Object& object, int role) const
{
    const Map& map = m_open->map();
    switch (role) {
    case Qt::DisplayRole:
        return object.name.empty() ? kindAndId(map, object) : oneLine(object.name);
    case Qt::EditRole:
        return toQt(object.name);
    case Qt::DecorationRole:
        return pictureAfter(object.visible ? QIcon() : icon("eye-off", &Theme::muted), layer, object,
                            row.group >= 0 ? 12 : 0);
    case Qt::ForegroundRole:
        return object.visible ? QVariant() : theme().muted;
    case DetailDelegate::detailRole:
        if (object.name.empty())
            return {};
        // The group's row has the class, and its members may all have one name.
        return row.group >= 0 ? QString("#%1").arg(number(object.publicId())) : oneLine(classOf(map, object));
    case Qt::ToolTipRole:
        return plainToolTip((toQt(object.name) + '\n' + kindAndId(map, object)).trimmed());
    default:
        return {};
    }
}

QPixmap ObjectListModel::pictureAfter(const QIcon& sign, const Layer& layer, const Object& object, int indent) const
{
    const double ratio = qGuiApp->devicePixelRatio();
    QPixmap both(QSize(indent + signSide + pictureSide, pictureSide) * ratio);
    both.setDevicePixelRatio(ratio);
    both.fill(Qt::transparent);
    QPainter painter(&both);
    sign.paint(&painter, indent, 0, signSide, pictureSide);
    painter.drawPixmap(indent + signSide, 0, objectPicture(*m_open, object, &layer, pictureSide, ratio));
    painter.end();
    return both;
}

bool ObjectListModel::isFolded(LayerId layer) const
{
    return m_filter.empty() && m_folded.contains(layer);
}

} // namespace sightline::ui
