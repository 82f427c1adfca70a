// The part of `HeldFiles` that puts the held tilesets, templates and image sizes into whatever refers to them.

#include "core/io/stated_sheet.h"
#include "core/store/held_files.h"

#include <algorithm>

namespace sightline {
namespace {

FileRef asFound(const FileRef& file)
{
    return file.isFound() ? file : FileRef(file.text(), file.folder(), file.path());
}

} // namespace

template <typename Value>
const Value* HeldFiles::heldValue(FileKind kind, const FileRef& file) const
{
    const FileId id = find(kind, file.path());
    return id == FileId::None ? nullptr : std::get_if<Value>(&m_files.at(id).now);
}

std::optional<Image> HeldFiles::relinked(const Image& image) const
{
    // An image has content only once it was reloaded; until then, what was read along with its user is right.
    const auto* held = m_hasReloadedImages ? heldValue<Shared<Image>>(FileKind::Image, image.file) : nullptr;
    if (!held || ((*held)->size == image.size && image.file.isFound()))
        return std::nullopt;
    Image result = image;
    result.file = asFound(image.file);
    result.size = (*held)->size;
    return result;
}

Shared<Tileset> HeldFiles::linkedTileset(Shared<Tileset> tileset) const
{
    if (!m_hasReloadedImages)
        return tileset;
    const Shared<Tileset> before = tileset;
    if (const auto image = relinked(before->image))
        tileset.edit().image = *image;
    for (std::size_t index = 0; index < before->tiles.size(); ++index) {
        if (const auto image = relinked(before->tiles[index].image))
            tileset.edit().tiles[index].image = *image;
    }
    if (!tileset.sharesWith(before)) {
        tileset.edit().recount();
        noteFormerColumns(tileset.edit().formerColumns, *before, *tileset);
    }
    return tileset;
}

std::optional<TilesetRef> HeldFiles::relinked(const TilesetRef& used) const
{
    const auto* held = heldValue<Shared<Tileset>>(FileKind::Tileset, used.file);
    const Shared<Tileset> tileset = held ? *held : linkedTileset(used.tileset);
    if (tileset.sharesWith(used.tileset))
        return std::nullopt;
    TilesetRef result = used;
    result.tileset = tileset;
    noteFormerColumns(result.formerColumns, *used.tileset, *tileset);
    if (held) {
        result.file = asFound(used.file);
        result.missing = false;
    }
    return result;
}

void HeldFiles::linkInstances(Shared<Map>& map) const
{
    using Held = std::shared_ptr<const Template>;
    std::unordered_map<const std::filesystem::path*, const Held*> byPath;
    const auto heldFor = [&](const TemplateLink& link) {
        const auto [entry, isNew] = byPath.try_emplace(&link.file.path());
        if (isNew)
            entry->second = heldValue<Held>(FileKind::Template, link.file);
        return entry->second;
    };
    ObjectIds stale;
    map->forEachObject([&](const Layer&, const Object& object) {
        if (const Held* held = object.templateLink ? heldFor(*object.templateLink) : nullptr;
            held && held->get() != object.loadedTemplate())
            stale.push_back(object.id);
    });
    if (stale.empty())
        return;
    std::ranges::sort(stale);
    const Shared<Map> before = map; // It keeps the paths alive by which `byPath` goes.
    map.edit().editObjects(stale, [&](Object& object) {
        const TemplateLink old = object.templateLink.value_or(TemplateLink());
        const Held& held = *heldFor(old);
        const bool inheritsAnew = !old.loaded || old.loaded->object != held->object;
        if (inheritsAnew)
            object.overrides = statedFields(object);
        object.templateLink = TemplateLink{asFound(old.file), held};
        if (inheritsAnew)
            inheritFromTemplate(object);
    });
}

Shared<Map> HeldFiles::linkedMap(Shared<Map> map) const
{
    for (std::size_t index = 0; index < map->tilesets.size(); ++index) {
        if (auto used = relinked(map->tilesets[index]))
            map.edit().tilesets[index] = std::move(*used);
    }
    std::vector<std::pair<LayerId, Image>> pictures;
    if (m_hasReloadedImages) {
        map->forEachLayer([&](const Layer& layer) {
            if (auto image = layer.as<ImageLayer>() ? relinked(layer.as<ImageLayer>()->image) : std::nullopt)
                pictures.emplace_back(layer.id, std::move(*image));
        });
    }
    for (const auto& [layer, image] : pictures)
        map.edit().findLayer(layer)->as<ImageLayer>()->image = image;
    if (m_templateCount > 0)
        linkInstances(map);
    return map;
}

Content HeldFiles::linked(const Content& content) const
{
    if (const auto* map = std::get_if<Shared<Map>>(&content))
        return linkedMap(*map);
    if (const auto* tileset = std::get_if<Shared<Tileset>>(&content))
        return linkedTileset(*tileset);
    if (const auto* held = std::get_if<std::shared_ptr<const Template>>(&content); held && (*held)->tileset) {
        if (auto used = relinked((*held)->tileset.value_or(TilesetRef()))) {
            Template result = **held;
            result.tileset = std::move(used);
            return std::make_shared<const Template>(std::move(result));
        }
    }
    return content;
}

void HeldFiles::relink(FileId id)
{
    HeldFile& file = m_files.at(id);
    const Content now = linked(file.now);
    file.saved = isShared(file.now, file.saved) ? now : linked(file.saved);
    if (!isShared(std::exchange(file.now, now), now))
        touched.insert(id);
}

void HeldFiles::relinkUsersOf(FileId id)
{
    touched.insert(id);
    const FileKind kind = m_files.at(id).kind;
    m_hasReloadedImages = m_hasReloadedImages || kind == FileKind::Image;
    if (kind == FileKind::Map || kind == FileKind::Project || kind == FileKind::World)
        return;
    const std::vector<FileId> maps = mapsUsing({id});
    if (kind == FileKind::Settings) {
        for (const FileId map : maps)
            applySettings(map);
        return;
    }
    // An image goes into a tileset, a tileset into a template, and all of them into a map.
    for (const FileKind stage : {FileKind::Tileset, FileKind::Template}) {
        if (kind != FileKind::Image && (stage == FileKind::Tileset || kind == FileKind::Template))
            continue;
        for (const auto& [other, file] : m_files) {
            if (file.kind == stage)
                relink(other);
        }
    }
    for (const FileId map : maps)
        relink(map);
}

} // namespace sightline
