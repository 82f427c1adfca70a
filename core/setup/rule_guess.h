#pragma once

#include "core/doors/game.h"
#include "core/setup/evidence.h"

namespace sightline {

/// What is named like something deadly. Enemies are not, since they move and can be beaten.
[[nodiscard]] Guess<Selector> guessHazards(std::span<const Map* const> maps, MovementModel model);

/// The doors, and each kind of object that is not solid and is not named or shaped like a decoration, a trigger, an
/// enemy or a line. `settings` has the solids, the hazards and the starts.
[[nodiscard]] Guess<GoalSettings> guessGoals(const Game& game, std::span<const IndexedMap* const> maps,
                                             const Settings& settings);

} // namespace sightline
