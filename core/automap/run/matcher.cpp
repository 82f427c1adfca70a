#include "core/automap/run/matcher.h"

#include <cstring>

namespace sightline::automap {
namespace {

constexpr int wordBits = 64;

/// A bit for each of 64 cells that is one of `tiles`. The loops are written so that the compiler turns them into
/// vector instructions.
std::uint64_t cellsAmong(const Gid* cells, const std::vector<TilePattern>& tiles)
{
    std::array<std::uint8_t, wordBits> found{};
    for (const TilePattern tile : tiles) {
        for (std::size_t at = 0; at < found.size(); ++at)
            found[at] |= (cells[at] & tile.compared) == tile.gid ? 1 : 0;
    }
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    for (std::size_t at = 0; at < found.size(); at += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &found[at], sizeof eight);
        word |= eight * 0x0102040810204080 >> 56 << at;
    }
    return word;
}

bool staggersAlike(const Grid& a, const Grid& b)
{
    return Projection(a).isStaggered() && Projection(b).isStaggered() && a.staggerAxis == b.staggerAxis;
}

} // namespace

Matcher::Matcher(const RuleMap& rules, Worksheet& sheet, const CellRect& reach, bool acrossSeams)
    : m_rules(rules), m_sheet(sheet), m_reach(reach),
      m_wordsInRow(static_cast<std::size_t>(reach.width / wordBits) + 2),
      m_border(sheet.grid().infinite ? Border::Empty : rules.border),
      m_acrossSeams((acrossSeams || rules.matchesAcrossSeams) && !sheet.grid().infinite &&
                    reach.intersected(sheet.bounds()) != reach && sheet.hasNeighbours()),
      m_isStaggered(staggersAlike(sheet.grid(), rules.map.grid)), m_lattice(sheet.grid()),
      m_ruleLattice(rules.map.grid), m_translator(sheet.binding().translatorFor(rules.map.tilesets)),
      m_tests(rules.tests), m_bits(rules.tests.size())
{
    sheet.cover(m_border == Border::Wrapped ? sheet.bounds() : reach);
    for (const TargetLayer& layer : rules.layers)
        m_planes.push_back(layer.holdsObjects ? nullptr : &sheet.plane(layer.name));
    m_read.assign(m_planes.begin(), m_planes.end());
    for (const Rule& rule : rules.rules) {
        for (const std::vector<Condition>& conditions : rule.alternatives) {
            for (const Condition& each : conditions)
                m_bits[each.test].lastUser = &rule;
        }
    }
    for (CellTest& test : m_tests) {
        for (TilePattern& tile : test.tiles)
            tile.gid = m_translator(tile.gid);
    }
}

CellPos Matcher::positionPutting(const Rule& rule, CellPos at, CellPos cell) const
{
    if (!m_isStaggered)
        return cell - at + rule.position();
    return m_lattice.toCell(m_lattice.fromCell(cell) - m_ruleLattice.fromCell(at) +
                            m_ruleLattice.fromCell(rule.position()));
}

CellRect Matcher::positionsOver(const Rule& rule, const CellRect& area) const
{
    const CellPos span{rule.input.width - 1, rule.input.height - 1};
    const CellRect over = grownRect(CellRect::fromEdges(area.x - span.x, area.y - span.y, area.right(), area.bottom()),
                                    m_isStaggered ? 1 : 0);
    // Otherwise it is left to the tests, none of which a cell that is `nowhere` passes.
    if (m_border != Border::Forbidden || m_acrossSeams || m_isStaggered)
        return over;
    const CellRect& map = m_sheet.bounds();
    return over.intersected(CellRect::fromEdges(map.x, map.y, map.right() - span.x, map.bottom() - span.y));
}

Gid Matcher::read(std::size_t layer, CellPos cell) const
{
    const Plane& from = *m_read[layer];
    if (m_sheet.window().contains(cell))
        return from.at(cell);
    return m_sheet.bounds().contains(cell) ? nowhere : m_sheet.outside(from, cell, m_border, m_acrossSeams);
}

bool Matcher::passes(std::size_t test, Gid gid) const
{
    const CellTest& wanted = m_tests[test];
    const auto isIt = [gid](const TilePattern& tile) { return (gid & tile.compared) == tile.gid; };
    return gid != nowhere && std::ranges::any_of(wanted.tiles, isIt) == wanted.isAmong;
}

bool Matcher::matchesAt(const Rule& rule, CellPos position) const
{
    return std::ranges::any_of(rule.alternatives, [&](const std::vector<Condition>& conditions) {
        return std::ranges::all_of(conditions, [&](const Condition& each) {
            return passes(each.test, read(m_tests[each.test].layer, place(rule, each.at, position)));
        });
    });
}

bool Matcher::seesATile(const Rule& rule, CellPos position) const
{
    return std::ranges::any_of(rule.alternatives, [&](const std::vector<Condition>& conditions) {
        return std::ranges::any_of(conditions, [&](const Condition& each) {
            return read(m_tests[each.test].layer, place(rule, each.at, position)) != 0;
        });
    });
}

void Matcher::workOut(std::size_t test, std::vector<Word>& words) const
{
    const CellTest& wanted = m_tests[test];
    const Plane& from = *m_read[wanted.layer];
    const CellRect inside = m_reach.intersected(m_sheet.window());
    const auto width = static_cast<std::size_t>(m_reach.width);
    words.assign(m_wordsInRow * static_cast<std::size_t>(m_reach.height), 0);
    std::vector<Gid> row(m_wordsInRow * wordBits);
    Word* out = words.data();
    for (int y = m_reach.y; y < m_reach.bottom(); ++y, out += m_wordsInRow) {
        const bool isInside = y >= inside.y && y < inside.bottom();
        const auto first = static_cast<std::size_t>(isInside ? inside.x - m_reach.x : 0);
        const std::size_t end = first + static_cast<std::size_t>(isInside ? inside.width : 0);
        if (isInside)
            std::copy_n(from.rowFrom({inside.x, y}), inside.width, &row[first]);
        for (std::size_t at = first; at < end; at = (at / wordBits + 1) * wordBits) {
            const Word among = cellsAmong(&row[at / wordBits * wordBits], wanted.tiles);
            out[at / wordBits] = wanted.isAmong ? among : ~among;
        }
        const auto setOutside = [&](std::size_t at) {
            const Word bit = Word{1} << (at % wordBits);
            const bool holds = passes(test, read(wanted.layer, {m_reach.x + static_cast<int>(at), y}));
            out[at / wordBits] = holds ? out[at / wordBits] | bit : out[at / wordBits] & ~bit;
        };
        for (std::size_t at = 0; at < first; ++at)
            setOutside(at);
        for (std::size_t at = end; at < width; ++at)
            setOutside(at);
    }
}

const Matcher::Word* Matcher::bitsOf(std::size_t test)
{
    Bits& bits = m_bits[test];
    const std::uint64_t version = m_read[m_tests[test].layer]->version();
    if (bits.version != version) {
        workOut(test, bits.words);
        bits.version = version;
    }
    return bits.words.data();
}

void Matcher::freeze()
{
    for (std::size_t layer = 0; layer < m_planes.size(); ++layer) {
        if (m_rules.layers[layer].isRead && m_rules.layers[layer].isWritten)
            m_read[layer] = &m_frozen.emplace_back(*m_planes[layer]);
    }
}

void Matcher::finishWith(const Rule& rule)
{
    for (const std::vector<Condition>& conditions : rule.alternatives) {
        for (const Condition& each : conditions) {
            if (m_bits[each.test].lastUser == &rule)
                m_bits[each.test] = {};
        }
    }
}

Matcher::Search Matcher::searchFor(const Rule& rule, CellPos typicalPosition)
{
    Search search;
    for (const std::vector<Condition>& conditions : rule.alternatives) {
        std::vector<Shifted>& shifted = search.emplace_back();
        for (const Condition& each : conditions) {
            const CellPos step = place(rule, each.at, typicalPosition) - typicalPosition;
            shifted.push_back({bitsOf(each.test), step - CellPos{m_reach.x, m_reach.y}});
        }
    }
    return search;
}

Matcher::Word Matcher::matchesFrom(const Search& search, CellPos first) const
{
    Word any = 0;
    for (const std::vector<Shifted>& conditions : search) {
        Word all = ~Word{0};
        for (auto each = conditions.begin(); each != conditions.end() && all != 0; ++each) {
            const CellPos cell = first + each->by;
            const Word* pair = each->bits + static_cast<std::size_t>(cell.y) * m_wordsInRow + cell.x / wordBits;
            const int shift = cell.x % wordBits;
            all &= shift == 0 ? pair[0] : pair[0] >> shift | pair[1] << (wordBits - shift);
        }
        any |= all;
    }
    return any;
}

void Matcher::forEachMatch(const Rule& rule, const CellRect& positions, const std::function<void(CellPos)>& visit)
{
    if (positions.isEmpty())
        return;
    const std::array searches{searchFor(rule, {0, 0}), m_isStaggered ? searchFor(rule, {1, 1}) : Search()};
    const bool byColumns = m_sheet.grid().staggerAxis == StaggerAxis::X;
    const auto wordAt = [&](CellPos first) {
        if (!m_isStaggered)
            return matchesFrom(searches[0], first);
        if (!byColumns)
            return matchesFrom(searches[static_cast<std::size_t>(first.y & 1)], first);
        const Word even = Word{0x5555555555555555} << (first.x & 1);
        return (matchesFrom(searches[0], first) & even) | (matchesFrom(searches[1], first) & ~even);
    };
    // Once a rule that feeds itself has matched, the bits no longer tell where it does.
    bool isStale = false;
    for (int y = positions.y; y < positions.bottom(); ++y) {
        int x = positions.x;
        while (x < positions.right() && !isStale) {
            const int count = std::min(wordBits, positions.right() - x);
            Word word = wordAt({x, y}) & ~Word{0} >> (wordBits - count);
            isStale = word != 0 && rule.feedsItself;
            for (; word != 0 && !isStale; word &= word - 1)
                visit({x + std::countr_zero(word), y});
            x += isStale ? 0 : count;
        }
        for (; x < positions.right(); ++x) {
            if (matchesAt(rule, {x, y}))
                visit({x, y});
        }
    }
}

} // namespace sightline::automap
