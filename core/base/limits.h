#pragma once

#include <cstdint>

/// Past one of these the answer is a refusal that names it, before anything large is allocated.
namespace sightline::limits {

inline constexpr std::int64_t fileBytes = std::int64_t{1} << 30;
inline constexpr std::int64_t cells = std::int64_t{1} << 28;
inline constexpr std::int64_t objects = 2'000'000;
inline constexpr std::int64_t layers = 4096;
inline constexpr int nesting = 128;
/// The names, classes and points that all instances together copy from their templates.
inline constexpr std::int64_t inheritedBytes = std::int64_t{1} << 28;
inline constexpr std::int64_t imagePixels = std::int64_t{1} << 29;

/// The farthest column or row from the origin, so that sums of cell coordinates fit an `int`.
inline constexpr int cellCoordinate = 1 << 28;
/// The largest tile side, margin, spacing, offset or skew, in pixels.
inline constexpr int tileSide = 1 << 20;
/// The maps of one game or one world, and the files and folders that are looked at to find them.
inline constexpr std::int64_t gameMaps = 20'000;
inline constexpr std::int64_t gameEntries = 500'000;

} // namespace sightline::limits
