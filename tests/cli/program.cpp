#include "tests/cli/program.h"

#include "core/base/text.h"
#include "tests/support/folders.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace sightline::test {

QJsonObject Reply::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Reply runSightline(const std::filesystem::path& folder, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);
    environment.insert("LC_ALL", "C.UTF-8");

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(qtPath(folder));
    process.start(QCoreApplication::applicationDirPath() + "/sightline", arguments);
    const bool ended = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace sightline::test
