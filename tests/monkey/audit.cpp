#include "tests/monkey/audit.h"

#include "core/io/loaded_text.h"
#include "core/io/settings_file.h"
#include "core/stamps/saved_stamps.h"

#include <fmt/format.h>

namespace sightline::test {

namespace fs = std::filesystem;

Audit::Audit(ui::Workspace& workspace, fs::path folder)
    : m_workspace(workspace), m_folder(std::move(folder)), m_first(filesOnDisk(true)), m_lastSaved(m_first),
      m_firstSettings(settingsOnDisk())
{
    const auto noteSave = [this] {
        m_lastSaved = filesOnDisk();
        m_editedBeforeASave.insert(m_edited.begin(), m_edited.end());
    };
    m_listening = {workspace.fileOpened.connect([this](ui::OpenMap& open) { watch(open); }),
                   workspace.saved.connect([noteSave](ui::OpenMap&) { noteSave(); }),
                   workspace.saveFailed.connect([noteSave](ui::OpenMap&, const Problem&) { noteSave(); })};
    for (ui::OpenMap* open : workspace.files())
        watch(*open);
}

void Audit::watch(ui::OpenMap& open)
{
    m_listening.push_back(open.document().historyChanged.connect([this, &open] {
        if (open.document().canUndo())
            m_edited.insert(&open);
    }));
    m_listening.push_back(open.aboutToGo.connect([this, &open] {
        m_savedEditsWereLeft = m_editedBeforeASave.erase(&open) > 0 || m_savedEditsWereLeft;
        m_settingsWereLeft = m_edited.erase(&open) > 0 || m_settingsWereLeft;
    }));
}

Audit::Files Audit::filesOnDisk(bool atStart) const
{
    Files files;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(m_folder)) {
        if (!file.is_regular_file() || file.path().filename() == "sightline.json" || isStampFile(file.path()) ||
            file.path().filename() == "rules.txt")
            continue;
        std::string bytes = readFile(file.path()).value_or("");
        if (atStart || m_first.contains(file.path()) || bytes.find("rule_options") == std::string::npos)
            files[file.path()] = std::move(bytes);
    }
    return files;
}

std::map<fs::path, Settings> Audit::settingsOnDisk() const
{
    std::map<fs::path, Settings> settings;
    for (const auto& file : m_first) {
        if (const auto read = formatForSuffix(file.first) ? loadSettings(file.first) : Loaded<Settings>())
            settings[file.first] = read->value;
    }
    return settings;
}

Audit::Files Audit::filesInTabs() const
{
    Files files;
    for (const ui::OpenMap* open : m_workspace.files()) {
        if (open->file().empty())
            continue;
        if (!open->document().isTileset())
            files[open->file()] = mapText(open->map(), open->file()).value_or("not writable");
        for (const TilesetRef& used : open->map().tilesets) {
            if (used.isExternal() && m_first.contains(used.file.path()))
                files[used.file.path()] = tilesetText(*used.tileset, used.file.path()).value_or("not writable");
        }
    }
    return files;
}

void Audit::expectOnDisk(const Files& expected, std::string_view when)
{
    for (const auto& [file, bytes] : expected) {
        if (readFile(file) != bytes)
            faults.push_back(fmt::format("{} differs {}", file.lexically_relative(m_folder).string(), when));
    }
}

void Audit::saveAll()
{
    // Pasted tiles bring their tileset from an earlier round, whose folder is gone. Edits to that cannot be saved.
    bool isExcused = false;
    const Connection failing = m_workspace.saveFailed.connect([&](ui::OpenMap&, const Problem& problem) {
        if (fs::exists(problem.file.parent_path()) || problem.file.empty())
            faults.push_back(describe(problem));
        else
            isExcused = true;
    });
    for (ui::OpenMap* open : m_workspace.files()) {
        if (!open->file().empty())
            m_workspace.save(*open, open->file());
    }
    m_workspace.finishSaving();
    if (!isExcused)
        expectOnDisk(filesInTabs(), "from what its tab shows, after a save");
}

std::vector<Document*> Audit::undoAll(Dice& dice)
{
    std::vector<Document*> undone;
    for (std::vector<ui::OpenMap*> untried = m_workspace.files(); !untried.empty();) {
        const auto next = untried.begin() + static_cast<std::ptrdiff_t>(dice.below(untried.size()));
        if (Document& document = (*next)->document(); document.canUndo() && document.undo()) {
            undone.push_back(&document);
            untried = m_workspace.files();
        } else {
            untried.erase(next);
        }
    }
    if (std::ranges::any_of(m_workspace.files(), [](const ui::OpenMap* open) { return open->document().canUndo(); }))
        faults.emplace_back("the tabs wait for each other, and none can undo");
    return undone;
}

void Audit::finish(Dice& dice)
{
    m_workspace.setCurrent(nullptr); // Ends a game, a gesture and the typing of a name.
    expectOnDisk(m_lastSaved, "from what was last saved");
    const Files edited = filesInTabs();
    for (const ui::OpenMap* open : m_workspace.maps()) {
        const fs::path file = open->file().empty() ? m_folder / "untitled.tmx" : open->file();
        if (const auto again =
                mapText(open->map(), file).and_then([&](const std::string& text) { return parseMap(text, file); });
            !again)
            faults.push_back("an edited map does not load again: " + describe(again.error()));
    }
    if (dice.oneIn(2))
        saveAll();

    const std::vector<Document*> undone = undoAll(dice);
    undoSteps = static_cast<int>(undone.size());
    std::for_each(undone.rbegin(), undone.rend(), [](Document* document) { document->redo(); });
    if (filesInTabs() != edited)
        faults.emplace_back("redoing everything does not bring the edits back");

    undoAll(dice);

    saveAll();
    if (expectsFirstBytes())
        expectOnDisk(m_first, "after undoing everything and saving");
    if (!m_settingsWereLeft && settingsOnDisk() != m_firstSettings)
        faults.emplace_back("sightline.json says something else after undoing everything");
}

} // namespace sightline::test
