#pragma once

#include "core/base/signal.h"
#include "core/index/game_index.h"

#include <QFileSystemWatcher>

namespace sightline::ui {

/// Tells when the files of a game may have changed on disk.
class GameWatch {
public:
    GameWatch();

    /// Null watches nothing.
    void follow(const GameIndex* index);

    Signal<> changed;

private:
    QFileSystemWatcher m_watcher;
};

} // namespace sightline::ui
