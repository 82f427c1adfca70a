#include "core/play/playthrough.h"

#include "core/play/appearance.h"

namespace sightline {

void showRulesAtWork(const Simulation& game, std::uint32_t clock, GameLook& look)
{
    Stage& stage = game.stage();
    look.gone.clear();
    for (const Part& part : stage.parts()) {
        if (part.id.map == stage.file() && game.inventory().isDoneWith(part) && (part.isLock || !part.stays))
            look.gone.insert(part.id.object);
    }
    for (const MovingPlatform& platform : stage.collider().platforms())
        look.moved[platform.id()] = platform.boxAt(clock).topLeft() - platform.boxAt(0).topLeft();
}

Playthrough::Playthrough(Journey journey) : m_journey(std::move(journey))
{
    begin();
}

void Playthrough::begin()
{
    m_trail.assign(1, {});
    m_touches.clear();
    m_stillSteps = 0;
    record();
    m_before = m_shown = m_last;
    dress();
}

void Playthrough::record()
{
    const double across = game().heading().x;
    m_last = {game().body().at, game().camera(), across == 0 ? m_last.mirrored : across < 0, game().body().clock};
    while (m_touches.size() < game().touched().size())
        m_touches.push_back({game().touched()[m_touches.size()], game().steps()});

    std::vector<Point>& line = m_trail.back();
    const Point center = game().stage().collider().boxAt(m_last.at).center();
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

bool Playthrough::step(Keys keys)
{
    const int deaths = game().deaths();
    m_before = m_last;
    if (m_journey.step(keys)) {
        begin();
        return true;
    }
    if (game().deaths() != deaths)
        m_trail.emplace_back();
    record();
    const bool still = keys == Keys{} && m_last.at == m_before.at && m_last.clock == m_before.clock &&
                       length(m_last.camera.center() - m_before.camera.center()) < 1e-3;
    m_stillSteps = still ? m_stillSteps + 1 : 0;
    // A cut is not a movement, so nothing is shown between its two sides.
    if (game().deaths() != deaths)
        m_before = m_last;
    else if (length(m_last.camera.center() - m_before.camera.center()) > m_last.camera.height / 4)
        m_before.camera = m_last.camera;
    return false;
}

Status Playthrough::restage(std::shared_ptr<const PlayableMap> map)
{
    m_stillSteps = 0;
    return m_journey.restage(std::move(map)).map([this] { dress(); });
}

bool Playthrough::show(double share)
{
    const auto back = [&](Point before, Point last) { return (before - last) * (1 - share); };
    const Moment now{m_last.at + back(m_before.at, m_last.at),
                     m_last.camera.translated(back(m_before.camera.center(), m_last.camera.center())), m_last.mirrored,
                     m_last.clock};
    // An eased camera never quite arrives, and must not keep the window drawing.
    const bool still = now.at == m_shown.at && now.mirrored == m_shown.mirrored && now.clock == m_shown.clock &&
                       game().inventory() == m_shownInventory && now.camera.size() == m_shown.camera.size() &&
                       length(now.camera.center() - m_shown.camera.center()) < 0.02;
    if (still)
        return false;
    m_shown = now;
    m_shownInventory = game().inventory();
    movePlayer();
    return true;
}

void Playthrough::dress()
{
    m_look = lookOf(map(), m_journey.map().settings, game().stage().player());
    movePlayer();
}

void Playthrough::movePlayer()
{
    showRulesAtWork(game(), m_shown.clock, m_look);
    Rect body = game().stage().subjectAt(m_shown.at).body;
    Rect standing = box();
    const double share = game().stage().boxOf(game().body()).height / standing.height;
    for (Rect* each : {&body, &standing})
        *each = {each->x, each->bottom() - each->height * share, each->width, each->height * share};
    const auto& home = m_journey.home();
    m_look.player = figureOfPlayer(map(), home ? tileOfPlayer(home->map, home->playerAndZones.player()) : std::nullopt,
                                   body, standing, m_shown.mirrored);
}

} // namespace sightline
