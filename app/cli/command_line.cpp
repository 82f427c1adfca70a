#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "core/base/text.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::cli {
namespace {

constexpr int trouble = 2;

QStringList namesOf(const Option& option)
{
    return QString::fromStdString(option.names).split(',');
}

void printHelp(const Command& command)
{
    fmt::print("Usage: sightline {} {} [OPTIONS]\n\n{}\n\nOptions:\n", command.name, fmt::join(command.arguments, " "),
               command.summary);
    for (const Option& option : allOptions(command)) {
        fmt::print("  {:<27} {}\n", fmt::format("{} {}", fmt::join(spellingsOf(option), ", "), option.value),
                   option.help);
    }
    fmt::print("\nExample:\n  sightline {}\n", command.example);
}

void printOverview()
{
    fmt::print("Usage: sightline [MAP...]          Open the window.\n"
               "       sightline COMMAND ...       Run a command; it needs no display.\n"
               "       sightline COMMAND --help\n"
               "       sightline --version\n\nCommands:\n");
    for (const auto& [name, command] : commandTable())
        fmt::print("  {:<10} {}\n", name, command.summary.substr(0, command.summary.find('\n')));
    fmt::print("\nExit status: 0 done, 1 the answer is no, 2 trouble.\n\nExample:\n  sightline info level.tmx\n");
}

void checkArguments(const Command& command, const QStringList& given)
{
    const auto wanted = std::ssize(command.arguments);
    if (given.size() < wanted)
        throw UsageError(fmt::format("{} is missing", command.arguments[static_cast<std::size_t>(given.size())]));
    if (given.size() > wanted && (wanted == 0 || !command.arguments.back().ends_with("...")))
        throw UsageError(fmt::format("\"{}\" is one argument too many", given[wanted].toStdString()));
}

int runCommand(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    for (const Option& option : allOptions(command))
        parser.addOption({namesOf(option), {}, QString::fromStdString(option.value)});
    if (!parser.parse(words))
        throw UsageError(parser.errorText().remove(QRegularExpression("\\.$")).toStdString());
    if (parser.isSet("help")) {
        printHelp(command);
        return 0;
    }
    checkArguments(command, parser.positionalArguments());
    const Result<Answer> answer = command.run(Invocation(parser));
    if (!answer) {
        report(answer.error());
        return trouble;
    }
    if (std::fflush(stdout) != 0) {
        report(Problem{.message = "cannot write to standard output"});
        return trouble;
    }
    return *answer == Answer::Yes ? 0 : 1;
}

/// A bare word that names no file was more likely meant as a command than as a map.
bool isMistypedCommand(std::string_view word)
{
    std::error_code error;
    return word.find_first_of("./\\-") == std::string_view::npos && !std::filesystem::exists(pathFromUtf8(word), error);
}

} // namespace

bool isCommandLine(int argc, char** argv)
{
    const std::string_view first = argc > 1 ? argv[1] : "-";
    return commandTable().contains(first) || first == "--help" || first == "-h" || first == "--version" ||
           isMistypedCommand(first);
}

int runCommandLine(int& argc, char** argv)
{
    const std::string_view first = argv[1];
    if (first == "--version") {
        fmt::print("sightline {}\n", SIGHTLINE_VERSION);
        return 0;
    }
    if (first == "--help" || first == "-h" || first == "help") {
        printOverview();
        return 0;
    }
    const auto found = commandTable().find(first);
    if (found == commandTable().end()) {
        fmt::print(stderr, "sightline: error: \"{}\" is neither a command nor a file; see `sightline --help`\n", first);
        return trouble;
    }

    const Command& command = found->second;
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words << QString::fromUtf8(argv[index]);
    // Qt sees none of the words, or it would take a name such as `-style` for an option of its own.
    int justTheProgram = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Standard error is for problems of the map, not for Qt's remarks on a machine without a desktop.
    QLoggingCategory::setFilterRules("*.warning=false");
    const auto application = command.drawsText ? std::make_unique<QGuiApplication>(justTheProgram, argv)
                                               : std::make_unique<QCoreApplication>(justTheProgram, argv);
    try {
        return runCommand(command, words);
    } catch (const UsageError& error) {
        fmt::print(stderr, "sightline {0}: error: {1}; see `sightline {0} --help`\n", command.name, error.what());
    } catch (const std::bad_alloc&) {
        report(Problem{.message = "out of memory"});
    } catch (const std::system_error& error) {
        report(Problem{.message = error.what()});
    }
    return trouble;
}

} // namespace sightline::cli
