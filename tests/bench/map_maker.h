#pragma once

// The benchmark's maps, in the current folder. docs/performance.md describes them.
namespace sightline::bench {

[[nodiscard]] bool haveMaps();
void makeMaps();

} // namespace sightline::bench
