package org.dawnsmith.lua.ui.internal.editor;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.widgets.Listener;

/** Turns the keys that are dragged from a list of objects into the expressions that name them. */
final class ObjectDrop {
  private ObjectDrop() {}

  /** The editor's own listener gets only other text. */
  static void install(LuaEditor editor, StyledText text) {
    if (text.getData(DND.DROP_TARGET_KEY) instanceof DropTarget target) {
      Listener[] others = target.getListeners(DND.Drop);
      Stream.of(others).forEach(other -> target.removeListener(DND.Drop, other));
      // Any listener of this type has the widget put its caret where the drop is.
      target.addDropListener(new DropTargetAdapter());
      target.addListener(
          DND.Drop,
          event -> {
            List<RowKey> keys = event.data instanceof String dropped ? keysIn(dropped) : List.of();
            if (keys.isEmpty()) {
              Stream.of(others).forEach(other -> other.handleEvent(event));
            } else {
              event.detail = DND.DROP_COPY;
              BackgroundTask.onUi(() -> insert(editor, keys));
            }
          });
    }
  }

  /** None unless every line is a KEY. */
  private static List<RowKey> keysIn(String text) {
    List<RowKey> keys = text.lines().flatMap(line -> RowKey.parse(line).stream()).toList();
    return keys.size() == text.lines().count() ? keys : List.of();
  }

  private static void insert(LuaEditor editor, List<RowKey> keys) {
    OpenScript open = editor.script();
    int offset = editor.caret();
    open.ask(
        "Insert Lua Reference",
        (script, monitor) -> open.file().links().expressions(keys, script, offset, monitor),
        text ->
            editor.change(
                () -> {
                  open.replace(new Span(offset, offset), text);
                  editor.selectAndReveal(offset + text.length(), 0);
                }));
  }
}
