#pragma once

#include <initializer_list>
#include <string_view>

// Words never make a door by themselves. They tip the balance where the values leave doubt.
namespace sightline {

/// Whether the name has one of those words, whole. They are in small letters.
[[nodiscard]] bool hasAnyWord(std::string_view name, std::initializer_list<std::string_view> wanted);

/// Such as `dest_map`, `Portal` or `teleportTo`.
[[nodiscard]] bool soundsLikeDoor(std::string_view name);

/// The same for a class or a layer, where "map" and "level" say nothing.
[[nodiscard]] bool soundsLikeWayOut(std::string_view name);

/// Such as `kind` or `habitat`: a property that puts things into sorts, which maps may well be called after.
[[nodiscard]] bool soundsLikeSort(std::string_view name);

/// Such as `music` or `iconName`: a property that names some asset, which may well be called after a map or an object.
[[nodiscard]] bool soundsLikeAsset(std::string_view name);

/// Such as `instant` or `autoEnter`: a door that needs no key press.
[[nodiscard]] bool soundsInstant(std::string_view name);

} // namespace sightline
