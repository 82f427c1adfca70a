#include "core/doors/map_spelling.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace sightline {

namespace fs = std::filesystem;

MapSpelling::MapSpelling(const Game& game, const DoorRule& rule)
{
    std::size_t fromTheDoor = 0;
    std::size_t alone = 0;
    bool hasDots = foldCase(rule.map + rule.property).ends_with("url");
    std::map<fs::path, std::size_t> fromFolder;
    for (const Door& door : game.doors()) {
        if (!door.to || door.text[DoorText::Map].empty() || door.reader->rule() != rule)
            continue;
        m_example = m_example ? m_example : &door;
        const SpelledName name(door.text[DoorText::Map]);
        fs::path folder = door.target.parent_path();
        const fs::path relative = folder.lexically_relative(door.from->file.parent_path());
        fromTheDoor += equalIgnoringCase(relative == "." ? "" : toUtf8(relative) + '/', name.folders) ? 1U : 0U;
        alone += name.folders.empty() ? 1U : 0U;
        hasDots = hasDots || name.start == "./" || name.folders.starts_with("../");
        if (foldCase(toUtf8(folder) + '/').ends_with('/' + foldCase(name.folders))) {
            for (auto depth = std::ranges::count(name.folders, '/'); depth > 0; --depth)
                folder = folder.parent_path();
            ++fromFolder[folder];
        }
    }
    if (!m_example)
        return;
    const auto best = std::ranges::max_element(fromFolder, {}, [](const auto& entry) { return entry.second; });
    const std::size_t fromOne = best == fromFolder.end() ? 0 : best->second;
    // While all maps lie in one folder nothing tells the three apart. Most games add the name to a folder of theirs.
    if (fromTheDoor > 0 && fromTheDoor >= alone && (hasDots ? fromTheDoor >= fromOne : fromTheDoor > fromOne))
        return;
    m_style = fromOne > 0 && fromOne >= alone ? Style::FromOneFolder : Style::NameAlone;
    if (m_style == Style::FromOneFolder)
        m_folder = best->first;
}

std::string MapSpelling::of(const fs::path& target, const fs::path& from, const Door* like) const
{
    like = like ? like : m_example;
    if (!like || like->isFile())
        return toUtf8(pathFrom(from.parent_path(), target));
    const std::string& text = like->text[DoorText::Map];
    const SpelledName old(text);
    const Door& known = like->to ? *like : m_example ? *m_example : *like;

    std::string folders;
    if (m_style == Style::FromTheDoor || (m_style == Style::FromOneFolder && isWithin(m_folder, target))) {
        const fs::path way =
            target.parent_path().lexically_relative(m_style == Style::FromTheDoor ? from.parent_path() : m_folder);
        folders = way == "." ? "" : toUtf8(way) + '/';
    } else if (m_style == Style::NameAlone && !old.suffix.empty()) {
        folders = old.folders; // Those of an export, or of the game as it is shipped.
    }

    std::string stem = toUtf8(target.stem());
    const auto inCapitals = [](std::string name) {
        std::ranges::transform(name, name.begin(), [](char letter) {
            return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        });
        return name;
    };
    if (const std::string real = toUtf8(known.target.stem());
        real != inCapitals(real) && SpelledName(known.text[DoorText::Map]).stem == inCapitals(real))
        stem = inCapitals(stem);
    const bool isOwnSuffix = hasMapSuffix(old.suffix) ||
                             (!old.suffix.empty() && equalIgnoringCase(old.suffix, toUtf8(known.target.extension())));
    std::string name = old.start + folders + stem + (isOwnSuffix ? toUtf8(target.extension()) : old.suffix);
    if (text.find('\\') != std::string::npos)
        std::ranges::replace(name, '/', '\\');
    return name;
}

} // namespace sightline
