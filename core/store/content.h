#pragma once

#include "core/diff/change.h"
#include "core/diff/matching.h"
#include "core/model/change_set.h"
#include "core/model/project.h"
#include "core/model/settings.h"
#include "core/model/template.h"
#include "core/model/world.h"

#include <variant>

namespace sightline {

/// Names a file in a `Store`. All paths that lead to one file give one id, and a map keeps its id through Save As.
enum class FileId : int { None = 0 };

enum class FileKind { Map, Tileset, Template, Project, Settings, Image, World };

/// What a file holds, as a value that is cheap to copy and that any thread may read. Settings are held as their text,
/// which says something else to each map; of an image only its place and size are held. A file that could not be read
/// holds `std::monostate`.
using Content = std::variant<std::monostate, Shared<Map>, Shared<Tileset>, std::shared_ptr<const Template>,
                             Shared<Project>, Shared<std::string>, Shared<Image>, Shared<World>>;

/// One file before and after an edit.
struct FileChange {
    FileId file = FileId::None;
    Content before{};
    Content after{};
};

/// For which maps a change of the settings holds.
struct SettingsScope {
    bool isOneMap = false;
    bool hasOwnSolids =
        false; ///< The map's solids were not guessed as the game's were, so a change of them is its own.
    /// The other maps of which that is true, with their solids. They keep those when the game's come to be stated.
    std::map<std::filesystem::path, Shared<Settings>> exceptions{};
};

/// A map with the settings and the project that apply to it. Background work takes a copy and needs no lock.
struct Snapshot {
    Map map{};
    Shared<Settings> settings{};
    Shared<Project> project{};
    SettingsScope settingsScope{}; ///< Empty, unless an edit sets it for what it changes of the settings.
};

[[nodiscard]] ChangeSet compareSnapshots(const Snapshot& before, const Snapshot& after);

/// Whether the two are copies of one value, which takes no time to tell.
[[nodiscard]] bool isShared(const Content& a, const Content& b);
/// By value, which `==` does not go by for templates.
[[nodiscard]] bool isEqual(const Content& a, const Content& b);
/// Whether the two are equal, and would be saved into the same loaded bytes.
[[nodiscard]] bool isInterchangeable(const Content& a, const Content& b);
/// Roughly the memory that keeping both takes beyond keeping one.
[[nodiscard]] std::size_t bytesOfChange(const Content& before, const Content& after);

} // namespace sightline
