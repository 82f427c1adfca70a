#include "tests/core/proof/ruled_level.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <fmt/ranges.h>

using namespace sightline;
using namespace sightline::test;

/// What the proof of one map says, and that it says no more.
class FindingsTest : public QObject {
    Q_OBJECT

    static QString said(const std::vector<std::string>& rows, const Settings& settings)
    {
        return QString::fromStdString(alarmsOf(proofOf(ruledLevel(rows), settings)));
    }

    /// A pit that is deeper than a jump, and easy to jump over.
    static std::vector<std::string> withPit(const std::string& bottom, const std::string& top = "P........F")
    {
        return {top, "####..####", "####..####", "####..####", "####..####", "####" + bottom + "####", "##########"};
    }

private slots:
    void aWallIsOneFindingHoweverMuchLiesBehindIt()
    {
        QCOMPARE(said({"P..########", ".a.########", "....#..b.c.", "...####.#.#", "...####d#e#"}, ruled("")),
                 "no-route: the wall at 72,40 has no way through; 4 goals lie behind it");
        QCOMPARE(said({"##########", "P...#..a.b", "##########"}, sideView()),
                 "no-route: the wall at 72,24 has no way through; 2 goals lie behind it");
    }

    void whatFailsAgainFurtherOnWaitsItsTurn()
    {
        QCOMPARE(said({"P.#.a.#.b"}, ruled("")),
                 "no-route: the wall at 40,8 has no way through; 2 goals lie behind it");
        QCOMPARE(said({"a.#.P.#.b"}, ruled("")).count('\n'), 1);
    }

    void aGapIsMeasuredSoThatNarrowingItByThatMuchHelps()
    {
        const auto proofWith = [](double edge) {
            Map map = ruledLevel({"........................", "........................", "P..................a.b.c",
                                  "###....................."});
            addThing(map, "", "Wall", {edge, 48, 384 - edge, 16});
            return proofOf(map, sideView());
        };
        const Proof proof = proofWith(190);
        QCOMPARE(proof.alarms.size(), 1U);
        const auto found =
            QRegularExpression("^no-route: the gap at 190,48 is (\\d+) px wider than a jump; 3 goals lie behind it$")
                .match(QString::fromStdString(alarmsOf(proof)));
        QVERIFY2(found.hasMatch(), alarmsOf(proof).c_str());
        const double wider = found.captured(1).toDouble();
        QCOMPARE(reachedNames(proofWith(190 - wider - 3)), "abc");
        QCOMPARE(reachedNames(proofWith(190 - wider + 6)), "");
        QVERIFY(length(proof.alarms[0].attempt.back() - Point{190 - wider - 8, 40}) < 24);
    }

    void aLedgeAndACoinAreMeasuredUpwards()
    {
        QCOMPARE(said({".....a.b", "....####", "....####", "....####", "P...####", "########"}, sideView()),
                 "no-route: the ledge at 64,16 is 8 px higher than a jump; 2 goals lie behind it");
        QCOMPARE(said({"..a.", "....", "....", "....", "....", "P...", "####"}, sideView()),
                 "no-route: object 1 \"a\" at 40,8 is 12 px too high for a jump");
    }

    void otherCausesAreNamed()
    {
        QCOMPARE(said({"#######", "P..^..a", "#######"}, ruled(spikesKill)),
                 "no-route: the hazard at 56,24 cannot be passed alive; object 2 \"a\" lies behind it");
        Map buried = ruledLevel({"P..###", "...###", "...###"});
        addThing(buried, "a", "Coin", {68, 20, 8, 8});
        QCOMPARE(alarmsOf(proofOf(buried, ruled(""))),
                 "no-route: object 2 \"a\" at 72,24 lies in a solid, or where the player does not fit");
        QVERIFY(said({"...#...", "...#...", "P.....a", "#######"},
                     ruled(R"("player": {"box": {"width": 12, "height": 24}})"))
                    .contains("the passage at"));
    }

    void aLockSaysWhereItsKeyIs()
    {
        QCOMPARE(said({"#P.L.K.a"}, ruled(keysOpenGates())),
                 "no-route: the red L at 56,8 needs the red K, which it shuts in; object 2 \"a\" lies behind it");
        QCOMPARE(said({"#PQL.a"}, ruled(keysOpenGates())),
                 "no-route: the red L at 56,8 has no key anywhere; object 2 \"a\" lies behind it");
        QCOMPARE(said({"K#P.L.a.b"}, ruled(keysOpenGates())),
                 "no-route: the wall at 24,8 has no way through; 2 goals lie behind it");
        QVERIFY(said({"#KPL.L.a"}, ruled(keysOpenGates(R"(, "spend": true)"))).contains("at 88,8 needs more keys"));
    }

    void aCoinInABottomlessPitCannotBeSurvived()
    {
        std::vector<std::string> rows(9, "###..###");
        rows[0] = "P......b";
        rows[7][3] = 'a';
        const Proof proof = proofOf(ruledLevel(rows), sideView());
        QCOMPARE(alarmsOf(proof), "no-route: object 3 \"a\" at 56,120 cannot be survived: whoever touches it dies");
        QCOMPARE(proof.maps[0].targets.at(1).outcome, Outcome::Deadly);
        // One that hangs over the pit is taken on the way across.
        QCOMPARE(said({"....a...", "P......b", "###..###"}, sideView()), "");
    }

    void aPitThatNothingLeadsOutOfIsADeadEnd()
    {
        const QString deadEnd = "dead-end: the place at 80,88 is a dead end: the player can get in, but not to an exit "
                                "or back to the start";
        QCOMPARE(said(withPit(".."), sideView()), deadEnd);
        QCOMPARE(said(withPit("a."), sideView()), deadEnd);
        QCOMPARE(said(withPit("..", "P........a"), sideView()), deadEnd);
        QCOMPARE(said(withPit("^^"), sideView(spikesKill)), "");
        QCOMPARE(said(withPit(".."), sideView("", R"("airJumps": 1)")), "");
        QCOMPARE(said(withPit("F.", "P........."), sideView()), "");
        QCOMPARE(said(withPit("a.", "P........."), sideView()), "");
    }

    void aPitIsADeadEndForWhoeverHasNotGotTheMoveYet()
    {
        const Settings settings =
            sideView(R"("mechanics": {"grants": [{"move": "air-jump", "classes": ["Upgrade"]}]})");
        QVERIFY(said(withPit("..", "P.......UF"), settings).startsWith("dead-end"));
        QCOMPARE(said(withPit("U."), settings), "");
    }

    void aDropOnTheWayToTheLastGoalIsNoDeadEnd()
    {
        QCOMPARE(
            said({"Pa........", "###.......", "###.......", "###.......", "###.......", "###......b", "##########"},
                 sideView()),
            "");
    }

    void aKeyCanBeSpentOnTheWrongLock()
    {
        const Settings settings = ruled(keysOpenGates(R"(, "spend": true)"));
        QCOMPARE(said({"#.LPK.L.a"}, settings),
                 "dead-end: a key that is spent on the L at 40,8 is missing elsewhere; 1 goal is then lost for good");
        QCOMPARE(said({"#KLPK.L.a"}, settings), "");
        QVERIFY(said({"#bLPK.L.a"}, settings).startsWith("dead-end: there are too few keys"));
    }

    void aLevelWithNothingSolidOrTooLittleBudgetIsNotProved()
    {
        QVERIFY(said({"P..a"}, ruled("")).startsWith("nothing-solid"));
        const Proof proof = proofOf(ruledLevel({"P.......#a"}), ruled(R"("searchBudget": 3)"));
        QCOMPARE(proof.alarms.size(), 1U);
        QCOMPARE(proof.alarms[0].problem.rule, "search-budget");
        QCOMPARE(proof.maps[0].targets.at(0).outcome, Outcome::Unknown);
    }

    void aWiderGapLeavesLessTimeToJump()
    {
        const auto windowAt = [](double width) {
            Map map = ruledLevel({"P...................a", "######..............."});
            addThing(map, "", "Wall", {96 + width, 16, 240 - width, 16});
            return proofOf(map, sideView())
                .maps[0]
                .targets.at(0)
                .route.tightestJump()
                .value_or(Route::Jump{{.window = 99}})
                .window;
        };
        QCOMPARE(windowAt(48), 99);
        QVERIFY(windowAt(92) < easyJumpWindow);
        QVERIFY(windowAt(106) < windowAt(92));
    }

    void aSpringIntoSpikesOrANameLikeAnExitSavesNobody()
    {
        const Settings springs = sideView(spikesKill + R"(, "springs": [{"classes": ["Spring"], "height": 200}])");
        QVERIFY(said({"###^", "###.", "###a", "###.", "###.", "###.", "###.", "###.", "P..S", "####"}, springs)
                    .contains("cannot be survived"));
        std::vector<std::string> rows(9, "###.###");
        rows[0] = "P......";
        Map map = ruledLevel(rows);
        addThing(map, "door key", "Coin", {52, 120, 8, 8});
        QVERIFY(alarmsOf(proofOf(map, sideView())).find("cannot be survived") != std::string::npos);
    }

    void dyingIsNoWayOutOfThePlaceThatOneStartsAgainIn()
    {
        const Settings settings = ruled(spikesKill + R"(, "mechanics": {"teleports": {"classes": ["Portal"]}})");
        QVERIFY(said({"FP.T#D..^"}, settings).startsWith("dead-end"));
    }

    void aMoveThatIsGrantedInMidFallSavesWhatWasTakenOnTheWayDown()
    {
        const Settings settings =
            sideView(spikesKill + R"(, "mechanics": {"grants": [{"move": "air-jump", "classes": ["Upgrade"]}]})");
        QCOMPARE(reachedNames(ruledLevel({"P..#####", "##.#####", "##.#####", "##.#####", "##.#####", "##a#####",
                                          "##.#####", "##U.....", "##......", "##.....F", "##.....#", "##^^^^^#"}),
                              settings),
                 "aF");
    }

    void aHundredGemsAndCellsThatEachHoldAKeyTakeFewSearches()
    {
        std::vector<std::string> rows(20, std::string(22, '.'));
        for (std::size_t gem = 0; gem < 100; ++gem)
            rows[gem / 10 * 2][gem % 10 * 2 + 1] = 'K';
        rows.insert(rows.end(), {std::string(20, '.') + "##", 'P' + std::string(19, '.') + "La"});
        const Proof gems = proofOf(ruledLevel(rows), ruled(keysOpenGates(R"(, "count": 100)")));
        QCOMPARE(reachedNames(gems), "a");
        QVERIFY(gems.maps[0].visits.size() < 10);

        const auto row = [](const std::string& cell) {
            return fmt::format("##{}", fmt::join(std::vector(12, cell + '#'), ""));
        };
        const Proof cells = proofOf(ruledLevel({row("c"), row("K"), row("L"), "PK" + std::string(24, '.')}),
                                    ruled(keysOpenGates(R"(, "spend": true)")));
        QCOMPARE(alarmsOf(cells), "");
        QCOMPARE(reachedNames(cells), std::string(12, 'c'));
    }

    void manyKeysAreNotTriedInEveryOrder()
    {
        std::string gates;
        for (int gate = 0; gate < 24; ++gate)
            gates += ".L";
        const std::string keys = std::string(24, 'K') + std::string(25, '.');
        const Map map = ruledLevel({keys + '.', std::string(50, '.'), '.' + std::string(49, '#'), 'P' + gates + 'a'});
        const Proof proof = proofOf(map, ruled(keysOpenGates(R"(, "spend": true)")));
        QCOMPARE(reachedNames(proof), "a");
        QVERIFY(proof.maps[0].visits.size() < 200);
    }
};

SIGHTLINE_TEST(FindingsTest)
#include "findings_test.moc"
