#pragma once

#include "core/index/place.h"
#include "ui/script/extension_files.h"
#include "ui/workspace/per_map.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sightline::ui {

class Workbench;

/// Decides which scripts the window runs: the user's own, Tiled's if the user wants them, and those of the current
/// map's project once the user has agreed. It asks with banners, and watches the folders.
class ScriptSources {
public:
    explicit ScriptSources(Workbench& bench);

    /// In the order in which to load them.
    [[nodiscard]] const std::vector<std::filesystem::path>& allowed() const { return m_allowed; }
    /// The list, or what one of the scripts or their imports says.
    Signal<> changed;
    void look();

    /// Empty until a file is shown.
    [[nodiscard]] const std::filesystem::path& projectFolder() const { return m_projectFolder; }
    [[nodiscard]] bool hasProjectScripts() const { return !m_project.entries.empty(); }
    [[nodiscard]] bool runsProjectScripts() const;
    enum class Trust { None, TheseScripts, Folder };
    void trustProject(Trust trust);

    [[nodiscard]] static bool usesTiledFolder();
    void useTiledFolder(bool uses);

private:
    /// Returns whether it is another one.
    bool findProjectFolder();
    void followMap();
    void ask();
    [[nodiscard]] QString trustKey() const;

    Workbench& m_bench;
    std::filesystem::path m_file;
    /// The folder of that file, and its game, when the project was last looked for.
    std::pair<std::filesystem::path, Place> m_place;
    std::filesystem::path m_projectFolder;
    script::ExtensionFiles m_project;
    QByteArray m_projectPrint;
    std::size_t m_scriptsOfTiled = 0;
    std::vector<std::filesystem::path> m_allowed;
    QByteArray m_allowedPrint;
    /// What each map's banner has asked about, so that one which was closed stays so.
    PerMap<QByteArray> m_asked;
    bool m_hasOfferedTiled = false;
    QFileSystemWatcher m_watcher;
    QTimer m_soon;
    std::vector<Connection> m_following;
};

} // namespace sightline::ui
