#pragma once

#include "core/properties/property_edits.h"
#include "core/store/document.h"
#include "ui/widgets/form/form_row.h"

namespace sightline::ui {

class FormView;

/// How properties of the type `object` reach the map.
struct LinkAccess {
    /// Nothing if there is no such object.
    std::function<std::optional<QString>(ObjectId)> describe{};
    std::function<Result<ObjectId>(const QString& text)> find{};
    std::function<void(const std::function<void(ObjectId)>& picked)> pick{};
    std::function<void(ObjectId)> goTo{};
};

/// All that the rows for custom properties need. The rows keep it, so its functions must find their subjects anew.
struct PropertySection {
    QString title{};
    Shared<Project> project{};
    std::filesystem::path folder{}; ///< What file names count from; empty in a map that has no file yet.
    FileId home = FileId::None;     ///< The map whose objects its links lead to.
    /// Runs `change` on each holder as one undo step.
    std::function<Status(const QString& label, const PropertyChange& change)> edit{};
    std::optional<LinkAccess> links{}; ///< Without it, a link is just a number.
    /// What the game has elsewhere, to complete from: for an empty name the names of properties, else that one's texts.
    std::function<QStringList(const std::string& name)> known{};
    /// More for the menu of an outermost property.
    std::function<std::vector<FormAction>(const std::string& name)> extraActions{};
    /// Replaces the plain renaming of an outermost property.
    std::function<Status(const std::string& from, const std::string& to)> rename{};
};

/// Adds a heading that offers to add a property, and a row for each property, member and item that is unfolded.
void addPropertyRows(FormRows& rows, FormView& form, std::span<const PropertyHolder> holders, PropertySection section);

/// The names of the project's classes that may be used so, sorted.
[[nodiscard]] QStringList classNames(const Project& project, ClassUse use);

} // namespace sightline::ui
