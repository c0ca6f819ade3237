package org.dawnsmith.ui.map.internal.additions;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.CollisionRefusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.scene.internal.spatial.NotDecoded;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.map.internal.editor.Placing;
import org.dawnsmith.ui.map.internal.gizmo.Silhouette;
import org.eclipse.core.runtime.IProgressMonitor;

/** Puts a mesh or an entity into a map, in a container that is loaded there. */
final class ModelPlacing {
  /** In metres: how far around the place the search for a static's container starts, and ends. */
  private static final float NEAREST = 2;

  private static final float FARTHEST = 1 << 16;

  private final MapDocument map;
  private final Tag model;

  private ModelPlacing(MapDocument map, Tag model) {
    this.map = map;
    this.model = model;
  }

  static boolean takes(Entry model) {
    return EditKind.installed().stream()
        .anyMatch(kind -> kind.modelUse() != EditKind.ModelUse.NONE && kind.takesModel(model));
  }

  /**
   * Empty for a tag that no edit kind takes as a model.
   *
   * @throws NotDecoded if the model's size is not known yet
   */
  static Optional<Placing> of(MapDocument map, Entry model) {
    if (map.content().isEmpty() || !takes(model)) {
      return Optional.empty();
    }
    Scene scene = map.content().orElseThrow().scene();
    int shape =
        switch (model.reference()) {
          case Classes.STATIC_MESH -> scene.shapes().numberOf(new StaticMesh(model.tag()));
          case Classes.ENTITY -> scene.shapes().numberOf(new EntityModels(model.tag()));
          default -> Scene.NONE;
        };
    if (shape != Scene.NONE && !scene.shapes().isMeasured(shape)) {
      throw new NotDecoded(monitor -> List.of(scene.shapes().bounds(shape)));
    }
    String label = "Add " + scene.catalog().name(model.tag()).orElse(model.tag().toString());
    return Optional.of(
        new Placing(
            label, Silhouette.ofShape(scene, shape), new ModelPlacing(map, model.tag())::place));
  }

  private void place(Vec3 point) {
    Values values = Values.NONE.withPosition(point);
    List<Tag> containers = containersNear(map, point);
    map.session()
        .read(
            "Add",
            (state, monitor) ->
                choose(
                    state,
                    container -> Additions.place(model, container, values, made -> {}),
                    containers,
                    monitor))
        .onDone(
            container ->
                map.startAdding(
                    made ->
                        Operation.all(
                            "Add Object", List.of(Additions.place(model, container, values, made))),
                    () -> {}))
        .holding(map.session().input())
        .start();
  }

  /** Those of the nearest statics, since the game has them loaded when a player is there. */
  static List<Tag> containersNear(MapDocument map, Vec3 point) {
    MapDocument.Content content = map.content().orElseThrow();
    Scene scene = content.scene();
    List<Tag> found = List.of();
    for (float reach = NEAREST; found.isEmpty() && reach <= FARTHEST; reach *= 2) {
      found =
          IntStream.of(content.index().touching(new Box(point, point).grownBy(reach)))
              .filter(object -> scene.kind(object) == ObjectKind.STATIC)
              .boxed()
              .flatMap(object -> scene.container(object).stream())
              .distinct()
              .toList();
    }
    return found;
  }

  /** The first container that takes the mesh. */
  static Tag choose(
      ProjectState state,
      Function<Tag, Operation> placing,
      List<Tag> containers,
      IProgressMonitor monitor) {
    var refusal =
        new Refusal("This map has no statics, so it has no container to place a mesh in.");
    for (Tag container : containers) {
      try {
        state.tryOut(placing.apply(container), monitor);
        return container;
      } catch (CollisionRefusal askedAboutLater) {
        return container;
      } catch (Refusal e) {
        refusal = e;
      }
    }
    throw refusal;
  }
}
