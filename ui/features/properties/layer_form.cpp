#include "ui/features/properties/subject_forms.h"
#include "ui/render/image_source.h"
#include "ui/widgets/form/fields.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/file_references.h"

namespace sightline::ui {
namespace {

using LayerFields = Fields<Layer>;

template <typename Kind>
Fields<Kind> contentFields(const LayerFields& layer)
{
    return {{layer.subjects().front()->as<Kind>()}, [edit = layer.edit()](const QString& label, const auto& change) {
                return edit(label, [&](Layer& edited) {
                    if (Kind* content = edited.as<Kind>())
                        change(*content);
                });
            }};
}

void addCommonLayerRows(FormRows& rows, const LayerFields& layer)
{
    const QStringList blendModes{Tr::tr("Normal"),     Tr::tr("Add", "blend mode"), Tr::tr("Multiply"),
                                 Tr::tr("Screen"),     Tr::tr("Overlay"),           Tr::tr("Darken"),
                                 Tr::tr("Lighten"),    Tr::tr("Colour dodge"),      Tr::tr("Colour burn"),
                                 Tr::tr("Hard light"), Tr::tr("Soft light"),        Tr::tr("Difference"),
                                 Tr::tr("Exclusion")};
    const QString x = Tr::tr("X");
    const QString y = Tr::tr("Y");
    rows.push_back(rowOf(layer.field(Tr::tr("Visible"), SIGHTLINE_MEMBER(visible))));
    rows.push_back(rowOf(layer.field(Tr::tr("Locked"), SIGHTLINE_MEMBER(locked))));
    rows.push_back(rowOf(Tr::tr("Offset"), {layer.field(Tr::tr("Offset X"), SIGHTLINE_MEMBER(offset.x), {x}),
                                            layer.field(Tr::tr("Offset Y"), SIGHTLINE_MEMBER(offset.y), {y})}));
    rows.push_back(
        rowOf(Tr::tr("Parallax"),
              {layer.field(Tr::tr("Parallax X"), SIGHTLINE_MEMBER(parallax.x), {.caption = x, .step = 0.1}),
               layer.field(Tr::tr("Parallax Y"), SIGHTLINE_MEMBER(parallax.y), {.caption = y, .step = 0.1})}));
    rows.push_back(rowOf(layer.field(Tr::tr("Tint"), SIGHTLINE_MEMBER(tint))));
    rows.push_back(rowOf(layer.field(Tr::tr("Blend"), SIGHTLINE_MEMBER(blendMode), {.choices = blendModes})));
}

void addTileLayerRows(FormRows& rows, const Fields<TileLayer>& tiles)
{
    const TileLayer& content = *tiles.subjects().front();
    QStringList formats{Tr::tr("CSV"), Tr::tr("Base64"), Tr::tr("Base64, gzip"), Tr::tr("Base64, zlib"),
                        Tr::tr("Base64, Zstandard")};
    if (content.format == LayerFormat::XmlTiles)
        formats << Tr::tr("XML elements");
    if (!content.damaged)
        rows.push_back(rowOf(tiles.field(Tr::tr("Stored as"), SIGHTLINE_MEMBER(format), {.choices = formats})));
}

void addImageLayerRows(FormRows& rows, const Fields<ImageLayer>& picture, const std::filesystem::path& folder)
{
    const auto choose = [edit = picture.edit(), folder](const QString& text) -> Status {
        const std::filesystem::path path = FileRef(text.toStdString(), folder).path();
        const FileRef file(text.toStdString(), folder, path);
        const Result<PixelSize> size = text.isEmpty() ? PixelSize() : readImageSize({.file = file});
        if (!size)
            return failure(Tr::tr("That is no picture: %1.").arg(toQt(size.error().message)).toStdString());
        return edit(Tr::tr("Change Image"), [&](ImageLayer& content) {
            content.image = {.file = file, .size = *size, .transparentColor = content.image.transparentColor};
        });
    };
    const Image& image = picture.subjects().front()->image;
    rows.push_back(rowOf({.kind = FieldKind::File,
                          .name = Tr::tr("Image"),
                          .text = toQt(image.file.textFrom(folder)),
                          .placeholder = image.isEmpty() ? Tr::tr("None") : Tr::tr("Embedded"),
                          .folder = folder,
                          .commit = choose}));
    rows.push_back(rowOf(picture.field(Tr::tr("Transparent"), SIGHTLINE_MEMBER(image.transparentColor))));
    rows.push_back(
        rowOf(Tr::tr("Repeat"), {picture.field(Tr::tr("Repeat X"), SIGHTLINE_MEMBER(repeatX), {Tr::tr("X")}),
                                 picture.field(Tr::tr("Repeat Y"), SIGHTLINE_MEMBER(repeatY), {Tr::tr("Y")})}));
}

} // namespace

FormRows layerForm(Workbench& bench, FormView& form, LayerId id)
{
    OpenMap& open = *bench.current();
    const Project& project = open.document().project();
    const Layer* layer = open.map().findLayer(id);
    if (!layer)
        return {};
    const LayerFields fields({layer}, [&open, id](const QString& label, const auto& change) {
        return open.document().edit(label.toStdString(), [&](Map& map) -> Status {
            if (Layer* edited = map.findLayer(id))
                change(*edited);
            return {};
        });
    });
    PropertySection section = sectionInMap(bench, form);
    section.edit = [&open, id](const QString& label, const PropertyChange& change) {
        return open.document().edit(label.toStdString(), [&](Map& map) {
            return editLayerProperties(map, id, open.document().project(), change);
        });
    };

    const std::array kinds{Tr::tr("Tile layer"), Tr::tr("Object layer"), Tr::tr("Image layer"), Tr::tr("Group")};
    FormRows rows;
    if (addHeading(rows, form, "layer", Tr::tr("%1 #%2").arg(kinds.at(layer->content.index())).arg(number(id)))) {
        rows.push_back(rowOf(fields.field(Tr::tr("Name"), SIGHTLINE_MEMBER(name))));
        rows.push_back(rowOf(fields.field(Tr::tr("Class"), SIGHTLINE_MEMBER(className),
                                          {.choices = classNames(project, ClassUse::Layer)})));
    }
    const PropertyHolder holder = holderOf(layer->properties, layer->className, ClassUse::Layer, project);
    addPropertyRows(rows, form, {&holder, 1}, std::move(section));
    if (addHeading(rows, form, "layerSettings", Tr::tr("Settings"))) {
        addCommonLayerRows(rows, fields);
        if (layer->as<TileLayer>()) {
            addTileLayerRows(rows, contentFields<TileLayer>(fields));
        } else if (layer->as<ImageLayer>()) {
            addImageLayerRows(rows, contentFields<ImageLayer>(fields), referenceFolder(&open));
        } else if (layer->as<ObjectLayer>()) {
            const auto objects = contentFields<ObjectLayer>(fields);
            rows.push_back(rowOf(objects.field(Tr::tr("Colour"), SIGHTLINE_MEMBER(color))));
            rows.push_back(rowOf(objects.field(Tr::tr("Draw order"), SIGHTLINE_MEMBER(drawOrder),
                                               {.choices = {Tr::tr("Top down"), Tr::tr("As listed")}})));
        }
        rows.push_back(
            rowOf(fields.field(Tr::tr("Opacity"), SIGHTLINE_MEMBER(opacity), {.least = 0, .most = 1, .step = 0.1})));
    }
    return rows;
}

} // namespace sightline::ui
