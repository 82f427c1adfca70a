#include "core/base/words.h"
#include "tests/support/suite.h"

#include <thread>

using namespace sightline;

class WordsTest : public QObject {
    Q_OBJECT

    static std::optional<std::string> translate(const Words::Message& message)
    {
        if (message.text == "{} of {}")
            return "{1}: {0}";
        if (message.text == "broken {}")
            return "{3";
        if (message.plural == "{} cells in {}")
            return message.count == 21 ? "{1}: {0} клетка" : "{1}: {0} клеток";
        return std::nullopt;
    }

private slots:
    void cleanup() { Words::install(nullptr); }

    void withoutATranslatorItIsEnglish()
    {
        QCOMPARE(Words::tr("{} of {}", 1, 2), std::string("1 of 2"));
        QCOMPARE(Words::trCount("{} cell", "{} cells", 1), std::string("1 cell"));
        QCOMPARE(Words::trCount("{} cell", "{} cells", 0), std::string("0 cells"));
        QCOMPARE(Words::lookUp(Words::trLater("size")), std::string("size"));
    }

    void aTranslationReordersAndCounts()
    {
        Words::install(translate);
        QCOMPARE(Words::tr("{} of {}", 1, 2), std::string("2: 1"));
        QCOMPARE(Words::trCount("{} cell in {}", "{} cells in {}", 21, 'A'), std::string("A: 21 клетка"));
    }

    void whatIsUnknownOrBrokenStaysEnglish()
    {
        Words::install(translate);
        QCOMPARE(Words::tr("new {}", 1), std::string("new 1"));
        QCOMPARE(Words::tr("broken {}", 1), std::string("broken 1"));
    }

    void anEnglishScopeHoldsForItsThreadOnly()
    {
        Words::install(translate);
        {
            const Words::InEnglish english;
            std::string elsewhere;
            std::thread([&] { elsewhere = Words::tr("{} of {}", 1, 2); }).join();
            QCOMPARE(elsewhere, std::string("2: 1"));
            QCOMPARE(Words::tr("{} of {}", 1, 2), std::string("1 of 2"));
        }
        QCOMPARE(Words::tr("{} of {}", 1, 2), std::string("2: 1"));
    }
};

SIGHTLINE_TEST(WordsTest)
#include "words_test.moc"
