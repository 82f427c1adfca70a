#include "ui/features/files/missing_files.h"

#include "core/io/relink.h"
#include "ui/render/image_probe.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/per_map.h"

#include <QFileDialog>

namespace sightline::ui {
namespace {

struct MissingFiles {
    std::vector<FileRef> listed{};
    Connection watching{};
};

void locate(Workbench& bench, OpenMap& open, const FileRef& missing)
{
    const QString name = toQt(missing.path().filename());
    const QString suffix = QFileInfo(name).suffix();
    const QString chosen =
        QFileDialog::getOpenFileName(bench.window(), Tr::tr("Locate %1").arg(name), toQt(open.file().parent_path()),
                                     Tr::tr("Files of the same kind (*.%1);;All files (*)").arg(suffix));
    if (chosen.isEmpty())
        return;
    Loaded<int> relinked;
    const bool done = open.editor().edit(Tr::tr("Locate Files").toStdString(), [&](Map& map) -> Status {
        auto result = relink(map, missing, toPath(chosen), probingImages());
        if (!result)
            return failure(result.error());
        relinked = std::move(*result);
        return {};
    });
    if (!done)
        return;
    std::erase_if(relinked.warnings, [](const Problem& problem) { return problem.rule == "missing-file"; });
    open.setProblems("relink", relinked.warnings);
    bench.notify(relinked.value == 1 ? Tr::tr("Relinked %1").arg(name)
                                     : Tr::tr("Relinked %n files that moved together", nullptr, relinked.value));
}

void listMissingFiles(Workbench& bench, OpenMap& open, MissingFiles& known)
{
    const std::vector<FileRef> missing = missingFiles(open.map());
    if (std::exchange(known.listed, missing) == missing)
        return;
    const auto locating = [&](const FileRef& file) {
        return Choice{Tr::tr("Locate…"), [&bench, &open, file] { locate(bench, open, file); }};
    };
    std::vector<ListedProblem> rows;
    rows.reserve(missing.size());
    for (const FileRef& file : missing) {
        rows.push_back({.problem = {.severity = Severity::Error,
                                    .message = Tr::tr("%1 was not found.").arg(toQt(file.text())).toStdString(),
                                    .rule = "missing-file",
                                    .file = file.path()},
                        .fix = locating(file)});
    }
    open.setProblems("files", std::move(rows));
    if (missing.empty())
        return open.hideBanner("files");
    const QString name = toQt(missing.front().path().filename());
    open.showBanner(
        "files",
        {.text = missing.size() == 1
                     ? Tr::tr("%1 was not found. You can still edit and save: nothing is lost.").arg(name)
                     : Tr::tr("%n files were not found, among them %1. You can still edit and save: nothing is lost.",
                              nullptr, pluralCount(missing.size()))
                           .arg(name),
         .tone = Banner::Tone::Warning,
         .choices = {locating(missing.front())}});
}

bool mayChangeFiles(const ChangeSet& changes)
{
    const auto linkOf = [](const Object* object) {
        return object && object->templateLink ? std::pair(true, object->loadedTemplate())
                                              : std::pair<bool, const Template*>();
    };
    return changes.tilesets || changes.layerTree || !changes.layers.empty() ||
           std::ranges::any_of(changes.objects,
                               [&](const auto& each) { return linkOf(each.before) != linkOf(each.after); });
}

} // namespace

void watchMissingFiles(Workbench& bench)
{
    auto& perMap = bench.make<PerMap<MissingFiles>>();
    bench.keep(bench.workspace().fileOpened.connect([&bench, &perMap](OpenMap& open) {
        MissingFiles& known = perMap.of(open);
        listMissingFiles(bench, open, known);
        known.watching =
            open.document().changed.connect([&bench, &open, &known](const ChangeSet& changes, const Snapshot&) {
                // A file that has come back changes nothing that a change set tells.
                if (mayChangeFiles(changes) || changes.isEmpty())
                    listMissingFiles(bench, open, known);
            });
    }));
}

} // namespace sightline::ui
