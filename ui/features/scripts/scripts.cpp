#include "ui/features/features.h"
#include "ui/features/scripts/console.h"
#include "ui/features/scripts/script_menus.h"
#include "ui/features/scripts/script_sources.h"
#include "ui/features/scripts/script_tool.h"
#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QDockWidget>
#include <QKeyEvent>
#include <QUrl>

namespace sightline::ui {
namespace {

/// The window's game, for the scripts that run on other threads.
struct GameForScripts {
    std::mutex mutex;
    std::shared_ptr<const Game> game;
};

/// Loads the scripts that `ScriptSources` allows, and again when they change. With none, it starts no engine.
class ScriptLoader : public QObject {
public:
    ScriptLoader(Workbench& bench, ScriptConsole& console) : sources(bench), m_bench(bench), m_console(console)
    {
        m_again.setSingleShot(true);
        m_again.callOnTimeout([this] { load(); });
        const auto shareGame = [this] {
            const std::scoped_lock lock(m_game->mutex);
            m_game->game = m_bench.workspace().game().game();
        };
        m_listening = {sources.changed.connect([this] { loadSoon(); }),
                       console.entered.connect([this](const QString& line) { evaluate(line); }),
                       bench.workspace().game().changed.connect(shareGame)};
        // At once, since the first map to be opened may be in a script's format.
        load();
    }

    ScriptSources sources;

    /// What asks for it may be in the middle of an edit, or of a script.
    void loadSoon() { m_again.start(0); }

private:
    void load()
    {
        if ((m_scripts && m_scripts->session().isRunning()) || QApplication::activeModalWidget())
            return m_again.start(200);
        // What has changed since the user agreed must not run.
        sources.look();
        m_again.stop();
        const bool hadScripts = m_scripts != nullptr;
        m_menus.reset();
        if (m_scripts)
            m_scripts->catchUp();
        m_scripts.reset();
        const std::vector<std::filesystem::path> files = sources.allowed();
        if (files.empty())
            return;
        script::searchBeside(files);
        start(files);
        if (hadScripts)
            m_console.print({.text = Tr::tr("%n script(s) loaded again.", nullptr,
                                            pluralCount(m_scripts->session().loaded().size()))
                                         .toStdString()});
    }

    void start(const std::vector<std::filesystem::path>& files)
    {
        m_scripts = std::make_unique<RunningScripts>(m_bench, m_console);
        for (const std::filesystem::path& file : files)
            m_scripts->report(m_scripts->session().load(file));
        const auto print = [scripts = QPointer(m_scripts.get())](const script::Message& message) {
            QMetaObject::invokeMethod(qApp, [scripts, message] {
                if (scripts)
                    scripts->host().print(message);
            });
        };
        const auto knownGame = [known = m_game](const std::filesystem::path& map) {
            const std::scoped_lock lock(known->mutex);
            return known->game && known->game->index().find(map) ? known->game : nullptr;
        };
        m_menus.emplace(*m_scripts, script::ScriptRows::Background{print, knownGame});
    }

    void evaluate(const QString& line)
    {
        if (!m_scripts)
            start({});
        QString answer;
        m_scripts->run({.label = Tr::tr("Console").toStdString()}, [&] {
            const QJSValue value = m_scripts->session().runtime().runText(line);
            answer = value.isUndefined() ? QString() : m_scripts->session().runtime().textOf(value);
        });
        if (!answer.isEmpty())
            m_console.print({.text = answer.toStdString()});
    }

    Workbench& m_bench;
    ScriptConsole& m_console;
    std::shared_ptr<GameForScripts> m_game = std::make_shared<GameForScripts>();
    QTimer m_again;
    std::unique_ptr<RunningScripts> m_scripts;
    std::optional<ScriptMenus> m_menus;
    std::vector<Connection> m_listening;
};

void addScriptActions(Workbench& bench, ScriptLoader& loader)
{
    const auto add = [&](Action row) {
        row.menu = Menu::Scripts;
        row.needsMap = false;
        bench.actions().add(std::move(row));
    };
    ScriptSources& sources = loader.sources;
    const auto showsConsole = [](Workbench& in) {
        return in.dock(consoleDockId) && !in.dock(consoleDockId)->isHidden();
    };
    add({.id = "scripts.console",
         .text = Tr::tr("&Console"),
         .checked = showsConsole,
         .run = [showsConsole](Workbench& in) {
             showsConsole(in) ? in.dock(consoleDockId)->hide() : in.focusDock(consoleDockId);
         }});
    add({.id = "scripts.reload", .text = Tr::tr("&Reload Scripts"), .run = [&loader](Workbench&) {
             loader.loadSoon();
         }});
    const auto showFolder = [&sources](Workbench& in, const QString& folder) {
        QDir().mkpath(folder);
        sources.look();
        in.notify(Tr::tr("Put scripts in %1.").arg(folder));
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
    };
    add({.id = "scripts.folder", .text = Tr::tr("&Open My Extensions Folder"), .run = [showFolder](Workbench& in) {
             showFolder(in, toQt(script::ownExtensionsFolder()));
         }});
    add({.id = "scripts.projectFolder",
         .text = Tr::tr("Open the Project's &Extensions Folder"),
         .enabled = [&sources](Workbench&) { return !sources.projectFolder().empty(); },
         .run = [showFolder, &sources](Workbench& in) { showFolder(in, toQt(sources.projectFolder())); }});
    add({.id = "scripts.ofTiled",
         .text = Tr::tr("Use &Tiled's Extensions Too"),
         .checked = [](Workbench&) { return ScriptSources::usesTiledFolder(); },
         .run = [&sources](Workbench&) { sources.useTiledFolder(!ScriptSources::usesTiledFolder()); }});
    add({.id = "scripts.ofProject",
         .text = Tr::tr("Run This &Project's Scripts"),
         .enabled = [&sources](Workbench&) { return sources.hasProjectScripts(); },
         .checked = [&sources](Workbench&) { return sources.runsProjectScripts(); },
         .run =
             [&sources](Workbench&) {
                 sources.trustProject(sources.runsProjectScripts() ? ScriptSources::Trust::None
                                                                   : ScriptSources::Trust::TheseScripts);
             }});
}

} // namespace

void installScripts(Workbench& bench)
{
    auto* console = new ScriptConsole;
    bench.addDock({.id = consoleDockId,
                   .title = Tr::tr("Console"),
                   .place = DockPlace::Bottom,
                   .order = 70,
                   .shown = false,
                   .widget = console});
    addScriptActions(bench, bench.make<ScriptLoader>(bench, *console));
    // A tool of `core` is told of a few keys only.
    bench.canvas().addInterceptor([&bench](QEvent& event) {
        const bool isKey = event.type() == QEvent::KeyPress || event.type() == QEvent::KeyRelease;
        if (const auto tool =
                isKey && bench.current() ? std::dynamic_pointer_cast<ScriptTool>(bench.current()->tool()) : nullptr)
            tool->takeKey(static_cast<QKeyEvent&>(event));
        return false;
    });
}

} // namespace sightline::ui
