#include "core/proof/search/state_table.h"

namespace sightline {
namespace {

double gapBetween(const Rect& one, const Rect& other)
{
    return std::max({0.0, one.x - other.right(), other.x - one.right()}) +
           std::max({0.0, one.y - other.bottom(), other.y - one.bottom()});
}

} // namespace

StateKeys::StateKeys(Stage& stage, Grain grain) : m_stage(stage)
{
    const Physics& physics = stage.physics();
    const Size tile = stage.map().grid.tileSize.toSize();
    const Size box = stage.collider().box();
    const double side = std::min(tile.width, tile.height);
    const bool sideOn = physics.model == MovementModel::Platformer;
    const double pace = physics.speed / stepsPerSecond;
    const double times = grain == Grain::Coarse ? 2 : 1;
    const double wanted = times * std::clamp(std::min(box.width, box.height), side / 4, side * (sideOn ? 0.4 : 0.5));
    const double timeToApex = physics.takeOffSpeed() / physics.gravity;
    // A jump needs several moves, however slowly the player walks.
    const double most = sideOn ? std::clamp(times * timeToApex * stepsPerSecond / 4, 1.0, 1000.0) : 1000;
    m_moveSteps = floorToInt(std::clamp(wanted / pace + 1e-9, 1.0, most));
    const double across = std::clamp(m_moveSteps * pace, wanted / 2, wanted);
    m_stride = std::max(m_moveSteps * pace, across);
    m_perPixel = physics.cell ? Point{1 / tile.width, 1 / tile.height}
                              : Point{1 / across, sideOn ? 4 / times / side : 1 / across};
    // No round number lies on the border between two keys, where the dust of arithmetic would decide. In a platformer
    // one runs just under the top of each tile, so that feet which are above a ledge never count as feet below it.
    m_shift = {0.5137, sideOn ? (box.height - 0.01) * m_perPixel.y : 0.5137};
    m_fallPitch = physics.gravity * m_moveSteps / stepsPerSecond;
    m_perFall = 1 / m_fallPitch;
    m_leap = {(1 + physics.airJumps) * 2 * timeToApex * physics.speed + physics.dashDistance,
              (1 + physics.airJumps) * physics.jumpHeight};
}

StateKey StateKeys::ofBody(const Body& body, std::uint64_t variant) const
{
    const Physics& physics = m_stage.physics();
    // A step by cells that has begun must be finished, so that body does not stand for its cell.
    if (physics.model != MovementModel::Platformer)
        return ofPlace(body.at, physics.cell && body.pace != Point{} ? ~variant : variant);
    const auto add = [&](int value, int bits) {
        variant = variant << bits | (static_cast<unsigned>(value) & ((1U << bits) - 1));
    };
    add(static_cast<int>(std::clamp(body.fall * m_perFall + 4096.001, 0.0, 8191.0)), 13);
    add(physics.acceleration > 0 ? floorToInt(body.pace.x * stepsPerSecond / physics.speed * 3 + 3.5) : 0, 3);
    add(body.airJumps, 3);
    add((body.kick > 0) - (body.kick < 0), 2);
    // A jump that is held to its end is told from one cut short, which must not stand in for it.
    add(body.grounded | body.climbing << 1 | body.jumpHeld << 2 | (body.coyote > 0) << 3 | body.crouched << 4 |
            body.thrown << 5 | body.hasDashed << 6 | (body.dash != 0) << 7,
        8);
    add(physics.wallJump && !body.isHeld() && wallBeside(m_stage.collider(), body.at) != 0, 1);
    return ofPlace(body.at, m_stage.collider().platforms().empty() ? variant : variant + stirred(phaseOf(body)));
}

std::uint64_t StateKeys::phaseOf(const Body& body) const
{
    const Rect box = m_stage.collider().boxAt(body.at);
    const double tile = m_stage.map().grid.tileSize.height;
    const double rise = body.fall < 0 ? body.fall * body.fall / (2 * m_stage.physics().gravity) : 0;
    const bool mayJump = body.isHeld() || body.coyote > 0 || body.airJumps < m_stage.physics().airJumps;
    const double highest = box.bottom() - rise - (mayJump ? m_leap.height : 0) - tile;
    // One who stands may wait for the two nearest. In the air only the nearest counts, and only while it is in reach.
    std::array<std::pair<double, std::uint64_t>, 3> nearest;
    nearest.fill({HUGE_VAL, 0});
    std::uint64_t count = 0;
    for (const MovingPlatform& platform : m_stage.collider().platforms()) {
        ++count;
        const auto isInReach = [&](const Rect& area) {
            return area.x < box.right() + m_leap.width && area.right() > box.x - m_leap.width &&
                   area.bottom() > highest && area.y < box.bottom() + 2 * m_leap.height;
        };
        if (!isInReach(platform.swept()))
            continue;
        const Rect now = platform.boxAt(body.clock);
        if (!body.isHeld() && !isInReach({now.x, now.y, now.width, 0}))
            continue;
        const auto phases = static_cast<std::uint64_t>(std::clamp(
            platform.distance() / std::max(now.width / 2, 1.5 * tile), platform.period() > 1 ? 4.0 : 1.0, 48.0));
        nearest.back() = {gapBetween(box, body.isHeld() ? platform.swept() : now),
                          count << 6 | body.clock % platform.period() * phases / platform.period()};
        for (std::size_t place = nearest.size() - 1; place > 0 && nearest[place] < nearest[place - 1]; --place)
            std::swap(nearest[place], nearest[place - 1]);
    }
    return nearest[0].second << 32 | (body.isHeld() ? nearest[1].second : 0);
}

std::uint32_t& BlockWords::operator[](std::uint64_t block)
{
    std::size_t place = placeOf(block);
    if (m_blocks[place] == block)
        return m_words[place];
    if (2 * ++m_count > m_blocks.size()) {
        const auto blocks = std::exchange(m_blocks, std::vector<std::uint64_t>(2 * m_blocks.size()));
        const auto words = std::exchange(m_words, std::vector<std::uint32_t>(m_blocks.size()));
        for (std::size_t old = 0; old < blocks.size(); ++old) {
            place = placeOf(blocks[old]);
            m_blocks[place] = blocks[old];
            m_words[place] = words[old];
        }
        place = placeOf(block);
    }
    m_blocks[place] = block;
    return m_words[place];
}

std::uint32_t StateTable::addChunk(std::uint64_t block)
{
    m_states.insert(m_states.end(), StateKey::slotCount, none);
    return m_chunks[block] = static_cast<std::uint32_t>(m_states.size() / StateKey::slotCount);
}

SeenStates StateTable::condense(const std::function<Sighting(std::uint32_t)>& sightingOf) &&
{
    for (std::uint32_t& word : m_chunks.words()) {
        const std::uint32_t chunk = std::exchange(word, 0);
        for (unsigned slot = 0; chunk != 0 && slot < StateKey::slotCount; ++slot) {
            if (const std::uint32_t state = m_states[std::size_t{chunk - 1} * StateKey::slotCount + slot];
                state != none)
                word |= static_cast<std::uint32_t>(sightingOf(state)) << 2 * slot;
        }
    }
    return SeenStates(std::move(m_chunks));
}

} // namespace sightline
