#include "app/cli/command.h"
#include "core/diff/diff.h"
#include "core/io/map_file.h"
#include "core/platform/files.h"

namespace fs = std::filesystem;

namespace sightline::cli {
namespace {

Result<Answer> runTextconv(const Invocation& invocation)
{
    const fs::path file = invocation.arguments().front();
    const auto bytes = readFile(file);
    if (!bytes)
        return failure(bytes.error());
    // A failure would end all of `git log -p` at one broken version.
    const auto map = parseMap(*bytes, file, {.followReferences = false});
    const std::string text = map ? outline(map->value) : *bytes;
    invocation.print({{"text", invocation.has("json") ? text : ""}}, text);
    return Answer::Yes;
}

const CommandRegistration
    textconvCommand({.name = "textconv",
                     .summary = "Print a map as plain lines, for git diff.\nA file that is no map is printed as it is.",
                     .arguments = {"MAP"},
                     .example = "textconv cave.tmx",
                     .run = runTextconv});

} // namespace
} // namespace sightline::cli
