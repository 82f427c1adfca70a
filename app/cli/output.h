#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

// All that the program prints goes through here. Names come from maps, which anyone may have written, so nothing that a
// terminal would obey gets out.
namespace sightline::cli {

/// Call it first. From then on a closed stream cannot end the program, and no library speaks on standard error.
void takeOverOutput();

/// The text on one line, with control characters and bytes that are not UTF-8 spelled out, as in `\x1b`.
[[nodiscard]] std::string printable(std::string_view text);

/// Standard output cannot be written, which ends the command.
struct OutputError : std::runtime_error {
    OutputError(const std::string& message, bool closedPipe) : std::runtime_error(message), isClosedPipe(closedPipe) {}

    bool isClosedPipe; ///< The reader has had enough, as `head` does, and needs no message.
};

/// To standard output, as `printable` but with its tabs and line ends. These three throw `OutputError`.
void printText(std::string_view lines);
/// JSON text, or a piece of it. Its meaning stays the same.
void printJson(std::string_view json);
void flushOutput();

/// One line to standard error. If that is closed or full, the line is dropped and the program goes on.
void printMessage(std::string_view line);

} // namespace sightline::cli
