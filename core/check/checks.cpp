#include "core/check/checks.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/io/tiled/file_finder.h"
#include "core/io/tiled/known_gids.h"
#include "core/model/names.h"
#include "core/model/property_rows.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "core/play/player_and_zones.h"

#include <fmt/format.h>
#include <unordered_map>

namespace sightline {
namespace {

struct CheckRule {
    std::string_view name{};
    Severity severity = Severity::Warning;
};

constexpr CheckRule brokenLink{"broken-link", Severity::Error};
constexpr CheckRule duplicateId{"duplicate-id", Severity::Error};
constexpr CheckRule unknownGid{"unknown-gid", Severity::Error};
constexpr CheckRule missingFile{"missing-file", Severity::Error};
constexpr CheckRule misplacedFile{"misplaced-file"};
constexpr CheckRule repeatedName{"repeated-name"};
constexpr CheckRule outsideMap{"outside-map"};
constexpr CheckRule unknownClass{"unknown-class"};
constexpr CheckRule wrongType{"wrong-type"};

/// An object, a layer, or with neither the map.
struct Culprit {
    const Layer* layer = nullptr;
    const Object* object = nullptr;

    [[nodiscard]] std::string words() const
    {
        if (object && object->name.empty())
            return Words::tr("object {}", number(object->publicId()));
        if (object)
            return Words::tr("object {} \"{}\"", number(object->publicId()), object->name);
        return layer ? Words::tr("layer \"{}\"", layer->name) : Words::tr("the map");
    }
};

std::string typeWords(const Property& property)
{
    return property.customType.empty() ? std::string(nameOf(property.type)) : property.customType;
}

class MapChecker {
public:
    MapChecker(const Map& map, const Project& project, const CheckOptions& options)
        : m_map(map), m_project(project), m_options(options), m_folder(options.file.parent_path()),
          m_projection(map.grid), m_bounds(map.grid.infinite ? Rect() : mapBounds(map)), m_gids(map.tilesets)
    {
        map.forEachObject([this](const Layer&, const Object& object) {
            if (!object.storedId)
                m_linkable.push_back(object.id);
        });
        std::ranges::sort(m_linkable);
    }

    std::vector<Finding> run(const PlayerSettings& player)
    {
        checkHolder({}, m_map.className, ClassUse::Map, m_map.properties);
        for (const PlacedLayer& placed : placedLayers(m_map)) {
            if (m_options.cancel.stop_requested())
                return {};
            checkLayer(placed);
        }
        reportRepeatedNames();
        reportUnknownClasses();
        checkPlayer(player);
        for (const auto& [name, tally] : m_tallies) {
            if (tally.count > m_options.mostOfARule)
                m_findings.push_back({.problem = {.severity = tally.severity,
                                                  .message = Words::tr("{} more of the kind \"{}\" are not listed",
                                                                       tally.count - m_options.mostOfARule, name),
                                                  .rule = std::string(name),
                                                  .file = m_options.file}});
        }
        std::ranges::stable_sort(m_findings, std::greater(), [](const Finding& f) { return f.problem.severity; });
        return std::move(m_findings);
    }

private:
    struct RuleTally {
        Severity severity = Severity::Warning;
        std::size_t count = 0;
    };
    struct ClassUsers {
        Culprit first{};
        std::size_t count = 0;
    };

    void add(const CheckRule& rule, Culprit at, std::string_view cause, Finding finding = {})
    {
        if (++m_tallies.try_emplace(rule.name, RuleTally{rule.severity}).first->second.count > m_options.mostOfARule)
            return;
        finding.problem = {.severity = rule.severity,
                           .message = fmt::format("{}: {}", at.words(), cause),
                           .rule = std::string(rule.name),
                           .file = m_options.file,
                           .layer = at.layer ? at.layer->id : LayerId::None,
                           .object = at.object ? at.object->id : ObjectId::None};
        finding.cause = at.layer ? cause : "";
        m_findings.push_back(std::move(finding));
    }

    void checkLayer(const PlacedLayer& placed)
    {
        const Layer& layer = *placed.layer;
        if (layer.storedId && *layer.storedId != LayerId::None)
            add(duplicateId, {&layer}, Words::tr("an earlier layer has the id {} too", number(*layer.storedId)),
                {.fix = Fix::GiveNewId});
        checkHolder({&layer}, layer.className, ClassUse::Layer, layer.properties);
        if (const auto* tiles = layer.as<TileLayer>()) {
            if (const auto cell = m_gids.firstStrayCell(tiles->cells))
                add(unknownGid, {&layer},
                    Words::tr("gid {} at {},{} is in no tileset; add its tileset or erase the tile",
                              withoutFlips(tiles->cells.at(*cell)), cell->x, cell->y),
                    {.fix = tiles->damaged ? Fix::None : Fix::EraseTiles, .cell = cell});
        } else if (const auto* content = layer.as<ObjectLayer>()) {
            for (const Object& object : content->objects) {
                if (m_options.cancel.stop_requested())
                    return;
                checkObject(placed, object);
            }
        }
    }

    void checkObject(const PlacedLayer& placed, const Object& object)
    {
        const Culprit at{placed.layer, &object};
        if (object.publicId() != object.id)
            add(duplicateId, at, Words::tr("an earlier object has this id too, so a link to it is ambiguous"),
                {.fix = Fix::GiveNewId});
        if (!m_gids.contains(object.gid))
            add(unknownGid, at,
                Words::tr("gid {} is in no tileset; add its tileset or delete the object", withoutFlips(object.gid)),
                {.fix = Fix::DeleteObject});
        // With parallax, a layer is seen elsewhere than where it is stored.
        if (!m_map.grid.infinite && placed.parallax == Point{1, 1} &&
            !objectBounds(m_map, m_projection, object).translated(placed.offset).intersects(m_bounds.grown(1e-6)))
            add(outsideMap, at, Words::tr("it lies outside the map"), {.fix = Fix::MoveInside});

        const PropertyHolder holder = holderOf(m_map, object, m_project);
        if (!holder.ofClass)
            noteUnknownClass(at, classOf(m_map, object));
        checkProperties(at, holder);
    }

    void checkHolder(Culprit at, const std::string& className, ClassUse use, const Properties& properties)
    {
        const PropertyHolder holder = holderOf(properties, className, use, m_project);
        if (!holder.ofClass)
            noteUnknownClass(at, className);
        checkProperties(at, holder);
    }

    void checkProperties(Culprit at, const PropertyHolder& holder)
    {
        if (holder.own->empty())
            return;
        forEachNested(*holder.own, m_project, m_folder, [&](const Property& outermost, const Property& property) {
            const bool isOutermost = &outermost == &property;
            const Property* model =
                isOutermost && holder.ofClass ? findProperty(*holder.ofClass, property.name) : nullptr;
            if (model && !agreesWith(property, *model))
                reportWrongType(at, outermost, property, *model,
                                canBecome(property, *model) ? Fix::ConvertValue : Fix::ResetValue);
            else if (!fitsItsType(property, m_project))
                reportWrongType(at, outermost, property, property,
                                model         ? Fix::ResetValue
                                : isOutermost ? Fix::KeepAsString
                                              : Fix::None);
            else
                checkValue(at, outermost, property);
        });
    }

    [[nodiscard]] bool canBecome(const Property& property, const Property& model) const
    {
        const auto converted = convertedTo(property, model, m_folder);
        return converted && fitsItsType(*converted, m_project);
    }

    /// A whole number will do for a float.
    [[nodiscard]] bool agreesWith(const Property& property, const Property& model) const
    {
        if (property.type != model.type)
            return property.type == PropertyType::Int && model.type == PropertyType::Float;
        return property.customType == model.customType || canBecome(property, model);
    }

    void reportWrongType(Culprit at, const Property& outermost, const Property& property, const Property& model,
                         Fix fix)
    {
        const std::string name = outermost.name == property.name || property.name.empty()
                                     ? outermost.name
                                     : outermost.name + "." + property.name;
        const std::string cause = fix == Fix::ConvertValue || std::holds_alternative<Properties>(property.value)
                                      ? Words::tr("\"{}\" has the type {}, but its class says {}", name,
                                                  typeWords(property), typeWords(model))
                                      : Words::tr("\"{}\" holds \"{}\", which is not a value of the type {}", name,
                                                  valueText(property.value), typeWords(model));
        add(wrongType, at, cause, {.fix = fix, .subject = outermost.name});
    }

    void checkValue(Culprit at, const Property& outermost, const Property& property)
    {
        if (const auto* target = std::get_if<ObjectId>(&property.value)) {
            if (*target != ObjectId::None && !std::ranges::binary_search(m_linkable, *target))
                add(brokenLink, at,
                    Words::tr("\"{}\" links to object {}, which is not in the map", outermost.name, number(*target)),
                    {.fix = Fix::ClearLink, .subject = outermost.name});
        } else if (const auto* file = std::get_if<FileRef>(&property.value)) {
            checkFile(at, outermost.name, *file);
        } else if (const auto* text = std::get_if<std::string>(&property.value)) {
            // A property that only repeats its own object's name refers to nothing.
            if (property.type == PropertyType::String && property.customType.empty() && !text->empty() &&
                (!at.object || at.object->name != *text))
                m_mentions.try_emplace(*text, at, &outermost);
        } else if (const Properties* declared = declaredMembers(property, m_project)) {
            for (const Property& member : std::get<Properties>(property.value)) {
                const Property* model = findProperty(*declared, member.name);
                if (model && model->type != member.type && !convertedTo(member, *model, m_folder))
                    reportWrongType(at, outermost, member, *model, Fix::None);
            }
        }
    }

    void checkFile(Culprit at, const std::string& name, const FileRef& file)
    {
        if (file.isEmpty() || file.text().find("://") != std::string::npos)
            return;
        const auto [entry, isNew] = m_files.try_emplace(toUtf8(file.path()));
        io::FoundFile& found = entry->second;
        // A property may name a folder too.
        if (std::error_code error; isNew)
            found = std::filesystem::exists(file.path(), error) ? io::FoundFile{file.path()}
                                                                : m_finder.find(file.text(), file.folder());
        if (found.path.empty())
            add(missingFile, at, Words::tr("\"{}\" names the file \"{}\", which is missing", name, file.text()));
        else if (found.repaired)
            add(misplacedFile, at,
                Words::tr("\"{}\" names the file \"{}\", which from the map's folder is \"{}\"", name, file.text(),
                          FileRef::to(found.path, file.folder()).text()));
    }

    void noteUnknownClass(Culprit at, const std::string& name)
    {
        if (!name.empty() && (!m_project.file.empty() || !m_project.classes.empty()))
            ++m_unknownClasses.try_emplace(name, ClassUsers{at}).first->second.count;
    }

    void reportUnknownClasses()
    {
        for (const auto& [name, users] : m_unknownClasses) {
            const bool forOthers = std::ranges::count(m_project.classes, name, &CustomClass::name) > 0;
            std::string cause = forOthers ? Words::tr("the project has no class \"{}\" for this use", name)
                                          : Words::tr("the project has no class \"{}\"", name);
            if (users.count > 1)
                cause += ' ' + Words::trCount("(used {} time)", "(used {} times)", users.count);
            add(unknownClass, users.first, cause, {.fix = Fix::AddClass, .subject = std::string(name)});
        }
    }

    void reportRepeatedNames()
    {
        if (m_mentions.empty())
            return;
        std::unordered_map<std::string_view, int> counts;
        m_map.forEachObject([&](const Layer& layer, const Object& object) {
            const auto mention = m_mentions.find(object.name);
            if (mention == m_mentions.end() || ++counts[object.name] != 2)
                return;
            add(repeatedName, {&layer, &object},
                Words::tr("an earlier object has this name too, and \"{}\" of {} refers to it",
                          mention->second.second->name, mention->second.first.words()));
        });
    }

    void checkPlayer(const PlayerSettings& player)
    {
        const PlayerAndZones playerAndZones(m_map, player);
        for (Problem problem : playerAndZones.player() == ObjectId::None ? Problems{noPlayerProblem(player)}
                                                                         : playerAndZones.warnings()) {
            problem.severity = Severity::Warning;
            problem.file = m_options.file;
            m_findings.push_back({std::move(problem)});
        }
    }

    const Map& m_map;
    const Project& m_project;
    const CheckOptions& m_options;
    std::filesystem::path m_folder;
    Projection m_projection;
    Rect m_bounds;
    io::KnownGids m_gids;
    ObjectIds m_linkable;
    /// The first property that holds each text.
    std::unordered_map<std::string, std::pair<Culprit, const Property*>> m_mentions;
    io::FileFinder m_finder{m_folder};
    std::unordered_map<std::string, io::FoundFile> m_files;
    std::map<std::string_view, ClassUsers> m_unknownClasses;
    std::map<std::string_view, RuleTally> m_tallies;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> checkMap(const Map& map, const Project& project, const Settings& settings,
                              const CheckOptions& options)
{
    return MapChecker(map, project, options).run(settings.player);
}

Problems asChecked(Problems loadWarnings)
{
    std::erase_if(loadWarnings, [](const Problem& problem) { return problem.rule == unknownGid.name; });
    for (Problem& problem : loadWarnings) {
        if (problem.rule == missingFile.name || problem.rule == "broken-file")
            problem.severity = Severity::Error;
    }
    return loadWarnings;
}

} // namespace sightline
