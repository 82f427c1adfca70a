#include "core/base/text.h"
#include "core/io/extras_index.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using io::Node;
using io::NodeKind;

/// Calls `visit` with each node in `parent` and the step to it, until that returns true.
Node findStep(Node parent, const std::function<bool(Node, const ExtraPlace::Step&)>& visit)
{
    std::map<std::pair<std::string_view, std::string_view>, int> seen;
    for (const Node node : parent) {
        if (node.isScalar() || node.kind() == NodeKind::Text)
            continue;
        const bool isListed = node.key().empty() || node.key() == "property" || node.key().starts_with("wang");
        const Node name = node.field("name") ? node.field("name") : node.field("tileid");
        const std::pair identity(node.key(), isListed && name.isScalar() ? name.text() : std::string_view());
        if (visit(node, {std::string(identity.first), std::string(identity.second), seen[identity]++}))
            return node;
    }
    return {};
}

void appendMeaning(Node node, std::string& meaning)
{
    if (node.kind() == NodeKind::Text) {
        meaning += fmt::format("{:?}", trimmed(node.text()));
    } else if (node.kind() == NodeKind::String) {
        meaning += fmt::format("{:?}", node.text());
    } else if (node.begin() == node.end() && !node.raw().starts_with('<')) {
        std::ranges::copy_if(node.raw(), std::back_inserter(meaning), [](char letter) { return letter > ' '; });
    } else {
        meaning += '(';
        for (const Node child : node) {
            meaning.append(meaning.back() == '(' ? "" : ", ")
                .append(child.key())
                .append(child.key().empty() ? "" : " ");
            appendMeaning(child, meaning);
        }
        meaning += ')';
    }
}

/// Calls `visit` with each comment, processing instruction and document type in a stretch of XML.
void forEachComment(const io::Tree& tree, io::Span within, const std::function<void(io::Span)>& visit)
{
    const std::string_view bytes = std::string_view(tree.bytes).substr(0, within.end);
    for (std::size_t begin = bytes.find('<', within.begin); begin != std::string_view::npos;
         begin = bytes.find('<', begin + 1)) {
        const std::string_view rest = bytes.substr(begin);
        std::string_view ending;
        if (rest.starts_with("<!--"))
            ending = "-->";
        else if (rest.starts_with("<?") && !rest.starts_with("<?xml "))
            ending = "?>";
        else if (rest.starts_with("<!DOCTYPE"))
            ending = rest.find('[') < rest.find('>') ? "]>" : ">";
        const std::size_t close = ending.empty() ? std::string_view::npos : rest.find(ending, 2);
        if (close == std::string_view::npos)
            continue;
        visit({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(begin + close + ending.size())});
        begin += close;
    }
}

std::string meaningOfComment(std::string_view comment)
{
    std::string meaning(comment.starts_with("<!--") ? trimmed(comment.substr(4, comment.size() - 7)) : comment);
    std::erase(meaning, '\r');
    return fmt::format("{:?}", meaning);
}

/// Text in an element that has no use for any.
bool isStrayText(Node holder, Node node)
{
    constexpr std::array<std::string_view, 5> withText{"data", "chunk", "text", "property", "item"};
    return node.kind() == NodeKind::Text && std::ranges::count(withText, holder.key()) == 0 &&
           !trimmed(node.text()).empty();
}

LoadedExtras::Index::Found extraAt(const io::Tree& tree, Node node)
{
    io::Span span{node.start(), node.span().end};
    if (node.kind() == NodeKind::Text) {
        const std::string_view words = trimmed(node.raw());
        span.begin = static_cast<std::uint32_t>(words.data() - tree.bytes.data());
        span.end = span.begin + static_cast<std::uint32_t>(words.size());
    }
    Extra extra{.text = std::string(tree.slice(span))};
    appendMeaning(node, extra.meaning);
    if (tree.syntax == io::Syntax::Xml)
        forEachComment(tree, span, [&](io::Span comment) { extra.meaning += meaningOfComment(tree.slice(comment)); });
    return {std::move(extra), span};
}

} // namespace

LoadedExtras::LoadedExtras(Map map) : m_index(std::make_unique<Index>(std::move(map))) {}

LoadedExtras::~LoadedExtras() = default;

std::set<ExtraPlace> LoadedExtras::places() const
{
    std::set<ExtraPlace> places;
    for (const auto& entry : m_index->all())
        places.insert(places.end(), entry.first);
    return places;
}

std::vector<Extra> LoadedExtras::at(const ExtraPlace& place) const
{
    std::vector<Extra> extras;
    for (Index::Found& found : m_index->at(place))
        extras.push_back(std::move(found.extra));
    return extras;
}

bool LoadedExtras::has(const ExtraOwner& owner) const
{
    return static_cast<bool>(m_index->nodeOf(owner));
}

bool LoadedExtras::isSyntaxOf(const LoadedExtras& other) const
{
    const io::Source* mine = m_index->source;
    const io::Source* its = other.m_index->source;
    return !mine || !its || mine->tree.syntax == its->tree.syntax;
}

const std::map<ExtraPlace, std::vector<LoadedExtras::Index::Found>>& LoadedExtras::Index::all()
{
    if (m_all)
        return *m_all;
    const auto& found = m_all.emplace();
    if (!source)
        return found;
    findPassedOver();
    const Node root = source->tree.root();
    std::vector above{root};
    gatherComments(above, {0, root.start()}, {}, "above");
    gather(above);
    gatherComments(above, {root.span().end, static_cast<std::uint32_t>(source->tree.bytes.size())}, {}, "below");
    return found;
}

std::vector<LoadedExtras::Index::Found> LoadedExtras::Index::at(const ExtraPlace& place)
{
    if (const auto found = all().find(place); found != all().end())
        return found->second;
    const Node field = place.form == ExtraPlace::Form::Field ? holderOf(place).field(place.name) : Node();
    if (!field)
        return {};
    Found found = extraAt(source->tree, field);
    found.extra.isModelled = true;
    return {found};
}

Node LoadedExtras::Index::nodeOf(const ExtraOwner& owner)
{
    findOwners();
    const auto found = m_nodes.find(owner);
    return found == m_nodes.end() ? Node() : Node(source->tree, found->second);
}

Node LoadedExtras::Index::holderOf(const ExtraPlace& place)
{
    Node node = nodeOf(place.owner);
    for (const ExtraPlace::Step& wanted : place.path)
        node = findStep(node, [&](Node, const ExtraPlace::Step& step) { return step == wanted; });
    return node;
}

void LoadedExtras::Index::findOwners()
{
    if (!source || !m_nodes.empty())
        return;
    const auto own = [this](Origin origin, ExtraOwner owner) {
        if (origin.source == source->serial && m_owners.emplace(origin.node, owner).second)
            m_nodes.emplace(owner, origin.node);
    };
    using Kind = ExtraOwner::Kind;
    own({source->serial, source->tree.root().id()}, {});
    for (const TilesetRef& reference : map.tilesets) {
        const int id = static_cast<int>(reference.id());
        own(reference.origin, {Kind::Tileset, id});
        for (const Tile& tile : reference.tileset->tiles)
            own(tile.origin, {Kind::Tile, id, tile.id});
    }
    map.forEachLayer([&](const Layer& layer) { own(layer.origin, {Kind::Layer, number(layer.id)}); });
    map.forEachObject([&](const Layer&, const Object& object) {
        own(object.origin, {Kind::Object, number(object.id)});
    });
}

std::optional<ExtraOwner> LoadedExtras::Index::ownerAt(Node node)
{
    findOwners();
    const auto found = node ? m_owners.find(node.id()) : m_owners.end();
    return found == m_owners.end() ? std::nullopt : std::optional(found->second);
}

/// The reader knows these keys and has no use for them. They count once they are not what Tiled writes.
void LoadedExtras::Index::findPassedOver()
{
    const auto unless = [this](Node field, std::initializer_list<std::string_view> usual) {
        if (field && std::ranges::find(usual, field.text()) == usual.end())
            m_passedOver.insert(field.id());
    };
    const auto nodeAt = [this](Origin origin) {
        return origin.source == source->serial ? Node(source->tree, origin.node) : Node();
    };
    const bool isXml = source->tree.syntax == io::Syntax::Xml;
    map.forEachLayer([&](const Layer& layer) {
        const Node node = nodeAt(layer.origin);
        for (const Node attribute : isXml&& layer.as<TileLayer>() ? node.child("data") : Node()) {
            if (!attribute.isScalar())
                break;
            if (attribute.key() != "encoding" && attribute.key() != "compression")
                m_passedOver.insert(attribute.id());
        }
        if (layer.as<TileLayer>() || (isXml && layer.as<ImageLayer>() && !node.field("offsetx")))
            return;
        unless(node.field("x"), {"0"});
        unless(node.field("y"), {"0"});
    });
    for (const TilesetRef& reference : map.tilesets) {
        for (const Tile& tile : reference.tileset->tiles) {
            const Node group = nodeAt(tile.origin).child("objectgroup");
            unless(group.field("name"), {""});
            unless(group.field("draworder"), {"index"});
            unless(group.field("opacity"), {"1"});
            unless(group.field("visible"), {"1", "true"});
        }
    }
}

/// Gathers from the last of `above`, which are the nodes from the root down.
void LoadedExtras::Index::gather(std::vector<Node>& above)
{
    const Node holder = above.back();
    std::uint32_t done = holder.start();
    for (const Node node : holder) {
        gatherComments(above, {done, node.start()}, node);
        done = node.span().end;
        const bool isValue = node.kind() == NodeKind::Text || (node.key().empty() && !node.isRecord());
        if (source->foreign.contains(node.id()) || isStrayText(holder, node) || m_passedOver.contains(node.id()) ||
            (!isValue && !source->understood[node.id()])) {
            const bool isElement = node.key().empty() || (node.isRecord() && source->tree.syntax == io::Syntax::Xml);
            add(above, isElement ? ExtraPlace::Form::Element : ExtraPlace::Form::Field, node.key(),
                extraAt(source->tree, node));
        } else if (!isValue && !node.isScalar()) {
            above.push_back(node);
            gather(above);
            above.pop_back();
        }
    }
    gatherComments(above, {done, holder.span().end}, {});
}

void LoadedExtras::Index::gatherComments(const std::vector<Node>& above, io::Span gap, Node next, std::string_view name)
{
    constexpr std::uint32_t shortestComment = 5;
    if (source->tree.syntax != io::Syntax::Xml || gap.end < gap.begin + shortestComment)
        return;
    forEachComment(source->tree, gap, [&](io::Span span) {
        const std::string_view text = source->tree.slice(span);
        add(above, ExtraPlace::Form::Comment, name,
            {{.text = std::string(text), .meaning = meaningOfComment(text), .next = ownerAt(next)}, span});
    });
}

void LoadedExtras::Index::add(const std::vector<Node>& above, ExtraPlace::Form form, std::string_view name, Found found)
{
    std::size_t owner = above.size() - 1;
    while (!ownerAt(above[owner]))
        --owner;
    ExtraPlace place{.owner = ownerAt(above[owner]).value(), .form = form, .name = std::string(name)};
    for (std::size_t depth = owner + 1; depth < above.size(); ++depth) {
        findStep(above[depth - 1], [&](Node node, const ExtraPlace::Step& step) {
            if (node.id() == above[depth].id())
                place.path.push_back(step);
            return node.id() == above[depth].id();
        });
    }
    m_all.value()[place].push_back(std::move(found));
}

} // namespace sightline
