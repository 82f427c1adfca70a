#include "core/automap/automapper.h"

#include "core/automap/neighbours.h"
#include "core/automap/whole_map.h"
#include "core/cells/painting.h"

namespace sightline::automap {
namespace {

RuleLibrary::HeldMap mapsHeldBy(const Store& store)
{
    return [&store](const std::filesystem::path& file) -> std::optional<Shared<Map>> {
        const FileId id = store.files().find(FileKind::Map, file);
        const HeldFile* held = id == FileId::None ? nullptr : &store.files()[id];
        // The file may be newer than what the store has seen, unless it is edited here.
        if (!held || (isShared(held->now, held->saved) && stampOf(file) != held->stamp))
            return std::nullopt;
        return std::get<Shared<Map>>(held->now);
    };
}

CellSet changedCellsOn(const std::string& layer, const Map& before, const Map& after)
{
    const Layer* old = findTargetLayer(before, layer);
    const Layer* now = findTargetLayer(after, layer);
    return old && now ? CellSet::differing(old->as<TileLayer>()->cells, now->as<TileLayer>()->cells) : CellSet();
}

} // namespace

Automapper::Automapper(Store& store, IndexSource index)
    : m_store(store), m_index(std::move(index)), m_library(store.options().loading, mapsHeldBy(store)),
      m_following(store.followers.add([this](const MapChange& change, Map& after) { return follow(change, after); })),
      m_deriving(store.derivers.add([this](Transaction& edit) { return followAcrossSeams(edit); }))
{}

Surroundings Automapper::surroundingsOf(FileId map)
{
    const std::filesystem::path file = m_store.files()[map].path;
    return {m_library, file, [this, file] {
                const auto index = m_index ? m_index() : nullptr;
                return index ? neighboursOf(*index, file, m_library) : std::vector<Neighbour>();
            }};
}

RunOptions Automapper::optionsFor(FileId map)
{
    return {seedOf(m_store.files()[map].map()), surroundingsOf(map).neighbours, acrossSeams};
}

Status Automapper::editUnfollowed(Transaction& edit, FileId id, const std::function<Status(Map&)>& change)
{
    m_isUnfollowed = true;
    const Status done = edit.editMap(id, change);
    m_isUnfollowed = false;
    return done;
}

Result<Run::Outcome> Automapper::apply(Transaction& edit, FileId id, const CellSet& area)
{
    return automapWhole(m_store.files()[id].map(), surroundingsOf(id), optionsFor(id), {}, area)
        .and_then([&](Run::Outcome outcome) {
            const auto take = [&](Map& map) {
                map = outcome.map;
                return Status();
            };
            return editUnfollowed(edit, id, take).map([&] { return std::move(outcome); });
        });
}

Status Automapper::remake(Transaction& edit, FileId id)
{
    return editUnfollowed(edit, id, [&](Map& map) { return remakeLiveLayers(map, surroundingsOf(id)); });
}

Status Automapper::listRulesOf(FileId id)
{
    const HeldFile& file = m_store.files()[id];
    Status status;
    file.map().forEachLayer([&](const Layer& layer) {
        const auto live = liveSettingsOf(layer);
        if (live && status && m_unlisted.erase({id, live->rules.path()}) > 0)
            status = listForTiled(live->rules.path(), file.path);
    });
    return status;
}

Status Automapper::follow(const MapChange& change, Map& after)
{
    if (m_isUnfollowed)
        return {};
    if (whileDrawing && !change.isMerged)
        applyWhileDrawing(change, after);
    return followChange(change.before, after, surroundingsOf(change.map),
                        change.isMerged ? Author::Outside : Author::User);
}

void Automapper::applyWhileDrawing(const MapChange& change, Map& after)
{
    const ChangeSet changes = compare(change.before, after);
    if (changes.mapSettings || changes.tilesets)
        return;
    CellSet area;
    std::set<std::string> edited;
    for (const ChangeSet::Cells& cells : changes.cells) {
        if (const Layer& layer = *after.findLayer(cells.layer); !liveSettingsOf(layer)) {
            edited.insert(layer.name);
            area.add(changedCellsOn(layer.name, change.before, after));
        }
    }
    if (area.isEmpty())
        return;
    auto outcome = applyPlainRules(after, surroundingsOf(change.map), optionsFor(change.map), {}, area, edited);
    if (outcome)
        after = std::move(outcome->map);
    else if (outcome.error().rule != noRulesRule)
        failedWhileDrawing.notify(outcome.error());
}

Status Automapper::followAcrossSeams(Transaction& edit)
{
    const auto own = std::ranges::find(edit.changes(), edit.owner(), &FileChange::file);
    if (own == edit.changes().end())
        return {};
    const Map before = *std::get<Shared<Map>>(own->before);
    const Map after = m_store.files()[edit.owner()].map();
    const Surroundings round = surroundingsOf(edit.owner());
    const auto crosses = [](const Result<LivePlan>& plan) { return plan && plan->crossesSeams; };
    if (liveLayersOf(after).empty() || compare(before, after).cells.empty() ||
        std::ranges::none_of(planLiveLayers(after, round), crosses))
        return {};

    for (const Neighbour& neighbour : round.neighbours()) {
        const auto regionIn = [&](const Map& map, const LivePlan& plan) {
            const CellRect heard = grownRect({neighbour.origin.x, neighbour.origin.y, map.grid.width, map.grid.height},
                                             plan.reach.value_or(longestRuleSide));
            CellSet changed;
            for (const std::string& source : plan.sources) {
                changedCellsOn(source, before, after).intersected(heard).forEach([&](CellPos cell) {
                    changed.add(cell - neighbour.origin);
                });
            }
            return regionReachedBy(changed, map, plan);
        };
        const Surroundings theirs{m_library, neighbour.file};
        if (std::ranges::none_of(planLiveLayers(*neighbour.map, theirs), [&](const Result<LivePlan>& plan) {
                return crosses(plan) && !regionIn(*neighbour.map, *plan).isEmpty();
            }))
            continue;
        // A neighbour that cannot follow is no reason to refuse the stroke. It has its own banner when it is opened.
        std::ignore = m_store.open(neighbour.file).and_then([&](FileId id) {
            return editUnfollowed(edit, id, [&](Map& map) {
                Status status;
                for (const Result<LivePlan>& plan : planLiveLayers(map, surroundingsOf(id)))
                    status = status && crosses(plan) ? automap::remake(map, *plan, regionIn(map, *plan)) : status;
                return status;
            });
        });
    }
    return {};
}

} // namespace sightline::automap
