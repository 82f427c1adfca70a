#pragma once

#include "core/proof/causes/obstacles.h"

// The sentences of the proof's findings.
namespace sightline {

/// Why the player cannot open a lock.
enum class KeyTrouble { Nowhere, BehindIt, OutOfReach, TooFew, NoWayBack };

/// What an obstacle keeps from the player.
struct Loss {
    std::size_t goals = 0;
    std::vector<std::string> maps{};
    std::string first{};    ///< Names the first thing that was missed.
    bool isEntered = false; ///< All of it can be reached from another entrance.
};

/// Such as `object 3 "star"`.
[[nodiscard]] std::string nameOfTarget(const Map& map, ObjectId id);
/// Such as `120,48`, for its middle.
[[nodiscard]] std::string placeWords(const Rect& place);

/// `key` names one of the lock's keys, if there is any.
[[nodiscard]] std::string describeLock(const Part& lock, const std::string& key, KeyTrouble trouble);
/// `lockWords` is what `describeLock` gave, if the obstacle is a lock.
[[nodiscard]] std::string describeObstacle(const Obstacle& obstacle, const std::string& lockWords, const Loss& loss);
/// Such as `41 goals and 2 maps lie behind it`.
[[nodiscard]] std::string describeLoss(const Loss& loss);

} // namespace sightline
