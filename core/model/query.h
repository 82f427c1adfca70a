#pragma once

#include "core/model/map.h"

namespace sightline {

/// Words typed into a filter or a search box. Each must be found, in any letter case.
class Query {
public:
    explicit Query(std::string_view text);

    [[nodiscard]] bool isEmpty() const { return m_words.empty(); }

    /// A lower rank is a better match: the whole text, its start, the start of a word, anywhere.
    [[nodiscard]] std::optional<int> rank(std::string_view text) const;

    struct Match {
        int rank = 0;
        const Property* property = nullptr; ///< Points into the map, if a word was found only in a value.
    };
    /// By name, id, class or the value of a property, in that order of rank. An id may be written `#12`.
    [[nodiscard]] std::optional<Match> match(const Map& map, const Object& object) const;

private:
    struct Word {
        std::string folded{};
        std::optional<ObjectId> id{};
    };

    [[nodiscard]] std::optional<Match> matchWord(const Word& word, const Map& map, const Object& object) const;

    std::vector<Word> m_words;
};

struct FoundObject {
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    Query::Match match{};
};

/// The best `most` matches, the best first and otherwise in file order.
[[nodiscard]] std::vector<FoundObject> findObjects(const Map& map, const Query& query, std::size_t most);

} // namespace sightline
