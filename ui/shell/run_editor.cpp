#include "ui/shell/run_editor.h"

#include <QApplication>
#include <QMainWindow>

namespace sightline::ui {

int runEditor(int& argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.show();
    return QApplication::exec();
}

} // namespace sightline::ui
