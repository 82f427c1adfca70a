#include "core/play/run_command.h"

#include "core/base/text.h"
#include "core/io/settings_file.h"
#include "core/platform/files.h"

#include <array>

namespace sightline {

GameLaunch gameLaunch(const std::vector<std::string>& command, const std::filesystem::path& mapFile, Point mapPixel)
{
    using Placeholder = std::pair<std::string_view, std::string>;
    const std::array<Placeholder, 3> values{{{"{map}", toUtf8(normalPath(mapFile))},
                                             {"{x}", std::to_string(floorToInt(mapPixel.x))},
                                             {"{y}", std::to_string(floorToInt(mapPixel.y))}}};
    GameLaunch launch{.folder = settingsFileFor(mapFile).parent_path(), .program = command.front()};
    if (launch.program.find_first_of("/\\") != std::string::npos) {
        std::ranges::replace(launch.program, '\\', '/');
        launch.program = toUtf8(normalPath(launch.folder / pathFromUtf8(launch.program)));
    }
    bool namesAny = false;
    for (std::string_view rest : std::span(command).subspan(1)) {
        std::string& argument = launch.arguments.emplace_back();
        while (!rest.empty()) {
            const auto value =
                std::ranges::find_if(values, [&](const Placeholder& each) { return rest.starts_with(each.first); });
            const bool found = value != values.end();
            argument += found ? std::string_view(value->second) : rest.substr(0, 1);
            rest.remove_prefix(found ? value->first.size() : 1);
            namesAny = namesAny || found;
        }
    }
    if (!namesAny)
        std::ranges::transform(values, std::back_inserter(launch.arguments), &Placeholder::second);
    return launch;
}

} // namespace sightline
