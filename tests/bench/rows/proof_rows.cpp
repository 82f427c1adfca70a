#include "core/game/reading.h"
#include "core/proof/game_prover.h"
#include "tests/bench/bench.h"
#include "tests/support/keyed_game.h"

namespace sightline::bench {
namespace {

/// From the files on disk, or from an edit that the window holds, until the proof is there.
Figures proveKeyedGame(MovementModel model, bool afterEdit)
{
    const std::filesystem::path folder = std::filesystem::absolute(scratchFile("-keyed"));
    test::writeKeyedGame(folder, 20, 10, model);
    GameProver prover({}, {});
    std::shared_ptr<const Game> game;
    SetUp setUp;
    Proof proof;
    double time = millisecondsOf([&] {
        game = orFail(readWholeGame(folder, {}));
        setUp = guessSetUp(*game);
        proof = prover.prove(*game, setUp);
    });
    if (afterEdit) {
        const std::filesystem::path file = folder / "room_55.tmj";
        Map map = orFail(game->index().find(file)->withCells());
        map.layers.front().as<TileLayer>()->cells.set({12, 22}, 1);
        time = millisecondsOf([&] {
            const IndexOptions options{
                .held = {{{file, map}}}, .previous = game->sharedIndex(), .trustsPrevious = true};
            proof = prover.prove(Game(orFail(indexGame(game->index().place, options))), setUp);
        });
    }
    std::filesystem::remove_all(folder);
    if (proof.maps.size() != 200 || !proof.alarms.empty())
        throw std::runtime_error(proof.alarms.empty() ? "maps are missing" : describe(proof.alarms.front().problem));
    return {{"ms", time}};
}

Row proofRow(const std::string& name, MovementModel model, bool afterEdit)
{
    return {.name = "proof/" + name,
            .measure = [=] { return proveKeyedGame(model, afterEdit); },
            .mostMilliseconds = afterEdit ? 500.0 : 10'000.0};
}

const Rows proofRows({
    proofRow("top-down-200-maps", MovementModel::TopDown, false),
    proofRow("top-down-200-maps-after-edit", MovementModel::TopDown, true),
    proofRow("platformer-200-maps", MovementModel::Platformer, false),
    proofRow("platformer-200-maps-after-edit", MovementModel::Platformer, true),
});

} // namespace
} // namespace sightline::bench
