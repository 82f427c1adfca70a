#include "ui/script/windowless_host.h"

#include "core/base/words.h"
#include "core/game/reading.h"
#include "ui/render/image_probe.h"

#include <QScopedValueRollback>

namespace sightline::script {

WindowlessHost::WindowlessHost(std::function<void(const Message&)> printer)
    : printLine(std::move(printer)), m_store(std::make_shared<Store>(StoreOptions{.loading = ui::probingImages()}))
{}

Status WindowlessHost::saveAll()
{
    Status done;
    for (File& file : m_files) {
        if (const Document& document = file.editor.document();
            done && !document.ownFile().path.empty() && document.isModified())
            done = save(file.editor);
    }
    return done;
}

std::vector<TileChoices*> WindowlessHost::openFiles()
{
    std::vector<TileChoices*> files;
    for (File& file : m_files)
        files.push_back(&file.tiles);
    return files;
}

Status WindowlessHost::open(const std::filesystem::path& file)
{
    return readToOpen(file, m_store->options().loading).map([this](const ReadFile& read) {
        for (const Problem& warning : read.warnings)
            print(Message::of(warning));
        show(m_store->open(read));
    });
}

void WindowlessHost::show(FileId id)
{
    const auto known =
        std::ranges::find_if(m_files, [id](const File& file) { return file.editor.document().id() == id; });
    m_active = &(known == m_files.end() ? m_files.emplace_back(m_store, id) : *known).editor;
}

bool WindowlessHost::close(Editor& editor)
{
    if (m_isAnnouncing)
        return false;
    const bool wasActive = m_active == &editor;
    m_files.remove_if([&](const File& file) { return &file.editor == &editor; });
    if (wasActive)
        m_active = m_files.empty() ? nullptr : &m_files.back().editor;
    return true;
}

Status WindowlessHost::save(Editor& editor)
{
    const FileId id = editor.document().id();
    if (editor.document().ownFile().path.empty())
        return failure(Words::tr("This map has no file yet."));
    // A listener that saves must not hear of its own save.
    if (m_isAnnouncing)
        return write(id);
    const QScopedValueRollback announcing(m_isAnnouncing, true);
    return announce("assetAboutToBeSaved", id).and_then([&] { return write(id); }).and_then([&] {
        return announce("assetSaved", id);
    });
}

Status WindowlessHost::write(FileId id)
{
    std::vector<std::filesystem::path> changed;
    for (const FileId file : m_store->filesToSave(id)) {
        if (m_store->files()[file].isModified())
            changed.push_back(m_store->files()[file].path);
    }
    m_game.reset();
    return m_store->save(id).map([&](const Problems& warnings) {
        for (const Problem& warning : warnings)
            print(Message::of(warning));
        std::ranges::copy_if(changed, std::back_inserter(m_saved),
                             [this](const auto& file) { return std::ranges::count(m_saved, file) == 0; });
    });
}

Result<std::shared_ptr<const Game>> WindowlessHost::gameOf(const std::filesystem::path& map)
{
    if (auto known = knownGame ? knownGame(map) : nullptr)
        return known;
    if (m_game && m_game->index().find(map))
        return m_game;
    return readWholeGame(map).map([this](const std::shared_ptr<const Game>& game) { return m_game = game; });
}

} // namespace sightline::script
