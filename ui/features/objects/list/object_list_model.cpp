#include "ui/features/objects/list/object_list_model.h"

#include "core/model/query.h"
#include "core/model/resolve.h"
#include "core/objects/tools/selection_commands.h"
#include "ui/common/detail_delegate.h"
#include "ui/common/object_text.h"
#include "ui/common/theme.h"
#include "ui/workspace/open_map.h"

#include <QFont>

namespace sightline::ui {

void ObjectListModel::setMap(OpenMap* open)
{
    m_open = open;
    m_folded.clear();
    rebuild();
}

void ObjectListModel::toggleFolded(LayerId layer)
{
    if (m_folded.erase(layer) == 0)
        m_folded.insert(layer);
}

bool ObjectListModel::follow(const ChangeSet& changes)
{
    if (changes.layerTree || !changes.reordered.empty() || (changes.tilesets && !m_filter.empty()))
        return true;
    return std::ranges::any_of(changes.objects, [this](const ChangeSet::ObjectChange& change) {
        if (!change.before || !change.after || change.layerBefore != change.layerAfter)
            return true;
        const Object& a = *change.before;
        const Object& b = *change.after;
        return !m_filter.empty() && (a.name != b.name || a.className != b.className || a.gid != b.gid ||
                                     a.storedId != b.storedId || a.properties != b.properties);
    });
}

void ObjectListModel::rebuild()
{
    beginResetModel();
    m_rows.clear();
    const Query query(m_filter);
    const auto layers = m_open ? placedLayers(m_open->map()) : std::vector<PlacedLayer>();
    for (auto placed = layers.rbegin(); placed != layers.rend(); ++placed) {
        const Layer& layer = *placed->layer;
        const auto* content = layer.as<ObjectLayer>();
        if (!content)
            continue;
        const std::size_t heading = m_rows.size();
        m_rows.push_back({.layer = layer.id});
        const bool folded = isFolded(layer.id);
        for (std::uint32_t place = 0; const Object& object : content->objects) {
            if (query.isEmpty() || query.match(m_open->map(), object)) {
                ++m_rows[heading].place;
                if (!folded)
                    m_rows.push_back({object.id, layer.id, place});
            }
            ++place;
        }
        if (m_rows[heading].place == 0)
            m_rows.pop_back();
    }
    endResetModel();
}

QItemSelection ObjectListModel::rowsOf(const ObjectIds& objects) const
{
    QItemSelection ranges;
    int start = -1;
    for (int row = 0; row <= rowCount() && !objects.empty(); ++row) {
        const bool wanted = row < rowCount() && std::ranges::binary_search(objects, objectAt(row));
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
        }
    }
    return objects;
}

int ObjectListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const
{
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
    if (row->object == ObjectId::None)
        return layerData(*row, *layer, role);
    // Between an edit and the next `rebuild`, an object may have moved or gone.
    const bool inPlace = row->place < content->objects.size() && content->objects[row->place].id == row->object;
    const Object* object = inPlace ? &content->objects[row->place] : m_open->map().findObject(row->object);
    return object ? objectData(*object, role) : QVariant();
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

QVariant ObjectListModel::objectData(const Object& object, int role) const
{
    const auto kind = [&] { return Tr::tr("%1 #%2").arg(shapeName(object)).arg(number(object.publicId())); };
    switch (role) {
    case Qt::DisplayRole:
        return object.name.empty() ? kind() : oneLine(object.name);
    case Qt::EditRole:
        return toQt(object.name);
    case Qt::DecorationRole:
        return icon(object.visible ? shapeIcon(object) : "eye-off", &Theme::muted);
    case Qt::ForegroundRole:
        return object.name.empty() || !object.visible ? theme().muted : QVariant();
    case DetailDelegate::detailRole:
        return oneLine(classOf(m_open->map(), object));
    case Qt::ToolTipRole: {
        QStringList lines{toQt(object.name), toQt(classOf(m_open->map(), object)), kind()};
        lines.removeAll(QString());
        return plainToolTip(lines.join('\n'));
    }
    default:
        return {};
    }
}

bool ObjectListModel::isFolded(LayerId layer) const
{
    return m_filter.empty() && m_folded.contains(layer);
}

} // namespace sightline::ui
