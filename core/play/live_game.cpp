#include "core/play/live_game.h"

#include "core/play/appearance.h"

#include <algorithm>

namespace sightline {
namespace {

int nextRevision()
{
    static int last = 0;
    return ++last;
}

} // namespace

LiveGame::LiveGame(Editor& editor, OpacityReader opacity)
    : m_editor(editor), m_opacity(std::move(opacity)), m_settings(editor.document().settings()),
      m_playerAndZones(editor.map(), m_settings.player), m_revision(nextRevision()),
      m_following(
          editor.document().changed.connect([this](const ChangeSet& changes, const Snapshot&) { follow(changes); }))
{}

void LiveGame::forget()
{
    m_revision = nextRevision();
    m_solids.reset();
    m_stage.reset();
}

void LiveGame::follow(const ChangeSet& changes)
{
    if (changes.settings)
        m_settings = withGuesses(m_editor.document().settings(), m_knowledge ? *m_knowledge->guessed : Settings());
    m_playerAndZones.update(m_editor.map(), m_settings.player, changes);
    forget();
    if (changes.mapSettings || changes.layerTree || !changes.cells.empty())
        m_extent.reset();

    const auto isMoved = [&](const Entrance& entrance) {
        return std::ranges::binary_search(changes.objects, entrance.object, {}, &ChangeSet::ObjectChange::id);
    };
    const bool isNews = changes.mapSettings || mayChangeTheGuess(changes);
    if (isNews)
        m_solidSettings.reset();
    if (isNews || (m_entrances && std::ranges::any_of(*m_entrances, isMoved))) {
        m_entrances.reset();
        m_standing.reset();
    }
    if (std::ranges::binary_search(changes.objects, m_playerAndZones.player(), {}, &ChangeSet::ObjectChange::id))
        m_chosen.reset();
}

bool LiveGame::learn(GameKnowledge knowledge)
{
    if (m_knowledge == knowledge)
        return false;
    m_knowledge = std::move(knowledge);
    follow({.settings = true});
    return true;
}

void LiveGame::readPixelsWith(OpacityReader opacity)
{
    m_opacity = std::move(opacity);
    forget();
}

const std::vector<Entrance>& LiveGame::entrances()
{
    if (!m_entrances)
        m_entrances = hasLearnt() ? entrancesOf(*playable()) : std::vector<Entrance>();
    return *m_entrances;
}

Arrival LiveGame::wantedArrival()
{
    if (m_chosen && *m_chosen >= entrances().size())
        m_chosen.reset();
    if (isAtItsObject())
        return {};
    if (m_chosen)
        return {.entrances = {entrances()[*m_chosen].place}};
    if (m_dragged || (entrances().empty() && m_freeSpot))
        return {.entrances = {m_dragged.value_or(m_freeSpot.value_or(Rect()))}, .orAnywhere = !m_dragged};
    return arrivalAmong(entrances(), LastResort::FreeSpot);
}

const std::optional<LiveGame::Standing>& LiveGame::standing()
{
    if (const auto made = m_standing ? nullptr : Stage::make(*playable(), wantedArrival()).value_or(nullptr)) {
        const Point at = made->start().at;
        const bool isAmongAll = !m_dragged && !entrances().empty();
        m_standing = {made->subjectAt(at), made->collider().boxAt(at),
                      m_chosen     ? m_chosen
                      : isAmongAll ? made->entrance()
                                   : std::nullopt};
        if (entrances().empty() && !m_dragged)
            m_freeSpot = m_standing->box;
    }
    return m_standing;
}

std::optional<Subject> LiveGame::player()
{
    if (isAtItsObject())
        return subjectOf(m_editor.map(), m_playerAndZones.player(), m_settings.player.follow);
    const auto& place = standing();
    return place ? std::optional(place->subject) : std::nullopt;
}

Arrival LiveGame::arrival()
{
    const auto place = isAtItsObject() ? std::nullopt : standing();
    return place ? Arrival{.entrances = {place->box}, .orAnywhere = !m_dragged && !m_chosen} : Arrival();
}

std::optional<std::size_t> LiveGame::entrance()
{
    return isAtItsObject() ? std::nullopt : standing().value_or(Standing()).entrance;
}

void LiveGame::showEntrance(std::optional<std::size_t> index)
{
    m_chosen = index;
    m_dragged.reset();
    m_standing.reset();
    forget();
}

void LiveGame::dragStandInTo(Point center)
{
    Standing place = standing().value_or(Standing());
    const Point by = nearestInside(center) - place.box.center();
    m_dragged = place.box.translated(by);
    m_standing = {place.subject.translated(by), *m_dragged};
    m_chosen.reset();
    forget();
}

void LiveGame::dropStandIn()
{
    const auto made = Stage::make(*playable(), {.entrances = {m_dragged.value_or(Rect())}});
    if (made && m_dragged)
        dragStandInTo((*made)->collider().boxAt((*made)->start().at).center());
}

Rect LiveGame::extent()
{
    if (!m_extent)
        m_extent = mapBounds(m_editor.map());
    return *m_extent;
}

Framing LiveGame::framing(Point otherwise)
{
    return frameSubject(m_editor.map(), extent(), m_settings, m_playerAndZones,
                        player().value_or(Subject::at(otherwise)));
}

GameLook LiveGame::look()
{
    const Map& map = m_editor.map();
    GameLook look = lookOf(map, m_settings, m_playerAndZones.player());
    if (const auto subject = player()) {
        const Rect box =
            isAtItsObject() ? collisionBox(map, m_settings, subject->body, false) : standing().value_or(Standing()).box;
        look.player = figureOfPlayer(map, tileOfPlayer(map, m_playerAndZones.player()), subject->body, box, false);
    }
    return look;
}

const SolidSettings& LiveGame::solidSettings()
{
    if (!m_solidSettings)
        m_solidSettings = solidsOf(m_editor.map(), m_settings);
    return *m_solidSettings;
}

Solids& LiveGame::solids()
{
    if (!m_solids)
        m_solids = std::make_unique<Solids>(m_editor.map(), m_editor.objectIndex(), solidSettings(),
                                            m_playerAndZones.player(), m_opacity, m_settings.rules);
    return *m_solids;
}

std::shared_ptr<const PlayableMap> LiveGame::playable() const
{
    return std::make_shared<const PlayableMap>(PlayableMap{m_editor.map(), m_settings, m_editor.objectIndex(),
                                                           m_playerAndZones, m_editor.document().file(),
                                                           m_knowledge ? m_knowledge->ways : Ways(), m_opacity});
}

Stage* LiveGame::stage()
{
    if (!m_stage) {
        if (auto made = Stage::make(*playable(), arrival()))
            m_stage = std::move(*made);
    }
    return m_stage.get();
}

} // namespace sightline
