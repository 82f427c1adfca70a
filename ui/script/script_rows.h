#pragma once

#include "core/exporting/exporters.h"
#include "ui/script/session.h"
#include "ui/script/windowless_host.h"

namespace sightline::script {

/// Keeps what a session's scripts have registered in the tables of `core`: exporters, checks, fixes and the map formats
/// that can be read. The last three are called on any thread, so their scripts are loaded once more, into engines that
/// have no window and that never hold it up.
class ScriptRows {
public:
    /// A check that takes longer over one map is stopped, and not run again.
    static constexpr std::chrono::seconds checkTimeLimit{10};
    static constexpr std::chrono::seconds formatTimeLimit{60};

    /// These two are for those engines, and so are called on any thread.
    struct Background {
        std::function<void(const Message&)> print{};
        WindowlessHost::GameSource knownGame{};
    };

    ScriptRows(Session& session, const Background& background);

    /// Each writes the one tileset of the map that it is given.
    [[nodiscard]] const std::vector<Exporter>& tilesetExporters() const { return m_tilesetExporters; }

private:
    std::vector<Registration> m_rows;
    std::vector<Exporter> m_tilesetExporters;
};

} // namespace sightline::script
