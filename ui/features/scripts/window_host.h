#pragma once

#include "ui/script/host.h"

#include <QPointer>

class QProgressDialog;

namespace sightline::ui {

class OpenMap;
class ScriptConsole;
class Workbench;

inline const QString consoleDockId = "console";

/// The window as scripts see it. One that runs for long gets a dialog with which to stop it.
class WindowHost final : public script::Host {
public:
    WindowHost(Workbench& bench, ScriptConsole& console) : m_bench(bench), m_console(console) {}
    ~WindowHost() override;

    /// While it is set, no script may close a tab.
    bool keepsTabs = false;

    std::vector<TileChoices*> openFiles() override;
    Editor* activeFile() override;
    void activate(Editor& editor) override;
    Status open(const std::filesystem::path& file) override;
    void add(Map map) override;
    bool close(Editor& editor) override;
    Status save(Editor& editor) override;
    Result<std::shared_ptr<const Game>> gameOf(const std::filesystem::path& map) override;
    /// An error brings the console up.
    void print(const script::Message& message) override;
    bool letsRun(const std::filesystem::path& script, std::chrono::milliseconds sofar) override;
    void endWait() override;

private:
    [[nodiscard]] OpenMap& fileOf(const Editor& editor) const;

    Workbench& m_bench;
    ScriptConsole& m_console;
    QPointer<QProgressDialog> m_waiting;
};

} // namespace sightline::ui
