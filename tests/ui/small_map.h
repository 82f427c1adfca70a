#pragma once

#include "tests/ui/window_fixture.h"

namespace sightline::test {

/// Writes and opens a map of 40×30 cells of 16 pixels. Its layer Ground (id 1) is red but for a green cell at 2,1.
/// Above that lies a group Decor (2) with a layer Trees (3) that has a blue cell at 5,5, and above all Things (4), with
/// the rectangles `player` at 320,240 and `door` at 600,440.
void openSmallMap(WindowFixture& ui, std::string_view name = "small.tmx");
/// Three tiles in a row: red, green and blue.
void writeSmallSheet(const std::filesystem::path& file);

} // namespace sightline::test
