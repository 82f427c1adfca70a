#pragma once

#include "ui/features/worlds/world_plane.h"

#include <QEvent>
#include <QTimer>

#include <filesystem>
#include <map>
#include <memory>
#include <tuple>
#include <vector>

namespace sightline::ui {

/// Shows the maps round the current one while it is edited, and goes over to one that is clicked.
///
/// The nearest few are loaded, and drawn as the current one is. The rest, and those that are still loading, show as
/// pictures.
class Neighbours {
public:
    Neighbours(Workbench& bench, WorldPlane& plane);

    [[nodiscard]] bool isShown() const { return m_isShown; }
    void setShown(bool shown);
    /// As an `Interceptor`.
    bool intercept(QEvent& event);

private:
    struct Loaded {
        std::weak_ptr<const IndexedMap> of{};
        std::shared_ptr<OpenMap> open{}; ///< Null if it could not be loaded.
    };

    [[nodiscard]] std::vector<const MapInWorld*> inView() const;
    void update();
    void load(const MapInWorld& map);
    void paint(const OverlayContext& context) const;
    void paintNames(const OverlayContext& context) const;

    Workbench& m_bench;
    WorldPlane& m_plane;
    bool m_isShown = true;
    bool m_hasPressed = false;
    std::map<std::filesystem::path, Loaded> m_loaded; ///< Those without a tab.
    std::vector<std::tuple<std::filesystem::path, const OpenMap*, Point>> m_drawn;
    QTimer m_soon;
    Job m_loading;
};

} // namespace sightline::ui
