#include "core/objects/rename.h"

#include "core/base/telling_words.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/gone.h"
#include "core/model/resolve.h"
#include "core/objects/free_names.h"
#include "core/objects/instances.h"
#include "core/properties/property_edits.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <unordered_map>
#include <unordered_set>

namespace sightline {
namespace {

struct NamePiece {
    enum class Kind { Literal, Count, Group, Name, Class, Id };

    Kind kind = Kind::Literal;
    std::string literal{};
    std::size_t number = 0; ///< The width of a count, or which group.
};

std::optional<NamePiece> placeholderNamed(std::string_view word)
{
    using Kind = NamePiece::Kind;
    if (word == "n" || word == "name" || word == "class" || word == "id")
        return NamePiece{word == "n"      ? Kind::Count
                         : word == "name" ? Kind::Name
                         : word == "id"   ? Kind::Id
                                          : Kind::Class};
    const bool padded = word.starts_with("n:");
    const std::string_view digits = word.substr(padded ? 2 : 0);
    if (digits.empty() || digits.size() > (padded ? 3U : 2U) ||
        digits.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    return NamePiece{
        padded ? Kind::Count : Kind::Group, {}, static_cast<std::size_t>(parseInteger(digits).value_or(0))};
}

std::vector<NamePiece> namePiecesOf(std::string_view text)
{
    std::vector<NamePiece> pieces(1);
    while (!text.empty()) {
        const std::size_t close = text.starts_with('{') ? text.find('}') : std::string_view::npos;
        if (const auto piece =
                close == std::string_view::npos ? std::nullopt : placeholderNamed(text.substr(1, close - 1))) {
            pieces.insert(pieces.end(), {*piece, {}});
            text.remove_prefix(close + 1);
        } else {
            pieces.back().literal += text.front();
            text.remove_prefix(text.starts_with("{{") || text.starts_with("}}") ? 2 : 1);
        }
    }
    return pieces;
}

/// RE2 quotes the whole pattern for a parenthesis without a partner.
std::size_t loneParenthesis(std::string_view pattern)
{
    std::vector<std::size_t> open;
    bool inSet = false;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char letter = pattern[at];
        if (letter == '\\')
            ++at;
        else if (letter == '[' || letter == ']')
            inSet = letter == '[';
        else if (letter == '(' && !inSet)
            open.push_back(at);
        else if (letter == ')' && !inSet && open.empty())
            return at;
        else if (letter == ')' && !inSet)
            open.pop_back();
    }
    return open.empty() ? 0 : open.back();
}

Problem patternProblem(const RE2& regex)
{
    const std::string& pattern = regex.pattern();
    std::size_t at = pattern.find(regex.error_arg());
    if (regex.error_code() == RE2::ErrorTrailingBackslash)
        at = pattern.size() - 1;
    else if (regex.error_arg() == pattern || at == std::string::npos)
        at = loneParenthesis(pattern);
    const auto isFirstByte = [](char byte) { return (byte & 0xC0) != 0x80; };
    const int column = 1 + static_cast<int>(std::ranges::count_if(pattern.substr(0, at), isFirstByte));
    return {.message = Words::tr("the pattern is wrong at character {}: {}", column, regex.error()),
            .rule = "bad-pattern",
            .column = column};
}

void giveName(Object& object, const std::string& name)
{
    object.name = name;
    inheritWhatIsEmpty(object);
}

/// Visits the objects that are not in the plan.
void forEachNotRenamed(const Map& map, const RenamePlan& plan, const std::function<void(const Object&)>& visit)
{
    auto next = plan.begin();
    map.forEachObject([&](const Layer&, const Object& object) {
        if (next != plan.end() && next->id == object.id)
            ++next;
        else
            visit(object);
    });
}

} // namespace

Status renameObject(Map& map, ObjectId id, const std::string& name)
{
    if (map.editObjects({id}, [&](Object& object) { giveName(object, name); }) == 0)
        return objectIsGone();
    return {};
}

Result<RenamePlan> planRename(const Map& map, const RenameRule& rule)
{
    const RE2 regex(rule.pattern, RE2::Quiet);
    if (!regex.ok())
        return failure(patternProblem(regex));
    const std::vector<NamePiece> pieces = namePiecesOf(rule.text);
    std::vector<re2::StringPiece> groups;
    for (const NamePiece& piece : pieces) {
        if (piece.kind == NamePiece::Kind::Group)
            groups.resize(std::max(groups.size(), piece.number + 1));
    }
    if (std::ssize(groups) > regex.NumberOfCapturingGroups() + 1)
        return failure(Words::tr("the new name uses {{{0}}}, but the pattern has no group {0}; put a part of the "
                                 "pattern in parentheses",
                                 groups.size() - 1));

    RenamePlan plan;
    const auto add = [&](const Layer&, const Object& object) {
        if (!rule.pattern.empty() && !regex.Match(object.name, 0, object.name.size(), RE2::UNANCHORED, groups.data(),
                                                  static_cast<int>(groups.size())))
            return;
        std::string name;
        for (const NamePiece& piece : pieces) {
            switch (piece.kind) {
            case NamePiece::Kind::Literal:
                name += piece.literal;
                break;
            case NamePiece::Kind::Count:
                fmt::format_to(std::back_inserter(name), "{:0{}}", rule.firstNumber + std::ssize(plan), piece.number);
                break;
            case NamePiece::Kind::Group:
                name.append(groups[piece.number].begin(), groups[piece.number].end());
                break;
            case NamePiece::Kind::Name:
                name += object.name;
                break;
            case NamePiece::Kind::Class:
                name += classOf(map, object);
                break;
            case NamePiece::Kind::Id:
                name += std::to_string(number(object.publicId()));
                break;
            }
        }
        plan.push_back({object.id, object.name, std::move(name)});
    };
    if (rule.among) {
        plan.reserve(rule.among->size());
        map.forEachObject(*rule.among, add);
    } else {
        map.forEachObject(add);
    }
    return plan;
}

std::size_t markClashes(const Map& map, RenamePlan& plan)
{
    std::unordered_map<std::string_view, Renaming*> firstWithName(plan.size());
    for (Renaming& entry : plan) {
        const auto first = firstWithName.emplace(entry.after, &entry).first;
        if (first->second != &entry && !entry.after.empty())
            entry.clashes = first->second->clashes = true;
    }
    forEachNotRenamed(map, plan, [&](const Object& object) {
        if (const auto first = firstWithName.find(object.name); first != firstWithName.end() && !object.name.empty())
            first->second->clashes = true;
    });
    return static_cast<std::size_t>(std::ranges::count(plan, true, &Renaming::clashes));
}

void applyRename(Map& map, const RenamePlan& plan)
{
    ObjectIds ids;
    ids.reserve(plan.size());
    for (const Renaming& entry : plan)
        ids.push_back(entry.id);
    std::ranges::sort(ids);
    auto next = plan.begin();
    map.editObjects(ids, [&](Object& object) { giveName(object, (next++)->after); });
}

std::size_t updateMentions(Map& map, const Project& project, const RenamePlan& plan,
                           const std::set<std::string>& doorProperties)
{
    const auto plainText = [](const Property& property) {
        const bool plain = property.type == PropertyType::String && property.customType.empty();
        return plain ? std::get_if<std::string>(&property.value) : nullptr;
    };
    // Starting from the texts keeps this quick when many objects are renamed and few are mentioned.
    std::unordered_set<std::string> mentioned;
    changeAllProperties(map, project, [&](const Property& property) {
        if (const std::string* text = plainText(property); text && !text->empty())
            mentioned.insert(*text);
        return false;
    });
    std::unordered_map<std::string_view, const std::string*> newNames; // Null where it is ambiguous.
    for (const Renaming& entry : plan) {
        if (!mentioned.contains(entry.before))
            continue;
        const std::string*& name = newNames.emplace(entry.before, &entry.after).first->second;
        if (name && (*name != entry.after || entry.after == entry.before || entry.after.empty()))
            name = nullptr;
    }
    if (newNames.empty())
        return 0;
    forEachNotRenamed(map, plan, [&](const Object& object) { newNames.erase(object.name); });
    return changeAllProperties(map, project, [&](Property& property) {
        const std::string* text = plainText(property);
        const auto found = text ? newNames.find(*text) : newNames.end();
        if (found == newNames.end() || !found->second || doorProperties.contains(property.name) ||
            soundsLikeAsset(property.name))
            return false;
        property.value = *found->second;
        return true;
    });
}

Result<RenameForecast> forecastRename(Map map, const Project& project, const RenameRule& rule,
                                      const std::set<std::string>& doorProperties)
{
    return planRename(map, rule).map([&](RenamePlan plan) {
        RenameForecast forecast{std::move(plan)};
        forecast.changes = static_cast<std::size_t>(
            std::ranges::count_if(forecast.plan, [](const Renaming& entry) { return entry.before != entry.after; }));
        forecast.clashes = markClashes(map, forecast.plan);
        forecast.mentions = updateMentions(map, project, forecast.plan, doorProperties);
        return forecast;
    });
}

std::string numberingText(std::string_view name)
{
    std::string text;
    for (const char letter : withoutNumber(name))
        text.append(letter == '{' || letter == '}' ? 2 : 1, letter);
    return text.empty() ? "{name}" : text + "_{n}";
}

} // namespace sightline
