#pragma once

#include "core/model/change_set.h"

#include <QAbstractListModel>
#include <QItemSelection>

#include <set>

namespace sightline::ui {

class OpenMap;

/// The object layers of a map from the top down, each followed by its objects in file order. It keeps a few bytes for
/// each row, and reads the rest from the map when a row is painted.
class ObjectListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// Null shows nothing.
    void setMap(OpenMap* open);
    /// These three take effect at the next `rebuild`, and the last says whether one is needed.
    void setFilter(const QString& text) { m_filter = text.trimmed().toStdString(); }
    void toggleFolded(LayerId layer);
    [[nodiscard]] bool follow(const ChangeSet& changes);
    void rebuild();

    /// `None` on a layer's row.
    [[nodiscard]] ObjectId objectAt(int row) const { return m_rows.at(static_cast<std::size_t>(row)).object; }
    [[nodiscard]] LayerId layerAt(int row) const { return m_rows.at(static_cast<std::size_t>(row)).layer; }
    /// As few ranges as will do.
    [[nodiscard]] QItemSelection rowsOf(const ObjectIds& objects) const;
    [[nodiscard]] ObjectIds objectsIn(const QItemSelection& rows) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        ObjectId object = ObjectId::None;
        LayerId layer = LayerId::None;
        std::uint32_t place = 0; ///< In its layer; on a layer's row, how many of its objects pass the filter.
    };

    [[nodiscard]] QVariant layerData(const Row& row, const Layer& layer, int role) const;
    [[nodiscard]] QVariant objectData(const Object& object, int role) const;
    [[nodiscard]] bool isFolded(LayerId layer) const;

    OpenMap* m_open = nullptr;
    std::string m_filter;
    std::set<LayerId> m_folded;
    std::vector<Row> m_rows;
};

} // namespace sightline::ui
