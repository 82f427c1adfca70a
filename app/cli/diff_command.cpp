#include "app/cli/change_list.h"
#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/diff/diff.h"
#include "core/diff/versions.h"
#include "ui/render/change_marks.h"
#include "ui/render/image_probe.h"
#include "ui/render/picture_file.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Answer> runDiff(const Invocation& invocation)
{
    const auto files = invocation.arguments();
    const auto out = invocation.text("picture");
    if (out && formatForSuffix(pathFromUtf8(*out)))
        throw UsageError(fmt::format("\"{}\" is the name of a map, not of a picture", *out));
    auto maps = loadToCompare({files[0], files[1]}, ui::probingImages());
    if (!maps)
        return failure(maps.error());
    for (Loaded<Map>& map : *maps) {
        std::erase_if(map.warnings, [&](const Problem& problem) { return !out && problem.rule == "missing-file"; });
        report(map.warnings);
    }
    const Map& before = maps->front().value;
    const Map& after = maps->back().value;
    if (out) {
        const Status saved = ui::pictureOfChanges(before, after).and_then([&](const QImage& picture) {
            return ui::savePicture(picture, pathFromUtf8(*out));
        });
        if (!saved)
            return failure(saved.error());
    }
    return printChanges(invocation, diff(before, after));
}

const CommandRegistration
    diffCommand({.name = "diff",
                 .summary = "List what differs in meaning between two maps, whatever their formats.\nThe exit status "
                            "is 1 if anything does.",
                 .arguments = {"A", "B"},
                 .options = {{"picture", "OUT.png", "Draw both maps side by side, with the changes marked."}},
                 .drawsText = true,
                 .example = "diff old/cave.tmx cave.tmj --picture changes.png",
                 .run = runDiff});

} // namespace
} // namespace sightline::cli
