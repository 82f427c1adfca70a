#include "ui/features/recovery/recovery_folder.h"

#include "ui/common/convert.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace sightline::ui {

std::filesystem::path recoveryFolder()
{
    const std::filesystem::path chosen = toPath(qEnvironmentVariable("XDG_STATE_HOME"));
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
#else
    const QString usual = QDir::homePath() + "/.local/state";
#endif
    return (chosen.is_absolute() ? chosen : toPath(usual)) / "sightline" / "recovery";
}

std::shared_ptr<QLockFile> lockOf(const std::filesystem::path& journal, int patience)
{
    auto lock = std::make_shared<QLockFile>(toQt(journal) + ".lock");
    // Then only the system's own lock counts, which a kill releases: a process id may have gone to another program.
    lock->setStaleLockTime(1);
    return lock->tryLock(patience) ? lock : nullptr;
}

} // namespace sightline::ui
