#pragma once

#include "core/base/shared.h"

#include <filesystem>
#include <string>

namespace sightline {

/// A reference to another file. It knows the folder that its text counts from, so it keeps pointing at the same file
/// wherever its owner is pasted or saved. References are equal when their texts are.
class FileRef {
public:
    FileRef() = default;
    /// `text` as it stands in a file in `folder`. `found` is where the file really is, or empty if it is missing or
    /// was not looked for.
    FileRef(std::string text, const std::filesystem::path& folder, const std::filesystem::path& found = {});
    /// A new reference to `file`, for a holder in `folder`.
    [[nodiscard]] static FileRef to(const std::filesystem::path& file, const std::filesystem::path& folder);

    [[nodiscard]] bool isEmpty() const { return m_parts->text.empty(); }
    [[nodiscard]] const std::string& text() const { return m_parts->text; }
    /// Absolute: where the text counts from.
    [[nodiscard]] const std::filesystem::path& folder() const { return m_parts->folder; }
    /// Absolute: where the file was found, or else where the text points.
    [[nodiscard]] const std::filesystem::path& path() const { return m_parts->path; }
    [[nodiscard]] bool isFound() const { return m_parts->found; }
    /// The text to store in a file in `folder`, which is absolute and normal.
    [[nodiscard]] std::string textFrom(const std::filesystem::path& folder) const;

    bool operator==(const FileRef& other) const { return text() == other.text(); }

private:
    struct Parts {
        std::string text;
        std::filesystem::path folder;
        std::filesystem::path path;
        bool found;
    };
    Shared<Parts> m_parts;
};

} // namespace sightline
