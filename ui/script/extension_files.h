#pragma once

#include <QByteArray>

#include <filesystem>
#include <span>
#include <vector>

// Where extensions are. None of these folders need exist.
namespace sightline::script {

[[nodiscard]] std::filesystem::path ownExtensionsFolder();
/// The user's folder for Tiled.
[[nodiscard]] std::filesystem::path tiledExtensionsFolder();
/// The one that the file's `.tiled-project` names, or else `extensions` in the folder of its game. That is
/// `gameRoot`, if no file marks it and the file lies there.
[[nodiscard]] std::filesystem::path projectExtensionsFolder(const std::filesystem::path& file,
                                                            const std::filesystem::path& gameRoot = {});

/// What a folder of extensions holds.
struct ExtensionFiles {
    /// To be run, in this order: the `.js` and `.mjs` files of the folder and of the folders directly in it.
    std::vector<std::filesystem::path> entries{};
    /// Such files at any depth, and the modules that they import from anywhere.
    std::vector<std::filesystem::path> scripts{};
    std::vector<std::filesystem::path> folders{};

    /// Whether any of them speaks to the editor. A game may have a folder of that name for its own code.
    [[nodiscard]] bool areForTheEditor() const;
    /// Differs whenever a script's name or content does.
    [[nodiscard]] QByteArray fingerprint() const;
};
/// It looks at 5,000 files and folders at most, and in no `node_modules` or hidden folder.
[[nodiscard]] ExtensionFiles extensionsIn(const std::filesystem::path& folder);

/// Lets `ext:NAME` name a file beside any of these scripts.
void searchBeside(std::span<const std::filesystem::path> scripts);

} // namespace sightline::script
