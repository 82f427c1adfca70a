#include "ui/features/importing/report_dialog.h"

#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace sightline::ui {
namespace {

QString markupOfReport(const ldtk::Report& report)
{
    const auto escaped = [](const std::string& text) { return toQt(text).toHtmlEscaped(); };
    std::map<ldtk::Report::Kind, QString> items;
    for (const ldtk::Report::Note& note : report.notes())
        items[note.kind] += "<li style='margin-bottom: 3px'>" + escaped(note.text) + "</li>";
    QString markup;
    for (const auto& [kind, listed] : items)
        markup += "<h3>" + escaped(ldtk::headingOf(kind)) + "</h3><ul style='margin-top: 0'>" + listed + "</ul>";
    return markup;
}

} // namespace

void showImportReport(QWidget* parent, const ldtk::Report& report)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("The Project Is Imported"));
    auto* page = new QTextBrowser;
    page->setObjectName("importReport");
    page->setAccessibleName(Tr::tr("Report"));
    page->document()->setDocumentMargin(12);
    page->document()->setIndentWidth(20);
    page->setHtml(markupOfReport(report));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QLabel* where = plainLabel(Tr::tr("This report is also in import-report.txt."));
    where->setProperty("role", "muted");
    auto* foot = new QHBoxLayout;
    foot->addWidget(where, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(plainLabel(toQt(report.summary())));
    column->addWidget(page, 1);
    column->addLayout(foot);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    dialog->resize(760, 540);
    dialog->open();
}

} // namespace sightline::ui
