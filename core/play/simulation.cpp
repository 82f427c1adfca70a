#include "core/play/simulation.h"

namespace sightline {

Simulation::Simulation(std::unique_ptr<Stage> stage, Inventory inventory, Point heading)
    : m_stage(std::move(stage)), m_brought(std::move(inventory)), m_inventory(m_brought), m_heading(heading)
{
    begin(m_stage->firstBody());
}

void Simulation::restart()
{
    m_inventory = m_brought;
    m_stage->equip(m_inventory);
    m_heading = {};
    begin(m_stage->start());
}

void Simulation::begin(const Body& body)
{
    m_body = body;
    const Subject subject = m_stage->subjectAt(m_body.at);
    m_camera = Camera(m_stage->cameraRule(), subject, m_stage->zoneAt(subject.aim));
    touch();
}

void Simulation::touch()
{
    m_stage->forEachTouched(m_body, [&](ObjectId id) {
        if (m_isTouched.insert(id).second)
            m_touched.push_back(id);
    });
}

ObjectIds Simulation::touching() const
{
    std::set<ObjectId> ids;
    m_stage->forEachTouched(m_body, [&](ObjectId id) { ids.insert(id); });
    return {ids.begin(), ids.end()};
}

void Simulation::step(Keys keys)
{
    ++m_steps;
    if (!std::exchange(m_isEquipped, true))
        m_stage->equip(m_inventory);
    m_stage->step(m_body, keys);
    if (m_stage->isDead(m_body)) {
        m_falls += m_stage->hasFallenOut(m_body) ? 1 : 0;
        ++m_deaths;
        restart();
        return;
    }
    touch();
    // What is used has its effect from the next step on, so that the search can end one leg and begin the next here.
    for (const std::size_t part : m_stage->partsUsed(m_body, keys)) {
        m_inventory.use(m_stage->parts()[part]);
        m_isEquipped = false;
    }
    const bool sideOn = m_stage->physics().model == MovementModel::Platformer;
    if (const Point way{1.0 * keys.across(), sideOn ? 0.0 : keys.along()}; way != Point{})
        m_heading = way;
    Subject subject = m_stage->subjectAt(m_body.at);
    subject.heading = m_heading;
    m_camera.step(subject, m_stage->zoneAt(subject.aim));
}

void Simulation::restage(std::unique_ptr<Stage> stage)
{
    const Point drawnAt = player().topLeft();
    const bool sameModel = stage->physics().model == m_stage->physics().model && !m_stage->physics().cell;
    m_stage = std::move(stage);
    m_stage->equip(m_inventory);
    m_camera.setRule(m_stage->cameraRule());
    const auto free = m_stage->freePlaceNear(drawnAt - m_stage->subjectAt({}).body.topLeft());
    if (!free)
        restart();
    else if (sameModel && !m_stage->physics().cell)
        m_body.at = *free;
    else
        m_body = bodyAt(m_stage->collider(), m_stage->physics(), *free);
}

bool Simulation::moveTo(Point topLeft)
{
    const Point at = topLeft - m_stage->subjectAt({}).body.topLeft();
    const auto free =
        m_stage->arena().intersects(m_stage->collider().boxAt(at)) ? m_stage->freePlaceNear(at) : std::nullopt;
    if (!free)
        return false;
    m_body = bodyAt(m_stage->collider(), m_stage->physics(), *free);
    touch();
    return true;
}

std::vector<std::vector<Point>> jumpArcs(Stage& stage, Point point)
{
    if (stage.physics().model != MovementModel::Platformer)
        return {};
    Collider& collider = stage.collider();
    const Point feet{collider.box().width / 2, collider.box().height};
    const auto free = stage.freePlaceNear(point - feet);
    const Sweep floor =
        free ? collider.sweep(*free, {0, std::min(stage.cameraRule().view.height, 4096.0)}, true) : Sweep{};
    if (!floor.hit)
        return {};

    constexpr std::size_t longest = std::size_t{5} * stepsPerSecond;
    std::vector<std::vector<Point>> arcs;
    for (const bool left : {true, false}) {
        Body body = bodyAt(collider, stage.physics(), floor.at);
        std::vector<Point>& arc = arcs.emplace_back(1, body.at + feet);
        do {
            moveBody(collider, stage.physics(), body, {.left = left, .right = !left, .jump = true});
            arc.push_back(body.at + feet);
        } while (!body.grounded && !stage.hasFallenOut(body) && arc.size() < longest);
    }
    return arcs;
}

} // namespace sightline
