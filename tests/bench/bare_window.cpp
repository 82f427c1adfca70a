// The least that any Qt program does to show a window as large as Sightline's. It is the limit of the `start` row.
#include <QApplication>
#include <QLabel>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QLabel window("A bare window");
    window.setPalette(QColor(Qt::darkGreen));
    window.resize(1600, 960);
    window.show();
    return QApplication::exec();
}
