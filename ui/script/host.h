#pragma once

#include "core/doors/game.h"
#include "core/tiles/tile_choices.h"

#include <chrono>

namespace sightline::script {

/// A line of the console.
struct Message {
    enum class Tone { Plain, Warning, Error };

    Tone tone = Tone::Plain;
    std::string text{};
    std::filesystem::path file{};
    int line = 0;

    [[nodiscard]] static Message of(const Problem& problem)
    {
        return {problem.severity == Severity::Error ? Tone::Error : Tone::Warning, problem.message, problem.file,
                problem.line};
    }
};

/// What scripts run in: the window, or a command. It is called only on the thread that waits for them.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// The maps and tilesets that are open, each with its editor. They are all in one store.
    [[nodiscard]] virtual std::vector<TileChoices*> openFiles() = 0;
    /// Null if there is none.
    [[nodiscard]] virtual Editor* activeFile() = 0;
    /// These three make the file the active one.
    virtual void activate(Editor& editor) = 0;
    [[nodiscard]] virtual Status open(const std::filesystem::path& file) = 0;
    virtual void add(Map map) = 0;
    /// Returns false if the user would rather keep it.
    virtual bool close(Editor& editor) = 0;
    [[nodiscard]] virtual Status save(Editor& editor) = 0;

    /// The game that the map is a part of.
    [[nodiscard]] virtual Result<std::shared_ptr<const Game>> gameOf(const std::filesystem::path& map) = 0;
    virtual void print(const Message& message) = 0;

    /// Is called many times a second while a script runs, with the time since it began or last waited for the user.
    /// `script` may be empty. Returns false to stop it.
    virtual bool letsRun(const std::filesystem::path& script, std::chrono::milliseconds sofar) = 0;
    /// The script has ended, or is about to ask the user something.
    virtual void endWait() {}
};

} // namespace sightline::script
