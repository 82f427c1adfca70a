#include "ui/widgets/form/fields.h"

#include "core/base/text.h"
#include "core/properties/property_edits.h"

namespace sightline::ui {
namespace {

template <typename Stored, typename Number>
Status readInRange(PropertyType type, const QString& text, const FieldOptions& options, Number& value)
{
    const auto read = readTypedValue(type, text.toStdString(), {});
    if (!read)
        return failure(read.error());
    const auto given = static_cast<double>(std::get<Stored>(*read));
    if (given < options.least || given > options.most) {
        const QString reason = given < options.least
                                   ? Tr::tr("It cannot be less than %1.").arg(options.least, 0, 'g', 12)
                                   : Tr::tr("It cannot be more than %1.").arg(options.most, 0, 'g', 12);
        return failure(reason.toStdString());
    }
    value = static_cast<Number>(given);
    return {};
}

} // namespace

FormField fieldFor(const std::string& value)
{
    return {.kind = FieldKind::Line, .text = toQt(value)};
}

FormField fieldFor(double value)
{
    return {.kind = FieldKind::Number, .text = toQt(formatNumber(value))};
}

FormField fieldFor(int value)
{
    return {.kind = FieldKind::Number, .text = QString::number(value)};
}

FormField fieldFor(bool value)
{
    return {.kind = FieldKind::Bool, .text = value ? "true" : "false"};
}

FormField fieldFor(std::optional<Color> value)
{
    return {
        .kind = FieldKind::Color, .text = value ? toQt(toString(*value)) : QString(), .placeholder = Tr::tr("None")};
}

Status readField(const QString& text, const FieldOptions&, std::string& value)
{
    value = text.toStdString();
    return {};
}

Status readField(const QString& text, const FieldOptions& options, double& value)
{
    return readInRange<double>(PropertyType::Float, text, options, value);
}

Status readField(const QString& text, const FieldOptions& options, int& value)
{
    return readInRange<std::int64_t>(PropertyType::Int, text, options, value);
}

Status readField(const QString& text, const FieldOptions&, bool& value)
{
    value = text == "true";
    return {};
}

Status readField(const QString& text, const FieldOptions& options, Color& value)
{
    std::optional<Color> given;
    if (Status fits = readField(text, options, given); !fits)
        return fits;
    if (!given)
        return failure(Tr::tr("A colour is needed here.").toStdString());
    value = *given;
    return {};
}

Status readField(const QString& text, const FieldOptions&, std::optional<Color>& value)
{
    return readTypedValue(PropertyType::Color, text.toStdString(), {}).map([&](const PropertyValue& read) {
        value = parseColor(valueText(read));
    });
}

FormRow rowOf(FormField field)
{
    const QString label = field.name;
    return rowOf(label, {std::move(field)});
}

FormRow rowOf(const QString& label, std::vector<FormField> fields)
{
    const QString key = fields.front().name;
    return {.key = key, .label = label, .fields = std::move(fields)};
}

FormRow fixedRow(const QString& label, const QString& text)
{
    return rowOf({.name = label, .text = text});
}

} // namespace sightline::ui
