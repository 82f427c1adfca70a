#pragma once

#include "core/editor/editor.h"
#include "core/play/playthrough.h"

namespace sightline {

/// A map that is being edited, seen as a game. It follows each edit, and works the costly parts out when asked.
class LiveGame {
public:
    explicit LiveGame(Editor& editor);

    [[nodiscard]] const PlayerAndZones& playerAndZones() const { return m_playerAndZones; }
    /// Nothing if the map has no player.
    [[nodiscard]] std::optional<Subject> player() const;
    /// `mapBounds`.
    [[nodiscard]] Rect extent();
    [[nodiscard]] Point nearestInside(Point scene) { return frameAround(scene, {1, 1}, extent()).center(); }
    /// The camera at rest on the player or, if there is none, on `otherwise`.
    [[nodiscard]] Framing framing(Point otherwise = {});
    /// The settings, with the solids guessed if they do not say.
    [[nodiscard]] Settings settings();

    /// These are good until the next edit.
    [[nodiscard]] Solids& solids();
    /// Null if the map cannot be played.
    [[nodiscard]] Stage* stage();
    [[nodiscard]] Result<std::unique_ptr<Stage>> makeStage(std::optional<Point> from);
    /// Differs after each edit, and from every other map's.
    [[nodiscard]] int revision() const { return m_revision; }

private:
    void follow(const ChangeSet& changes);

    Editor& m_editor;
    PlayerAndZones m_playerAndZones;
    int m_revision;
    std::optional<Rect> m_extent;
    std::optional<SolidSettings> m_solidSettings;
    std::unique_ptr<Solids> m_solids;
    std::unique_ptr<Stage> m_stage;
    Connection m_following;
};

} // namespace sightline
