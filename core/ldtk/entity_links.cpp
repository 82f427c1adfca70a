#include "core/ldtk/entity_links.h"

#include "core/base/telling_words.h"
#include "core/base/words.h"

#include <fmt/format.h>

namespace sightline::ldtk {
namespace {

/// Such a reference says what sets off, unlocks or follows what.
bool soundsLikeWiring(std::string_view name)
{
    return hasAnyWord(name, {"button", "switch", "lever", "trigger", "triggers", "plate", "key", "lock", "locked",
                             "unlocks", "opens", "patrol", "waypoint", "path", "owner", "parent", "repeater"});
}

bool leadsThePlayer(const EntityDef& from, const std::string& field, const EntityDef& to, bool leavesTheLevel)
{
    if (soundsLikeWiring(field) ||
        (soundsLikeWiring(from.name) && !soundsLikeWayOut(from.name) && !soundsLikeDoor(field)))
        return false;
    return leavesTheLevel || (soundsLikeWayOut(from.name) && (soundsLikeWayOut(to.name) || soundsLikeDoor(field)));
}

} // namespace

EntityLinks::EntityLinks(const Source& source, Report& report)
{
    std::map<const Level*, int> counts;
    source.forEachEntity([&](const Level& level, const Entity& entity) {
        const ObjectId id{++counts[&level]};
        if (!entity.iid.empty())
            m_targets.try_emplace(entity.iid, Target{&level, &entity, id});
    });
    source.forEachLevel([&](const Level& level) {
        for (const Field& field : level.fields)
            judge(source, level, nullptr, field, report);
    });
    source.forEachEntity([&](const Level& level, const Entity& entity) {
        for (const Field& field : entity.fields)
            judge(source, level, &entity, field, report);
    });
}

const EntityLinks::Target* EntityLinks::find(const EntityRef& reference) const
{
    const auto found = m_targets.find(reference.iid);
    return found == m_targets.end() ? nullptr : &found->second;
}

void EntityLinks::judge(const Source& source, const Level& level, const Entity* holder, const Field& field,
                        Report& report)
{
    const EntityDef* owner = holder ? &source.entities.at(holder->def) : nullptr;
    for (const FieldValue& value : field.values) {
        const auto* reference = std::get_if<EntityRef>(&value);
        const Target* target = reference ? find(*reference) : nullptr;
        if (reference && !target) {
            report.add(Report::Kind::Lost,
                       Words::tr("In the level \"{}\", the field \"{}\" refers to an entity that is not there.",
                                 level.name, field.name));
        }
        if (!target)
            continue;
        const bool leaves = target->level != &level;
        if (leaves)
            m_namingMaps.insert({owner, field.name});
        if (!owner || !leadsThePlayer(*owner, field.name, source.entities.at(target->entity->def), leaves))
            continue;
        if (field.isArray) {
            report.add(Report::Kind::Guessed,
                       Words::tr("\"{}\" is no door, since its field \"{}\" is a list.", owner->name, field.name));
        } else if (m_doorFields.insert({owner, field.name}).second) {
            m_namingMaps.insert({owner, field.name});
            m_doors.push_back({.map = fmt::format("{}.{}", field.name, linkMapMember),
                               .arrivalId = fmt::format("{}.{}", field.name, linkObjectMember),
                               .only = Selector{.classes = {owner->name}}});
            report.add(
                Report::Kind::Guessed,
                Words::tr("\"{}\" is a door to the entity that its field \"{}\" refers to.", owner->name, field.name));
        }
    }
}

} // namespace sightline::ldtk
