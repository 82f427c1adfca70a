#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/diff/git_attributes.h"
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
            patterns.push_back(attributePattern(file.toStdString()));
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

    const std::vector<std::string> added = addMapAttributes(*text, *patterns);
    if (const Status written = added.empty() ? Status() : writeFile(file, *text); !written)
        return failure(written.error());
    invocation.print(
        {{"attributes", toUtf8(file)}, {"added", added}},
        fmt::format("Git now merges and compares the maps in {} with Sightline.\n{}", toUtf8(top),
                    added.empty() ? "" : "Commit .gitattributes, and run this command once in each clone.\n"));
    return Answer::Yes;
}

const CommandRegistration
    gitSetupCommand({.name = "git-setup",
                     .summary = "Make git merge and compare the maps in FOLDER's repository with Sightline.\nIt "
                                "changes .gitattributes and the repository's own configuration.",
                     .arguments = {"FOLDER"},
                     .example = "git-setup .",
                     .run = runGitSetup});

} // namespace
} // namespace sightline::cli
