#include "core/proof/search/state_table.h"

namespace sightline {
namespace {

std::uint64_t stirred(std::uint64_t bits)
{
    bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
    return bits ^ bits >> 29;
}

double gapBetween(const Rect& one, const Rect& other)
{
    return std::max({0.0, one.x - other.right(), other.x - one.right()}) +
           std::max({0.0, one.y - other.bottom(), other.y - one.bottom()});
}

} // namespace

StateKeys::StateKeys(Stage& stage) : m_stage(stage)
{
    const Physics& physics = stage.physics();
    const Size tile = stage.map().grid.tileSize.toSize();
    const Size box = stage.collider().box();
    const double side = std::min(tile.width, tile.height);
    const bool sideOn = physics.model == MovementModel::Platformer;
    const double pace = physics.speed / stepsPerSecond;
    const double wanted = std::clamp(std::min(box.width, box.height), side / 4, side * (sideOn ? 0.4 : 0.5));
    const double timeToApex = physics.takeOffSpeed() / physics.gravity;
    // A jump needs several moves, however slowly the player walks.
    const double most = sideOn ? std::clamp(timeToApex * stepsPerSecond / 4, 1.0, 1000.0) : 1000;
    m_moveSteps = floorToInt(std::clamp(wanted / pace + 1e-9, 1.0, most));
    const double across = std::clamp(m_moveSteps * pace, wanted / 2, wanted);
    m_stride = std::max(m_moveSteps * pace, across);
    m_perPixel = physics.cell ? Point{1 / tile.width, 1 / tile.height} : Point{1 / across, sideOn ? 4 / side : 1 / across};
    // No round number lies on the border between two keys, where the dust of arithmetic would decide. In a platformer
    // one runs just under the top of each tile, so that feet which are above a ledge never count as feet below it.
    m_shift = {0.5137, sideOn ? (box.height - 0.01) * m_perPixel.y : 0.5137};
    m_fallPitch = physics.gravity * m_moveSteps / stepsPerSecond;
    m_leap = {(1 + physics.airJumps) * 2 * timeToApex * physics.speed + physics.dashDistance,
              (1 + physics.airJumps) * physics.jumpHeight};
}

StateKey StateKeys::ofPlace(Point at, std::uint64_t variant) const
{
    constexpr double middle = 1 << 29;
    const auto line = [](double place) { return static_cast<std::uint32_t>(std::clamp(place + middle, 0.0, 2 * middle)); };
    const std::uint32_t x = line(at.x * m_perPixel.x + m_shift.x);
    const std::uint32_t y = line(at.y * m_perPixel.y + m_shift.y);
    const std::uint64_t place = std::uint64_t{y >> 1} << 32 | x >> 3;
    return {stirred(stirred(place) + variant) | 1, (y & 1) << 3 | (x & 7)};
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
    add(floorToInt(body.fall / m_fallPitch), 13);
    add(physics.acceleration > 0 ? floorToInt(body.pace.x * stepsPerSecond / physics.speed * 3 + 3.5) : 0, 3);
    add(body.airJumps, 3);
    add((body.kick > 0) - (body.kick < 0), 2);
    // A jump that is held to its end is told from one cut short, which must not stand in for it.
    for (const bool flag : {body.grounded, body.climbing, body.jumpHeld, body.coyote > 0, body.crouched, body.thrown,
                            body.hasDashed, body.dash != 0,
                            physics.wallJump && !body.isHeld() && wallBeside(m_stage.collider(), body.at) != 0})
        add(flag, 1);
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
        const auto phases = static_cast<std::uint64_t>(
            std::clamp(platform.distance() / std::max(now.width / 2, 1.5 * tile), platform.period() > 1 ? 4.0 : 1.0, 48.0));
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
    if (3 * ++m_count > 2 * m_blocks.size()) {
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

std::uint32_t& StateTable::operator[](StateKey key)
{
    std::uint32_t& chunk = m_chunks[key.block];
    if (chunk == 0) {
        m_states.insert(m_states.end(), StateKey::slotCount, none);
        chunk = static_cast<std::uint32_t>(m_states.size() / StateKey::slotCount);
    }
    return m_states[std::size_t{chunk - 1} * StateKey::slotCount + key.slot];
}

SeenStates StateTable::condense(const std::function<Sighting(std::uint32_t)>& sightingOf) &&
{
    for (std::uint32_t& word : m_chunks.words()) {
        const std::uint32_t chunk = std::exchange(word, 0);
        for (unsigned slot = 0; chunk != 0 && slot < StateKey::slotCount; ++slot) {
            if (const std::uint32_t state = m_states[std::size_t{chunk - 1} * StateKey::slotCount + slot]; state != none)
                word |= static_cast<std::uint32_t>(sightingOf(state)) << 2 * slot;
        }
    }
    return SeenStates(std::move(m_chunks));
}

} // namespace sightline
