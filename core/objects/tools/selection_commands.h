#pragma once

#include "core/base/words.h"
#include "core/editor/editor.h"
#include "core/objects/copying.h"

// What the Edit menu does with objects. Each is one undo step, and says through `Editor::notice` why it did nothing.
namespace sightline {

/// Every visible object of every layer that is shown and unlocked.
void selectAllObjects(Editor& editor);
/// Says what pointed at the objects. Returns whether they went.
bool deleteSelection(Editor& editor, std::string label = Words::tr("Delete"));
/// With the paths that go with it.
[[nodiscard]] ObjectClip clipOfSelection(const Editor& editor);
/// The copies stand one cell to the right, and are selected.
void duplicateSelection(Editor& editor);
/// Puts the middle of the objects near `scene`, snapped; without it, they go where they were.
void pasteClip(Editor& editor, const ObjectClip& clip, ClipSource source, std::optional<Point> scene);
/// The name is taken as it is, even if another object has it. Returns whether it was.
bool renameObject(Editor& editor, ObjectId id, const std::string& name);

} // namespace sightline
