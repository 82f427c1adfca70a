#pragma once

#include "ui/actions/action_table.h"

// Whether the user may give a key to an action.
namespace sightline::ui {

/// The other actions that have `key`, and would no longer know which is meant. An object tool and a tile tool may share
/// a key, and so may actions that do by default: only one of them is enabled at a time.
[[nodiscard]] std::vector<const ActionTable::Entry*> keyClashes(Workbench& bench, const QString& id,
                                                                const QKeySequence& key);

/// Why no action can have `key`, such as that it opens a menu; empty if one can.
[[nodiscard]] QString whyKeyIsReserved(const QKeySequence& key);

} // namespace sightline::ui
