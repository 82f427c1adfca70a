#include "core/io/ldtk/source_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/within_memory.h"
#include "core/io/ldtk/read_definitions.h"
#include "core/io/ldtk/read_level.h"
#include "core/io/tiled/file_finder.h"
#include "core/platform/files.h"

#include <set>

namespace sightline::ldtk {
namespace {

/// A linear layout stores no places. LDtk shows its levels this far apart.
constexpr int linearGap = 48;

void layOutInLine(std::vector<Level>& levels, bool goesDown)
{
    double next = 0;
    for (Level& level : levels) {
        level.place.x = goesDown ? 0 : floorToInt(next);
        level.place.y = goesDown ? floorToInt(next) : 0;
        next += (goesDown ? level.place.height : level.place.width) + linearGap;
    }
}

class SourceReader {
public:
    explicit SourceReader(const std::filesystem::path& file) : m_finder(normalPath(file).parent_path())
    {
        m_source.file = normalPath(file);
    }

    Source read(const JsonValue& root)
    {
        const bool isRecord = root.kind() == io::NodeKind::Record;
        if (isRecord && !root["defs"] && root["layerInstances"])
            root.refuse(Words::tr("this is one level of an LDtk project; import the project's .ldtk file"));
        if (!isRecord || !root["defs"])
            root.refuse(Words::tr("this is not an LDtk project: it has no \"defs\""));
        readDefinitions(root["defs"], m_source);
        addWorld(root, "World");
        root["worlds"].forEach([&](const JsonValue& world) { addWorld(world, world["identifier"].text()); });
        if (m_source.worlds.empty())
            root["levels"].refuse(Words::tr("the project has no levels"));
        return std::move(m_source);
    }

private:
    void addWorld(const JsonValue& json, std::string name)
    {
        LevelWorld world{std::move(name), json["levels"].list([this](const JsonValue& each) { return levelAt(each); })};
        if (const std::string layout = json["worldLayout"].textOrBlank(); layout.starts_with("Linear"))
            layOutInLine(world.levels, layout == "LinearVertical");
        if (!world.levels.empty())
            m_source.worlds.push_back(std::move(world));
    }

    Level levelAt(const JsonValue& json)
    {
        if (++m_levels > limits::gameMaps)
            json.refuse(Words::tr("the game has more maps than the limit of {}", limits::gameMaps));
        const JsonValue path = json["externalRelPath"];
        if (!path || json["layerInstances"])
            return readLevel(json, m_source);

        const std::filesystem::path file = m_finder.findInAnyCase(path.text(), m_finder.mapFolder());
        if (file.empty())
            path.refuse(Words::tr("the level's file \"{}\" is missing", path.text()));
        if (!m_levelFiles.insert(canonicalPath(file)).second)
            path.refuse(Words::tr("two levels are kept in the file \"{}\"", path.text()));
        if ((m_levelBytes += stampOf(file).size) > limits::fileBytes)
            path.refuse(Words::tr("the levels' files together are past the limit of 1 GiB"));
        Result<std::string> bytes = readFile(file);
        if (!bytes)
            throw Refusal{bytes.error()};
        const JsonFile own(std::move(*bytes), file);
        if (JsonValue(own).kind() != io::NodeKind::Record)
            JsonValue(own).refuse(Words::tr("this is not a level of an LDtk project"));
        return readLevel(JsonValue(own), m_source);
    }

    Source m_source;
    io::FileFinder m_finder;
    std::set<std::filesystem::path> m_levelFiles;
    std::int64_t m_levelBytes = 0;
    std::int64_t m_levels = 0;
};

} // namespace

bool isLdtkFile(const std::filesystem::path& file)
{
    return equalIgnoringCase(toUtf8(file.extension()), ".ldtk");
}

Result<Source> loadSource(const std::filesystem::path& file)
{
    return readFile(file).and_then([&](std::string bytes) { return parseSource(std::move(bytes), file); });
}

Result<Source> parseSource(std::string bytes, const std::filesystem::path& file)
{
    return withinMemory(file, [&]() -> Result<Source> {
        try {
            const JsonFile json(std::move(bytes), file);
            return SourceReader(file).read(JsonValue(json));
        } catch (const Refusal& refusal) {
            return failure(refusal.problem);
        }
    });
}

} // namespace sightline::ldtk
