#include "ui/features/stamps/stamp_commands.h"

#include "ui/features/tiles/tile_actions.h"
#include "ui/render/image_probe.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/widgets/tiled_file_dialog.h"
#include "ui/workbench/workbench.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

/// Where Tiled keeps its stamps, unless it was told otherwise. Empty if there is no such folder.
QString stampFolderOfTiled()
{
    for (const char* name : {"tiled/stamps", "Tiled/stamps"}) {
        QString folder =
            QStandardPaths::locate(QStandardPaths::GenericDataLocation, name, QStandardPaths::LocateDirectory);
        if (!folder.isEmpty())
            return folder;
    }
    return {};
}

bool wantsVariationOf(QWidget* parent, const QString& name)
{
    QMessageBox box(QMessageBox::NoIcon, Tr::tr("Save Stamp"),
                    Tr::tr("There is a stamp \"%1\" already. Add this one to it as a variation?").arg(name),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* add = box.addButton(Tr::tr("Add Variation"), QMessageBox::AcceptRole);
    box.setDefaultButton(add);
    box.exec();
    return box.clickedButton() == add;
}

} // namespace

StampCommands::StampCommands(Workbench& bench)
    : m_bench(bench), m_shelf(bench.workspace()),
      m_followingMap(bench.workspace().currentChanged.connect([this] { followMap(); }))
{}

bool StampCommands::canSave() const
{
    return m_bench.current() && m_bench.current()->tileChoices().canSaveStamp();
}

void StampCommands::paintWith(const fs::path& file, std::optional<std::size_t> variation)
{
    if (!m_bench.current())
        return;
    if (const Status taken = takeUp(file, variation); !taken)
        return m_bench.notify(toQt(describe(taken.error())));
    chooseStampTool(m_bench);
    showDock();
}

Status StampCommands::takeUp(const fs::path& file, std::optional<std::size_t> variation)
{
    // Read anew, so that its tilesets are as they are now.
    return loadStamp(file, probingImages()).map([&](SavedStamp stamp) {
        OpenMap& open = *m_bench.current();
        if (variation && *variation < stamp.variations.size())
            stamp.variations = {stamp.variations[*variation]};
        // The file's members of class values have no types; the game's project knows them.
        for (Variation& each : stamp.variations)
            each.cutout.project = open.document().snapshot().project;
        open.cancelGesture();
        m_holding.reset();
        TileChoices& choices = open.tileChoices();
        choices.setRandom(false);
        choices.setVariations(std::move(stamp.variations));
        m_inHand = variation ? fs::path() : file;
        m_holding = choices.stampReplaced.connect([this] { m_inHand.clear(); });
    });
}

void StampCommands::followMap()
{
    OpenMap* open = m_bench.current();
    if (open && !m_inHand.empty() && (open->tileChoices().hasStamp() || !takeUp(m_inHand, {})))
        m_inHand.clear();
}

void StampCommands::askToSave()
{
    const std::shared_ptr<const Game> game = gameForStamps();
    if (!game || !canSave())
        return;
    const Variations variations = m_bench.current()->tileChoices().stampToSave();
    const QString name =
        QInputDialog::getText(m_bench.window(), Tr::tr("Save Stamp"), Tr::tr("&Name of the stamp:")).simplified();
    if (name.isEmpty())
        return;
    m_shelf.catchUp();
    const auto namesake = std::ranges::find_if(m_shelf.stamps(), [&](const ShelvedStamp& stamp) {
        return !stamp.failure && stamp.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    if (namesake != m_shelf.stamps().end()) {
        if (const fs::path file = namesake->file; wantsVariationOf(m_bench.window(), name))
            addVariation(file);
        return;
    }
    const Result<fs::path> file = saveStamp({name.toStdString(), variations}, stampFolderOf(game->index()));
    if (finish(file))
        m_bench.notify(Tr::tr("The stamp is saved as %1.").arg(toQt(game->index().nameOf(*file))));
}

void StampCommands::askToImport()
{
    if (!gameForStamps())
        return;
    for (const QString& file : TiledFileDialog(m_bench.window(), Tr::tr("Import Stamps"), stampFolderOfTiled(),
                                               {{Tr::tr("Tiled stamps (*.stamp)")}, allFiles()})
                                   .ask(QFileDialog::ExistingFiles))
        importFile(toPath(file));
}

void StampCommands::importFile(const fs::path& file)
{
    const std::shared_ptr<const Game> game = gameForStamps();
    if (!game)
        return;
    const std::vector<fs::path> listed = stampFilesOf(game->index());
    const auto own = std::ranges::find_if(listed, [&](const fs::path& each) { return isSamePlace(each, file); });
    const Result<fs::path> copy =
        own != listed.end() ? *own : importStamp(normalPath(file), stampFolderOf(game->index()));
    if (finish(copy))
        m_bench.notify(Tr::tr("The stamp is saved as %1.").arg(toQt(game->index().nameOf(*copy))));
}

void StampCommands::rename(const fs::path& file, const QString& name)
{
    const Result<fs::path> renamed = renameStamp(file, name.toStdString());
    if (finish(renamed) && m_inHand == file)
        m_inHand = *renamed;
}

void StampCommands::askToDelete(const fs::path& file)
{
    const ShelvedStamp* stamp = m_shelf.find(file);
    if (stamp && confirmLoss(m_bench.window(),
                             Tr::tr("Delete the stamp \"%1\" and its file %2? This cannot be undone.")
                                 .arg(stamp->name, toQt(file.filename())),
                             Tr::tr("Delete")))
        finish(deleteStamp(file).map([&] { return file; }));
}

void StampCommands::addVariation(const fs::path& file)
{
    if (canSave() && finishChange(file, addVariations(file, m_bench.current()->tileChoices().stampToSave())))
        m_bench.notify(Tr::tr("The variation was added. Click the stamp to paint with all of them by lot."));
}

void StampCommands::askToRemoveVariation(const fs::path& file, std::size_t index)
{
    if (confirmLoss(m_bench.window(), Tr::tr("Remove this variation from the stamp? This cannot be undone."),
                    Tr::tr("Remove")))
        finishChange(file, removeVariation(file, index));
}

void StampCommands::setProbability(const fs::path& file, std::size_t index, double probability)
{
    finishChange(file, sightline::setProbability(file, index, probability));
}

std::shared_ptr<const Game> StampCommands::gameForStamps()
{
    const OpenMap* open = m_bench.current();
    std::shared_ptr<const Game> game = open ? m_bench.workspace().game().catchUp(false) : nullptr;
    if (!game)
        m_bench.notify(Tr::tr("Stamps are kept with a game; open or save one of its maps first."));
    return game;
}

bool StampCommands::finish(const Result<fs::path>& changed)
{
    m_shelf.catchUp();
    if (!changed) {
        QMessageBox box(QMessageBox::Warning, Tr::tr("Stamps"), toQt(describe(changed.error())), QMessageBox::Ok,
                        m_bench.window());
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
    showDock();
    touched.notify(*changed);
    return true;
}

bool StampCommands::finishChange(const fs::path& file, const Status& done)
{
    if (!finish(done.map([&] { return file; })))
        return false;
    if (m_inHand == file && m_bench.current() && !takeUp(file, {}))
        m_inHand.clear();
    return true;
}

void StampCommands::showDock()
{
    m_bench.showDock("stamps");
    // As if the user had shown it, so that it comes back with this task.
    m_bench.dockSwitched.notify(*std::ranges::find(m_bench.docks(), "stamps", &Dock::id), true);
}

} // namespace sightline::ui
