#pragma once

#include "core/base/signal.h"
#include "core/model/map.h"
#include "core/store/gesture.h"

#include <QWidget>

#include <map>

class QLabel;
class QSlider;
class QTreeWidget;
class QTreeWidgetItem;

namespace sightline::ui {

class ActionTable;
class Workspace;

/// The current map's layers, top first, each with its lock and its eye, and the current one's opacity. Where
/// several are selected, the current one is bold.
class LayersDock : public QWidget {
    Q_OBJECT

public:
    enum Column { Name, Lock, Eye };

    LayersDock(Workspace& workspace, ActionTable& actions);

    /// For all its rows, and at least a few.
    [[nodiscard]] int neededHeight() const;
    Signal<> rowsChanged;

private:
    void rebuild();
    void addRows(QTreeWidgetItem* parent, const std::vector<Layer>& layers);
    void updateRows();
    void showCurrent();
    void showSelection(const Editor& editor);
    void takeSelection();
    void startRenaming();
    void rename(QTreeWidgetItem* row);
    void setOpacity(int percent);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workspace& m_workspace;
    ActionTable& m_actions;
    QTreeWidget* m_tree;
    QSlider* m_opacity;
    QLabel* m_percent;
    std::map<LayerId, QTreeWidgetItem*> m_rows;
    Gesture m_fading;
    bool m_updating = false;
};

} // namespace sightline::ui
