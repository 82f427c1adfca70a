#pragma once

#include "core/doors/game.h"
#include "core/setup/evidence.h"

#include <string>

namespace sightline {

struct PreviewGuess {
    PreviewSettings preview{};
    std::string hideReason{};
    std::string layerReason{};
};

/// Which layers and objects the game does not show, and where among the layers it draws the player.
[[nodiscard]] PreviewGuess guessPreview(const Game& game, const MapGroup& group, const SolidSettings& solid,
                                        const Selector& starts);

} // namespace sightline
