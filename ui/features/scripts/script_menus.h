#pragma once

#include "ui/features/scripts/running_scripts.h"
#include "ui/script/script_rows.h"
#include "ui/workbench/action_table.h"

namespace sightline::ui {

/// Keeps the window's actions and tools, and the tables of `core`, in step with what the scripts have registered.
class ScriptMenus {
public:
    ScriptMenus(RunningScripts& scripts, script::ScriptRows::Background background);

private:
    struct ShownAction {
        QString id{};
        script::ActionLook look{};
        bool isEnabled = true;
        bool isVisible = true;
        bool isChecked = false;

        bool operator==(const ShownAction&) const = default;
    };

    void follow();
    void addActions();
    void addTools();
    void addTilesetExporters();
    /// Nothing if the key is Sightline's own, or another script's.
    [[nodiscard]] QString freeKey(const ShownAction& action);

    RunningScripts& m_scripts;
    script::ScriptRows::Background m_background;
    /// A copy, since menus may ask while a script runs.
    std::vector<ShownAction> m_shown;
    std::set<QString> m_toldOfKey;
    int m_revision = 0;
    std::optional<script::ScriptRows> m_rows;
    std::vector<Registration> m_actions;
    std::vector<Registration> m_toolsAndExporters;
    Connection m_following;
};

} // namespace sightline::ui
