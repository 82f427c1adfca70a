#include "ui/widgets/form/property_clipboard.h"

#include "core/model/typed_properties.h"
#include "core/objects/links.h"
#include "ui/common/convert.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sightline::ui {
namespace {

struct PropertiesMimeData : QMimeData {
    Properties properties;
    FileId home = FileId::None;
};

const PropertiesMimeData* copiedProperties()
{
    return dynamic_cast<const PropertiesMimeData*>(QGuiApplication::clipboard()->mimeData());
}

} // namespace

void copyProperties(const Properties& properties, const Project& project, const std::filesystem::path& folder,
                    FileId home)
{
    auto* copied = new PropertiesMimeData;
    // They may be pasted where there is another project, or none.
    copied->properties = withDeclaredTypes(properties, project, folder);
    copied->home = home;
    QStringList lines;
    for (const Property& property : properties)
        lines << toQt(property.name + " = " + valueText(property.value));
    copied->setText(lines.join('\n'));
    QGuiApplication::clipboard()->setMimeData(copied);
}

bool hasCopiedProperties()
{
    return copiedProperties() != nullptr;
}

PropertyChange pastingProperties(FileId home)
{
    const PropertiesMimeData* copied = copiedProperties();
    if (!copied)
        return [](PropertyEditor&) -> Status { return failure(Tr::tr("Copy some properties first.").toStdString()); };
    SharedProperties properties;
    properties.edit() = copied->properties;
    if (home == FileId::None || home != copied->home)
        clearLinks(properties, {});
    return [properties](PropertyEditor& editor) -> Status {
        for (const Property& property : properties)
            editor.put(property);
        return {};
    };
}

} // namespace sightline::ui
