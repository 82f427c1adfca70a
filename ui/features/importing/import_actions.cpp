#include "core/io/ldtk/source_file.h"
#include "ui/features/features.h"
#include "ui/features/files/recent_files.h"
#include "ui/features/importing/import_dialog.h"
#include "ui/widgets/tiled_file_dialog.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

void importByDialog(Workbench& bench)
{
    const QStringList recent = recentFiles();
    TiledFileDialog dialog(bench.window(), Tr::tr("Import an LDtk Project"),
                           recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.front()).path(),
                           {{Tr::tr("LDtk projects (*.ldtk)")}, allFiles()});
    if (const QStringList chosen = dialog.ask(QFileDialog::ExistingFile); !chosen.isEmpty())
        askToImport(bench, toPath(chosen.front()));
}

} // namespace

void installImporting(Workbench& bench)
{
    bench.actions().add({.id = "file.import",
                         .text = Tr::tr("&Import an LDtk Project…"),
                         .menu = Menu::File,
                         .group = 30,
                         .needsMap = false,
                         .run = importByDialog});
    bench.dropHandlers.emplace_back([&bench](const std::filesystem::path& file) {
        if (ldtk::isLdtkFile(file))
            askToImport(bench, file);
        return ldtk::isLdtkFile(file);
    });
}

} // namespace sightline::ui
