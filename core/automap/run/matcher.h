#pragma once

#include "core/automap/run/worksheet.h"
#include "core/geometry/lattice.h"

namespace sightline::automap {

/// Finds where the rules of one rule map match.
///
/// Each test is worked out once for all cells, as a plane of bits. A rule is then a few shifted rows of those, joined
/// by AND, which tries 64 positions at a time.
class Matcher {
public:
    /// `reach` holds every cell that the rules may read or write, inside the map or not.
    Matcher(const RuleMap& rules, Worksheet& sheet, const CellRect& reach, bool acrossSeams);

    [[nodiscard]] const RuleMap& rules() const { return m_rules; }
    /// Null for a layer of objects.
    [[nodiscard]] Plane* plane(std::size_t layer) const { return m_planes[layer]; }
    [[nodiscard]] Gid translated(Gid gid) const { return m_translator(gid); }
    [[nodiscard]] Border border() const { return m_border; }
    /// Whether every other row or column is pushed, both in the rule map and in the target.
    [[nodiscard]] bool isStaggered() const { return m_isStaggered; }

    /// Where the rule's cell `at` lies when the rule is at `position`. Its shape is kept on staggered maps too.
    [[nodiscard]] CellPos place(const Rule& rule, CellPos at, CellPos position) const
    {
        if (!m_isStaggered)
            return at - rule.position() + position;
        return m_lattice.toCell(m_ruleLattice.fromCell(at) - m_ruleLattice.fromCell(rule.position()) +
                                m_lattice.fromCell(position));
    }
    /// The position at which the rule's cell `at` lies on `cell`.
    [[nodiscard]] CellPos positionPutting(const Rule& rule, CellPos at, CellPos cell) const;
    /// The positions at which the rule's input meets `area`, as far as the map's edge lets it.
    [[nodiscard]] CellRect positionsOver(const Rule& rule, const CellRect& area) const;

    [[nodiscard]] Gid read(std::size_t layer, CellPos cell) const;
    /// With the gids of the target.
    [[nodiscard]] const CellTest& test(std::size_t index) const { return m_tests[index]; }
    [[nodiscard]] bool passes(std::size_t test, Gid gid) const;
    [[nodiscard]] bool matchesAt(const Rule& rule, CellPos position) const;
    /// For an infinite map: whether any cell that the rule tests holds a tile.
    [[nodiscard]] bool seesATile(const Rule& rule, CellPos position) const;

    /// From now on, all that is read is as it is at this moment.
    void freeze();
    /// Lets go of the bits that no later rule needs.
    void finishWith(const Rule& rule);
    /// Visits each match, row by row. A rule that feeds itself sees what `visit` writes.
    void forEachMatch(const Rule& rule, const CellRect& positions, const std::function<void(CellPos)>& visit);

private:
    using Word = std::uint64_t;
    struct Bits {
        std::vector<Word> words{};
        std::optional<std::uint64_t> version{};
        const Rule* lastUser = nullptr;
    };
    /// A condition as a search needs it.
    struct Shifted {
        const Word* bits = nullptr;
        CellPos by{};
    };
    using Search = std::vector<std::vector<Shifted>>;

    [[nodiscard]] const Word* bitsOf(std::size_t test);
    void workOut(std::size_t test, std::vector<Word>& words) const;
    [[nodiscard]] Search searchFor(const Rule& rule, CellPos typicalPosition);
    /// A bit for each of the 64 positions from `first` on.
    [[nodiscard]] Word matchesFrom(const Search& search, CellPos first) const;

    const RuleMap& m_rules;
    Worksheet& m_sheet;
    CellRect m_reach;
    std::size_t m_wordsInRow;
    Border m_border;
    bool m_acrossSeams;
    bool m_isStaggered;

    Lattice m_lattice;
    Lattice m_ruleLattice;
    GidTranslator m_translator;
    std::vector<Plane*> m_planes;
    std::vector<CellTest> m_tests;
    std::vector<Bits> m_bits;
    std::vector<const Plane*> m_read; ///< By layer: its plane, or one of `m_frozen`.
    std::deque<Plane> m_frozen;
};

} // namespace sightline::automap
