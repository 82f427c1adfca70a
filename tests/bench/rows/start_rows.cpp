#include "tests/bench/bench.h"
#include "ui/common/convert.h"
#include "ui/workspace/samples.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <thread>

namespace sightline::bench {
namespace {

/// An X server whose screen is a file, so that looking at it costs the program on it nothing.
class WatchedScreen {
public:
    WatchedScreen()
    {
        m_server.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", m_folder.path(), "-screen",
                                "0", QString("%1x%2x24").arg(width).arg(height)});
        while (!m_server.canReadLine()) {
            if (!m_server.waitForReadyRead())
                throw std::runtime_error("Xvfb did not start; is it installed?");
        }
        m_display = ':' + QString::fromLatin1(m_server.readLine().trimmed());
        // The pixels come after a header.
        constexpr qint64 bytes = qint64{4} * width * height;
        m_file.setFileName(m_folder.filePath("Xvfb_screen0"));
        m_pixels = m_file.open(QIODevice::ReadOnly) ? m_file.map(m_file.size() - bytes, bytes) : nullptr;
        if (!m_pixels)
            throw std::runtime_error("the screen of Xvfb cannot be read");
    }
    WatchedScreen(const WatchedScreen&) = delete;
    WatchedScreen& operator=(const WatchedScreen&) = delete;
    ~WatchedScreen()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    [[nodiscard]] const QString& display() const { return m_display; }

    void waitUntilMapShows(bool shows) const
    {
        const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(20);
        while (showsMap() != shows) {
            if (std::chrono::steady_clock::now() > end)
                throw std::runtime_error(shows ? "the map never showed" : "the window never went");
            std::this_thread::sleep_for(std::chrono::microseconds(500));
        }
    }

private:
    static constexpr int width = 1920;
    static constexpr int height = 1080;

    /// The window itself is grey, so a middle that is mostly in colour is the map.
    [[nodiscard]] bool showsMap() const
    {
        int lead = 0;
        for (std::ptrdiff_t y = 300; y < 700; y += 40) {
            for (std::ptrdiff_t x = 500; x < 1100; x += 60) {
                const uchar* pixel = m_pixels + 4 * (y * width + x);
                const auto [least, most] = std::minmax({pixel[0], pixel[1], pixel[2]});
                lead += most - least > 32 ? 1 : -1;
            }
        }
        return lead > 0;
    }

    QTemporaryDir m_folder;
    QProcess m_server;
    QString m_display;
    QFile m_file;
    const uchar* m_pixels = nullptr;
};

/// Six times from starting the program with the demo level until colour is on the screen. The first start finds no
/// preferences.
std::vector<double> startsOf(const QString& programFile)
{
    const WatchedScreen screen;
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", screen.display());
    environment.insert("QT_QPA_PLATFORM", "xcb");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(variable, home.path());
    const QString level = ui::toQt(orFail(ui::unpackSamples()).front());

    std::vector<double> starts(6);
    for (double& start : starts) {
        QProcess program;
        program.setProcessEnvironment(environment);
        start = millisecondsOf([&] {
            program.start(programFile, {level});
            screen.waitUntilMapShows(true);
        });
        program.kill();
        program.waitForFinished();
        screen.waitUntilMapShows(false);
    }
    return starts;
}

double medianOfLater(const std::vector<double>& starts)
{
    return percentile({starts.begin() + 1, starts.end()}, 0.5);
}

Figures startWithDemo()
{
    const std::vector<double> starts = startsOf(ui::toQt(measuredProgram()));
    return {{"ms", medianOfLater(starts)}, {"ms the first time", starts.front()}};
}

Figures startBareWindow()
{
    return {
        {"ms for a bare Qt window", medianOfLater(startsOf(QCoreApplication::applicationDirPath() + "/bare_window"))}};
}

const Rows startRows({{.name = "start/demo",
                       .measure = startWithDemo,
                       .mustOverRelease = 1.5,
                       .limit = startBareWindow,
                       .watchesProgram = true}});

} // namespace
} // namespace sightline::bench
