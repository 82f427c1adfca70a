#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/io/syntax/tree.h"
#include "core/platform/files.h"

#include <nlohmann/json.hpp>

namespace sightline::io {
namespace {

/// Where the parser reads. Its handler watches this, and can make it jump over a stretch of bytes.
struct Cursor {
    const char* at = nullptr;
    const char* jumpFrom = nullptr;
    const char* jumpTo = nullptr;
};

struct CursorIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    Cursor* cursor = nullptr;

    reference operator*() const { return *cursor->at; }
    CursorIterator& operator++()
    {
        if (++cursor->at == cursor->jumpFrom)
            cursor->at = cursor->jumpTo;
        return *this;
    }
    bool operator==(const CursorIterator& other) const { return cursor->at == other.cursor->at; }
};

/// Tests blocks of a fixed size without a branch, which compilers turn into vector code.
template <typename Predicate>
bool allBytes(std::string_view bytes, Predicate holds)
{
    constexpr std::size_t block = 64;
    for (; bytes.size() >= block; bytes.remove_prefix(block)) {
        unsigned char failed = 0;
        for (std::size_t index = 0; index < block; ++index)
            failed |= static_cast<unsigned char>(!holds(static_cast<unsigned char>(bytes[index])));
        if (failed != 0)
            return false;
    }
    return std::ranges::all_of(bytes, [&](char c) { return holds(static_cast<unsigned char>(c)); });
}

bool escapesOnlySlashes(std::string_view text)
{
    for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 2)) {
        if (text.substr(at, 2) != "\\/")
            return false;
    }
    return true;
}

/// Receives nlohmann's SAX events. Cell data, which is most of a map, is kept from the parser and left as one node.
class JsonTreeBuilder {
public:
    using Json = nlohmann::json;

    JsonTreeBuilder(Tree& tree, Span within, bool mayBeMap)
        : m_tree(tree), m_bytes(tree.slice({0, within.end})), m_cursor{m_bytes.data() + within.begin},
          m_done(within.begin), m_mayBeMap(mayBeMap)
    {}

    Status run()
    {
        Cursor end{m_bytes.data() + m_bytes.size()};
        if (Json::sax_parse(CursorIterator{&m_cursor}, CursorIterator{&end}, this))
            return {};
        return failureAt(m_bytes, std::max(position(), 1U) - 1, m_error);
    }

    bool null() { return addToken(NodeKind::Null); }
    bool boolean(bool) { return addToken(NodeKind::Literal); }
    bool number_integer(Json::number_integer_t) { return addNumber(); }
    bool number_unsigned(Json::number_unsigned_t) { return addNumber(); }
    bool number_float(Json::number_float_t, const std::string&) { return addNumber(); }
    bool binary(Json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(NodeKind::Record); }
    bool end_object() { return close(); }
    bool start_array(std::size_t) { return open(std::exchange(m_jumped, false) ? NodeKind::Cells : NodeKind::Array); }
    bool end_array() { return close(); }

    bool string(std::string& text)
    {
        addToken(NodeKind::String);
        Tree::Entry& entry = m_tree.entries.back();
        if (!std::exchange(m_jumped, false) && text.size() + 2 != entry.value.end - entry.value.begin) {
            entry.textDecoded = true;
            m_tree.decodedTexts.emplace(nextId() - 1, text);
        }
        return true;
    }

    bool key(std::string& name)
    {
        m_next.start = tokenStart();
        m_done = position();
        m_hasKey = true;
        m_next.keySize = static_cast<std::uint16_t>(name.size());
        if (m_next.keySize + 2U != m_done - m_next.start) {
            m_next.keyDecoded = true;
            m_tree.decodedKeys.emplace(nextId(), name);
        }
        if (name == "data" && m_mayBeMap && m_open.size() >= 3) {
            const std::string_view list = Node(m_tree, m_open[m_open.size() - 2]).key();
            if (list == "layers" || list == "chunks")
                jumpOverCells();
        }
        return true;
    }

    bool parse_error(std::size_t, const std::string& token, const Json::exception& error)
    {
        // "[json.exception.parse_error.101] parse error at line 1, column 2: syntax error while parsing x - cause"
        std::string cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.erase(0, dash != std::string::npos ? dash + 3 : cause.find("] ") + 2);
        if (const std::size_t echo = cause.find("; last read: '"); echo != std::string::npos)
            cause.erase(echo, token.size() + std::string_view("; last read: ''").size());
        const bool cutOff =
            position() == m_bytes.size() && !m_open.empty() && token.find_last_of("}]") + 1 != token.size();
        m_error = cutOff ? Words::tr("the JSON ends too early: {}", cause) : Words::tr("broken JSON: {}", cause);
        return false;
    }

private:
    [[nodiscard]] NodeId nextId() const { return static_cast<NodeId>(m_tree.entries.size()); }
    [[nodiscard]] std::uint32_t position() const { return static_cast<std::uint32_t>(m_cursor.at - m_bytes.data()); }

    [[nodiscard]] std::uint32_t tokenStart() const
    {
        std::uint32_t at = m_done;
        while (at < m_bytes.size() && (m_bytes[at] <= ' ' || m_bytes[at] == ',' || m_bytes[at] == ':'))
            ++at;
        return at;
    }

    void jumpOverCells()
    {
        const std::uint32_t first = tokenStart();
        if (first >= m_bytes.size() || (m_bytes[first] != '[' && m_bytes[first] != '"'))
            return;
        const bool isArray = m_bytes[first] == '[';
        const std::size_t last = m_bytes.find(isArray ? ']' : '"', first + 1);
        if (last == std::string_view::npos)
            return;
        const std::string_view inside = m_bytes.substr(first + 1, last - first - 1);
        m_jumped = isArray ? allBytes(inside,
                                      [](unsigned char c) {
                                          return (static_cast<unsigned char>(c - '0') < 10) | (c == ',') | (c <= ' ');
                                      })
                           : escapesOnlySlashes(inside);
        if (m_jumped) {
            m_cursor.jumpFrom = inside.data();
            m_cursor.jumpTo = inside.data() + inside.size();
        }
    }

    bool add(NodeKind kind, Span value)
    {
        m_next.kind = kind;
        m_next.value = value;
        m_next.after = nextId() + 1;
        if (!std::exchange(m_hasKey, false))
            m_next.start = value.begin;
        m_tree.entries.push_back(std::exchange(m_next, {}));
        m_done = value.end;
        return true;
    }

    bool addToken(NodeKind kind) { return add(kind, {tokenStart(), position()}); }

    bool addNumber()
    {
        // The parser has read one byte past the number, unless the text ends there.
        const char last = m_bytes[position() - 1];
        return add(NodeKind::Number, {tokenStart(), position() - (last >= '0' && last <= '9' ? 0 : 1)});
    }

    bool open(NodeKind kind)
    {
        if (m_open.size() >= limits::nesting) {
            m_error = nestingRefusal();
            return false;
        }
        m_open.push_back(nextId());
        return addToken(kind);
    }

    bool close()
    {
        Tree::Entry& entry = m_tree.entries[m_open.back()];
        m_open.pop_back();
        entry.value.end = m_done = position();
        entry.after = nextId();
        return true;
    }

    Tree& m_tree;
    std::string_view m_bytes;
    Cursor m_cursor;
    std::uint32_t m_done; ///< The end of the last token.
    std::vector<NodeId> m_open;
    Tree::Entry m_next;
    bool m_mayBeMap;
    bool m_hasKey = false;
    bool m_jumped = false;
    std::string m_error;
};

} // namespace

Result<Tree> parseJson(std::string bytes, Span within, bool mayBeMap)
{
    Tree tree{.syntax = Syntax::Json, .bytes = std::move(bytes)};
    // Room that is reserved and never written costs nothing, and this much spares most maps a reallocation.
    tree.entries.reserve(std::min<std::size_t>(tree.bytes.size() / 24, 1 << 22));
    expectFullUse(tree.entries.data(), tree.entries.capacity() * sizeof(Tree::Entry));
    if (const Status parsed = JsonTreeBuilder(tree, within, mayBeMap).run(); !parsed)
        return failure(parsed.error());
    return tree;
}

} // namespace sightline::io
