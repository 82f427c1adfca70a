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

std::string conflictLines(const Changes& conflicts, const ui::GitOperation& operation, bool knowsFile)
{
    std::string text;
    for (const Change& conflict : conflicts) {
        text += fmt::format("conflict: {}\n", conflict.description);
        if (knowsFile && conflict.kept)
            text += fmt::format("  The file has what is in {}; what is in {} was left out.\n",
                                operation.of(*conflict.kept).name.toStdString(),
                                operation.of(opposite(*conflict.kept)).name.toStdString());
    }
    return text;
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
    return fmt::format("Then go on with: git add {}{}{}\n", shellWord(name), operation.finish.isEmpty() ? "" : " && ",
                       operation.finish.toStdString());
}

Json conflictsAsJson(const Changes& conflicts)
{
    Json list = Json::array();
    for (const Change& conflict : conflicts) {
        Json& entry = list.emplace_back(changeAsJson(conflict));
        entry["kept"] = !conflict.kept ? Json() : Json(*conflict.kept == Side::Ours ? "ours" : "theirs");
    }
    return list;
}

} // namespace sightline::cli
