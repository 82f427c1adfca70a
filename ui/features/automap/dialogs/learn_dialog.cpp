#include "core/automap/authoring/learning.h"
#include "ui/features/automap/dialogs/live_layer_dialog.h"
#include "ui/features/automap/dialogs/rule_dialogs.h"

#include <QCheckBox>
#include <QFormLayout>

namespace sightline::ui {
namespace {

using automap::Learnt;

QString reportOf(const Learnt& learnt)
{
    const QString share = QLocale().toString(std::floor(learnt.accuracy() * 1000) / 10, 'f', 1);
    QString text =
        Tr::tr("%Ln rules explain %1% of the cells.", nullptr, pluralCount(learnt.rules.rules.size())).arg(share);
    if (const std::int64_t rest = learnt.unexplainedCount(); rest > 0)
        text += " " + Tr::tr("%Ln cells do not follow from them.", nullptr, pluralCount(rest));
    if (learnt.accuracy() < automap::poorAccuracy)
        text += " " + Tr::tr("That is few: the first layer says too little about the second. Try other layers.");
    return text;
}

/// Stays for as long as the user wants it, and leads to the cells that the rules do not explain.
void showReport(Workbench& bench, OpenMap& open, const Learnt& learnt, const std::string& layer)
{
    Banner banner{reportOf(learnt)};
    const auto select = [&bench, &open, layer, cells = learnt.unexplained.front()] {
        if (const Layer* art = automap::findTargetLayer(open.map(), layer))
            open.editor().setCurrentLayer(art->id);
        bench.tools().choose("tool.selectCells");
        open.tileChoices().select(cells);
        bench.canvas().reveal(Projection(open.map().grid).boundsOf(cells.bounds()));
    };
    if (learnt.unexplainedCount() > 0)
        banner.choices.push_back({Tr::tr("Select Those Cells"), select});
    open.showBanner("automap", std::move(banner));
}

/// Learns again, in the background, whenever the user picks other layers.
struct Learner {
    Job job{};
    Result<Learnt> learnt = failure("");
};

} // namespace

void askToLearnRules(Workbench& bench, automap::Automapper& automapper)
{
    auto* dialog =
        LiveLayerDialog::make(bench, automapper, Tr::tr("Learn Rules from This Map"), Tr::tr("Keep the Rules"), true);
    if (!dialog)
        return;
    OpenMap& open = dialog->openMap();
    const auto [source, target] = automap::likelyLayers(open.map(), open.editor().currentLayer());
    dialog->chooseLayers(source, target);
    auto* live = new QCheckBox(Tr::tr("Make the layer live now"));
    live->setChecked(true);
    dialog->form().addRow(live);

    const auto learner = std::make_shared<Learner>();
    keep(dialog, dialog->layersChanged.connect([dialog, learner, &open] {
        dialog->say(Tr::tr("Learning…"));
        learner->job.start<Learnt>(
            [lesson = automap::lessonIn(open.map(), dialog->source(), dialog->target())](const JobControl& job) {
                return lesson.and_then([&](const automap::Lesson& each) {
                    return automap::learnRules({&each, 1}, job.cancel);
                });
            },
            [dialog, &learnt = learner->learnt](Result<Learnt> result) {
                learnt = std::move(result);
                dialog->say(learnt ? reportOf(*learnt) : toQt(learnt.error().message),
                            !learnt || learnt->accuracy() < automap::poorAccuracy);
            });
    }));
    dialog->addLastRows();
    dialog->apply = [dialog, learner, live, &bench, &open] {
        learner->job.finish();
        return learner->learnt.and_then([&](const Learnt& learnt) {
            return dialog->createRules(learnt.rules)
                .and_then([&] { return live->isChecked() ? dialog->makeLive() : Status(); })
                .map([&] { showReport(bench, open, learnt, dialog->target()); });
        });
    };
    dialog->open();
}

} // namespace sightline::ui
