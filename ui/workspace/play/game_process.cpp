#include "ui/workspace/play/game_process.h"

#include "ui/common/convert.h"

#include <QProcess>
#include <QStringDecoder>
#include <QTimer>

namespace sightline::ui {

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
    m_process->kill();
    m_process->waitForFinished(1000);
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
        ended.notify(Tr::tr("%1 could not be started. %2").arg(game->program(), cause), false);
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
    m_process->terminate();
    QTimer::singleShot(2000, m_process.get(), &QProcess::kill);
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
        typed << (std::ranges::any_of(text, [](QChar letter) { return letter.isSpace(); }) ? '"' + text + '"' : text);
    }
    return typed.join(' ');
}

} // namespace sightline::ui
