#pragma once

#include "sightline/ids.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace sightline::ui {

class Workspace;

/// The layer whose id is in the row's first column; none for null.
[[nodiscard]] LayerId layerOfRow(const QTreeWidgetItem* row);
/// Lets the user drag a row of the current map's layers between two others, or onto a group to put it inside.
void dragLayersIn(QTreeWidget& tree, Workspace& workspace);

} // namespace sightline::ui
