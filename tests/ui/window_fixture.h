#pragma once

#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "ui/workbench/workbench.h"

#include <QDockWidget>
#include <QMainWindow>

namespace sightline::test {

/// The real window, shown and active at 1366×768 with fresh preferences, and a folder for its files. Points are scene
/// pixels; pointer events go to the canvas unless `aimAt` names another view.
class WindowFixture {
public:
    WindowFixture();
    ~WindowFixture();

    /// Each returns once the map is open or has failed, and leaves the canvas focused, at zoom 1 about its middle.
    void open(const std::filesystem::path& file);
    /// Writes `text` to `name` in `folder`, and opens that.
    void openText(std::string_view text, std::string_view name = "map.tmx");
    /// Copies the folder of `file` to `folder`, and opens the copy. For `fixturePath` and `projectPath`.
    void openCopy(const std::filesystem::path& file);
    /// Adds a map from memory, with no file.
    void add(Snapshot start);
    /// Closes the window, and starts another as the program does, with the preferences that this one left or, if given,
    /// those of `storedPreferences`.
    void startAgain(std::string_view storedPreferences = {});
    /// Returns once no map is being loaded or saved.
    void settle();

    [[nodiscard]] QMainWindow& window() const { return *m_window; }
    [[nodiscard]] ui::Workbench& bench() const { return *m_bench; }
    [[nodiscard]] ui::MapView& canvas() const { return m_bench->canvas(); }
    [[nodiscard]] ui::OpenMap& current() const { return *m_bench->current(); }
    [[nodiscard]] Editor& editor() const { return m_bench->editor(); }
    [[nodiscard]] const Map& map() const { return m_bench->map(); }
    /// The last object of that name, or null.
    [[nodiscard]] const Object* object(std::string_view name) const;
    /// The last sentence that the status bar was given.
    [[nodiscard]] const QString& notice() const { return m_notice; }

    /// Brings the dock to the front and gives its widget.
    QWidget* dock(const QString& id) const;
    /// A widget anywhere in the window, by its class and, if given, its object name.
    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) const
    {
        static_assert(std::is_same_v<decltype(&Widget::metaObject), const QMetaObject* (Widget::*)() const>,
                      "Without Q_OBJECT, Qt would take any object of the base class for one of this class.");
        return m_window->findChild<Widget*>(name);
    }
    /// Clicks the visible button with this text, in the window or an open dialog. False if there is none.
    bool clickButton(const QString& text) const;
    /// Clicks the row with this text in the menu that is open. False if there is none.
    bool clickMenuRow(const QString& text) const;
    /// Runs `answer` on the next modal dialog, from inside its event loop. Call it before what opens the dialog.
    void whenDialogOpens(const std::function<void(QWidget&)>& answer) const;
    /// Agrees to the preview of the next edit that changes other maps too.
    void willApply() const;
    /// Answers the next file dialog.
    void willChooseFile(const std::filesystem::path& file) const;

    /// As from its menu. False if it is disabled or unknown.
    bool trigger(const QString& actionId) const;
    /// Such as `Ctrl+Z` or `F2`, to the widget with the focus; shortcuts work.
    void keys(const QString& sequence) const;
    void type(const QString& text) const;

    /// For a test of the map's own pixels: takes the camera's frame and the stand-in off the canvas.
    void hideFrame() const { trigger("play.frame"); }
    void aimAt(ui::MapView& view) { m_view = &view; }
    void hover(Point at, Qt::KeyboardModifiers modifiers = {});
    void press(Point at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Point at, Qt::KeyboardModifiers modifiers = {});
    void click(Point at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Point at);
    void drag(Point from, Point to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    /// The colour that the view shows there, overlays included.
    [[nodiscard]] QColor colorAt(Point at) const;

    ScratchFolder folder;

private:
    void send(QEvent::Type type, Point at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void showAtFullSize();
    void makeWindow();

    std::unique_ptr<QMainWindow> m_window;
    ui::Workbench* m_bench = nullptr;
    ui::MapView* m_view = nullptr;
    Qt::MouseButton m_held = Qt::NoButton;
    QString m_notice;
};

} // namespace sightline::test
