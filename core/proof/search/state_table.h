#pragma once

#include "core/play/stage.h"

#include <cstdint>
#include <vector>

namespace sightline {

/// Bodies that are nearly alike have one key, and the search goes on from only the first of them.
struct StateKey {
    static constexpr unsigned slotCount = 16;

    std::uint64_t block = 0; ///< Neighbouring places share one, which keeps the table small. Never 0.
    unsigned slot = 0;

    bool operator==(const StateKey&) const = default;
};

/// A coarse search of a platformer takes moves twice as long and never cuts a jump short. It is some ten times as
/// quick, and all that it finds is as true, but it finds less.
enum class Grain { Fine, Coarse };

/// How finely the search of one stage looks.
class StateKeys {
public:
    StateKeys(Stage& stage, Grain grain);

    /// The steps for which one move holds its keys.
    [[nodiscard]] int moveSteps() const { return m_moveSteps; }
    /// How far a move walks, at least.
    [[nodiscard]] double stride() const { return m_stride; }
    /// The fall that a move gains.
    [[nodiscard]] double fallPitch() const { return m_fallPitch; }

    /// Keys of two `variant`s always differ.
    [[nodiscard]] StateKey ofPlace(Point at, std::uint64_t variant) const
    {
        constexpr double middle = 1 << 29;
        const auto line = [](double place) {
            return static_cast<std::uint32_t>(std::clamp(place + middle, 0.0, 2 * middle));
        };
        const std::uint32_t x = line(at.x * m_perPixel.x + m_shift.x);
        const std::uint32_t y = line(at.y * m_perPixel.y + m_shift.y);
        const std::uint64_t place = std::uint64_t{y >> 1} << 32 | x >> 3;
        return {stirred(place * 0xD6E8FEB86659FD93 + variant * 0xA0761D6478BD642F) | 1, (y & 1) << 3 | (x & 7)};
    }
    [[nodiscard]] StateKey ofBody(const Body& body, std::uint64_t variant) const;
    /// Where the platforms that matter there are on their ways; 0 if none does.
    [[nodiscard]] std::uint64_t phaseOf(const Body& body) const;

private:
    static std::uint64_t stirred(std::uint64_t bits)
    {
        bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
        return bits ^ bits >> 29;
    }

    Stage& m_stage;
    int m_moveSteps = 1;
    double m_stride = 0;
    Point m_perPixel;
    Point m_shift;
    double m_fallPitch = 0;
    double m_perFall = 0;
    Size m_leap; ///< How far and how high the player gets through the air.
};

/// A flat hash table of one word for each block. It is the search's hottest data, and a node-based map is far slower.
class BlockWords {
public:
    /// 0 for a block that it lacks.
    [[nodiscard]] std::uint32_t find(std::uint64_t block) const { return m_words[placeOf(block)]; }
    [[nodiscard]] std::uint32_t& operator[](std::uint64_t block);
    [[nodiscard]] std::vector<std::uint32_t>& words() { return m_words; }

private:
    [[nodiscard]] std::size_t placeOf(std::uint64_t block) const
    {
        std::size_t place = static_cast<std::size_t>(block >> 20) & (m_blocks.size() - 1);
        while (m_blocks[place] != block && m_blocks[place] != 0)
            place = (place + 1) & (m_blocks.size() - 1);
        return place;
    }

    std::vector<std::uint64_t> m_blocks = std::vector<std::uint64_t>(16);
    std::vector<std::uint32_t> m_words = std::vector<std::uint32_t>(16);
    std::size_t m_count = 0;
};

enum class Sighting { Unseen, Doomed, Survives };

/// What is kept of a finished search: two bits for each state.
class SeenStates {
public:
    SeenStates() = default;
    explicit SeenStates(BlockWords masks) : m_masks(std::move(masks)) {}

    [[nodiscard]] Sighting find(StateKey key) const { return Sighting(m_masks.find(key.block) >> 2 * key.slot & 3); }

private:
    BlockWords m_masks;
};

/// The number of the state of each key.
class StateTable {
public:
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    /// `none` for a new key. It is good until the next call.
    [[nodiscard]] std::uint32_t& operator[](StateKey key)
    {
        std::uint32_t chunk = m_chunks.find(key.block);
        if (chunk == 0)
            chunk = addChunk(key.block);
        return m_states[std::size_t{chunk - 1} * StateKey::slotCount + key.slot];
    }
    [[nodiscard]] std::uint32_t find(StateKey key) const
    {
        const std::uint32_t chunk = m_chunks.find(key.block);
        return chunk == 0 ? none : m_states[std::size_t{chunk - 1} * StateKey::slotCount + key.slot];
    }
    [[nodiscard]] SeenStates condense(const std::function<Sighting(std::uint32_t state)>& sightingOf) &&;

private:
    std::uint32_t addChunk(std::uint64_t block);

    BlockWords m_chunks; ///< From 1 up.
    std::vector<std::uint32_t> m_states;
};

} // namespace sightline
