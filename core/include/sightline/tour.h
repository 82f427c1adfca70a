#pragma once

#include "sightline/level.h"
#include "sightline/walker.h"

namespace sightline {

struct TourOptions {
    LevelOptions level{};
    /// Also guesses the movement, the view, the hazards and what the game does not show, where `sightline.json` leaves
    /// them open, as the editor does. The solids, doors and starts are guessed either way.
    bool guess = false;
    /// The middle of the player, in the first level's scene pixels, instead of that level's start.
    std::optional<Point> from{};
    /// How opaque each pixel in that part of an image is, row by row; empty if it cannot be read. With it, a collision
    /// tile that shows a slope is one. It is kept, and may be called on other threads.
    std::function<std::vector<std::uint8_t>(const Picture&, PixelRect)> readAlpha{};
};

/// Walks through a whole game as the editor does: from a level's start, through its doors and over the seams of its
/// world. A level needs no player object. One thread at a time may use it.
class Tour {
public:
    /// A place at which the player may come into a level.
    struct Entrance {
        Rect bounds{};
        ObjectId object = ObjectId::None; ///< The one that marks it, if any does.
        std::filesystem::path from{};     ///< The level whose door leads here. Empty for a start.
    };

    struct Door {
        ObjectId object = ObjectId::None; ///< `None` if the door is a whole layer.
        LayerId layer = LayerId::None;
        std::filesystem::path target{};
        std::optional<Rect> arrival{}; ///< In the target's scene pixels. Without it, that level's start.
        bool needsPress = false;       ///< Of `up` in a platformer, and else of `jump`.
    };

    /// What the player sees, in the order of drawing. Its sprites are of `level().pictures()`.
    struct View {
        std::vector<Sprite> behind{};
        std::optional<Sprite> player{}; ///< Nothing where the level has no picture of it: draw one at `bounds`.
        std::vector<Sprite> inFront{};
    };

    /// Reads the game that the map belongs to. The player starts at its object, else at the level's start, else where a
    /// door arrives, else on a free spot.
    [[nodiscard]] static Result<Tour> start(const std::filesystem::path& map, const TourOptions& options = {});
    Tour(Tour&&) noexcept;
    Tour& operator=(Tour&&) noexcept;
    ~Tour();

    /// One of `stepsPerSecond`. Returns whether the player went through a door or over a seam.
    bool step(Keys keys);
    /// Goes on among the solids of `level` as they are now. Call it after an edit that changes them.
    [[nodiscard]] Status update();

    /// The level that the player is in. A game may edit it, and finds it so when the player comes back.
    [[nodiscard]] Level& level();
    [[nodiscard]] const std::filesystem::path& file() const;
    /// The level's starts, and then the arrivals of doors.
    [[nodiscard]] std::vector<Entrance> entrances() const;
    [[nodiscard]] std::vector<Door> doors() const;

    /// The player's drawn bounds, in the level's scene pixels.
    [[nodiscard]] Rect bounds() const;
    /// The part of the scene that the camera shows.
    [[nodiscard]] Rect frame() const;
    /// That part, without the helper layers and objects, and with animations as they stand after `milliseconds`.
    [[nodiscard]] View view(int milliseconds = 0) const;
    /// As `Walker::touching`.
    [[nodiscard]] ObjectIds touching() const;
    /// How often the player has died or fallen out, in all levels.
    [[nodiscard]] int deaths() const;

private:
    struct State;
    explicit Tour(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace sightline
