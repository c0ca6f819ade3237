package org.dawnsmith.ui.map.internal.additions;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapHandler;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.map.internal.arrange.Arranging;
import org.dawnsmith.ui.map.internal.arrange.RepeatableStep;
import org.dawnsmith.ui.map.internal.editor.PickingInput;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;

/**
 * The handlers that add and remove objects. Each acts on as much of the selection as an edit kind
 * can take, and says why it leaves the rest alone.
 */
public final class AdditionCommands {
  private AdditionCommands() {}

  /** If there are none it says why, and drops the input that was meant for the outcome. */
  private static Optional<EligibleObjects> eligible(
      MapDocument map, String command, BiFunction<Registry, RowKey, Optional<String>> whyNot) {
    EligibleObjects objects = EligibleObjects.of(map, whyNot);
    if (objects.keys().isEmpty()) {
      refuse(map, command, new Refusal(objects.firstReason()));
      return Optional.empty();
    }
    return Optional.of(objects);
  }

  /** Whether it has said why a selected group cannot be copied whole. */
  private static boolean refusesGroup(MapDocument map, String command) {
    Optional<Refusal> refusal = EligibleObjects.whyNoWholeGroup(map);
    refusal.ifPresent(reason -> refuse(map, command, reason));
    return refusal.isPresent();
  }

  private static void refuse(MapDocument map, String command, Refusal refusal) {
    map.session().input().discard();
    Messages.refused(command, refusal);
  }

  private static Optional<EligibleObjects> copyable(MapDocument map, String command) {
    return refusesGroup(map, command)
        ? Optional.empty()
        : eligible(map, command, Additions::whyNotCopied);
  }

  private static Optional<EligibleObjects> removable(
      MapDocument map, String command, BiFunction<Registry, RowKey, Optional<String>> whyNot) {
    if (map.whyLocked().orElse(null) instanceof String reason) {
      refuse(map, command, new Refusal(reason));
      return Optional.empty();
    }
    return eligible(map, command, whyNot);
  }

  private static void remove(MapDocument map, EligibleObjects objects, String label, String verb) {
    map.session()
        .change(Operation.all(label, List.of(Additions.remove(objects.keys()))))
        .onDone(
            changed -> {
              Messages.status(objects.report(verb));
              map.select(MapSelection.EMPTY);
            })
        .start();
  }

  private static List<RowKey> removed(MapDocument map) {
    Manifest manifest = map.session().shownManifest();
    return map.selected().objects().stream()
        .filter(key -> manifest.removalOf(key).isPresent())
        .toList();
  }

  /** In a text field the keys of these commands keep their usual meaning. */
  private abstract static class OnMap extends MapHandler {
    @Override
    @NonNullByDefault({})
    protected boolean appliesTo(MapDocument map) {
      MapSelection selection = map.selection();
      return selection.isHuge()
          || removed(map).size() < selection.objects().size() + selection.parts().size();
    }

    /**
     * @param pointer where on the screen that was when the key was pressed
     */
    abstract void run(MapDocument map, Point pointer);

    @Override
    public final boolean isHandled() {
      return !Controls.isTyping();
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
      if (copyable(map, "Duplicate").orElse(null) instanceof EligibleObjects objects) {
        Arranging.perform(
            map,
            RepeatableStep.Copying.IN_PLACE,
            new Members(objects.keys(), List.of()),
            () -> Messages.status(objects.report("Duplicated")));
      }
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
      if (copyable(map, "Copy").orElse(null) instanceof EligibleObjects objects) {
        Messages.status(objects.report("Copied"));
        CopiedObjects.copy(map, objects.keys(), copied, () -> {});
      }
    }
  }

  /** Puts the selection on the clipboard, and then deletes it. */
  public static final class Cut extends OnMap {
    private final CopiedObjects.Holder copied;

    @Inject
    Cut(CopiedObjects.Holder copied) {
      this.copied = copied;
    }

    @Override
    void run(MapDocument map, Point pointer) {
      if (refusesGroup(map, "Cut")) {
        return;
      }
      removable(
              map,
              "Cut",
              (registry, key) ->
                  Additions.whyNotCopied(registry, key)
                      .or(() -> Additions.whyNotRemoved(registry, key)))
          .ifPresent(
              objects ->
                  CopiedObjects.copy(
                      map, objects.keys(), copied, () -> remove(map, objects, "Cut", "Cut")));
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
      PickingInput.run(
          map.session().input(), () -> copied.last.orElseThrow().pasteInto(map, pointer));
    }
  }

  /** Removes installed objects, and drops new objects. */
  public static final class Delete extends OnMap {
    @Override
    void run(MapDocument map, Point pointer) {
      if (removable(map, "Delete", Additions::whyNotRemoved).orElse(null)
          instanceof EligibleObjects objects) {
        remove(map, objects, "Delete", "Deleted");
      }
    }
  }

  /** Brings back removed objects, which stay listed in the Outline. */
  public static final class Restore extends OnMap {
    @Override
    @NonNullByDefault({})
    protected boolean appliesTo(MapDocument map) {
      return !removed(map).isEmpty();
    }

    @Override
    void run(MapDocument map, Point pointer) {
      map.session().perform(Additions.restore(removed(map)));
    }
  }
}
