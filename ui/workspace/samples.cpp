#include "ui/workspace/samples.h"

#include "core/platform/files.h"
#include "ui/common/convert.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace sightline::ui {

Result<std::vector<std::filesystem::path>> unpackSamples(bool restore)
{
    const QDir shipped(":/samples");
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sightline/samples");
    for (QDirIterator files(shipped.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile source(files.next());
        const QFileInfo copy(copies.filePath(shipped.relativeFilePath(source.fileName())));
        if ((restore || !copy.exists()) && source.open(QIODevice::ReadOnly)) {
            copies.mkpath(copy.path());
            if (const Status written = writeFile(toPath(copy.filePath()), source.readAll().toStdString()); !written)
                return failure(written.error());
        }
    }
    return std::vector{toPath(copies.filePath("meadow.tmx")), toPath(copies.filePath("cliffs.tmx"))};
}

} // namespace sightline::ui
