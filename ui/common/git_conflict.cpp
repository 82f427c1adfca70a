#include "ui/common/git_conflict.h"

#include "core/platform/files.h"
#include "ui/common/convert.h"
#include "ui/common/git.h"

namespace fs = std::filesystem;

namespace sightline::ui {

std::optional<GitFile> gitFileAt(const fs::path& file)
{
    const fs::path real = canonicalPath(file);
    for (const fs::path& folder : folderAndThoseAbove(real.parent_path())) {
        if (std::error_code unknown; fs::exists(folder / ".git", unknown))
            return GitFile{folder, toQt(real.lexically_relative(folder).generic_string())};
    }
    return std::nullopt;
}

QStringList unmergedEntries(const GitFile& file)
{
    return gitLines(file.top, {"ls-files", "--unmerged", "--", file.name});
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
