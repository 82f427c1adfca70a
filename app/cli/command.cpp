#include "app/cli/command.h"

#include <fmt/format.h>

#include <sstream>

namespace sightline::cli {
namespace {

CommandTable& registeredCommands()
{
    static CommandTable table;
    return table;
}

} // namespace

CommandRegistration::CommandRegistration(Command command)
{
    const std::string name = command.name;
    registeredCommands().emplace(name, std::move(command));
}

const CommandTable& commandTable()
{
    return registeredCommands();
}

std::vector<Option> allOptions(const Command& command)
{
    std::vector<Option> options = command.options;
    if (command.edits)
        options.push_back({"o,output", "OUT", "Write to OUT instead of in place."});
    options.push_back({"json", "", "Print the result as one JSON value."});
    options.push_back({"settings", "FILE", "Use FILE instead of the nearest sightline.json."});
    options.push_back({"h,help", "", "Show this help."});
    return options;
}

std::vector<std::string> spellingsOf(const Option& option)
{
    std::vector<std::string> spellings;
    std::istringstream names(option.names);
    for (std::string name; std::getline(names, name, ',');)
        spellings.push_back((name.size() == 1 ? "-" : "--") + name);
    return spellings;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view ending)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : ending);
}

} // namespace sightline::cli
