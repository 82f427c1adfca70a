#include "core/play/playthrough.h"

#include "core/model/resolve.h"

namespace sightline {

Playthrough::Playthrough(std::unique_ptr<Stage> stage, ObjectIndex objects)
    : m_game(std::move(stage)), m_map(m_game.stage().map()), m_objects(std::move(objects)), m_trail(1)
{
    record();
    m_before = m_shown = m_last;
    movePlayer();
}

void Playthrough::record()
{
    const double across = m_game.heading().x;
    m_last = {m_game.body().at, m_game.camera(), across == 0 ? m_last.mirrored : across < 0};
    while (m_touches.size() < m_game.touched().size())
        m_touches.push_back({m_game.touched()[m_touches.size()], m_game.steps()});

    std::vector<Point>& line = m_trail.back();
    const Point center = m_game.stage().collider().boxAt(m_last.at).center();
    if (!line.empty() && line.back() == center)
        return;
    if (line.size() >= 2) { // A straight run is one segment, however long.
        const Point run = line.back() - line[line.size() - 2];
        const Point next = center - line.back();
        if (std::abs(run.x * next.y - run.y * next.x) < 1e-6 && run.x * next.x + run.y * next.y > 0)
            line.pop_back();
    }
    line.push_back(center);
}

void Playthrough::step(Keys keys)
{
    const int falls = m_game.falls();
    m_before = m_last;
    m_game.step(keys);
    if (m_game.falls() != falls)
        m_trail.emplace_back();
    record();
    const bool still =
        keys == Keys{} && m_last.at == m_before.at && length(m_last.camera.center() - m_before.camera.center()) < 1e-3;
    m_stillSteps = still ? m_stillSteps + 1 : 0;
    // A cut is not a movement, so nothing is shown between its two sides.
    if (m_game.falls() != falls)
        m_before = m_last;
    else if (length(m_last.camera.center() - m_before.camera.center()) > m_last.camera.height / 4)
        m_before.camera = m_last.camera;
}

void Playthrough::restage(std::unique_ptr<Stage> stage, ObjectIndex objects)
{
    m_game.restage(std::move(stage));
    m_map = m_game.stage().map();
    m_objects = std::move(objects);
    m_stillSteps = 0;
    movePlayer();
}

bool Playthrough::show(double share)
{
    const auto back = [&](Point before, Point last) { return (before - last) * (1 - share); };
    const Moment now{m_last.at + back(m_before.at, m_last.at),
                     m_last.camera.translated(back(m_before.camera.center(), m_last.camera.center())), m_last.mirrored};
    // An eased camera never quite arrives, and must not keep the window drawing.
    const bool still = now.at == m_shown.at && now.mirrored == m_shown.mirrored &&
                       now.camera.size() == m_shown.camera.size() &&
                       length(now.camera.center() - m_shown.camera.center()) < 0.02;
    if (still)
        return false;
    m_shown = now;
    movePlayer();
    return true;
}

void Playthrough::movePlayer()
{
    const Stage& stage = m_game.stage();
    const auto stored = subjectOf(stage.map(), stage.player(), Follow::Center);
    if (!stored)
        return;
    const Point shift = stage.subjectAt(m_shown.at).body.topLeft() - stored->body.topLeft();
    const Projection& projection = stage.solids().projection();
    Map moved = stage.map();
    moved.editObjects({stage.player()}, [&](Object& object) {
        object.position = projection.toMapPixel(projection.toScene(object.position) + shift);
        if (const Gid gid = gidInMap(stage.map(), object); gid != 0 && m_shown.mirrored)
            object.gid = gid ^ flipHorizontal;
        object.visible = isTileObject(object);
    });
    m_objects.update(moved, compare(m_map, moved));
    m_map = std::move(moved);
}

} // namespace sightline
