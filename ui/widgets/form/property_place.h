#pragma once

#include "ui/widgets/form/property_section.h"

namespace sightline::ui {

/// Where one row's value is. Its field and its actions keep a copy.
struct PropertyPlace {
    std::shared_ptr<const PropertySection> section{};
    FormView* form = nullptr;
    PropertyPath path{}; ///< Empty for the section's heading.
    QString key{};
    QString name{}; ///< Such as `body.fixture.density`.

    /// One undo step. `%1` in its label stands for `name`.
    [[nodiscard]] Status edit(const QString& label, const std::function<void(PropertyEditor&)>& change) const;
    [[nodiscard]] Status set(const PropertyValue& value) const;
    /// `edit` for a menu row, whose failure has no field to show in.
    void run(const QString& label, const std::function<void(PropertyEditor&)>& change) const;
    [[nodiscard]] PropertyPlace inner(const PropertyStep& step) const;
};

[[nodiscard]] QString keyOfStep(const QString& parentKey, const PropertyStep& step);
[[nodiscard]] QString typeNameOf(PropertyType type, const std::string& customType);

} // namespace sightline::ui
