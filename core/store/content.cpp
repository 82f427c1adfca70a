#include "core/store/content.h"
#include "core/model/memory_use.h"

namespace sightline {
namespace {

const void* loadedSourceOf(const Content& content)
{
    if (const auto* world = std::get_if<Shared<World>>(&content))
        return &*(*world)->loaded;
    if (const auto* map = std::get_if<Shared<Map>>(&content))
        return (*map)->source.loaded.get();
    if (const auto* held = std::get_if<std::shared_ptr<const Template>>(&content))
        return (*held)->source.loaded.get();
    const auto* tileset = std::get_if<Shared<Tileset>>(&content);
    return tileset ? (*tileset)->source.loaded.get() : nullptr;
}

const void* addressOf(const Content& content)
{
    return std::visit(
        []<typename Value>(const Value& value) -> const void* {
            if constexpr (std::is_same_v<Value, std::monostate>)
                return nullptr;
            else
                return &*value;
        },
        content);
}

} // namespace

ChangeSet compareSnapshots(const Snapshot& before, const Snapshot& after)
{
    ChangeSet changes = compare(before.map, after.map);
    changes.settings = before.settings != after.settings;
    changes.project = before.project != after.project;
    return changes;
}

bool isShared(const Content& a, const Content& b)
{
    return addressOf(a) == addressOf(b);
}

bool isEqual(const Content& a, const Content& b)
{
    const auto* x = std::get_if<std::shared_ptr<const Template>>(&a);
    const auto* y = std::get_if<std::shared_ptr<const Template>>(&b);
    return a == b || (x && y && **x == **y);
}

bool isInterchangeable(const Content& a, const Content& b)
{
    return loadedSourceOf(a) == loadedSourceOf(b) && isEqual(a, b);
}

std::size_t bytesOfChange(const Content& before, const Content& after)
{
    if (before.index() != after.index())
        return 0;
    if (const auto* map = std::get_if<Shared<Map>>(&before))
        return compare(**map, *std::get<Shared<Map>>(after)).bytes;
    if (const auto* tileset = std::get_if<Shared<Tileset>>(&before))
        return bytesNotShared(**tileset, *std::get<Shared<Tileset>>(after));
    if (const auto* project = std::get_if<Shared<Project>>(&before))
        return bytesNotShared(**project, *std::get<Shared<Project>>(after));
    if (const auto* world = std::get_if<Shared<World>>(&before))
        return (*world)->entries.size() * sizeof(WorldEntry);
    const auto* text = std::get_if<Shared<std::string>>(&before);
    return text ? (*text)->size() : 0;
}

} // namespace sightline
