#include "core/objects/likeness.h"

#include "core/base/telling_words.h"
#include "core/base/text.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "core/objects/free_names.h"
#include "core/objects/links.h"

namespace sightline {
namespace {

/// The latest ones tell as much as all would, and the palette asks after each edit.
Examples latestOf(Examples examples)
{
    return examples.last(std::min<std::size_t>(examples.size(), 200));
}

Properties commonProperties(Examples examples, const Project& project, const std::set<std::string>& doorProperties)
{
    struct Tally {
        const Property* first = nullptr;
        std::size_t holders = 0;
        std::size_t agreeing = 0;
    };
    std::map<std::string_view, Tally> tallies;
    bool hasDoors = false;
    for (const Object* example : examples) {
        for (const Property& property : example->properties) {
            Tally& tally = tallies.try_emplace(property.name, Tally{&property}).first->second;
            ++tally.holders;
            tally.agreeing += property.value == tally.first->value ? 1U : 0U;
            hasDoors = hasDoors || doorProperties.contains(property.name) || soundsLikeDoor(property.name);
        }
    }
    Properties common;
    for (const auto& [name, tally] : tallies) {
        const Property& first = *tally.first;
        if (!hasDoors && tally.agreeing == examples.size() && tally.agreeing >= 3)
            common.push_back(first);
        else if (tally.holders == examples.size())
            common.push_back(blankProperty(first.name, first.type, first.customType, project));
    }
    return common;
}

} // namespace

std::string nameToCountFrom(Examples examples, std::string_view title)
{
    examples = latestOf(examples);
    const std::string first = firstNameFor(title);
    std::map<std::string, std::set<std::string_view>> series;
    for (const Object* example : examples) {
        if (std::string stem = withoutNumber(example->name); stem != example->name)
            series[std::move(stem)].insert(example->name);
    }
    for (std::size_t index = examples.size(); index-- > 0;) {
        const std::string& name = examples[index]->name;
        const std::string stem = withoutNumber(name);
        if (stem == name)
            continue;
        // "Teleport to Route 2" is a sentence that happens to end in a number.
        const std::size_t members = stem.find(' ') == std::string::npos ? series[stem].size() : 0;
        if (firstNameFor(stem) == first || (members >= 2 && 2 * members > examples.size()))
            return name;
    }
    return firstNameFor(title);
}

std::string usualName(Examples examples)
{
    examples = latestOf(examples);
    std::map<std::string_view, std::size_t> counts;
    for (const Object* example : examples) {
        if (2 * ++counts[example->name] > examples.size())
            return example->name;
    }
    return {};
}

Likeness likenessOf(Examples examples, const Project& project, const std::set<std::string>& doorProperties)
{
    examples = latestOf(examples);
    Object object = *examples.back();
    std::map<std::pair<double, double>, std::size_t> sizes;
    std::size_t alike = 0;
    std::size_t usual = 0;
    for (const Object* example : examples) {
        if (example->shape != object.shape || example->gid != object.gid)
            continue;
        ++alike;
        if (const std::size_t count = ++sizes[{example->size.width, example->size.height}]; count >= usual) {
            usual = count;
            object.size = example->size;
        }
    }
    object.id = ObjectId::None;
    object.storedId.reset();
    object.name.clear();
    object.position = {};
    object.rotation = 0;
    object.opacity = 1;
    object.visible = true;
    object.properties.clear();
    if (!project.findObjectClass(object.className)) {
        for (Property& property : commonProperties(examples, project, doorProperties))
            setProperty(object.properties, std::move(property));
    }
    clearLinks(object.properties, project);
    const bool canBeDrawn = !isTileObject(object) && (object.shape == Shape::Rectangle ||
                                                      object.shape == Shape::Ellipse || object.shape == Shape::Capsule);
    // One odd coin among twenty does not make coins something that is drawn.
    return {std::move(object), canBeDrawn && 10 * usual < 9 * alike};
}

} // namespace sightline
