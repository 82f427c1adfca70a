#include "ui/common/git.h"

#include "ui/common/convert.h"

#include <QProcess>

namespace sightline::ui {

Result<GitReply> runGit(const std::filesystem::path& folder, const QStringList& arguments)
{
    QProcess git;
    git.start("git", QStringList{"-C", toQt(folder)} + arguments, QIODevice::ReadOnly);
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit)
        return failure(Tr::tr("git could not be run; is it installed? (%1)").arg(git.errorString()).toStdString());
    return GitReply{git.exitCode(), git.readAllStandardOutput().toStdString(),
                    git.readAllStandardError().split('\n').front().toStdString()};
}

Result<std::string> gitOutput(const std::filesystem::path& folder, const QStringList& arguments)
{
    return runGit(folder, arguments).and_then([](GitReply reply) -> Result<std::string> {
        if (reply.status != 0)
            return failure("git says: " + reply.complaint);
        return std::move(reply.out);
    });
}

} // namespace sightline::ui
