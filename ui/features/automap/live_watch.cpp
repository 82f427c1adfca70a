#include "ui/features/automap/live_watch.h"

#include "core/automap/rule_edits.h"
#include "ui/widgets/changes_preview.h"

#include <QApplication>

namespace sightline::ui {
namespace {

constexpr const char* staleBanner = "live-stale";
constexpr const char* brokenBanner = "live-broken";
constexpr const char* restyleBanner = "live-restyle";

} // namespace

struct LiveWatch::State {
    QTimer timer{};
    Job checking{};
    /// Those of all live layers, as they were last seen.
    automap::RuleSet rules{};
    Problems problems{};
    std::vector<std::pair<const Map*, CellPos>> neighbours{}; ///< Only to tell when they change.
    /// Edits keep live layers fresh, so those of a large map are looked at only after news from outside, or once they
    /// were stale.
    bool needsLook = true;
    bool wasEverStale = false;
    std::int64_t staleCount = 0;
};

LiveWatch::LiveWatch(Workspace& workspace, automap::Automapper& automapper)
    : m_workspace(workspace), m_automapper(automapper)
{
    const auto checkCurrent = [this] {
        if (OpenMap* open = m_workspace.current())
            checkSoon(*open, false);
    };
    const auto checkAll = [this](const OutsideChanges&) {
        for (OpenMap* open : m_workspace.maps())
            checkSoon(*open, true);
    };
    const auto offerIfRules = [this](OpenMap& open) {
        if (const IndexedMap* entry = m_workspace.game().entryOf(&open); entry && entry->isRules)
            offerRestyling(open);
    };
    m_listening = {workspace.currentChanged.connect(checkCurrent), workspace.historyChanged.connect(checkCurrent),
                   workspace.game().changed.connect(checkCurrent), workspace.store().reloaded.connect(checkAll),
                   workspace.saved.connect(offerIfRules)};
}

LiveWatch::~LiveWatch() = default;

void LiveWatch::checkSoon(OpenMap& open, bool looksAtCells)
{
    constexpr int quietMilliseconds = 100;
    State& state = m_states.of(open);
    state.needsLook = state.needsLook || looksAtCells;
    if (liveLayersOf(open.map()).empty() && state.rules.empty() && state.problems.empty())
        return;
    state.timer.disconnect();
    QObject::connect(&state.timer, &QTimer::timeout, &state.timer, [this, &open] { check(open); });
    state.timer.setSingleShot(true);
    state.timer.start(quietMilliseconds);
}

void LiveWatch::check(OpenMap& open)
{
    // The end of the gesture brings another check.
    if (open.document().isMidGesture())
        return;
    State& state = m_states.of(open);
    std::vector<automap::LivePlan> plans;
    automap::RuleSet rules;
    Problems problems;
    for (auto& plan : planLiveLayers(open.map(), m_automapper.surroundingsOf(open.document().id()))) {
        if (!plan) {
            problems.push_back(plan.error());
            continue;
        }
        rules.insert(rules.end(), plan->rules.begin(), plan->rules.end());
        plans.push_back(std::move(*plan));
    }
    decltype(state.neighbours) neighbours;
    for (const automap::LivePlan& plan : plans) {
        // The game's index brings another check.
        if (plan.crossesSeams && !m_workspace.game().entryOf(&open) && m_workspace.game().isBusy())
            return;
        for (const automap::Neighbour& each :
             plan.options.neighbours ? plan.options.neighbours() : std::vector<automap::Neighbour>())
            neighbours.emplace_back(&*each.map, each.origin);
    }
    constexpr std::int64_t quickToLookAt = 1 << 18;
    if (std::exchange(state.neighbours, neighbours) != neighbours ||
        (!open.map().grid.infinite && automap::wholeArea(open.map()).count() <= quickToLookAt))
        state.needsLook = true;
    const auto fileOf = [](const auto& ruleMap) { return ruleMap->file; };
    const bool areRestyled =
        std::ranges::equal(rules, state.rules, {}, fileOf, fileOf) &&
        !std::ranges::equal(rules, state.rules, [](const auto& a, const auto& b) { return a->map == b->map; });
    const bool haveChanged = std::exchange(state.rules, rules) != rules;
    const bool hasOtherProblems = std::exchange(state.problems, problems) != problems;
    if (hasOtherProblems) {
        open.setProblems("live", problems);
        if (problems.empty())
            open.hideBanner(brokenBanner);
        else
            open.showBanner(brokenBanner, {Tr::tr("A live layer stays as it is, since its rules cannot run. %1")
                                               .arg(toQt(automap::describeBriefly(problems.front()))),
                                           Banner::Tone::Warning});
    }
    if (haveChanged || hasOtherProblems)
        rulesChanged.notify();
    if (areRestyled && std::ranges::any_of(rules, [&](const auto& ruleMap) {
            return std::ranges::count(m_restyledWith, ruleMap) == 0;
        }))
        offerRestyling(open);
    if (!std::exchange(state.needsLook, false) && !haveChanged && !state.wasEverStale && !state.checking.isRunning())
        return;
    state.checking.start<std::map<LayerId, CellSet>>(
        [map = open.map(), plans](const JobControl& job) {
            std::map<LayerId, CellSet> stale;
            for (const automap::LivePlan& plan : plans) {
                CellSet cells = job.cancel.stop_requested() ? CellSet() : staleCells(map, plan).value_or(CellSet());
                if (!cells.isEmpty())
                    stale.emplace(plan.layer, std::move(cells));
            }
            return stale;
        },
        [this, &open](const Result<std::map<LayerId, CellSet>>& stale) {
            if (stale)
                report(open, *stale);
        });
}

void LiveWatch::report(OpenMap& open, const std::map<LayerId, CellSet>& stale)
{
    State& state = m_states.of(open);
    std::int64_t count = 0;
    QStringList names;
    for (const auto& [id, cells] : stale) {
        count += cells.count();
        if (const Layer* layer = open.map().findLayer(id))
            names << toQt(layer->name);
    }
    state.wasEverStale = state.wasEverStale || count > 0;
    // One that the user has closed stays closed while they work on.
    const bool wasStale = std::exchange(state.staleCount, count) > 0;
    if (count == 0)
        return open.hideBanner(staleBanner);
    if (wasStale && !open.banners().contains(staleBanner))
        return;
    const auto keepThem = [&open, stale] {
        open.editor().edit(Tr::tr("Keep as Painted by Hand").toStdString(), [kept = stale](Map& map) {
            Status status;
            for (const auto& [id, cells] : kept)
                status = status ? automap::setPaintedByHand(map, id, cells, true) : status;
            return status;
        });
    };
    std::vector<Choice> choices{{Tr::tr("Make Again"), [this, &open] { remakeLiveLayers(open, m_automapper); }}};
    if (countOtherUsers(open) > 0)
        choices.push_back({Tr::tr("Restyle Every Map…"), [this, &open] { restyleGame(open); }});
    choices.push_back({Tr::tr("Keep as Painted by Hand"), keepThem});
    open.hideBanner(restyleBanner);
    open.showBanner(
        staleBanner,
        {names.size() == 1
             ? Tr::tr("%Ln cells of %1 are not what its rules make.", nullptr, pluralCount(count)).arg(names.front())
             : Tr::tr("%Ln cells of live layers are not what their rules make.", nullptr, pluralCount(count)),
         Banner::Tone::Info, choices});
}

std::set<std::filesystem::path> LiveWatch::ruleMapsOf(OpenMap& open)
{
    std::set<std::filesystem::path> files{open.file()};
    for (const auto& plan : planLiveLayers(open.map(), m_automapper.surroundingsOf(open.document().id()))) {
        for (const auto& ruleMap : plan ? plan->rules : automap::RuleSet())
            files.insert(ruleMap->file);
    }
    return files;
}

std::size_t LiveWatch::countOtherUsers(OpenMap& open)
{
    const auto game = m_workspace.game().game();
    if (!game)
        return 0;
    const auto isStyled = automap::isStyledBy(ruleMapsOf(open));
    return static_cast<std::size_t>(std::ranges::count_if(
        game->index().maps, [&](const auto& entry) { return entry->file != open.file() && isStyled(entry->outline); }));
}

void LiveWatch::offerRestyling(OpenMap& open)
{
    if (const std::size_t count = countOtherUsers(open); count > 0 && !open.banners().contains(restyleBanner)) {
        open.showBanner(restyleBanner, {Tr::tr("The rules have changed, and %Ln other maps have them too.", nullptr,
                                               pluralCount(count)),
                                        Banner::Tone::Info,
                                        {{Tr::tr("Restyle Every Map…"), [this, &open] { restyleGame(open); }}}});
    }
}

void LiveWatch::restyleGame(OpenMap& open)
{
    const QString title = Tr::tr("Restyle Every Map");
    const auto isStyled = automap::isStyledBy(ruleMapsOf(open));
    m_workspace.finishSaving();
    std::size_t changed = 0;
    const Status done = m_workspace.game().mapsToEdit(open, isStyled).and_then([&](const OpenGame::MapsToEdit& maps) {
        Transaction edit = open.document().begin(title.toStdString());
        for (const FileId id : maps.ids) {
            const HeldFile& file = m_workspace.store().files()[id];
            if (Status made = isStyled(file.map()) ? m_automapper.remake(edit, id) : Status(); !made) {
                made.error().message = toUtf8(file.path.filename()) + ": " + automap::describeBriefly(made.error());
                return made;
            }
        }
        changed = edit.changes().size();
        return confirmWideEdit(QApplication::activeWindow(), edit, title, maps.remark).and_then([&] {
            return edit.commit();
        });
    });
    if (done) {
        m_restyledWith.clear();
        for (const std::filesystem::path& file : ruleMapsOf(open)) {
            if (const auto ruleMap = m_automapper.library().ruleMap(file))
                m_restyledWith.push_back(*ruleMap);
        }
        for (OpenMap* each : m_workspace.maps())
            each->hideBanner(restyleBanner);
    }
    m_workspace.notice.notify(done ? Tr::tr("Restyled %Ln maps.", nullptr, pluralCount(changed)).toStdString()
                                   : done.error().message);
}

bool remakeLiveLayers(OpenMap& open, automap::Automapper& automapper)
{
    Transaction edit = open.document().begin(Tr::tr("Make Live Layers Again").toStdString());
    const Status done = automapper.remake(edit, open.document().id()).and_then([&] { return edit.commit(); });
    if (!done)
        open.editor().notice.notify(automap::describeBriefly(done.error()));
    return done.has_value();
}

} // namespace sightline::ui
