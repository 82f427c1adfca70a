#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"

namespace sightline {

/// Answers a `PickRequest` with the object that the user clicks, locked or not, and leaves the selection alone.
class PickTool : public Tool {
public:
    PickTool(Editor& editor, PickRequest request) : m_editor(editor), m_request(std::move(request)) {}

    void press(const PointerEvent& /*event*/) override {}
    void move(const PointerEvent& event) override { m_pointer = event; }
    void release(const PointerEvent& event) override;
    void leave() override { m_pointer.reset(); }
    void cancel() override {}
    [[nodiscard]] bool usesRightButton() const override { return true; }
    [[nodiscard]] Overlay overlay(const Rect& view, double zoom) const override;

private:
    Editor& m_editor;
    PickRequest m_request;
    std::optional<PointerEvent> m_pointer;
};

} // namespace sightline
