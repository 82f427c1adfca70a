#include "core/ldtk/destination.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/platform/paths.h"

#include <algorithm>

namespace sightline::ldtk {

namespace fs = std::filesystem;

namespace {

/// Windows takes these for devices, with any suffix.
bool isDeviceName(std::string_view name)
{
    const std::string stem = foldCase(name.substr(0, name.find('.')));
    const bool isNumbered = stem.size() == 4 && stem.back() >= '0' && stem.back() <= '9';
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (isNumbered && (stem.starts_with("com") || stem.starts_with("lpt")));
}

} // namespace

std::string UniqueNames::take(const std::string& wanted)
{
    const auto [entry, isFree] = m_lastNumbers.try_emplace(foldCase(wanted), 1);
    std::string name = wanted;
    for (bool isTaken = !isFree; isTaken; isTaken = !m_lastNumbers.try_emplace(foldCase(name), 1).second)
        name = wanted + '_' + std::to_string(++entry->second);
    return name;
}

std::string safeFileName(std::string_view name)
{
    constexpr std::size_t mostBytes = 120;
    constexpr std::string_view forbidden = "/\\:*?\"<>|\x7f";
    std::string safe(name.substr(0, mostBytes));
    safe.resize(firstInvalidUtf8(safe).value_or(safe.size()));
    for (std::size_t at = 0; at < safe.size(); ++at) {
        const bool isAtEnd = at == 0 || at + 1 == safe.size();
        if (static_cast<unsigned char>(safe[at]) < ' ' || forbidden.find(safe[at]) != forbidden.npos ||
            (isAtEnd && (safe[at] == '.' || safe[at] == ' ')))
            safe[at] = '_';
    }
    return safe.empty() || isDeviceName(safe) ? '_' + safe : safe;
}

Destination::Destination(const fs::path& source, const fs::path& folder)
    : m_folder(normalPath(folder / "file").parent_path()), m_finder(source.parent_path())
{}

fs::path Destination::claim(const fs::path& within, std::string_view name, std::string_view suffix)
{
    return within / pathFromUtf8(m_names[within / suffix].take(safeFileName(name)) + std::string(suffix));
}

FileRef Destination::referTo(const std::string& path, const fs::path& from)
{
    if (path.empty())
        return {};
    fs::path file = m_finder.findInAnyCase(path, m_finder.mapFolder());
    if (file.empty()) {
        std::string slashed = path;
        std::ranges::replace(slashed, '\\', '/');
        file = m_finder.mapFolder() / pathFromUtf8(slashed);
        report.add(Report::Kind::Lost, Words::tr("The file \"{}\" is missing.", path));
    }
    return FileRef::to(file, from);
}

FileRef referToNew(const fs::path& file, const fs::path& from)
{
    return {toUtf8(file.lexically_relative(from)), from, file};
}

} // namespace sightline::ldtk
