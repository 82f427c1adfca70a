#pragma once

#include "core/doors/game.h"

#include <filesystem>
#include <map>
#include <span>

namespace sightline {

/// An edit of a game, tried out on its outlines.
struct Rehearsal {
    std::map<const IndexedMap*, Map> edited{};
    const IndexedMap* moved = nullptr; ///< A map that gets another path.
    std::filesystem::path movedTo{};
};

/// Fails if one of `doors` that works now would then lead to another map or object, or nowhere.
[[nodiscard]] Status checkDoorsStay(const Game& game, const Rehearsal& rehearsal, std::span<const Door* const> doors);

} // namespace sightline
