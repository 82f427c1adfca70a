#pragma once

#include "ui/workbench/workbench.h"

#include <QEvent>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace sightline::ui {

/// Shows on the canvas where the current map's doors lead and where others arrive, and goes through them.
class DoorMarks {
public:
    /// A door of this map, or a place in it at which doors arrive.
    struct Mark {
        ObjectId object = ObjectId::None;
        Rect box{};
        const Door* out = nullptr;
        std::vector<const Door*> in{};
    };

    explicit DoorMarks(Workbench& bench);

    [[nodiscard]] bool isShown() const { return m_isShown; }
    void setShown(bool shown);
    /// The door that the one selected object is, if it leads to a map.
    [[nodiscard]] const Door* selectedDoor() const;
    void goThrough(const Door& door);
    /// To where the last door was taken from. Returns false if there is no such place.
    bool goBack();
    [[nodiscard]] bool canGoBack() const { return !m_trail.empty(); }

private:
    void collect();
    void followObjects();
    [[nodiscard]] const Mark* markAt(std::optional<Point> scene) const;
    void travel(const std::filesystem::path& file, ObjectId object, std::optional<Rect> place);
    bool intercept(QEvent& event);
    void paintMarks(const OverlayContext& context) const;
    void paintCard(const OverlayContext& context) const;

    Workbench& m_bench;
    std::shared_ptr<const Game> m_game; ///< The marks point into it.
    std::vector<Mark> m_marks;
    std::map<ObjectId, QString> m_notes;
    const Mark* m_hovered = nullptr;
    bool m_isShown = true;
    bool m_isTravelling = false; ///< From the press of a Ctrl+click to its release.
    std::vector<std::pair<std::filesystem::path, Placement>> m_trail;
};

} // namespace sightline::ui
