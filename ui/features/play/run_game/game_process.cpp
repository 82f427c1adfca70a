#include "ui/features/play/run_game/game_process.h"

#include "ui/common/convert.h"

#include <QProcess>
#include <QStringDecoder>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace sightline::ui {
namespace {

enum class Ending { Ask, Force };

/// With all that it has started, since the command is often a script or a build tool.
void endGame(QProcess& game, [[maybe_unused]] qint64 group, Ending how)
{
#ifdef Q_OS_UNIX
    if (group > 0)
        ::kill(-static_cast<pid_t>(group), how == Ending::Ask ? SIGTERM : SIGKILL);
    if (how == Ending::Force)
        game.kill();
#else
    how == Ending::Ask ? game.terminate() : game.kill();
#endif
}

} // namespace

GameProcess::GameProcess() = default;

GameProcess::~GameProcess()
{
    drop();
}

void GameProcess::drop()
{
    if (!m_process)
        return;
    m_process->disconnect();
    if (const qint64 group = m_process->processId(); isRunning()) {
        endGame(*m_process, group, Ending::Ask);
        m_process->waitForFinished(500);
        endGame(*m_process, group, Ending::Force);
        m_process->waitForFinished(1000);
    }
    m_process.reset();
}

void GameProcess::start(const GameLaunch& launch)
{
    drop();
    m_stopping = false;
    m_process = std::make_unique<QProcess>();
    QProcess* game = m_process.get();
    game->setWorkingDirectory(toQt(launch.folder));
    game->setProcessChannelMode(QProcess::MergedChannels);
    game->setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    game->setChildProcessModifier([] { ::setpgid(0, 0); });
#endif
    // The decoder holds a letter that one piece of the output ends in the middle of.
    QObject::connect(game, &QProcess::readyRead, game,
                     [this, game, decoder = std::make_shared<QStringDecoder>(QStringDecoder::System)] {
                         printed.notify(decoder->decode(game->readAll()));
                     });
    QObject::connect(game, &QProcess::errorOccurred, game, [this, game](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        // Qt puts the name of the system call in front.
        const QString cause = asSentence(game->errorString().section(": ", -1).toStdString());
        ended.notify(
            Tr::tr("%1 could not be started. %2 Play › Game Command changes the command.").arg(game->program(), cause),
            false);
    });
    QObject::connect(game, &QProcess::finished, game, [this](int code, QProcess::ExitStatus status) {
        if (m_stopping)
            ended.notify(Tr::tr("The game was stopped."), true);
        else if (status == QProcess::CrashExit)
            ended.notify(Tr::tr("The game crashed."), false);
        else
            ended.notify(code == 0 ? Tr::tr("The game ended.") : Tr::tr("The game ended with status %1.").arg(code),
                         code == 0);
    });
    QStringList arguments;
    for (const std::string& argument : launch.arguments)
        arguments << toQt(argument);
    starting.notify(launch);
    game->start(toQt(launch.program), arguments);
}

void GameProcess::stop()
{
    if (!isRunning())
        return;
    m_stopping = true;
    QProcess* game = m_process.get();
    const qint64 group = game->processId();
    endGame(*game, group, Ending::Ask);
    QTimer::singleShot(2000, game, [game, group] { endGame(*game, group, Ending::Force); });
}

bool GameProcess::isRunning() const
{
    return m_process && m_process->state() != QProcess::NotRunning;
}

QString commandText(const std::vector<std::string>& words)
{
    QStringList typed;
    for (const std::string& word : words) {
        const QString text = toQt(word).replace('"', "\"\"\"");
        typed << (text.isEmpty() || std::ranges::any_of(text, [](QChar letter) { return letter.isSpace(); })
                      ? '"' + text + '"'
                      : text);
    }
    return typed.join(' ');
}

} // namespace sightline::ui
