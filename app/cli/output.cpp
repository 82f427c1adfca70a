#include "app/cli/output.h"

#include "core/base/text.h"
#include "core/platform/standard_streams.h"

#include <QtGlobal>
#include <fmt/format.h>

namespace sightline::cli {
namespace {

enum class Spelling { OneLine, Lines, Json };

/// `text` is UTF-8.
void appendEscaped(std::string& out, std::string_view text, Spelling spelling)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const auto next = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
        const bool isLayout = byte == '\n' || byte == '\t' || (byte == '\r' && next == '\n');
        if (byte == 0xc2 && next < 0xa0) {
            out += fmt::format("\\u{:04x}", next);
            ++at;
        } else if ((byte >= ' ' && byte != 0x7f) || (isLayout && spelling != Spelling::OneLine)) {
            out += text[at];
        } else if (spelling == Spelling::Json) {
            out += fmt::format("\\u{:04x}", byte);
        } else {
            out += byte == '\n' ? "\\n" : byte == '\r' ? "\\r" : byte == '\t' ? "\\t" : fmt::format("\\x{:02x}", byte);
        }
    }
}

std::string escaped(std::string_view text, Spelling spelling)
{
    std::string out;
    out.reserve(text.size());
    while (const auto invalid = firstInvalidUtf8(text)) {
        appendEscaped(out, text.substr(0, *invalid), spelling);
        out += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[*invalid]));
        text.remove_prefix(*invalid + 1);
    }
    appendEscaped(out, text, spelling);
    return out;
}

[[noreturn]] void failOutput()
{
    const int error = errno;
    throw OutputError("cannot write to standard output: " + std::generic_category().message(error), error == EPIPE);
}

void writeOutput(const std::string& bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size())
        failOutput();
}

} // namespace

void takeOverOutput()
{
    secureStandardStreams();
    if (qEnvironmentVariableIsEmpty("SIGHTLINE_DEBUG"))
        silenceLibraries();
}

std::string printable(std::string_view text)
{
    return escaped(text, Spelling::OneLine);
}

void printText(std::string_view lines)
{
    writeOutput(escaped(lines, Spelling::Lines));
}

void printJson(std::string_view json)
{
    writeOutput(escaped(json, Spelling::Json));
}

void flushOutput()
{
    if (std::fflush(stdout) != 0)
        failOutput();
}

void printMessage(std::string_view line)
{
    writeToStandardError(printable(line) + '\n');
}

} // namespace sightline::cli
