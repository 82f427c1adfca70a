#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/diff/git_attributes.h"
#include "core/io/conflict_markers.h"
#include "core/io/map_file.h"
#include "core/platform/files.h"
#include "ui/common/convert.h"
#include "ui/common/git.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>
#include <fmt/format.h>

namespace fs = std::filesystem;

namespace sightline::cli {
namespace {

/// As git's shell must be given it.
QString ownCommand()
{
    QString program = QCoreApplication::applicationFilePath();
    if (QFileInfo(QStandardPaths::findExecutable("sightline")) == QFileInfo(program))
        return "sightline";
    return "'" + program.replace("'", "'\\''") + "'";
}

QStringList namesIn(const std::string& listed)
{
    return ui::fromBytes(listed).split(QChar(0), Qt::SkipEmptyParts);
}

/// The answer to `git rev-parse`.
Result<fs::path> gitPath(const fs::path& folder, const QStringList& question)
{
    return ui::gitOutput(folder, QStringList{"rev-parse", "--path-format=absolute"} + question)
        .map([](const std::string& line) { return pathFromUtf8(line.substr(0, line.find_last_not_of("\r\n") + 1)); });
}

struct FoundMaps {
    /// A suffix that only maps have stands for all of them. Other maps, such as `.json` ones, are named one by one.
    std::vector<std::string> patterns{"*.tmx", "*.tmj"};
    bool any = false;
};

Result<FoundMaps> findMaps(const fs::path& top)
{
    const auto listed =
        ui::gitOutput(top, {"ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ":(icase)*.json",
                            ":(icase)*.xml", ":(icase)*.js", ":(icase)*.tmx", ":(icase)*.tmj"});
    if (!listed)
        return failure(listed.error());
    FoundMaps found;
    for (const QString& file : namesIn(*listed)) {
        if (file.endsWith(".tmx") || file.endsWith(".tmj")) {
            found.any = true;
        } else if (const auto map = loadMap(top / ui::toPath(file), {.followReferences = false});
                   map || map.error().rule == conflictMarkersRule) {
            found.any = true;
            found.patterns.push_back(attributePattern(ui::toBytes(file)));
        }
    }
    return found;
}

Status configureDrivers(const fs::path& top)
{
    const QString program = ownCommand();
    const QString merge = QString(program).replace("%", "%%") + " merge --path=%P %O %A %B";
    for (const QStringList& setting :
         {QStringList{"merge.sightline.name", "Tiled maps, by cell and by field"},
          QStringList{"merge.sightline.driver", merge}, QStringList{"merge.sightline.recursive", "sightline-ancestors"},
          QStringList{"merge.sightline-ancestors.name", "The common ancestors of Tiled maps"},
          QStringList{"merge.sightline-ancestors.driver", merge + " --ancestors"},
          QStringList{"diff.sightline.textconv", program + " textconv"},
          QStringList{"diff.sightline.xfuncname", "^(Map|Tileset|Layer).*$"}}) {
        if (const auto set = ui::gitOutput(top, QStringList{"config", "--local"} + setting); !set)
            return failure(set.error());
    }
    return {};
}

/// Returns the patterns that the file lacked.
Result<std::vector<std::string>> addAttributes(const fs::path& file, const std::vector<std::string>& patterns)
{
    FileUpdate update(file);
    auto text = stampOf(file).exists() ? readFile(file) : std::string();
    if (!text)
        return failure(text.error());
    const std::vector<std::string> added = addMapAttributes(*text, patterns);
    return (added.empty() ? Status() : update.write(*text)).map([&] { return added; });
}

/// A submodule takes nothing from the repository round it. It is often someone else's, so its attributes go where they
/// change none of its files. Adds those that hold maps to `done`.
Status setUpSubmodules(const fs::path& top, std::vector<std::string>& done)
{
    const auto listed = ui::gitOutput(top, {"ls-files", "-z", "--stage"});
    if (!listed)
        return failure(listed.error());
    QStringList submodules;
    for (const QString& entry : namesIn(*listed)) {
        if (entry.startsWith("160000 "))
            submodules << entry.section('\t', 1);
    }
    submodules.removeDuplicates();
    for (const QString& name : submodules) {
        const fs::path folder = top / ui::toPath(name);
        std::error_code unknown;
        if (!fs::exists(folder / ".git", unknown)) {
            report(Problem{.severity = Severity::Warning,
                           .message =
                               "this submodule is not checked out; if it holds maps, run the command again once it is",
                           .file = folder});
            continue;
        }
        const auto maps = findMaps(folder);
        const auto file = gitPath(folder, {"--git-path", "info/attributes"});
        if (!maps || !file)
            return failure(maps ? file.error() : maps.error());
        if (maps->any) {
            fs::create_directories(file->parent_path(), unknown);
            if (const auto added =
                    configureDrivers(folder).and_then([&] { return addAttributes(*file, maps->patterns); });
                !added)
                return failure(added.error());
            done.push_back(toUtf8(folder));
        }
        if (Status inner = setUpSubmodules(folder, done); !inner)
            return inner;
    }
    return {};
}

Result<Answer> runGitSetup(const Invocation& invocation)
{
    const fs::path folder = invocation.arguments().front();
    const auto top = gitPath(folder, {"--show-toplevel"});
    if (!top)
        return failure(top.error().message, folder);
    const fs::path file = *top / ".gitattributes";
    const auto added =
        configureDrivers(*top).and_then([&] { return findMaps(*top); }).and_then([&](const FoundMaps& maps) {
            return addAttributes(file, maps.patterns);
        });
    if (!added)
        return failure(added.error());
    std::vector<std::string> submodules;
    if (const Status done = setUpSubmodules(*top, submodules); !done)
        return failure(done.error());

    std::string text = fmt::format("Git now merges and compares the maps in {} with Sightline.\n", toUtf8(*top));
    for (const std::string& submodule : submodules)
        text += fmt::format("So it does in the submodule {}.\n", submodule);
    if (!added->empty())
        text += "Commit .gitattributes, and run this command once in each clone.\n";
    invocation.print({{"attributes", toUtf8(file)}, {"added", *added}, {"submodules", submodules}}, text);
    return Answer::Yes;
}

const CommandRegistration gitSetupCommand(
    {.name = "git-setup",
     .summary = "Make git merge and compare the maps in FOLDER's repository with Sightline.\nIt "
                "changes .gitattributes and the repository's own configuration, and sets its submodules up too.",
     .arguments = {"FOLDER"},
     .example = "git-setup .",
     .run = runGitSetup});

} // namespace
} // namespace sightline::cli
