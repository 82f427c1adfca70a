#include "core/io/extras_index.h"
#include "core/io/syntax/layout.h"

namespace sightline {
namespace {

using FoundExtra = LoadedExtras::Index::Found;

/// Reads `text`, which holds the parts of `model` in their order, and gives them the ids that they have there.
Result<Map> readWithIdsOf(std::string text, const Map& model)
{
    auto loaded = parseMap(std::move(text), model.source.loaded->file, {.followReferences = false});
    if (!loaded)
        return failure(loaded.error());
    Map& map = loaded->value;
    for (std::size_t index = 0; index < std::min(map.tilesets.size(), model.tilesets.size()); ++index)
        map.tilesets[index].identity = model.tilesets[index].identity;
    std::vector<const Layer*> layers;
    model.forEachLayer([&](const Layer& layer) { layers.push_back(&layer); });
    std::size_t next = 0;
    map.editEachLayer([&](Layer& layer) {
        const Layer& original = *layers.at(next++);
        layer.id = original.id;
        auto* content = layer.as<ObjectLayer>();
        if (!content)
            return;
        const ObjectList read = std::exchange(content->objects, {});
        auto known = original.as<ObjectLayer>()->objects.begin();
        for (Object object : read) {
            object.id = (known++)->id;
            content->objects.append(std::move(object));
        }
    });
    // The ids that were made up on loading may have been other ones, but no save must count them as a change.
    const auto source = std::make_shared<io::Source>(*map.source.loaded);
    map.source.loaded.reset();
    source->value = map;
    map.source.loaded = source;
    return std::move(map);
}

/// What is to leave and to join one element, object or array.
struct HolderEdits {
    std::set<std::uint32_t> removed{}; ///< Where they begin.
    std::vector<std::pair<ExtraPlace, Extra>> added{};
};

class ExtrasWriter {
public:
    explicit ExtrasWriter(const Map& map) : m_index(map), m_tree(m_index.source->tree) {}

    /// Returns the places that are not there.
    std::vector<ExtraPlace> plan(Extras wanted)
    {
        for (const auto& entry : m_index.all())
            wanted.try_emplace(entry.first);
        std::vector<ExtraPlace> homeless;
        for (const auto& entry : wanted) {
            if (const io::Node holder = m_index.holderOf(entry.first))
                planPlace(holder, entry.first, entry.second);
            else if (!std::ranges::all_of(entry.second, &Extra::isModelled))
                homeless.push_back(entry.first);
        }
        for (const auto& entry : m_edits) {
            if (m_tree.syntax == io::Syntax::Xml)
                addToElement(io::Node(m_tree, entry.first), entry.second);
            else
                editContainer(io::Node(m_tree, entry.first), entry.second);
        }
        return homeless;
    }

    /// Nothing if the bytes are right as they are.
    std::optional<std::string> text()
    {
        if (m_splices.empty())
            return std::nullopt;
        return io::joined(io::splicedPieces(m_tree, {0, static_cast<std::uint32_t>(m_tree.bytes.size())}, m_splices));
    }

private:
    void insert(std::uint32_t at, std::string text) { m_splices.push_back({{at, at}, std::move(text)}); }

    void planPlace(io::Node holder, const ExtraPlace& place, std::vector<Extra> missing)
    {
        std::vector<FoundExtra> surplus = m_index.at(place);
        if (std::ranges::all_of(missing, &Extra::isModelled) &&
            std::ranges::all_of(surplus, [](const FoundExtra& found) { return found.extra.isModelled; }))
            return;
        std::unordered_map<std::string, int> lacking;
        for (const Extra& extra : missing)
            ++lacking[extra.meaning];
        for (const FoundExtra& found : surplus)
            --lacking[found.extra.meaning];
        if (std::ranges::equal(surplus, missing, {}, &FoundExtra::extra))
            return;
        // Elements that have only changed their order are all written anew. A comment stays with what it is about.
        if (place.form == ExtraPlace::Form::Comment ||
            std::ranges::any_of(lacking, [](const auto& entry) { return entry.second != 0; })) {
            std::unordered_map<std::string, int> toAdd = lacking;
            std::erase_if(missing, [&](const Extra& extra) { return toAdd[extra.meaning]-- <= 0; });
            std::erase_if(surplus, [&](const FoundExtra& found) { return lacking[found.extra.meaning]++ >= 0; });
        }
        for (std::size_t index = 0; index < std::max(surplus.size(), missing.size()); ++index) {
            if (index >= surplus.size()) {
                m_edits[holder.id()].added.emplace_back(place, missing[index]);
            } else if (const io::Span span = surplus[index].span; index < missing.size()) {
                m_splices.push_back({span, missing[index].text});
            } else if (m_tree.syntax == io::Syntax::Xml) {
                m_splices.push_back({{io::spaceStart(m_tree.bytes, span.begin), span.end}, ""});
            } else {
                m_edits[holder.id()].removed.insert(span.begin);
            }
        }
    }

    void addToElement(io::Node element, const HolderEdits& edits)
    {
        const std::string lineEnd(io::lineEndOf(m_tree.bytes));
        const std::string outer(element.id() == 0 ? lineEnd : io::lineBreakBefore(m_tree, element));
        std::string inner = outer.empty() ? "" : outer + ' ';
        std::uint32_t tagEnd = element.start() + 1 + static_cast<std::uint32_t>(element.key().size());
        std::unordered_set<io::NodeId> children;
        for (const io::Node child : element) {
            children.insert(child.id());
            if (child.kind() == io::NodeKind::String)
                tagEnd = child.span().end;
            else
                inner = child.isRecord() ? io::lineBreakBefore(m_tree, child) : "";
        }
        std::string content;
        for (const auto& entry : edits.added) {
            const ExtraPlace& place = entry.first;
            const Extra& extra = entry.second;
            const bool isComment = place.form == ExtraPlace::Form::Comment;
            const io::Node next = extra.next ? m_index.nodeOf(*extra.next) : io::Node();
            if (place.form == ExtraPlace::Form::Field)
                insert(tagEnd, ' ' + extra.text);
            else if (isComment && place.name == "above")
                insert(element.start(), extra.text + lineEnd);
            else if (isComment && place.name == "below")
                insert(element.span().end, lineEnd + extra.text);
            else if (next && children.contains(next.id()))
                insert(next.start(), extra.text + std::string(io::lineBreakBefore(m_tree, next)));
            else
                content += inner + extra.text;
        }
        if (content.empty())
            return;
        if (m_tree.bytes.find('>', tagEnd) + 1 == element.span().end) {
            m_splices.push_back(
                {{tagEnd, element.span().end}, ">" + content + outer + "</" + std::string(element.key()) + ">"});
        } else {
            const auto endTag = static_cast<std::uint32_t>(m_tree.bytes.rfind('<', element.span().end - 1));
            insert(inner.empty() ? endTag : io::spaceStart(m_tree.bytes, endTag), content);
        }
    }

    /// Leaves exactly one comma between each two members or items.
    void editContainer(io::Node container, const HolderEdits& edits)
    {
        const std::vector<io::Node> children = container.children();
        bool anyStays = false;
        for (std::size_t index = 0; index < children.size(); ++index) {
            const io::Node child = children[index];
            if (!edits.removed.contains(child.start()))
                anyStays = true;
            else if (anyStays)
                m_splices.push_back({{children[index - 1].span().end, child.span().end}, ""});
            else
                m_splices.push_back(
                    {{child.start(), index + 1 < children.size() ? children[index + 1].start() : child.span().end},
                     ""});
        }
        const std::string comma =
            "," + std::string(children.empty() ? "" : io::lineBreakBefore(m_tree, children.back()));
        for (const auto& entry : edits.added) {
            insert(children.empty() ? container.span().begin + 1 : children.back().span().end,
                   (std::exchange(anyStays, true) ? comma : "") + entry.second.text);
        }
    }

    LoadedExtras::Index m_index;
    const io::Tree& m_tree;
    std::map<io::NodeId, HolderEdits> m_edits;
    std::vector<io::Splice> m_splices;
};

} // namespace

Result<Rewritten> withExtras(const Map& map, const Extras& wanted)
{
    auto written = mapText(map, map.source.loaded->file).and_then([&](std::string text) {
        return readWithIdsOf(std::move(text), map);
    });
    if (!written)
        return failure(written.error());
    ExtrasWriter writer(*written);
    std::vector<ExtraPlace> homeless = writer.plan(wanted);
    auto text = writer.text();
    return (text ? readWithIdsOf(std::move(*text), map) : Result<Map>(map)).map([&](Map result) {
        return Rewritten{std::move(result), std::move(homeless)};
    });
}

} // namespace sightline
