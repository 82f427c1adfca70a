// Writes the man page and the completions for bash and zsh into the folder that is its argument.

#include "app/cli/command.h"
#include "core/platform/files.h"

#include <QString>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::cli {
namespace {

std::string firstLine(const std::string& text)
{
    return text.substr(0, text.find('\n'));
}

std::string forRoff(const std::string& text)
{
    QString escaped = QString::fromStdString(text);
    return escaped.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq").replace("\n", "\n\\&").toStdString();
}

std::string describeOptions(const std::vector<Option>& options)
{
    std::string text;
    for (const Option& option : options)
        text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n\\&{}\n",
                            forRoff(fmt::to_string(fmt::join(spellingsOf(option), ", "))), forRoff(option.value),
                            forRoff(option.help));
    return text;
}

std::string manPage()
{
    const std::vector<Option> common = allOptions({});
    std::string commands;
    for (const auto& [name, command] : commandTable()) {
        std::vector<Option> own = allOptions(command);
        own.resize(own.size() - common.size());
        commands += fmt::format(".SS \"{} {}\"\n{}\n{}.PP\nExample: \\fBsightline {}\\fR\n", forRoff(name),
                                fmt::join(command.arguments, " "), forRoff(command.summary), describeOptions(own),
                                forRoff(command.example));
    }
    return fmt::format(R"(.TH SIGHTLINE 1 "" "Sightline {}"
.SH NAME
sightline \- level editor for Tiled maps that shows what the player sees
.SH SYNOPSIS
.B sightline
[\fIMAP\fR...]
.br
.B sightline
\fICOMMAND\fR \fIARGUMENT\fR... [\fIOPTION\fR...]
.br
.B sightline \-\-version
.SH DESCRIPTION
Without a command, \fBsightline\fR opens the editor's window on the maps that are named.
A command needs no display.
Results go to standard output, and problems to standard error.
Coordinates are the map's pixels, as Tiled stores them.
.SH OPTIONS
Every command takes these.
{}.SH COMMANDS
{}.SH EXIT STATUS
0 if it is done; 1 if the answer is no, as when maps differ; 2 for wrong usage, unreadable input or a failed write.
.SH FILES
.TP
.I sightline.json
The game's view, camera, solids and movement: the nearest one in the map's folder or above.
.TP
.I ~/.config/sightline/sightline.conf
Preferences.
.TP
.I ~/.local/state/sightline/recovery
Unsaved edits.
.SH SEE ALSO
The manual, in \fIshare/doc/sightline\fR below the prefix that Sightline is installed in.
)",
                       SIGHTLINE_VERSION, describeOptions(common), commands);
}

/// Empty unless its value is one of a few words.
std::string choicesOf(const Option& option)
{
    return option.value.find('|') == std::string::npos
               ? ""
               : QString::fromStdString(option.value).replace('|', ' ').toStdString();
}

std::string bashCompletion()
{
    std::string choices;
    std::vector<std::string> names;
    std::string cases;
    for (const auto& [name, command] : commandTable()) {
        names.push_back(name);
        cases += fmt::format("    {}) options='", name);
        for (const Option& option : allOptions(command)) {
            cases += spellingsOf(option).back() + ' ';
            if (!choicesOf(option).empty())
                choices +=
                    fmt::format("    '{} {}') choices='{}' ;;\n", name, spellingsOf(option).back(), choicesOf(option));
        }
        cases += "' ;;\n";
    }
    return fmt::format(R"sh(_sightline() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} options= choices=
    case ${{COMP_WORDS[1]}} in
{}    esac
    case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}}" in
{}    esac
    if ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W '{} --help --version' -- "$word"; compgen -f -- "$word")
    elif [[ $choices ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    elif [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$word")
    fi
}}
complete -o default -o filenames -F _sightline sightline
)sh",
                       cases, choices, fmt::join(names, " "));
}

/// For the inside of single quotes.
std::string forZsh(const std::string& text)
{
    QString escaped = QString::fromStdString(text);
    for (const char sign : {'\\', '[', ']', ':'})
        escaped.replace(sign, QString('\\') + sign);
    return escaped.replace('\'', "'\\''").toStdString();
}

std::string zshCompletion()
{
    std::string names;
    std::string cases;
    for (const auto& [name, command] : commandTable()) {
        names += fmt::format("    '{}:{}'\n", name, forZsh(firstLine(command.summary)));
        cases += fmt::format("{}) shift words; ((CURRENT--)); _arguments", name);
        for (const Option& option : allOptions(command))
            cases += fmt::format(" \\\n    '*{}[{}]{}'", spellingsOf(option).back(), forZsh(option.help),
                                 option.value.empty()
                                     ? ""
                                     : ':' + forZsh(option.value) +
                                           (choicesOf(option).empty() ? ":_files" : ":(" + choicesOf(option) + ')'));
        cases += " '*:file:_files' ;;\n";
    }
    return fmt::format(R"sh(#compdef sightline
local -a commands=(
{})
if ((CURRENT == 2)); then
    _describe command commands
    _files
    return
fi
case $words[2] in
{}*) _files ;;
esac
)sh",
                       names, cases);
}

} // namespace
} // namespace sightline::cli

int main(int argc, char** argv)
{
    using namespace sightline;
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    const Status written = writeFile(folder / "sightline.1", cli::manPage())
                               .and_then([&] { return writeFile(folder / "sightline", cli::bashCompletion()); })
                               .and_then([&] { return writeFile(folder / "_sightline", cli::zshCompletion()); });
    if (!written)
        cli::report(written.error());
    return written ? 0 : 1;
}
