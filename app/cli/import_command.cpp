#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/io/ldtk/source_file.h"
#include "core/ldtk/importing.h"
#include "ui/render/image_probe.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Json jsonOfImportNotes(const ldtk::Report& report)
{
    Json notes = Json::array();
    for (const ldtk::Report::Note& note : report.notes()) {
        const char* kind = note.kind == ldtk::Report::Kind::Guessed   ? "guessed"
                           : note.kind == ldtk::Report::Kind::Changed ? "changed"
                                                                      : "lost";
        notes.push_back({{"kind", kind}, {"message", note.text}});
    }
    return notes;
}

Result<Answer> runImport(const Invocation& invocation)
{
    const std::filesystem::path folder = invocation.arguments().back();
    if (folder.empty())
        throw UsageError("FOLDER is empty; the working folder is called .");
    const Result<ldtk::Import> planned =
        ldtk::loadSource(invocation.arguments().front()).and_then([&](const ldtk::Source& source) {
            return ldtk::planImport(source, folder, ui::probingImages());
        });
    if (!planned)
        return failure(planned.error());
    const auto shown = [&](const std::filesystem::path& file) {
        return (folder / file.lexically_relative(planned->project.parent_path())).lexically_normal();
    };
    const std::vector<std::filesystem::path> existing = ldtk::existingFiles(*planned);
    if (!existing.empty() && !invocation.has("overwrite")) {
        return failure(
            fmt::format("the import would replace {}{}; choose another folder, or add --overwrite",
                        existing.size() == 1 ? "this file" : fmt::format("this file and {} more", existing.size() - 1),
                        ldtk::otherGameIn(*planned).empty() ? "" : ", and so damage another game"),
            shown(existing.front()));
    }
    if (const Status written = ldtk::writeImport(*planned, existing); !written)
        return failure(written.error());

    Json files = Json::array();
    for (const ldtk::NewFile& file : planned->files)
        files.push_back(toUtf8(shown(file.path)));
    const ldtk::Report& report = planned->report;
    invocation.print(
        {{"files", files},
         {"levels", report.levels},
         {"rules", report.rules.size()},
         {"liveRules", report.liveRules.size()},
         {"report", jsonOfImportNotes(report)}},
        fmt::format("Wrote {} to {}.\n{}", counted(files.size(), "file"), printable(toUtf8(folder)), report.text()));
    return Answer::Yes;
}

const CommandRegistration importCommand({
    .name = "import",
    .summary = "Make a Tiled project of an LDtk project.\nIt lists what was guessed, and what was not carried over.",
    .arguments = {"GAME.ldtk", "FOLDER"},
    .options = {{"overwrite", "", "Replace files that FOLDER has already."}},
    .example = "import game.ldtk game",
    .run = runImport,
});

} // namespace
} // namespace sightline::cli
