#pragma once

#include "core/draw/draw_list.h"
#include "core/library/picture_table.h"
#include "core/library/seen_files.h"
#include "core/model/project.h"
#include "core/model/settings.h"
#include "sightline/level.h"

namespace sightline {

/// What a `Level` hides. Its copies share one until they are edited.
struct Level::Data {
    Map map;
    ObjectIndex objects{map};
    TileExtents tiles{map};
    Shared<PictureTable> pictures{PictureTable(map)};
    Shared<Settings> settings{};
    Shared<Project> project{};
    Shared<Problems> warnings{};
    std::shared_ptr<SeenFiles> seenFiles{}; ///< Edited copies share it too, since any of them may be saved.

    [[nodiscard]] static const Level::Data& of(const Level& level) { return *level.m_data; }
    static void setSettings(Level& level, Settings settings);
    /// Runs `change` on a copy of the map, and keeps that if it succeeds.
    [[nodiscard]] static Status edit(Level& level, const std::function<Status(Map&)>& change);
};

[[nodiscard]] LoadOptions loadOptionsOf(const LevelOptions& options);
/// Appends the sprites of one part of a draw list for `view`.
void addSprites(std::vector<Sprite>& sprites, const Level::Data& level, const LayerDraw& layer, const Rect& view,
                int milliseconds);

} // namespace sightline
