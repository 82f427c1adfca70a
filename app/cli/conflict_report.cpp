#include "app/cli/conflict_report.h"

#include "app/cli/change_list.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

/// So that the user can paste a command with it.
std::string shellWord(const std::string& word)
{
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter > 127 ||
               std::string_view("._-/+").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    const std::string name = word.starts_with('-') ? "./" + word : word;
    if (std::ranges::all_of(name, isPlain))
        return name;
    std::string quoted = "'";
    for (const char letter : name)
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

} // namespace

Side sideNamed(std::string_view word, std::string_view source)
{
    if (word == "ours" || word == "current")
        return Side::Ours;
    if (word == "theirs" || word == "incoming")
        return Side::Theirs;
    throw UsageError(fmt::format("{} takes current (or ours) or incoming (or theirs), not \"{}\"", source, word));
}

std::string conflictLines(const Settlement& settlement, const ui::GitOperation& operation)
{
    const auto sentence = [&](std::optional<Side> side) {
        return !side ? std::string("The file has been edited there since.\n")
                     : fmt::format("The file has what is in {}; what is in {} was left out.\n",
                                   operation.of(*side).name.toStdString(),
                                   operation.of(opposite(*side)).name.toStdString());
    };
    const Changes& conflicts = settlement.conflicts;
    const bool areAlike = !conflicts.empty() && std::ranges::all_of(conflicts, [&](const Change& conflict) {
        return conflict.kept && settlement.sideIn(conflict) == settlement.sideIn(conflicts.front());
    });
    std::string text;
    for (const Change& conflict : conflicts) {
        text += fmt::format("{}: {}\n", settlement.isOpen(conflict) ? "conflict" : "settled", conflict.description);
        if (!conflict.detail.empty())
            text += fmt::format("  ({})\n", conflict.detail);
        if (conflict.kept && !areAlike)
            text += "  " + sentence(settlement.sideIn(conflict));
    }
    return areAlike ? text + sentence(settlement.sideIn(conflicts.front())) : text;
}

std::string howToSettle(const std::string& name, const ui::GitOperation& operation)
{
    return fmt::format("To choose for each conflict, open the map in Sightline. To take one side for all of them:\n"
                       "  sightline conflicts {0} --prefer current    # {1}\n"
                       "  sightline conflicts {0} --prefer incoming   # {2}\n{3}",
                       shellWord(name), operation.current.name.toStdString(), operation.incoming.name.toStdString(),
                       howToGoOn(name, operation));
}

std::string howToGoOn(const std::string& name, const ui::GitOperation& operation)
{
    return fmt::format("Then go on with: git add {}{}{}\n{}", shellWord(name), operation.finish.isEmpty() ? "" : " && ",
                       operation.finish.toStdString(),
                       operation.remark.isEmpty() ? "" : operation.remark.toStdString() + '\n');
}

Answer printSettlement(const Invocation& invocation, const Settlement& settlement, std::string_view text)
{
    Json lists{{"conflicts", Json::array()}, {"settled", Json::array()}};
    for (const Change& conflict : settlement.conflicts) {
        Json& entry = lists[settlement.isOpen(conflict) ? "conflicts" : "settled"].emplace_back(changeAsJson(conflict));
        const std::optional<Side> side = settlement.sideIn(conflict);
        entry["kept"] = !side ? Json() : Json(*side == Side::Ours ? "ours" : "theirs");
    }
    invocation.print(lists, text);
    return lists["conflicts"].empty() ? Answer::Yes : Answer::No;
}

} // namespace sightline::cli
