#pragma once

#include "ui/workspace/workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sightline::ui {

/// Keeps the current map's settings and its `sightline.json` alike. A change in the window is written as soon as its
/// gesture ends, and a change in the file comes in as an undo step.
class SettingsLink {
public:
    explicit SettingsLink(Workspace& workspace);

private:
    void write(OpenMap& open);
    void read();

    Workspace& m_workspace;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
