#include "ui/features/automap/dialogs/live_layer_dialog.h"
#include "ui/features/automap/dialogs/rule_dialogs.h"

namespace sightline::ui {

void askToMakeLayerLive(Workbench& bench, automap::Automapper& automapper)
{
    auto* dialog = LiveLayerDialog::make(bench, automapper, Tr::tr("Make a Layer Live"), Tr::tr("Make Live"));
    if (!dialog)
        return;
    dialog->addLastRows(true);
    dialog->say(Tr::tr("Choose a rule map or a list of them, or name a new file to start with no rules."));
    dialog->apply = [&bench, dialog]() -> Status {
        if (stampOf(dialog->rulesFile()).exists())
            return dialog->makeLive();
        return dialog->createRules(automap::blankGridRules(dialog->openMap().map(), dialog->source(), dialog->target()))
            .and_then([&] { return dialog->makeLive(); })
            .map([&] { bench.showDock("automap"); });
    };
    dialog->open();
}

} // namespace sightline::ui
