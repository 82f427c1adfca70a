#pragma once

#include "core/io/map_file.h"
#include "core/platform/files.h"
#include "tests/support/folders.h"

#include <stdexcept>

// Small maps as text, for the tests of reading and writing.
namespace sightline::test {

/// A 2×2 map with `content` inside.
inline std::string tmxWith(const std::string& content, const std::string& attributes = R"(width="2" height="2")")
{
    return R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" )" + attributes + ">" + content + "</map>";
}

inline std::string jsonWith(const std::string& layers, const std::string& members = R"("width":2,"height":2)")
{
    return R"({"orientation":"orthogonal","tilewidth":16,"tileheight":16,)" + members + R"(,"layers":[)" + layers +
           "]}";
}

template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(describe(result.error()));
    return std::move(*result);
}

/// No other file is looked at.
inline Loaded<Map> parsed(const std::string& text, const std::filesystem::path& file = "/maps/map")
{
    return orThrow(parseMap(text, file, {.followReferences = false}));
}

inline std::string written(const Map& map, const std::filesystem::path& file = "/maps/map")
{
    return orThrow(mapText(map, file));
}

inline std::filesystem::path casePath(const std::string& name)
{
    return fixturePath("cases/" + name);
}

inline Map loadedCase(const std::string& name)
{
    return orThrow(loadMap(casePath(name))).value;
}

inline std::string allMessages(const Problems& problems)
{
    std::string text;
    for (const Problem& problem : problems)
        text += describe(problem) + "\n";
    return text;
}

} // namespace sightline::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string searched = std::string(text);                                                                \
        QVERIFY2(searched.find(part) != std::string::npos, searched.c_str());                                          \
    } while (false)
