#pragma once

#include "core/automap/automapper.h"

// The three ways to give a layer of the current map its rules.
namespace sightline::ui {

class Workbench;

/// The assistant: the user points at a block of a sheet.
void askForBlockRules(Workbench& bench, automap::Automapper& automapper);
void askToLearnRules(Workbench& bench, automap::Automapper& automapper);
/// With rules that exist, or with none yet.
void askToMakeLayerLive(Workbench& bench, automap::Automapper& automapper);

} // namespace sightline::ui
