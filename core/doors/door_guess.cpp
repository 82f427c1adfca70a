#include "core/doors/door_guess.h"

#include "core/base/spelling.h"
#include "core/base/telling_words.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/doors/arrivals.h"
#include "core/doors/door_candidates.h"
#include "core/model/selecting.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace sightline {
namespace {

/// What a candidate reads in one holder.
struct Reading {
    const IndexedMap* from = nullptr;
    const DoorHolder* holder = nullptr;
    std::string property{};
    DoorText text{};
    const IndexedMap* to = nullptr;
};

using Readings = std::vector<Reading>;

bool isShare(std::size_t part, std::size_t whole, std::size_t percent)
{
    return part > 0 && part * 100 >= whole * percent;
}

template <typename Test>
std::size_t countOf(const Readings& readings, const Test& test)
{
    return static_cast<std::size_t>(std::ranges::count_if(readings, test));
}

/// The name that goes with that of an x or a column. Empty if it is neither.
std::string partnerOfAxis(const std::string& name)
{
    for (const auto& [first, second] :
         {std::pair("column", "row"), {"Column", "Row"}, {"col", "row"}, {"Col", "Row"}, {"x", "y"}, {"X", "Y"}}) {
        const std::string_view word = first;
        if (name.ends_with(word))
            return name.substr(0, name.size() - word.size()) + second;
        if (name.starts_with(word))
            return second + name.substr(word.size());
    }
    return {};
}

/// Tries one candidate on the whole game.
class DoorTrial {
public:
    DoorTrial(DoorRule rule, Readings readings, const MapNames& names, Arrivals& arrivals)
        : m_rule(std::move(rule)), m_all(std::move(readings)), m_names(names), m_arrivals(arrivals)
    {
        std::ranges::copy_if(m_all, std::back_inserter(m_hits),
                             [](const Reading& each) { return each.to && !each.to->failure; });
    }

    std::optional<DoorGuess> run()
    {
        const std::size_t withSuffix =
            countOf(m_all, [](const Reading& each) { return hasMapSuffix(each.text[DoorText::Map]); });
        if (m_hits.empty() && withSuffix == 0)
            return std::nullopt;
        const bool hasArrival = m_rule.pattern.empty() ? findArrival() : confirmArrivalOfPattern();
        leaveOutOtherClasses();
        if (!isShare(withSuffix, m_all.size(), 50) && !isConvincing(hasArrival))
            return std::nullopt;
        if (!hasArrival && !findCameFrom())
            m_rule.leadsBack = isShare(countLeadingBack(), m_hits.size(), 80);
        findOtherPlaces(!hasArrival && withSuffix == 0 && m_isWordless);
        return DoorGuess{m_rule, Words::tr("values that name a map: {} of {}", m_hits.size(), m_all.size())};
    }

    [[nodiscard]] const Readings& readings() const { return m_all; }

private:
    [[nodiscard]] bool isConvincing(bool hasArrival)
    {
        std::set<const IndexedMap*> targets;
        const bool hasDoorName = soundsLikeDoor(m_rule.map + ' ' + m_rule.property + ' ' +
                                                m_rule.pattern.substr(0, m_rule.pattern.find('{')));
        for (const Reading& hit : m_hits) {
            if (hit.to != hit.from)
                targets.insert(hit.to);
        }
        std::map<std::string, bool> isWayOut;
        const auto isOfDoorKind = [&](const Reading& hit) {
            const DoorHolder& holder = *hit.holder;
            const bool byName = holder.object && m_rule.map == DoorRule::ownClass;
            const auto [known, isNew] = isWayOut.try_emplace((byName ? holder.object->name : holder.className()) + ' ' +
                                                             (holder.layer ? holder.layer->name : ""));
            return known->second = isNew ? soundsLikeWayOut(known->first) : known->second;
        };
        const bool hasDoorKind = isShare(countOf(m_hits, isOfDoorKind), m_hits.size(), 50);
        const bool hasWords = hasDoorName || hasDoorKind;
        m_isWordless = !hasWords;
        const bool leadsBack = isShare(countLeadingBack(), m_hits.size(), 50);
        const bool leadsAway =
            isShare(countOf(m_hits, [](const Reading& hit) { return hit.to != hit.from; }), m_hits.size(), 50);

        // A map says much about itself, such as its region, that leads nowhere.
        if (m_rule.ofMaps)
            return hasDoorName && leadsAway && !soundsLikeSort(m_rule.map) && isShare(m_hits.size(), m_all.size(), 65);
        if (!hasArrival && m_rule.map != DoorRule::ownClass && soundsLikeSort(m_rule.map))
            return false;
        // Any small number names a map in a game whose maps are numbered, and an enemy has a level too.
        if (isShare(
                countOf(m_hits, [](const Reading& hit) { return parseNumber(hit.text[DoorText::Map]).has_value(); }),
                m_hits.size(), 50))
            return (hasDoorKind || (hasDoorName && hasArrival)) && isShare(m_hits.size(), m_all.size(), 50);
        if (hasArrival)
            return isShare(m_hits.size(), m_all.size(), hasWords ? 20 : 50);
        if (!leadsAway)
            return false;
        if (!m_rule.pattern.empty() || m_rule.map.starts_with('@'))
            return isShare(m_hits.size(), m_all.size(), 50) && (hasWords || (leadsBack && targets.size() > 2));
        if (hasWords)
            return isShare(m_hits.size(), m_all.size(), 30);
        return leadsBack ? isShare(m_hits.size(), m_all.size(), 50)
                         : targets.size() > 1 && isShare(m_hits.size(), m_all.size(), 75);
    }

    [[nodiscard]] std::size_t countLeadingBack() const
    {
        std::set<std::pair<const IndexedMap*, const IndexedMap*>> links;
        for (const Reading& hit : m_hits)
            links.emplace(hit.from, hit.to);
        return countOf(m_hits, [&](const Reading& hit) {
            return hit.to != hit.from && links.contains({hit.to, hit.from});
        });
    }

    enum class Unit { None, Cells, Pixels };

    /// By whether most of the pairs lie inside the maps that they go with.
    [[nodiscard]] Unit unitOf(const std::function<std::pair<std::string, std::string>(const Reading&)>& pairOf) const
    {
        std::size_t pairs = 0;
        std::size_t inCells = 0;
        std::size_t inPixels = 0;
        std::size_t farOutside = 0;
        std::size_t onGrid = 0;
        for (const Reading& hit : m_hits) {
            const auto [first, second] = pairOf(hit);
            const auto x = parseNumber(first);
            const auto y = parseNumber(second);
            if (!x || !y)
                continue;
            const PixelSize cell = hit.to->outline.grid.tileSize;
            const Rect cells = hit.to->outline.grid.infinite ? hit.to->bounds
                                                             : Rect{0, 0, 1.0 * hit.to->outline.grid.width * cell.width,
                                                                    1.0 * hit.to->outline.grid.height * cell.height};
            ++pairs;
            farOutside += cells.grown(std::max(cells.width, cells.height)).contains({*x * cell.width, *y * cell.height})
                              ? 0U
                              : 1U;
            onGrid += cell.width >= 8 && *x > 0 && *y > 0 && std::fmod(2 * *x, cell.width) == 0 &&
                              std::fmod(2 * *y, cell.height) == 0
                          ? 1U
                          : 0U;
            inCells += cells.contains({*x * cell.width, *y * cell.height}) ? 1U : 0U;
            inPixels += cells.contains({*x, *y}) ? 1U : 0U;
        }
        if (!isShare(pairs, m_hits.size(), 30))
            return Unit::None;
        // A cell that is a little outside is a slip; one that is far outside, or always a multiple of the tile, a
        // pixel.
        if (inPixels == pairs && (isShare(farOutside, pairs, 30) || (pairs > 1 && onGrid == pairs)))
            return Unit::Pixels;
        return isShare(inCells, pairs, 50) ? Unit::Cells : isShare(inPixels, pairs, 50) ? Unit::Pixels : Unit::None;
    }

    /// How many of the values lead to an object, or 0 if too few do.
    [[nodiscard]] std::size_t countArriving(const std::function<std::string(const Reading&)>& valueOf, bool byId) const
    {
        const std::size_t stated = countOf(m_hits, [&](const Reading& hit) { return !valueOf(hit).empty(); });
        const std::size_t arriving = countOf(m_hits, [&](const Reading& hit) {
            return byId ? m_arrivals.withId(*hit.to, valueOf(hit)) != nullptr
                        : !m_arrivals.withValue(*hit.to, std::string(DoorRule::ownName), valueOf(hit)).empty();
        });
        return isShare(arriving, stated, 40) && isShare(stated, m_hits.size(), 30) ? arriving : 0;
    }

    bool confirmArrivalOfPattern()
    {
        std::string& pattern = m_rule.pattern;
        const auto replace = [&](std::string_view word, std::string_view by) {
            pattern.replace(pattern.find(word), word.size(), by);
        };
        const DoorPattern parsed(pattern);
        if (parsed.has(DoorText::Column)) {
            const Unit unit = unitOf(
                [](const Reading& hit) { return std::pair(hit.text[DoorText::Column], hit.text[DoorText::Row]); });
            if (unit == Unit::Pixels) {
                replace("{column}", "{x}");
                replace("{row}", "{y}");
            }
            return unit != Unit::None;
        }
        const DoorText::Part part = parsed.has(DoorText::ArrivalId) ? DoorText::ArrivalId : DoorText::Arrival;
        if (!parsed.has(part))
            return false;
        if (countArriving([part](const Reading& hit) { return hit.text[part]; }, part == DoorText::ArrivalId) > 0)
            return true;
        pattern = pattern.substr(0, pattern.find("{arrival")) + '*';
        return false;
    }

    /// Among the other properties of the doors.
    bool findArrival()
    {
        std::map<std::string, std::size_t> counts;
        for (const Reading& hit : m_hits) {
            for (const Property& property : hit.holder->properties)
                ++counts[property.name];
        }
        std::erase_if(counts, [&](const auto& entry) {
            return entry.first == m_rule.map || !isShare(entry.second, m_hits.size(), 30) ||
                   soundsLikeAsset(entry.first);
        });
        std::size_t best = 0;
        for (const auto& entry : counts) {
            const std::string& name = entry.first;
            const std::vector<std::string> words = wordsOfName(name);
            const bool byId =
                std::ranges::count(words, "id") > 0 && std::ranges::all_of(m_hits, [&](const Reading& hit) {
                    const std::string value = hit.holder->valueOf(name);
                    return value.empty() || parseInteger(value);
                });
            if (const std::size_t count =
                    countArriving([&](const Reading& hit) { return hit.holder->valueOf(name); }, byId);
                count > best) {
                best = count;
                m_rule.arrival = byId ? "" : name;
                m_rule.arrivalId = byId ? name : "";
            }
        }
        for (const auto& entry : counts) {
            const std::string& name = entry.first;
            const std::string partner = partnerOfAxis(name);
            if (!counts.contains(partner) || foldCase(name).find("offset") != std::string::npos ||
                foldCase(name).find("dir") != std::string::npos)
                continue;
            const Unit unit = unitOf(
                [&](const Reading& hit) { return std::pair(hit.holder->valueOf(name), hit.holder->valueOf(partner)); });
            if (unit != Unit::None) {
                (unit == Unit::Cells ? m_rule.column : m_rule.x) = name;
                (unit == Unit::Cells ? m_rule.row : m_rule.y) = partner;
                return true;
            }
        }
        return best > 0;
    }

    /// Among the properties of what is no door in the maps that the doors lead to.
    bool findCameFrom()
    {
        std::set<std::string> naming;
        std::set<const IndexedMap*> seen;
        for (const Reading& hit : m_hits) {
            if (!seen.insert(hit.to).second)
                continue;
            for (const DoorHolder& holder : doorHoldersOf(hit.to->outline)) {
                for (const Property& property : holder.object ? *holder.properties : Properties()) {
                    if (property.name != m_rule.map && m_names.find(valueText(property.value), *hit.to) == hit.from)
                        naming.insert(property.name);
                }
            }
        }
        for (const std::string& name : naming) {
            const auto arrives = [&](const Reading& hit) {
                return m_arrivals.naming(*hit.to, name, *hit.from) != nullptr;
            };
            if (!soundsLikeAsset(name) && !fitsWildcards(m_rule.property, name) &&
                isShare(countOf(m_hits, arrives), m_hits.size(), 60)) {
                m_rule.cameFrom = name;
                return true;
            }
        }
        return false;
    }

    /// A door and an enemy may both have a `level`.
    void leaveOutOtherClasses()
    {
        if (m_rule.only || m_rule.ofMaps || !m_rule.pattern.empty())
            return;
        std::set<std::string> ofDoors;
        for (const Reading& each : m_all) {
            const DoorHolder& holder = *each.holder;
            const bool saysWhere =
                std::ranges::any_of(std::array{m_rule.arrival, m_rule.arrivalId, m_rule.column, m_rule.x},
                                    [&](const std::string& name) { return !holder.valueOf(name).empty(); });
            const std::string& value = each.text[DoorText::Map];
            if (saysWhere || hasMapSuffix(value) || (each.to && !parseNumber(value)) ||
                (!ofDoors.contains(holder.className()) && soundsLikeWayOut(holder.className())))
                ofDoors.insert(holder.className());
        }
        const auto isOther = [&](const Reading& each) { return !ofDoors.contains(each.holder->className()); };
        if (!ofDoors.contains("") && !std::ranges::all_of(m_hits, isOther) && std::erase_if(m_all, isOther) > 0) {
            std::erase_if(m_hits, isOther);
            m_rule.only = Selector{.classes = {ofDoors.begin(), ofDoors.end()}};
        }
    }

    /// A name that is like no map's is one of the game's own places, such as a shop or a menu, if one comes back from
    /// it, or if its doors name no arrival although nearly all others do. Nor is a door called broken whose value names
    /// an object beside it, or if the guess itself `isUnsure`.
    void findOtherPlaces(bool isUnsure)
    {
        const auto statesArrival = [this](const Reading& each) {
            return !each.holder->valueOf(m_rule.arrival).empty();
        };
        const bool arrivalIsUsual = m_hits.size() >= 10 && isShare(countOf(m_hits, statesArrival), m_hits.size(), 90);
        std::map<std::string, bool> isPlace;
        for (const Reading& each : m_all) {
            const std::string& name = each.text[DoorText::Map];
            if (each.to || !SpelledName(name).suffix.empty())
                continue;
            const bool comesBack =
                !m_rule.cameFrom.empty() && !m_arrivals.withValue(*each.from, m_rule.cameFrom, name).empty();
            bool& verdict = isPlace.try_emplace(name, true).first->second;
            const auto beside = m_arrivals.withValue(*each.from, std::string(DoorRule::ownName), name);
            const bool isLink = !statesArrival(each) && std::ranges::any_of(beside, [&](const Object* object) {
                return object != each.holder->object;
            });
            verdict = verdict &&
                      (comesBack || isLink ||
                       ((isUnsure || (arrivalIsUsual && !statesArrival(each))) && !m_names.nearest(name, *each.from)));
        }
        for (const auto& [name, verdict] : isPlace) {
            if (verdict)
                m_rule.places.push_back(name);
        }
    }

    DoorRule m_rule;
    Readings m_all;
    Readings m_hits; ///< Those whose map exists.
    const MapNames& m_names;
    Arrivals& m_arrivals;
    bool m_isWordless = false;
};

/// Whether the candidate only sees another side of doors that are known already.
bool isExplainedBy(const DoorRule& candidate, const DoorRule& known)
{
    if (candidate.pattern.empty())
        return candidate.map == known.arrival || candidate.map == known.cameFrom || candidate.map.starts_with('@');
    // A script's other commands may name a map too, as in `set_variable home:town.tmx`.
    const std::string command = candidate.pattern.substr(0, candidate.pattern.find_first_of(" ({"));
    return candidate.property == known.property && !command.empty() && !soundsLikeDoor(command);
}

/// Where some doors say that they work by a mere touch, the others wait for a key.
void noticePress(DoorRule& rule, const Readings& readings)
{
    std::map<std::string, std::size_t> flags;
    for (const Reading& each : readings) {
        for (const Property& property : each.holder->properties) {
            if (isSwitchedOn(property))
                ++flags[property.name];
        }
    }
    for (const auto& [name, count] : flags) {
        if (count < readings.size() && soundsInstant(name)) {
            rule.press = true;
            rule.instant = name;
        }
    }
}

} // namespace

std::vector<DoorGuess> guessDoors(const GameIndex& index, const MapNames& names,
                                  const std::vector<std::vector<DoorHolder>>& holders)
{
    std::vector<DoorGuess> guesses;
    std::set<std::pair<const DoorHolder*, std::string>> taken;
    Arrivals arrivals(names);
    for (const DoorRule& candidate : candidateRules(index, names, holders)) {
        if (std::ranges::any_of(guesses, [&](const DoorGuess& known) { return isExplainedBy(candidate, known.rule); }))
            continue;
        const DoorReader reader(candidate);
        Readings readings;
        for (std::size_t at = 0; at < holders.size(); ++at) {
            const IndexedMap& map = *index.maps[at];
            for (const DoorHolder& holder : holders[at]) {
                reader.read(holder, [&](const std::string& property, DoorText text) {
                    const IndexedMap* to = names.find(text[DoorText::Map], map);
                    if (!taken.contains({&holder, property}))
                        readings.push_back({&map, &holder, property, std::move(text), to});
                });
            }
        }
        DoorTrial trial(candidate, std::move(readings), names, arrivals);
        if (auto guess = trial.run()) {
            noticePress(guess->rule, trial.readings());
            guesses.push_back(std::move(*guess));
            for (const Reading& each : trial.readings())
                taken.emplace(each.holder, each.property);
        }
    }
    // A property that tells where one arrives may name maps too, and is no door for that.
    std::set<std::string> ofArrivals;
    for (const DoorGuess& guess : guesses)
        ofArrivals.insert({guess.rule.cameFrom, guess.rule.arrival, guess.rule.arrivalBy});
    std::erase_if(guesses, [&](const DoorGuess& guess) {
        return !guess.rule.map.empty() && guess.rule.map != guess.rule.cameFrom &&
               guess.rule.map != guess.rule.arrival && ofArrivals.contains(guess.rule.map);
    });
    return guesses;
}

} // namespace sightline
