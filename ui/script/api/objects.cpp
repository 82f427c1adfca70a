#include "ui/common/convert.h"
#include "ui/script/api/api.h"
#include "ui/script/api/fields.h"
#include "ui/script/session.h"

namespace sightline::script {
namespace {

/// As scripts number them.
constexpr std::array scriptShapes{Shape::Rectangle, Shape::Polygon, Shape::Polyline, Shape::Ellipse,
                                  Shape::Text,      Shape::Point,   Shape::Capsule};
/// In the order of the model's enums.
constexpr std::array alignmentsAcross{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
constexpr std::array alignmentsDown{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
constexpr std::array<std::pair<const char*, bool Text::*>, 5> fontSwitches{{{"bold", &Text::bold},
                                                                            {"italic", &Text::italic},
                                                                            {"underline", &Text::underline},
                                                                            {"strikeOut", &Text::strikeout},
                                                                            {"kerning", &Text::kerning}}};

void editWords(const ObjectNode& node, const std::function<void(Text&)>& change)
{
    Text text = *node.object().text;
    change(text);
    if (text != *node.object().text)
        node.edit([&](Object& object) { object.text = text; });
}

template <typename Enum, std::size_t count>
Enum alignmentAmong(const std::array<Qt::AlignmentFlag, count>& flags, int given)
{
    const auto found = std::ranges::find_if(flags, [given](Qt::AlignmentFlag flag) { return (given & flag) != 0; });
    return static_cast<Enum>(found == flags.end() ? 0 : found - flags.begin());
}

void defineObjectText(Members& object)
{
    object
        .property(
            "text", [](ObjectNode& self) { return self.object().text->text; },
            [](ObjectNode& self, const std::string& words) { editWords(self, [&](Text& text) { text.text = words; }); })
        .property(
            "wordWrap", [](ObjectNode& self) { return self.object().text->wrap; },
            [](ObjectNode& self, bool wraps) { editWords(self, [&](Text& text) { text.wrap = wraps; }); })
        .property(
            "textColor", [](ObjectNode& self) { return asQColor(self.object().text->color); },
            [](ObjectNode& self, const QColor& color) {
                editWords(self, [&](Text& text) { text.color = ui::toColor(color); });
            })
        .property(
            "textAlignment",
            [](ObjectNode& self) {
                const Text& text = *self.object().text;
                return (alignmentsAcross.at(static_cast<std::size_t>(text.horizontalAlignment)) |
                        alignmentsDown.at(static_cast<std::size_t>(text.verticalAlignment)))
                    .toInt();
            },
            [](ObjectNode& self, int flags) {
                editWords(self, [&](Text& text) {
                    text.horizontalAlignment = alignmentAmong<HorizontalAlignment>(alignmentsAcross, flags);
                    text.verticalAlignment = alignmentAmong<VerticalAlignment>(alignmentsDown, flags);
                });
            })
        .property(
            "font",
            [](ObjectNode& self) {
                const Text& text = *self.object().text;
                QJSValue font = objectOf({{"family", toJs(text.fontFamily)}, {"pixelSize", text.pixelSize}});
                for (const auto& [name, field] : fontSwitches)
                    font.setProperty(name, text.*field);
                return Runtime::ofThisThread().help("font", {font});
            },
            [](ObjectNode& self, const QJSValue& font) {
                editWords(self, [&](Text& text) {
                    text.fontFamily =
                        fromJs<std::optional<std::string>>(font.property("family")).value_or(text.fontFamily);
                    text.pixelSize =
                        within(fromJs<std::optional<int>>(font.property("pixelSize")).value_or(text.pixelSize), 1,
                               limits::tileSide);
                    for (const auto& [name, field] : fontSwitches)
                        text.*field = fromJs<std::optional<bool>>(font.property(name)).value_or(text.*field);
                });
            });
}

void setObjectTile(ObjectNode& node, const std::shared_ptr<TileNode>& tile)
{
    const auto former = tileOf(node.home->map(), node.object());
    if (node.home->tileFor(former) == tile)
        return;
    const Gid flips = former ? former->flips : 0;
    const auto sizeOf = [](const std::optional<TilePicture>& picture) {
        return picture ? picture->part.size().toSize() : Size();
    };
    const Size formerSize = former ? sizeOf(former->tileset().pictureOf(former->id)) : Size();
    const Gid gid = tile ? node.home->gidOf(*tile->owner, tile->id) | flips : 0;
    node.edit([&](Object& object) {
        object.gid = gid;
        // An object that was as large as its tile stays so.
        if (tile && object.size == formerSize)
            object.size = sizeOf(tile->owner->tileset().pictureOf(tile->id));
    });
}

void defineObjectFlip(Members& object, const char* name, Gid flip)
{
    object.property(
        name,
        [flip](ObjectNode& self) {
            return (tileOf(self.home->map(), self.object()).value_or(TileRef()).flips & flip) != 0;
        },
        [flip](ObjectNode& self, bool isFlipped) {
            const auto tile = tileOf(self.home->map(), self.object());
            if (!tile || ((tile->flips & flip) != 0) == isFlipped)
                return;
            const Gid flips = tile->flips ^ flip;
            const Gid gid = self.home->gidOf(*self.home->tilesetFor(*tile->owner), tile->id) | flips;
            self.edit([gid](Object& edited) { edited.gid = gid; });
        });
}

} // namespace

void defineObjects(Session& session)
{
    Members object = Members::ofClass("MapObject", "TiledObject");
    Fields<ObjectNode>(object)
        .plain("name", &Object::name)
        .plain("type", &Object::className)
        .plain("pos", &Object::position)
        .plain("size", &Object::size)
        .plain(
            "x", [](auto& model) -> auto& { return model.position.x; })
        .plain(
            "y", [](auto& model) -> auto& { return model.position.y; })
        .plain(
            "width", [](auto& model) -> auto& { return model.size.width; })
        .plain(
            "height", [](auto& model) -> auto& { return model.size.height; })
        .plain("rotation", &Object::rotation)
        .plain("visible", &Object::visible)
        .bounded("opacity", &Object::opacity, 0.0, 1.0)
        .choice("shape", &Object::shape, {scriptShapes.begin(), scriptShapes.end()});
    defineObjectText(object);
    defineObjectFlip(object, "tileFlippedHorizontally", flipHorizontal);
    defineObjectFlip(object, "tileFlippedVertically", flipVertical);
    object
        .constructor([&session](const QJSValue& first, const std::string& name) {
            if (!first.isNumber())
                return looseObject(session.drafts(), {.name = fromJs<std::string>(first)});
            return looseObject(
                session.drafts(),
                {.name = name, .shape = scriptShapes.at(checkedIndex(first.toInt(), scriptShapes.size()))});
        })
        .numbered("Rectangle Polygon Polyline Ellipse Text Point Capsule")
        .property("id", [](ObjectNode& self) { return std::max(0, number(self.object().publicId())); })
        .property("layer", [](ObjectNode& self) { return self.layer(); })
        .property("map", [](ObjectNode& self) { return asTileMap(*self.home); })
        .method("resolvedClassName", [](ObjectNode& self) { return classOf(self.home->current(), self.object()); })
        .property(
            "polygon", [](ObjectNode& self) { return *self.object().points; },
            [](ObjectNode& self, const std::vector<Point>& points) {
                self.edit([&](Object& edited) { edited.points = points; });
            })
        .property(
            "tile", [](ObjectNode& self) { return self.home->tileFor(tileOf(self.home->map(), self.object())); },
            [](ObjectNode& self, const std::shared_ptr<TileNode>& tile) { setObjectTile(self, tile); })
        .property(
            "selected",
            [](ObjectNode& self) { return std::ranges::binary_search(self.home->choices.objects, self.id); },
            [](ObjectNode& self, bool isSelected) {
                ObjectIds& selected = self.home->choices.objects;
                const auto [first, last] = std::equal_range(selected.begin(), selected.end(), self.id);
                const auto place = selected.erase(first, last);
                if (isSelected)
                    selected.insert(place, self.id);
            });
}

} // namespace sightline::script
