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
/// The one that the file's `.tiled-project` names, or else `extensions` beside its `sightline.json`. Empty if it has
/// neither.
[[nodiscard]] std::filesystem::path projectExtensionsFolder(const std::filesystem::path& file);

/// What a folder of extensions holds.
struct ExtensionFiles {
    /// To be run, in this order: the `.js` and `.mjs` files of the folder and of the folders directly in it.
    std::vector<std::filesystem::path> entries{};
    /// Such files at any depth, and the modules that they import from anywhere.
    std::vector<std::filesystem::path> scripts{};
    std::vector<std::filesystem::path> folders{};

    /// Differs whenever a script's name or content does.
    [[nodiscard]] QByteArray fingerprint() const;
};
/// It looks at 5,000 files and folders at most, and in no `node_modules` or hidden folder.
[[nodiscard]] ExtensionFiles extensionsIn(const std::filesystem::path& folder);

/// Lets `ext:NAME` name a file beside any of these scripts.
void searchBeside(std::span<const std::filesystem::path> scripts);

} // namespace sightline::script
