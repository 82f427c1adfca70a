#include "core/doors/door_candidates.h"

#include "core/base/jobs.h"
#include "core/base/telling_words.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace sightline {
namespace {

/// A property, or with a `kind` an object's class or name, and the pattern that its value has, if any.
struct DoorShape {
    std::string property{};
    std::string kind{};
    std::string pattern{};
    std::string tail{}; ///< The sign before whatever else the value has.

    bool ofMaps = false;

    [[nodiscard]] auto key() const { return std::tuple(property, kind, pattern, ofMaps); }
};

constexpr std::string_view signsBetweenParts = " ,:#;|@=()'\"?";

std::vector<std::string_view> partsOfValue(std::string_view value)
{
    std::vector<std::string_view> parts;
    for (std::size_t at = value.find_first_not_of(signsBetweenParts); at != std::string_view::npos;) {
        const std::size_t end = value.find_first_of(signsBetweenParts, at);
        parts.push_back(value.substr(at, end - at));
        at = value.find_first_not_of(signsBetweenParts, end);
    }
    return parts;
}

/// For a value in which a map's name stands among other things, as in `teleport cave.tmx,4,6`.
std::optional<DoorShape> packedShape(const std::string& name, std::string_view value, const MapNames& names,
                                     const IndexedMap& map)
{
    constexpr std::size_t mostPartsBefore = 3;
    if (value.size() > 300 || value.find_first_of(signsBetweenParts) == std::string_view::npos)
        return std::nullopt;
    std::vector<std::string_view> parts = partsOfValue(value);
    // A map's name may have spaces in it.
    if (const std::string_view first = value.substr(0, value.find_first_of(signsBetweenParts.substr(1)));
        first.find(' ') != std::string_view::npos && names.find(first, map)) {
        parts = partsOfValue(value.substr(first.size()));
        parts.insert(parts.begin(), first);
    }
    const auto startOf = [&](std::size_t part) { return static_cast<std::size_t>(parts[part].data() - value.data()); };
    const auto endOf = [&](std::size_t part) { return startOf(part) + parts[part].size(); };
    const auto signsBefore = [&](std::size_t part) {
        return std::string(value.substr(endOf(part - 1), startOf(part) - endOf(part - 1)));
    };
    const auto isNumber = [&](std::size_t part) { return part < parts.size() && parseNumber(parts[part]); };

    std::size_t at = 0;
    while (at < parts.size() && at <= mostPartsBefore && !hasMapSuffix(parts[at]) && !names.find(parts[at], map))
        ++at;
    if (at == parts.size() || at > mostPartsBefore ||
        value.substr(0, startOf(at)).find_first_of("{*") != std::string_view::npos)
        return std::nullopt;
    DoorShape shape{.property = name, .pattern = std::string(value.substr(0, startOf(at))) + "{map}"};
    if (isNumber(at + 1) && isNumber(at + 2)) {
        shape.pattern += signsBefore(at + 1) + "{column}" + signsBefore(at + 2) + "{row}";
        at += 2;
    } else if (at + 1 < parts.size()) {
        ++at;
        shape.pattern += signsBefore(at) + (isNumber(at) ? "{arrivalId}" : "{arrival}");
    }
    shape.tail = value.substr(endOf(at), 1);
    // Scripts number their lines, and a door may be on any of them.
    if (const std::size_t digits = name.find_last_not_of("0123456789") + 1; digits > 0 && digits < name.size())
        shape.property = name.substr(0, digits) + '*';
    return shape;
}

void addShapesOf(std::vector<DoorShape>& shapes, const DoorHolder& holder, const MapNames& names, const IndexedMap& map)
{
    for (const Property& property : holder.properties) {
        const bool isText = property.type == PropertyType::String || property.type == PropertyType::File;
        if (!isText && property.type != PropertyType::Int)
            continue;
        const std::string value = valueText(property.value);
        if (names.find(value, map) || (hasMapSuffix(value) && partsOfValue(value).size() == 1))
            shapes.push_back({property.name});
        else if (auto shape = property.type == PropertyType::String ? packedShape(property.name, value, names, map)
                                                                    : std::nullopt)
            shapes.push_back(std::move(*shape));
    }
    if (const std::string& kind = holder.className(); holder.object && !holder.object->name.empty() && !kind.empty()) {
        if (names.find(kind, map))
            shapes.push_back({std::string(DoorRule::ownClass), holder.object->name});
        if (names.find(holder.object->name, map))
            shapes.push_back({std::string(DoorRule::ownName), kind});
    }
}

DoorRule ruleOfShape(const DoorShape& shape)
{
    if (!shape.pattern.empty())
        return {.property = shape.property,
                .pattern = shape.pattern + (shape.tail.empty() ? "" : shape.tail + '*'),
                .ofMaps = shape.ofMaps};
    DoorRule rule{.map = shape.property, .ofMaps = shape.ofMaps};
    if (!shape.kind.empty())
        rule.only =
            shape.property == DoorRule::ownClass ? Selector{.names = {shape.kind}} : Selector{.classes = {shape.kind}};
    return rule;
}

} // namespace

std::vector<DoorRule> candidateRules(const GameIndex& index, const MapNames& names,
                                     const std::vector<std::vector<DoorHolder>>& holders)
{
    std::vector<std::vector<DoorShape>> shapes(holders.size());
    parallelFor(holders.size(), [&](std::size_t at) {
        for (const DoorHolder& holder : holders[at]) {
            const std::size_t first = shapes[at].size();
            addShapesOf(shapes[at], holder, names, *index.maps[at]);
            for (DoorShape& shape : std::span(shapes[at]).subspan(first))
                shape.ofMaps = !holder.layer;
        }
    });
    struct Tally {
        DoorShape shape{};
        std::size_t count = 0;
        bool hasWords = false;
    };
    std::map<std::tuple<std::string, std::string, std::string, bool>, Tally> byKey;
    for (const std::vector<DoorShape>& own : shapes) {
        for (const DoorShape& shape : own) {
            Tally& tally = byKey[shape.key()];
            if (tally.count++ == 0 || tally.shape.tail.empty())
                tally.shape = shape;
        }
    }
    std::vector<Tally> tallies;
    for (auto& [key, tally] : byKey) {
        const DoorShape& shape = tally.shape;
        tally.hasWords =
            soundsLikeDoor(shape.property + ' ' + shape.kind + ' ' + shape.pattern.substr(0, shape.pattern.find('{')));
        if (!soundsLikeAsset(shape.property))
            tallies.push_back(std::move(tally));
    }
    // Each is tried on the whole game, so there is an end to them.
    constexpr std::size_t mostCandidates = 24;
    std::ranges::stable_sort(tallies, std::greater(), [](const Tally& tally) {
        return std::tuple(tally.hasWords, tally.shape.property != DoorRule::ownName, tally.count);
    });
    tallies.resize(std::min(tallies.size(), mostCandidates));
    std::stable_partition(tallies.begin(), tallies.end(),
                          [](const Tally& tally) { return !tally.shape.pattern.empty(); });
    std::vector<DoorRule> rules;
    std::ranges::transform(tallies, std::back_inserter(rules),
                           [](const Tally& tally) { return ruleOfShape(tally.shape); });
    return rules;
}

} // namespace sightline
