#include "core/base/limits.h"
#include "core/io/tiled/compression.h"
#include "ui/script/api/api.h"
#include "ui/script/drafts/map_parts.h"
#include "ui/script/engine/members.h"
#include "ui/script/extension_files.h"
#include "ui/script/session.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QSysInfo>
#include <QVersionNumber>
#include <fmt/format.h>

// The members of `tiled` that belong to no other subject, and `console`.
namespace sightline::script {
namespace {

/// The release of Tiled whose API this follows.
constexpr const char* tiledVersion = "1.12.0";

void printFromScript(Session& session, Message::Tone tone, const QString& text)
{
    Message message = tone == Message::Tone::Plain ? Message() : Message::of(session.runtime().problemHere({}));
    message.tone = tone;
    message.text = text.toStdString();
    session.askHost([&](Host& host) { host.print(message); });
}

void defineConsole(Session& session)
{
    const auto printer = [&session](Message::Tone tone) {
        return [&session, tone](const AllArguments& all) {
            QStringList words;
            for (quint32 index = 0; index < all.array.property("length").toUInt(); ++index)
                words << all.array.property(index).toString();
            printFromScript(session, tone, words.join(' '));
        };
    };
    const auto timers = std::make_shared<std::map<QString, QElapsedTimer>>();
    Members console = Members::ofGlobal("console");
    for (const char* name : {"log", "info", "debug"})
        console.method(name, printer(Message::Tone::Plain));
    console.method("warn", printer(Message::Tone::Warning))
        .method("error", printer(Message::Tone::Error))
        .method("assert",
                [&session](bool holds, const QString& text) {
                    if (!holds)
                        printFromScript(session, Message::Tone::Error, text.isEmpty() ? "An assertion failed." : text);
                })
        .method("time", [timers](const QString& name) { (*timers)[name].start(); })
        .method("timeEnd",
                [&session, timers](const QString& name) {
                    if (const auto timer = timers->extract(name))
                        printFromScript(session, Message::Tone::Plain,
                                        name + QString(": %1ms").arg(timer.mapped().elapsed()));
                })
        .lacks("count trace profile profileEnd exception");
    Members::ofObject("", session.runtime().engine().globalObject()).method("print", printer(Message::Tone::Plain));

    const auto lineOf = [&session](Message::Tone tone) {
        return [&session, tone](const QJSValue& text) { printFromScript(session, tone, text.toString()); };
    };
    Members::ofGlobal("tiled")
        .method("log", lineOf(Message::Tone::Plain))
        .method("warn", lineOf(Message::Tone::Warning))
        .method("error", lineOf(Message::Tone::Error))
        .method("alert", lineOf(Message::Tone::Warning));
}

LayerFormat compressionFrom(std::optional<int> method)
{
    constexpr std::array methods{LayerFormat::Gzip, LayerFormat::Zlib, LayerFormat::Zstd};
    return methods.at(checkedIndex(method.value_or(1), methods.size()));
}

QByteArray decompressed(const QByteArray& data, LayerFormat format)
{
    const std::string_view packed(data.data(), static_cast<std::size_t>(data.size()));
    for (qsizetype room = data.size() * 4 + 256; room <= limits::fileBytes; room *= 2) {
        QByteArray bytes(room, Qt::Uninitialized);
        const io::Unpacked unpacked = io::unpack(packed, format, std::as_writable_bytes(std::span(bytes)));
        if (unpacked.outcome == io::Unpacked::Outcome::Corrupt)
            throw ScriptError("The data is damaged, or compressed in another way.");
        if (unpacked.outcome == io::Unpacked::Outcome::Done)
            return bytes.first(static_cast<qsizetype>(unpacked.bytes));
    }
    throw ScriptError(fmt::format("The data would unpack to more than {} bytes.", limits::fileBytes));
}

} // namespace

void defineTiled(Session& session)
{
    defineConsole(session);
    Members::ofGlobal("Tiled").numbered("Gzip Zlib Zstandard");
    const QString kernel = QSysInfo::kernelType();
    Members tiled = Members::ofGlobal("tiled");
    tiled.value("version", tiledVersion)
        .value("qtVersion", qVersion())
        .value("platform", kernel == "winnt"    ? "windows"
                           : kernel == "darwin" ? "macos"
                                                : "linux")
        .value("arch", QSysInfo::WordSize == 64 ? "x64" : "x86")
        .value("applicationDirPath", QCoreApplication::applicationDirPath())
        .value("extensionsPath", toJs(ownExtensionsFolder()))
        .value("scriptArguments", toJs(QStringList()))
        .method("versionLessThan",
                [](const QString& first, const std::optional<QString>& second) {
                    const auto number = [](const QString& text) {
                        return QVersionNumber::fromString(text).normalized();
                    };
                    return second ? number(first) < number(*second) : number(tiledVersion) < number(first);
                })
        .method("compress",
                [](const QByteArray& data, std::optional<int> method, std::optional<int> level) {
                    return QByteArray::fromStdString(
                        io::pack(std::as_bytes(std::span(data)), compressionFrom(method), level.value_or(-1)));
                })
        .method("decompress", [](const QByteArray& data,
                                 std::optional<int> method) { return decompressed(data, compressionFrom(method)); })
        .lacks("tilesetEditor session executeCommand reload assetReloaded cursor menus worlds loadWorld unloadWorld "
               "unloadAllWorlds worldsChanged");

    // The window defines these anew.
    tiled.value("mapEditor", QJSValue::NullValue);
    for (const char* name :
         {"confirm", "prompt", "promptDirectory", "promptOpenFile", "promptOpenFiles", "promptSaveFile"})
        tiled.method(name, [name] { throw ScriptError(fmt::format("tiled.{} needs the window.", name)); });
    Members::ofClass("Dialog").constructor([]() -> QJSValue { throw ScriptError("Dialog needs the window."); });
}

} // namespace sightline::script
