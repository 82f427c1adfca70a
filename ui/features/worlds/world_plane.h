#pragma once

#include "core/worlds/world_edits.h"
#include "ui/workbench/workbench.h"

#include <QString>

#include <functional>
#include <memory>
#include <vector>

namespace sightline::ui {

/// The world of the current map, as the canvas sees it: the current map's origin is that of the plane.
class WorldPlane {
public:
    explicit WorldPlane(Workbench& bench);

    /// Null unless the current map is in a world, and is being edited rather than played.
    [[nodiscard]] const IndexedWorld* world() const { return m_bench.canvas().camera() ? nullptr : m_world; }
    [[nodiscard]] const GameIndex& index() const { return m_game->index(); }
    /// The current map is among them.
    [[nodiscard]] const std::vector<MapInWorld>& maps() const { return m_maps; }
    [[nodiscard]] const MapInWorld& own() const { return m_maps.at(m_own); }
    /// Where the plane's origin lies in the world's file.
    [[nodiscard]] Point origin() const { return m_origin; }

    /// Whether the view is so far out that it is about whole maps.
    [[nodiscard]] bool isWorldView() const;
    void enterWorldView();
    /// Makes another map the current one, and leaves the view as it is.
    void goOver(const MapInWorld& map, bool zoomsIn = false);
    /// One undo step of the current tab.
    Status edit(const QString& label, const std::function<Status(World&)>& change);

    Signal<> changed;

private:
    void follow();

    Workbench& m_bench;
    std::shared_ptr<const Game> m_game;
    const IndexedWorld* m_world = nullptr;
    std::vector<MapInWorld> m_maps;
    std::size_t m_own = 0;
    Point m_origin;
    double m_enteredZoom = 0; ///< A small world fits the view at a zoom at which one could also edit.
};

} // namespace sightline::ui
