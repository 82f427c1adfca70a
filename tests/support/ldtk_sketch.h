#pragma once

#include "tests/support/folders.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sightline::test {

/// `base` with the members of `members`, which is JSON without its braces and with `'` for `"`.
[[nodiscard]] QJsonObject withMembers(QJsonObject base, const QString& members);

/// A small LDtk project. It starts with the tileset 1, whose sheet has 4×4 tiles of 8 pixels in as many colours. Each
/// `more` is as for `withMembers`, and replaces what the thing would have.
struct LdtkSketch {
    LdtkSketch();

    /// Layers go from the top down, in the definitions as in a level.
    void defineLayer(int uid, const QString& name, const QString& type, const QString& more = {});
    void defineEntity(int uid, const QString& name, const QString& more = {});
    /// Of 4×3 cells, to the right of the one before.
    void addLevel(const QString& name, const QJsonArray& itsLayers, const QString& more = {});

    /// `rows` has a digit or `.` for each cell, and `/` between its rows.
    [[nodiscard]] static QJsonObject values(int layer, const QString& rows, const QJsonArray& autoTiles = {});
    [[nodiscard]] static QJsonObject tiles(int layer, const QJsonArray& placed);
    [[nodiscard]] static QJsonObject things(int layer, const QJsonArray& placed);
    /// Both in pixels.
    [[nodiscard]] static QJsonObject tile(int x, int y, int id, const QString& more = {});
    [[nodiscard]] static QJsonObject entity(int def, int x, int y, const QString& more = {});

    /// Two levels with one floor, dressed by a rule, and a player in the first.
    [[nodiscard]] static LdtkSketch twoRooms();

    [[nodiscard]] std::string text() const;
    /// As `game.ldtk`, with its sheet.
    std::filesystem::path writeTo(const ScratchFolder& folder) const;

    QJsonObject root;
    QJsonObject defs; ///< Apart from the three lists below.
    QJsonArray tilesets;
    QJsonArray layers;
    QJsonArray entities;
    QJsonArray levels;
};

/// The red of that tile of the sheet.
[[nodiscard]] constexpr int redOfLdtkTile(int id)
{
    return 10 + 15 * id;
}

} // namespace sightline::test
