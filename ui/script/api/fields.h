#pragma once

#include "core/base/limits.h"
#include "ui/script/api/images.h"
#include "ui/script/drafts/map_parts.h"
#include "ui/script/engine/members.h"

#include <fmt/format.h>

// Most of the API's properties are one field of the model, and these define such a one in a line.
namespace sightline::script {

[[nodiscard]] inline const Map& modelOf(MapDraft& node)
{
    return node.map();
}
[[nodiscard]] inline const Layer& modelOf(LayerNode& node)
{
    return node.layer();
}
[[nodiscard]] inline const Object& modelOf(ObjectNode& node)
{
    return node.object();
}
[[nodiscard]] inline const Tileset& modelOf(TilesetDraft& node)
{
    return node.tileset();
}
[[nodiscard]] inline const Tile& modelOf(TileNode& node)
{
    return node.entry();
}

/// Throws unless the number is from `least` to `most`.
template <typename Number>
Number within(Number number, Number least, Number most)
{
    if (number < least || number > most)
        throw ScriptError(fmt::format("This takes a number from {} to {}, and was given {}.", least, most, number));
    return number;
}

/// Defines the fields of the model that stands behind a `Kind` of node. `reach` is a pointer to the field, or a lambda
/// that leads to it in a model that may or may not be constant.
template <typename Kind>
class Fields {
    using Model = std::remove_cvref_t<decltype(modelOf(std::declval<Kind&>()))>;
    template <typename Reach>
    using Value = std::remove_cvref_t<std::invoke_result_t<Reach, Model&>>;

public:
    explicit Fields(Members& members) : m_members(members) {}

    template <typename Reach>
    Fields& plain(const char* name, Reach reach)
    {
        return add(
            name, reach, [](const Value<Reach>& value) { return value; }, fromJs<Value<Reach>>);
    }
    /// A number or an enum, which is from `least` to `most`.
    template <typename Reach, typename Number>
    Fields& bounded(const char* name, Reach reach, Number least, Number most)
    {
        return add(
            name, reach, [](Value<Reach> value) { return value; },
            [least, most](const QJSValue& value) {
                return static_cast<Value<Reach>>(within(fromJs<Number>(value), least, most));
            });
    }
    /// A length in pixels.
    template <typename Reach>
    Fields& side(const char* name, Reach reach)
    {
        return bounded(name, reach, 0, limits::tileSide);
    }
    /// An enum that scripts number otherwise: `order` has its values from `first` on.
    template <typename Reach>
    Fields& choice(const char* name, Reach reach, const std::vector<Value<Reach>>& order, int first = 0)
    {
        return add(
            name, reach,
            [order, first](Value<Reach> value) {
                return first + static_cast<int>(std::ranges::find(order, value) - order.begin());
            },
            [order, first](const QJSValue& value) {
                return order[static_cast<std::size_t>(
                    within(value.toInt(), first, first + static_cast<int>(order.size()) - 1) - first)];
            });
    }
    /// One that may be unset.
    template <typename Reach>
    Fields& color(const char* name, Reach reach)
    {
        return add(name, reach, asQColor, [](const QJSValue& value) { return asColor(fromJs<QColor>(value)); });
    }

private:
    template <typename Reach, typename Show, typename Read>
    Fields& add(const char* name, Reach reach, Show show, Read read)
    {
        m_members.property(
            name, [reach, show](Kind& self) { return show(std::invoke(reach, modelOf(self))); },
            [reach, read](Kind& self, const QJSValue& given) {
                if (const Value<Reach> value = read(given); value != std::invoke(reach, modelOf(self)))
                    self.edit([&](Model& model) { std::invoke(reach, model) = value; });
            });
        return *this;
    }

    Members& m_members;
};

} // namespace sightline::script
