
#include "ui/features/help/key_list.h"
#include "ui/workbench/workbench.h"

#include "ui/features/features.h"
#include <QBoxLayout>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTextTable>

namespace sightline::ui {
namespace {

void showKeyList(Workbench& bench)
{
    auto* page = new QTextBrowser;
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(18);
    page->setMarkdown(keyList(bench).section('\n', 1)); // The window has the title.
    for (QTextFrame* frame : page->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
            format.setColumnWidthConstraints(
                {QTextLength(QTextLength::PercentageLength, table->columns() == 2 ? 45 : 22)});
            format.setBorderCollapse(true);
            format.setBorderBrush(theme().border);
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(18);
            table->setFormat(format);
        }
    }
    auto* dialog = new QDialog(bench.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Keys"));
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins({});
    column->addWidget(page);
    dialog->resize(680, 620);
    dialog->show();
}

void showAbout(Workbench& bench)
{
    QMessageBox::about(bench.window(), Tr::tr("About Sightline"),
                       Tr::tr("<h3>Sightline %1</h3><p>A level editor for Tiled maps that shows what the player "
                              "sees.</p><p>Free software under the MIT licence. It uses Qt %2.</p>")
                           .arg(SIGHTLINE_VERSION, qVersion()));
}

} // namespace

void installHelp(Workbench& bench)
{
    bench.actions().add({.id = "help.keys",
                         .text = Tr::tr("&Keys"),
                         .shortcut = "F1",
                         .menu = Menu::Help,
                         .needsMap = false,
                         .run = showKeyList});
    bench.actions().add({.id = "help.about",
                         .text = Tr::tr("&About Sightline"),
                         .menu = Menu::Help,
                         .needsMap = false,
                         .run = showAbout});
}

} // namespace sightline::ui
