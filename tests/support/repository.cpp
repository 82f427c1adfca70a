#include "tests/support/repository.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace sightline::test {
namespace {

GitReply runWithoutUsersGit(const QString& program, const std::filesystem::path& folder, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : environment.keys().filter(QRegularExpression("^GIT_")))
        environment.remove(variable);
    environment.insert("GIT_CONFIG_GLOBAL", QProcess::nullDevice());
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    environment.insert("GIT_EDITOR", "true");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(qtPath(folder));
    process.start(program, arguments);
    return {process.waitForFinished() ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

GitReply runGit(const std::filesystem::path& folder, const QStringList& arguments)
{
    return runWithoutUsersGit("git", folder,
                              QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.com"} + arguments);
}

Repository::Repository(const ScratchFolder& folder, bool withDriver) : m_folder(folder)
{
    must({"init", "-qb", "main"});
    if (withDriver)
        QCOMPARE(
            runWithoutUsersGit(QCoreApplication::applicationDirPath() + "/sightline", folder.path(), {"git-setup", "."})
                .status,
            0);
}

void Repository::must(const QStringList& arguments) const
{
    const GitReply reply = git(arguments);
    QVERIFY2(reply.status == 0, qPrintable(arguments.join(' ') + '\n' + reply.out + reply.err));
}

void Repository::commit(std::string_view name, const QString& text, const QString& message) const
{
    m_folder.write(name, text.toStdString());
    must({"add", "--all"});
    must({"commit", "-qm", message});
}

void Repository::diverge(std::string_view name, const QString& base, const QString& ours, const QString& theirs) const
{
    commit(name, base, "Start");
    must({"checkout", "-qb", "other"});
    commit(name, theirs, "Work on other");
    must({"checkout", "-q", "main"});
    commit(name, ours, "Work on main");
}

} // namespace sightline::test
