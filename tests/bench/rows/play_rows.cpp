#include "core/play/simulation.h"
#include "core/proof/map_proof.h"
#include "tests/bench/bench.h"
#include "tests/support/level_sketch.h"

#include <random>

namespace sightline::bench {
namespace {

/// Rooms of 16×16 cells with a door in each wall, some pillars and a coin.
Map dungeonLevel()
{
    constexpr std::size_t side = 256;
    std::minstd_rand dice(1);
    std::vector<std::string> rows(side, std::string(side, '.'));
    for (std::size_t y = 0; y < side; ++y) {
        for (std::size_t x = 0; x < side; ++x) {
            const bool onWay = x % 16 == 8 || y % 16 == 8;
            if (!onWay && (x % 16 == 0 || y % 16 == 0 || dice() % 20 == 0))
                rows[y][x] = '#';
            else if (x % 16 == 4 && y % 16 == 8)
                rows[y][x] = 'c';
        }
    }
    rows[8][8] = 'P';
    return test::sketchLevel(rows);
}

/// Storeys of ledges and planks, three cells apart, up to the top.
Map towerLevel()
{
    constexpr std::size_t width = 200;
    std::minstd_rand dice(1);
    std::vector<std::string> rows(50, std::string(width, '.'));
    rows[49] = std::string(width, '#');
    for (std::size_t y = 4; y < 49; y += 3) {
        for (std::size_t x = dice() % 8; x + 5 < width; x += 7 + dice() % 6) {
            rows[y].replace(x, 4, 4, dice() % 3 == 0 ? '=' : '#');
            rows[y - 1][x + 1] = dice() % 3 == 0 ? 'c' : '.';
        }
    }
    rows[48][1] = 'P';
    return test::sketchLevel(rows);
}

/// The proof of one map: the whole area that can be reached, its dead ends, and a route to each coin.
Row searchRow(const std::string& name, Map (*make)(), MovementModel model, double mostMilliseconds)
{
    const auto measure = [make, model]() -> Figures {
        const Map map = make();
        std::size_t states = 0;
        const double time = millisecondsOf([&] {
            const auto playable = std::make_shared<const PlayableMap>(PlayableMap{map, {.movement = {.model = model}}});
            states = orFail(proveMap(playable, {})).maps.front().visits.front()->states;
        });
        return {{"ms", time}, {"states", static_cast<double>(states)}};
    };
    return {.name = "search/" + name, .measure = measure, .mostMilliseconds = mostMilliseconds};
}

Row stepRow(const std::string& file)
{
    const auto measure = [file]() -> Figures {
        const Map map = loadBenchMap(file);
        const SolidSettings solid{{.layers = {map.layers[2].name}}};
        Simulation game(orFail(Stage::make(map, {.solid = solid})));
        constexpr int steps = 100'000;
        const double time = millisecondsOf([&] {
            for (int step = 0; step < steps; ++step) {
                const int way = step / 300 % 4;
                game.step({.left = way == 2, .right = way == 0, .up = way == 3, .down = way == 1});
            }
        });
        return {{"ms", time}, {"ns/step", time * 1e6 / steps}};
    };
    return {.name = "play-steps/" + file, .measure = measure};
}

const Rows playRows({
    searchRow("top-down-256x256", dungeonLevel, MovementModel::TopDown, 200),
    searchRow("platformer-200x50", towerLevel, MovementModel::Platformer, 2000),
    stepRow("medium-zlib.json"),
    stepRow("huge-zlib.json"),
});

} // namespace
} // namespace sightline::bench
