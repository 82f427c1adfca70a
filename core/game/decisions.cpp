#include "core/game/decisions.h"

#include <algorithm>

namespace sightline {

namespace fs = std::filesystem;

Status confirmGuesses(const Game& game)
{
    return changeTopSettings(game.index().settingsFile,
                             [&](Settings& settings) { settings.doors = game.rulesOf(nullptr); });
}

Status acceptFindings(std::span<const Finding> findings, const fs::path& settingsFile)
{
    return changeTopSettings(settingsFile, [&](Settings& settings) {
        for (const Finding& finding : findings) {
            if (AcceptedFinding entry = asAccepted(finding, settingsFile.parent_path());
                std::ranges::count(settings.accepted, entry) == 0)
                settings.accepted.push_back(std::move(entry));
        }
    });
}

} // namespace sightline
