#include "core/proof/verdicts.h"
#include "tests/core/proof/ruled_level.h"
#include "tests/support/suite.h"

#include <fmt/ranges.h>
#include <rapidcheck.h>

#include <deque>

using namespace sightline;
using namespace sightline::test;

namespace {

constexpr int roomWidth = 6;
constexpr int roomHeight = 4;

/// A room and a cell in it.
using GameCell = std::tuple<int, int, int>;

/// Rooms of cells in the letters of `ruledLevel`, in which `T` is a one-way door.
struct RandomGame {
    std::vector<std::vector<std::string>> rooms{};
    std::map<GameCell, GameCell> doors{};
    bool hasSeams = false; ///< The rooms lie in a row.
    bool spends = false;
    bool byCells = false;

    [[nodiscard]] char at(const GameCell& cell) const
    {
        const auto [room, x, y] = cell;
        return rooms[static_cast<std::size_t>(room)][static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
    }
};

RandomGame anyGame()
{
    const auto below = [](std::size_t end) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end)); };
    RandomGame game{
        .rooms = decltype(game.rooms)(2 + below(3), std::vector<std::string>(roomHeight, std::string(roomWidth, '.'))),
        .hasSeams = below(2) == 0,
        .spends = below(2) == 0,
        .byCells = below(3) > 0};
    constexpr std::string_view letters = "....................########^LLRRLRKQTTccc";
    std::vector<GameCell> floors;
    for (std::size_t room = 0; room < game.rooms.size(); ++room) {
        for (std::size_t cell = 0; cell < std::size_t{roomWidth} * roomHeight; ++cell) {
            char& letter = game.rooms[room][cell / roomWidth][cell % roomWidth];
            letter = room + cell == 0 ? 'P' : letters[below(letters.size())];
            // Who moves freely may brush past a door or a spike that lies beyond a seam, where cells cannot tell.
            const bool isAtSeam = game.hasSeams && (cell % roomWidth == 0 || cell % roomWidth == roomWidth - 1);
            letter = isAtSeam && !game.byCells && (letter == 'T' || letter == '^') ? '.' : letter;
            const GameCell place(room, cell % roomWidth, cell / roomWidth);
            if (letter == '.' || letter == 'P')
                floors.push_back(place);
            else if (letter == 'T')
                game.doors[place] = {};
        }
    }
    for (auto& door : game.doors)
        door.second = floors[below(floors.size())];
    return game;
}

/// Every place with every set of keys and open locks, by rules that share no code with the game's.
std::set<GameCell> cellsByBruteForce(const RandomGame& game)
{
    using Position = std::pair<GameCell, std::set<GameCell>>;
    std::set<Position> seen{{}};
    std::set<GameCell> reached{{}};
    for (std::deque<Position> open{{}}; !open.empty(); open.pop_front()) {
        RC_PRE(seen.size() < 30'000U);
        for (const CellPos way : {CellPos{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            auto [to, used] = open.front();
            auto& [room, x, y] = to;
            x += way.x;
            y += way.y;
            if (game.hasSeams) {
                room += floorDiv(x, roomWidth);
                x = (x + roomWidth) % roomWidth;
            }
            if (room < 0 || room >= std::ssize(game.rooms) || x < 0 || x >= roomWidth || y < 0 || y >= roomHeight)
                continue;
            const char letter = game.at(to);
            const std::set<GameCell>& had = used;
            const auto count = [&](char wanted) {
                return std::ranges::count_if(had, [&](const GameCell& cell) { return game.at(cell) == wanted; });
            };
            const bool isLocked = (letter == 'L' || letter == 'R') && !used.contains(to);
            if (letter == '#' || letter == '^' || (isLocked && count(static_cast<char>(letter - 1)) <= count(letter)))
                continue;
            if (letter == 'K' || letter == 'Q' || (isLocked && game.spends))
                used.insert(to);
            const GameCell end = letter == 'T' ? game.doors.at(to) : to;
            reached.insert(end);
            if (seen.emplace(end, used).second)
                open.emplace_back(end, used);
        }
    }
    return reached;
}

std::filesystem::path fileOfRoom(int room)
{
    return "/room" + std::to_string(room);
}

Proof proofOfGame(const RandomGame& game)
{
    Settings settings =
        ruled(spikesKill + ", " +
              keysOpenGates(game.spends ? R"(, "match": "color", "spend": true)" : R"(, "match": "color")"));
    settings.movement.cells = game.byCells;
    settings.player.box = Size{12, 12};
    std::map<std::filesystem::path, std::shared_ptr<const PlayableMap>> maps;
    for (int room = 0; room < std::ssize(game.rooms); ++room) {
        PlayableMap map{.map = ruledLevel(game.rooms[static_cast<std::size_t>(room)]),
                        .settings = settings,
                        .file = fileOfRoom(room)};
        map.map.forEachObject([&](const Layer&, const Object& object) {
            if (object.name != "T")
                return;
            const auto [to, x, y] =
                game.doors.at({room, floorToInt(object.position.x / 16), floorToInt(object.position.y / 16)});
            map.ways.doors.push_back(
                {.object = object.id, .target = fileOfRoom(to), .arrival = Rect{16.0 * x, 16.0 * y, 16, 16}});
        });
        for (const int side : {-1, 1}) {
            const Rect box{side * 16.0 * roomWidth, 0, 16.0 * roomWidth, 16.0 * roomHeight};
            if (game.hasSeams && room + side >= 0 && room + side < std::ssize(game.rooms))
                map.ways.seams.push_back({fileOfRoom(room + side), box.topLeft(), box});
        }
        maps[fileOfRoom(room)] = std::make_shared<const PlayableMap>(std::move(map));
    }
    std::deque<MapSummary> summaries;
    MapSummaries byFile;
    for (const auto& [file, map] : maps)
        byFile[file] = &summaries.emplace_back(
            map, MapSummary::Options{[&maps](const std::filesystem::path& other) { return maps.at(other); }});
    const Beginning beginning{fileOfRoom(0)};
    std::map<std::filesystem::path, ObstacleFinder> finders;
    Proof proof = judge({byFile, searchGame(byFile, std::span(&beginning, 1), {}, {})}, beginning.map, finders, {});
    proof.isOfGame = true;
    return proof;
}

} // namespace

class RandomGamesTest : public QObject {
    Q_OBJECT

private slots:
    void theProofAgreesWithASearchOfEveryState()
    {
        QVERIFY(rc::check([] {
            const RandomGame game = anyGame();
            RC_LOG() << fmt::format("seams {}, spends {}, cells {}\n", game.hasSeams, game.spends, game.byCells);
            for (const auto& room : game.rooms)
                RC_LOG() << fmt::format("{}\n\n", fmt::join(room, "\n"));
            const std::set<GameCell> reached = cellsByBruteForce(game);
            const Proof proof = proofOfGame(game);
            bool missesAny = false;
            for (int room = 0; room < std::ssize(game.rooms); ++room) {
                const MapProof& map = *proof.find(fileOfRoom(room));
                RC_ASSERT(map.isComplete);
                RC_ASSERT((map.order > 0) ==
                          std::ranges::any_of(reached, [&](const GameCell& cell) { return get<0>(cell) == room; }));
                missesAny = missesAny || map.order == 0 || map.goalsReached() < map.goals();
                for (const TargetProof& coin : map.targets) {
                    const GameCell cell{room, floorToInt(coin.box.x / 16), floorToInt(coin.box.y / 16)};
                    RC_ASSERT(!coin.isGoal || (coin.outcome == Outcome::Reached) == reached.contains(cell));
                    RC_ASSERT(coin.order == 0U || replays(proof, map, coin));
                }
            }
            RC_ASSERT(missesAny == (alarmsOf(proof).find("no-route") != std::string::npos));
        }));
    }

    void routesReplayUnderEveryRuleOfAPlatformer()
    {
        QVERIFY(rc::check([] {
            const auto below = [](std::size_t end) {
                return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
            };
            constexpr std::string_view letters = ".....................................#######=H/^~SBKLUcc";
            std::vector<std::string> rows(6, std::string(8, '.'));
            for (std::string& row : rows)
                std::ranges::generate(row, [&] { return letters[below(letters.size())]; });
            rows[3].replace(2, 4, ".PM.");
            rows[4][3] = '#';
            Map map = ruledLevel(rows);
            map.editObjects({addThing(map, "line", "", {72, 56, 0, 0})}, [&](Object& object) {
                object.shape = Shape::Polyline;
                object.points = {{}, {static_cast<double>(below(40)), -static_cast<double>(below(40))}};
            });
            const std::array moves{R"("wallJump": true)", R"("crouchHeight": 7)", R"("dash": {"distance": 30})",
                                   R"("acceleration": 900)"};
            Settings settings = sideView(
                spikesKill + ", " + keysOpenGates(below(2) == 0 ? R"(, "spend": true)" : "") +
                    R"(, "searchBudget": 4000, "springs": [{"classes": ["Spring"], "height": 70}], "mechanics": {
                "water": {"classes": ["Water"]}, "breakables": {"classes": ["Block"]}, "platforms": {"classes": ["Raft"]},
                "grants": [{"classes": ["Upgrade"], "move": "air-jump"}]})",
                moves[below(moves.size())]);
            settings.player.box = Size{11, 14};
            RC_ASSERT(reachedNames(map, settings).find('!') == std::string::npos);
        }));
    }
};

SIGHTLINE_TEST(RandomGamesTest)
#include "random_games_test.moc"
