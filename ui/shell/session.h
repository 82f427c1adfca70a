#pragma once

#include "core/base/signal.h"

#include <QTimer>

#include <memory>

class QLockFile;

namespace sightline::ui {

class OpenMap;
class Workbench;

/// Remembers where the user was: the open tabs, and for each recent map the canvas's place and the current layer.
class Session {
public:
    explicit Session(Workbench& bench);
    ~Session();

    /// Opens the tabs of the last run, and keeps the list up to date from then on. While one window does that, another
    /// starts empty and leaves the list alone, so that no map ends up in two windows.
    void reopenTabs();
    void remember();

private:
    void rememberViews(const std::vector<OpenMap*>& maps);
    void restoreView(OpenMap& open);

    Workbench& m_bench;
    std::unique_ptr<QLockFile> m_tabsLock;
    QTimer m_settling;
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
