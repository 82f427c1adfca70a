#include "ui/features/play/settings_link.h"

#include "core/io/settings_file.h"
#include "core/platform/files.h"
#include "core/store/settings_edit.h"

namespace sightline::ui {
namespace {

constexpr const char* settingsSource = "settings";

/// How one map's settings stand to its file.
struct StoredSettings {
    explicit StoredSettings(OpenMap& open)
        : settings(open.document().snapshot().settings), opened(open.file().empty() ? Shared<Settings>() : settings),
          mapFile(open.file())
    {}

    Shared<Settings> settings; ///< What the file said, or was last given.
    Shared<Settings> opened;
    std::filesystem::path mapFile;
    Connection writing;
};

void showSettingsProblems(OpenMap& open, const Problems& problems, const QString& consequence = {})
{
    open.setProblems(settingsSource, problems);
    if (consequence.isEmpty())
        return open.hideBanner(settingsSource);
    Problem brief = problems.front();
    brief.file = brief.file.filename();
    open.showBanner(settingsSource, {.text = consequence.arg(toQt(describe(brief))), .tone = Banner::Tone::Error});
}

} // namespace

SettingsLink::SettingsLink(Workspace& workspace) : m_workspace(workspace)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(100);
    m_settling.callOnTimeout([this] { read(); });
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    m_listening = {workspace.opened.connect([this](OpenMap& open) {
                       open.attached<StoredSettings>().writing =
                           open.document().historyChanged.connect([this, &open] { write(open); });
                   }),
                   workspace.currentChanged.connect([this] { m_settling.start(); })};
}

void SettingsLink::write(OpenMap& open)
{
    StoredSettings& stored = open.attached<StoredSettings>();
    const Shared<Settings>& now = open.document().snapshot().settings;
    if (open.document().gestureStart() || open.file().empty())
        return;
    const std::filesystem::path oldName = std::exchange(stored.mapFile, open.file());
    const bool renamed = oldName != open.file();
    if (!renamed && now == stored.settings)
        return;
    const Status saved = renamed ? carrySettings(oldName, open.file(), *stored.opened, *now)
                                 : saveSettings(open.file(), settingsFileFor(open.file()), *stored.settings, *now);
    if (renamed) {
        stored.settings = now;
        m_settling.start();
    }
    if (!saved)
        return showSettingsProblems(open, {saved.error()}, Tr::tr("The settings apply, but could not be saved. %1"));
    stored.settings = now;
    showSettingsProblems(open, {});
}

void SettingsLink::read()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    OpenMap* open = m_workspace.current();
    if (!open || open->file().empty())
        return;
    if (open->document().gestureStart())
        return m_settling.start();
    const std::filesystem::path file = settingsFileFor(open->file());
    m_watcher.addPath(toQt(isRegularFile(file) ? file : file.parent_path()));

    const auto loaded = loadSettings(open->file());
    if (!loaded)
        return showSettingsProblems(*open, {loaded.error()}, Tr::tr("The settings could not be read. %1"));
    StoredSettings& stored = open->attached<StoredSettings>();
    if (stored.settings == open->document().snapshot().settings)
        showSettingsProblems(*open, loaded->warnings);
    if (loaded->value == *stored.settings)
        return;
    stored.settings = loaded->value;
    changeSettings(open->document(), Tr::tr("Reload Settings").toStdString(),
                   [&](Settings& settings) { settings = loaded->value; });
}

} // namespace sightline::ui
