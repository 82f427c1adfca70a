#pragma once

#include "core/play/tools/rule_corrections.h"
#include "ui/features/play/set_up/parts_form.h"

namespace sightline::ui {

class ActionTable;

/// The player's moves, what things do to it, and what it must be able to reach.
class RulesForm : public PartsForm {
public:
    RulesForm(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions);

private:
    /// A part whose menu fills that marking's selector.
    void addMarking(const std::string& key, Marking marking, const std::function<void(Settings&)>& forget = {});
    void addLocks();
    void addGrants();
    /// Past the last row, it adds one.
    void editLock(std::size_t row);
};

} // namespace sightline::ui
