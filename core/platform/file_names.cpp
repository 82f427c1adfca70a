#include "core/platform/file_names.h"

#include "core/base/text.h"

namespace sightline {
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

} // namespace sightline
