#pragma once

#include "app/cli/invocation.h"

namespace sightline::cli {

struct Option {
    std::string names{}; ///< Without dashes; `s,scale` gives it two.
    std::string value{}; ///< What the help calls its value, or its choices with `|` between; empty for a switch.
    std::string help{};
};

/// One row of the command table. Each command also takes `--help`, `--json` and `--settings`.
struct Command {
    std::string name{};
    std::string summary{};
    std::vector<std::string> arguments{}; ///< The last may end in `...`, for one or more, and be `[OPTIONAL]`.
    std::vector<Option> options{};
    bool edits = false;     ///< Takes `-o OUT`.
    bool drawsText = false; ///< Needs fonts, and so an off-screen `QGuiApplication`.
    std::string example{};  ///< Without the leading `sightline`.
    /// A `Problem` is printed, and gives exit status 2.
    Result<Answer> (*run)(const Invocation&) = nullptr;
};

/// A command's file defines one of these, which puts the command in the table.
struct CommandRegistration {
    explicit CommandRegistration(Command command);
};

using CommandTable = std::map<std::string, Command, std::less<>>;
[[nodiscard]] const CommandTable& commandTable();
/// With those that every command takes.
[[nodiscard]] std::vector<Option> allOptions(const Command& command);
/// Such as `-o` and `--output`.
[[nodiscard]] std::vector<std::string> spellingsOf(const Option& option);

/// Such as `1 door` or `3 doors`. `ending` makes the plural.
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun, std::string_view ending = "s");

} // namespace sightline::cli
