#pragma once

#include <set>
#include <string>
#include <vector>

namespace sightline::ldtk {

/// What the user should know about an import.
class Report {
public:
    enum class Kind {
        Guessed, ///< LDtk does not say it.
        Changed, ///< It is there, in another way.
        Lost     ///< It was not carried over.
    };
    struct Note {
        Kind kind = Kind::Lost;
        std::string text{};
    };

    /// A note that is there already is not added again.
    void add(Kind kind, std::string text);
    /// By kind, and then as they were added.
    [[nodiscard]] std::vector<Note> notes() const;
    /// How many levels, entities and rules came over.
    [[nodiscard]] std::string summary() const;
    /// The summary, and the notes under their headings.
    [[nodiscard]] std::string text() const;

    std::size_t levels = 0;
    std::size_t entities = 0;
    std::set<int> rules{};     ///< The uids of those that apply in some level.
    std::set<int> liveRules{}; ///< Those of them that a live layer runs.

private:
    std::vector<Note> m_notes;
    std::set<std::string> m_texts;
};

[[nodiscard]] std::string headingOf(Report::Kind kind);

} // namespace sightline::ldtk
