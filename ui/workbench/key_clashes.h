#pragma once

#include "ui/workbench/action_table.h"

// Whether the user may give a key to an action.
namespace sightline::ui {

/// The other actions that have `key`, and would no longer know which is meant. An object tool and a tile tool may share
/// a key, and so may actions that do by default: only one of them is enabled at a time.
[[nodiscard]] std::vector<const ActionTable::Entry*> keyClashes(Workbench& bench, const QString& id,
                                                                const QKeySequence& key);

/// Why no action can have `key`, such as that it opens a menu; empty if one can.
[[nodiscard]] QString whyKeyIsReserved(const QKeySequence& key);
/// Takes the keys from whichever actions they would clash with if the action `id` had them.
void takeKeys(Workbench& bench, const QString& id, const Shortcuts& keys);
/// For the start: a key that the user chose wins over a default that a later release has added.
void letChosenKeysWin(Workbench& bench);

} // namespace sightline::ui
