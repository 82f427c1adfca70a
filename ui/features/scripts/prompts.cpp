#include "ui/features/scripts/running_scripts.h"
#include "ui/script/engine/members.h"
#include "ui/workbench/workbench.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace sightline::ui {
namespace {

/// `RunningScripts::ask`, with the answer.
template <typename Ask>
auto askForScript(RunningScripts& scripts, bool hasStopButton, const Ask& ask)
{
    decltype(ask(nullptr)) answer{};
    scripts.ask([&](QWidget* parent) { answer = ask(parent); }, hasStopButton);
    return answer;
}

QString titleOfPrompt(const QString& given)
{
    return given.isEmpty() ? Tr::tr("Script") : given;
}

/// A script may ask in an endless loop too, so each box can stop it.
bool showScriptBox(RunningScripts& scripts, const QString& text, const QString& title, bool isQuestion)
{
    return askForScript(scripts, true, [&](QWidget* parent) {
        QMessageBox box(isQuestion ? QMessageBox::Question : QMessageBox::Information, titleOfPrompt(title), text,
                        isQuestion ? QMessageBox::Yes | QMessageBox::No : QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(isQuestion ? QMessageBox::Yes : QMessageBox::Ok);
        box.setEscapeButton(isQuestion ? QMessageBox::No : QMessageBox::Ok);
        const QPushButton* stop = box.addButton(Tr::tr("&Stop the Script"), QMessageBox::ResetRole);
        const int answer = box.exec();
        if (box.clickedButton() == stop)
            scripts.session().stop();
        return answer == QMessageBox::Yes;
    });
}

QString askScriptText(RunningScripts& scripts, const QString& label, const QString& text, const QString& title)
{
    return askForScript(scripts, true, [&](QWidget* parent) {
        QDialog dialog(parent);
        dialog.setWindowTitle(titleOfPrompt(title));
        dialog.setMinimumWidth(420);
        QLabel* question = plainLabel(label);
        question->setWordWrap(true);
        QLineEdit* answer = lineField(text);
        answer->setAccessibleName(label);
        answer->selectAll();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* column = new QVBoxLayout(&dialog);
        for (QWidget* part : std::initializer_list<QWidget*>{question, answer, buttons})
            column->addWidget(part);
        QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        QObject::connect(buttons->addButton(Tr::tr("&Stop the Script"), QDialogButtonBox::ResetRole),
                         &QPushButton::clicked, &dialog, [&] {
                             scripts.session().stop();
                             dialog.reject();
                         });
        return dialog.exec() == QDialog::Accepted ? answer->text() : QString();
    });
}

} // namespace

void definePrompts(RunningScripts& scripts)
{
    const auto forFile = [&scripts](auto ask) {
        return [&scripts, ask](const QString& folder, const QString& filters, const QString& title) {
            return askForScript(scripts, false,
                                [&](QWidget* parent) { return ask(parent, title, folder, filters, nullptr, {}); });
        };
    };
    script::Members::ofGlobal("tiled")
        .method("alert",
                [&scripts](const QString& text, const QString& title) { showScriptBox(scripts, text, title, false); })
        .method("confirm", [&scripts](const QString& text,
                                      const QString& title) { return showScriptBox(scripts, text, title, true); })
        .method("prompt", [&scripts](const QString& label, const QString& text,
                                     const QString& title) { return askScriptText(scripts, label, text, title); })
        .method("promptOpenFile", forFile(&QFileDialog::getOpenFileName))
        .method("promptOpenFiles", forFile(&QFileDialog::getOpenFileNames))
        .method("promptSaveFile", forFile(&QFileDialog::getSaveFileName))
        .method("promptDirectory", [&scripts](const QString& folder, const QString& title) {
            return askForScript(scripts, false, [&](QWidget* parent) {
                return QFileDialog::getExistingDirectory(parent, title, folder);
            });
        });
}

} // namespace sightline::ui
