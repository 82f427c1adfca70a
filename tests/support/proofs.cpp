#include "tests/support/proofs.h"

#include "core/play/journey.h"
#include "core/proof/game_prover.h"

namespace sightline::test {

Proof proofOf(const Map& map, const Settings& settings)
{
    return proveMap(std::make_shared<const PlayableMap>(PlayableMap{map, settings}), {}).value();
}

bool replays(const Proof& proof, const MapProof& map, const TargetProof& target)
{
    Opening opening;
    const Inputs inputs = parseInputs(target.route.text(), {}, &opening).value();
    const auto first = proof.find(map.start)->map;
    Journey game =
        Journey::start(first, opening.from ? Arrival{.from = opening.from} : usualArrival(*first, LastResort::FreeSpot),
                       proof.isOfGame ? GameProver::sourceOf(proof) : MapSource(), inventoryAt(opening, *first))
            .value();
    bool hasTouched = false;
    for (const InputRun& run : inputs) {
        for (int step = 0; step < run.steps; ++step) {
            const bool wasThere = game.map().file == map.map->file;
            game.step(run.keys);
            hasTouched = hasTouched || (wasThere && std::ranges::count(game.touchedBefore(), target.id) > 0);
        }
    }
    const Rect near = game.game().stage().boxOf(game.game().body()).grown(target.distance + 0.01);
    return game.deaths() == 0 && (hasTouched || (game.map().file == map.map->file &&
                                                 (std::ranges::count(game.game().touched(), target.id) > 0 ||
                                                  (target.distance > 0 && near.intersects(target.box)))));
}

std::string reachedNames(const Proof& proof)
{
    std::string names;
    for (const MapProof& map : proof.maps) {
        for (const TargetProof& target : map.targets) {
            if (target.order > 0)
                names += map.map->map.findObject(target.id)->name + (replays(proof, map, target) ? "" : "!");
        }
    }
    return names;
}

std::string reachedNames(const Map& map, const Settings& settings)
{
    return reachedNames(proofOf(map, settings));
}

std::string alarmsOf(const Proof& proof)
{
    std::string lines;
    for (const Alarm& alarm : proof.alarms)
        lines += (lines.empty() ? "" : "\n") + alarm.problem.rule + ": " + alarm.problem.message;
    return lines;
}

} // namespace sightline::test
