#include "core/geometry/projection.h"
#include "core/store/settings_edit.h"
#include "ui/common/widgets.h"
#include "ui/features/files/file_actions.h"
#include "ui/features/play/play_actions.h"
#include "ui/features/play/run_game/game_consent.h"
#include "ui/features/play/run_game/game_process.h"
#include "ui/features/play/run_game/output_dock.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace sightline::ui {
namespace {

/// With nothing in it that hides other text, as a line end or a mark of direction could.
QString visibleWord(const std::string& word)
{
    const QString raw = toQt(word).replace("  ", "␣␣");
    QString text;
    for (const QChar letter : raw) {
        const bool shows = letter == ' ' || letter.isSurrogate() || (letter.isPrint() && !letter.isSpace());
        text += shows ? QString(letter) : QString("\\u%1").arg(int{letter.unicode()}, 4, 16, QChar('0'));
    }
    return text.isEmpty() ? "\"\"" : text;
}

QString describeLaunch(const GameLaunch& launch)
{
    QStringList lines{visibleWord(launch.program)};
    for (const std::string& argument : launch.arguments)
        lines << "    " + visibleWord(argument);
    return lines.join('\n');
}

/// Shows what would run, and lets the user change it. Gives nothing if they cancel.
std::optional<GameCommand> askForCommand(Workbench& bench, Point at, const QString& verb)
{
    const std::filesystem::path mapFile = bench.current()->file();
    const GameCommand stored = bench.editor().document().settings().runCommand;
    const bool foreign = !stored.empty() && !isConfirmed(stored, mapFile);

    QDialog dialog(bench.window());
    dialog.setObjectName("runGame");
    dialog.setWindowTitle(Tr::tr("Run Game"));
    auto* column = new QVBoxLayout(&dialog);
    const auto addLabel = [column](const QString& text, const char* role) {
        QLabel* label = plainLabel(text);
        label->setWordWrap(true);
        label->setProperty("role", role);
        column->addWidget(label);
        return label;
    };
    if (foreign) {
        addLabel(Tr::tr("This command came with the project, and you have not run it before. It can do all that you "
                        "can: run it only if you trust where the project is from."),
                 "warning");
    }
    auto* line = lineField(commandText(stored));
    line->setObjectName("command");
    line->setPlaceholderText("./game --level {map} --at {x},{y}");
    addLabel(Tr::tr("&Command"), "")->setBuddy(line);
    auto* browse = new QPushButton(Tr::tr("&Browse…"));
    browse->setAutoDefault(false);
    auto* commandRow = new QHBoxLayout;
    commandRow->addWidget(line, 1);
    commandRow->addWidget(browse);
    column->addLayout(commandRow);
    addLabel(Tr::tr("{map} is the map's file, and {x} and {y} are the pointer's position. If you name none of them, "
                    "all three are added. No shell reads the line; put double quotes round a word with spaces."),
             "muted");
    column->addSpacing(8);
    const QString folder = toQt(gameLaunch({""}, mapFile, at).folder);
    QLabel* where = addLabel(
        Tr::tr("This will run in %1, each argument on a line of its own:").arg(visibleWord(folder.toStdString())), "");
    auto* preview = new QPlainTextEdit;
    preview->setObjectName("preview");
    preview->setAccessibleName(where->text());
    preview->setReadOnly(true);
    preview->setTabChangesFocus(true);
    preview->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    column->addWidget(preview, 1);
    QLabel* absent = addLabel(Tr::tr("There is no such program, or it may not be run."), "error");
    absent->setObjectName("absent");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    column->addWidget(buttons);
    // An Enter that was meant for something else must not confirm a stranger's command.
    (foreign ? buttons->button(QDialogButtonBox::Cancel) : go)->setDefault(true);

    GameCommand command = stored;
    const auto showPreview = [&] {
        const GameLaunch launch = command.empty() ? GameLaunch() : gameLaunch(command, mapFile, at);
        preview->setPlainText(command.empty() ? QString() : describeLaunch(launch));
        absent->setVisible(!command.empty() && QStandardPaths::findExecutable(toQt(launch.program)).isEmpty());
        go->setText(command.empty() && !stored.empty() ? Tr::tr("Remove") : verb);
        go->setEnabled(!command.empty() || !stored.empty());
    };
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        const QString file = QFileDialog::getOpenFileName(&dialog, Tr::tr("Your Game's Program"), folder);
        if (file.isEmpty())
            return;
        // A path from the project's folder works in everyone's copy of it.
        const QString relative = QDir(folder).relativeFilePath(file);
        command.resize(std::max<std::size_t>(1, command.size()));
        command.front() = (relative.startsWith("..") ? file : "./" + relative).toStdString();
        line->setText(commandText(command));
    });
    QObject::connect(line, &QLineEdit::textChanged, &dialog, [&](const QString& text) {
        command.clear();
        for (const QString& word : QProcess::splitCommand(text))
            command.push_back(word.toStdString());
        showPreview();
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    showPreview();
    dialog.resize(600, 380);
    return dialog.exec() == QDialog::Accepted ? std::optional(command) : std::nullopt;
}

/// In map pixels: the pointer, else the player, else the middle of the canvas.
Point startOfGame(Workbench& bench, Games& games)
{
    OpenMap& open = *bench.current();
    const auto player = games.of(open).player();
    const Point fallback = player ? player->body.center() : bench.canvas().viewTransform().visible().center();
    return Projection(open.map().grid).toMapPixel(open.pointer().value_or(fallback));
}

/// Returns whether the file now has all of the map.
bool saveForGame(Workbench& bench, OpenMap& open)
{
    if (open.hasUnsavedWork())
        saveInPlace(bench, open);
    bench.workspace().finishSaving();
    return !open.hasUnsavedWork();
}

/// Gives the command that the user has confirmed, which is then the project's.
std::optional<GameCommand> chooseCommand(Workbench& bench, Point at, const QString& verb)
{
    OpenMap& open = *bench.current();
    // The command belongs to a project, and a map has one only once it has a folder.
    if (open.file().empty() && !saveForGame(bench, open))
        return std::nullopt;
    const auto command = askForCommand(bench, at, verb);
    if (command) {
        if (!command->empty())
            confirm(*command, open.file());
        changeSettings(open.document(), Tr::tr("Change the Game's Command").toStdString(),
                       [&](Settings& settings) { settings.runCommand = *command; });
    }
    return command;
}

void runGame(Workbench& bench, GameProcess& game, Point at)
{
    OpenMap& open = *bench.current();
    std::optional<GameCommand> command = open.document().settings().runCommand;
    if (open.file().empty() || !isConfirmed(*command, open.file()))
        command = chooseCommand(bench, at, Tr::tr("Run"));
    if (!command || command->empty() || !saveForGame(bench, open))
        return;
    bench.showDock("output");
    game.start(gameLaunch(*command, open.file(), at));
}

} // namespace

void addRunGame(Workbench& bench, Games& games)
{
    auto& game = bench.make<GameProcess>();
    ActionTable& table = bench.actions();
    table.add({.id = "play.runGame",
               .text = Tr::tr("Run Ga&me"),
               .icon = "run-game",
               .shortcut = "Ctrl+R",
               .menu = Menu::Play,
               .group = 15,
               .toolbar = true,
               .contextMenu = true,
               .run = [&game, &games](Workbench& on) { runGame(on, game, startOfGame(on, games)); }});
    table.add({.id = "play.stopGame",
               .text = Tr::tr("Stop Game"),
               .icon = "stop",
               .shortcut = "Ctrl+Shift+R",
               .menu = Menu::Play,
               .group = 15,
               .needsMap = false,
               .enabled = [&game](Workbench&) { return game.isRunning(); },
               .run = [&game](Workbench&) { game.stop(); }});
    table.add(
        {.id = "play.gameCommand",
         .text = Tr::tr("Game Comman&d…"),
         .icon = "terminal",
         .menu = Menu::Play,
         .group = 15,
         .run = [&games](Workbench& on) { std::ignore = chooseCommand(on, startOfGame(on, games), Tr::tr("Allow")); }});
    bench.keep(game.ended.connect([&bench](const QString& how, bool /*well*/) {
        bench.notify(how);
        bench.actions().refresh();
    }));
    bench.addDock({.id = "output",
                   .title = Tr::tr("Output"),
                   .place = DockPlace::Bottom,
                   .order = 60,
                   .shown = false,
                   .widget = makeOutputDock(table, game)});
}

} // namespace sightline::ui
