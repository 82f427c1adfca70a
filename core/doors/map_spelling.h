#pragma once

#include "core/doors/game.h"

#include <filesystem>
#include <string>

namespace sightline {

/// Names a map as the other doors of a rule do: from the door's own folder, from one folder for the whole game, or by
/// the file's name alone, and with their suffix and letter case.
class MapSpelling {
public:
    MapSpelling(const Game& game, const DoorRule& rule);

    /// For a door in the map `from`. `like` is the door whose spelling is followed where doors differ; it may be null.
    [[nodiscard]] std::string of(const std::filesystem::path& target, const std::filesystem::path& from,
                                 const Door* like) const;

private:
    enum class Style { FromOneFolder, FromTheDoor, NameAlone };

    Style m_style = Style::FromTheDoor;
    std::filesystem::path m_folder;
    const Door* m_example = nullptr;
};

} // namespace sightline
