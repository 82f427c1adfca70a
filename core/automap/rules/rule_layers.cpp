#include "core/automap/rules/rule_layers.h"

#include "core/base/text.h"
#include "core/base/words.h"

namespace sightline::automap {
namespace {

/// Old files store every property as text.
bool isOn(const Property& option)
{
    const std::string text = foldCase(trimmed(valueText(option.value)));
    return !text.empty() && text != "false" && text != "0";
}

double numberIn(const Property& option, double fallback)
{
    return parseNumber(valueText(option.value)).value_or(fallback);
}

bool isCalled(const Property& option, std::string_view name)
{
    return equalIgnoringCase(option.name, name);
}

/// Returns whether the property is an option of a rule.
bool applyRuleOption(RuleOptions& options, const Property& option)
{
    if (isCalled(option, "Probability"))
        options.probability = numberIn(option, 1);
    else if (isCalled(option, "ModX"))
        options.modulo.x = std::max(1, floorToInt(numberIn(option, 1)));
    else if (isCalled(option, "ModY"))
        options.modulo.y = std::max(1, floorToInt(numberIn(option, 1)));
    else if (isCalled(option, "OffsetX"))
        options.offset.x = floorToInt(numberIn(option, 0));
    else if (isCalled(option, "OffsetY"))
        options.offset.y = floorToInt(numberIn(option, 0));
    else if (isCalled(option, "NoOverlappingOutput"))
        options.noOverlap = isOn(option);
    else if (isCalled(option, "Disabled"))
        options.isDisabled = isOn(option);
    else if (isCalled(option, "IgnoreLock"))
        options.ignoresLock = isOn(option);
    else
        return false;
    return true;
}

void warnOfRules(RuleMap& rules, const std::string& message)
{
    if (std::ranges::count(rules.warnings, message, &Problem::message) == 0)
        rules.warnings.push_back({Severity::Warning, message, "automapping", rules.file});
}

void warnOfUnknownOption(RuleMap& rules, const Property& option)
{
    warnOfRules(rules, Words::tr("\"{}\" is no option of Automapping here, and has no effect", option.name));
}

class LayerSorter {
public:
    explicit LayerSorter(RuleMap& rules) : m_rules(rules) {}

    Status take(const Layer& layer)
    {
        const std::string name = foldCase(layer.name);
        if (layer.as<GroupLayer>() || layer.as<ImageLayer>() || name.starts_with("//"))
            return {};
        if (const auto* tiles = layer.as<TileLayer>(); tiles && tiles->damaged)
            return invalid(Words::tr("part of the layer \"{}\" cannot be read", layer.name));
        if (name.starts_with("regions"))
            return takeRegions(layer, name);
        if (name == "rule_options")
            return takeOptions(layer);
        const std::size_t split = layer.name.find('_');
        if (split == std::string::npos) {
            return invalid(Words::tr("the layer \"{}\" should be named as in input_Ground or output_Ground; begin its "
                                     "name with // to have it skipped",
                                     layer.name));
        }
        const auto indexAfter = [&](std::string_view keyword) {
            return equalIgnoringCase(layer.name.substr(0, keyword.size()), keyword)
                       ? std::optional(layer.name.substr(keyword.size(), split - keyword.size()))
                       : std::nullopt;
        };
        const std::string target = layer.name.substr(split + 1);
        if (const auto index = indexAfter("inputnot"))
            return takeInput(layer, *index, target, true);
        if (const auto index = indexAfter("input"))
            return takeInput(layer, *index, target, false);
        if (const auto index = indexAfter("output"))
            takeOutput(layer, *index, target);
        else
            warnOfRules(m_rules, Words::tr("the layer \"{}\" is neither input nor output, and is skipped", layer.name));
        return {};
    }

    RuleLayers sorted;

private:
    [[nodiscard]] tl::unexpected<Problem> invalid(std::string cause) const
    {
        return failure(std::move(cause), m_rules.file);
    }

    [[nodiscard]] tl::unexpected<Problem> needsTiles(const Layer& layer) const
    {
        return invalid(Words::tr("the layer \"{}\" must be a tile layer", layer.name));
    }

    std::size_t targetNamed(const std::string& name, bool holdsObjects)
    {
        auto found = std::ranges::find_if(m_rules.layers, [&](const TargetLayer& each) {
            return each.name == name && each.holdsObjects == holdsObjects;
        });
        if (found == m_rules.layers.end())
            found = m_rules.layers.insert(found, {name, holdsObjects});
        return static_cast<std::size_t>(found - m_rules.layers.begin());
    }

    Status takeRegions(const Layer& layer, const std::string& name)
    {
        const TileGrid** slot = name == "regions"          ? &sorted.regions
                                : name.ends_with("input")  ? &sorted.inputRegions
                                : name.ends_with("output") ? &sorted.outputRegions
                                                           : nullptr;
        if (!slot) {
            warnOfRules(m_rules, Words::tr("the layer \"{}\" is neither input nor output, and is skipped", layer.name));
            return {};
        }
        if (!layer.as<TileLayer>())
            return needsTiles(layer);
        if (*slot)
            return invalid(Words::tr("there is more than one layer \"{}\"", layer.name));
        *slot = &layer.as<TileLayer>()->cells;
        return {};
    }

    Status takeOptions(const Layer& layer)
    {
        if (!layer.as<ObjectLayer>())
            return invalid(Words::tr("the layer \"{}\" must be an object layer", layer.name));
        for (const Object& object : layer.as<ObjectLayer>()->objects) {
            if (object.shape == Shape::Rectangle && object.gid == 0 && object.rotation == 0)
                sorted.optionAreas.push_back(&object);
            else
                warnOfRules(m_rules, Words::tr("only plain, unrotated rectangles count on \"{}\"", layer.name));
        }
        return {};
    }

    Status takeInput(const Layer& layer, const std::string& index, const std::string& target, bool isUnwanted)
    {
        if (!layer.as<TileLayer>())
            return needsTiles(layer);
        static constexpr std::array<std::pair<std::string_view, Gid>, 4> flips{
            {{"IgnoreHorizontalFlip", flipHorizontal},
             {"IgnoreVerticalFlip", flipVertical},
             {"IgnoreDiagonalFlip", flipDiagonal},
             {"IgnoreHexRotate120", rotateHex120}}};
        InputLayer input{&layer.as<TileLayer>()->cells, isUnwanted};
        for (const Property& option : layer.properties) {
            const auto flip = std::ranges::find_if(flips, [&](const auto& row) { return isCalled(option, row.first); });
            if (flip != flips.end())
                input.compared &= isOn(option) ? ~flip->second : ~Gid{0};
            else if (isCalled(option, "AutoEmpty") || isCalled(option, "StrictEmpty"))
                input.blankIsEmpty = isOn(option);
            else
                warnOfUnknownOption(m_rules, option);
        }
        const std::size_t read = targetNamed(target, false);
        m_rules.layers[read].isRead = true;
        sorted.inputs[index][read].push_back(input);
        return {};
    }

    void takeOutput(const Layer& layer, const std::string& index, const std::string& target)
    {
        auto output = std::ranges::find(sorted.outputs, index, &OutputIndex::name);
        if (output == sorted.outputs.end())
            output = sorted.outputs.insert(output, {index});
        OutputLayer& added =
            output->layers.emplace_back(OutputLayer{&layer, targetNamed(target, layer.as<ObjectLayer>() != nullptr)});
        m_rules.layers[added.target].isWritten = true;
        for (const Property& property : layer.properties) {
            if (isCalled(property, "Probability"))
                output->weight = numberIn(property, 1);
            else
                added.lendsProperties = true;
        }
    }

    RuleMap& m_rules;
};

} // namespace

Result<RuleLayers> sortRuleLayers(RuleMap& rules)
{
    LayerSorter sorter(rules);
    Status status;
    rules.map.forEachLayer([&](const Layer& layer) {
        if (status)
            status = sorter.take(layer);
    });
    if (status && sorter.sorted.inputs.empty())
        return failure(Words::tr("no layer is named as in input_Ground, so this is no rule map"), rules.file);
    if (status && sorter.sorted.outputs.empty())
        return failure(Words::tr("no layer is named as in output_Ground, so this is no rule map"), rules.file);
    return status.map([&] { return std::move(sorter.sorted); });
}

RuleOptions readMapOptions(RuleMap& rules, bool isLegacy)
{
    RuleOptions defaults;
    rules.matchesInOrder = isLegacy;
    for (const Property& option : rules.map.properties) {
        if (isCalled(option, "NoOverlappingRules"))
            defaults.noOverlap = isOn(option);
    }
    const auto widenBorder = [&](const Property& option, Border border) {
        rules.border = isOn(option) ? std::max(rules.border, border) : rules.border;
    };
    for (const Property& option : rules.map.properties) {
        if (isCalled(option, "MatchInOrder"))
            rules.matchesInOrder = isOn(option);
        else if (isCalled(option, "MatchOutsideMap"))
            widenBorder(option, Border::Empty);
        else if (isCalled(option, "OverflowBorder"))
            widenBorder(option, Border::Nearest);
        else if (isCalled(option, "WrapBorder"))
            widenBorder(option, Border::Wrapped);
        else if (isCalled(option, "AutomappingRadius"))
            rules.radius = std::clamp(floorToInt(numberIn(option, 0)), 0, longestRuleSide);
        else if (isCalled(option, "DeleteTiles"))
            rules.deletesTiles = isOn(option);
        else if (isCalled(option, acrossSeamsOption))
            rules.matchesAcrossSeams = isOn(option);
        else if (!applyRuleOption(defaults, option) && !isCalled(option, "NoOverlappingRules"))
            warnOfUnknownOption(rules, option);
    }
    return defaults;
}

void checkRuleOptions(RuleMap& rules, const Object& area)
{
    for (const Property& option : area.properties) {
        if (RuleOptions unused; !applyRuleOption(unused, option))
            warnOfUnknownOption(rules, option);
    }
}

void applyRuleOptions(RuleOptions& options, const Properties& properties)
{
    for (const Property& option : properties)
        applyRuleOption(options, option);
}

} // namespace sightline::automap
