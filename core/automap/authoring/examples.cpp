#include "core/automap/authoring/examples.h"

#include "core/automap/run/tile_binding.h"
#include "core/base/words.h"
#include "core/cells/painting.h"

#include <unordered_map>

namespace sightline::automap {
namespace {

const TileGrid& cellsOfLesson(const Lesson& lesson, LayerId layer)
{
    return lesson.map.findLayer(layer)->as<TileLayer>()->cells;
}

/// All of a finite map; of an infinite one, the chunks in which either layer has a tile.
CellSet cellsToLearnFrom(const Lesson& lesson)
{
    const Grid& grid = lesson.map.grid;
    CellSet cells(grid.infinite ? CellRect() : CellRect{0, 0, grid.width, grid.height});
    for (const LayerId layer : {lesson.source, lesson.target}) {
        if (grid.infinite)
            cellsOfLesson(lesson, layer).forEachChunk([&](CellPos corner, const Chunk&) {
                cells.add(chunkArea(corner));
            });
    }
    return cells;
}

std::vector<Gid> commonestTiles(std::span<const Lesson> lessons, std::span<const GidTranslator> translators)
{
    std::map<Gid, std::int64_t> counts;
    for (std::size_t at = 0; at < lessons.size(); ++at) {
        for (const auto& [gid, count] : countGids(cellsOfLesson(lessons[at], lessons[at].source)))
            counts[translators[at](gid)] += count;
    }
    std::vector<Gid> tiles;
    tiles.reserve(counts.size() + 1);
    for (const auto& entry : counts)
        tiles.push_back(entry.first);
    std::ranges::stable_sort(tiles, std::greater(), [&](Gid gid) { return counts[gid]; });
    tiles.insert(tiles.begin(), 0);
    tiles.resize(std::min<std::size_t>(tiles.size(), otherSymbol));
    return tiles;
}

class ExampleCollector {
public:
    explicit ExampleCollector(Examples& examples) : m_examples(examples) { labelOf(0); }

    void add(const Lesson& lesson, std::size_t index, const GidTranslator& translated, bool repeatsEdge)
    {
        const Grid& grid = lesson.map.grid;
        const Lattice lattice(grid);
        const TileGrid& source = cellsOfLesson(lesson, lesson.source);
        const TileGrid& target = cellsOfLesson(lesson, lesson.target);
        std::unordered_map<Gid, Symbol> symbols;
        const auto symbolAt = [&](CellPos cell) {
            if (repeatsEdge && !grid.infinite)
                cell = {std::clamp(cell.x, 0, grid.width - 1), std::clamp(cell.y, 0, grid.height - 1)};
            const auto [known, isNew] = symbols.try_emplace(source.at(cell));
            if (isNew) {
                const auto found = std::ranges::find(m_examples.symbols, translated(known->first));
                known->second = found == m_examples.symbols.end()
                                    ? otherSymbol
                                    : static_cast<Symbol>(found - m_examples.symbols.begin());
            }
            return known->second;
        };
        cellsToLearnFrom(lesson).forEach([&](CellPos cell) {
            Example example{.label = labelOf(translated(target.at(cell)))};
            for (std::size_t step = 0; step < stepCount; ++step)
                example.context[step] = symbolAt(lattice.carried(learntSteps()[step], {}, cell));
            example.context.back() = static_cast<Symbol>((cell.x & 1) + 2 * (cell.y & 1));
            ExampleCell& added = m_examples.cells.emplace_back(ExampleCell{index, cell, indexOf(example)});
            ++m_examples.distinct[added.example].count;
            for (std::size_t side = 0; side < added.beside.size(); ++side)
                added.beside[side] = labelOf(translated(target.at(cell + learntSteps()[side + 1])));
        });
    }

private:
    Label labelOf(Gid gid)
    {
        const auto [known, isNew] = m_labels.try_emplace(gid, static_cast<Label>(m_examples.labels.size()));
        if (isNew)
            m_examples.labels.push_back(gid);
        return known->second;
    }

    std::uint32_t indexOf(const Example& example)
    {
        const auto [known, isNew] =
            m_known.try_emplace({example.context, example.label}, static_cast<std::uint32_t>(m_known.size()));
        if (isNew)
            m_examples.distinct.push_back(example);
        return known->second;
    }

    Examples& m_examples;
    std::unordered_map<Gid, Label> m_labels;
    std::map<std::pair<Context, Label>, std::uint32_t> m_known;
};

} // namespace

void Spots::add(const ExampleCell& added)
{
    constexpr int apart = 8;
    const auto isNear = [&](const ExampleCell* known) {
        const CellPos away = known->cell - added.cell;
        return known->lesson == added.lesson && std::max(std::abs(away.x), std::abs(away.y)) < apart;
    };
    if (cells.size() < enough && std::ranges::none_of(cells, isNear))
        cells.push_back(&added);
}

const std::array<CellPos, stepCount>& learntSteps()
{
    static const auto steps = [] {
        std::array<CellPos, stepCount> all{};
        for (int at = 0; at < static_cast<int>(stepCount); ++at)
            all[static_cast<std::size_t>(at)] = {at % (2 * learntRadius + 1) - learntRadius,
                                                 at / (2 * learntRadius + 1) - learntRadius};
        std::ranges::stable_sort(all, {}, [](CellPos step) { return step.x * step.x + step.y * step.y; });
        return all;
    }();
    return steps;
}

Result<Examples> collectExamples(std::span<const Lesson> lessons, bool repeatsEdge)
{
    std::int64_t count = 0;
    for (const Lesson& lesson : lessons)
        count += cellsToLearnFrom(lesson).count();
    if (count > mostCellsToLearnFrom)
        return failure(
            Words::tr("That is {} cells to learn from, past the limit of 2^22; use fewer or smaller maps.", count));

    TileBinding binding(lessons.front().map.tilesets);
    std::vector<GidTranslator> translators;
    translators.reserve(lessons.size());
    for (const Lesson& lesson : lessons)
        translators.push_back(binding.translatorFor(lesson.map.tilesets));
    Examples examples{binding.tilesets(), commonestTiles(lessons, translators)};
    ExampleCollector collector(examples);
    for (std::size_t at = 0; at < lessons.size(); ++at)
        collector.add(lessons[at], at, translators[at], repeatsEdge);
    return examples;
}

} // namespace sightline::automap
