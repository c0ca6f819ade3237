package org.dawnsmith.ui.map.internal.additions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.map.internal.arrange.Standing;
import org.dawnsmith.ui.map.internal.editor.PickingInput;
import org.dawnsmith.ui.map.internal.editor.Placing;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.map.internal.gizmo.Silhouette;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.dialogs.FilteredList;

/** What the Add menu does: each item hangs something on the pointer, and a click adds it. */
public final class AddMenu {
  /** A light that is put on a surface would be half inside it. In metres. */
  private static final float LIGHT_HEIGHT = 2;

  private final MapDocument map;
  private final Viewport viewport;

  private record Offered(Entry model, String label) {
    @Override
    public String toString() {
      return label;
    }
  }

  public AddMenu(MapDocument map, Viewport viewport) {
    this.map = map;
    this.viewport = viewport;
  }

  /** Asks for one of the meshes and entities that the map shows, or of the project's own models. */
  public void model() {
    List<Tag> own =
        map.session().shownManifest().assetGroups().stream().map(AssetGroup::tag).toList();
    map.content()
        .ifPresent(
            content ->
                content
                    .read(
                        "List meshes and entities",
                        (scene, monitor) -> modelsOf(scene, own, monitor))
                    .onDone(this::choose)
                    .start());
  }

  public void light() {
    likeNearest(ObjectKind.LIGHT, LIGHT_HEIGHT, UnaryOperator.identity());
  }

  public void spawnPoint() {
    likeNearest(ObjectKind.SPAWN, 0, UnaryOperator.identity());
  }

  /** Asks for the set's name. */
  public void spawnSet() {
    var prompt =
        new InputDialog(
            viewport.canvas().getShell(),
            "New Spawn Set",
            "Name of the set:",
            "",
            name -> name.matches("\\w{1,64}") ? null : "Use 1 to 64 letters, digits and _");
    if (prompt.open() == Window.OK) {
      String set = prompt.getValue();
      likeNearest(ObjectKind.SPAWN, 0, point -> point.inSet(set));
    }
  }

  private static List<Offered> modelsOf(Scene scene, List<Tag> own, IProgressMonitor monitor) {
    var shapes = new HashSet<Integer>();
    var tags = new HashSet<Tag>();
    for (int object = 0; object < scene.size(); object++) {
      Progress.checkCanceled(monitor);
      boolean isProp =
          scene.kind(object) == ObjectKind.STATIC || scene.kind(object) == ObjectKind.PLACEMENT;
      if (isProp && scene.shape(object) != Scene.NONE && shapes.add(scene.shape(object))) {
        tags.add(scene.shapes().get(scene.shape(object)).tag());
      }
    }
    tags.addAll(own);
    var offered = new ArrayList<Offered>();
    for (Tag tag : tags) {
      scene
          .catalog()
          .find(tag)
          .filter(ModelPlacing::takes)
          .ifPresent(
              entry ->
                  offered.add(
                      new Offered(
                          entry,
                          scene.catalog().name(tag).map(name -> name + "   ").orElse("") + tag)));
    }
    return offered;
  }

  private void choose(List<Offered> models) {
    if (viewport.canvas().isDisposed()) {
      return;
    }
    var dialog =
        new ElementListSelectionDialog(viewport.canvas().getShell(), new LabelProvider()) {
          @Override
          @NonNullByDefault({})
          protected FilteredList createFilteredList(Composite parent) {
            FilteredList list = super.createFilteredList(parent);
            list.setFilterMatcher(new AnyPart());
            return list;
          }
        };
    dialog.setTitle("Add");
    dialog.setMessage(
        "Meshes and entities of this map and this project. Drag others from the Assets view.");
    dialog.setHelpAvailable(false);
    dialog.setElements(models.toArray());
    if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof Offered chosen) {
      PickingInput.inOrder(
          map.session().input(),
          () -> {
            if (!viewport.canvas().isDisposed()) {
              viewport.setPlacing(ModelPlacing.of(map, chosen.model));
            }
          });
    }
  }

  /** The game's names are paths, so what is typed is looked for anywhere in them. */
  @NonNullByDefault({})
  private static final class AnyPart implements FilteredList.FilterMatcher {
    private String part = "";

    @Override
    public void setFilter(String pattern, boolean ignoreCase, boolean ignoreWildCards) {
      part = pattern.strip().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean match(Object element) {
      return element.toString().toLowerCase(Locale.ROOT).contains(part);
    }
  }

  /** Such objects are made as copies. The nearest is loaded wherever the new one should be. */
  private void likeNearest(ObjectKind kind, float height, UnaryOperator<Addition> changed) {
    Scene scene = map.content().orElseThrow().scene();
    String label = "Add " + kind.label();
    if (nearest(kind, Vec3.ZERO).isEmpty()) {
      Messages.refused(
          label,
          new Refusal(
              "A new object of this kind is made by copying one, and this map shows none that can be copied."));
      return;
    }
    viewport.setPlacing(
        Optional.of(
            new Placing(
                label,
                Silhouette.ofShape(scene, Scene.NONE),
                ground -> {
                  Vec3 point = ground.plus(new Vec3(0, 0, height));
                  nearest(kind, point)
                      .ifPresent(
                          source ->
                              map.startAdding(
                                  made ->
                                      new Operation(
                                          label,
                                          draft -> {
                                            Values place =
                                                Values.NONE.withPosition(
                                                    Standing.of(draft, source)
                                                        .space()
                                                        .unapply(point));
                                            draft.perform(
                                                Additions.add(
                                                    "",
                                                    state ->
                                                        List.of(
                                                            changed.apply(
                                                                Addition.copyOf(state, source)
                                                                    .with(place))),
                                                    made));
                                          }),
                                  () -> {}));
                })));
  }

  private Optional<RowKey> nearest(ObjectKind kind, Vec3 point) {
    Scene scene = map.content().orElseThrow().scene();
    Registry registry = map.project().state().orElseThrow().registry();
    return scene
        .ofKind(kind)
        .filter(
            object ->
                !scene.isRemoved(object)
                    && scene
                        .key(object)
                        .filter(key -> Additions.whyNotCopied(registry, key).isEmpty())
                        .isPresent())
        .boxed()
        .min(
            Comparator.comparingDouble(
                object -> scene.worldPose(object).position().minus(point).length()))
        .flatMap(scene::key);
  }
}
