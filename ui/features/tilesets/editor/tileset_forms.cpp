#include "core/base/limits.h"
#include "ui/features/properties/subject_forms.h"
#include "ui/features/tilesets/editor/tileset_pages.h"
#include "ui/widgets/form/fields.h"
#include "ui/widgets/form/form_view.h"
#include "ui/workspace/file_references.h"

namespace sightline::ui {
namespace {

/// A tileset may serve many maps, so its properties cannot point at the objects of one.
PropertySection sectionInTileset(const EditedTileset& edited)
{
    const FileRef& file = edited.used().file;
    return {.project = edited.open.document().snapshot().project,
            .folder = (file.isEmpty() ? edited.open.file() : file.path()).parent_path()};
}

FormRows tileRows(const EditedTileset& edited, FormView& form)
{
    if (!edited.tile())
        return {};
    const std::vector<int> ids = edited.sheet.selected();
    const Project& project = edited.open.document().project();
    const Tile blank;
    std::vector<const Tile*> tiles;
    std::vector<PropertyHolder> holders;
    for (const int id : ids) {
        const Tile* entry = edited.tileset().findTile(id);
        const Tile& tile = *tiles.emplace_back(entry ? entry : &blank);
        holders.push_back(holderOf(tile.properties, tile.className, ClassUse::Tile, project));
    }
    const auto editEach = [&edited, ids](const QString& label, const std::function<Status(Tile&)>& change) {
        return edited.edit(label, [&](Tileset& tileset) {
            Status status;
            for (auto id = ids.begin(); status && id != ids.end(); ++id)
                status = change(tileset.editTile(*id));
            return status;
        });
    };
    const Fields<Tile> fields(tiles, [editEach](const QString& label, const auto& change) {
        return editEach(label, [&](Tile& tile) {
            change(tile);
            return Status{};
        });
    });
    FormRows rows;
    if (addHeading(rows, form, "tile",
                   ids.size() == 1 ? Tr::tr("Tile %1").arg(ids[0])
                                   : Tr::tr("%Ln tiles", nullptr, pluralCount(ids.size())))) {
        rows.push_back(rowOf(fields.field(Tr::tr("Class"), SIGHTLINE_MEMBER(className),
                                          {.choices = classNames(project, ClassUse::Tile)})));
        rows.push_back(
            rowOf(fields.field(Tr::tr("Probability"), SIGHTLINE_MEMBER(probability), {.least = 0, .step = 0.1})));
        rows.back().toolTip =
            Tr::tr("How often random painting and terrain pick this tile, against the others that fit");
    }
    PropertySection section = sectionInTileset(edited);
    section.edit = [editEach, project = section.project](const QString& label, const PropertyChange& change) {
        return editEach(label, [&](Tile& tile) {
            PropertyEditor editor(tile.properties.edit(),
                                  holderOf(tile.properties, tile.className, ClassUse::Tile, *project), *project);
            return change(editor);
        });
    };
    addPropertyRows(rows, form, holders, std::move(section));
    return rows;
}

void addSheetRows(FormRows& rows, const Fields<Tileset>& fields, const std::filesystem::path& folder)
{
    constexpr double most = limits::tileSide;
    const auto choose = [edit = fields.edit(), folder](const QString& text) {
        return imageAt(FileRef(text.toStdString(), folder).path(), folder).and_then([&](Image image) {
            return edit(Tr::tr("Change Image"), [&](Tileset& tileset) {
                image.transparentColor = tileset.image.transparentColor;
                tileset.image = image;
            });
        });
    };
    rows.push_back(rowOf({.kind = FieldKind::File,
                          .name = Tr::tr("Image"),
                          .text = toQt(fields.subjects()[0]->image.file.textFrom(folder)),
                          .placeholder = Tr::tr("Embedded"),
                          .folder = folder,
                          .commit = choose}));
    rows.push_back(rowOf(fields.field(Tr::tr("Transparent"), SIGHTLINE_MEMBER(image.transparentColor))));
    rows.push_back(
        rowOf(Tr::tr("Tile size"),
              {fields.field(Tr::tr("Tile width"), SIGHTLINE_MEMBER(tileSize.width), {Tr::tr("W"), 1, most}),
               fields.field(Tr::tr("Tile height"), SIGHTLINE_MEMBER(tileSize.height), {Tr::tr("H"), 1, most})}));
    rows.push_back(rowOf(fields.field(Tr::tr("Margin"), SIGHTLINE_MEMBER(margin), {{}, 0, most})));
    rows.push_back(rowOf(fields.field(Tr::tr("Spacing"), SIGHTLINE_MEMBER(spacing), {{}, 0, most})));
}

void addTileDrawingRows(FormRows& rows, const Fields<Tileset>& fields)
{
    constexpr double most = limits::tileSide;
    const QStringList alignments{Tr::tr("By the map"), Tr::tr("Top left"),    Tr::tr("Top"),   Tr::tr("Top right"),
                                 Tr::tr("Left"),       Tr::tr("Centre"),      Tr::tr("Right"), Tr::tr("Bottom left"),
                                 Tr::tr("Bottom"),     Tr::tr("Bottom right")};
    rows.push_back(
        rowOf(Tr::tr("Offset"),
              {fields.field(Tr::tr("Offset X"), SIGHTLINE_MEMBER(tileOffset.x), {Tr::tr("X"), -most, most}),
               fields.field(Tr::tr("Offset Y"), SIGHTLINE_MEMBER(tileOffset.y), {Tr::tr("Y"), -most, most})}));
    rows.push_back(
        rowOf(fields.field(Tr::tr("Objects align"), SIGHTLINE_MEMBER(objectAlignment), {.choices = alignments})));
    rows.push_back(rowOf(fields.field(Tr::tr("Drawn at"), SIGHTLINE_MEMBER(renderSize),
                                      {.choices = {Tr::tr("The tile's size"), Tr::tr("The map's cell size")}})));
    rows.push_back(rowOf(fields.field(Tr::tr("Scaling"), SIGHTLINE_MEMBER(fillMode),
                                      {.choices = {Tr::tr("Stretch"), Tr::tr("Keep the aspect")}})));
    rows.push_back(rowOf(fields.field(Tr::tr("Background"), SIGHTLINE_MEMBER(backgroundColor))));
    rows.push_back(
        rowOf(Tr::tr("Terrain flips"),
              {fields.field(Tr::tr("Flip X"), SIGHTLINE_MEMBER(transformations.flipHorizontally), {Tr::tr("X")}),
               fields.field(Tr::tr("Flip Y"), SIGHTLINE_MEMBER(transformations.flipVertically), {Tr::tr("Y")})}));
    rows.push_back(rowOf(fields.field(Tr::tr("Terrain rotates"), SIGHTLINE_MEMBER(transformations.rotate))));
    rows.push_back(
        rowOf(fields.field(Tr::tr("Prefer as drawn"), SIGHTLINE_MEMBER(transformations.preferUntransformed))));
}

FormRows tilesetRows(const EditedTileset& edited, FormView& form)
{
    const Tileset& shown = edited.tileset();
    const Project& project = edited.open.document().project();
    const Fields<Tileset> fields({&shown}, [&edited](const QString& label, const auto& change) {
        return edited.edit(label, [&](Tileset& tileset) {
            change(tileset);
            // Files hold whole pixels.
            tileset.tileOffset = {std::round(tileset.tileOffset.x), std::round(tileset.tileOffset.y)};
            return Status{};
        });
    });
    PropertySection section = sectionInTileset(edited);
    FormRows rows;
    if (addHeading(rows, form, "tileset", Tr::tr("Tileset"))) {
        rows.push_back(rowOf(fields.field(Tr::tr("Name"), SIGHTLINE_MEMBER(name))));
        rows.push_back(rowOf(fields.field(Tr::tr("Class"), SIGHTLINE_MEMBER(className),
                                          {.choices = classNames(project, ClassUse::Tileset)})));
        if (!shown.isCollection())
            addSheetRows(rows, fields, section.folder.empty() ? referenceFolder(&edited.open) : section.folder);
        addTileDrawingRows(rows, fields);
    }
    section.edit = [&edited, types = section.project](const QString& label, const PropertyChange& change) {
        return edited.edit(label, [&](Tileset& tileset) {
            PropertyEditor editor(tileset.properties,
                                  holderOf(tileset.properties, tileset.className, ClassUse::Tileset, *types), *types);
            return change(editor);
        });
    };
    const PropertyHolder holder = holderOf(shown.properties, shown.className, ClassUse::Tileset, project);
    addPropertyRows(rows, form, {&holder, 1}, std::move(section));
    return rows;
}

} // namespace

QWidget* makeTilePage(EditedTileset& edited)
{
    auto* page = new FormView([&edited](FormView& form) { return tileRows(edited, form); });
    keep(page, edited.changed.connect([page, &edited, shown = std::vector<int>()]() mutable {
        if (std::exchange(shown, edited.sheet.selected()) == edited.sheet.selected())
            page->refreshSoon();
        else
            page->changeSubjectSoon();
    }));
    return page;
}

QWidget* makeTilesetPage(EditedTileset& edited)
{
    auto* page = new FormView([&edited](FormView& form) { return tilesetRows(edited, form); });
    keep(page, edited.changed.connect([page] { page->refreshSoon(); }));
    return page;
}

} // namespace sightline::ui
