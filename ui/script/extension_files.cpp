#include "ui/script/extension_files.h"

#include "core/index/place.h"
#include "core/io/project_file.h"
#include "core/io/project_text.h"
#include "core/platform/files.h"
#include "core/platform/paths.h"
#include "ui/common/convert.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTextStream>
#include <QUrl>

#include <set>

namespace sightline::script {
namespace {

std::filesystem::path settingsFolderOfUser()
{
    return ui::toPath(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation));
}

/// Adds the modules that the scripts import from elsewhere, and theirs in turn.
void addImports(std::vector<std::filesystem::path>& scripts)
{
    static const QRegularExpression imported(R"(\b(?:import|from)\b(?:\s|/\*.*?\*/|//[^\n]*)*["']([^"'\n]+)["'])",
                                             QRegularExpression::DotMatchesEverythingOption);
    std::set<std::filesystem::path> known(scripts.begin(), scripts.end());
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        const QUrl importer = QUrl::fromLocalFile(ui::toQt(scripts[index]));
        for (const QRegularExpressionMatch& match :
             imported.globalMatch(ui::toQt(readFile(scripts[index]).value_or("")))) {
            const std::filesystem::path file = ui::toPath(importer.resolved(QUrl(match.captured(1))).toLocalFile());
            if (isRegularFile(file) && known.insert(file).second)
                scripts.push_back(file);
        }
    }
}

} // namespace

std::filesystem::path ownExtensionsFolder()
{
    return settingsFolderOfUser() / "sightline" / "extensions";
}

std::filesystem::path tiledExtensionsFolder()
{
    return settingsFolderOfUser() / "tiled" / "extensions";
}

std::filesystem::path projectExtensionsFolder(const std::filesystem::path& file, const std::filesystem::path& gameRoot)
{
    if (file.empty())
        return {};
    const std::filesystem::path project = findProjectFile(file);
    if (kindOfPlace(project) == Place::Kind::Project) {
        const auto contents =
            readFile(project).and_then([&](const std::string& text) { return io::parseProject(text, project); });
        return contents ? contents->extensionsFolder : std::filesystem::path();
    }
    const auto place = placeAt(file);
    if (!place)
        return {};
    return (!place->isMarked && !gameRoot.empty() && isWithin(gameRoot, file) ? gameRoot : place->root) / "extensions";
}

bool ExtensionFiles::areForTheEditor() const
{
    static const QRegularExpression call(R"(\b(tiled|sightline)\s*\.)");
    return std::ranges::any_of(scripts, [](const std::filesystem::path& script) {
        return QTextStream(QByteArray::fromStdString(readFile(script).value_or(""))).readAll().contains(call);
    });
}

QByteArray ExtensionFiles::fingerprint() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::filesystem::path& script : scripts) {
        const std::string bytes = readFile(script).value_or("");
        hash.addData(QByteArray::fromStdString(toUtf8(script) + '\0' + std::to_string(bytes.size()) + '\0' + bytes));
    }
    return hash.result().toHex();
}

ExtensionFiles extensionsIn(const std::filesystem::path& folder)
{
    ExtensionFiles found;
    if (folder.empty() || !QDir(folder).exists())
        return found;
    found.folders.push_back(folder);
    qsizetype left = 5000;
    for (std::size_t index = 0; index < found.folders.size() && left > 0; ++index) {
        const std::filesystem::path here = found.folders[index];
        const QFileInfoList entries =
            QDir(here).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase);
        left -= entries.size() + 1;
        for (const QFileInfo& entry : entries) {
            const QString suffix = entry.suffix().toLower();
            if (entry.isDir() && entry.fileName() != "node_modules") {
                found.folders.push_back(entry.filesystemFilePath());
            } else if (entry.isFile() && (suffix == "js" || suffix == "mjs")) {
                found.scripts.push_back(entry.filesystemFilePath());
                if (here == folder || here.parent_path() == folder)
                    found.entries.push_back(found.scripts.back());
            }
        }
    }
    addImports(found.scripts);
    return found;
}

void searchBeside(std::span<const std::filesystem::path> scripts)
{
    QStringList folders;
    for (const std::filesystem::path& script : scripts)
        folders << ui::toQt(script.parent_path());
    folders.removeDuplicates();
    QDir::setSearchPaths("ext", folders);
}

} // namespace sightline::script
