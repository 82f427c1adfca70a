#pragma once

#include "core/play/stage.h"

#include <unordered_set>

namespace sightline {

/// The game, at `stepsPerSecond`. The same stage and the same keys always give the same steps.
class Simulation {
public:
    /// The stage was made for `inventory`.
    explicit Simulation(std::unique_ptr<Stage> stage, Inventory inventory = {}, Point heading = {});

    /// A player that dies starts again, with what it had when it came into the map.
    void step(Keys keys);
    /// Goes on in an edited map or with other settings, from where the player is, if there is room.
    void restage(std::unique_ptr<Stage> stage);
    /// Puts the player's drawn bounds to rest there or near by. Returns false if there is no room.
    [[nodiscard]] bool moveTo(Point topLeft);

    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] const Body& body() const { return m_body; }
    [[nodiscard]] const Inventory& inventory() const { return m_inventory; }
    /// The player's drawn bounds.
    [[nodiscard]] Rect player() const { return m_stage->subjectAt(m_body.at).body; }
    [[nodiscard]] const Rect& camera() const { return m_camera.frame(); }
    /// The way the player last went.
    [[nodiscard]] Point heading() const { return m_heading; }
    [[nodiscard]] int steps() const { return m_steps; }
    /// How often the player fell out of the map.
    [[nodiscard]] int falls() const { return m_falls; }
    /// By those falls and by hazards.
    [[nodiscard]] int deaths() const { return m_deaths; }
    /// What the player overlaps now, apart from solids and camera zones.
    [[nodiscard]] ObjectIds touching() const;
    /// In the order in which they were first touched.
    [[nodiscard]] const std::vector<ObjectId>& touched() const { return m_touched; }

private:
    void begin(const Body& body);
    void restart();
    void touch();

    std::unique_ptr<Stage> m_stage;
    Inventory m_brought;
    Inventory m_inventory;
    bool m_isEquipped = true; ///< The stage knows of `m_inventory`.
    Body m_body;
    Camera m_camera;
    Point m_heading;
    int m_steps = 0;
    int m_falls = 0;
    int m_deaths = 0;
    std::vector<ObjectId> m_touched;
    std::unordered_set<ObjectId> m_isTouched;
};

/// The paths of the player's feet in a full jump to the left and to the right from the floor under `point`. Empty
/// unless the stage is a platformer with a floor there.
[[nodiscard]] std::vector<std::vector<Point>> jumpArcs(Stage& stage, Point point);

} // namespace sightline
