#pragma once

#include "tests/bench/process.h"

namespace sightline::bench {

void printTableHead();
/// Prints the medians as a line of a Markdown table, and returns whether they meet what the row must.
bool printRow(const Row& row, const std::vector<Sample>& ours, const std::vector<Sample>& tiled);

} // namespace sightline::bench
