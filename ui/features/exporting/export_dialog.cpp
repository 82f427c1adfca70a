#include "ui/features/exporting/export_dialog.h"

#include "core/base/words.h"
#include "ui/common/preferences.h"
#include "ui/workspace/file_references.h"
#include "ui/workspace/open_map.h"

#include <QFileDialog>

namespace sightline::ui {
namespace {

constexpr auto lastFormatKey = "export/format";

QString filterOf(const Exporter& exporter)
{
    QString patterns = '*' + toQt(exporter.suffix);
    for (const std::string& suffix : exporter.otherSuffixes)
        patterns += " *" + toQt(suffix);
    return QString("%1 (%2)").arg(titleOf(exporter), patterns);
}

/// That of the map's setting, else the one that was last used, else the first.
std::shared_ptr<const Exporter> likelyExporter(const Map& map)
{
    const EditorSettings& own = map.editorSettings;
    return findExporter(own.exportFormat, own.exportTarget.path())
        .or_else(
            [](const Problem&) { return findExporter(preferences().value(lastFormatKey).toString().toStdString()); })
        .value_or(exporters().rows().front());
}

} // namespace

QString titleOf(const Exporter& exporter)
{
    if (exporter.title.empty())
        return toQt(exporter.name);
    return toQt(exporter.isScripted ? exporter.title : Words::lookUp(exporter.title));
}

std::optional<Result<ExportTarget>> askForExportTarget(QWidget* parent, const OpenMap& open)
{
    const auto rows = exporters().rows();
    QStringList filters;
    for (const auto& row : rows)
        filters << filterOf(*row).simplified();
    std::shared_ptr<const Exporter> chosen = likelyExporter(open.map());
    const std::filesystem::path start =
        hasExportSetting(open.map())
            ? open.map().editorSettings.exportTarget.path()
            : referenceFolder(&open) / toPath(QFileInfo(open.title()).completeBaseName() + toQt(chosen->suffix));

    QFileDialog dialog(parent, Tr::tr("Export As"), toQt(start.parent_path()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setLabelText(QFileDialog::Accept, Tr::tr("Export"));
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filterOf(*chosen).simplified());
    dialog.setDefaultSuffix(toQt(chosen->suffix));
    dialog.selectFile(toQt(start.filename()));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        if (const qsizetype index = filters.indexOf(filter); index >= 0)
            chosen = rows[static_cast<std::size_t>(index)];
        dialog.setDefaultSuffix(toQt(chosen->suffix));
    });
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return std::nullopt;

    const std::filesystem::path file = toPath(dialog.selectedFiles().front());
    // A suffix that was typed beats the list.
    if (!chosen->hasSuffixOf(file))
        chosen = findExporter({}, file).value_or(chosen);
    preferences().setValue(lastFormatKey, toQt(chosen->name));
    // A script may have been loaded again, or removed, while the dialog was open.
    return findExporter(chosen->name).map([&](const auto& exporter) { return ExportTarget{exporter, file}; });
}

} // namespace sightline::ui
