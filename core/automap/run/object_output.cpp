#include "core/automap/run/object_output.h"

#include "core/automap/rules/object_cells.h"
#include "core/automap/rules/rule_library.h"
#include "core/model/references.h"
#include "core/objects/placing.h"

namespace sightline::automap {
namespace {

/// Tiled rounds the positions that it saves.
std::pair<double, double> placeOf(const Object& object)
{
    return {std::round(object.position.x * 16), std::round(object.position.y * 16)};
}

/// Each copy's links lead to other ids.
SharedProperties withoutLinks(SharedProperties properties)
{
    changeReferences(properties, {}, {.link = [](ObjectId) { return ObjectId::None; }});
    return properties;
}

} // namespace

ObjectOutput::ByPlace& ObjectOutput::objectsOn(const Layer& layer)
{
    const auto [entry, isNew] = m_present.try_emplace(layer.id);
    if (isNew) {
        for (const Object& object : layer.as<ObjectLayer>()->objects)
            entry->second.emplace(placeOf(object), object);
    }
    return entry->second;
}

ObjectId ObjectOutput::findTwin(const Layer& layer, const Object& object)
{
    // A name or a property that the user has changed since does not make it another object.
    const auto looks = [](const Object& each) { return std::tie(each.className, each.size, each.shape, each.gid); };
    ObjectId found = ObjectId::None;
    for (auto [each, end] = objectsOn(layer).equal_range(placeOf(object)); each != end; ++each) {
        const Object& twin = each->second;
        const bool isSame =
            twin.name == object.name && withoutLinks(twin.properties) == withoutLinks(object.properties);
        if (looks(twin) == looks(object) &&
            (isSame || (!m_doomed.contains(twin.id) && found == ObjectId::None && number(twin.id) < m_firstNewId)))
            found = twin.id;
    }
    return found;
}

void ObjectOutput::doom(const std::string& layer, const CellSet& cells)
{
    const Layer* target = findTargetLayer(m_map, layer, true);
    if (!target)
        return;
    const CellRect all = cells.bounds();
    for (const Object& object : target->as<ObjectLayer>()->objects) {
        if (cells.meets(cellsUnder(m_map.grid, object).intersected(all)))
            m_doomed.insert(object.id);
    }
}

Status ObjectOutput::put(const Matcher& matcher, const TileBinding& binding, const Rule& rule, const Output& output,
                         CellPos position)
{
    const Map& rules = matcher.rules().map;
    const Point shift = cornerOfCell(m_map.grid, position) - cornerOfCell(m_map.grid, rule.position());
    std::map<ObjectId, ObjectId> copyOf;
    ObjectIds added;
    for (const OutputObject& wanted : output.objects) {
        const std::string& name = matcher.rules().layers[wanted.layer].name;
        const Layer* existing = findTargetLayer(m_map, name, true);
        if (existing && !rule.options.ignoresLock && placedLayer(m_map, existing->id).value_or(PlacedLayer()).locked)
            continue;
        const Result<LayerId> layer = existing ? existing->id : appendObjectLayer(m_map, name);
        Object copy = *rules.findObject(wanted.id);
        const Result<Gid> gid = binding.settle(m_map, matcher.translated(copy.gid));
        if (!layer || !gid)
            return failure(layer ? gid.error() : layer.error());
        copy.gid = *gid;
        copy.position = copy.position + shift;
        copy.origin = {};
        ObjectId id = findTwin(*m_map.findLayer(*layer), copy);
        if (id == ObjectId::None) {
            const Result<ObjectId> made = addObject(m_map, *layer, copy);
            if (!made)
                return failure(made.error());
            added.push_back(id = copy.id = *made);
            m_present.at(*layer).emplace(placeOf(copy), copy);
        }
        m_doomed.erase(id);
        copyOf.emplace(wanted.id, id);
    }
    const ReferenceVisitor relinking{
        .link = [&](ObjectId link) { return copyOf.contains(link) ? copyOf.at(link) : ObjectId::None; }};
    if (std::ranges::any_of(copyOf,
                            [&](const auto& each) { return !rules.findObject(each.first)->properties.empty(); }))
        m_map.editObjects(added, [&](Object& object) { changeReferences(object.properties, {}, relinking); });
    m_added += std::ssize(added);
    return {};
}

std::int64_t ObjectOutput::finish()
{
    if (!m_doomed.empty())
        removeObjects(m_map, {m_doomed.begin(), m_doomed.end()});
    return m_added + std::ssize(m_doomed);
}

} // namespace sightline::automap
