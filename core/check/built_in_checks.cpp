#include "core/base/built_in_rows.h"
#include "core/base/spelling.h"
#include "core/base/telling_words.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/check/check_run.h"
#include "core/check/fixes.h"
#include "core/geometry/object_geometry.h"
#include "core/io/stated_sheet.h"
#include "core/io/tiled/known_gids.h"
#include "core/model/names.h"
#include "core/model/references.h"
#include "core/model/typed_properties.h"
#include "core/play/player_and_zones.h"

namespace sightline {
namespace {

/// Games find their layers by name, and have no use for an object's id unless something links to it.
CheckSteps checkDuplicateIds(CheckRun& run, Reporter report)
{
    const auto checkLayer = [report](const Layer& layer) {
        if (layer.storedId && *layer.storedId != LayerId::None)
            report({&layer}, Words::tr("an earlier layer has the id {} too", number(*layer.storedId)),
                   {.fix = fixIds::giveNewId, .subject = "layers", .isShared = true}, Severity::Warning);
    };
    const auto checkObject = [&run, report, linked = std::optional<std::set<ObjectId>>()](
                                 const PlacedLayer& placed, const Object& object) mutable {
        if (object.publicId() == object.id)
            return;
        if (!linked)
            visitReferences(run.map, run.project,
                            {.link = [&targets = linked.emplace()](ObjectId id) { return *targets.insert(id).first; }});
        if (linked->contains(object.publicId()))
            report({placed.layer, &object},
                   Words::tr("an earlier object has this id too, so a link to it is ambiguous"),
                   {.fix = fixIds::giveNewId});
        else
            report({placed.layer, &object}, Words::tr("an earlier object has this id too"),
                   {.fix = fixIds::giveNewId, .subject = "objects", .isShared = true}, Severity::Warning);
    };
    return {.layer = checkLayer, .object = checkObject};
}

CheckSteps checkUnknownGids(CheckRun& run, Reporter report)
{
    const auto known = std::make_shared<const io::KnownGids>(run.map.tilesets);
    const auto checkCells = [known, report](const Layer& layer, const TileLayer& tiles) {
        if (const auto cell = known->firstStrayCell(tiles.cells))
            report({&layer},
                   Words::tr("gid {} at {},{} is in no tileset; add its tileset or erase the tile",
                             withoutFlips(tiles.cells.at(*cell)), cell->x, cell->y),
                   {.fix = tiles.damaged ? "" : fixIds::eraseTiles, .cell = cell});
    };
    const auto checkObject = [known, report](const PlacedLayer& placed, const Object& object) {
        if (!known->contains(object.gid))
            report({placed.layer, &object},
                   Words::tr("gid {} is in no tileset; add its tileset or delete the object", withoutFlips(object.gid)),
                   {.fix = fixIds::deleteObject});
    };
    return {.cells = checkCells, .object = checkObject};
}

CheckSteps checkObjectsOutsideMap(CheckRun& run, Reporter report)
{
    const Map& map = run.map;
    if (map.grid.infinite)
        return {};
    const Projection projection(map.grid);
    const Rect inside = mapBounds(map).grown(1e-6);
    return {.object = [&map, projection, inside, report](const PlacedLayer& placed, const Object& object) {
        // With parallax, a layer is seen elsewhere than where it is stored.
        if (placed.parallax == Point{1, 1} &&
            !objectBounds(map, projection, object).translated(placed.offset).intersects(inside))
            report({placed.layer, &object}, Words::tr("it lies outside the map"), {.fix = fixIds::moveInside});
    }};
}

std::string typeWords(const Property& property)
{
    return property.customType.empty() ? std::string(nameOf(property.type)) : property.customType;
}

class TypeCheck {
public:
    TypeCheck(const CheckRun& run, Reporter report) : m_run(run), m_report(report) {}

    void operator()(const CheckedProperty& checked) const
    {
        const Property& property = checked.property;
        if (checked.declared && !agreesWith(property, *checked.declared)) {
            report(checked, property, *checked.declared,
                   canBecome(property, *checked.declared) ? fixIds::convertValue : fixIds::resetValue);
        } else if (!fitsItsType(property, m_run.project)) {
            const bool isOutermost = &checked.outermost == &property;
            report(checked, property, property,
                   checked.declared ? fixIds::resetValue
                   : isOutermost    ? fixIds::keepAsString
                                    : "");
        } else if (const Properties* declared = declaredMembers(property, m_run.project)) {
            for (const Property& member : std::get<Properties>(property.value)) {
                const Property* model = findProperty(*declared, member.name);
                if (model && model->type != member.type && !convertedTo(member, *model, m_run.folder))
                    report(checked, member, *model, "");
            }
        }
    }

private:
    [[nodiscard]] bool canBecome(const Property& property, const Property& model) const
    {
        const auto converted = convertedTo(property, model, m_run.folder);
        return converted && fitsItsType(*converted, m_run.project);
    }

    /// A whole number will do for a float.
    [[nodiscard]] bool agreesWith(const Property& property, const Property& model) const
    {
        if (property.type != model.type)
            return property.type == PropertyType::Int && model.type == PropertyType::Float;
        return property.customType == model.customType || canBecome(property, model);
    }

    void report(const CheckedProperty& checked, const Property& property, const Property& model,
                const std::string& fix) const
    {
        const std::string& outermost = checked.outermost.name;
        const std::string name =
            outermost == property.name || property.name.empty() ? outermost : outermost + "." + property.name;
        const std::string cause = fix == fixIds::convertValue || std::holds_alternative<Properties>(property.value)
                                      ? Words::tr("\"{}\" has the type {}, but its class says {}", name,
                                                  typeWords(property), typeWords(model))
                                      : Words::tr("\"{}\" holds \"{}\", which is not a value of the type {}", name,
                                                  valueText(property.value), typeWords(model));
        m_report(checked.at, cause, {.fix = fix, .subject = outermost});
    }

    const CheckRun& m_run;
    Reporter m_report;
};

CheckSteps checkTypes(CheckRun& run, Reporter report)
{
    return {.property = TypeCheck(run, report)};
}

CheckSteps checkLinks(CheckRun& run, Reporter report)
{
    ObjectIds linkable;
    run.map.forEachObject([&](const Layer&, const Object& object) {
        if (!object.storedId)
            linkable.push_back(object.id);
    });
    std::ranges::sort(linkable);
    return {.property = [&run, targets = std::move(linkable), report](const CheckedProperty& checked) {
        const auto* target = std::get_if<ObjectId>(&checked.property.value);
        if (!target || *target == ObjectId::None || run.isOfDoor(checked.outermost) ||
            std::ranges::binary_search(targets, *target))
            return;
        const std::string& name = checked.outermost.name;
        report(checked.at, Words::tr("\"{}\" links to object {}, which is not in the map", name, number(*target)),
               {.fix = fixIds::clearLink, .subject = name});
    }};
}

/// Null unless the property names a file on this machine, from a folder that is known.
const FileRef* localFileIn(const Property& property)
{
    const auto* file = std::get_if<FileRef>(&property.value);
    if (!file || file->isEmpty() || (file->isUnplaced() && !file->text().starts_with('/')))
        return nullptr;
    return file->text().find("://") == std::string::npos ? file : nullptr;
}

CheckSteps checkMissingFiles(CheckRun& run, Reporter report)
{
    return {.property = [&run, report](const CheckedProperty& checked) {
        if (const FileRef* file = localFileIn(checked.property);
            file && !run.isOfDoor(checked.outermost) && run.locate(*file).path.empty())
            report(checked.at,
                   Words::tr("\"{}\" names the file \"{}\", which is missing", checked.outermost.name, file->text()),
                   {.subject = checked.outermost.name});
    }};
}

CheckSteps checkMisplacedFiles(CheckRun& run, Reporter report)
{
    return {.property = [&run, report](const CheckedProperty& checked) {
        if (const FileRef* file = localFileIn(checked.property); file && run.locate(*file).repaired)
            report(checked.at, Words::tr("\"{}\" names the file \"{}\", which from the map's folder is \"{}\"",
                                         checked.outermost.name, file->text(),
                                         FileRef::to(run.locate(*file).path, file->folder()).text()));
    }};
}

CheckSteps checkRepeatedNames(CheckRun& run, Reporter report)
{
    // The first property that holds each text.
    const auto mentions = std::make_shared<std::unordered_map<std::string, std::pair<Culprit, const Property*>>>();
    const auto noteMention = [&run, mentions](const CheckedProperty& checked) {
        const Property& property = checked.property;
        const auto* text = std::get_if<std::string>(&property.value);
        // A property that only repeats its own object's name refers to nothing.
        if (text && property.type == PropertyType::String && property.customType.empty() && !text->empty() &&
            (!checked.at.object || checked.at.object->name != *text) && !run.isOfDoor(checked.outermost) &&
            !mentions->contains(*text) && !soundsLikeAsset(property.name))
            mentions->try_emplace(*text, checked.at, &checked.outermost);
    };
    const auto reportRepeats = [&run, mentions, report] {
        if (mentions->empty())
            return;
        std::unordered_map<std::string_view, int> counts;
        run.map.forEachObject([&](const Layer& layer, const Object& object) {
            const auto mention = mentions->find(object.name);
            if (mention == mentions->end() || ++counts[object.name] != 2)
                return;
            report({&layer, &object}, Words::tr("an earlier object has this name too, and \"{}\" of {} refers to it",
                                                mention->second.second->name, mention->second.first.words(run.map)));
        });
    };
    return {.property = noteMention, .finish = reportRepeats};
}

CheckSteps checkUnknownClasses(CheckRun& run, Reporter report)
{
    const Project& project = run.project;
    // A game that declares no classes has them in its code.
    if (project.classes.empty())
        return {};
    struct Users {
        Culprit first{};
        std::size_t count = 0;
    };
    const auto unknown = std::make_shared<std::map<std::string, Users>>();
    const auto noteUser = [unknown](Culprit at, const std::string& className, const PropertyHolder& holder) {
        if (!holder.ofClass && !className.empty())
            ++unknown->try_emplace(className, Users{at}).first->second.count;
    };
    const auto reportEach = [&project, unknown, report] {
        for (const auto& [name, users] : *unknown) {
            const bool forOthers = std::ranges::count(project.classes, name, &CustomClass::name) > 0;
            const auto mindsIt = [wanted = foldCase(name)](const CustomClass& declared) {
                // Classes without members are only there for their colours, and need not be all that the game has.
                return !declared.members.empty() || slipDistance(wanted, foldCase(declared.name));
            };
            if (std::ranges::none_of(project.classes, mindsIt))
                continue;
            std::string cause = forOthers ? Words::tr("the project has no class \"{}\" for this use", name)
                                          : Words::tr("the project has no class \"{}\"", name);
            if (users.count > 1)
                cause += ' ' + Words::trCount("(used {} time)", "(used {} times)", users.count);
            report(users.first, cause, {.fix = fixIds::addClass, .subject = name, .isShared = true});
        }
    };
    return {.holder = noteUser, .finish = reportEach};
}

CheckSteps checkSheetWidths(CheckRun& run, Reporter)
{
    return {.finish = [&run] {
        for (Problem& problem : changedSheetWarnings(run.map, {}))
            run.add(std::move(problem));
    }};
}

/// Lists the problems that playing would warn of, which have rules of their own, such as `several-players`.
/// Most maps of a game have no player, and that is no problem.
CheckSteps checkPlayer(CheckRun& run, Reporter)
{
    return {.finish = [&run] {
        const PlayerAndZones found(run.map, run.settings.player);
        for (Problem problem : found.player() == ObjectId::None ? Problems() : found.warnings()) {
            problem.severity = Severity::Warning;
            run.add(std::move(problem));
        }
    }};
}

} // namespace

Registry<Check>& checks()
{
    // Types come before the other checks of properties, which then see only values that fit.
    static BuiltInRows<Check> rows({{"duplicate-id", Severity::Error, checkDuplicateIds},
                                    {"unknown-gid", Severity::Error, checkUnknownGids},
                                    {"outside-map", Severity::Warning, checkObjectsOutsideMap},
                                    {"wrong-type", Severity::Warning, checkTypes},
                                    {"broken-link", Severity::Error, checkLinks},
                                    {"missing-file", Severity::Error, checkMissingFiles},
                                    {"misplaced-file", Severity::Warning, checkMisplacedFiles},
                                    {"repeated-name", Severity::Warning, checkRepeatedNames},
                                    {"unknown-class", Severity::Warning, checkUnknownClasses},
                                    {"sheet-width", Severity::Warning, checkSheetWidths},
                                    {"player", Severity::Warning, checkPlayer}});
    return rows.registry();
}

} // namespace sightline
