package org.dawnsmith.ui.map.internal.editor;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapHandler;
import org.dawnsmith.ui.internal.document.Visibility;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A command that changes only what the focused map shows. It also works from the Outline. */
public abstract class ViewHandler extends MapHandler {
  private final Predicate<MapDocument> applies;
  private final Consumer<MapDocument> work;

  ViewHandler(Predicate<MapDocument> applies, Consumer<MapDocument> work) {
    this.applies = applies;
    this.work = work;
  }

  /** Brings the selection into view. */
  public static final class FrameSelection extends ViewHandler {
    public FrameSelection() {
      super(map -> !map.selection().isEmpty(), MapDocument::frameSelection);
    }
  }

  /** Hides the selected objects. */
  public static final class Hide extends ViewHandler {
    public Hide() {
      super(ViewHandler::hasObjects, map -> visibility(map).hide(map.selection().objects()));
    }
  }

  /** Hides all but the selected objects. */
  public static final class Isolate extends ViewHandler {
    public Isolate() {
      super(ViewHandler::hasObjects, map -> visibility(map).isolate(map.selection().objects()));
    }
  }

  /** Locks the selected objects, or unlocks them if all are locked. */
  public static final class Lock extends ViewHandler {
    public Lock() {
      super(
          ViewHandler::hasObjects,
          map -> {
            List<Integer> objects = map.selection().objects();
            boolean locks = !objects.stream().allMatch(visibility(map)::isLocked);
            visibility(map).lock(objects, locks);
            Messages.status(
                (locks ? "Locked " : "Unlocked ") + Numbers.count(objects.size(), "object"));
          });
    }
  }

  /** Unlocks every object. */
  public static final class UnlockAll extends ViewHandler {
    public UnlockAll() {
      super(map -> visibility(map).locksAny(), map -> visibility(map).unlockAll());
    }
  }

  /** Selects all that shows and is not locked; inside a group, all of that. */
  public static final class SelectAll extends ViewHandler {
    public SelectAll() {
      super(
          map -> true,
          map ->
              MapEditor.viewportOf(map).flatMap(Viewport::tools).ifPresent(SceneTools::selectAll));
    }

    /** In a text field the key keeps its usual meaning. */
    @Override
    public boolean isHandled() {
      return !Controls.isTyping();
    }
  }

  /** Undoes hiding and isolating. */
  public static final class ShowAll extends ViewHandler {
    public ShowAll() {
      super(map -> visibility(map).hidesAny(), map -> visibility(map).showAll());
    }
  }

  @Override
  @NonNullByDefault({})
  protected final boolean appliesTo(MapDocument map) {
    return applies.test(map);
  }

  @Override
  @NonNullByDefault({})
  protected final Consumer<MapDocument> command() {
    return work;
  }

  private static boolean hasObjects(MapDocument map) {
    return !map.selection().objects().isEmpty();
  }

  private static Visibility visibility(MapDocument map) {
    return map.content().orElseThrow().visibility();
  }
}
