#pragma once

#include "core/store/document.h"

namespace sightline {

/// A transaction that lasts from one event to the next, as a drag does, and becomes one undo step.
///
/// It cannot be left open. Only edits made inside `extend` join it; any other edit, an undo, a save or the closing of a
/// map ends it where it stands, and destroying it takes it back. Once it has ended, its functions do nothing.
class Gesture {
public:
    void begin(Document& document)
    {
        keep();
        m_transaction = document.begin({});
        m_start = document.snapshot().map;
        m_transaction.m_state->isGesture = true;
        m_transaction.m_state->isPaused = true;
    }

    [[nodiscard]] bool isOpen() const { return m_transaction.isOpen(); }
    /// The map as it was at `begin`. A drag that starts from it at each move adds up no error.
    [[nodiscard]] const Map& start() const { return m_start; }

    /// The step takes the label of the last edit.
    void extend(const std::function<void()>& makeEdits)
    {
        if (!isOpen())
            return;
        const auto state = m_transaction.m_state;
        state->isPaused = false;
        makeEdits();
        state->isPaused = true;
    }

    /// If a deriver refuses the step, it is taken back as by `cancel`.
    void keep() { static_cast<void>(take().commit()); }
    void cancel() { take().cancel(); }

private:
    Transaction take()
    {
        m_start = {};
        return std::move(m_transaction);
    }

    Transaction m_transaction;
    Map m_start;
};

} // namespace sightline
