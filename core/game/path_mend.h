#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {

/// One line of a preview.
[[nodiscard]] std::string changeLine(std::string_view before, std::string_view after);

/// Points the paths of one map, tileset or template at a file's new place. It is a value, so that it can be run first
/// on an outline, to see what it would do, and later on the file.
struct PathMend {
    std::filesystem::path from{};
    std::filesystem::path to{};
    std::filesystem::path holder{}; ///< Where the owner is, and where it will be.
    std::filesystem::path newHolder{};
    Shared<Project> project{};
    /// Set if the file is a map whose name no other has: then a word of a text that is that name means it.
    bool mendsMentions = false;
    std::set<std::string> mendedTexts{}; ///< Those that are right already, as the new values of doors are.

    /// Gives a line for each change.
    template <typename Owner>
    std::vector<std::string> applyTo(Owner& owner) const;
};

} // namespace sightline
