#pragma once

#include "core/base/result.h"
#include "ui/common/convert.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sightline::ui {

/// Runs `work`, which returns a `Result`. Running out of memory is a failure, and does not take unsaved maps down.
template <typename Work>
auto withinMemory(const std::filesystem::path& file, const Work& work) -> decltype(work())
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return failure(Tr::tr("There is not enough memory.").toStdString(), file);
    }
}

/// Runs `work` on another thread, and hands its result to `done` on this one, unless `owner` is gone by then.
template <typename T>
void inBackground(QObject* owner, std::function<Result<T>()> work, std::function<void(Result<T>)> done)
{
    const auto result = std::make_shared<std::optional<Result<T>>>();
    auto* watcher = new QFutureWatcher<void>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, result, done = std::move(done)] {
        watcher->deleteLater();
        done(std::move(result->value()));
    });
    watcher->setFuture(
        QtConcurrent::run([result, work = std::move(work)] { result->emplace(withinMemory({}, work)); }));
}

} // namespace sightline::ui
