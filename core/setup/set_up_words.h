#pragma once

#include "core/model/settings.h"

#include <string>
#include <vector>

namespace sightline {

/// One line of a game's set-up, as the `setup` command and the window list them.
struct SetUpLine {
    std::string key{}; ///< As in `Reason`.
    std::string title{};
    std::string value{};
    bool isStated = false;
    std::string help{}; ///< What it means, for a part that is never guessed and so has no reason.
};

/// In the order in which they are shown. `inForce` is `stated` with the guesses.
[[nodiscard]] std::vector<SetUpLine> linesOfSetUp(const Settings& stated, const Settings& inForce);

/// Such as `class "Key" opens class "Gate"`.
[[nodiscard]] std::string describeLockRule(const LockRule& rule);
/// Such as `double jump`.
[[nodiscard]] std::string describeMove(Ability move);

} // namespace sightline
