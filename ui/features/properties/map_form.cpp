#include "core/base/limits.h"
#include "ui/features/properties/subject_forms.h"
#include "ui/widgets/form/fields.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

using MapFields = Fields<MapSettings>;

void addGridRows(FormRows& rows, const MapFields& map)
{
    const Grid& grid = map.subjects().front()->grid;
    constexpr double most = limits::tileSide;
    const QStringList orientations{Tr::tr("Orthogonal"), Tr::tr("Isometric"), Tr::tr("Staggered"), Tr::tr("Hexagonal"),
                                   Tr::tr("Oblique")};
    rows.push_back(fixedRow(Tr::tr("Size"), grid.infinite ? Tr::tr("Infinite")
                                                          : Tr::tr("%1 × %2 tiles").arg(grid.width).arg(grid.height)));
    rows.push_back(
        rowOf(Tr::tr("Tile size"),
              {map.field(Tr::tr("Tile width"), SIGHTLINE_MEMBER(grid.tileSize.width), {Tr::tr("W"), 1, most}),
               map.field(Tr::tr("Tile height"), SIGHTLINE_MEMBER(grid.tileSize.height), {Tr::tr("H"), 1, most})}));
    rows.push_back(
        rowOf(map.field(Tr::tr("Orientation"), SIGHTLINE_MEMBER(grid.orientation), {.choices = orientations})));
    if (grid.orientation == Orientation::Hexagonal)
        rows.push_back(rowOf(map.field(Tr::tr("Hex side"), SIGHTLINE_MEMBER(grid.hexSideLength), {{}, 0, most})));
    if (grid.orientation == Orientation::Hexagonal || grid.orientation == Orientation::Staggered)
        rows.push_back(rowOf(Tr::tr("Stagger"), {map.field(Tr::tr("Stagger axis"), SIGHTLINE_MEMBER(grid.staggerAxis),
                                                           {.choices = {Tr::tr("Y"), Tr::tr("X")}}),
                                                 map.field(Tr::tr("Stagger index"), SIGHTLINE_MEMBER(grid.staggerIndex),
                                                           {.choices = {Tr::tr("Odd"), Tr::tr("Even")}})}));
    if (grid.orientation == Orientation::Oblique)
        rows.push_back(rowOf(Tr::tr("Skew"),
                             {map.field(Tr::tr("Skew X"), SIGHTLINE_MEMBER(grid.skewX), {Tr::tr("X"), -most, most}),
                              map.field(Tr::tr("Skew Y"), SIGHTLINE_MEMBER(grid.skewY), {Tr::tr("Y"), -most, most})}));
}

bool hasCompressedLayers(const Map& map)
{
    return std::ranges::any_of(placedLayers(map), [](const PlacedLayer& placed) {
        const auto* tiles = placed.layer->as<TileLayer>();
        return tiles && tiles->format > LayerFormat::Base64 && tiles->format != LayerFormat::XmlTiles;
    });
}

/// The file has -1 for the library's own level, which shows as no number at all.
FormRow compressionRow(const MapFields& map)
{
    FormField level = map.field(Tr::tr("Compression"), SIGHTLINE_MEMBER(compressionLevel), {{}, -1, 22});
    level.text = map.subjects().front()->compressionLevel < 0 ? QString() : level.text;
    level.placeholder = Tr::tr("Default");
    level.commit = [commit = level.commit](const QString& text) {
        return commit(text.trimmed().isEmpty() ? "-1" : text);
    };
    FormRow row = rowOf(level);
    row.toolTip = Tr::tr("A higher level gives a smaller file, and takes longer to save");
    return row;
}

} // namespace

FormRows mapForm(Workbench& bench, FormView& form)
{
    OpenMap& open = *bench.current();
    const Project& project = open.document().project();
    const MapFields map({&open.map()}, [&open](const QString& label, const auto& change) {
        return open.document().edit(label.toStdString(), [&](Map& edited) -> Status {
            change(edited);
            return {};
        });
    });
    FormRows rows;
    if (addHeading(rows, form, "map", open.title())) {
        rows.push_back(rowOf(
            map.field(Tr::tr("Class"), SIGHTLINE_MEMBER(className), {.choices = classNames(project, ClassUse::Map)})));
    }
    PropertySection section = sectionInMap(bench, form);
    section.edit = [&open](const QString& label, const PropertyChange& change) {
        return open.document().edit(label.toStdString(), [&](Map& edited) {
            return editMapProperties(edited, open.document().project(), change);
        });
    };
    const PropertyHolder holder = holderOf(open.map().properties, open.map().className, ClassUse::Map, project);
    addPropertyRows(rows, form, {&holder, 1}, std::move(section));
    if (addHeading(rows, form, "mapSettings", Tr::tr("Settings"))) {
        const QStringList orders{Tr::tr("Right, down"), Tr::tr("Right, up"), Tr::tr("Left, down"), Tr::tr("Left, up")};
        addGridRows(rows, map);
        rows.push_back(rowOf(map.field(Tr::tr("Draw order"), SIGHTLINE_MEMBER(renderOrder), {.choices = orders})));
        rows.push_back(rowOf(map.field(Tr::tr("Background"), SIGHTLINE_MEMBER(backgroundColor))));
        rows.push_back(
            rowOf(Tr::tr("Parallax at"),
                  {map.field(Tr::tr("Parallax origin X"), SIGHTLINE_MEMBER(parallaxOrigin.x), {Tr::tr("X")}),
                   map.field(Tr::tr("Parallax origin Y"), SIGHTLINE_MEMBER(parallaxOrigin.y), {Tr::tr("Y")})}));
        rows.back().toolTip = Tr::tr("Where the view's centre is when no layer is shifted");
        if (hasCompressedLayers(open.map()))
            rows.push_back(compressionRow(map));
    }
    return rows;
}

} // namespace sightline::ui
