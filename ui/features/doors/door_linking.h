#pragma once

#include "core/doors/linking.h"
#include "ui/workbench/workbench.h"

#include <QEvent>
#include <QPointF>
#include <QString>

#include <functional>
#include <optional>

namespace sightline::ui {

/// Link Door: a click on a door, and then one on a place in any map. Unlike a tool, it outlasts a change of tabs.
class DoorLinking {
public:
    explicit DoorLinking(Workbench& bench);

    /// With the one selected object as the door, if it may be one.
    void start();
    void stop();

private:
    void takeCanvas();
    [[nodiscard]] DoorEnd endAt(QPointF screen) const;
    void choose(const DoorEnd& end);
    [[nodiscard]] Result<DoorLink> write(const std::function<Result<DoorLink>(const Game&)>& wanted,
                                         const QString& label);
    void offerWayBack(const DoorLink& link);
    bool intercept(QEvent& event);
    void paint(const OverlayContext& context) const;

    Workbench& m_bench;
    bool m_isOn = false;
    bool m_hasPressed = false;
    std::optional<DoorEnd> m_door;
    Connection m_offering; ///< Takes the offer of the way back away at the next edit.
};

} // namespace sightline::ui
