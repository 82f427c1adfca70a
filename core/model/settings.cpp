#include "core/model/settings.h"

namespace sightline {

Settings withGuesses(Settings stated, const Settings& guessed)
{
    const auto fill = [](auto& own, const auto& guess) {
        if (!own)
            own = guess;
    };
    fill(stated.view, guessed.view);
    if (stated.player.name == PlayerSettings().name && stated.player.id == ObjectId::None)
        stated.player.name = guessed.player.name;
    fill(stated.player.starts, guessed.player.starts);
    fill(stated.solid, guessed.solid);
    fill(stated.movement.model, guessed.movement.model);
    fill(stated.movement.cells, guessed.movement.cells);
    fill(stated.preview.hide, guessed.preview.hide);
    fill(stated.preview.playerLayer, guessed.preview.playerLayer);
    fill(stated.preview.above, guessed.preview.above);
    fill(stated.preview.parallax, guessed.preview.parallax);
    fill(stated.rules.hazards, guessed.rules.hazards);
    fill(stated.rules.goals, guessed.rules.goals);
    fill(stated.doors, guessed.doors);
    if (stated.start.map.empty())
        stated.start.map = guessed.start.map;
    if (stated.start.object.empty() && stated.start.map == guessed.start.map)
        stated.start.object = guessed.start.object;
    return stated;
}

} // namespace sightline
