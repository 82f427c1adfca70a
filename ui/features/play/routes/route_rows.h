#pragma once

#include "core/proof/proof.h"
#include "ui/workspace/workspace.h"

#include <QAbstractListModel>

namespace sightline::ui {

/// The goals of a proof: those without a route first, and the rest in their order. With several maps, each has a row
/// above its goals. Without a proof, it lists what the last game touched in the current map.
class RouteRows : public QAbstractListModel {
public:
    struct Row {
        const MapProof* map = nullptr;
        const TargetProof* goal = nullptr; ///< Null in the row of a map.
        ObjectId id = ObjectId::None;
    };

    RouteRows(Workspace& workspace, QObject* parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    void show(const std::shared_ptr<const Proof>& proof, const std::vector<ObjectId>& touched);

    [[nodiscard]] const Row& rowAt(const QModelIndex& index) const
    {
        return m_rows[static_cast<std::size_t>(index.row())];
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QVariant dataOfObject(const Row& row, int role) const;

    Workspace& m_workspace;
    std::shared_ptr<const Proof> m_proof;
    std::vector<Row> m_rows;
    std::set<ObjectId> m_touched;
};

} // namespace sightline::ui
