package org.dawnsmith.ui.map.internal.additions;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapHandler;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;

/**
 * The handlers that add and remove objects. Each acts on the statics of the selection, and leaves
 * the rest of it alone.
 */
public final class AdditionCommands {
  private AdditionCommands() {}

  private static List<RowKey> statics(MapDocument map, boolean removed) {
    Manifest manifest = map.session().model().snapshot();
    return map.selected().objects().stream()
        .filter(
            key -> Additions.canCopyOrRemove(key) && manifest.removalOf(key).isPresent() == removed)
        .toList();
  }

  private static String report(MapDocument map, String verb, int count) {
    int others = map.selection().objects().size() + map.selection().parts().size() - count;
    return verb
        + " "
        + Numbers.count(count, "object")
        + (others > 0 ? "; the other " + others + " selected are not statics, or are removed" : "");
  }

  /** In a text field the keys of these commands keep their usual meaning. */
  private abstract static class OnMap extends MapHandler {
    @Override
    @NonNullByDefault({})
    protected boolean appliesTo(MapDocument map) {
      return !statics(map, false).isEmpty();
    }

    /**
     * @param pointer where on the screen that was when the key was pressed
     */
    abstract void run(MapDocument map, Point pointer);

    @Override
    public final boolean isHandled() {
      return !(Display.getCurrent() instanceof Display display
          && display.getFocusControl() instanceof Text);
    }

    @Override
    @NonNullByDefault({})
    protected final Consumer<MapDocument> command() {
      Point pointer = Display.getCurrent().getCursorLocation();
      return map -> run(map, pointer);
    }
  }

  /** Copies the selection where it is, and selects the copies. */
  public static final class Duplicate extends OnMap {
    @Override
    void run(MapDocument map, Point pointer) {
      List<RowKey> keys = statics(map, false);
      String report = report(map, "Duplicated", keys.size());
      map.add(made -> Additions.duplicate(keys, made), () -> Messages.status(report));
    }
  }

  /** Puts the selection on the clipboard. */
  public static final class Copy extends OnMap {
    private final CopiedObjects.Holder copied;

    @Inject
    Copy(CopiedObjects.Holder copied) {
      this.copied = copied;
    }

    @Override
    void run(MapDocument map, Point pointer) {
      List<RowKey> keys = statics(map, false);
      Messages.status(report(map, "Copied", keys.size()));
      CopiedObjects.copy(map, keys, copied);
    }
  }

  /** Adds what was copied. */
  public static final class Paste extends OnMap {
    private final CopiedObjects.Holder copied;

    @Inject
    Paste(CopiedObjects.Holder copied) {
      this.copied = copied;
    }

    @Override
    @NonNullByDefault({})
    protected boolean appliesTo(MapDocument map) {
      return copied.last.isPresent();
    }

    @Override
    void run(MapDocument map, Point pointer) {
      copied.last.orElseThrow().pasteInto(map, pointer);
    }
  }

  /** Removes installed statics, and drops new objects. */
  public static final class Delete extends OnMap {
    @Override
    void run(MapDocument map, Point pointer) {
      List<RowKey> keys = statics(map, false);
      String report = report(map, "Deleted", keys.size());
      map.session()
          .change(Additions.remove(keys))
          .onDone(
              changed -> {
                Messages.status(report);
                map.select(MapSelection.EMPTY);
              })
          .start();
    }
  }

  /** Brings back removed statics, which stay listed in the Outline. */
  public static final class Restore extends OnMap {
    @Override
    @NonNullByDefault({})
    protected boolean appliesTo(MapDocument map) {
      return !statics(map, true).isEmpty();
    }

    @Override
    void run(MapDocument map, Point pointer) {
      map.session().perform(Additions.restore(statics(map, true)));
    }
  }
}
