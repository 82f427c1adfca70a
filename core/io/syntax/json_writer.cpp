#include "core/io/syntax/encodable.h"
#include "core/io/syntax/layout.h"
#include "core/io/syntax/list_plan.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sightline::io {
namespace {

using Kind = Draft::Kind;

/// The habits of a whole file. The defaults are for a new one.
struct JsonStyle {
    std::string indent = "  ";
    std::string colon = ": ";
    std::string comma = ", "; ///< Within a line.
    bool sortsKeys = true;
    bool escapesSlashes = false;
};

/// The white space of one array or object.
struct Gaps {
    std::string open;
    std::string between; ///< With the comma.
    std::string close;
};

bool hasSortedKeys(const std::vector<Node>& members)
{
    return std::ranges::is_sorted(members, {}, &Node::key);
}

JsonStyle jsonStyleOf(const Tree& tree)
{
    JsonStyle style;
    const std::vector<Node> members = tree.root().children();
    if (members.empty() || !tree.root().isRecord())
        return style;
    const Node last = members.back();
    const std::string_view head = tree.slice({last.start(), last.span().begin});
    style.colon = head.substr(head.rfind('"') + 1);
    style.comma = style.colon == ":" && lineBreakBefore(tree, last).empty() ? "," : ", ";
    const std::string_view lineBreak = lineBreakBefore(tree, last);
    style.indent = lineBreak.substr(lineBreak.find('\n') + 1);
    style.sortsKeys = hasSortedKeys(members);
    style.escapesSlashes = std::ranges::any_of(tree.decodedTexts, [&](const auto& entry) {
        return entry.second.find('/') != std::string::npos &&
               Node(tree, entry.first).raw().find("\\/") != std::string_view::npos;
    });
    return style;
}

class JsonWriter {
public:
    JsonWriter(const Tree& tree, const ForeignNodes& foreign, JsonStyle style)
        : m_tree(tree), m_foreign(foreign), m_style(std::move(style))
    {}

    /// `lineBreak` leads to the line on which the value starts, and is empty in a file of one line.
    void patch(Node node, const Draft* before, const Draft& after, std::string_view lineBreak)
    {
        if (before && *before == after)
            return;
        if (after.kind == Kind::Record && node.isRecord() && !after.whole && node.begin() != node.end())
            patchRecord(node, before, after);
        else if (after.kind == Kind::List && node.kind() == NodeKind::Array && node.begin() != node.end())
            patchArray(node, before, after);
        else if (!after.tracked || !after.members.empty())
            m_splices.push_back({node.span(), write(after, lineBreak, {})});
    }

    /// New text. `mould`, if any, is a loaded value whose layout and order of keys it takes.
    std::string write(const Draft& draft, std::string_view lineBreak, Node mould)
    {
        switch (draft.kind) {
        case Kind::Bare:
            return draft.value;
        case Kind::Rows: {
            std::string rows = "[";
            appendLines(rows, draft.value, lineBreak.empty() ? "" : std::string(lineBreak) + m_style.indent);
            return rows += ']';
        }
        case Kind::Record:
        case Kind::List:
            return writeContainer(draft, lineBreak, mould);
        default:
            return quoted(draft.value);
        }
    }

    std::vector<Splice> takeSplices() { return std::exchange(m_splices, {}); }

private:
    /// New children by the index of the loaded child that they go before.
    using Insertions = std::map<std::size_t, std::vector<std::string>>;

    [[nodiscard]] std::string quoted(const std::string& text) const
    {
        requireUtf8(text);
        std::string json = nlohmann::json(text).dump();
        return m_style.escapesSlashes ? withEscapedSlashes(json) : json;
    }

    [[nodiscard]] Gaps defaultGaps(std::string_view lineBreak) const
    {
        if (lineBreak.empty())
            return {"", m_style.comma, ""};
        const std::string inner = std::string(lineBreak) + m_style.indent;
        return {inner, "," + inner, std::string(lineBreak)};
    }

    /// `children` is not empty.
    [[nodiscard]] Gaps gapsOf(Node node, const std::vector<Node>& children) const
    {
        const auto text = [this](std::uint32_t begin, std::uint32_t end) {
            return std::string(m_tree.slice({begin, end}));
        };
        Gaps gaps{text(node.span().begin + 1, children.front().start()),
                  {},
                  text(children.back().span().end, node.span().end - 1)};
        if (children.size() > 1)
            gaps.between = text(children[children.size() - 2].span().end, children.back().start());
        else
            gaps.between = lastLineBreak(gaps.open).empty() ? m_style.comma : "," + gaps.open;
        return gaps;
    }

    std::string writeMember(const Draft& member, std::string_view lineBreak, Node mould)
    {
        return quoted(member.key) + m_style.colon + write(member, lineBreak, mould);
    }

    std::string writeItem(const Draft& item, Node loaded, const Draft* before, std::string_view lineBreak, Node mould)
    {
        if (!loaded)
            return write(item, lineBreak, mould);
        std::vector<Splice> outer = takeSplices();
        if (before)
            patch(loaded, before, item, lineBreak);
        std::vector<Splice> inner = std::exchange(m_splices, std::move(outer));
        return joined(splicedPieces(m_tree, loaded.span(), inner));
    }

    std::string writeContainer(const Draft& draft, std::string_view lineBreak, Node mould)
    {
        const bool isRecord = draft.kind == Kind::Record;
        const Nested nested(m_depth);
        if (draft.members.empty())
            return isRecord ? "{}" : "[]";
        const bool fits = mould.kind() == (isRecord ? NodeKind::Record : NodeKind::Array);
        const std::vector<Node> siblings = fits && isRecord ? mould.children() : std::vector<Node>();
        const bool onOneLine =
            !isRecord && std::ranges::all_of(draft.members, [](const Draft& item) { return item.kind == Kind::Bare; });
        const Gaps gaps = siblings.empty() ? defaultGaps(onOneLine ? "" : lineBreak) : gapsOf(mould, siblings);

        std::vector<const Draft*> members;
        for (const Draft& member : draft.members)
            members.push_back(&member);
        if (isRecord && (siblings.size() > 1 ? hasSortedKeys(siblings) : m_style.sortsKeys) && !draft.whole)
            std::ranges::stable_sort(members, {}, &Draft::key);
        else if (!siblings.empty())
            std::ranges::stable_sort(
                members, {}, [&](const Draft* member) { return std::ranges::find(siblings, member->key, &Node::key); });

        const std::string_view inner = lastLineBreak(gaps.between);
        std::string text = (isRecord ? "{" : "[") + gaps.open;
        for (const Draft* member : members) {
            if (member != members.front())
                text += gaps.between;
            text += isRecord ? writeMember(*member, inner, mould.field(member->key))
                             : writeItem(*member, member->origin ? Node(m_tree, *member->origin) : Node(),
                                         member->before.get(), inner, {});
        }
        return text.append(gaps.close).append(isRecord ? "}" : "]");
    }

    void patchRecord(Node node, const Draft* before, const Draft& after)
    {
        const Nested nested(m_depth);
        const std::vector<Node> children = node.children();
        const Gaps gaps = gapsOf(node, children);
        const std::string_view inner = lastLineBreak(gaps.between);
        std::unordered_map<std::string_view, Node> loaded;
        std::unordered_map<std::string_view, const Draft*> earlier;
        for (const Node child : children)
            loaded[child.key()] = child;
        for (const Draft& member : before ? std::span(before->members) : std::span<const Draft>())
            earlier[member.key] = &member;

        const bool sorted = children.size() > 1 ? hasSortedKeys(children) : m_style.sortsKeys;
        const bool statesPairs = changesPairedMember(before, after);
        std::vector<const Draft*> added;
        for (const Draft& member : after.members) {
            const auto entry = earlier.extract(member.key);
            const Draft* old = entry ? entry.mapped() : nullptr;
            if (const auto found = loaded.find(member.key); found != loaded.end())
                patch(found->second, old, member, inner);
            else if (member.tracked ? !member.members.empty()
                                    : !old || *old != member || (member.paired && statesPairs))
                added.push_back(&member);
        }
        if (sorted)
            std::ranges::stable_sort(added, {}, &Draft::key);
        Insertions insertions;
        for (const Draft* member : added) {
            const auto place =
                sorted ? std::ranges::lower_bound(children, member->key, {}, &Node::key) : children.end();
            insertions[static_cast<std::size_t>(place - children.begin())].push_back(writeMember(*member, inner, {}));
        }
        std::vector<bool> stays;
        stays.reserve(children.size());
        for (const Node child : children)
            stays.push_back(!earlier.contains(child.key()));
        rearrange(node, children, gaps, stays, insertions);
        m_splices.insert(m_splices.end(), after.splices.begin(), after.splices.end());
    }

    void patchArray(Node node, const Draft* before, const Draft& after)
    {
        const Nested nested(m_depth);
        const std::vector<Node> children = node.children();
        const Gaps gaps = gapsOf(node, children);
        const std::string_view inner = lastLineBreak(gaps.between);
        const ListPlan plan = planList(m_tree, children, before, after, m_foreign);
        Insertions insertions;
        std::size_t next = 0;
        for (const ListPlan::Item& item : plan.items) {
            if (item.place) {
                next = *item.place + 1;
                if (item.before)
                    patch(item.loaded, item.before, *item.after, inner);
            } else {
                const Node neighbour = children[std::max<std::size_t>(next, 1) - 1];
                insertions[next].push_back(writeItem(*item.after, item.loaded, item.before, inner, neighbour));
            }
        }
        rearrange(node, children, gaps, plan.stays, insertions);
    }

    /// Removes and inserts children so that exactly one comma stands between each two.
    void rearrange(Node node, const std::vector<Node>& children, const Gaps& gaps, const std::vector<bool>& stays,
                   const Insertions& insertions)
    {
        const auto first = static_cast<std::size_t>(std::ranges::find(stays, true) - stays.begin());
        std::string leading;
        for (const auto& [place, texts] : insertions) {
            for (const std::string& text : texts) {
                if (place <= first)
                    leading.append(text).append(gaps.between);
                else
                    m_splices.push_back(
                        {{children[place - 1].span().end, children[place - 1].span().end}, gaps.between + text});
            }
        }
        if (first == children.size() && leading.empty()) {
            m_splices.push_back({{node.span().begin + 1, node.span().end - 1}, ""});
        } else if (first == children.size()) {
            leading.resize(leading.size() - gaps.between.size());
            m_splices.push_back({{children.front().start(), children.back().span().end}, std::move(leading)});
        } else if (first > 0 || !leading.empty()) {
            m_splices.push_back({{children.front().start(), children[first].start()}, std::move(leading)});
        }
        for (std::size_t index = first + 1; index < children.size(); ++index) {
            if (!stays[index])
                m_splices.push_back({{children[index - 1].span().end, children[index].span().end}, ""});
        }
    }

    const Tree& m_tree;
    const ForeignNodes& m_foreign;
    JsonStyle m_style;
    std::vector<Splice> m_splices;
    int m_depth = 0;
};

} // namespace

std::vector<Splice> patchJsonTree(const Tree& tree, const Draft& before, const Draft& after,
                                  const ForeignNodes& foreign)
{
    JsonWriter writer(tree, foreign, jsonStyleOf(tree));
    writer.patch(tree.root(), &before, after, lineEndOf(tree.bytes));
    return writer.takeSplices();
}

std::string writeJson(const Draft& root)
{
    const Tree nothing;
    const ForeignNodes none;
    return JsonWriter(nothing, none, {}).write(root, "\n", {});
}

} // namespace sightline::io
