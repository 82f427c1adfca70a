#include "ui/script/api/files.h"

#include "core/base/limits.h"
#include "core/platform/files.h"
#include "core/platform/paths.h"
#include "ui/common/convert.h"
#include "ui/script/api/api.h"
#include "ui/script/engine/members.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QStringEncoder>
#include <QTextStream>
#include <fmt/format.h>

namespace sightline::script {
namespace {

enum FileMode { ReadOnly = 1, WriteOnly = 2, ReadWrite = 3, Append = 4 };

void noteWritten(Session& session, const std::filesystem::path& file)
{
    if (std::ranges::count(session.written, file) == 0)
        session.written.push_back(file);
}

/// An exporter may write any files beside the one that it was asked for.
Status checkMayWrite(Session& session, const std::filesystem::path& file)
{
    const std::filesystem::path& lent = session.drafts().loan.file;
    return !lent.empty() && isSamePlace(lent, file)
               ? failure("this is the map's own file, which a format or a check must not write", file)
               : Status();
}

/// A file that a script has open. One that is only read or only written is held in memory, and in the second case
/// replaces the real one at `commit`. Any other is changed in place.
class FileNode : public Node {
public:
    static constexpr const char* kind = "a file";

    FileNode(Session& session, std::filesystem::path file, int mode)
        : path(std::move(file)), m_session(session), m_isStaged(mode == WriteOnly),
          m_isStandIn(mode > WriteOnly && session.standIn && session.standIn->path == path)
    {
        const auto inPlace = (mode & Append) != 0 ? QIODevice::Append : QIODevice::ReadWrite;
        if (mode <= WriteOnly || m_isStandIn) {
            auto buffer = std::make_unique<QBuffer>();
            if (!m_isStaged)
                buffer->setData(m_isStandIn ? readForScript(session, path).value_or(QByteArray())
                                            : orThrow(readForScript(session, path)));
            buffer->open(m_isStandIn ? inPlace : m_isStaged ? QIODevice::WriteOnly : QIODevice::ReadOnly);
            m_device = std::move(buffer);
            return;
        }
        orThrow(checkMayWrite(session, path));
        m_device = std::make_unique<QFile>(path);
        if (!m_device->open(QIODevice::Unbuffered | inPlace))
            throw ScriptError(fmt::format("{}: {}", toUtf8(path), m_device->errorString().toStdString()));
    }

    const std::filesystem::path path;

    std::size_t bytes() const override { return Node::bytes() + static_cast<std::size_t>(m_device->size()); }

    [[nodiscard]] QIODevice& device() const
    {
        if (!m_device->isOpen())
            throw ScriptError(fmt::format("The file {} has been closed.", toUtf8(path)));
        return *m_device;
    }

    void write(const QByteArray& bytes)
    {
        prepareToWrite(device().pos() + bytes.size());
        if (device().write(bytes) != bytes.size())
            throw ScriptError(fmt::format("{}: {}", toUtf8(path), device().errorString().toStdString()));
    }

    void resize(qint64 size)
    {
        prepareToWrite(size);
        if (auto* buffer = qobject_cast<QBuffer*>(&device()))
            buffer->buffer().resize(size, 0);
        else
            qobject_cast<QFile*>(&device())->resize(size);
        device().seek(std::min(device().pos(), size));
    }

    void commit()
    {
        if (m_isStaged || m_isStandIn)
            orThrow(writeForScript(m_session, path, qobject_cast<QBuffer*>(&device())->data()));
        m_device->close();
    }

    void close()
    {
        if (m_isStandIn && m_device->isOpen())
            commit();
        if (m_isStaged && m_device->isOpen() && m_device->size() > 0) {
            Problem dropped = m_session.runtime().problemHere(
                QString("%1 was closed without commit(), so it was not written.").arg(ui::toQt(path)));
            dropped.severity = Severity::Warning;
            m_session.askHost([&](Host& host) { host.print(Message::of(dropped)); });
        }
        m_device->close();
    }

private:
    void prepareToWrite(qint64 end)
    {
        if (!device().isWritable())
            throw ScriptError(fmt::format("The file {} is open only for reading.", toUtf8(path)));
        if (end < 0 || end > limits::fileBytes)
            throw ScriptError(fmt::format("A file can have at most {} bytes.", limits::fileBytes));
        if (!m_isStaged && !m_isStandIn)
            noteWritten(m_session, path);
    }

    Session& m_session;
    bool m_isStaged;
    bool m_isStandIn; ///< It would be changed in place, were it not the session's stand-in.
    std::unique_ptr<QIODevice> m_device;
};

class BinaryFileNode final : public FileNode {
public:
    using FileNode::FileNode;
    const char* typeName() const override { return "BinaryFile"; }
};

class TextFileNode final : public FileNode {
public:
    using FileNode::FileNode;
    const char* typeName() const override { return "TextFile"; }

    QTextStream& reader()
    {
        if (QIODevice* open = &device(); m_stream.device() != open) {
            open->setTextModeEnabled(true);
            m_stream.setDevice(open);
        }
        m_stream.setEncoding(encoding);
        return m_stream;
    }
    void writeText(const QString& text) { write(QStringEncoder(encoding).encode(text)); }

    QStringConverter::Encoding encoding = QStringConverter::Utf8;

private:
    QTextStream m_stream;
};

template <typename Kind>
Members defineFileClass(Session& session, const char* name)
{
    return Members::ofClass(name)
        .constructor([&session](const std::filesystem::path& file, std::optional<int> mode) {
            return std::make_shared<Kind>(session, file, mode.value_or(ReadOnly));
        })
        .numbered("ReadOnly WriteOnly ReadWrite Append", 1)
        .property("filePath", [](FileNode& self) { return self.path; })
        .method("commit", [](FileNode& self) { self.commit(); })
        .method("close", [](FileNode& self) { self.close(); });
}

void defineOpenFiles(Session& session)
{
    defineFileClass<TextFileNode>(session, "TextFile")
        .property("atEof", [](TextFileNode& self) { return self.reader().atEnd(); })
        .property(
            "codec", [](TextFileNode& self) { return QStringConverter::nameForEncoding(self.encoding); },
            [](TextFileNode& self, const std::string& name) {
                const auto encoding = QStringConverter::encodingForName(name.c_str());
                if (!encoding)
                    throw ScriptError(fmt::format("Sightline does not have the codec \"{}\".", name));
                self.encoding = *encoding;
            })
        .method("readLine", [](TextFileNode& self) { return self.reader().readLine(); })
        .method("readAll", [](TextFileNode& self) { return self.reader().readAll(); })
        .method("truncate", [](TextFileNode& self) { self.resize(0); })
        .method("write", [](TextFileNode& self, const QString& text) { self.writeText(text); })
        .method("writeLine", [](TextFileNode& self, const QString& text) { self.writeText(text + '\n'); });

    defineFileClass<BinaryFileNode>(session, "BinaryFile")
        .property("atEof", [](FileNode& self) { return self.device().atEnd(); })
        .property(
            "size", [](FileNode& self) { return self.device().size(); },
            [](FileNode& self, int size) { self.resize(size); })
        .property(
            "pos", [](FileNode& self) { return self.device().pos(); },
            [](FileNode& self, int pos) { self.device().seek(pos); })
        .method("resize", [](FileNode& self, int size) { self.resize(size); })
        .method("seek", [](FileNode& self, int pos) { self.device().seek(pos); })
        .method("read",
                [](FileNode& self, int size) {
                    return self.device().read(std::clamp<qint64>(size, 0, self.device().bytesAvailable()));
                })
        .method("readAll", [](FileNode& self) { return self.device().readAll(); })
        .method("write", [](FileNode& self, const QByteArray& bytes) { self.write(bytes); });
}

void defineFileInfo()
{
    Members::ofGlobal("FileInfo")
        .method("baseName", [](const QString& path) { return QFileInfo(path).baseName(); })
        .method("completeBaseName", [](const QString& path) { return QFileInfo(path).completeBaseName(); })
        .method("suffix", [](const QString& path) { return QFileInfo(path).suffix(); })
        .method("completeSuffix", [](const QString& path) { return QFileInfo(path).completeSuffix(); })
        .method("fileName", [](const QString& path) { return QFileInfo(path).fileName(); })
        .method("path", [](const QString& path) { return QFileInfo(path).path(); })
        .method("canonicalPath", [](const QString& path) { return QFileInfo(path).canonicalFilePath(); })
        .method("cleanPath", [](const QString& path) { return QDir::cleanPath(path); })
        .method("isAbsolutePath", [](const QString& path) { return QDir::isAbsolutePath(path); })
        .method("fromNativeSeparators", [](const QString& path) { return QDir::fromNativeSeparators(path); })
        .method("toNativeSeparators", [](const QString& path) { return QDir::toNativeSeparators(path); })
        .method("relativePath",
                [](const QString& folder, const QString& path) { return QDir(folder).relativeFilePath(path); })
        .method("joinPaths", [](const AllArguments& all) {
            auto parts = fromJs<QStringList>(all.array);
            parts.removeAll(QString());
            return QDir::cleanPath(parts.join('/'));
        });
}

void defineFileCommands(Session& session)
{
    namespace fs = std::filesystem;
    Members::ofGlobal("File")
        .constants({{"Dirs", QDir::Dirs},
                    {"Files", QDir::Files},
                    {"Drives", QDir::Drives},
                    {"NoSymLinks", QDir::NoSymLinks},
                    {"AllEntries", QDir::AllEntries},
                    {"TypeMask", QDir::TypeMask},
                    {"Readable", QDir::Readable},
                    {"Writable", QDir::Writable},
                    {"Executable", QDir::Executable},
                    {"PermissionMask", QDir::PermissionMask},
                    {"Modified", QDir::Modified},
                    {"Hidden", QDir::Hidden},
                    {"System", QDir::System},
                    {"AccessMask", QDir::AccessMask},
                    {"AllDirs", QDir::AllDirs},
                    {"CaseSensitive", QDir::CaseSensitive},
                    {"NoDot", QDir::NoDot},
                    {"NoDotDot", QDir::NoDotDot},
                    {"NoDotAndDotDot", QDir::NoDotAndDotDot},
                    {"NoFilter", QDir::NoFilter},
                    {"SortByMask", QDir::SortByMask},
                    {"DirsFirst", QDir::DirsFirst},
                    {"Reversed", QDir::Reversed},
                    {"IgnoreCase", QDir::IgnoreCase},
                    {"DirsLast", QDir::DirsLast},
                    {"LocaleAware", QDir::LocaleAware},
                    {"Type", QDir::Type},
                    {"NoSort", QDir::NoSort}})
        .numbered("Name Time Size Unsorted")
        .method("exists", [](const fs::path& file) { return QFile(file).exists(); })
        .method("directoryEntries",
                [](const fs::path& folder, std::optional<int> filters, std::optional<int> order) {
                    return QDir(folder).entryList(QDir::Filters::fromInt(filters.value_or(QDir::NoFilter)),
                                                  QDir::SortFlags::fromInt(order.value_or(QDir::NoSort)));
                })
        .method("lastModified",
                [](const fs::path& file) {
                    return Runtime::ofThisThread().engine().toScriptValue(QFileInfo(file).lastModified());
                })
        .method("makePath", [](const fs::path& folder) { return QDir().mkpath(ui::toQt(folder)); })
        .method("copy",
                [&session](const fs::path& from, const fs::path& to) {
                    std::error_code error;
                    fs::create_directories(to.parent_path(), error);
                    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing, error);
                    if (!error)
                        noteWritten(session, to);
                    return !error;
                })
        .method("move",
                [](const fs::path& from, const fs::path& to, std::optional<bool> overwrites) {
                    std::error_code error;
                    if (!overwrites.value_or(true) && fs::exists(to, error))
                        return false;
                    fs::rename(from, to, error);
                    return !error;
                })
        .method("remove", [](const fs::path& file) {
            std::error_code error;
            fs::remove_all(file, error);
            return !error;
        });
}

} // namespace

Result<QByteArray> readForScript(const Session& session, const std::filesystem::path& file)
{
    if (session.standIn && session.standIn->path == file && !session.standIn->bytes.isNull())
        return session.standIn->bytes;
    return readFile(file).map(QByteArray::fromStdString);
}

Status writeForScript(Session& session, const std::filesystem::path& file, const QByteArray& bytes)
{
    if (session.standIn && session.standIn->path == file) {
        session.standIn->bytes = bytes;
        session.standIn->isWritten = true;
        return {};
    }
    return checkMayWrite(session, file)
        .and_then(
            [&] { return writeFile(file, std::string_view(bytes.data(), static_cast<std::size_t>(bytes.size()))); })
        .map([&] { noteWritten(session, file); });
}

void defineFiles(Session& session)
{
    defineOpenFiles(session);
    defineFileInfo();
    defineFileCommands(session);
}

} // namespace sightline::script
