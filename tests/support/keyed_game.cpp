#include "tests/support/keyed_game.h"

#include "core/platform/files.h"
#include "tests/support/level_sketch.h"

#include <fmt/format.h>

#include <random>

namespace sightline::test {
namespace {

/// `A` leads back, `B` on, and `C` from behind the gate `L` to the next stretch.
std::vector<std::string> keyedRoom(int number, bool hasGate, bool hasKey)
{
    constexpr std::size_t width = 40;
    std::minstd_rand dice(static_cast<unsigned>(number) + 1);
    std::vector<std::string> rows(24, '#' + std::string(width - 2, '.') + '#');
    rows.front() = rows.back() = std::string(width, '#');
    for (std::size_t y = 5; y < 21; y += 3) {
        for (std::size_t x = 3 + dice() % 3; x + 6 < width; x += 7 + dice() % 2) {
            rows[y].replace(x, 4, 4, '#');
            rows[y - 1][x + 1] = dice() % 4 == 0 ? 'c' : '.';
        }
    }
    rows[22][1] = number == 0 ? 'P' : 'A';
    rows[22][width - 2] = hasKey ? 'K' : 'B';
    if (hasGate) {
        rows[21].replace(18, 3, "###");
        rows[22].replace(18, 3, "LC#");
    }
    return rows;
}

} // namespace

void writeKeyedGame(const std::filesystem::path& folder, int keys, int roomsPerKey, MovementModel model)
{
    std::filesystem::create_directories(folder);
    const auto fileOf = [](int room) { return fmt::format("room_{}.tmj", room); };
    for (int room = 0; room < keys * roomsPerKey; ++room) {
        const int place = room % roomsPerKey;
        Map map = sketchLevel(keyedRoom(room, place == 0, place == roomsPerKey - 1),
                              {{'A', "Door"}, {'B', "Door"}, {'C', "Door"}, {'K', "Key"}, {'L', "Gate"}});
        const auto link = [&](const char* door, int to, const char* arrival) {
            if (to < 0 || to >= keys * roomsPerKey)
                return;
            setOnNamed(map, door, {"map", PropertyType::String, fileOf(to)});
            setOnNamed(map, door, {"arrival", PropertyType::String, std::string(arrival)});
        };
        link("A", room - (place == 0 ? roomsPerKey : 1), place == 0 ? "C" : "B");
        link("B", room + 1, "A");
        link("C", room + roomsPerKey, "A");
        for (const char* name : {"K", "L"})
            setOnNamed(map, name, {"color", PropertyType::String, fmt::format("color {}", room / roomsPerKey)});
        saveSketch(map, folder / fileOf(room));
    }
    const Status written = writeFile(
        folder / "sightline.json",
        fmt::format(
            R"({{"version": 1, "start": {{"map": "room_0.tmj"}}, "doors": [{{"map": "map", "arrival": "arrival"}}],
 "movement": {{"model": "{}"}}, "player": {{"box": {{"width": 12, "height": 14}}}}, "solid": {{"layers": ["walls"]}},
 "locks": [{{"key": {{"classes": ["Key"]}}, "lock": {{"classes": ["Gate"]}}, "match": "color"}}]}}
)",
            model == MovementModel::Platformer ? "platformer" : "top-down"));
    if (!written)
        throw std::runtime_error(describe(written.error()));
}

} // namespace sightline::test
