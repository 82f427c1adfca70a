#pragma once

#include "core/io/tiled/source.h"

namespace sightline::io {

/// The bytes of a file about to be written, as pieces, so that what is unchanged is not copied first.
class FileText {
public:
    /// `file` gives the format, by its suffix, and the folder from which references count.
    [[nodiscard]] static Result<FileText> of(const Map& map, const std::filesystem::path& file);
    [[nodiscard]] static Result<FileText> of(const Tileset& tileset, const std::filesystem::path& file);
    [[nodiscard]] static Result<FileText> of(const Template& objectTemplate, const std::filesystem::path& file);

    /// They point into this object.
    [[nodiscard]] std::vector<std::string_view> pieces();
    /// What the format cannot hold.
    [[nodiscard]] const Problems& warnings() const { return m_warnings; }

private:
    template <typename T, typename Fresh, typename Changed>
    static Result<FileText> write(const T& value, const std::filesystem::path& file, Fresh fresh, Changed changed);

    std::string m_head;
    std::shared_ptr<const Source> m_patched; ///< Null if the whole text is in `m_head`.
    Span m_span;
    std::vector<Splice> m_splices;
    std::string m_tail;
    Problems m_warnings;
};

} // namespace sightline::io
