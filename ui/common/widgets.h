#pragma once

#include "core/base/signal.h"

#include <QString>

class QLabel;
class QLineEdit;
class QObject;
class QToolButton;
class QWidget;

namespace sightline::ui {

/// Keeps a listener connected until `owner` is destroyed.
void keep(QObject* owner, Connection connection);

/// A label that never reads its text as markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Muted, centred and wrapped: what a dock says when it has nothing to show.
[[nodiscard]] QLabel* hintLabel(const QString& text, QWidget* parent = nullptr);
/// A field for one line of any length. Qt's own cuts its text at 32,767 letters.
[[nodiscard]] QLineEdit* lineField(const QString& text = {}, QWidget* parent = nullptr);
/// A small flat button with an icon; `name` is its tooltip and its accessible name.
[[nodiscard]] QToolButton* iconButton(const QString& iconName, const QString& name, QWidget* parent = nullptr);

} // namespace sightline::ui
