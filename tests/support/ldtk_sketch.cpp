#include "tests/support/ldtk_sketch.h"

#include "core/io/plain_png.h"

#include <QJsonDocument>

namespace sightline::test {

QJsonObject withMembers(QJsonObject base, const QString& members)
{
    const QJsonDocument parsed = QJsonDocument::fromJson(QString('{' + members + '}').replace('\'', '"').toUtf8());
    if (parsed.isNull())
        qFatal("This is no JSON: %s", qPrintable(members));
    const QJsonObject more = parsed.object();
    for (const QString& key : more.keys())
        base[key] = more[key];
    return base;
}

LdtkSketch::LdtkSketch()
    : root(withMembers({}, "'jsonVersion': '1.5.3', 'worldLayout': 'Free'")),
      tilesets{withMembers(
          {}, "'uid': 1, 'identifier': 'Sheet', 'relPath': 'sheet.png', 'pxWid': 32, 'pxHei': 32, 'tileGridSize': 8")}
{}

void LdtkSketch::defineLayer(int uid, const QString& name, const QString& type, const QString& more)
{
    layers << withMembers({{"uid", uid}, {"identifier", name}, {"__type", type}, {"gridSize", 8}}, more);
}

void LdtkSketch::defineEntity(int uid, const QString& name, const QString& more)
{
    entities << withMembers({{"uid", uid}, {"identifier", name}, {"width", 6}, {"height", 6}}, more);
}

void LdtkSketch::addLevel(const QString& name, const QJsonArray& itsLayers, const QString& more)
{
    levels << withMembers({{"identifier", name},
                           {"worldX", 32 * levels.size()},
                           {"worldY", 0},
                           {"pxWid", 32},
                           {"pxHei", 24},
                           {"layerInstances", itsLayers}},
                          more);
}

QJsonObject LdtkSketch::values(int layer, const QString& rows, const QJsonArray& autoTiles)
{
    QJsonArray cells;
    for (const QChar cell : rows) {
        if (cell != '/')
            cells << std::max(0, cell.digitValue());
    }
    return {{"layerDefUid", layer}, {"intGridCsv", cells}, {"__tilesetDefUid", 1}, {"autoLayerTiles", autoTiles}};
}

QJsonObject LdtkSketch::tiles(int layer, const QJsonArray& placed)
{
    return {{"layerDefUid", layer}, {"__tilesetDefUid", 1}, {"gridTiles", placed}};
}

QJsonObject LdtkSketch::things(int layer, const QJsonArray& placed)
{
    return {{"layerDefUid", layer}, {"entityInstances", placed}};
}

QJsonObject LdtkSketch::tile(int x, int y, int id, const QString& more)
{
    return withMembers({{"px", QJsonArray{x, y}}, {"src", QJsonArray{id % 4 * 8, id / 4 * 8}}}, more);
}

QJsonObject LdtkSketch::entity(int def, int x, int y, const QString& more)
{
    return withMembers({{"defUid", def}, {"px", QJsonArray{x, y}}}, more);
}

LdtkSketch LdtkSketch::twoRooms()
{
    LdtkSketch sketch;
    sketch.defineEntity(5, "Player");
    sketch.defineLayer(2, "Things", "Entities");
    sketch.defineLayer(3, "Plan", "IntGrid",
                       "'intGridValues': [{'value': 1, 'identifier': 'rock'}], 'autoRuleGroups': [{'uid': 6, 'rules': "
                       "[{'uid': 7, 'size': 1, 'pattern': [1], 'tileRectsIds': [[9]]}]}]");
    QJsonArray floor;
    for (int column = 0; column < 4; ++column)
        floor << tile(8 * column, 16, 9, "'d': [7]");
    sketch.addLevel("West", {things(2, {entity(5, 4, 10)}), values(3, "..../..../1111", floor)});
    sketch.addLevel("East", {things(2, {}), values(3, "..../..../1111", floor)});
    return sketch;
}

std::string LdtkSketch::text() const
{
    QJsonObject all = root;
    QJsonObject allDefs = defs;
    allDefs["tilesets"] = tilesets;
    allDefs["layers"] = layers;
    allDefs["entities"] = entities;
    all["defs"] = allDefs;
    all["levels"] = levels;
    return QJsonDocument(all).toJson().toStdString();
}

std::filesystem::path LdtkSketch::writeTo(const ScratchFolder& folder) const
{
    std::vector<Color> pixels(std::size_t{32} * 32);
    for (std::size_t index = 0; index < pixels.size(); ++index)
        pixels[index].red =
            static_cast<std::uint8_t>(redOfLdtkTile(static_cast<int>(index / 256 * 4 + index % 32 / 8)));
    folder.write("sheet.png", plainPng({32, 32}, pixels));
    return folder.write("game.ldtk", text());
}

} // namespace sightline::test
