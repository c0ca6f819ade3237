package org.dawnsmith.ui.map.internal.additions;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.map.internal.gizmo.Silhouette;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;

/**
 * The objects that were copied last, as they were then.
 *
 * @param manifest says which groups they were in
 * @param silhouette where they stood, for putting them on a surface
 */
record CopiedObjects(
    Manifest manifest, List<RowKey> sources, List<Addition> additions, Silhouette silhouette) {
  /** Holds them between Copy and Paste, for all maps. */
  @Creatable
  @Singleton
  static final class Holder {
    Optional<CopiedObjects> last = Optional.empty();

    @Inject
    Holder() {}
  }

  /** Other programs get the KEYs as text. */
  static void copy(MapDocument map, List<RowKey> keys, Holder holder, Runnable then) {
    Scene scene = map.content().orElseThrow().scene();
    Silhouette silhouette =
        Silhouette.of(scene, MapSelection.of(new Members(keys, List.of()), scene).objects());
    Controls.copy(
        keys.stream().map(RowKey::toString).collect(Collectors.joining(System.lineSeparator())));
    map.session()
        .read(
            "Copy",
            (state, monitor) ->
                new CopiedObjects(
                    state.manifest(),
                    keys,
                    keys.stream().map(key -> Addition.copyOf(state, key)).toList(),
                    silhouette))
        .onDone(
            copied -> {
              holder.last = Optional.of(copied);
              then.run();
            })
        .holding(map.session().input())
        .start();
  }

  /** Onto the surface under the pointer if there is one, and else where they were. */
  void pasteInto(MapDocument map, Point pointer) {
    Scene scene = map.content().orElseThrow().scene();
    if (additions.stream()
        .map(Addition::row)
        .anyMatch(row -> scene.find(row).length == 0 && !scene.loads(row.source()))) {
      map.session().input().discard();
      Messages.refused(
          "Paste",
          new Refusal(
              "The copied objects belong to another map. To use their meshes here, drag those from the Assets view."));
      return;
    }
    Optional<Vec3> target = MapEditor.viewportOf(map).flatMap(viewport -> under(pointer, viewport));
    map.add(
        made ->
            new Operation(
                "Paste",
                draft -> {
                  var keys = new ArrayList<RowKey>();
                  draft.perform(
                      Additions.add(
                          "", state -> namedFor(state.manifest()), made.andThen(keys::add)));
                  draft.perform(Groups.ofCopies(manifest, sources, keys));
                  if (target.isPresent()) {
                    Motion onto = Motion.by(target.get());
                    draft.perform(Transforms.move("", new Members(keys, List.of()), onto));
                  }
                }));
  }

  /** A new object that was cut gets its name back, unless another has that by now. */
  private List<Addition> namedFor(Manifest now) {
    var taken = new HashSet<>(now.names().values());
    for (ObjectEdit edit : now.edits().values()) {
      if (edit.name() instanceof String name) {
        taken.add(name);
      }
    }
    var named = new ArrayList<Addition>();
    for (int i = 0; i < sources.size(); i++) {
      Addition addition = additions.get(i);
      named.add(
          manifest.nameOf(sources.get(i)).filter(taken::add).map(addition::named).orElse(addition));
    }
    return named;
  }

  private Optional<Vec3> under(Point pointer, Viewport viewport) {
    Canvas canvas = viewport.canvas();
    Point at = canvas.toControl(pointer);
    return canvas.getClientArea().contains(at)
        ? viewport.landing(silhouette, new Pixel(at.x, at.y), false)
        : Optional.empty();
  }
}
