#include "ui/features/exporting/export_runner.h"

#include "ui/features/files/file_actions.h"
#include "ui/render/image_probe.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

const std::string exportSource = "export";

QString namesOfFiles(const std::vector<std::filesystem::path>& files)
{
    QStringList names;
    for (const std::filesystem::path& file : files)
        names << toQt(file.filename());
    return listOfFiles(names);
}

} // namespace

ExportRunner::ExportRunner(Workbench& bench, std::function<void(OpenMap&)> chooseAgain)
    : m_bench(bench), m_chooseAgain(std::move(chooseAgain))
{
    m_showingProgress = m_job.progressed.connect([this] {
        if (m_job.isRunning() && m_job.progress() > 0 && !m_isEnding)
            m_bench.notify(Tr::tr("Exporting the maps: %1%").arg(qRound(100 * m_job.progress())));
    });
}

ExportRunner::~ExportRunner()
{
    m_isEnding = true;
    m_job.finish();
}

template <typename T>
void ExportRunner::run(bool isScripted, std::function<Result<T>(const JobControl&)> work,
                       std::function<void(Result<T>)> done)
{
    if (isScripted)
        return done(withinMemory({}, [&] { return work({}); }));
    m_job.start<T>(
        std::move(work),
        [this, done = std::move(done)](Result<T> result) {
            if (!m_isEnding)
                done(std::move(result));
        },
        Urgency::Urgent);
}

OpenMap* ExportRunner::stillOpen(FileId map) const
{
    const std::vector<OpenMap*> maps = m_bench.workspace().maps();
    const auto found = std::ranges::find(maps, map, [](const OpenMap* open) { return open->document().id(); });
    return found == maps.end() ? nullptr : *found;
}

void ExportRunner::exportOne(OpenMap& open, const Snapshot& state, const Result<ExportTarget>& target, bool followsSave)
{
    m_job.finish();
    if (!target)
        return reportOne(&open, open.title(), failure(target.error()), followsSave);
    run<Exported>(
        target->exporter->isScripted,
        [state, file = open.file(), to = *target](const JobControl&) {
            return exportMap(state.map, file, *state.project, to);
        },
        [this, id = open.document().id(), title = open.title(), followsSave](const Result<Exported>& exported) {
            reportOne(stillOpen(id), title, exported, followsSave);
        });
}

void ExportRunner::reportOne(OpenMap* open, const QString& title, const Result<Exported>& exported, bool followsSave)
{
    if (open) {
        open->setProblems(exportSource, exported ? exported->warnings : Problems());
        open->hideBanner(exportSource);
    }
    if (exported) {
        const QString names = namesOfFiles(exported->files);
        if (!exported->warnings.empty())
            m_bench.notify(Tr::tr("Exported %1, with warnings").arg(names));
        else
            m_bench.notify(followsSave ? Tr::tr("Saved %1, and exported %2").arg(title, names)
                                       : Tr::tr("Exported %1").arg(names));
        // The same warnings would come with every save.
        if (!exported->warnings.empty() && !followsSave && open == m_bench.current())
            m_bench.showDock("problems");
        return;
    }
    Problem problem = exported.error();
    const bool isAboutMap = problem.file.empty() || (open && problem.file == open->file());
    problem.file = problem.file.filename();
    const QString text =
        (followsSave ? Tr::tr("%1 was saved, but not exported: %2") : Tr::tr("%1 was not exported: %2"))
            .arg(title, toQt(isAboutMap ? problem.message : describe(problem)));
    m_bench.notify(text);
    if (open) {
        open->showBanner(exportSource, {.text = text,
                                        .tone = Banner::Tone::Error,
                                        .choices = {{Tr::tr("Export As…"), [this, open] { m_chooseAgain(*open); }}}});
    }
}

void ExportRunner::exportGame(const std::filesystem::path& folder, const std::string& format)
{
    m_job.finish();
    const auto game = m_bench.workspace().game().exact();
    if (!game)
        return reportGame(failure(game.error()));
    const GameIndex& index = (*game)->index();
    std::vector<const IndexedMap*> maps;
    maps.reserve(index.maps.size());
    for (const auto& map : index.maps)
        maps.push_back(map.get());
    const ExportPlan plan = planExports(index, maps, index.place.root, folder, format);
    run<ExportedGame>(
        needsScripts(plan),
        [plan, project = m_bench.current()->document().snapshot().project](const JobControl& control) {
            LoadOptions options = probingImages();
            options.progress = control.progress;
            return exportAll(plan, options, *project);
        },
        [this](const Result<ExportedGame>& exported) { reportGame(exported); });
}

void ExportRunner::reportGame(const Result<ExportedGame>& exported)
{
    QString text;
    Problems problems;
    if (!exported) {
        text = Tr::tr("Nothing was exported: %1").arg(toQt(exported.error().message));
    } else if (exported->maps == 0 && exported->failures.empty()) {
        text = Tr::tr("No map has been exported yet. Choose a format, or use Export As on each map first.");
    } else {
        text = Tr::tr("Exported %n maps.", nullptr, pluralCount(exported->maps));
        if (!exported->failures.empty())
            text += ' ' + Tr::tr("%n maps could not be exported.", nullptr, pluralCount(exported->failures.size()));
        problems = exported->failures;
        std::ranges::copy(exported->warnings, std::back_inserter(problems));
    }
    m_bench.notify(text);
    OpenMap* open = m_bench.current();
    if (!open)
        return;
    // They are listed with the current map, whose layers and objects they are not about.
    for (Problem& problem : problems) {
        const std::string line = problem.line > 0 ? fmt::format(":{}", problem.line) : "";
        problem = {problem.severity, fmt::format("{}{}: {}", toUtf8(problem.file.filename()), line, problem.message)};
    }
    open->setProblems(exportSource, problems);
    open->hideBanner(exportSource);
    if (!exported || !exported->failures.empty())
        open->showBanner(exportSource, {.text = text, .tone = Banner::Tone::Error});
    if (!problems.empty())
        m_bench.showDock("problems");
}

} // namespace sightline::ui
