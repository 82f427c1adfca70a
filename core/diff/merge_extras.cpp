#include "core/base/words.h"
#include "core/diff/merger.h"

namespace sightline::diffing {
namespace {

using ExtraList = std::vector<Extra>;

/// Repeats count: what `list` has twice and `taken` once is left once.
ExtraList without(ExtraList list, const ExtraList& taken)
{
    std::unordered_map<std::string_view, int> counts;
    for (const Extra& extra : taken)
        ++counts[extra.meaning];
    std::erase_if(list, [&](const Extra& extra) {
        const auto count = counts.find(extra.meaning);
        return count != counts.end() && count->second-- > 0;
    });
    return list;
}

/// Both sides' additions and removals, unless each put something else in the place of one thing.
std::optional<ExtraList> mergedItems(const ExtraList& base, const ExtraList& ours, const ExtraList& theirs)
{
    const ExtraList theyRemoved = without(base, theirs);
    const ExtraList onlyTheyRemoved = without(theyRemoved, without(base, ours));
    const ExtraList weAdded = without(ours, base);
    const ExtraList theyAdded = without(theirs, base);
    if (onlyTheyRemoved.size() < theyRemoved.size() && weAdded != theyAdded)
        return std::nullopt;
    ExtraList result = without(ours, onlyTheyRemoved);
    std::ranges::copy(without(theyAdded, weAdded), std::back_inserter(result));
    return result;
}

std::string nameOfExtra(const ExtraPlace& place)
{
    if (place.form == ExtraPlace::Form::Comment)
        return Words::tr("a comment");
    return spellText(place.name.empty() && !place.path.empty() ? place.path.back().key : place.name);
}

std::string spellExtras(const ExtraList& list)
{
    std::string text;
    for (const Extra& extra : list)
        text = phrase(text, extra.meaning);
    return list.empty() ? Words::tr("gone") : text;
}

/// Null if the map has no such part.
FieldMerger::About aboutOwner(const MapIndex& index, const ExtraOwner& owner)
{
    switch (owner.kind) {
    case ExtraOwner::Kind::Map:
        return aboutMap;
    case ExtraOwner::Kind::Layer:
        if (const Layer* layer = index.layer(LayerId{owner.id}))
            return [layer](std::string_view words) { return aboutLayer(*layer, words); };
        break;
    case ExtraOwner::Kind::Object:
        if (const MapIndex::Place place = index.place(ObjectId{owner.id}); place.object) {
            return [&index, place](std::string_view words) {
                return index.about(place, fmt::format("{}: {}", titleOf(*place.object), words));
            };
        }
        break;
    case ExtraOwner::Kind::Tileset:
    case ExtraOwner::Kind::Tile:
        if (const std::size_t at = index.map.indexOf(TilesetId{owner.id}); at < index.map.tilesets.size())
            return std::bind_front(aboutTileset, std::cref(*index.map.tilesets[at].tileset));
        break;
    }
    return {};
}

} // namespace

ExtrasMerger::ExtrasMerger(Merging& merging)
    : m_merging(merging), m_base(merging.base), m_ours(merging.ours), m_theirs(merging.theirs)
{
    if (merging.options.alwaysKeepOurBytes || !merging.of(merging.carrier).source.loaded)
        return;
    for (const LoadedExtras* version : {&m_base, &m_ours, &m_theirs})
        m_places.merge(version->places());
    for (const ExtraPlace& place : m_places) {
        for (const Side side : {Side::Ours, Side::Theirs}) {
            if (of(side).has(place.owner) && hasChanged(side, place))
                merging.changedExtras[side].insert(place.owner);
        }
    }
}

bool ExtrasMerger::hasChanged(Side side, const ExtraPlace& place) const
{
    const ExtraList now = of(side).at(place);
    if (of(side).isSyntaxOf(m_base))
        return now != m_base.at(place);
    return !std::ranges::all_of(now, &Extra::isModelled);
}

std::vector<Extra> ExtrasMerger::merged(const ExtraPlace& place, const FieldMerger& fields) const
{
    const Referee& referee = m_merging.referee;
    const ExtraList ours = m_ours.at(place);
    const ExtraList theirs = m_theirs.at(place);
    const auto whole = m_merging.takenWhole.find(ObjectId{place.owner.id});
    if (place.owner.kind == ExtraOwner::Kind::Object && whole != m_merging.takenWhole.end())
        return whole->second == Side::Ours ? ours : theirs;
    // Most tiles of a sheet have no entry, so a tile without one is still there.
    if (place.owner.kind != ExtraOwner::Kind::Tile && !(m_ours.has(place.owner) && m_theirs.has(place.owner)))
        return m_ours.has(place.owner) ? ours : theirs;

    const ExtraList base = m_base.isSyntaxOf(m_ours) ? m_base.at(place) : ExtraList();
    const auto isModelled = [](const ExtraList& list) { return std::ranges::all_of(list, &Extra::isModelled); };
    if (theirs == base || theirs == ours)
        return ours;
    if (ours == base)
        return theirs;
    if (isModelled(ours) && isModelled(theirs))
        return ours;
    const bool isList =
        place.form == ExtraPlace::Form::Comment || std::max({base.size(), ours.size(), theirs.size()}) > 1;
    if (const auto both = isList ? mergedItems(base, ours, theirs) : std::nullopt)
        return *both;
    const std::string words = referee.disagreement(nameOfExtra(place), spellExtras(ours), spellExtras(theirs));
    return fields.settle(words) == Side::Ours ? ours : theirs;
}

void ExtrasMerger::carryInto(Map& result)
{
    if (m_places.empty())
        return;
    Referee& referee = m_merging.referee;
    const MapIndex index(result);
    const auto giveUp = [&](const ExtraPlace& place) {
        for (const Side side : {Side::Ours, Side::Theirs}) {
            if (!hasChanged(side, place) || !of(side).has(place.owner))
                continue;
            referee.warn(aboutOwner(index, place.owner)(
                Words::tr("{} was changed in {}, and the merged map has no place for it; carry it over by hand",
                          nameOfExtra(place), referee.nameOf(side))));
            break;
        }
    };
    const bool isOneSyntax = m_ours.isSyntaxOf(m_theirs);
    Extras wanted;
    for (const ExtraPlace& place : m_places) {
        const FieldMerger::About about = aboutOwner(index, place.owner);
        if (about && isOneSyntax)
            wanted[place] = merged(place, FieldMerger(referee, about));
        else if (about && m_theirs.has(place.owner) && hasChanged(Side::Theirs, place))
            giveUp(place);
    }
    if (!isOneSyntax)
        return;
    if (auto rewritten = withExtras(result, wanted)) {
        std::ranges::for_each(rewritten->homeless, giveUp);
        result = std::move(rewritten->map);
    } else {
        referee.warn(
            aboutMap(Words::tr("its comments and unknown keys could not be merged: {}", rewritten.error().message)));
    }
}

} // namespace sightline::diffing
