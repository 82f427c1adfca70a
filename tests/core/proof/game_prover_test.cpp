#include "core/game/reading.h"
#include "core/proof/game_prover.h"
#include "tests/support/folders.h"
#include "tests/support/keyed_game.h"
#include "tests/support/proofs.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class GameProverTest : public QObject {
    Q_OBJECT

private slots:
    void anEditHasOnlyItsOwnMapSearchedAgain()
    {
        const ScratchFolder folder;
        writeKeyedGame(folder.path(), 2, 2, MovementModel::TopDown);
        const auto game = readWholeGame(folder.path(), {}).value();
        const SetUp setUp = guessSetUp(*game);
        GameProver prover({}, {});
        const Proof before = prover.prove(*game, setUp);
        QCOMPARE(alarmsOf(before), "");
        QVERIFY(reachedNames(before).find('!') == std::string::npos);

        const std::filesystem::path file = folder.path("room_1.tmj");
        const auto proveWith = [&](CellPos wall) {
            Map map = game->index().find(file)->withCells().value();
            for (const CellPos cell : {wall, wall + CellPos{0, -1}, wall + CellPos{1, -1}})
                map.layers.front().as<TileLayer>()->cells.set(cell, 1);
            const IndexOptions options{
                .held = {{{file, map}}}, .previous = game->sharedIndex(), .trustsPrevious = true};
            return prover.prove(Game(indexGame(game->index().place, options).value()), setUp);
        };
        const Proof after = proveWith({20, 22});
        QCOMPARE(alarmsOf(after), "");
        for (const MapProof& map : after.maps)
            QCOMPARE(map.visits.front() == before.find(map.map->file)->visits.front(), map.map->file != file);
        // That shuts the key in, and the gate that it opens is no finding of its own.
        const Proof shut = proveWith({37, 22});
        QCOMPARE(shut.alarms.size(), 1U);
        QCOMPARE(shut.alarms[0].problem.file, file);
        QVERIFY(alarmsOf(shut).ends_with("and 2 maps lie behind it"));
    }

    void aCancelledProofLeavesNothingHalfDone()
    {
        const ScratchFolder folder;
        writeKeyedGame(folder.path(), 1, 2, MovementModel::TopDown);
        const auto game = readWholeGame(folder.path(), {}).value();
        const SetUp setUp = guessSetUp(*game);
        GameProver prover({}, {});
        std::stop_source cancel;
        cancel.request_stop();
        QVERIFY(prover.prove(*game, setUp, cancel.get_token()).maps.empty());
        QCOMPARE(reachedNames(prover.prove(*game, setUp)), reachedNames(GameProver({}, {}).prove(*game, setUp)));
    }
};

SIGHTLINE_TEST(GameProverTest)
#include "game_prover_test.moc"
