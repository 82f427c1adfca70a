#include "core/exporting/class_defaults.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"

namespace sightline {
namespace {

class DefaultsSpeller {
public:
    explicit DefaultsSpeller(const Project& project) : m_project(project) {}

    Status spellOut(Map& map)
    {
        ObjectIds all;
        map.forEachObject([&](const Layer&, const Object& object) { all.push_back(object.id); });
        std::ranges::sort(all);
        // The objects come first, so that they take from their tiles only what those state.
        map.editObjects(all, [&](Object& object) { complete(object, map); });
        map.editEachLayer([&](Layer& layer) { complete(layer, ClassUse::Layer); });
        complete(map, ClassUse::Map);
        for (TilesetRef& used : map.tilesets)
            complete(used.tileset.edit());
        if (isPastLimit())
            return failure(Words::tr("with the defaults of their classes, the properties would be past the limit of "
                                     "{} MiB, or be nested more than {} deep",
                                     limits::inheritedBytes >> 20, limits::nesting));
        return {};
    }

private:
    [[nodiscard]] bool isPastLimit() const { return m_bytes > limits::inheritedBytes; }

    /// Counts what the properties grow to before they do: a few classes that hold each other can ask for terabytes.
    void weigh(const Properties& properties, bool areCopied)
    {
        constexpr std::int64_t bytesOfEach = 64;
        if (m_open.size() > std::size_t{limits::nesting})
            m_bytes += limits::inheritedBytes + 1;
        for (const Property& property : properties) {
            if (isPastLimit())
                return;
            if (areCopied)
                m_bytes += bytesOfEach + std::ssize(property.name) + std::ssize(valueText(property.value));
            const auto* members = std::get_if<Properties>(&property.value);
            const Properties* declared = declaredMembers(property, m_project);
            if (!members)
                continue;
            const bool isFilledIn = declared && std::ranges::count(m_open, declared) == 0;
            m_open.push_back(declared);
            weigh(*members, areCopied);
            if (isFilledIn)
                weigh(*declared, true);
            m_open.pop_back();
        }
    }

    /// `own` on top of `lent`, on top of the members of `type`.
    Properties completed(const CustomClass* type, const Properties& lent, const Properties& own)
    {
        if (type)
            weigh(type->members, true);
        weigh(lent, true);
        weigh(own, false);
        if (isPastLimit())
            return own;
        Properties all = type ? type->members : Properties();
        overlayProperties(all, lent);
        overlayProperties(all, own);
        return all.empty() ? all : resolvedProperties(m_noTiles, {.properties = std::move(all)}, m_project);
    }

    void complete(Object& object, const Map& map)
    {
        const auto tile = tileOf(map, object);
        const Tile* entry = tile ? tile->entry() : nullptr;
        object.className = classOf(map, object);
        object.properties = completed(m_project.findObjectClass(object.className),
                                      *(entry ? entry->properties : SharedProperties()), object.properties);
    }

    template <typename Owner>
    void complete(Owner& owner, ClassUse use)
    {
        owner.properties = completed(m_project.findClass(owner.className, use), {}, owner.properties);
    }

    void complete(Tileset& tileset)
    {
        complete(tileset, ClassUse::Tileset);
        for (Tile& tile : tileset.tiles) {
            complete(tile, ClassUse::Tile);
            for (Object& shape : tile.collision)
                complete(shape, m_noTiles);
        }
        for (WangSet& set : tileset.wangSets) {
            complete(set, ClassUse::WangSet);
            for (WangColor& color : set.colors)
                complete(color, ClassUse::WangColor);
        }
    }

    const Project& m_project;
    const Map m_noTiles{};
    std::int64_t m_bytes = 0;
    std::vector<const Properties*> m_open; ///< The classes that are being weighed, from the outermost.
};

} // namespace

Status spellOutClassDefaults(Map& map, const Project& project)
{
    return DefaultsSpeller(project).spellOut(map);
}

} // namespace sightline
