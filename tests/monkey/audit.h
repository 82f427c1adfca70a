#pragma once

#include "tests/support/random_map.h"
#include "ui/workspace/workspace.h"

namespace sightline::test {

/// Watches one round of the monkey, and checks at its end that:
///
/// - no file has changed since the last save;
/// - the tabs can undo all their steps in a random order, and redoing them brings the edits back;
/// - after a save, the files hold what the tabs show;
/// - undoing everything and saving restores every byte, unless a tab was closed whose edits had been written.
class Audit {
public:
    Audit(ui::Workspace& workspace, std::filesystem::path folder);
    /// A window that has agreed to close may have discarded the steps of tabs that are still there.
    void noteWindowClosed() { m_savedEditsWereLeft = m_settingsWereLeft = true; }
    /// Accepting a finding or a game's guesses writes `sightline.json` at once, and is no undo step.
    void noteNotice(const QString& text)
    {
        if (text.startsWith("Accepted in") || text.startsWith("The guesses are now in"))
            m_settingsWereLeft = true;
    }
    void finish(Dice& dice);
    [[nodiscard]] bool expectsFirstBytes() const { return !m_savedEditsWereLeft; }

    int undoSteps = 0;
    std::vector<std::string> faults;

private:
    using Files = std::map<std::filesystem::path, std::string>;

    void watch(ui::OpenMap& open);
    /// All but `sightline.json`, stamps and new rules, which are written at once.
    [[nodiscard]] Files filesOnDisk(bool atStart = false) const;
    [[nodiscard]] std::map<std::filesystem::path, Settings> settingsOnDisk() const;
    /// The maps and tilesets of the tabs, as a save would write them.
    [[nodiscard]] Files filesInTabs() const;
    void expectOnDisk(const Files& expected, std::string_view when);
    void saveAll();
    /// Gives the tab of each step, in the order in which they were undone.
    std::vector<Document*> undoAll(Dice& dice);

    ui::Workspace& m_workspace;
    std::filesystem::path m_folder;
    Files m_first;
    Files m_lastSaved;
    std::map<std::filesystem::path, Settings> m_firstSettings;
    std::set<const ui::OpenMap*> m_edited;
    std::set<const ui::OpenMap*> m_editedBeforeASave;
    bool m_savedEditsWereLeft = false;
    bool m_settingsWereLeft = false;
    std::vector<Connection> m_listening;
};

} // namespace sightline::test
