#pragma once

#include <QString>

namespace sightline::ui {

class Workbench;

/// Every shortcut and every tool's hint, as Markdown: the manual's page of keys, and what Help shows.
[[nodiscard]] QString keyList(Workbench& bench);

} // namespace sightline::ui
