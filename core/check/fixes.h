#pragma once

#include "core/base/registry.h"
#include "core/check/checks.h"
#include "core/store/document.h"

namespace sightline {

/// The obvious remedy for a finding, which names it by its id.
struct Fix {
    std::string id{};
    std::string caption{}; ///< In English. `captionOfFix` translates it, if it was marked with `Words::trLater`.
    /// See `applyFix`. If the finding names a layer or an object, that is still in the map.
    std::function<Status(Snapshot&, const Finding&, const std::filesystem::path& folder)> apply{};
};

[[nodiscard]] Registry<Fix>& fixes();

/// The ids of the built-in fixes.
namespace fixIds {
inline constexpr const char* clearLink = "clear-link";
inline constexpr const char* giveNewId = "give-new-id";
inline constexpr const char* eraseTiles = "erase-tiles";
inline constexpr const char* deleteObject = "delete-object";
inline constexpr const char* moveInside = "move-inside";
inline constexpr const char* addClass = "add-class";
inline constexpr const char* convertValue = "convert-value";
inline constexpr const char* resetValue = "reset-value";
inline constexpr const char* useNearestName = "use-nearest-name";
inline constexpr const char* keepAsString = "keep-as-string";
} // namespace fixIds

/// In the user's language. Empty if no fix has that id.
[[nodiscard]] std::string captionOfFix(std::string_view id);

/// Carries out the finding's fix, if it has one. The finding may be from an earlier state: what is right by now is left
/// alone. File names count from `folder`.
[[nodiscard]] Status applyFix(Snapshot& state, const Finding& finding, const std::filesystem::path& folder);

} // namespace sightline
