#pragma once

#include <QString>

#include <vector>

namespace sightline::ui {

struct Language {
    QString code; ///< Such as `ru`.
    QString name; ///< In the language itself.
};

[[nodiscard]] std::vector<Language> languages();

/// Makes the window, Qt's standard dialogs and `core` speak that language instead of the last. An empty code is the
/// system's language; one that is not offered is English. Call it after making the application and before the widgets,
/// which keep their texts. English needs it too, for its plurals.
void installLanguage(const QString& code);

/// A typed number with a point in place of its decimal comma, if the system's locale or the window's language has one.
/// Elsewhere a comma may group thousands, and stays.
[[nodiscard]] QString withDecimalPoint(QString number);

} // namespace sightline::ui
