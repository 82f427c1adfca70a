#pragma once

#include "core/io/settings_file.h"
#include "tests/support/level_sketch.h"
#include "tests/support/proofs.h"

#include <QTest>

namespace sightline::test {

/// As `sketchLevel`, with capital letters for things that rules may pick. `K` and `L` are a red key and gate, and `Q`
/// and `R` blue ones.
inline Map ruledLevel(const std::vector<std::string>& rows)
{
    Map map = sketchLevel(rows, {{'^', "Spikes"},
                                 {'~', "Water"},
                                 {'S', "Spring"},
                                 {'B', "Block"},
                                 {'K', "Key"},
                                 {'Q', "Key"},
                                 {'L', "Gate"},
                                 {'R', "Gate"},
                                 {'W', "Lever"},
                                 {'U', "Upgrade"},
                                 {'T', "Portal"},
                                 {'D', "Pad"},
                                 {'M', "Raft"},
                                 {'F', "Flag"},
                                 {'N', "Sign"}});
    for (const char* name : {"K", "L", "Q", "R"})
        setOnNamed(map, name, {"color", PropertyType::String, std::string(name[0] < 'Q' ? "red" : "blue")});
    setOnNamed(map, "T", {"to", PropertyType::String, std::string("D")});
    return map;
}

/// `keys` are those of `sightline.json`. Unless they say otherwise, the goals are the coins.
inline Settings ruled(const std::string& keys)
{
    Settings settings =
        parseSettings("{\"version\": 1" + (keys.empty() ? "" : ", " + keys) + '}', "/level.tmx", "/sightline.json")
            .value()
            .value;
    if (!settings.rules.goals)
        settings.rules.goals = GoalSettings{{.classes = {"Coin", "Flag"}}};
    return settings;
}

/// A platformer that jumps 56 pixels high and 5 cells far. `moves` are further keys of `movement`.
inline Settings sideView(const std::string& keys = {}, const std::string& moves = {})
{
    return ruled(R"("movement": {"model": "platformer")" + (moves.empty() ? "" : ", " + moves) + '}' +
                 (keys.empty() ? "" : ", " + keys));
}

inline const std::string spikesKill = R"("hazards": {"classes": ["Spikes"]})";

/// `further` are further keys of the row.
inline std::string keysOpenGates(const std::string& further = R"(, "match": "color")")
{
    return R"("locks": [{"key": {"classes": ["Key"]}, "lock": {"classes": ["Gate"]})" + further + "}]";
}

} // namespace sightline::test
