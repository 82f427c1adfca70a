#include "core/automap/rules/rule_list.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/project_file.h"
#include "core/io/tiled/file_finder.h"
#include "core/platform/files.h"

#include <fmt/format.h>
#include <re2/re2.h>

namespace fs = std::filesystem;

namespace sightline::automap {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

tl::unexpected<Problem> faultInList(std::string message, const fs::path& file, int line)
{
    return failure(Problem{.message = std::move(message), .file = file, .line = line});
}

tl::unexpected<Problem> listIsTooLarge(const fs::path& file)
{
    return failure(Words::tr("a list of rules may have at most {} bytes", mostListBytes), file);
}

class ListWalk {
public:
    explicit ListWalk(const fs::path& target) : m_targetName(toUtf8(target.filename())) {}

    Status enter(const fs::path& list, const std::string& filter)
    {
        if (stampOf(list).size > static_cast<std::int64_t>(mostListBytes))
            return listIsTooLarge(list);
        const auto entries =
            readFile(list).and_then([&](const std::string& text) { return parseRuleList(text, list); });
        if (!entries)
            return failure(entries.error());
        found.lists.push_back(list);
        m_open.push_back(canonicalPath(list));
        for (const ListEntry& entry : *entries) {
            if (Status taken = take(list, entry, entry.filter.value_or(filter)); !taken)
                return taken;
        }
        m_open.pop_back();
        return {};
    }

    ListedRules found;

private:
    Status take(const fs::path& list, const ListEntry& entry, const std::string& filter)
    {
        const auto fault = [&](std::string message) { return faultInList(std::move(message), list, entry.line); };
        if (++m_entries > mostListEntries)
            return fault(Words::tr("the lists of rules name more than {} files, which is the limit", mostListEntries));
        // A namesake in another folder will not do, as it would for an image: it may hold other rules.
        const fs::path file = m_finder.findInAnyCase(entry.path, list.parent_path());
        if (file.empty())
            return fault(Words::tr("\"{}\" is missing; restore it, or take this line out", entry.path));
        if (!isRuleList(file)) {
            if (fitsFilter(filter, m_targetName))
                found.ruleMaps.push_back(file);
            else
                found.filteredOut.push_back(file);
            return {};
        }
        if (std::ranges::count(m_open, canonicalPath(file)) > 0)
            return fault(Words::tr("the list \"{}\" includes itself; take this line out", entry.path));
        if (std::ssize(m_open) >= limits::nesting)
            return fault(Words::tr("the lists of rules nest more than {} deep, which is the limit", limits::nesting));
        return enter(file, filter);
    }

    std::string m_targetName;
    io::FileFinder m_finder{{}};
    std::vector<fs::path> m_open;
    std::size_t m_entries = 0;
};

} // namespace

Result<std::vector<ListEntry>> parseRuleList(std::string_view text, const fs::path& file)
{
    if (text.size() > mostListBytes)
        return listIsTooLarge(file);
    if (text.find('\0') != std::string_view::npos)
        return failure(Words::tr("this is UTF-16, or no text at all; save the list of rules as UTF-8"), file);
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    std::vector<ListEntry> entries;
    std::optional<std::string> filter;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
        if (line.empty() || line.starts_with('#') || line.starts_with("//"))
            continue;
        if (firstInvalidUtf8(line))
            return faultInList(Words::tr("this line is not UTF-8; save the list of rules as UTF-8"), file, number);
        if (line.starts_with('[') && line.ends_with(']')) {
            constexpr std::size_t longestFilter = 1024;
            if (line.size() > longestFilter)
                return faultInList(Words::tr("a filter may have at most {} bytes", longestFilter), file, number);
            filter = line.substr(1, line.size() - 2);
        } else if (entries.size() == mostListEntries) {
            return faultInList(
                Words::tr("the lists of rules name more than {} files, which is the limit", mostListEntries), file,
                number);
        } else {
            entries.push_back({std::string(line), filter, number});
        }
    }
    return entries;
}

bool fitsFilter(std::string_view filter, std::string_view name)
{
    std::string pattern;
    for (std::size_t at = 0; at < filter.size(); ++at) {
        const std::size_t close = filter[at] == '[' ? filter.find(']', at + 2) : std::string_view::npos;
        if (close != std::string_view::npos) {
            const bool excludes = filter[at + 1] == '!';
            const std::size_t first = at + (excludes ? 2 : 1);
            pattern += fmt::format("[{}{}]", excludes ? "^" : "", filter.substr(first, close - first));
            at = close;
        } else {
            pattern += filter[at] == '*' ? ".*" : filter[at] == '?' ? "." : RE2::QuoteMeta({&filter[at], 1});
        }
    }
    RE2::Options options;
    options.set_case_sensitive(false);
    options.set_log_errors(false);
    return filter == "*" || RE2::FullMatch({name.data(), name.size()}, RE2(pattern, options));
}

bool isRuleList(const fs::path& file)
{
    return equalIgnoringCase(toUtf8(file.extension()), ".txt");
}

Result<fs::path> findRulesFor(const fs::path& map)
{
    if (map.empty())
        return fs::path();
    const fs::path beside = io::FileFinder({}).findInAnyCase(ruleListName, normalPath(map).parent_path());
    return beside.empty() ? projectRulesFile(map) : beside;
}

Result<ListedRules> listRuleMaps(const fs::path& rules, const fs::path& target)
{
    if (!isRuleList(rules))
        return ListedRules{.ruleMaps = {normalPath(rules)}};
    ListWalk walk(target);
    return walk.enter(normalPath(rules), "*").map([&] { return std::move(walk.found); });
}

Result<std::string> listWithMovedFile(const std::string& text, const fs::path& file, const fs::path& from,
                                      const fs::path& to)
{
    const std::size_t head = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    std::string mended = text.substr(0, head);
    io::FileFinder finder({});
    for (std::size_t start = head; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size() - 1) + 1;
        std::string line = text.substr(start, end - start);
        const std::string entry(trimmed(line));
        if (equalIgnoringCase(entry, "[" + toUtf8(from.filename()) + "]"))
            line.replace(line.find(entry), entry.size(), "[" + toUtf8(to.filename()) + "]");
        else if (finder.findInAnyCase(entry, file.parent_path()) == from)
            line.replace(line.find(entry), entry.size(), toUtf8(pathFrom(file.parent_path(), to)));
        mended += line;
        start = end;
    }
    return mended;
}

Status listForTiled(const fs::path& ruleMap, const fs::path& map)
{
    const Result<fs::path> found = findRulesFor(map);
    if (!found)
        return failure(found.error());
    const fs::path list = found->empty() ? map.parent_path() / ruleListName : *found;
    const auto listed = found->empty() ? ListedRules() : listRuleMaps(list, map);
    if (!listed)
        return failure(listed.error());
    if (std::ranges::count(listed->ruleMaps, normalPath(ruleMap)) > 0 ||
        std::ranges::count(listed->lists, normalPath(ruleMap)) > 0)
        return {};
    if (!isRuleList(list))
        return failure(Words::tr("the project names this one rule map, and no list that could take another"), list);
    return (found->empty() ? std::string() : readFile(list)).and_then([&](std::string text) {
        const std::string_view end = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        if (!text.empty() && !text.ends_with('\n'))
            text += end;
        text += fmt::format("[{1}]{0}{2}{0}[*]{0}", end, toUtf8(map.filename()),
                            toUtf8(pathFrom(list.parent_path(), ruleMap)));
        return writeFile(list, text);
    });
}

} // namespace sightline::automap
