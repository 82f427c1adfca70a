#include "ui/features/scripts/window_host.h"

#include "core/game/reading.h"
#include "ui/features/files/file_actions.h"
#include "ui/features/scripts/console.h"
#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QProgressDialog>

namespace sightline::ui {

WindowHost::~WindowHost()
{
    delete m_waiting;
}

std::vector<TileChoices*> WindowHost::openFiles()
{
    std::vector<TileChoices*> files;
    for (OpenMap* open : m_bench.workspace().files())
        files.push_back(&open->tileChoices());
    return files;
}

Editor* WindowHost::activeFile()
{
    OpenMap* open = m_bench.workspace().currentFile();
    return open ? &open->editor() : nullptr;
}

OpenMap& WindowHost::fileOf(const Editor& editor) const
{
    const std::vector<OpenMap*> files = m_bench.workspace().files();
    return **std::ranges::find(files, &editor, [](const OpenMap* open) { return &open->editor(); });
}

void WindowHost::activate(Editor& editor)
{
    m_bench.workspace().setCurrent(m_bench.workspace().tabOf(fileOf(editor)));
}

Status WindowHost::open(const std::filesystem::path& file)
{
    if (OpenMap* known = m_bench.workspace().loaded(file)) {
        activate(known->editor());
        return {};
    }
    return loadOpenMap(file).and_then([&](LoadedMap loaded) {
        return m_bench.workspace().openLoaded(file, std::move(loaded))
                   ? Status()
                   : failure(Tr::tr("This file cannot be shown.").toStdString(), file);
    });
}

void WindowHost::add(Map map)
{
    m_bench.workspace().add({.map = std::move(map)});
}

bool WindowHost::close(Editor& editor)
{
    if (keepsTabs)
        return false;
    const std::size_t before = m_bench.workspace().tabs().size();
    closeTab(m_bench, *m_bench.workspace().tabOf(fileOf(editor)));
    return m_bench.workspace().tabs().size() < before;
}

Status WindowHost::save(Editor& editor)
{
    OpenMap& open = fileOf(editor);
    const bool isStarted = saveInPlace(m_bench, open);
    m_bench.workspace().finishSaving();
    return isStarted && !open.hasUnsavedWork() ? Status()
                                               : failure(Tr::tr("The file was not saved.").toStdString(), open.file());
}

Result<std::shared_ptr<const Game>> WindowHost::gameOf(const std::filesystem::path& map)
{
    const auto game = m_bench.workspace().game().catchUp(false);
    return game && game->index().find(map) ? game : readWholeGame(map);
}

void WindowHost::print(const script::Message& message)
{
    m_console.print(message);
    if (message.tone == script::Message::Tone::Error)
        m_bench.showDock(consoleDockId);
    if (message.tone != script::Message::Tone::Plain)
        m_bench.notify((message.file.empty() ? "" : toQt(message.file.filename()) + ": ") +
                       toQt(message.text).left(300));
}

bool WindowHost::letsRun(const std::filesystem::path& script, std::chrono::milliseconds sofar)
{
    constexpr std::chrono::milliseconds patience{700};
    if (sofar < patience)
        return true;
    if (!m_waiting) {
        QWidget* front = QApplication::activeModalWidget();
        m_waiting = new QProgressDialog(Tr::tr("A script is running. If you stop it, its edits are not made."),
                                        Tr::tr("&Stop"), 0, 0, front ? front : m_bench.window());
        m_waiting->setObjectName("scriptRunning");
        m_waiting->setWindowTitle(script.empty() ? Tr::tr("Script") : toQt(script.filename()));
        m_waiting->setWindowModality(Qt::ApplicationModal);
        m_waiting->show();
    }
    QCoreApplication::processEvents();
    // The dialog hides itself when it is cancelled, by the button or by Esc.
    return m_waiting && m_waiting->isVisible();
}

void WindowHost::endWait()
{
    delete m_waiting;
}

} // namespace sightline::ui
