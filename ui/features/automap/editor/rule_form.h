#pragma once

#include "ui/features/automap/editor/pattern_grid.h"
#include "ui/workspace/workspace.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QListWidget;
class QSpinBox;

namespace sightline::ui {

/// One rule: its grid, the tiles that it puts, and how it applies.
class RuleForm : public QWidget {
public:
    /// Is asked to change the rule that is shown, as one undo step of that name.
    using Edit = std::function<void(const QString& label, const std::function<void(automap::GridRule&)>& change)>;

    RuleForm(Workspace& workspace, Edit edit);

    /// With null it shows nothing. The gids of `rules` are those of the current map.
    void showRule(const automap::GridRules& rules, const automap::GridRule* rule);
    /// Lets a click ask for the tiles of `source` too, or with `afresh` for just those.
    void offerTilesOf(const TileGrid& source, bool afresh);
    /// The tiles of the stamp, each as likely as the next.
    [[nodiscard]] std::vector<automap::Variant> pickedVariants() const;

private:
    [[nodiscard]] QLayout* makeTilesPart();
    [[nodiscard]] QLayout* makeOptionsPart();
    void setWant(CellPos step, std::optional<bool> holds);
    void showWeight();

    Workspace& m_workspace;
    Edit m_edit;
    automap::GridRule m_rule;
    std::vector<automap::Want> m_wants;
    PatternGrid* m_grid;
    QComboBox* m_value;
    QListWidget* m_tiles;
    QDoubleSpinBox* m_weight;
    QDoubleSpinBox* m_chance;
    QSpinBox* m_everyX;
    QSpinBox* m_everyY;
    std::vector<std::pair<QCheckBox*, bool automap::GridRule::*>> m_switches;
};

} // namespace sightline::ui
