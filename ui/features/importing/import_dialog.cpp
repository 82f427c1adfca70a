#include "ui/features/importing/import_dialog.h"

#include "core/io/ldtk/source_file.h"
#include "core/ldtk/importing.h"
#include "core/platform/paths.h"
#include "ui/common/job.h"
#include "ui/features/files/file_actions.h"
#include "ui/features/importing/report_dialog.h"
#include "ui/render/image_probe.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/workbench/workbench.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

class ImportDialog : public ApplyDialog {
public:
    ImportDialog(Workbench& bench, const fs::path& project)
        : ApplyDialog(bench.window(), Tr::tr("Import %1").arg(toQt(project.filename())), Tr::tr("Import")),
          m_bench(bench), m_project(normalPath(project))
    {
        m_folder->setObjectName("folder");
        m_folder->setText(toQt(m_project.parent_path() / m_project.stem()) + "-tiled");
        auto* browse = new QPushButton(Tr::tr("&Browse…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, [this] { chooseFolder(); });
        auto* label = new QLabel(Tr::tr("Into the &folder"));
        label->setBuddy(m_folder);
        auto* row = new QHBoxLayout;
        row->addWidget(m_folder, 1);
        row->addWidget(browse);
        form().addRow(label, row);
        explain();
        keep(this, m_planning.progressed.connect(
                       [this] { say(Tr::tr("Importing… %1%").arg(qRound(100 * m_planning.progress()))); }));
        resize(640, sizeHint().height());
    }

    void accept() override
    {
        if (m_folder->text().trimmed().isEmpty())
            return say(Tr::tr("Choose the folder that the maps go into."), true);
        say(Tr::tr("Importing… %1%").arg(0));
        m_planning.start<ldtk::Import>(
            [project = m_project, into = folder()](const JobControl& job) {
                LoadOptions options = probingImages();
                options.progress = job.progress;
                options.cancel = job.cancel;
                return ldtk::loadSource(project).and_then(
                    [&](const ldtk::Source& source) { return ldtk::planImport(source, into, options); });
            },
            [this](const Result<ldtk::Import>& planned) { planned ? write(*planned) : refuse(planned.error()); },
            Urgency::Urgent);
    }

    void reject() override
    {
        m_planning.cancel();
        ApplyDialog::reject();
    }

private:
    /// A relative one counts from the project.
    [[nodiscard]] fs::path folder() const
    {
        const QString text = m_folder->text().trimmed().replace('\\', '/');
        return m_project.parent_path() / toPath(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text);
    }

    void explain()
    {
        say(Tr::tr("The levels become maps in that folder, with their tilesets, types, rules and world. The LDtk "
                   "project stays as it is, and the maps use its images where they are."));
    }

    void chooseFolder()
    {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, Tr::tr("Import into a Folder"), toQt(m_project.parent_path()));
        if (!chosen.isEmpty())
            m_folder->setText(chosen);
    }

    void refuse(Problem problem)
    {
        problem.file = problem.file.filename();
        say(toQt(describe(problem)), true);
    }

    [[nodiscard]] bool mayReplace(const std::vector<fs::path>& files)
    {
        QStringList names;
        for (const fs::path& file : files)
            names << toQt(file.lexically_relative(normalPath(folder())));
        QMessageBox box(
            QMessageBox::Warning, Tr::tr("Replace"),
            Tr::tr("The import would replace files in that folder, with any edits that you have made to them: %1.")
                .arg(listOfFiles(names)),
            QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.setIconPixmap(icon("warning", &Theme::warning).pixmap(40));
        box.setDetailedText(names.join('\n'));
        const QPushButton* replace = box.addButton(Tr::tr("Replace"), QMessageBox::DestructiveRole);
        box.setDefaultButton(QMessageBox::Cancel);
        box.exec();
        return box.clickedButton() == replace;
    }

    void write(const ldtk::Import& planned)
    {
        const std::vector<fs::path> existing = ldtk::existingFiles(planned);
        if (const fs::path other = ldtk::otherGameIn(planned); !existing.empty() && !other.empty())
            return say(
                Tr::tr("That folder holds the game %1, whose files the import would replace. Choose another folder.")
                    .arg(toQt(other.stem())),
                true);
        if (!existing.empty() && !mayReplace(existing))
            return explain();
        if (const Status written = ldtk::writeImport(planned, existing); !written)
            return refuse(written.error());
        QDialog::done(Accepted);
        m_bench.workspace().open(planned.project);
        m_bench.workspace().open(planned.firstMap);
        showImportReport(m_bench.window(), planned.report);
    }

    Workbench& m_bench;
    fs::path m_project;
    QLineEdit* m_folder = lineField();
    Job m_planning;
};

} // namespace

void askToImport(Workbench& bench, const fs::path& project)
{
    (new ImportDialog(bench, project))->open();
}

} // namespace sightline::ui
