#include "core/store/transaction.h"

#include "core/base/within_memory.h"
#include "core/io/settings_file.h"
#include "core/io/world_file.h"
#include "core/model/validity.h"
#include "core/store/store.h"

#include <algorithm>

namespace sightline {
namespace {

bool mayReferToOtherFiles(const ChangeSet& changes)
{
    const auto linksAnew = [](const ChangeSet::ObjectChange& change) {
        return change.after && change.after->templateLink &&
               (!change.before || !change.before->templateLink ||
                change.before->loadedTemplate() != change.after->loadedTemplate());
    };
    return changes.tilesets || changes.layerTree || !changes.layers.empty() ||
           std::ranges::any_of(changes.objects, linksAnew);
}

Result<std::string> settingsAfter(const std::string& bytes, const std::filesystem::path& map,
                                  const std::filesystem::path& file, const Snapshot& before, const Snapshot& after)
{
    const SettingsScope& scope = after.settingsScope;
    const bool changesSolids = before.settings->solid != after.settings->solid;
    const bool isOwn = scope.isOneMap || (scope.hasOwnSolids && changesSolids);
    const bool endsGuess = changesSolids && !before.settings->solid && !isOwn && !scope.exceptions.empty();
    return (endsGuess ? withMissingSettings(bytes, file, scope.exceptions) : bytes)
        .and_then([&](const std::string& kept) {
            return withSettings(kept, map, file, *before.settings, *after.settings,
                                isOwn ? SharedKeys::UnderMap : SharedKeys::AtTop);
        });
}

} // namespace

Status Store::follow(const MapChange& change, Map& after) const
{
    for (const auto& follower : followers.rows()) {
        if (Status followed = (*follower)(change, after); !followed)
            return followed;
    }
    return {};
}

Content Store::followedMerge(FileId file, const Content& content) const
{
    const auto* merged = std::get_if<Shared<Map>>(&content);
    if (!merged)
        return content;
    Map after = **merged;
    // A merge has happened and cannot be refused, so a follower that fails only adds nothing.
    const bool adds = follow({file, m_files[file].map(), true}, after) && compare(**merged, after).touchesMap();
    return adds ? Shared(std::move(after)) : content;
}

Transaction& Transaction::operator=(Transaction&& other) noexcept
{
    cancel();
    m_state = std::move(other.m_state);
    return *this;
}

Status Transaction::editMap(FileId map, const std::function<Status(Map&)>& change)
{
    return edit(map, [&](Snapshot& state) { return change(state.map); });
}

Status Transaction::edit(FileId map, const std::function<Status(Snapshot&)>& change)
{
    if (!isOpen() || !store().holds(map))
        return failure(Words::tr("That map is no longer open."));
    const Snapshot before = store().snapshot(map);
    Snapshot after = before;
    const auto changeAndFollow = [&] {
        return change(after).and_then([&] { return store().follow({map, before.map, false}, after.map); });
    };
    return withinMemory({}, changeAndFollow).and_then([&] { return apply(map, before, std::move(after)); });
}

Status Transaction::apply(FileId map, const Snapshot& before, Snapshot after)
{
    const ChangeSet changes = compareSnapshots(before, after);
    if (changes.isEmpty())
        return {};
    if (Status sound = checkStorable(before.map, after.map, changes); !sound)
        return sound;
    if (Status sound = changes.project ? checkStorable(*after.project) : Status(); !sound)
        return sound;

    HeldFiles& files = store().m_files;
    const HeldFile& held = files[map];
    if (changes.settings) {
        const HeldFile& file = files[held.settings];
        const auto text = settingsAfter(*std::get<Shared<std::string>>(file.now), pathOrStandIn(held),
                                        pathOrStandIn(file), before, after);
        const auto sound = text.and_then(
            [&](const std::string& bytes) { return parseSettings(bytes, pathOrStandIn(held), pathOrStandIn(file)); });
        if (!sound)
            return failure(sound.error());
        set(held.settings, Shared(*text));
    }
    if (changes.project)
        set(held.project, after.project);

    const Content edited = Shared(std::move(after.map));
    // A tileset that has only just joined the map may be an old copy, so only one that it had before counts as edited.
    for (const TilesetRef& used : std::get<Shared<Map>>(edited)->tilesets) {
        const TilesetRef* old =
            changes.tilesets && used.isExternal() ? before.map.tilesetFrom(used.file.path()) : nullptr;
        if (old && old->isExternal() && old->tileset != used.tileset)
            set(files.find(FileKind::Tileset, used.file.path()), used.tileset);
    }
    Content linked = edited;
    if (mayReferToOtherFiles(changes)) {
        files.holdReferences(edited, map, std::nullopt);
        linked = files.linked(edited);
    }
    const bool changesMap = changes.tilesets ? linked != held.now : changes.touchesMap();
    if (changesMap)
        set(map, linked);

    ++m_state->edits;
    m_state->bytesOfMapEdit = changes.bytes;
    const bool isExact = changesMap && isShared(edited, linked) && !changes.settings;
    store().announce(isExact ? Store::KnownChanges{map, &changes} : Store::KnownChanges());
    return {};
}

void Transaction::editTemplate(FileId map, const TemplateLink& link, const std::function<void(Template&)>& change)
{
    if (!isOpen())
        return;
    HeldFiles& files = store().m_files;
    files.holdTemplate(link, map, std::nullopt);
    const FileId id = files.find(FileKind::Template, link.file.path());
    const auto* held = std::get_if<std::shared_ptr<const Template>>(&files[id].now);
    if (!held)
        return;
    Template edited = **held;
    change(edited);
    if (edited != **held)
        replace(id, std::make_shared<const Template>(std::move(edited)));
}

Status Transaction::editWorld(const std::filesystem::path& file, const std::function<Status(World&)>& change)
{
    if (!isOpen())
        return failure(Words::tr("That map is no longer open."));
    HeldFiles& files = store().m_files;
    FileId id = files.find(FileKind::World, file);
    if (id == FileId::None) {
        const FileStamp stamp = stampOf(file);
        const auto read = loadWorld(file);
        if (!read)
            return failure(read.error());
        id = files.add(FileKind::World, file, Shared(read->value), stamp);
    }
    World world = *std::get<Shared<World>>(files[id].now);
    return change(world).map([&] {
        set(id, Shared(std::move(world)));
        store().announce();
    });
}

void Transaction::replace(FileId file, const Content& content, IdMatch ids)
{
    if (!isOpen())
        return;
    HeldFiles& files = store().m_files;
    const Content followed = store().followedMerge(file, files.linked(content));
    for (const FileId user : files.mapsUsing({file}))
        files.holdReferences(followed, user, std::nullopt);
    set(file, files.linked(followed));
    store().m_newIds[file] = std::move(ids);
    m_state->edits += 2;
    store().announce();
}

void Transaction::set(FileId file, const Content& content)
{
    HeldFiles& files = store().m_files;
    if (std::ranges::count(m_state->changes, file, &FileChange::file) == 0)
        m_state->changes.push_back({.file = file, .before = files[file].now});
    files.set(file, content);
}

Store& Transaction::end()
{
    Store& owner = store();
    while (owner.m_transactions.back() != m_state)
        Transaction(owner.m_transactions.back()).cancel();
    owner.m_transactions.pop_back();
    m_state->store = nullptr;
    return owner;
}

void Transaction::cancel()
{
    if (!isOpen())
        return;
    Store& owner = end();
    for (auto change = m_state->changes.rbegin(); change != m_state->changes.rend(); ++change)
        owner.m_files.set(change->file, owner.m_files.linked(change->before));
    owner.announce();
}

Status Transaction::commit()
{
    if (!isOpen())
        return {};
    m_state->isPaused = false;
    if (store().m_transactions.front() == m_state && !m_state->changes.empty()) {
        for (const auto& derive : store().derivers.rows()) {
            if (Status derived = (*derive)(*this); !derived || !isOpen()) {
                cancel();
                return derived;
            }
        }
    }
    Store& owner = end();
    if (owner.m_transactions.empty())
        record(owner);
    else
        joinOuter(*owner.m_transactions.back());
    return {};
}

void Transaction::joinOuter(State& outer) const
{
    if (m_state->changes.empty())
        return;
    for (const FileChange& change : m_state->changes) {
        if (std::ranges::count(outer.changes, change.file, &FileChange::file) == 0)
            outer.changes.push_back(change);
    }
    outer.edits += m_state->edits;
    outer.bytesOfMapEdit = m_state->bytesOfMapEdit;
    outer.innerLabel = m_state->label;
}

void Transaction::record(Store& store) const
{
    HeldFiles& files = store.m_files;
    Step step{.label = m_state->label.empty() ? m_state->innerLabel : m_state->label, .owner = m_state->owner};
    for (const FileChange& change : m_state->changes) {
        const HeldFile& file = files[change.file];
        const Content before = files.linked(change.before);
        std::size_t bytes = m_state->bytesOfMapEdit;
        bool differs = true;
        if (file.kind != FileKind::Map) {
            bytes = bytesOfChange(before, file.now);
            differs = !isEqual(before, file.now);
        } else if (m_state->edits > 1) {
            // This passes over the id counters, which something that was added and removed again has raised.
            const ChangeSet changes = compare(*std::get<Shared<Map>>(before), file.map());
            bytes = changes.bytes;
            differs = changes.touchesMap() || file.map().source.loaded != std::get<Shared<Map>>(before)->source.loaded;
        }
        if (differs) {
            step.changes.push_back({change.file, before, file.now});
            step.bytes += bytes;
        } else {
            files.set(change.file, before);
        }
    }
    if (!step.changes.empty()) {
        store.m_history.forgetUndone(step.owner);
        store.noteStepApplied(step);
        store.m_history.add(std::move(step));
    }
    store.announce();
}

} // namespace sightline
