#pragma once

#include "core/objects/object_groups.h"

#include <QAbstractListModel>
#include <QItemSelection>

#include <set>

namespace sightline::ui {

class OpenMap;

/// The object layers of a map from the top down, each followed by its objects in file order, with repeats in groups
/// that fold. It keeps a few bytes for each row, and reads the rest from the map when a row is painted.
class ObjectListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// Null shows nothing.
    void setMap(OpenMap* open);
    /// These take effect at the next `rebuild`, and the last two say whether one is needed.
    void setFilter(const QString& text) { m_filter = text.trimmed().toStdString(); }
    /// The row of a layer or of a group.
    void toggleFolded(int row);
    [[nodiscard]] bool unfoldGroupOf(ObjectId object);
    /// Must hear of every edit of the map.
    [[nodiscard]] bool follow(const ChangeSet& changes);
    void rebuild();

    /// `None` on the row of a layer or a group.
    [[nodiscard]] ObjectId objectAt(int row) const { return m_rows.at(static_cast<std::size_t>(row)).object; }
    [[nodiscard]] bool isGroup(int row) const { return m_rows.at(static_cast<std::size_t>(row)).isGroup(); }
    /// As few ranges as will do. A group's row is among them if all its objects are.
    [[nodiscard]] QItemSelection rowsOf(const ObjectIds& objects) const;
    [[nodiscard]] ObjectIds objectsIn(const QItemSelection& rows) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    static constexpr int pictureSide = 18;
    static constexpr int signSide = 14;

    struct Row {
        ObjectId object = ObjectId::None;
        LayerId layer = LayerId::None;
        std::uint32_t place = 0; ///< In its layer; on a layer's row, how many of its objects pass the filter.
        int group = -1;          ///< The one that it heads or is in, as an index into `m_groups`.

        [[nodiscard]] bool isGroup() const { return object == ObjectId::None && group >= 0; }
    };
    struct Group {
        std::string title{};
        std::pair<LayerId, std::string> key{};
        ObjectIds objects{};
    };

    void addGroupedRows(LayerId layer, const ObjectLayer& content);
    [[nodiscard]] const Group& groupOf(const Row& row) const
    {
        return m_groups.at(static_cast<std::size_t>(row.group));
    }
    [[nodiscard]] QVariant groupData(const Group& group, const Layer& layer, const Object& first, int role) const;
    [[nodiscard]] QPixmap pictureAfter(const QIcon& sign, const Layer& layer, const Object& object, int indent) const;
    [[nodiscard]] QVariant layerData(const Row& row, const Layer& layer, int role) const;
    [[nodiscard]] QVariant objectData(const Row& row, const Layer& layer, const Object& object, int role) const;
    [[nodiscard]] bool isFolded(LayerId layer) const;

    OpenMap* m_open = nullptr;
    std::string m_filter;
    std::set<LayerId> m_folded;
    std::set<std::pair<LayerId, std::string>> m_unfolded; ///< Of the groups.
    ObjectGroups m_alike;
    std::vector<Row> m_rows;
    std::vector<Group> m_groups;
};

} // namespace sightline::ui
