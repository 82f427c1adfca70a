#include "ui/common/git_conflict.h"

#include "core/io/project_file.h"
#include "core/platform/files.h"
#include "ui/common/convert.h"
#include "ui/common/git.h"

#include <mutex>

namespace fs = std::filesystem;

namespace sightline::ui {

std::optional<GitFile> gitFileAt(const fs::path& file)
{
    const fs::path real = canonicalPath(file);
    for (const fs::path& folder : folderAndThoseAbove(real.parent_path())) {
        if (std::error_code unknown; fs::exists(folder / ".git", unknown))
            return GitFile{folder, toQt(real.lexically_relative(folder))};
    }
    return std::nullopt;
}

QStringList unmergedEntries(const GitFile& file)
{
    return gitLines(file.top, {"ls-files", "--unmerged", "--", file.name});
}

MergeOptions mergeOptionsFor(const GitOperation& operation, const GitFile& file, const fs::path& folder)
{
    // Each choice in the window merges again, and must not ask git again.
    struct Known {
        std::mutex mutex;
        std::map<std::pair<fs::path, Version>, std::optional<Tileset>> tilesets;
    };
    const std::array commits{operation.baseCommit, operation.current.commit, operation.incoming.commit};
    const auto read = [=](const fs::path& path, Version version) -> std::optional<Tileset> {
        // Unless all three are known, no version may seem to differ from the others.
        const bool areKnown = std::ranges::none_of(commits, &QString::isEmpty);
        const QString name = toQt(pathFrom(file.top, path));
        auto bytes =
            areKnown && !name.startsWith("../")
                ? askGit(file.top, {"cat-file", "blob", commits[static_cast<std::size_t>(version)] + ':' + name})
                      .or_else([&](const Problem&) { return readFile(path); })
                : readFile(path);
        const auto tileset = bytes.and_then(
            [&](std::string& text) { return parseTileset(std::move(text), path, {.followReferences = false}); });
        return tileset ? std::optional(tileset->value) : std::nullopt;
    };
    const auto tilesetIn = [=, known = std::make_shared<Known>()](const TilesetRef& reference, Version version) {
        const fs::path path = FileRef(reference.file.textFrom(folder), file.path().parent_path()).path();
        const std::lock_guard lock(known->mutex);
        const auto entry = known->tilesets.try_emplace({path, version});
        return entry.second ? entry.first->second = read(path, version) : entry.first->second;
    };
    return {.winner = operation.own,
            .ours = operation.current.name.toStdString(),
            .theirs = operation.incoming.name.toStdString(),
            .project = loadProjectFor(file.path()).value,
            .tilesetIn = tilesetIn};
}

Result<GitConflict> readGitConflict(const GitFile& file, const QStringList& entries)
{
    ConflictedMap::Texts texts;
    QString incomingBlob = "none";
    for (const QString& entry : entries) {
        // Such as "100644 BLOB 3\tNAME", for the stages 1 to 3.
        const QStringList words = entry.section('\t', 0, 0).split(' ');
        const int stage = std::clamp(words.value(2).toInt(), 1, 3);
        auto text = askGit(file.top, {"cat-file", "blob", words.value(1)});
        if (!text)
            return failure(text.error());
        texts[static_cast<std::size_t>(stage - 1)] = std::move(*text);
        incomingBlob = stage == 3 ? words.value(1) : incomingBlob;
    }
    const GitOperation operation = gitOperation(file, incomingBlob);
    return ConflictedMap::read(std::move(texts), file.path(),
                               mergeOptionsFor(operation, file, file.path().parent_path()))
        .map([&](ConflictedMap map) {
            return GitConflict{file, operation, std::move(map)};
        });
}

Status markResolved(const GitFile& file)
{
    return gitOutput(file.top, {"--literal-pathspecs", "add", "--", file.name}).map([](const std::string&) {});
}

} // namespace sightline::ui
