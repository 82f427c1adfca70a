#pragma once

#include <vector>

namespace sightline {

/// Unique within one map in memory, even where its file repeats or omits ids.
enum class ObjectId : int { None = 0 };
enum class LayerId : int { None = 0 };

/// Ascending and without repeats.
using ObjectIds = std::vector<ObjectId>;

constexpr int number(ObjectId id)
{
    return static_cast<int>(id);
}
constexpr int number(LayerId id)
{
    return static_cast<int>(id);
}

} // namespace sightline
