#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/diff/diff.h"
#include "core/diff/merge.h"
#include "core/io/project_file.h"
#include "core/io/relink.h"
#include "ui/common/convert.h"
#include "ui/common/git.h"
#include "ui/render/change_marks.h"
#include "ui/render/image_probe.h"
#include "ui/render/picture_file.h"

#include <QDir>
#include <QStandardPaths>
#include <fmt/format.h>

namespace fs = std::filesystem;

namespace sightline::cli {
namespace {

/// Reads `file` as if it lay at `place`, which decides where its references lead.
Result<Loaded<Map>> loadAsIfAt(const fs::path& file, const fs::path& place, const LoadOptions& options)
{
    auto loaded =
        readFile(file).and_then([&](std::string bytes) { return parseMap(std::move(bytes), place, options); });
    const auto nameFile = [&](Problem& problem) { problem.file = problem.file == place ? file : problem.file; };
    if (loaded)
        std::ranges::for_each(loaded->warnings, nameFile);
    else
        nameFile(loaded.error());
    return loaded;
}

void printChanges(const Invocation& invocation, const char* key, const Changes& changes, bool withKind)
{
    Json list = Json::array();
    std::string text;
    for (const Change& change : changes) {
        if (!invocation.has("json")) {
            text += fmt::format("{}{}\n", withKind ? "" : "conflict: ", change.description);
            continue;
        }
        Json& entry = list.emplace_back(withKind ? Json{{"kind", kindOf(change)}} : Json::object());
        entry["layer"] = change.layerName ? Json(*change.layerName) : Json();
        entry["object"] = change.publicId != ObjectId::None ? Json(number(change.publicId)) : Json();
        entry["description"] = change.description;
    }
    invocation.print({{key, std::move(list)}}, text);
}

Result<Answer> runDiff(const Invocation& invocation)
{
    const std::vector<fs::path> files = invocation.arguments();
    const auto out = invocation.text("picture");
    if (out && formatForSuffix(pathFromUtf8(*out)))
        throw UsageError(fmt::format("\"{}\" is the name of a map, not of a picture", *out));
    std::vector<Loaded<Map>> maps;
    for (const fs::path& file : files) {
        auto loaded = loadMap(file, ui::probingImages());
        if (!loaded)
            return failure(loaded.error());
        maps.push_back(std::move(*loaded));
    }
    // A version that was copied away from its tilesets, as git does, borrows the place of the other.
    for (std::size_t side = 0; side < 2; ++side) {
        const std::size_t missing = missingFiles(maps[side].value).size();
        if (missing == 0 || normalPath(files[0]).parent_path() == normalPath(files[1]).parent_path())
            continue;
        auto borrowed = loadAsIfAt(files[side], files[1 - side], ui::probingImages());
        if (borrowed && missingFiles(borrowed->value).size() < missing)
            maps[side] = std::move(*borrowed);
    }
    for (Loaded<Map>& map : maps) {
        std::erase_if(map.warnings, [&](const Problem& problem) { return !out && problem.rule == "missing-file"; });
        report(map.warnings);
    }
    if (out) {
        const Status saved = ui::pictureOfChanges(maps[0].value, maps[1].value).and_then([&](const QImage& picture) {
            return ui::savePicture(picture, pathFromUtf8(*out));
        });
        if (!saved)
            return failure(saved.error());
    }
    const Changes changes = diff(maps[0].value, maps[1].value);
    printChanges(invocation, "changes", changes, true);
    return changes.empty() ? Answer::Yes : Answer::No;
}

const FileRef& mainFileOf(const TilesetRef& reference)
{
    return reference.file.isEmpty() ? reference.tileset->image.file : reference.file;
}

/// A version in another folder is taken for a mere copy, unless its references were rewritten to lead to our files.
Result<Map> loadVersion(const fs::path& file, const fs::path& ourFile, const Map& ours)
{
    auto loaded = loadAsIfAt(file, ourFile, {.followReferences = false});
    const auto wasRewritten = [&](const TilesetRef& reference) {
        const FileRef own(mainFileOf(reference).text(), normalPath(file).parent_path());
        return std::ranges::any_of(ours.tilesets, [&](const TilesetRef& our) {
            return own.path() == mainFileOf(our).path() && own != mainFileOf(our);
        });
    };
    if (loaded && std::ranges::any_of(loaded->value.tilesets, wasRewritten))
        loaded = loadMap(file, {.followReferences = false});
    if (!loaded)
        return failure(loaded.error());
    report(loaded->warnings);
    return std::move(loaded->value);
}

Result<Answer> runMerge(const Invocation& invocation)
{
    const std::vector<fs::path> files = invocation.arguments();
    const fs::path& ourFile = files[1];
    const auto ours = loadVersion(ourFile, ourFile, {});
    if (!ours)
        return failure(ours.error());
    if (const FileStamp stamp = stampOf(files[0]); stamp.exists() && stamp.size == 0)
        return failure("the base is empty, as when two branches each add a map of one name; keep one of them",
                       files[0]);
    const auto base = loadVersion(files[0], ourFile, *ours);
    if (!base)
        return failure(base.error());
    const auto theirs = loadVersion(files[2], ourFile, *ours);
    if (!theirs)
        return failure(theirs.error());

    const auto given = invocation.text("path");
    const fs::path home = given ? pathFromUtf8(*given) : ourFile;
    const auto idCountOf = [&](const TilesetRef& reference) -> std::optional<int> {
        const FileRef file(reference.file.textFrom(normalPath(ourFile).parent_path()), normalPath(home).parent_path());
        const auto tileset = loadTileset(file.path(), ui::probingImages());
        return tileset ? std::optional(tileset->value.idCount()) : std::nullopt;
    };
    const Merged merged = merge(*base, *ours, *theirs, {.project = loadProjectFor(home).value, .idCountOf = idCountOf});

    const auto out = invocation.text("output");
    const auto warnings = saveMap(merged.map, out ? pathFromUtf8(*out) : ourFile);
    if (!warnings)
        return failure(warnings.error());
    report(*warnings);
    printChanges(invocation, "conflicts", merged.conflicts, false);
    return merged.conflicts.empty() ? Answer::Yes : Answer::No;
}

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

/// As git's shell must be given it.
QString ownCommand()
{
    QString program = QCoreApplication::applicationFilePath();
    if (QFileInfo(QStandardPaths::findExecutable("sightline")) == QFileInfo(program))
        return "sightline";
    return "'" + program.replace("'", "'\\''") + "'";
}

/// The pattern in `.gitattributes` that matches just this file.
std::string attributePattern(const QString& file)
{
    QString pattern = "/";
    for (const QChar letter : file)
        pattern += QStringLiteral("*?[\\").contains(letter) ? "\\" + QString(letter) : QString(letter);
    if (std::ranges::none_of(pattern, [](QChar letter) { return letter <= ' ' || letter == '"'; }))
        return pattern.toStdString();
    return '"' + pattern.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").toStdString() + '"';
}

/// A suffix that only maps have stands for all of them. Other maps, such as `.json` ones, are named one by one.
Result<std::vector<std::string>> mapPatterns(const fs::path& top)
{
    const auto listed =
        ui::gitOutput(top, {"ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ":(icase)*.json",
                            ":(icase)*.xml", ":(icase)*.js", ":(icase)*.tmx", ":(icase)*.tmj"});
    if (!listed)
        return failure(listed.error());
    std::vector<std::string> patterns{"*.tmx", "*.tmj"};
    for (const QString& file : ui::toQt(*listed).split(QChar(0), Qt::SkipEmptyParts)) {
        if (!file.endsWith(".tmx") && !file.endsWith(".tmj") &&
            loadMap(top / ui::toPath(file), {.followReferences = false}))
            patterns.push_back(attributePattern(file));
    }
    return patterns;
}

Result<Answer> runGitSetup(const Invocation& invocation)
{
    const fs::path folder = invocation.arguments().front();
    const auto found = ui::gitOutput(folder, {"rev-parse", "--show-toplevel"});
    if (!found)
        return failure(found.error().message, folder);
    const fs::path top = pathFromUtf8(found->substr(0, found->find_last_not_of("\r\n") + 1));
    const auto patterns = mapPatterns(top);
    const fs::path file = top / ".gitattributes";
    auto text = stampOf(file).exists() ? readFile(file) : std::string();
    if (!patterns || !text)
        return failure(patterns ? text.error() : patterns.error());

    const QString program = ownCommand();
    for (const QStringList& setting :
         {QStringList{"merge.sightline.name", "Tiled maps, by cell and by field"},
          QStringList{"merge.sightline.driver", QString(program).replace("%", "%%") + " merge --path=%P %O %A %B"},
          QStringList{"diff.sightline.textconv", program + " textconv"},
          QStringList{"diff.sightline.xfuncname", "^(Map|Tileset|Layer).*$"}}) {
        if (const auto set = ui::gitOutput(top, QStringList{"config", "--local"} + setting); !set)
            return failure(set.error());
    }

    const std::string lineEnd = text->find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!text->empty() && !text->ends_with('\n'))
        *text += lineEnd;
    Json added = Json::array();
    for (const std::string& pattern : *patterns) {
        const std::string line = fmt::format("{} merge=sightline diff=sightline{}", pattern, lineEnd);
        if (!text->starts_with(line) && text->find('\n' + line) == std::string::npos) {
            *text += line;
            added.push_back(pattern);
        }
    }
    if (const Status written = added.empty() ? Status() : writeFile(file, *text); !written)
        return failure(written.error());
    invocation.print(
        {{"attributes", toUtf8(file)}, {"added", added}},
        fmt::format("Git now merges and compares the maps in {} with Sightline.\n{}", toUtf8(top),
                    added.empty() ? "" : "Commit .gitattributes, and run this command once in each clone.\n"));
    return Answer::Yes;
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

const CommandRegistration
    mergeCommand({.name = "merge",
                  .summary = "Merge the changes from BASE to THEIRS into OURS, by cell and by field.\nA conflict keeps "
                             "what OURS has, is listed, and gives exit status 1.",
                  .arguments = {"BASE", "OURS", "THEIRS"},
                  .options = {{"path", "MAP", "Where the map belongs, if the three are temporary copies."}},
                  .edits = true,
                  .example = "merge base.tmx mine.tmx yours.tmx -o merged.tmx",
                  .run = runMerge});

const CommandRegistration textconvCommand(
    {.name = "textconv",
     .summary = "Print a map as plain lines, for `git diff`.\nA file that is no map is printed as it is.",
     .arguments = {"MAP"},
     .example = "textconv cave.tmx",
     .run = runTextconv});

const CommandRegistration
    gitSetupCommand({.name = "git-setup",
                     .summary = "Make git merge and compare the maps in FOLDER's repository with Sightline.\nIt "
                                "changes .gitattributes and the repository's own configuration.",
                     .arguments = {"FOLDER"},
                     .example = "git-setup .",
                     .run = runGitSetup});

} // namespace
} // namespace sightline::cli
