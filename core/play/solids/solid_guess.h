#pragma once

#include "core/model/change_set.h"
#include "core/play/solids/solid_rules.h"

#include <span>

// What is solid where the settings do not say, and how that is told to the user.
namespace sightline {

/// For a game's maps, by the usual conventions: names such as `collision` and `walls`, properties such as `collides`,
/// and tiles' shapes. Where a map has a layer for collision, its art is not taken for solid. It looks at no cell.
[[nodiscard]] SolidSettings guessSolids(std::span<const Map* const> maps, MovementModel movement);
/// False for the edits that come many times a second: painting and dragging.
[[nodiscard]] bool mayChangeTheGuess(const ChangeSet& changes);
/// The settings' own, or else what the names in this one map suggest.
[[nodiscard]] SolidSettings solidsOf(const Map& map, const Settings& settings);
/// Such as `layer "Walls", tiles' collision shapes`; empty if nothing is picked.
[[nodiscard]] std::string describeSolids(const SolidSettings& solid);
/// Says what was guessed.
[[nodiscard]] Problem guessNotice(const SolidSettings& guess);

} // namespace sightline
