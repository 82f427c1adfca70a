#include "core/game/find_replace.h"

#include "core/base/jobs.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/live_layer.h"
#include "core/model/names.h"
#include "core/model/resolve.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <numeric>

namespace sightline {

namespace fs = std::filesystem;

namespace {

class TextMatcher {
public:
    explicit TextMatcher(const Search& search)
        : m_search(search), m_expression(search.isRegex ? search.text : RE2::QuoteMeta(search.text), optionsOf(search))
    {
        if (!search.isRegex && std::ranges::all_of(search.text, isPlainLetter))
            m_folded = foldCase(search.text);
        for (const char letter : search.replacement.value_or(""))
            m_rewrite.append(letter == '\\' && !search.isRegex ? 2 : 1, letter);
    }

    [[nodiscard]] Status check() const
    {
        if (m_search.text.empty())
            return failure(Words::tr("there is no text to look for"));
        std::string error = m_expression.error();
        if (!m_expression.ok() || !m_expression.CheckRewriteString(m_rewrite, &error))
            return failure({.message = Words::tr("the expression is wrong: {}", error), .rule = "bad-pattern"});
        return {};
    }

    [[nodiscard]] bool matches(TextField field, const std::string& text) const
    {
        if (text.empty() || !m_search.fields.contains(field))
            return false;
        if (!m_search.isRegex && !m_search.ignoresCase)
            return m_search.wholeText ? text == m_search.text : text.find(m_search.text) != std::string::npos;
        // This is much quicker than the expression.
        if (!m_folded.empty())
            return (!m_search.wholeText || text.size() == m_folded.size()) && containsFolded(text);
        return m_search.wholeText ? RE2::FullMatch(text, m_expression) : RE2::PartialMatch(text, m_expression);
    }

    /// The text as it is, unless it matches and there is a replacement.
    [[nodiscard]] std::string replaced(TextField field, std::string text) const
    {
        if (!m_search.replacement || !matches(field, text))
            return text;
        if (!m_search.wholeText) {
            RE2::GlobalReplace(&text, m_expression, m_rewrite);
            return text;
        }
        std::array<re2::StringPiece, 10> groups;
        const int count = RE2::MaxSubmatch(m_rewrite) + 1;
        std::string result;
        m_expression.Match(text, 0, text.size(), RE2::ANCHOR_BOTH, groups.data(), count);
        m_expression.Rewrite(&result, m_rewrite, groups.data(), count);
        return result;
    }

private:
    static bool isPlainLetter(char letter) { return static_cast<unsigned char>(letter) < 0x80; }

    [[nodiscard]] bool containsFolded(const std::string& text) const
    {
        const auto isAlike = [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; };
        return std::search(text.begin(), text.end(), m_folded.begin(), m_folded.end(), isAlike) != text.end();
    }

    static RE2::Options optionsOf(const Search& search)
    {
        RE2::Options options(RE2::Quiet);
        options.set_case_sensitive(!search.ignoresCase);
        return options;
    }

    Search m_search;
    RE2 m_expression;
    std::string m_rewrite;
    std::string m_folded; ///< Of a plain text in ASCII.
};

/// Those of the template that the object does not override.
Properties inheritedFromTemplate(const Object& object)
{
    Properties inherited = object.loadedTemplate() ? *object.loadedTemplate()->object.properties : Properties();
    std::erase_if(inherited, [&](const Property& property) { return findProperty(object.properties, property.name); });
    return inherited;
}

class MapSearch {
public:
    /// Without a list, it only counts.
    MapSearch(const IndexedMap& map, const TextMatcher& matcher, std::vector<TextMatch>* list)
        : m_matcher(matcher), m_at{&map}, m_list(list)
    {}

    std::size_t run()
    {
        const Map& map = m_at.map->outline;
        look({}, map.className, map.properties);
        map.forEachLayer([&](const Layer& layer) {
            m_at = {m_at.map, &layer};
            look(layer.name, layer.className, layer.properties);
            const auto* content = layer.as<ObjectLayer>();
            for (const Object& object : content ? content->objects : m_none) {
                m_at.object = &object;
                look(object.name, classOf(map, object), object.properties);
                if (object.templateLink)
                    lookIn(inheritedFromTemplate(object), {}, false);
            }
        });
        return m_count;
    }

private:
    /// Counts the text if it matches, and says whether it is to be listed.
    bool takes(TextField field, const std::string& text)
    {
        if (!m_matcher.matches(field, text))
            return false;
        ++m_count;
        return m_list != nullptr;
    }

    TextMatch& add(TextField field, const std::string& text, const std::string& property, bool canChange = true)
    {
        return m_list->emplace_back(TextMatch{m_at.map, m_at.layer, m_at.object, field, property, text,
                                              canChange ? m_matcher.replaced(field, text) : text});
    }

    void look(const std::string& name, const std::string& className, const Properties& properties)
    {
        if (takes(TextField::Name, name))
            add(TextField::Name, name, {});
        if (takes(TextField::Class, className))
            add(TextField::Class, className, {});
        lookIn(properties, {}, true);
    }

    void lookIn(const Properties& properties, const std::string& path, bool areOwn)
    {
        for (const Property& property : properties) {
            const auto name = [&] {
                return path.empty() || property.name.empty() ? path + property.name : path + '.' + property.name;
            };
            if (takes(TextField::Property, property.name))
                add(TextField::Property, property.name, name(), areOwn).value = valueText(property.value);
            if (const auto* inner = std::get_if<Properties>(&property.value))
                lookIn(*inner, name(), areOwn);
            else if (const std::string value = valueText(property.value); takes(TextField::Value, value))
                add(TextField::Value, value, name());
        }
    }

    const TextMatcher& m_matcher;
    const ObjectList m_none;
    TextMatch m_at;
    std::vector<TextMatch>* m_list;
    std::size_t m_count = 0;
};

class MapReplacement {
public:
    MapReplacement(const TextMatcher& matcher, fs::path folder) : m_matcher(matcher), m_folder(std::move(folder)) {}

    Status run(Map& map, const ObjectIds& objects)
    {
        map.className = m_matcher.replaced(TextField::Class, map.className);
        replaceIn(map.properties);
        map.editEachLayer([&](Layer& layer) {
            layer.name = m_matcher.replaced(TextField::Name, layer.name);
            layer.className = m_matcher.replaced(TextField::Class, layer.className);
            const auto live = liveSettingsOf(layer);
            replaceIn(layer.properties);
            // The source's name changes just when the source's own does.
            if (const auto now = liveSettingsOf(layer); live && now && !live->source.empty())
                setLiveSettings(layer, LiveSettings{now->rules, m_matcher.replaced(TextField::Name, live->source)});
        });
        map.editObjects(objects, [&](Object& object) {
            object.name = m_matcher.replaced(TextField::Name, object.name);
            if (const std::string className = m_matcher.replaced(TextField::Class, classOf(map, object));
                className != classOf(map, object))
                object.className = className;
            const Properties inherited = inheritedFromTemplate(object);
            replaceIn(object.properties);
            for (const Property& property : inherited) {
                Properties copy{property};
                replaceIn(copy, false);
                if (copy.front() != property)
                    setProperty(object.properties, copy.front());
            }
        });
        return m_outcome;
    }

private:
    void replaceIn(SharedProperties& properties)
    {
        properties.update([this](Properties& own) { replaceIn(own, true); });
    }

    void replaceIn(Properties& properties, bool areOwn)
    {
        std::map<std::string, bool> isRenamed;
        for (Property& property : properties) {
            if (const std::string name =
                    areOwn ? m_matcher.replaced(TextField::Property, property.name) : property.name;
                !property.name.empty()) {
                const auto [other, isFirst] = isRenamed.try_emplace(name, name != property.name);
                if (name.empty() || (!isFirst && (other->second || name != property.name)))
                    m_outcome = failure(
                        Words::tr("the property \"{}\" would be left without a name of its own", property.name));
                property.name = name;
            }
            if (auto* inner = std::get_if<Properties>(&property.value)) {
                replaceIn(*inner, areOwn);
                continue;
            }
            const std::string old = valueText(property.value);
            const std::string text = m_matcher.replaced(TextField::Value, old);
            if (text == old)
                continue;
            const PropertyValue value = parseValue(property.type, text, m_folder);
            if (value.index() != property.value.index())
                m_outcome = failure(Words::tr("\"{}\" would hold \"{}\", which is not a value of the type {}",
                                              property.name, text, nameOf(property.type)));
            property.value = value;
        }
    }

    const TextMatcher& m_matcher;
    fs::path m_folder;
    Status m_outcome;
};

} // namespace

Result<FoundTexts> findTexts(std::span<const IndexedMap* const> maps, const Search& search,
                             const std::stop_token& cancel)
{
    if (const Status sound = TextMatcher(search).check(); !sound)
        return failure(sound.error());
    // Each share has an expression of its own, since threads that use one wait for each other.
    constexpr std::size_t share = 64;
    std::vector<std::size_t> counts(maps.size());
    parallelFor((maps.size() + share - 1) / share, [&](std::size_t part) {
        const TextMatcher matcher(search);
        for (std::size_t at = part * share; at < std::min(maps.size(), (part + 1) * share) && !cancel.stop_requested();
             ++at)
            counts[at] = MapSearch(*maps[at], matcher, nullptr).run();
    });
    FoundTexts found{.count = std::reduce(counts.begin(), counts.end()),
                     .maps = maps.size() - static_cast<std::size_t>(std::ranges::count(counts, 0U))};
    found.matches.reserve(std::min(found.count, search.mostListed));
    const TextMatcher matcher(search);
    for (std::size_t at = 0; at < maps.size() && found.matches.size() < search.mostListed && !cancel.stop_requested();
         ++at) {
        if (counts[at] > 0)
            MapSearch(*maps[at], matcher, &found.matches).run();
    }
    found.matches.resize(std::min(found.matches.size(), search.mostListed));
    return found;
}

MapEdits replacingEdits(std::span<const TextMatch> matches, const Search& search)
{
    std::map<const IndexedMap*, std::set<ObjectId>> changing;
    for (const TextMatch& match : matches) {
        if (match.becomes != match.text)
            changing[match.map].insert(match.object ? match.object->id : ObjectId::None);
    }
    MapEdits edits;
    const auto matcher = std::make_shared<const TextMatcher>(search);
    for (const auto& [map, objects] : changing) {
        edits.add(map->file,
                  [matcher, folder = map->file.parent_path(), ids = ObjectIds(objects.begin(), objects.end())](
                      Map& edited) { return MapReplacement(*matcher, folder).run(edited, ids); });
    }
    return edits;
}

} // namespace sightline
