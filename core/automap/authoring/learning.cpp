#include "core/automap/authoring/learning.h"

#include "core/automap/authoring/decision_list.h"
#include "core/automap/rules/rule_library.h"
#include "core/base/spelling.h"
#include "core/base/words.h"
#include "core/cells/painting.h"

namespace sightline::automap {
namespace {

constexpr std::size_t mostVariants = 12;
/// A variant is seen at two places, or if fewer of its rule's cells have it than this, at three.
constexpr double leastShare = 0.2;

/// The cells that one pattern decides.
struct Evidence {
    std::map<Label, double> counts{};
    std::map<Label, Spots> spots{};
    double cells = 0;
    /// For each side: how often each label lies there, and how often beside which label.
    std::array<std::map<Label, double>, 4> beside{};
    std::array<std::map<std::pair<Label, Label>, double>, 4> pairs{};

    void add(Label label, const ExampleCell& cell)
    {
        ++counts[label];
        spots[label].add(cell);
        ++cells;
        for (std::size_t side = 0; side < beside.size(); ++side) {
            ++beside[side][cell.beside[side]];
            ++pairs[side][{label, cell.beside[side]}];
        }
    }

    /// A piece of a tree or a patch of sand keeps company that the rule's other cells do not. Strewn about by itself it
    /// would be litter, so it is no variant.
    [[nodiscard]] bool isPartOfSomething(Label label) const
    {
        const double count = counts.at(label);
        for (std::size_t side = 0; side < beside.size() && count > 1; ++side) {
            for (auto pair = pairs[side].lower_bound({label, 0});
                 pair != pairs[side].end() && pair->first.first == label; ++pair) {
                const double withIt = pair->second / count;
                const double withOthers = (beside[side].at(pair->first.second) - pair->second) / (cells - count);
                // With room for what chance alone would give.
                if (withIt - withOthers > 0.3 + 1 / std::sqrt(cells) + 0.5 / std::sqrt(count))
                    return true;
            }
        }
        return false;
    }

    /// The commonest first.
    [[nodiscard]] std::vector<Label> variants() const
    {
        std::vector<Label> labels;
        labels.reserve(counts.size());
        for (const auto& entry : counts)
            labels.push_back(entry.first);
        std::ranges::stable_sort(labels, std::greater(), [&](Label label) { return counts.at(label); });
        const Label commonest = labels.empty() ? 0 : labels.front();
        std::erase_if(labels, [&](Label label) {
            const double count = counts.at(label);
            const bool isSeenAbout = spots.at(label).cells.size() >= (count < leastShare * cells ? Spots::enough : 2);
            return label != commonest && (!isSeenAbout || isPartOfSomething(label));
        });
        labels.resize(std::clamp<std::size_t>(labels.size(), 1, mostVariants));
        return labels;
    }
};

/// Weights come in steps, since each that differs takes layers of its own in the rule map.
double roundedWeight(double shareOfCommonest)
{
    constexpr std::array steps{1.0, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.003, 0.001};
    return std::ranges::min(steps, {}, [&](double step) { return std::abs(std::log(step / shareOfCommonest)); });
}

GridRule ruleFrom(const ContextPattern& pattern, const Examples& examples)
{
    GridRule rule;
    for (std::size_t step = 0; step < stepCount; ++step) {
        if (pattern[step] == anySymbol)
            continue;
        Want& want = rule.wants[learntSteps()[step]];
        want.isAmong = (pattern[step] >> otherSymbol & 1U) == 0;
        for (std::size_t symbol = 0; symbol < examples.symbols.size(); ++symbol) {
            if (((pattern[step] >> symbol & 1U) != 0) == want.isAmong)
                want.tiles.push_back(examples.symbols[symbol]);
        }
        std::ranges::sort(want.tiles);
    }
    const std::uint32_t parities = pattern.back() & 0b1111U;
    if ((parities & 0b0101U) == 0 || (parities & 0b1010U) == 0)
        std::tie(rule.every.x, rule.from.x) = std::pair(2, (parities & 0b0101U) == 0 ? 1 : 0);
    if ((parities & 0b0011U) == 0 || (parities & 0b1100U) == 0)
        std::tie(rule.every.y, rule.from.y) = std::pair(2, (parities & 0b0011U) == 0 ? 1 : 0);
    return rule;
}

bool canBothFit(const ContextPattern& a, const ContextPattern& b)
{
    return std::ranges::equal(a, b, [](std::uint32_t ours, std::uint32_t theirs) { return (ours & theirs) != 0; });
}

} // namespace

std::int64_t Learnt::unexplainedCount() const
{
    std::int64_t count = 0;
    for (const CellSet& each : unexplained)
        count += each.count();
    return count;
}

double Learnt::accuracy() const
{
    return cells == 0 ? 1 : 1 - static_cast<double>(unexplainedCount()) / static_cast<double>(cells);
}

Result<Lesson> lessonIn(const Map& map, const std::string& source, const std::string& target)
{
    if (source == target)
        return failure(Words::tr("A layer cannot be learnt from itself; choose two."));
    for (const std::string* name : {&source, &target}) {
        const Layer* layer = findTargetLayer(map, *name);
        if (!layer)
            return failure(Words::tr("There is no tile layer \"{}\".", *name));
        if (const Status sound = checkUndamaged(*layer); !sound)
            return failure(sound.error());
    }
    return Lesson{map, findTargetLayer(map, source)->id, findTargetLayer(map, target)->id};
}

std::pair<std::string, std::string> likelyLayers(const Map& map, LayerId current)
{
    struct Candidate {
        const Layer* layer = nullptr;
        double kinds = 0;
        double cells = 0;
    };
    std::vector<Candidate> layers;
    map.forEachLayer([&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        if (!tiles || tiles->cells.isEmpty() || countedCells(map.grid, layer) > mostCellsToLearnFrom)
            return;
        Candidate& added = layers.emplace_back(Candidate{&layer});
        for (const auto& entry : countGids(tiles->cells))
            added = {&layer, added.kinds + 1, added.cells + static_cast<double>(entry.second)};
    });
    if (layers.size() < 2)
        return {};
    const Layer* source =
        std::ranges::min(layers, {}, [](const Candidate& each) {
            return std::pair(!fitsWildcards("*colli*", each.layer->name), each.kinds / std::sqrt(each.cells));
        }).layer;
    std::erase_if(layers, [&](const Candidate& each) { return each.layer == source; });
    const Layer* target = std::ranges::max(layers, {}, [&](const Candidate& each) {
                              return std::tuple(each.layer->id == current, each.kinds > 1, each.cells);
                          }).layer;
    return {source->name, target->name};
}

Result<Learnt> learnRules(std::span<const Lesson> lessons, const std::stop_token& cancel)
{
    const Map& first = lessons.front().map;
    for (const LayerId Lesson::*role : {&Lesson::source, &Lesson::target}) {
        const auto isEmpty = [&](const Lesson& each) {
            return each.map.findLayer(each.*role)->as<TileLayer>()->cells.isEmpty();
        };
        if (std::ranges::all_of(lessons, isEmpty))
            return failure(Words::tr("The layer \"{}\" is empty, so there is nothing to learn.",
                                     first.findLayer(lessons.front().*role)->name));
    }
    Learnt learnt{blankGridRules(first, first.findLayer(lessons.front().source)->name,
                                 first.findLayer(lessons.front().target)->name)};
    Examples examples;
    DecisionList list;
    for (const bool repeatsEdge : {true, false}) {
        Result<Examples> read = collectExamples(lessons, repeatsEdge);
        if (!read)
            return failure(read.error());
        if (DecisionList found = findDecisionList(*read, cancel); repeatsEdge || found.bits < list.bits) {
            examples = std::move(*read);
            list = std::move(found);
            learnt.rules.repeatsEdge = repeatsEdge;
        }
    }
    if (cancel.stop_requested())
        return failure(Words::tr("Learning was cancelled."));
    learnt.rules.tilesets = examples.tilesets;

    std::vector<std::size_t> decidedBy(examples.distinct.size());
    std::ranges::transform(examples.distinct, decidedBy.begin(),
                           [&](const Example& each) { return list.firstFit(each.context); });
    std::vector<Evidence> evidence(list.patterns.size());
    for (const ExampleCell& cell : examples.cells)
        evidence[decidedBy[cell.example]].add(examples.distinct[cell.example].label, cell);
    std::vector<std::vector<Label>> variants(evidence.size());
    std::ranges::transform(evidence, variants.begin(), &Evidence::variants);

    // From the last, so that a rule can go which says no more than those after it would: in the end, "no tile".
    std::vector<std::size_t> kept;
    for (std::size_t at = list.patterns.size(); at-- > 0;) {
        bool differs = variants[at] != std::vector<Label>{0};
        for (const std::size_t later : kept) {
            const ContextPattern& theirs = list.patterns[later];
            const bool coversIt =
                std::ranges::equal(list.patterns[at], theirs,
                                   [](std::uint32_t ours, std::uint32_t wider) { return (ours & ~wider) == 0; });
            if (canBothFit(list.patterns[at], theirs))
                differs = (differs && !coversIt) || variants[later] != variants[at];
        }
        if (differs)
            kept.push_back(at);
    }
    for (auto at = kept.rbegin(); at != kept.rend(); ++at) {
        GridRule& rule = learnt.rules.rules.emplace_back(ruleFrom(list.patterns[*at], examples));
        std::map<Label, double>& counts = evidence[*at].counts;
        for (const Label label : variants[*at])
            rule.variants.push_back(
                {examples.labels[label],
                 label == variants[*at][0] ? 1 : roundedWeight(counts[label] / counts[variants[*at][0]])});
    }

    learnt.unexplained.resize(lessons.size());
    for (const ExampleCell& cell : examples.cells) {
        const Example& example = examples.distinct[cell.example];
        const bool isExplained = std::ranges::count(variants[decidedBy[cell.example]], example.label) > 0;
        learnt.cells += !isExplained || example.label != 0 || example.context[0] != 0 ? 1 : 0;
        if (!isExplained)
            learnt.unexplained[cell.lesson].add(cell.cell);
    }
    return learnt;
}

} // namespace sightline::automap
