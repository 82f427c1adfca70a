#pragma once

#include "core/base/result.h"

#include <QImage>

struct GifFileType;

namespace sightline::ui {

/// Makes a looping GIF in memory. A frame of up to 256 colours keeps them exactly, and only the part of a frame that
/// differs from the one before is stored.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// `frame` is `Format_RGB32`, and stays for that many hundredths of a second.
    [[nodiscard]] Status add(const QImage& frame, int centiseconds);
    /// Gives the file's bytes.
    [[nodiscard]] Result<std::string> finish();

private:
    [[nodiscard]] Status writeWaiting();

    std::string m_bytes;
    GifFileType* m_gif = nullptr;
    QImage m_waiting; ///< The last frame, which is written once its length is known.
    QRect m_changed;
    int m_delay = 0;
};

} // namespace sightline::ui
