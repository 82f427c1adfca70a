#include "ui/common/language.h"

#include "core/base/words.h"
#include "ui/common/convert.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>

namespace sightline::ui {
namespace {

constexpr const char* languageTranslatorName = "language";

/// `lupdate` keeps nothing of a .ts file but its messages, so this one holds the file's credit.
[[maybe_unused]] constexpr const char* translationCredit = QT_TRANSLATE_NOOP("Credit", "Who made this translation");

QLocale::Language installedLanguage = QLocale::English;

/// The first of the wanted languages that is offered.
QString offeredLanguage(const QStringList& wanted)
{
    const std::vector<Language> offered = languages();
    for (const QString& tag : wanted) {
        const QString code = tag.section('-', 0, 0);
        if (std::ranges::count(offered, code, &Language::code) > 0)
            return code;
    }
    return "en";
}

void addTranslator(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(languageTranslatorName);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

/// `lupdate` files the English plural of a message as its disambiguation.
std::optional<std::string> translateForCore(const Words::Message& message)
{
    const std::string text(message.text);
    const std::string plural(message.plural);
    std::string translation = QCoreApplication::translate("Words", text.c_str(), plural.c_str(),
                                                          plural.empty() ? -1 : pluralCount(message.count))
                                  .toStdString();
    return translation == text ? std::nullopt : std::optional(std::move(translation));
}

} // namespace

std::vector<Language> languages()
{
    return {{"en", "English"}, {"ru", "Русский (машинный перевод)"}};
}

void installLanguage(const QString& code)
{
    for (QTranslator* earlier :
         QCoreApplication::instance()->findChildren<QTranslator*>(languageTranslatorName, Qt::FindDirectChildrenOnly)) {
        QCoreApplication::removeTranslator(earlier);
        delete earlier;
    }
    const QString chosen = offeredLanguage(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code});
    // Beneath any other language too, so that what it lacks still has proper plurals.
    addTranslator("sightline_en", ":/translations");
    if (chosen != "en") {
        addTranslator("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        addTranslator("sightline_" + chosen, ":/translations");
    }
    Words::install(chosen == "en" ? nullptr : translateForCore);
    installedLanguage = QLocale(chosen).language();
}

QString withDecimalPoint(QString number)
{
    return number.replace(QLocale().decimalPoint(), ".").replace(QLocale(installedLanguage).decimalPoint(), ".");
}

} // namespace sightline::ui
