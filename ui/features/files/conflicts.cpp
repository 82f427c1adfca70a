#include "ui/features/files/conflicts.h"

#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

constexpr std::size_t mostListedConflicts = 300;

/// Merges whose conflicts went to the edits, until the user has chosen.
struct OpenConflicts {
    std::vector<Combined> merges{};
};

void takeTheFiles(OpenMap& open)
{
    open.cancelGesture();
    Snapshot state = open.document().snapshot();
    for (const Combined& merge : open.attached<OpenConflicts>().merges)
        state = yieldToFiles(merge, state);
    dropConflicts(open);
    open.document().reload(Tr::tr("Take the File's Changes").toStdString(), state, open.document().saved(), 0);
}

void askAboutConflicts(Workbench& bench, OpenMap& open)
{
    std::vector<ListedProblem> listed;
    std::size_t count = 0;
    for (const Combined& merge : open.attached<OpenConflicts>().merges) {
        count += merge.conflicts.size();
        for (const Change& conflict :
             std::span(merge.conflicts).first(std::min(merge.conflicts.size(), mostListedConflicts))) {
            listed.push_back({.problem = {.message = conflict.description,
                                          .rule = "conflict",
                                          .layer = conflict.layer,
                                          .object = conflict.object},
                              .place = conflict.place});
        }
    }
    const QString text = count == 1
                             ? Tr::tr("One of your edits conflicts with a change outside; the rest is merged.\n%1")
                                   .arg(toQt(listed.front().problem.message))
                             : Tr::tr("%Ln of your edits conflict with changes outside; the rest is merged.\n"
                                      "They are listed under Problems, and the map shows your side.",
                                      nullptr, pluralCount(count));
    open.setProblems("conflicts", std::move(listed));
    open.showBanner("conflicts", {.text = text,
                                  .tone = Banner::Tone::Warning,
                                  .choices = {{Tr::tr("Keep Mine"),
                                               [&bench, &open] {
                                                   dropConflicts(open);
                                                   bench.notify(Tr::tr("Kept your edits"));
                                               }},
                                              {Tr::tr("Take the File's"), [&bench, &open] {
                                                   takeTheFiles(open);
                                                   bench.notify(Tr::tr("Took the file's changes"));
                                               }}}});
    if (bench.current() == &open)
        bench.showDock("problems");
}

} // namespace

void takeIn(Workbench& bench, OpenMap& open, const QString& label, Combined combined, std::size_t bytes)
{
    Editor& editor = open.editor();
    const IdMatch ids = std::move(combined.ids);
    ObjectIds selection;
    for (const ObjectId id : editor.selection()) {
        if (ids.objects.contains(id))
            selection.push_back(ids.objects.at(id));
    }
    std::ranges::sort(selection);
    const auto layer = ids.layers.find(editor.currentLayer());
    editor.document().reload(label.toStdString(), combined.state, combined.onDisk, bytes);

    ObjectIds kept;
    editor.map().forEachObject(selection, [&](const Layer&, const Object& object) { kept.push_back(object.id); });
    editor.select(std::move(kept));
    if (layer != ids.layers.end() && editor.map().findLayer(layer->second))
        editor.setCurrentLayer(layer->second);
    if (!combined.conflicts.empty()) {
        open.attached<OpenConflicts>().merges.push_back(std::move(combined));
        askAboutConflicts(bench, open);
    }
}

bool mustSettleConflicts(Workbench& bench, OpenMap& open, const std::filesystem::path& file)
{
    // Saving under another name leaves the map's file alone, but not its tilesets or its project.
    const auto isAtStake = [&](const Change& conflict) {
        return file == open.file() || conflict.subject == Change::Subject::Tileset ||
               conflict.subject == Change::Subject::Project;
    };
    if (std::ranges::none_of(open.attached<OpenConflicts>().merges,
                             [&](const Combined& merge) { return std::ranges::any_of(merge.conflicts, isAtStake); }))
        return false;
    bench.workspace().setCurrent(bench.workspace().tabOf(open));
    askAboutConflicts(bench, open);
    bench.notify(Tr::tr("Not saved: first choose between your edits and the file's"));
    return true;
}

void dropConflicts(OpenMap& open)
{
    open.attached<OpenConflicts>().merges.clear();
    open.setProblems("conflicts", Problems());
    open.hideBanner("conflicts");
}

} // namespace sightline::ui
