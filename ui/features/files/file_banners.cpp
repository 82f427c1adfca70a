#include "ui/features/files/file_banners.h"

#include "ui/common/convert.h"
#include "ui/features/files/file_actions.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {

FileBanners::FileBanners(Workbench& bench) : m_bench(bench)
{
    const auto follow = [this](OpenMap& open) {
        const auto show = [this, &open] {
            showFiles(open);
            showSettings(open);
            showConflicts(open);
        };
        m_said.of(open).listening = open.document().historyChanged.connect(show);
        show();
    };
    const auto explain = [this](OpenMap& open, const Problem& refusal, const std::filesystem::path& target) {
        showTabOfFailedSave(m_bench.workspace(), open);
        if (refusal.rule != conflictRule)
            return askToOverwrite(open, refusal, target);
        m_said.of(open).conflicts = 0;
        showConflicts(open);
        m_bench.notify(toQt(refusal.message));
    };
    m_listening = {bench.workspace().fileOpened.connect(follow), bench.workspace().saveRefused.connect(explain)};
}

void FileBanners::showFiles(OpenMap& open)
{
    Said& said = m_said.of(open);
    const HeldFile& own = open.document().ownFile();
    if (const bool wasGone = std::exchange(said.isGone, own.isGone()); !own.isGone()) {
        open.hideBanner("gone");
    } else if (!wasGone) {
        open.showBanner("gone", {.text = Tr::tr("%1 was deleted or moved. It is still open here.").arg(open.title()),
                                 .tone = Banner::Tone::Warning,
                                 .choices = {{Tr::tr("Save"), [this, &open] { saveInPlace(m_bench, open); }},
                                             {Tr::tr("Save As…"), [this, &open] { saveAs(m_bench, open); }}},
                                 .isPressing = true});
    }

    Problems problems = open.document().store().unreadableFilesOf(open.document().id());
    if (std::exchange(said.unreadable, problems) == problems)
        return;
    for (Problem& problem : problems) {
        problem.severity = Severity::Warning;
        problem.message = Tr::tr("%1 was changed outside, but cannot be reloaded yet: %2")
                              .arg(toQt(problem.file.filename()), toQt(problem.message))
                              .toStdString();
    }
    open.setProblems("reload", problems);
    open.hideBanner("unreadable");
}

void FileBanners::showSettings(OpenMap& open)
{
    const HeldFiles& files = open.document().store().files();
    const HeldFile& map = files[open.document().id()];
    const HeldFile& file = files[map.settings];
    const std::optional<Problem>& error = file.unwritable   ? file.unwritable
                                          : file.unreadable ? file.unreadable
                                                            : map.applied.error;
    Problems problems = error ? Problems{*error} : map.applied.warnings;
    if (file.unwritable)
        problems.front().rule = "unsaved-settings";
    if (open.document().isTileset() || std::exchange(m_said.of(open).settings, problems) == problems)
        return;
    open.setProblems("settings", problems);
    if (!error)
        return open.hideBanner("settings");
    problems.front().file = error->file.filename();
    const QString text = file.unwritable ? Tr::tr("The settings apply, but could not be saved. %1")
                                         : Tr::tr("The settings could not be read. %1");
    open.showBanner("settings", {.text = text.arg(toQt(describe(problems.front()))), .tone = Banner::Tone::Error});
}

void FileBanners::showConflicts(OpenMap& open)
{
    constexpr std::size_t mostListed = 300;
    Store& store = open.document().store();
    std::vector<ListedProblem> listed;
    std::size_t count = 0;
    for (const Conflict* conflict : store.conflictsIn(open.document().id())) {
        count += conflict->clashes.size();
        for (const Change& clash : std::span(conflict->clashes).first(std::min(conflict->clashes.size(), mostListed))) {
            listed.push_back({.problem = {.message = clash.description,
                                          .rule = "conflict",
                                          .layer = clash.layer,
                                          .object = clash.object},
                              .place = clash.place});
        }
    }
    if (std::exchange(m_said.of(open).conflicts, count) == count)
        return;
    open.setProblems("conflicts", listed);
    if (count == 0)
        return open.hideBanner("conflicts");

    const auto choice = [&](const QString& text, Winner winner, const QString& outcome) {
        return Choice{text, [&bench = m_bench, &store, id = open.document().id(), winner, outcome] {
                          store.settleConflicts(id, winner);
                          bench.notify(outcome);
                      }};
    };
    const QString text = count == 1
                             ? Tr::tr("One of your edits conflicts with a change outside; the rest is merged.\n%1")
                                   .arg(toQt(listed.front().problem.message))
                             : Tr::tr("%Ln of your edits conflict with changes outside; the rest is merged.\n"
                                      "They are listed under Problems, and the map shows your side.",
                                      nullptr, pluralCount(count));
    open.showBanner("conflicts",
                    {.text = text,
                     .tone = Banner::Tone::Warning,
                     .choices = {choice(Tr::tr("Keep Mine"), Winner::Change, Tr::tr("Kept your edits")),
                                 choice(Tr::tr("Take the File's"), Winner::Target, Tr::tr("Took the file's changes"))},
                     .isPressing = true});
    if (m_bench.current() == &open)
        m_bench.showDock("problems");
}

void FileBanners::askToOverwrite(OpenMap& open, const Problem& newer, const std::filesystem::path& target)
{
    const auto overwrite = [&workspace = m_bench.workspace(), &open, file = newer.file, target] {
        workspace.store().allowOverwriting(file);
        workspace.save(open, target);
    };
    Banner banner{.text = Tr::tr("Not saved: %1 was changed outside, and cannot be merged.\n%2")
                              .arg(toQt(newer.file.filename()), toQt(newer.message)),
                  .tone = Banner::Tone::Error,
                  .choices = {{Tr::tr("Overwrite It"), overwrite}}};
    // Under any name, a save would write the same tileset or project.
    if (newer.file == open.file())
        banner.choices.push_back({Tr::tr("Save As…"), [this, &open] { saveAs(m_bench, open); }});
    open.showBanner("unreadable", std::move(banner));
}

} // namespace sightline::ui
