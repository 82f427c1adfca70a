#include "core/ldtk/report.h"

#include "core/base/words.h"

#include <algorithm>

namespace sightline::ldtk {

void Report::add(Kind kind, std::string text)
{
    if (m_texts.insert(text).second)
        m_notes.push_back({kind, std::move(text)});
}

std::vector<Report::Note> Report::notes() const
{
    std::vector<Note> sorted = m_notes;
    std::ranges::stable_sort(sorted, {}, &Note::kind);
    return sorted;
}

std::string Report::summary() const
{
    const std::string counts = Words::tr("Levels: {}. Entities: {}.", levels, entities);
    return rules.empty() ? counts
                         : counts + ' ' + Words::tr("Rules that stay live: {} of {}.", liveRules.size(), rules.size());
}

std::string Report::text() const
{
    std::string text = summary() + '\n';
    std::string heading;
    for (const Note& note : notes()) {
        if (heading != headingOf(note.kind)) {
            heading = headingOf(note.kind);
            text += '\n' + heading + '\n';
        }
        text += "- " + note.text + '\n';
    }
    return text;
}

std::string headingOf(Report::Kind kind)
{
    return kind == Report::Kind::Guessed   ? Words::tr("What was guessed")
           : kind == Report::Kind::Changed ? Words::tr("What is different")
                                           : Words::tr("What was not carried over");
}

} // namespace sightline::ldtk
