#include "ui/features/files/file_actions.h"

#include "core/io/map_file.h"
#include "ui/features/files/recent_files.h"
#include "ui/workbench/workbench.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

namespace sightline::ui {
namespace {

QString startFolder(Workbench& bench)
{
    if (bench.current() && !bench.current()->file().empty())
        return toQt(bench.current()->file().parent_path());
    if (bench.current() && !bench.map().tilesets.empty()) {
        if (const FileRef& sheet = bench.map().tilesets.front().tileset->image.file; sheet.isFound())
            return toQt(sheet.path().parent_path());
    }
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.front()).path();
}

void openByDialog(Workbench& bench)
{
    const QStringList files =
        QFileDialog::getOpenFileNames(bench.window(), Tr::tr("Open Map"), startFolder(bench),
                                      Tr::tr("Tiled maps (*.tmx *.tmj *.json *.xml *.js);;All files (*)"));
    for (const QString& file : files)
        bench.workspace().open(toPath(file));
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

void saveAll(Workbench& bench)
{
    for (OpenMap* open : bench.workspace().maps()) {
        if (open->hasUnsavedWork() && !saveInPlace(bench, *open))
            return;
    }
}

bool closeCurrentTab(Workbench& bench)
{
    Tab* tab = bench.workspace().currentTab();
    if (!tab || !mayClose(bench, *tab))
        return false;
    bench.workspace().close(*tab);
    return true;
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
    bench.keep(workspace.opened.connect([](OpenMap& open) {
        if (!open.file().empty())
            rememberFile(open.file());
    }));
    bench.keep(workspace.saved.connect([&bench](OpenMap& open) {
        rememberFile(open.file());
        open.hideBanner("save");
        const auto warnings = open.problems().find("save");
        if (warnings == open.problems().end())
            return bench.notify(Tr::tr("Saved %1").arg(open.title()));
        bench.notify(Tr::tr("Saved %1, with warnings").arg(open.title()));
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
        // A map that is being closed has no tab any more.
        if (Tab* tab = bench.workspace().tabOf(open))
            bench.workspace().setCurrent(tab);
    }));
}

} // namespace

bool saveInPlace(Workbench& bench, OpenMap& open)
{
    if (open.file().empty())
        return saveAs(bench, open);
    bench.workspace().save(open, open.file());
    return true;
}

bool saveAs(Workbench& bench, OpenMap& open)
{
    const QStringList filters{Tr::tr("Tiled TMX map (*.tmx *.xml)"), Tr::tr("Tiled JSON map (*.tmj *.json)"),
                              Tr::tr("JavaScript map (*.js)")};
    const QStringList suffixes{"tmx", "tmj", "js"};
    const FileFormat format = formatForSuffix(open.file()).value_or(loadedFormat(open.map()).value_or(FileFormat::Xml));
    const auto usual = static_cast<qsizetype>(format);

    QFileDialog dialog(bench.window(), Tr::tr("Save Map As"), startFolder(bench));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[usual]);
    dialog.setDefaultSuffix(suffixes[usual]);
    dialog.selectFile(open.file().empty() ? Tr::tr("untitled") + '.' + suffixes[usual] : open.title());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return false;
    bench.workspace().save(open, toPath(dialog.selectedFiles().front()));
    return true;
}

bool mayClose(Workbench& bench, Tab& tab)
{
    Workspace& workspace = bench.workspace();
    if (!tab.map)
        return true;
    workspace.finishSaving(*tab.map);
    if (!tab.map->hasUnsavedWork())
        return true;
    workspace.setCurrent(&tab);
    QMessageBox question(QMessageBox::NoIcon, Tr::tr("Unsaved Changes"),
                         Tr::tr("Save the changes to %1 before closing it?").arg(tab.map->title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, bench.window());
    question.setTextFormat(Qt::PlainText);
    question.setIconPixmap(icon("warning", &Theme::warning).pixmap(40));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    saveInPlace(bench, *tab.map);
    workspace.finishSaving();
    return !tab.map->hasUnsavedWork();
}

void addFileActions(Workbench& bench)
{
    reportSaves(bench);
    const auto hasTab = [](Workbench& on) { return on.workspace().currentTab() != nullptr; };
    const auto hasTabs = [](Workbench& on) { return on.workspace().tabs().size() > 1; };
    ActionTable& table = bench.actions();
    table.add({.id = "file.open",
               .text = Tr::tr("&Open…"),
               .icon = "open",
               .shortcut = "Ctrl+O",
               .menu = Menu::File,
               .group = 10,
               .toolbar = true,
               .needsMap = false,
               .run = openByDialog});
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
               .run = [](Workbench& on) { saveInPlace(on, *on.current()); }});
    table.add({.id = "file.saveAs",
               .text = Tr::tr("Save &As…"),
               .shortcut = "Ctrl+Shift+S",
               .menu = Menu::File,
               .group = 20,
               .run = [](Workbench& on) { saveAs(on, *on.current()); }});
    table.add({.id = "file.saveAll", .text = Tr::tr("Save A&ll"), .menu = Menu::File, .group = 20, .run = saveAll});
    table.add({.id = "file.close",
               .text = Tr::tr("&Close"),
               .shortcut = "Ctrl+W",
               .menu = Menu::File,
               .group = 80,
               .needsMap = false,
               .enabled = hasTab,
               .run = closeCurrentTab});
    table.add({.id = "file.closeAll",
               .text = Tr::tr("Clos&e All"),
               .shortcut = "Ctrl+Shift+W",
               .menu = Menu::File,
               .group = 80,
               .needsMap = false,
               .enabled = hasTab,
               .run = [](Workbench& on) {
                   while (closeCurrentTab(on)) {
                   }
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
               .shortcut = "Ctrl+Shift+Tab; Alt+Left",
               .menu = Menu::View,
               .group = 70,
               .needsMap = false,
               .enabled = hasTabs,
               .run = [](Workbench& on) { goToNeighbourTab(on, -1); }});
}

} // namespace sightline::ui
