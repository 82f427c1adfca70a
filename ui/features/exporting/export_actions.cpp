#include "core/exporting/export_files.h"
#include "ui/common/preferences.h"
#include "ui/features/exporting/export_dialog.h"
#include "ui/features/exporting/export_runner.h"
#include "ui/features/features.h"
#include "ui/workbench/workbench.h"

#include <QFileDialog>
#include <QMenu>

namespace sightline::ui {
namespace {

constexpr auto exportOnSaveKey = "export/onSave";

class ExportActions {
public:
    explicit ExportActions(Workbench& bench)
        : m_bench(bench), m_runner(bench, [this](OpenMap& open) { exportAs(open); })
    {
        m_following = bench.workspace().saved.connect([this](OpenMap& open) { exportSaved(open); });
    }

    void exportAs(OpenMap& open)
    {
        const auto target = askForExportTarget(m_bench.window(), open);
        if (!target)
            return;
        if (*target && checkSparesSources(open.map(), open.file(), std::span(&(*target)->file, 1))) {
            open.editor().edit(Tr::tr("Set Export File").toStdString(), [&](Map& map) {
                setExportTarget(map, open.file(), **target);
                return Status();
            });
        }
        m_runner.exportOne(open, open.document().snapshot(), *target);
    }

    void exportAgain(OpenMap& open)
    {
        if (hasExportSetting(open.map()))
            m_runner.exportOne(open, open.document().snapshot(), ownExportTarget(open.map(), open.file()));
        else
            exportAs(open);
    }

    void fillExportAllMenu(QMenu& menu)
    {
        menu.addAction(Tr::tr("Each to Its &Own File"), &menu, [this] { m_runner.exportGame({}, {}); });
        menu.addSeparator();
        for (const auto& exporter : exporters().rows()) {
            menu.addAction(Tr::tr("As %1…").arg(plainCaption(titleOf(*exporter))), &menu,
                           [this, format = exporter->name] { exportGameToFolder(format); });
        }
    }

    [[nodiscard]] bool exportsOnSave() const { return m_exportsOnSave; }
    void switchExportOnSave()
    {
        m_exportsOnSave = !m_exportsOnSave;
        preferences().setValue(exportOnSaveKey, m_exportsOnSave);
    }

private:
    void exportSaved(OpenMap& open)
    {
        if (!m_exportsOnSave || open.document().isTileset())
            return;
        if (const Snapshot saved = open.document().saved(); hasExportSetting(saved.map))
            m_runner.exportOne(open, saved, ownExportTarget(saved.map, open.file()), true);
    }

    void exportGameToFolder(const std::string& format)
    {
        const QString start = m_lastFolder.isEmpty() ? toQt(m_bench.current()->file().parent_path()) : m_lastFolder;
        const QString folder =
            QFileDialog::getExistingDirectory(m_bench.window(), Tr::tr("Export All Maps to a Folder"), start);
        if (folder.isEmpty())
            return;
        m_lastFolder = folder;
        m_runner.exportGame(toPath(folder), format);
    }

    Workbench& m_bench;
    ExportRunner m_runner;
    bool m_exportsOnSave = preferences().value(exportOnSaveKey, false).toBool();
    QString m_lastFolder;
    Connection m_following;
};

QString exportAgainLabel(Workbench& bench)
{
    const FileRef& target = bench.map().editorSettings.exportTarget;
    return target.isEmpty() ? Tr::tr("E&xport")
                            : Tr::tr("E&xport to %1").arg(plainCaption(toQt(target.path().filename())));
}

} // namespace

void installExporting(Workbench& bench)
{
    auto& actions = bench.make<ExportActions>(bench);
    const auto add = [&](Action row) {
        row.menu = Menu::File;
        row.group = 30;
        bench.actions().add(std::move(row));
    };
    add({.id = "file.export",
         .text = Tr::tr("E&xport"),
         .shortcut = "Ctrl+Alt+E",
         .label = exportAgainLabel,
         .run = [&actions](Workbench& on) { actions.exportAgain(*on.current()); }});
    add({.id = "file.exportAs",
         .text = Tr::tr("Ex&port As…"),
         .shortcut = "Ctrl+Shift+E",
         .run = [&actions](Workbench& on) { actions.exportAs(*on.current()); }});
    add({.id = "file.exportAll",
         .text = Tr::tr("Expor&t All Maps"),
         .enabled = [](Workbench& on) { return !on.current()->file().empty(); },
         .fill = [&actions](Workbench&, QMenu& menu) { actions.fillExportAllMenu(menu); }});
    add({.id = "file.exportOnSave",
         .text = Tr::tr("Export on Sa&ve"),
         .needsMap = false,
         .checked = [&actions](Workbench&) { return actions.exportsOnSave(); },
         .run = [&actions](Workbench&) { actions.switchExportOnSave(); }});
}

} // namespace sightline::ui
