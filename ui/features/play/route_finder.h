#pragma once

#include "core/play/search/survey.h"
#include "ui/common/job.h"
#include "ui/workspace/workspace.h"

#include <QImage>
#include <QTimer>

namespace sightline::ui {

class Games;

/// A shade over a part of the scene.
struct Shade {
    Rect area{};
    QImage image{};
};

/// A survey, made ready to draw.
struct RouteSurvey : Survey {
    int revision = 0; ///< Of the `GameState`.
    Shade reachableShade{};
    Shade neverSeen{}; ///< What lies outside its area is never seen either.

    static constexpr QRgb neverSeenColor = 0xc0301046;
};

/// While it is wanted, searches the current map on another thread, and again shortly after each edit. An edit, or
/// going to another map, cancels the search that is under way.
class RouteFinder : public QObject {
public:
    RouteFinder(Workspace& workspace, Games& games);

    [[nodiscard]] bool showsRoutes() const { return m_showsRoutes; }
    [[nodiscard]] bool showsNeverSeen() const { return m_showsNeverSeen; }
    void show(bool routes, bool neverSeen);
    [[nodiscard]] bool isSearching() const { return m_searching; }
    /// Why the last search could not be made; empty if it could.
    [[nodiscard]] const std::string& whyFailed() const { return m_failure; }

    /// A search began or ended, or what is shown changed.
    Signal<> changed;

private:
    void restart(int delay);
    void search();
    void publish();

    Workspace& m_workspace;
    Games& m_games;
    bool m_showsRoutes = false;
    bool m_showsNeverSeen = false;
    bool m_searching = false;
    int m_revision = 0; ///< Of the `GameState` when the search was last started anew.
    std::string m_failure;

    QTimer m_pause;
    Job m_search;
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
