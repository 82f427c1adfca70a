#include "core/setup/accepting.h"

#include "core/platform/file_update.h"

#include <map>

namespace sightline {

namespace fs = std::filesystem;

Result<std::string> settingsWithGuesses(const GameIndex& index, const SetUp& setUp, const std::string& bytes)
{
    std::map<fs::path, Shared<Settings>> offered{{index.settingsFile, setUp.ofGame.settings}};
    for (const auto& [map, guessed] : setUp.ofMaps) {
        if (const IndexedMap* entry = index.find(map); entry && index.settingsFileOf(*entry) == index.settingsFile)
            offered.emplace(map, guessed.settings);
    }
    return withMissingSettings(bytes, index.settingsFile, offered);
}

Result<bool> acceptGuesses(const GameIndex& index, const SetUp& setUp)
{
    FileUpdate update(index.settingsFile);
    return (isRegularFile(index.settingsFile) ? readFile(index.settingsFile) : std::string())
        .and_then([&](const std::string& bytes) {
            return settingsWithGuesses(index, setUp, bytes).and_then([&](const std::string& fuller) {
                return (fuller == bytes ? Status() : update.write(fuller)).map([&] { return fuller != bytes; });
            });
        });
}

} // namespace sightline
