#include "core/objects/tools/markings.h"

#include "core/geometry/object_geometry.h"
#include "core/geometry/polygon.h"
#include "core/model/resolve.h"
#include "core/objects/links.h"

#include <unordered_map>

namespace sightline {
namespace {

/// A few objects from the middle of each square of a lattice. It is fixed to the scene, so panning keeps the sample.
void sampleCrowd(const ObjectIndex& index, LayerId layer, const Rect& area, double spacing,
                 std::vector<const Object*>& found)
{
    constexpr std::size_t few = 6;
    for (int row = floorToInt(area.y / spacing); row <= floorToInt(area.bottom() / spacing); ++row) {
        for (int column = floorToInt(area.x / spacing); column <= floorToInt(area.right() / spacing); ++column) {
            Rect square{column * spacing, row * spacing, spacing, spacing};
            std::size_t held = index.count(layer, square, few);
            for (int halved = 0; halved < 8 && held == few; ++halved) {
                const Rect smaller = square.grown(-square.width / 4);
                held = index.count(layer, smaller, few);
                if (held > 0)
                    square = smaller;
            }
            const auto objects = index.query(layer, square);
            if (const auto first = std::ranges::min_element(objects, {}, &Object::id); first != objects.end())
                found.push_back(*first);
        }
    }
}

/// The middle of a polyline's bounds may be empty ground, so arrows go to where it starts.
Rect arrowTarget(const Map& map, const Projection& projection, const Object& object)
{
    if (object.shape != Shape::Polyline || object.points.empty())
        return objectBounds(map, projection, object);
    const Point start = objectOutline(map, projection, object).front();
    return {start.x, start.y, 0, 0};
}

/// Where the line from the middle of `box` towards `to` leaves it.
Point edgeTowards(const Rect& box, Point to)
{
    const Point way = to - box.center();
    const auto share = [](double side, double distance) { return distance == 0 ? 1 : side / 2 / std::abs(distance); };
    return box.center() + way * std::min({share(box.width, way.x), share(box.height, way.y), 1.0});
}

/// Thousands of layers are a crowd too, however few objects each has: those below the top several thousand objects
/// are left out, apart from the current one. `only`, if it is given, has the ids that count.
std::vector<PlacedObject> objectsInViewAmong(const Editor& editor, const ViewPort& view, double spacing,
                                             const ObjectIds* only)
{
    constexpr std::size_t enough = 8 * markedCrowd;
    std::vector<PlacedObject> found;
    const std::vector<PlacedLayer> layers = shownObjectLayers(editor.map(), view.parallaxCenter);
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const PlacedLayer& placed = *layer;
        if (found.size() >= enough && placed.layer->id != editor.currentLayer())
            continue;
        const Rect area = view.visible.translated(placed.offset * -1);
        std::vector<const Object*> objects;
        if (placed.layer->as<ObjectLayer>()->objects.size() < markedCrowd ||
            editor.objectIndex().count(placed.layer->id, area, markedCrowd) < markedCrowd)
            objects = editor.objectIndex().query(placed.layer->id, area);
        else
            sampleCrowd(editor.objectIndex(), placed.layer->id, area, spacing / view.zoom, objects);
        for (auto object = objects.rbegin(); object != objects.rend(); ++object) {
            if (!only || std::ranges::binary_search(*only, (*object)->id))
                found.push_back({*object, placed.layer->id, placed.offset});
        }
    }
    std::ranges::reverse(found);
    return found;
}

} // namespace

std::vector<PlacedObject> objectsInView(const Editor& editor, const ViewPort& view, double spacing)
{
    return objectsInViewAmong(editor, view, spacing, nullptr);
}

std::vector<PlacedObject> selectionInView(const Editor& editor, const ViewPort& view, double spacing)
{
    const ObjectIds& ids = editor.selection();
    if (ids.empty())
        return {};
    if (ids.size() > markedCrowd)
        return objectsInViewAmong(editor, view, spacing, &ids);
    const Projection projection(editor.map().grid);
    std::vector<PlacedObject> found = shownObjects(shownObjectLayers(editor.map(), view.parallaxCenter), ids);
    std::erase_if(found, [&](const PlacedObject& placed) {
        return !objectBounds(editor.map(), projection, *placed.object)
                    .translated(placed.offset)
                    .intersects(view.visible);
    });
    return found;
}

std::vector<Overlay::Path> selectionOutlines(const Editor& editor, const ViewPort& view)
{
    std::vector<Overlay::Path> paths;
    for (const PlacedObject& placed : selectionInView(editor, view, 48)) {
        Overlay::Path path = outlinePath(editor.map(), placed, Overlay::Role::Selection);
        // What is too small to be seen gets a ring.
        if (const Rect box = boxAround(path.points); std::max(box.width, box.height) * view.zoom < 3)
            path.points = {box.center()};
        paths.push_back(std::move(path));
    }
    return paths;
}

std::vector<Overlay::Path> shapeOutlines(const Editor& editor, const ViewPort& view)
{
    std::vector<Overlay::Path> paths;
    for (const PlacedObject& placed : objectsInView(editor, view, 48)) {
        if (placed.object->visible && !isTileObject(*placed.object))
            paths.push_back(outlinePath(editor.map(), placed, Overlay::Role::Hover));
    }
    return paths;
}

LinkArrows::LinkArrows(Editor& editor)
    : m_editor(editor),
      m_listening(editor.document().changed.connect([this](const ChangeSet& changes, const Snapshot&) {
          m_known = m_known && !changes.project && !changes.tilesets && !changes.mapSettings && !touchesLinks(changes);
      }))
{}

std::vector<LinkArrow> LinkArrows::in(const ViewPort& view)
{
    if (!std::exchange(m_known, true))
        gather();
    std::unordered_map<LayerId, Point> offsets;
    for (const PlacedLayer& placed : shownObjectLayers(m_editor.map(), view.parallaxCenter))
        offsets.emplace(placed.layer->id, placed.offset);
    std::vector<LinkArrow> selected;
    std::vector<LinkArrow> others;
    for (const auto& [source, target] : m_links) {
        if (!offsets.contains(source.layer) || !offsets.contains(target.layer))
            continue;
        const Rect from = source.bounds.translated(offsets[source.layer]);
        const Rect to = target.bounds.translated(offsets[target.layer]);
        if (!from.united(to).intersects(view.visible))
            continue;
        const bool overlap = from.grown(1).intersects(to);
        const LinkArrow arrow{overlap ? from.center() : edgeTowards(from, to.center()),
                              overlap ? to.center() : edgeTowards(to, from.center()),
                              std::ranges::binary_search(m_editor.selection(), source.id) ||
                                  std::ranges::binary_search(m_editor.selection(), target.id)};
        if (auto& list = arrow.selected ? selected : others; list.size() < most)
            list.push_back(arrow);
    }
    others.resize(std::min(others.size(), most - selected.size()));
    others.insert(others.end(), selected.begin(), selected.end());
    return others;
}

bool LinkArrows::touchesLinks(const ChangeSet& changes) const
{
    return std::ranges::any_of(changes.objects, [this](const ChangeSet::ObjectChange& change) {
        const bool sameProperties =
            !change.after ||
            (change.before ? change.before->properties == change.after->properties : change.after->properties.empty());
        return !sameProperties || std::ranges::binary_search(m_linked, change.id);
    });
}

void LinkArrows::gather()
{
    const Map& map = m_editor.map();
    const auto links = linksAmongObjects(map, m_editor.document().project());
    m_linked.clear();
    for (const ObjectLink& link : links)
        m_linked.insert(m_linked.end(), {link.from, link.to});
    std::ranges::sort(m_linked);
    m_linked.erase(std::unique(m_linked.begin(), m_linked.end()), m_linked.end());

    const Projection projection(map.grid);
    std::unordered_map<ObjectId, End> ends;
    map.forEachObject(m_linked, [&](const Layer& layer, const Object& object) {
        if (object.visible)
            ends.emplace(object.id, End{object.id, layer.id, arrowTarget(map, projection, object)});
    });
    m_links.clear();
    for (const ObjectLink& link : links) {
        if (link.from != link.to && ends.contains(link.from) && ends.contains(link.to))
            m_links.push_back({ends[link.from], ends[link.to]});
    }
}

} // namespace sightline
