#include "ui/shell/run_editor.h"

#include "ui/shell/main_window.h"

#include <QApplication>
#include <QScreen>

namespace sightline::ui {

int runEditor(int& argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("sightline");
    MainWindow window;
    // Only the window manager knows how much of a small screen the window's frame takes.
    if (window.height() >= window.screen()->availableSize().height())
        window.showMaximized();
    else
        window.show();
    // The docks come with the first map, and take their remembered sizes only in a window that is shown.
    for (const QString& argument : QApplication::arguments().mid(1))
        window.bench().workspace().open(toPath(argument));
    return QApplication::exec();
}

} // namespace sightline::ui
