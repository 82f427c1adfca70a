#pragma once

#include "ui/canvas/map_view.h"

#include <QPointer>

namespace sightline::ui {

/// Lets the user type an object's name, or a text object's words, right where the object is. Enter or a click
/// elsewhere keeps what was typed, and Esc drops it.
class InPlaceEditor : public QObject {
public:
    ~InPlaceEditor() override;

    void editName(MapView& view, ObjectId id);
    /// Shift+Enter starts a new line.
    void editText(MapView& view, ObjectId id);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void show(MapView& view, ObjectId id, QWidget* field, std::function<void(Editor&)> store);
    void follow();
    /// Keeps what was typed, if a field is open.
    void finish();
    void close();

    QPointer<QWidget> m_field;
    MapView* m_view = nullptr;
    OpenMap* m_open = nullptr;
    ObjectId m_object = ObjectId::None;
    std::function<void(Editor&)> m_store;
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
