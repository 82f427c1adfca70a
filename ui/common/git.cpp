#include "ui/common/git.h"

#include "ui/common/convert.h"

#include <QProcess>

namespace sightline::ui {

Result<std::string> gitOutput(const std::filesystem::path& folder, const QStringList& arguments)
{
    QProcess git;
    // Qt cannot pass a name that is not UTF-8, so the child enters such a folder itself. Git says if it is not there.
    std::error_code error;
    const bool entersItself = firstInvalidUtf8(folder.native()) && std::filesystem::is_directory(folder, error);
    if (entersItself) {
        git.setChildProcessModifier([&folder] {
            std::error_code failed;
            std::filesystem::current_path(folder, failed);
            if (failed)
                std::_Exit(1);
        });
    }
    git.start("git", QStringList{"-C", entersItself ? "." : toQt(folder)} + arguments, QIODevice::ReadOnly);
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit)
        return failure(Tr::tr("git could not be run; is it installed? (%1)").arg(git.errorString()).toStdString());
    if (git.exitCode() == 0)
        return git.readAllStandardOutput().toStdString();
    const QString complaint = QString::fromUtf8(git.readAllStandardError()).section('\n', 0, 0).remove("fatal: ");
    return failure(Tr::tr("git says: %1").arg(complaint).toStdString());
}

} // namespace sightline::ui
