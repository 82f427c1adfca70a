#include "ui/features/files/file_actions.h"

#include "core/io/ldtk/source_file.h"
#include "core/io/map_file.h"
#include "ui/common/pending_input.h"
#include "ui/features/features.h"
#include "ui/features/files/file_banners.h"
#include "ui/features/files/file_watch.h"
#include "ui/features/files/missing_files.h"
#include "ui/features/files/recent_files.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/widgets/tiled_file_dialog.h"
#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

namespace sightline::ui {
namespace {

QString startFolder(Workbench& bench)
{
    if (const OpenMap* open = bench.workspace().currentFile(); open && !open->file().empty())
        return toQt(open->file().parent_path());
    if (bench.current() && !bench.current()->homeFolder.empty())
        return toQt(bench.current()->homeFolder);
    if (bench.current() && !bench.map().tilesets.empty()) {
        if (const FileRef& sheet = bench.map().tilesets.front().tileset->image.file; sheet.isFound())
            return toQt(sheet.path().parent_path());
    }
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.front()).path();
}

void openByDialog(Workbench& bench)
{
    TiledFileDialog dialog(
        bench.window(), Tr::tr("Open"), startFolder(bench),
        {mapFiles(), tilesetFiles(), {Tr::tr("Worlds and projects (*.world *.tiled-project)")}, allFiles()});
    openFiles(bench, dialog.ask(QFileDialog::ExistingFiles));
}

void openFolderByDialog(Workbench& bench)
{
    if (const QString folder =
            QFileDialog::getExistingDirectory(bench.window(), Tr::tr("Open a Game's Folder"), startFolder(bench));
        !folder.isEmpty())
        bench.workspace().open(toPath(folder));
}

void fillRecentMenu(Workbench& bench, QMenu& menu)
{
    for (const QString& file : recentFiles()) {
        menu.addAction(plainCaption(QDir::toNativeSeparators(file)), &menu,
                       [&bench, file] { bench.workspace().open(toPath(file)); });
    }
    const bool any = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(Tr::tr("&Clear the List"), &menu, forgetRecentFiles)->setEnabled(any);
}

bool saveUnasked(Workbench& bench, OpenMap& open)
{
    if (open.file().empty())
        return saveAs(bench, open);
    bench.workspace().save(open);
    return true;
}

void saveAll(Workbench& bench)
{
    for (OpenMap* open : bench.workspace().files()) {
        if (open->hasUnsavedWork() && !saveUnasked(bench, *open))
            return;
    }
}

/// Asks if the save would also write what the user has done in other tabs, apart from those that are `agreed`.
bool maySaveOtherEdits(Workbench& bench, const OpenMap& open, const std::vector<OpenMap*>& agreed = {})
{
    const Store& store = bench.workspace().store();
    QStringList names;
    for (const FileId map : store.otherEditsSavedWith(open.document().id())) {
        if (std::ranges::none_of(agreed, [map](const OpenMap* other) { return other->document().id() == map; }))
            names << toQt(store.files()[map].path.filename());
    }
    const QString question = Tr::tr("One step changed several files, which must be saved together. Saving %1 therefore "
                                    "also saves your other edits in %2.");
    return names.isEmpty() ||
           confirmLoss(bench.window(), question.arg(open.title(), listOfFiles(names)), Tr::tr("Save"));
}

int askAboutUnsavedEdits(QWidget* parent, const OpenMap& open)
{
    const Store& store = open.document().store();
    QStringList others;
    for (const FileId id : store.filesToSave(open.document().id())) {
        if (const HeldFile& file = store.files()[id];
            &file != &open.document().ownFile() && file.wasEditedFrom(open.document().id()))
            others << toQt(file.path.filename());
    }
    QMessageBox question(QMessageBox::NoIcon, Tr::tr("Unsaved Changes"),
                         Tr::tr("Save the changes to %1 before closing it?").arg(open.title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    if (!others.isEmpty())
        question.setText(question.text() + "\n\n" + Tr::tr("In this tab you edited %1.").arg(listOfFiles(others)));
    question.setTextFormat(Qt::PlainText);
    question.setIconPixmap(icon("warning", &Theme::warning).pixmap(40));
    question.setDefaultButton(QMessageBox::Save);
    return question.exec();
}

void goToNeighbourTab(Workbench& bench, std::ptrdiff_t step)
{
    const auto& tabs = bench.workspace().tabs();
    const auto at = std::ranges::find(tabs, bench.workspace().currentTab(), &std::shared_ptr<Tab>::get) - tabs.begin();
    bench.workspace().setCurrent(
        tabs[static_cast<std::size_t>((at + step + std::ssize(tabs)) % std::ssize(tabs))].get());
}

void reportSaves(Workbench& bench)
{
    Workspace& workspace = bench.workspace();
    bench.keep(workspace.fileOpened.connect([](OpenMap& open) {
        if (!open.file().empty())
            rememberFile(open.file());
    }));
    bench.keep(workspace.game().opened.connect([](const Place& place) { rememberFile(place.path); }));
    bench.keep(workspace.saved.connect([&bench](OpenMap& open) {
        rememberFile(open.file());
        open.hideBanner("save");
        const QString names = listOfFiles(bench.workspace().lastWritten());
        const auto warnings = open.problems().find("save");
        if (warnings == open.problems().end())
            return bench.notify(Tr::tr("Saved %1").arg(names));
        // A tileset's tab has no Problems dock.
        if (open.document().isTileset())
            return bench.notify(toQt(describe(warnings->second.front().problem)));
        bench.notify(Tr::tr("Saved %1, with warnings").arg(names));
        bench.showDock("problems");
    }));
    bench.keep(workspace.saveFailed.connect([&bench](OpenMap& open, const Problem& problem) {
        const QString name = problem.file.empty() ? open.title() : toQt(problem.file.filename());
        open.showBanner(
            "save",
            {.text = Tr::tr("%1 was not saved, and your edits are still here: %2").arg(name, toQt(problem.message)),
             .tone = Banner::Tone::Error,
             .choices = {{Tr::tr("Save As…"), [&bench, &open] { saveAs(bench, open); }},
                         {Tr::tr("Try Again"), [&bench, &open] { saveInPlace(bench, open); }}}});
        showTabOfFailedSave(bench.workspace(), open);
    }));
}

} // namespace

void showTabOfFailedSave(Workspace& workspace, const OpenMap& open)
{
    // A save ends in its own time, and an open dialog is about the current tab.
    if (Tab* tab = workspace.tabOf(open); tab && !QApplication::activeModalWidget())
        workspace.setCurrent(tab);
}

QString listOfFiles(const QStringList& names)
{
    constexpr qsizetype most = 3;
    return names.size() <= most
               ? names.join(", ")
               : Tr::tr("%1 and %2 more").arg(names.first(most).join(", "), QString::number(names.size() - most));
}

void openFiles(Workbench& bench, QStringList files)
{
    const auto isImported = [](const QString& file) { return ldtk::isLdtkFile(toPath(file)); };
    if (const auto project = std::ranges::find_if(files, isImported); project != files.end())
        bench.openDropped(toPath(*project));
    files.removeIf(isImported);
    bench.workspace().openAll(files);
}

bool saveInPlace(Workbench& bench, OpenMap& open)
{
    return (open.file().empty() || maySaveOtherEdits(bench, open)) && saveUnasked(bench, open);
}

bool saveAs(Workbench& bench, OpenMap& open)
{
    const bool isTileset = open.document().isTileset();
    const QStringList filters =
        isTileset ? QStringList{Tr::tr("Tiled TSX tileset (*.tsx *.xml)"), Tr::tr("Tiled JSON tileset (*.tsj *.json)")}
                  : QStringList{Tr::tr("Tiled TMX map (*.tmx *.xml)"), Tr::tr("Tiled JSON map (*.tmj *.json)"),
                                Tr::tr("JavaScript map (*.js)")};
    const QStringList suffixes = isTileset ? QStringList{"tsx", "tsj"} : QStringList{"tmx", "tmj", "js"};
    const FileFormat format = formatForSuffix(open.file()).value_or(loadedFormat(open.map()).value_or(FileFormat::Xml));
    const qsizetype usual = std::min(static_cast<qsizetype>(format), filters.size() - 1);

    std::vector<TiledFileType> types;
    for (const QString& filter : filters)
        types.push_back({filter, isTileset ? ListedKind::Tileset : ListedKind::Map});
    TiledFileDialog dialog(bench.window(), isTileset ? Tr::tr("Save a Copy of the Tileset") : Tr::tr("Save Map As"),
                           startFolder(bench), types);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectNameFilter(filters[usual]);
    dialog.setDefaultSuffix(suffixes[usual]);
    dialog.selectFile(open.file().empty() ? Tr::tr("untitled") + '.' + suffixes[usual] : open.title());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty() || !maySaveOtherEdits(bench, open))
        return false;
    bench.workspace().save(open, toPath(dialog.selectedFiles().front()));
    return true;
}

bool mayClose(Workbench& bench, const std::vector<std::shared_ptr<Tab>>& tabs)
{
    Workspace& workspace = bench.workspace();
    Store& store = workspace.store();
    commitPendingInput();
    store.endTransactions();
    workspace.finishSaving();
    const auto wouldLoseEdits = [&](const OpenMap* open) {
        return open && store.hasUnsavedEdits(open->document().id());
    };
    std::vector<OpenMap*> toSave;
    std::vector<OpenMap*> toDiscard;
    for (const auto& tab : tabs) {
        if (!wouldLoseEdits(tab->map.get()))
            continue;
        workspace.setCurrent(tab.get());
        const int answer = askAboutUnsavedEdits(bench.window(), *tab->map);
        if (answer != QMessageBox::Save && answer != QMessageBox::Discard)
            return false;
        (answer == QMessageBox::Save ? toSave : toDiscard).push_back(tab->map.get());
    }
    // First, or a save would write the discarded edits to a file that two tabs share.
    for (const OpenMap* open : toSave.empty() ? std::vector<OpenMap*>() : toDiscard)
        store.discard(open->document().id());
    const bool allAreSaved = std::ranges::all_of(toSave, [&](OpenMap* open) {
        if (open->file().empty() || maySaveOtherEdits(bench, *open, toSave))
            saveUnasked(bench, *open);
        workspace.finishSaving();
        return !wouldLoseEdits(open);
    });
    // Their edits and their history are gone by now, so they close even if the rest stay.
    for (const OpenMap* open : allAreSaved ? std::vector<OpenMap*>() : toDiscard)
        workspace.close(*workspace.tabOf(*open));
    return allAreSaved;
}

void closeTab(Workbench& bench, Tab& tab)
{
    const auto& tabs = bench.workspace().tabs();
    if (mayClose(bench, {*std::ranges::find(tabs, &tab, &std::shared_ptr<Tab>::get)}))
        bench.workspace().close(tab);
}

void installFiles(Workbench& bench)
{
    reportSaves(bench);
    bench.make<FileWatch>(bench.workspace());
    bench.make<FileBanners>(bench);
    watchMissingFiles(bench);
    const auto hasTab = [](Workbench& on) { return on.workspace().currentTab() != nullptr; };
    const auto hasTabs = [](Workbench& on) { return on.workspace().tabs().size() > 1; };
    ActionTable& table = bench.actions();
    table.add({.id = "file.open",
               .text = Tr::tr("&Open…"),
               .icon = "open",
               .shortcut = "Ctrl+O",
               .menu = Menu::File,
               .group = 10,
               .needsMap = false,
               .run = openByDialog});
    table.add({.id = "file.openFolder",
               .text = Tr::tr("Open &Folder…"),
               .icon = "layer-group",
               .shortcut = "Ctrl+Shift+O",
               .menu = Menu::File,
               .group = 10,
               .needsMap = false,
               .run = openFolderByDialog});
    table.add({.id = "file.recent",
               .text = Tr::tr("Open &Recent"),
               .menu = Menu::File,
               .group = 10,
               .needsMap = false,
               .fill = fillRecentMenu});
    table.add({.id = "file.save",
               .text = Tr::tr("&Save"),
               .icon = "save",
               .shortcut = "Ctrl+S",
               .menu = Menu::File,
               .group = 20,
               .toolbar = true,
               .forTilesets = true,
               .run = [](Workbench& on) { saveInPlace(on, *on.workspace().currentFile()); }});
    table.add({.id = "file.saveAs",
               .text = Tr::tr("Save &As…"),
               .shortcut = "Ctrl+Shift+S",
               .menu = Menu::File,
               .group = 20,
               .forTilesets = true,
               .run = [](Workbench& on) { saveAs(on, *on.workspace().currentFile()); }});
    table.add({.id = "file.saveAll",
               .text = Tr::tr("Save A&ll"),
               .menu = Menu::File,
               .group = 20,
               .forTilesets = true,
               .run = saveAll});
    table.add({.id = "file.close",
               .text = Tr::tr("&Close"),
               .shortcut = "Ctrl+W",
               .menu = Menu::File,
               .group = 80,
               .needsMap = false,
               .enabled = hasTab,
               .run = [](Workbench& on) { closeTab(on, *on.workspace().currentTab()); }});
    table.add({.id = "file.closeAll",
               .text = Tr::tr("Clos&e All"),
               .shortcut = "Ctrl+Shift+W",
               .menu = Menu::File,
               .group = 80,
               .needsMap = false,
               .enabled = hasTab,
               .run = [](Workbench& on) {
                   if (mayClose(on, std::vector(on.workspace().tabs())))
                       on.workspace().closeAll();
               }});
    table.add({.id = "file.quit",
               .text = Tr::tr("&Quit"),
               .shortcut = "Ctrl+Q",
               .menu = Menu::File,
               .group = 90,
               .needsMap = false,
               .run = [](Workbench& on) { on.window()->close(); }});
    table.add({.id = "view.nextMap",
               .text = Tr::tr("&Next Map"),
               .shortcut = "Ctrl+Tab; Alt+Right",
               .menu = Menu::View,
               .group = 70,
               .needsMap = false,
               .enabled = hasTabs,
               .run = [](Workbench& on) { goToNeighbourTab(on, 1); }});
    table.add({.id = "view.previousMap",
               .text = Tr::tr("Pre&vious Map"),
               .shortcut = "Ctrl+Shift+Tab",
               .menu = Menu::View,
               .group = 70,
               .needsMap = false,
               .enabled = hasTabs,
               .run = [](Workbench& on) { goToNeighbourTab(on, -1); }});
}

} // namespace sightline::ui
