#include "core/play/rules/parts.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"

namespace sightline {
namespace {

/// A tile or an object, as far as the rules for parts look at it.
struct Candidate {
    std::function<bool(const Selector&)> isPickedBy{};
    Properties properties{};
    std::string name{};
    std::string kind{};
    ObjectId publicId = ObjectId::None;
};

/// The values in which a key and a lock may agree. A reference from one to the other is an agreement too.
std::vector<std::string> valuesOf(const Candidate& thing, const LockRule& rule, bool isKey, const std::string& map)
{
    if (rule.match.empty())
        return {""};
    const auto reference = [&](ObjectId id) { return fmt::format("#{} in {}", number(id), map); };
    const auto own = std::ranges::find_if(
        thing.properties, [&](const Property& property) { return equalIgnoringCase(property.name, rule.match); });
    std::vector<std::string> values{""};
    if (own == thing.properties.end() && isKey && !thing.name.empty())
        values.push_back(foldCase(trimmed(thing.name)));
    if (own != thing.properties.end()) {
        const ObjectId* other = std::get_if<ObjectId>(&own->value);
        values = {other ? reference(*other) : foldCase(trimmed(valueText(own->value)))};
    }
    if (thing.publicId != ObjectId::None)
        values.push_back(reference(thing.publicId));
    return values;
}

/// Such as `red key`. A name of its own says more than its class does.
std::string nameOfPart(const Candidate& thing, const std::string& match)
{
    const Property* value = findProperty(thing.properties, match);
    const std::string& noun = thing.name.empty() ? thing.kind : thing.name;
    const std::string quality = value && value->type == PropertyType::String ? valueText(value->value) : "";
    return foldCase(noun).find(foldCase(quality)) == std::string::npos ? quality + ' ' + noun : noun;
}

Part partFrom(const Candidate& thing, Role role, const GameRules& rules, const std::filesystem::path& file)
{
    Part part{.id = {.map = file}, .name = nameOfPart(thing, {}), .isLock = role == Role::Lock};
    for (std::size_t row = 0; row < rules.locks.size(); ++row) {
        const LockRule& rule = rules.locks[row];
        if (!thing.isPickedBy(part.isLock ? rule.lock : rule.key))
            continue;
        for (const std::string& value : valuesOf(thing, rule, !part.isLock, toUtf8(file)))
            part.kinds.emplace_back(row, rule.isSwitch ? fmt::format("{} in {}", value, toUtf8(file)) : value);
        part.name = nameOfPart(thing, rule.match);
        part.count = rule.count;
        part.spends = rule.spend;
        part.stays = rule.isSwitch;
    }
    for (const GrantRule& rule : rules.grants) {
        if (!part.isLock && thing.isPickedBy(rule))
            part.moves.insert(rule.move);
    }
    return part;
}

bool isPart(Role role)
{
    return role == Role::Pickup || role == Role::Lock;
}

void addTileParts(std::vector<Part>& parts, const Map& map, const Roles& roles, const PlacedLayer& placed,
                  const std::filesystem::path& file)
{
    const Layer& layer = *placed.layer;
    std::map<Gid, std::optional<Part>> byTile;
    const auto partOfTile = [&](Gid gid) -> std::optional<Part> {
        const Role role = roles.ofTile(layer, gid).role;
        if (!isPart(role))
            return std::nullopt;
        Candidate thing{.isPickedBy = [&](const Selector& selector) { return roles.picks(selector, layer, gid); },
                        .properties = layer.properties,
                        .kind = layer.name};
        if (const auto tile = tileOf(map, gid); tile && tile->entry()) {
            overlayProperties(thing.properties, tile->entry()->properties);
            thing.name = tile->entry()->className;
        }
        return partFrom(thing, role, roles.rules(), file);
    };
    std::map<CellPos, const Part*> cells;
    layer.as<TileLayer>()->cells.forEachChunk([&](CellPos corner, const Chunk& chunk) {
        for (int index = 0; index < chunkSide * chunkSide; ++index) {
            const Gid gid = withoutFlips(chunk[static_cast<std::size_t>(index)]);
            if (gid == 0)
                continue;
            const auto [known, isNew] = byTile.try_emplace(gid);
            std::optional<Part>& like = known->second;
            if (isNew)
                like = partOfTile(gid);
            if (like)
                cells.emplace(corner + CellPos{index % chunkSide, index / chunkSide}, &*like);
        }
    });
    const Projection projection(map.grid);
    while (!cells.empty()) {
        std::vector<CellPos> own{cells.begin()->first};
        Part& part = parts.emplace_back(*cells.extract(cells.begin()).mapped());
        part.id = {.map = file, .layer = layer.id, .row = own.front().y, .column = own.front().x};
        for (std::size_t next = 0; next < own.size(); ++next) {
            part.boxes.push_back(projection.cellBox(own[next]).translated(placed.offset));
            for (const CellPos way : {CellPos{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const auto beside = cells.find(own[next] + way);
                if (part.isLock && beside != cells.end() && beside->second->isLock &&
                    beside->second->kinds == part.kinds)
                    own.push_back(cells.extract(beside).key());
            }
        }
    }
}

} // namespace

std::vector<Part> partsOf(const Map& map, const Roles& roles, const std::filesystem::path& file)
{
    std::vector<Part> parts;
    if (roles.rules().locks.empty() && roles.rules().grants.empty())
        return parts;
    const Projection projection(map.grid);
    for (const PlacedLayer& placed : placedLayers(map)) {
        const Layer& layer = *placed.layer;
        if (layer.as<TileLayer>() &&
            (roles.reachesTilesOf(layer, Role::Pickup) || roles.reachesTilesOf(layer, Role::Lock)))
            addTileParts(parts, map, roles, placed, file);
        const auto* content = layer.as<ObjectLayer>();
        if (!content)
            continue;
        for (const Object& object : content->objects) {
            const Role role = roles.ofObject(layer, object).role;
            if (!isPart(role))
                continue;
            const Candidate thing{[&](const Selector& selector) { return roles.picks(selector, layer, object); },
                                  propertiesOf(map, object), object.name,
                                  classOf(map, object).empty() ? layer.name : classOf(map, object), object.publicId()};
            Part& part = parts.emplace_back(partFrom(thing, role, roles.rules(), file));
            part.id.object = object.id;
            part.boxes = {objectBounds(map, projection, object).translated(placed.offset)};
        }
    }
    return parts;
}

Inventory broughtFromElsewhere(std::span<const Part> parts, const GameRules& rules)
{
    Inventory brought;
    for (const GrantRule& rule : rules.grants) {
        if (std::ranges::none_of(parts, [&](const Part& part) { return part.moves.contains(rule.move); }))
            brought.grant(rule.move);
    }
    std::map<KeyKind, std::pair<int, const Part*>> wanted;
    for (const Part& lock : parts) {
        if (!lock.isLock || lock.stays)
            continue;
        auto& [count, first] = wanted.try_emplace(lock.kinds.front(), 0, &lock).first->second;
        count = lock.spends ? count + lock.count : std::max(count, lock.count);
    }
    for (const auto& [kind, need] : wanted) {
        const Part& lock = *need.second;
        const auto here = std::ranges::count_if(parts, [&](const Part& key) { return key.fits(lock); });
        if (here < need.first)
            brought.addKeys(kind, need.first - static_cast<int>(here));
    }
    return brought;
}

} // namespace sightline
