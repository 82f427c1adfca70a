#pragma once

#include <QString>

namespace sightline::ui {

/// The key of a US keyboard that lies where a Cyrillic one has `key`; any other key as it is.
[[nodiscard]] inline Qt::Key latinKey(int key)
{
    constexpr QStringView cyrillic = u"ЙЦУКЕНГШЩЗХЪФЫІВАПРОЛДЖЭЯЧСМИТЬБЮЁ";
    constexpr QStringView latin = u"QWERTYUIOP[]ASSDFGHJKL;'ZXCVBNM,.`";
    const qsizetype place = key < 0x10000 ? cyrillic.indexOf(QChar(key)) : -1;
    return static_cast<Qt::Key>(place < 0 ? key : latin[place].unicode());
}

} // namespace sightline::ui
