#include "ui/features/scripts/script_sources.h"

#include "ui/common/preferences.h"
#include "ui/workbench/workbench.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace sightline::ui {
namespace {

const QString tiledFolderPreference = "scripts/useTiledFolder";
const QByteArray wholeFolder = "folder";

} // namespace

ScriptSources::ScriptSources(Workbench& bench)
    : m_bench(bench), m_following{bench.workspace().currentChanged.connect([this] { followMap(); }),
                                  bench.workspace().game().changed.connect([this] { followMap(); })}
{
    // An editor may write a file in several steps.
    m_soon.setSingleShot(true);
    m_soon.setInterval(200);
    m_soon.callOnTimeout([this] { look(); });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        QObject::connect(&m_watcher, signal, &m_soon, qOverload<>(&QTimer::start));
}

bool ScriptSources::findProjectFolder()
{
    const auto& game = m_bench.workspace().game().game();
    const auto folder =
        script::projectExtensionsFolder(m_file, game ? game->index().place.root : std::filesystem::path());
    return std::exchange(m_projectFolder, folder) != folder;
}

void ScriptSources::followMap()
{
    const OpenMap* open = m_bench.workspace().currentFile();
    // The last project's scripts stay while no file is shown.
    if (open && !open->document().ownFile().path.empty())
        m_file = open->document().ownFile().path;
    const auto& game = m_bench.workspace().game().game();
    const std::pair place(m_file.parent_path(), game ? game->index().place : Place());
    const bool hasMoved = std::exchange(m_place, place) != place;
    if (hasMoved && findProjectFolder())
        look();
    else
        ask();
}

void ScriptSources::look()
{
    findProjectFolder();
    const script::ExtensionFiles own = script::extensionsIn(script::ownExtensionsFolder());
    const script::ExtensionFiles ofTiled = script::extensionsIn(script::tiledExtensionsFolder());
    m_scriptsOfTiled = ofTiled.entries.size();
    m_project = script::extensionsIn(m_projectFolder);
    if (!m_project.areForTheEditor())
        m_project.entries.clear();
    m_projectPrint = m_project.fingerprint();

    std::vector<const script::ExtensionFiles*> sources{&own};
    if (usesTiledFolder())
        sources.push_back(&ofTiled);
    QStringList watched;
    const auto watch = [&](const std::filesystem::path& path) { watched << toQt(path); };
    // A folder that is not there yet shows in the one above it.
    for (const std::filesystem::path& folder : {script::ownExtensionsFolder(), m_projectFolder}) {
        if (!folder.empty() && !QFileInfo(folder).exists() && QFileInfo(folder.parent_path()).exists())
            watch(folder.parent_path());
    }
    sources.push_back(&m_project);
    QByteArray print;
    m_allowed.clear();
    for (const script::ExtensionFiles* source : sources) {
        std::ranges::for_each(source->folders, watch);
        std::ranges::for_each(source->scripts, watch);
        if (source->entries.empty() || (source == &m_project && !runsProjectScripts()))
            continue;
        print += source == &m_project ? m_projectPrint : source->fingerprint();
        m_allowed.insert(m_allowed.end(), source->entries.begin(), source->entries.end());
    }
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!watched.isEmpty())
        m_watcher.addPaths(watched);
    ask();
    if (std::exchange(m_allowedPrint, print) != print)
        changed.notify();
}

QString ScriptSources::trustKey() const
{
    return "scripts/trusted/" +
           QCryptographicHash::hash(toQt(m_projectFolder).toUtf8(), QCryptographicHash::Sha256).toHex();
}

bool ScriptSources::runsProjectScripts() const
{
    if (!hasProjectScripts())
        return false;
    const QByteArray agreed = preferences().value(trustKey()).toString().toLatin1();
    return agreed == wholeFolder || agreed == m_projectPrint;
}

void ScriptSources::trustProject(Trust trust)
{
    if (trust == Trust::None)
        preferences().remove(trustKey());
    else
        preferences().setValue(trustKey(), QString::fromLatin1(trust == Trust::Folder ? wholeFolder : m_projectPrint));
    look();
}

bool ScriptSources::usesTiledFolder()
{
    return preferences().value(tiledFolderPreference).toBool();
}

void ScriptSources::useTiledFolder(bool uses)
{
    preferences().setValue(tiledFolderPreference, uses);
    for (OpenMap* open : m_bench.workspace().files())
        open->hideBanner("tiledScripts");
    look();
}

void ScriptSources::ask()
{
    OpenMap* open = m_bench.workspace().currentFile();
    if (!open)
        return;
    if (m_scriptsOfTiled > 0 && !preferences().contains(tiledFolderPreference) &&
        !std::exchange(m_hasOfferedTiled, true)) {
        open->showBanner("tiledScripts",
                         {.text = Tr::tr("You have %n script(s) in Tiled's extensions folder. They can run here too.",
                                         nullptr, pluralCount(m_scriptsOfTiled)),
                          .choices = {{Tr::tr("Use Them"), [this] { useTiledFolder(true); }},
                                      {Tr::tr("No, Thanks"), [this] { useTiledFolder(false); }}}});
    }
    if (!hasProjectScripts() || runsProjectScripts() || open->document().ownFile().path.empty()) {
        m_asked.of(*open).clear();
        return open->hideBanner("projectScripts");
    }
    if (std::exchange(m_asked.of(*open), m_projectPrint) == m_projectPrint)
        return;
    const QString folder = toQt(m_projectFolder.parent_path().filename() / m_projectFolder.filename());
    const QString text =
        preferences().contains(trustKey())
            ? Tr::tr("The scripts in %1 have changed since you agreed to run them.").arg(folder)
            : Tr::tr("This project has %n script(s) in %1. A script can do all that you can: run them only if you "
                     "trust where the project is from.",
                     nullptr, pluralCount(m_project.entries.size()))
                  .arg(folder);
    open->showBanner("projectScripts",
                     {.text = text,
                      .tone = Banner::Tone::Warning,
                      .choices = {{Tr::tr("Run These Scripts"), [this] { trustProject(Trust::TheseScripts); }},
                                  {Tr::tr("Always Trust This Folder"), [this] { trustProject(Trust::Folder); }}}});
}

} // namespace sightline::ui
