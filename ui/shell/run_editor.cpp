#include "ui/shell/run_editor.h"

#include "core/base/jobs.h"
#include "ui/common/language.h"
#include "ui/common/preferences.h"
#include "ui/features/files/file_actions.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFontDatabase>
#include <QImageReader>
#include <QScreen>

namespace sightline::ui {
namespace {

/// Only the window manager knows how much of a small screen the window's frame takes.
void showWithinScreen(QWidget& window)
{
    const QSize room = window.screen()->availableSize();
    if (window.width() < room.width() && window.height() < room.height())
        return window.show();
    // This leaves room for the title bar once the window is no longer maximised. The docks take their widths from the
    // window's, so that stays.
    window.resize(window.width(), std::min(window.height(), room.height() * 9 / 10));
    window.showMaximized();
}

/// A small map has been read while the docks were laid out. Taking it in now spares painting the window without it.
void showMapIfRead(Workspace& workspace)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::User); // These bring the results of jobs.
    if (workspace.currentTab() && workspace.currentTab()->map)
        workspace.setCurrent(workspace.currentTab());
}

} // namespace

int runEditor(int& argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("sightline");
    // Another core lists the system's fonts and loads Qt's image plug-ins while this one begins on the window.
    JobQueue preparing;
    preparing.add([] { QFontDatabase::families(); });
    preparing.add([] { QImageReader::supportedImageFormats(); });
    // Qt has taken its own options out by now. Its list of the rest would spoil a name that is not UTF-8.
    QStringList files;
    for (int index = 1; index < argc; ++index)
        files << fromBytes(argv[index]);
    for (;;) {
        installLanguage(preferences().value("language").toString());
        MainWindow window;
        showWithinScreen(window);
        // The docks come with the first map, and take their remembered sizes only in a window that is shown.
        window.reopenTabs();
        openFiles(window.bench(), files);
        showMapIfRead(window.bench().workspace());
        const int status = QApplication::exec();
        if (!window.bench().restarts())
            return status;
        // Only the first of several windows remembers its tabs.
        const Workspace& workspace = window.bench().workspace();
        files.clear();
        for (const auto& tab : workspace.tabs())
            files << toQt(tab->file());
        if (workspace.currentTab())
            files << toQt(workspace.currentTab()->file());
        files.removeAll(QString());
    }
}

} // namespace sightline::ui
