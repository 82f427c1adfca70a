#pragma once

#include "ui/workspace/per_map.h"

namespace sightline::ui {

class Workbench;

/// Tells in each tab what the store knows to be wrong with its files: one that is gone or cannot be reloaded, edits
/// that conflict with a change from outside, and settings that cannot be read or written.
class FileBanners {
public:
    explicit FileBanners(Workbench& bench);

private:
    /// What was last said, so that a banner which the user has closed stays away.
    struct Said {
        bool isGone = false;
        Problems unreadable{};
        std::size_t conflicts = 0;
        Problems settings{};
        Connection listening{};
    };

    void showFiles(OpenMap& open);
    void showSettings(OpenMap& open);
    void showConflicts(OpenMap& open);
    void askToOverwrite(OpenMap& open, const Problem& newer, const std::filesystem::path& target);

    Workbench& m_bench;
    PerMap<Said> m_said;
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
