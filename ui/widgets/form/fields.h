#pragma once

#include "core/base/color.h"
#include "ui/common/convert.h"
#include "ui/widgets/form/form_row.h"

/// Names a member of whatever a `Fields` is about, such as `position.x`.
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses.
#define SIGHTLINE_MEMBER(path)                                                                                         \
    [](auto& subject) -> auto&                                                                                         \
    {                                                                                                                  \
        return subject.path;                                                                                           \
    }
// NOLINTEND(bugprone-macro-parentheses)

namespace sightline::ui {

struct FieldOptions {
    QString caption{};
    double least = -1e9;
    double most = 1e9;
    double step = 1;
    QStringList choices{}; ///< An enum's values in order, or suggestions for a string.
    bool lines = false;
};

/// A field that shows the value, and what the user's text means for a value of that type.
[[nodiscard]] FormField fieldFor(const std::string& value);
[[nodiscard]] FormField fieldFor(double value);
[[nodiscard]] FormField fieldFor(int value);
[[nodiscard]] FormField fieldFor(bool value);
[[nodiscard]] FormField fieldFor(std::optional<Color> value);
[[nodiscard]] Status readField(const QString& text, const FieldOptions& options, std::string& value);
[[nodiscard]] Status readField(const QString& text, const FieldOptions& options, double& value);
[[nodiscard]] Status readField(const QString& text, const FieldOptions& options, int& value);
[[nodiscard]] Status readField(const QString& text, const FieldOptions& options, bool& value);
[[nodiscard]] Status readField(const QString& text, const FieldOptions& options, Color& value);
[[nodiscard]] Status readField(const QString& text, const FieldOptions& options, std::optional<Color>& value);

/// A row under the name of its one field, or under `label`.
[[nodiscard]] FormRow rowOf(FormField field);
[[nodiscard]] FormRow rowOf(const QString& label, std::vector<FormField> fields);
[[nodiscard]] FormRow fixedRow(const QString& label, const QString& text);

/// Makes the fields for the members of one or more subjects: a member's type picks its editor.
///
///     rows.push_back(rowOf(layers.field(Tr::tr("Opacity"), SIGHTLINE_MEMBER(opacity), {.least = 0, .most = 1})));
template <typename Subject>
class Fields {
public:
    /// Runs `change` on each subject as one undo step. Fields keep it, so it must find the subjects anew each time.
    using Edit = std::function<Status(const QString& label, const std::function<void(Subject&)>& change)>;

    /// There is at least one subject. The pointers are only read while fields are made.
    Fields(std::vector<const Subject*> subjects, Edit edit) : m_subjects(std::move(subjects)), m_edit(std::move(edit))
    {}

    [[nodiscard]] const std::vector<const Subject*>& subjects() const { return m_subjects; }
    [[nodiscard]] const Edit& edit() const { return m_edit; }

    template <typename Member>
    [[nodiscard]] FormField field(const QString& name, Member /*member*/, const FieldOptions& options = {}) const
    {
        using Value = std::remove_reference_t<std::invoke_result_t<Member, Subject&>>;
        return makeField<Value>(
            name, [](const Subject& subject) -> const Value& { return Member()(subject); },
            [](Subject& subject) -> Value& { return Member()(subject); }, options);
    }

private:
    template <typename Value>
    [[nodiscard]] FormField makeField(const QString& name, const Value& (*read)(const Subject&),
                                      Value& (*write)(Subject&), const FieldOptions& options) const
    {
        const Value& first = read(*m_subjects.front());
        FormField field;
        if constexpr (std::is_enum_v<Value>)
            field = {.kind = FieldKind::Choice, .text = QString::number(static_cast<int>(first))};
        else
            field = fieldFor(first);
        field.kind = options.lines ? FieldKind::Lines : field.kind;
        field.name = name;
        field.caption = options.caption;
        field.choices = options.choices;
        field.step = options.step;
        for (auto subject = m_subjects.begin(); subject != m_subjects.end() && !field.mixed; ++subject)
            field.mixed = read(**subject) != first;
        field.commit = [edit = m_edit, name, write, options](const QString& text) -> Status {
            Value value{};
            if constexpr (std::is_enum_v<Value>)
                value = static_cast<Value>(text.toInt());
            else if (Status fits = readField(text, options, value); !fits)
                return fits;
            return edit(Tr::tr("Change %1").arg(name), [&](Subject& subject) { write(subject) = value; });
        };
        return field;
    }

    std::vector<const Subject*> m_subjects;
    Edit m_edit;
};

} // namespace sightline::ui
