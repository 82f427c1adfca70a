#include "core/automap/live/making.h"
#include "core/automap/rule_edits.h"
#include "tests/core/ldtk/imported_sketch.h"

#include <random>

using namespace sightline;
using namespace sightline::test;

namespace {

/// One of LDtk's rules that draws no lots, run here the way LDtk runs it. Tiles from 8 up are opaque.
struct SureRule {
    std::array<int, 9> pattern{};
    int tile = 0;
    bool isStamp = false; ///< With the tile to its right.
    bool breaks = false;
    int flips = 0;
    CellPos modulo{1, 1};
    int xOffset = 0;
    bool isCheckered = false;

    static constexpr int side = 12;

    [[nodiscard]] bool fits(const QString& values, CellPos cell, int flip) const
    {
        const int x = isCheckered ? cell.x + cell.y / modulo.y % 2 : cell.x - xOffset;
        for (int index = 0; index < 9; ++index) {
            const CellPos at =
                cell + CellPos{(index % 3 - 1) * (flip & 1 ? -1 : 1), (index / 3 - 1) * (flip & 2 ? -1 : 1)};
            const int entry = pattern[static_cast<std::size_t>(index)];
            const int value = CellRect{0, 0, side, side}.contains(at) ? values[at.y * side + at.x].digitValue() : 0;
            const int named = std::abs(entry);
            const bool is = named == 1000001 ? value != 0 : named == 2000 ? value >= 2 : value == named;
            if (entry != 0 && is != (entry > 0))
                return false;
        }
        return x % modulo.x == 0 && cell.y % modulo.y == 0;
    }

    [[nodiscard]] QJsonObject json(int uid) const
    {
        QJsonArray entries;
        for (const int entry : pattern)
            entries << entry;
        QJsonArray choices;
        choices.append(isStamp ? QJsonArray{tile, tile + 1} : QJsonArray{tile});
        return {{"uid", uid},
                {"size", 3},
                {"pattern", entries},
                {"tileRectsIds", choices},
                {"breakOnMatch", breaks},
                {"flipX", (flips & 1) != 0},
                {"flipY", (flips & 2) != 0},
                {"xModulo", modulo.x},
                {"yModulo", modulo.y},
                {"xOffset", xOffset},
                {"checker", isCheckered ? "Horizontal" : "None"}};
    }
};

/// Bottom first.
QJsonArray tilesOfSureRules(const std::vector<SureRule>& rules, const QString& values)
{
    QJsonArray all;
    std::set<CellPos> shut;
    int uid = 100;
    for (const SureRule& rule : rules) {
        QJsonArray own;
        for (int index = 0; index < values.size(); ++index) {
            const CellPos cell{index % SureRule::side, index / SureRule::side};
            const qsizetype before = own.size();
            for (int flip = 0; flip < 4 && !shut.contains(cell) && !(rule.breaks && own.size() > before); ++flip) {
                if ((flip & ~rule.flips) != 0 || !rule.fits(values, cell, flip))
                    continue;
                for (int piece = 0; piece <= (rule.isStamp ? 1 : 0); ++piece) {
                    own << LdtkSketch::tile(8 * (cell.x + (flip & 1 ? -piece : piece)), 8 * cell.y, rule.tile + piece,
                                            QString("'f': %1, 'd': [%2]").arg(flip).arg(uid));
                }
            }
            if (own.size() > before && (rule.breaks || rule.tile >= 8))
                shut.insert(cell);
        }
        for (const auto& above : std::as_const(all))
            own << above;
        all = own;
        ++uid;
    }
    return all;
}

} // namespace

class LdtkRulesTest : public QObject {
    Q_OBJECT

    static LdtkSketch ruled(const QString& groups)
    {
        LdtkSketch sketch;
        sketch.defineLayer(2, "Plan", "IntGrid", "'intGridValues': [{'value': 1}], 'autoRuleGroups': [" + groups + "]");
        return sketch;
    }

    static QString group(int uid, int tile, const QString& ofGroup = "'active': true",
                         const QString& ofRule = "'alpha': 1")
    {
        return QString(
                   "{'uid': %1, 'name': 'g%1', %3, 'rules': [{'uid': %1, 'size': 1, 'pattern': [1], 'tileRectsIds': "
                   "[[%2]], %4}]}")
            .arg(uid)
            .arg(tile)
            .arg(ofGroup, ofRule);
    }

    /// The map as its rules alone make it.
    static Map remade(const ImportedSketch& game, const std::string& level = "Cave")
    {
        Map map = game.map(level);
        map.editEachLayer([](Layer& layer) { setMarkedCells(layer, Mark::Kept, {}); });
        automap::RuleLibrary library;
        return automap::remakeLiveLayers(map, {library, game.level(level)}).map([&] { return map; }).value();
    }

private slots:
    void ruleMapsMakeWhatLdtksRulesDo()
    {
        std::size_t liveStamps = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
            std::vector<SureRule> rules(6);
            QJsonArray listed;
            for (SureRule& rule : rules) {
                constexpr std::array entries{1, 2, 3, 2000, 1000001};
                rule = {{},       2 * below(8), below(4) == 0, below(2) == 0, below(4), {1 + below(2), 1 + below(2)},
                        below(2), below(4) == 0};
                // Most stamps get room enough not to overlap themselves.
                if (rule.isStamp && below(4) != 0) {
                    rule.modulo.x = 2;
                    rule.flips = 0;
                }
                for (int count = 0; count < 2; ++count)
                    rule.pattern[random() % 9] = entries[random() % 5] * (below(2) == 0 ? 1 : -1);
                rule.pattern[4] = entries[random() % 5];
                listed << rule.json(100 + static_cast<int>(listed.size()));
            }
            QString values(SureRule::side * SureRule::side, '0');
            for (int index = 0; index < 64; ++index)
                values[(2 + index / 8) * SureRule::side + 2 + index % 8] = QChar('0' + below(4));

            LdtkSketch sketch;
            sketch.tilesets[0] =
                withMembers(sketch.tilesets[0].toObject(), "'cachedPixelData': {'opaqueTiles': '0000000011111111'}");
            sketch.defineLayer(2, "Plan", "IntGrid", "'intGridValues': [{}, {'groupUid': 1}, {'groupUid': 1}]");
            QJsonObject layer = sketch.layers[0].toObject();
            layer["autoRuleGroups"] = QJsonArray{QJsonObject{{"uid", 3}, {"rules", listed}}};
            sketch.layers[0] = layer;
            // Every other project has a finer grid too, so that the rules must skip cells.
            if (seed % 2 == 1)
                sketch.defineLayer(4, "Fine", "Tiles", "'gridSize': 4");
            const QJsonArray stored = tilesOfSureRules(rules, values);
            sketch.addLevel("Cave", {LdtkSketch::values(2, values, stored)}, "'pxWid': 96, 'pxHei': 96");
            const ImportedSketch game(sketch);
            VERIFY_OK(game.done);

            std::map<CellPos, std::string> piles;
            for (const auto& each : stored) {
                const int factor = 1 + static_cast<int>(seed % 2);
                const QJsonObject tile = each.toObject();
                std::string& pile =
                    piles[{tile["px"][0].toInt() / 8 * factor, (tile["px"][1].toInt() / 8 + 1) * factor - 1}];
                pile += (pile.empty() ? "" : " ") +
                        std::to_string(tile["src"][0].toInt() / 8 + tile["src"][1].toInt() / 2) +
                        std::array{"", "x", "y", "xy"}[static_cast<std::size_t>(tile["f"].toInt())];
            }
            const Map map = remade(game);
            CellSet({0, 0, map.grid.width, map.grid.height}).forEach([&](CellPos cell) { piles.try_emplace(cell); });
            for (const auto& [cell, pile] : piles)
                QVERIFY2(pileAt(map, cell) == pile,
                         qPrintable(QString("seed %1 at %2,%3").arg(seed).arg(cell.x).arg(cell.y)));
            bool isAllLive = true;
            for (std::size_t index = 0; index < rules.size(); ++index) {
                const bool isLive = game.done->report.liveRules.contains(100 + static_cast<int>(index));
                QVERIFY(isLive || rules[index].isStamp);
                liveStamps += isLive && rules[index].isStamp ? 1U : 0U;
                isAllLive = isAllLive && isLive;
            }
            QVERIFY(!isAllLive || layerNamesOf(map).find("fixed") == std::string::npos);
        }
        QVERIFY(liveStamps > 40);
    }

    void theRuleEditorCanShowThem()
    {
        const ImportedSketch game(LdtkSketch::twoRooms());
        const Map map = game.map("West");
        QCOMPARE(layerNamesOf(map), "Plan art, Plan, Things");
        QVERIFY(!map.layers[1].visible);
        QVERIFY(markedCells(map.layers[0]).isEmpty());
        automap::RuleLibrary library;
        const auto rules = automap::gridRulesOf(map, map.layers[0].id, library);
        VERIFY_OK(rules);
        QCOMPARE(rules->rules.size(), 1U);
    }

    void whatNoRuleMapCanSayKeepsItsTilesAndIsReported()
    {
        LdtkSketch sketch =
            ruled(group(3, 1, "'active': true", "'perlinActive': true") + ',' +
                  group(4, 2, "'active': true", "'tileRandomXMax': 3") + ',' + group(5, 3, "'active': false"));
        sketch.addLevel("Cave", {LdtkSketch::values(
                                    2, "11../..../....",
                                    {LdtkSketch::tile(0, 0, 2, "'d': [4]"), LdtkSketch::tile(0, 0, 1, "'d': [3]")})});
        const ImportedSketch game(sketch);
        const Map map = game.map();
        QCOMPARE(pileAt(map, {0, 0}), "2 1");
        QCOMPARE(markedCells(*map.findLayer(liveLayersOf(map).at(0)), Mark::Kept).count(), 1);
        QCOMPARE(pileAt(remade(game), {0, 0}), "2");
        QVERIFY(game.reports("Rules that stay live: 0 of 2."));
        QVERIFY(game.reports("group \"g3\", rule 1: Perlin noise cannot be carried over"));
        QVERIFY(game.reports("group \"g4\", rule 1: a rule map cannot move tiles"));
        QVERIFY(game.reports("group \"g5\": rules that apply in no level"));
    }

    void eachLevelGetsItsOptionalGroupsAndItsBiome()
    {
        LdtkSketch sketch = ruled(group(3, 1, "'isOptional': true") + ',' +
                                  group(4, 2, "'requiredBiomeValues': ['Ice']") + ',' + group(5, 3));
        sketch.layers[0] = withMembers(sketch.layers[0].toObject(), "'biomeFieldUid': 9");
        sketch.defs =
            withMembers({}, "'levelFields': [{'uid': 9, 'identifier': 'biome', '__type': 'LocalEnum.Biome'}]");
        const QString biome =
            "'fieldInstances': [{'__identifier': 'biome', '__type': 'LocalEnum.Biome', '__value': '%1'}]";
        const QJsonObject plan = LdtkSketch::values(2, "1.../..../....");
        sketch.addLevel("Cave", {plan}, biome.arg("Ice"));
        sketch.addLevel("Field", {withMembers(plan, "'optionalRules': [3]")}, biome.arg("Sand"));
        const ImportedSketch game(sketch);
        QCOMPARE(pileAt(remade(game), {0, 0}), "3 2");
        QCOMPARE(pileAt(remade(game, "Field"), {0, 0}), "3 1");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(game.path("game/rules")), {}), 3);
    }
};

SIGHTLINE_TEST(LdtkRulesTest)
#include "ldtk_rules_test.moc"
