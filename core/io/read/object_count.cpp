#include "core/io/read/object_count.h"

#include "core/base/limits.h"

namespace sightline::io {
namespace {

constexpr auto notFound = std::string_view::npos;

bool occursTooOften(std::string_view bytes, char opener)
{
    std::int64_t count = 0;
    for (std::size_t at = bytes.find(opener); at != notFound && count <= limits::objects;
         at = bytes.find(opener, at + 1))
        ++count;
    return count > limits::objects;
}

std::int64_t countXmlObjects(std::string_view bytes)
{
    constexpr std::string_view tag = "<object";
    std::int64_t count = 0;
    for (std::size_t at = bytes.find('<'); at != notFound && count <= limits::objects; at = bytes.find('<', at + 1)) {
        const std::string_view rest = bytes.substr(at);
        if (rest.starts_with("<!--"))
            at = std::min(bytes.find("-->", at), bytes.size());
        else if (rest.starts_with(tag) && rest.size() > tag.size() &&
                 (rest[tag.size()] <= '/' || rest[tag.size()] == '>'))
            ++count;
    }
    return count;
}

std::int64_t countJsonObjects(std::string_view bytes)
{
    std::int64_t count = 0;
    std::int64_t depth = 0;
    std::int64_t listDepth = -1; // That of the items of an open "objects" array.
    std::string_view lastString;
    for (std::size_t at = 0; at < bytes.size() && count <= limits::objects; ++at) {
        const char c = bytes[at];
        if (c == '"') {
            const std::size_t begin = ++at;
            while (at < bytes.size() && bytes[at] != '"')
                at += bytes[at] == '\\' ? 2U : 1U;
            lastString = {bytes.data() + begin, std::min(at, bytes.size()) - begin};
        } else if (c == '{' || c == '[') {
            count += c == '{' && depth == listDepth ? 1 : 0;
            if (++depth; c == '[' && listDepth < 0 && lastString == "objects")
                listDepth = depth;
        } else if ((c == '}' || c == ']') && --depth < listDepth) {
            listDepth = -1;
        }
    }
    return count;
}

} // namespace

bool hasTooManyObjects(std::string_view bytes, Syntax syntax)
{
    const bool json = syntax == Syntax::Json;
    return occursTooOften(bytes, json ? '{' : '<') &&
           (json ? countJsonObjects(bytes) : countXmlObjects(bytes)) > limits::objects;
}

} // namespace sightline::io
