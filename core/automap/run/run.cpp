#include "core/automap/run/run.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/cells/painting.h"
#include "core/layers/layer_tree.h"
#include "core/model/live_layer.h"

namespace sightline::automap {
namespace {

double lotAt(const Rule& rule, CellPos position, std::uint32_t seed, std::uint32_t purpose)
{
    // A large odd factor keeps near seeds from giving one rule the lots of another.
    return chanceAt(position, rule.key + (seed * 2 + purpose) * 0x9E3779B1U);
}

/// Null if the rule has no choices.
const Output* drawChoice(const Rule& rule, CellPos position, std::uint32_t seed)
{
    if (rule.choices.size() < 2)
        return rule.choices.empty() ? nullptr : &rule.choices.front();
    double total = 0;
    for (const Output& choice : rule.choices)
        total += choice.weight;
    double left = lotAt(rule, position, seed, 1) * total;
    return &*std::find_if(rule.choices.begin(), rule.choices.end() - 1,
                          [&](const Output& choice) { return (left -= choice.weight) < 0; });
}

/// An output cell as a run needs it.
struct Write {
    CellPos at{};
    Plane* plane = nullptr;
    Gid gid = 0;
};

} // namespace

bool isOnRulesGrid(const Rule& rule, CellPos position)
{
    const CellPos from = position - rule.options.offset;
    const CellPos modulo = rule.options.modulo;
    return modulo == CellPos{1, 1} || (from.x % modulo.x == 0 && from.y % modulo.y == 0);
}

bool winsItsChance(const Rule& rule, CellPos position, std::uint32_t seed)
{
    return rule.options.probability >= 1 || lotAt(rule, position, seed, 0) < rule.options.probability;
}

std::int64_t countChangedCells(const Map& before, const Map& after)
{
    std::int64_t count = 0;
    after.forEachLayer([&](const Layer& layer) {
        const Layer* old = before.findLayer(layer.id);
        if (const auto* tiles = layer.as<TileLayer>())
            count += CellSet::differing(old ? old->as<TileLayer>()->cells : TileGrid(), tiles->cells).count();
    });
    return count;
}

CellRect wholeArea(const Map& map)
{
    if (!map.grid.infinite)
        return {0, 0, map.grid.width, map.grid.height};
    CellRect box;
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            box = box.united(tiles->cells.bounds());
    });
    return box;
}

Run::Run(Map map, const CellRect& area, const RunOptions& options)
    : m_map(std::move(map)), m_options(options), m_box(area)
{}

Run::Run(Map map, CellSet area, const RunOptions& options)
    : m_map(std::move(map)), m_options(options), m_cells(std::move(area))
{
    if (const CellRect box = m_cells.bounds(); box.count() == m_cells.count()) {
        m_box = box;
        m_cells = {};
    }
}

bool Run::meetsArea(const CellRect& box) const
{
    return !m_box.intersected(box).isEmpty() || m_cells.meets(box);
}

Status Run::apply(const RuleMap& rules)
{
    const CellRect area = grownRect(m_box.united(m_cells.bounds()), rules.radius).intersected(m_sheet.bounds());
    if (area.isEmpty())
        return {};
    const CellRect reach = grownRect(area, rules.extent + 2);
    if (m_map.grid.infinite && reach.count() > mostCellsInRun) {
        return failure(Words::tr("The rules would have to cover {} × {} cells, past the limit of 2^26 on an infinite "
                                 "map; select a part.",
                                 area.width, area.height));
    }
    Matcher matcher(rules, m_sheet, reach, m_options.acrossSeams);
    if (rules.deletesTiles)
        deleteTiles(matcher, area);
    if (!rules.matchesInOrder)
        matcher.freeze();
    for (const Rule& rule : rules.rules) {
        if (watch)
            watch->beforeRule(matcher, rule);
        if (Status done = rule.options.isDisabled ? Status() : runRule(matcher, rule, area); !done)
            return done;
        matcher.finishWith(rule);
    }
    m_cells.add(std::exchange(m_growth, {}));
    return {};
}

void Run::deleteTiles(const Matcher& matcher, const CellRect& area)
{
    const RuleMap& rules = matcher.rules();
    std::vector<Plane*> read;
    std::vector<Plane*> written;
    for (std::size_t layer = 0; layer < rules.layers.size(); ++layer) {
        if (rules.layers[layer].isRead)
            read.push_back(matcher.plane(layer));
        if (rules.layers[layer].isWritten && matcher.plane(layer))
            written.push_back(matcher.plane(layer));
    }
    const bool hasObjects = !m_options.isLive && std::ranges::any_of(rules.layers, &TargetLayer::holdsObjects);
    CellSet cleared;
    for (CellPos cell{area.x, area.y}; cell.y < area.bottom(); ++cell.y) {
        for (cell.x = area.x; cell.x < area.right(); ++cell.x) {
            if (std::ranges::none_of(read, [&](const Plane* plane) { return plane->at(cell) != 0; }) ||
                !meetsArea(grownRect({cell.x, cell.y, 1, 1}, rules.radius)))
                continue;
            for (Plane* plane : written)
                plane->put(cell, 0);
            if (hasObjects)
                cleared.add(cell);
        }
    }
    for (const TargetLayer& layer : rules.layers) {
        if (hasObjects && layer.holdsObjects)
            m_objects.doom(layer.name, cleared);
    }
}

Status Run::runRule(Matcher& matcher, const Rule& rule, const CellRect& area)
{
    const RuleMap& rules = matcher.rules();
    const bool wraps = matcher.border() == Border::Wrapped;
    const bool needsATile = m_options.isLive && m_map.grid.infinite;
    const auto target = [&](CellPos at, CellPos position) {
        const CellPos cell = matcher.place(rule, at, position);
        return wraps ? wrappedInto(m_sheet.bounds(), cell) : cell;
    };

    // Each is made ready when it is first written, which most outputs of most rules never are.
    std::vector<std::optional<std::vector<Write>>> ready(rule.choices.size() + 1);
    const auto writesOf = [&](const Output& output) -> const std::vector<Write>& {
        auto& writes = ready[&output == &rule.always ? 0 : static_cast<std::size_t>(&output - rule.choices.data()) + 1];
        if (writes)
            return *writes;
        writes.emplace();
        for (const OutputCell& cell : output.cells) {
            Plane* plane = cell.gid == leaveAlone ? nullptr : matcher.plane(cell.layer);
            if (plane && plane->isLocked && !rule.options.ignoresLock)
                m_lockedOut.insert(plane->name);
            else if (plane)
                writes->push_back({cell.at, plane, matcher.translated(cell.gid)});
        }
        for (const auto& [lender, layer] : output.lenders) {
            Properties& lent = m_lent[{rules.layers[layer].name, rules.layers[layer].holdsObjects}];
            overlayProperties(lent, rules.map.findLayer(lender)->properties);
        }
        return *writes;
    };

    Status status;
    const bool grows = !m_options.isLive && m_box != m_sheet.bounds();
    const auto write = [&](const Output& output, CellPos position) {
        for (const Write& each : writesOf(output)) {
            const CellPos cell = target(each.at, position);
            each.plane->put(cell, each.gid);
            if (grows && !m_box.contains(cell) && m_sheet.bounds().contains(cell))
                m_growth.add(cell);
            if (watch && cell == watch->cell && each.plane->name == watch->layer)
                watch->written(rules, rule, each.gid);
        }
        if (!output.objects.empty() && !m_options.isLive && status)
            status = m_objects.put(matcher, m_sheet.binding(), rule, output, position);
    };

    std::vector<CellSet> taken(rule.options.noOverlap ? rules.layers.size() : 0);
    const auto claim = [&](const std::array<const Output*, 2>& outputs, CellPos position) {
        const auto isTaken = [&](const OutputCell& cell) {
            return taken[cell.layer].contains(target(cell.at, position));
        };
        if (std::ranges::any_of(outputs, [&](const Output* each) { return std::ranges::any_of(each->cells, isTaken); }))
            return false;
        for (const Output* output : outputs) {
            for (const OutputCell& cell : output->cells)
                taken[cell.layer].add(target(cell.at, position));
        }
        return true;
    };

    const int slack = rules.radius + (matcher.isStaggered() ? 1 : 0);
    matcher.forEachMatch(rule, matcher.positionsOver(rule, area), [&](CellPos position) {
        if (!isOnRulesGrid(rule, position) || !winsItsChance(rule, position, m_options.seed) ||
            (!m_cells.isEmpty() &&
             !meetsArea(grownRect({position.x, position.y, rule.input.width, rule.input.height}, slack))) ||
            (needsATile && !matcher.seesATile(rule, position)))
            return;
        const Output* choice = drawChoice(rule, position, m_options.seed);
        if (rule.options.noOverlap && !claim({&rule.always, choice ? choice : &rule.always}, position))
            return;
        ++m_matches;
        write(rule.always, position);
        if (choice)
            write(*choice, position);
    });
    return status;
}

Status Run::finishPlane(Plane& plane)
{
    if (plane.version() == 0 || m_options.liveOutputs.contains(plane.name))
        return {};
    if (plane.layer == LayerId::None && !plane.cells().isEmpty()) {
        const Result<LayerId> added = addLayer(m_map, LayerKind::Tiles, plane.name);
        if (!added)
            return failure(added.error());
        m_map.findLayer(plane.layer = *added)->name = plane.name;
    }
    Layer* layer = m_map.findLayer(plane.layer);
    if (!layer || liveSettingsOf(*layer))
        return {};
    if (Status sound = checkUndamaged(*layer); !sound)
        return sound;
    TileGrid cells = plane.cells();
    for (const CellPos corner : layer->as<TileLayer>()->cells.changedChunks(cells)) {
        if (Status settled = m_sheet.binding().settle(m_map, cells, corner); !settled)
            return settled;
    }
    layer->as<TileLayer>()->cells = cells;
    return {};
}

Result<Run::Outcome> Run::finish()
{
    Outcome outcome{.objects = m_objects.finish(), .matches = m_matches};
    for (Plane& plane : m_sheet.planes()) {
        if (const Status done = finishPlane(plane); !done)
            return failure(done.error());
    }
    for (auto& [target, properties] : m_lent) {
        std::erase_if(properties, [](const Property& each) { return equalIgnoringCase(each.name, "Probability"); });
        if (const Layer* layer = findTargetLayer(m_map, target.first, target.second)) {
            const Properties& lent = properties;
            m_map.findLayer(layer->id)->properties.update([&](Properties& own) { overlayProperties(own, lent); });
        }
    }
    for (const std::string& name : m_lockedOut) {
        outcome.warnings.push_back({Severity::Warning,
                                    Words::tr("the layer \"{}\" is locked, so the rules left it alone", name),
                                    "automapping"});
    }
    outcome.map = m_map;
    return checkCellLimit(m_map).map([&] { return std::move(outcome); });
}

Result<Run::Outcome> applyRules(const Map& map, const RuleSet& rules, const RunOptions& options, const CellSet& area,
                                std::optional<std::set<std::string>> editedLayers)
{
    Run run = area.isEmpty() ? Run(map, wholeArea(map), options) : Run(map, area, options);
    for (const auto& ruleMap : rules) {
        const auto isEdited = [&](const TargetLayer& layer) {
            return layer.isRead && (!editedLayers || editedLayers->contains(layer.name));
        };
        if (std::ranges::none_of(ruleMap->layers, isEdited))
            continue;
        if (const Status done = run.apply(*ruleMap); !done)
            return failure(done.error());
        for (const Plane& plane : run.sheet().planes()) {
            if (editedLayers && plane.version() > 0)
                editedLayers->insert(plane.name);
        }
    }
    return run.finish();
}

} // namespace sightline::automap
