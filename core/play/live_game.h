#pragma once

#include "core/draw/game_look.h"
#include "core/editor/editor.h"
#include "core/play/stage.h"

#include <memory>
#include <optional>
#include <vector>

namespace sightline {

/// A map that is being edited, seen as a game. It follows each edit, and works the costly parts out when asked.
class LiveGame {
public:
    explicit LiveGame(Editor& editor, OpacityReader opacity = {});

    /// Until then there are no guesses but that of the solids, and no stand-in. Returns whether it is news.
    bool learn(GameKnowledge knowledge);
    [[nodiscard]] bool hasLearnt() const { return m_knowledge.has_value(); }
    /// After the images have changed.
    void readPixelsWith(OpacityReader opacity);

    /// With the guesses.
    [[nodiscard]] const Settings& settings() const { return m_settings; }
    [[nodiscard]] const PlayerAndZones& playerAndZones() const { return m_playerAndZones; }
    [[nodiscard]] bool hasStandIn() const { return hasLearnt() && m_playerAndZones.player() == ObjectId::None; }
    [[nodiscard]] bool isDoor(ObjectId id) const
    {
        return m_knowledge && std::ranges::count(m_knowledge->ways.doors, id, &Doorway::object) > 0;
    }
    /// Where the game would begin: the player's object or the stand-in, unless an entrance is shown.
    [[nodiscard]] std::optional<Subject> player();
    /// How to begin there.
    [[nodiscard]] Arrival arrival();

    [[nodiscard]] const std::vector<Entrance>& entrances();
    /// The one that the player is in, if any.
    [[nodiscard]] std::optional<std::size_t> entrance();
    /// Puts the player into that one, or with nothing back to where it belongs. It changes no file.
    void showEntrance(std::optional<std::size_t> index);
    void dragStandInTo(Point center);
    /// Once it is let go, it steps out of any wall.
    void dropStandIn();

    /// `mapBounds`.
    [[nodiscard]] Rect extent();
    [[nodiscard]] Point nearestInside(Point scene) { return frameAround(scene, {1, 1}, extent()).center(); }
    /// The camera at rest on the player or, if there is none yet, on `otherwise`.
    [[nodiscard]] Framing framing(Point otherwise = {});
    /// With the player at rest.
    [[nodiscard]] GameLook look();

    [[nodiscard]] const SolidSettings& solidSettings();
    /// A snapshot. While one is kept, the next edit copies the index of the layer that it changes.
    [[nodiscard]] std::shared_ptr<const PlayableMap> playable() const;
    /// These are good until the next edit.
    [[nodiscard]] Solids& solids();
    /// Null if the map cannot be played.
    [[nodiscard]] Stage* stage();

    /// Differs after each change of the map, the settings or the start, and from every other map's.
    [[nodiscard]] int revision() const { return m_revision; }

private:
    /// Where the player is shown when that is not at its object.
    struct Standing {
        Subject subject{};
        Rect box{};
        std::optional<std::size_t> entrance{};
    };

    void follow(const ChangeSet& changes);
    void forget();
    [[nodiscard]] bool isAtItsObject() const { return !m_chosen && !hasStandIn(); }
    [[nodiscard]] Arrival wantedArrival();
    const std::optional<Standing>& standing();

    Editor& m_editor;
    OpacityReader m_opacity;
    std::optional<GameKnowledge> m_knowledge;
    Settings m_settings;
    PlayerAndZones m_playerAndZones;
    int m_revision;
    std::optional<std::size_t> m_chosen; ///< The entrance that the user asked for.
    std::optional<Rect> m_dragged;       ///< Where the user has put the stand-in.
    std::optional<Rect> m_freeSpot;      ///< Kept, so that the stand-in does not wander off as the map is edited.
    std::optional<Standing> m_standing;
    std::optional<std::vector<Entrance>> m_entrances;
    std::optional<Rect> m_extent;
    std::optional<SolidSettings> m_solidSettings;
    std::unique_ptr<Solids> m_solids;
    std::unique_ptr<Stage> m_stage;
    Connection m_following;
};

} // namespace sightline
