#pragma once

#include "core/automap/automapper.h"
#include "ui/script/host.h"

#include <list>

namespace sightline::script {

/// The host of a command, and of scripts that run in the background. It has a store of its own.
class WindowlessHost final : public Host {
public:
    using GameSource = std::function<std::shared_ptr<const Game>(const std::filesystem::path& map)>;

    explicit WindowlessHost(std::function<void(const Message&)> printer);

    std::function<void(const Message&)> printLine;
    /// Asked before the disk is. It may give null.
    GameSource knownGame;
    std::optional<std::chrono::milliseconds> timeLimit;
    /// Gives scripts the signals round a save.
    std::function<Status(const char* signal, FileId)> announce = [](const char*, FileId) { return Status(); };

    /// Saves each file that has a place and unsaved edits.
    [[nodiscard]] Status saveAll();
    /// All that has been saved.
    [[nodiscard]] const std::vector<std::filesystem::path>& saved() const { return m_saved; }

    std::vector<TileChoices*> openFiles() override;
    Editor* activeFile() override { return m_active; }
    void activate(Editor& editor) override { m_active = &editor; }
    Status open(const std::filesystem::path& file) override;
    void add(Map map) override { show(m_store->add({.map = std::move(map)})); }
    bool close(Editor& editor) override;
    Status save(Editor& editor) override;
    Result<std::shared_ptr<const Game>> gameOf(const std::filesystem::path& map) override;
    void print(const Message& message) override { printLine(message); }
    bool letsRun(const std::filesystem::path& /*script*/, std::chrono::milliseconds sofar) override
    {
        return !timeLimit || sofar < *timeLimit;
    }

private:
    struct File {
        File(std::shared_ptr<Store> store, FileId id) : editor(std::move(store), id) {}
        Editor editor;
        TileChoices tiles{editor};
    };

    void show(FileId id);
    [[nodiscard]] Status write(FileId id);

    std::shared_ptr<Store> m_store;
    automap::Automapper m_liveLayers{*m_store};
    std::list<File> m_files;
    Editor* m_active = nullptr;
    bool m_isAnnouncing = false;
    std::shared_ptr<const Game> m_game;
    std::vector<std::filesystem::path> m_saved;
};

} // namespace sightline::script
