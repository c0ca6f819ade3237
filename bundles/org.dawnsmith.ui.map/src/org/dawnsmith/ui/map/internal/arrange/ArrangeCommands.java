package org.dawnsmith.ui.map.internal.arrange;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapHandler;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The handlers that repeat, multiply and line up. */
public final class ArrangeCommands {
  private ArrangeCommands() {}

  private abstract static class OnSelection extends MapHandler {
    abstract void run(MapDocument map);

    @Override
    @NonNullByDefault({})
    protected final boolean appliesTo(MapDocument map) {
      return !map.selection().isEmpty();
    }

    @Override
    @NonNullByDefault({})
    protected final Consumer<MapDocument> command() {
      return this::run;
    }
  }

  /** Does the last step again, to what is selected now. */
  public static final class Repeat extends OnSelection {
    @Override
    void run(MapDocument map) {
      MapEditor.viewportOf(map)
          .flatMap(view -> view.lastStep().get())
          .ifPresentOrElse(
              step -> Arranging.onSelection(map, step, false),
              () ->
                  Messages.status(
                      "There is no step to repeat: move, turn, scale or duplicate something first"));
    }
  }

  /** Asks for an array of the selection. */
  public static final class MakeArray extends OnSelection {
    @Override
    void run(MapDocument map) {
      Arranging.whyNotCopied(map)
          .ifPresentOrElse(
              reason -> Messages.refused("Array", new Refusal(reason)),
              () -> new ArrayDialog(map).open());
    }
  }

  /** Aligns or distributes, as its parameters say. */
  public static final class Align extends AbstractHandler {
    private final UserFocus focus;

    @Inject
    public Align(UserFocus focus) {
      this.focus = focus;
    }

    @Override
    public boolean isEnabled() {
      return focus.map().filter(map -> map.mayApply(now -> !now.selection().isEmpty())).isPresent();
    }

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
      Axis axis = Axis.valueOf(event.getParameter("axis"));
      Alignment how = Alignment.valueOf(event.getParameter("how"));
      focus.map().ifPresent(map -> map.afterEdits(() -> align(map, how, axis)));
      return null;
    }

    private static void align(MapDocument map, Alignment how, Axis axis) {
      try {
        map.session().perform(how.of(bodies(map), axis));
      } catch (Refusal refusal) {
        Messages.refused(how.label(axis), refusal);
      }
    }

    private static List<Alignment.Body> bodies(MapDocument map) {
      if (Arranging.whyNotMoved(map).orElse(null) instanceof String reason) {
        throw new Refusal(reason);
      } else if (!map.selected().parts().isEmpty()) {
        throw new Refusal(
            "Collision parts cannot be lined up. Select their objects, which take them along");
      }
      Scene scene = map.content().orElseThrow().scene();
      Set<RowKey> keys = Set.copyOf(map.selected().objects());
      return Alignment.bodies(
          map.session().shownManifest(),
          map.selected().objects(),
          key -> {
            int object = scene.find(key)[0];
            int holder = scene.parent(object);
            if (holder != Scene.NONE && scene.key(holder).filter(keys::contains).isPresent()) {
              throw Refusal.about(key, "its holder is selected too; leave one of them out");
            }
            Box box = scene.extent(object);
            return box.isEmpty() || scene.isMarker(object)
                ? Box.EMPTY.including(scene.worldPose(object).position())
                : box;
          });
    }
  }
}
