#include "ui/features/objects/canvas/in_place_editor.h"

#include "core/geometry/object_geometry.h"
#include "core/objects/tools/layer_access.h"
#include "core/objects/tools/selection_commands.h"
#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace sightline::ui {
namespace {

/// Text is cut off at its box, so the box grows to hold what was typed.
void setWords(Object& object, const QString& words)
{
    Text& text = object.text.edit();
    text.text = words.toStdString();
    QFont font(toQt(text.fontFamily));
    font.setPixelSize(std::max(1, text.pixelSize));
    font.setBold(text.bold);
    font.setItalic(text.italic);
    const QRectF needed =
        QFontMetricsF(font).boundingRect({0, 0, object.size.width, 0}, text.wrap ? Qt::TextWordWrap : 0, words);
    object.size = {std::max(object.size.width, std::ceil(needed.width())),
                   std::max(object.size.height, std::ceil(needed.height()))};
}

const Object* unlockedObject(MapView& view, ObjectId id)
{
    Editor& editor = view.openMap()->editor();
    return allowed(editor, checkUnlocked(editor.map(), {id})) ? editor.map().findObject(id) : nullptr;
}

} // namespace

InPlaceEditor::~InPlaceEditor()
{
    delete m_field;
}

void InPlaceEditor::editName(MapView& view, ObjectId id)
{
    finish();
    const Object* object = unlockedObject(view, id);
    if (!object)
        return;
    auto* field = lineField(toQt(object->name), &view);
    field->setObjectName("nameOnCanvas");
    field->setAccessibleName(Tr::tr("Object name"));
    field->setPlaceholderText(Tr::tr("Name"));
    field->setAlignment(Qt::AlignCenter);
    field->resize(std::clamp(field->fontMetrics().horizontalAdvance(field->text()) + 60, 140, 360),
                  field->sizeHint().height());
    field->selectAll();
    // A name may hold what a line edit cannot, and must keep it unless the user types.
    show(view, id, field, [field, id, shown = field->text()](Editor& editor) {
        if (field->text() != shown)
            renameObject(editor, id, field->text().toStdString());
    });
}

void InPlaceEditor::editText(MapView& view, ObjectId id)
{
    finish();
    const Object* object = unlockedObject(view, id);
    if (!object)
        return;
    auto* field = new QPlainTextEdit(toQt(object->text->text), &view);
    field->setObjectName("textOnCanvas");
    field->setAccessibleName(Tr::tr("Text"));
    field->setToolTip(Tr::tr("Enter keeps the text; Shift+Enter starts a new line."));
    field->resize(240, field->fontMetrics().lineSpacing() * 4 + 12);
    field->selectAll();
    show(view, id, field, [field, id, shown = field->toPlainText()](Editor& editor) {
        if (field->toPlainText() == shown)
            return;
        editor.edit(Tr::tr("Edit Text").toStdString(), [&](Map& map) {
            map.editObjects({id}, [&](Object& edited) { setWords(edited, field->toPlainText()); });
            return Status{};
        });
    });
}

void InPlaceEditor::finish()
{
    if (!m_field)
        return;
    const auto store = std::move(m_store);
    close();
    store(m_open->editor());
}

bool InPlaceEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            finish();
        return false;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool down = event->type() == QEvent::KeyPress;
    const bool newLine = key.modifiers().testFlag(Qt::ShiftModifier) && qobject_cast<QPlainTextEdit*>(watched);
    if (down && key.key() == Qt::Key_Escape)
        close();
    else if (down && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && !newLine)
        finish();
    else
        watched->event(event);
    // What the field has no use for must not go on to the view, where an arrow key would move the object.
    event->accept();
    return true;
}

void InPlaceEditor::show(MapView& view, ObjectId id, QWidget* field, std::function<void(Editor&)> store)
{
    m_field = field;
    m_view = &view;
    m_open = view.openMap();
    m_object = id;
    m_store = std::move(store);
    m_listening = {view.viewChanged.connect([this] { m_view->openMap() == m_open ? follow() : close(); }),
                   m_open->document().changed.connect([this](const ChangeSet&, const Snapshot&) { follow(); })};
    field->setAttribute(Qt::WA_NoMousePropagation);
    field->installEventFilter(this);
    field->show();
    field->setFocus();
    follow();
}

void InPlaceEditor::follow()
{
    const Map& map = m_open->map();
    const Layer* layer = map.layerOf(m_object);
    const auto placed = layer ? placedLayer(map, layer->id) : std::nullopt;
    if (!placed)
        return close();
    const Rect scene = objectBounds(map, Projection(map.grid), *map.findObject(m_object));
    const QRectF bounds = m_view->viewTransform().toScreen(scene.translated(m_view->layerOffset(*placed)));
    const auto within = [](double at, int room) { return floorToInt(std::max(0.0, std::min<double>(at, room))); };
    const double above = bounds.top() - m_field->height() - 3;
    const bool goesBelow = above < 0 && bounds.bottom() + 3 + m_field->height() <= m_view->height();
    m_field->move(within(bounds.center().x() - m_field->width() / 2.0, m_view->width() - m_field->width()),
                  within(goesBelow ? bounds.bottom() + 3 : above, m_view->height() - m_field->height()));
}

void InPlaceEditor::close()
{
    QWidget* field = std::exchange(m_field, nullptr);
    m_listening.clear();
    field->removeEventFilter(this);
    if (field->hasFocus())
        m_view->setFocus();
    field->hide();
    field->setObjectName({});
    field->deleteLater();
}

} // namespace sightline::ui
