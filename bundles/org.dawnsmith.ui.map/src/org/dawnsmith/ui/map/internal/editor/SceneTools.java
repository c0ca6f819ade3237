package org.dawnsmith.ui.map.internal.editor;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.gizmo.Gizmo;
import org.dawnsmith.ui.map.internal.gizmo.GizmoSubject;

/**
 * The picker and the gizmo of one loaded scene, joined to the document's selection and the project.
 */
final class SceneTools implements Gizmo.Host {
  private final MapDocument document;
  private final Stage stage;
  private final IntPredicate shown;
  private final Picker picker;
  private final Gizmo gizmo;
  private final Runnable changed;
  private final Consumer<String> notes;
  private MapLayer layer = MapLayer.NONE;

  /**
   * @param changed runs when the view must be drawn again
   * @param notes hears what else a saved change did
   */
  SceneTools(
      MapDocument document, MapDocument.Content content, Runnable changed, Consumer<String> notes) {
    this.document = document;
    this.changed = changed;
    this.notes = notes;
    stage = new Stage(content.scene(), content.index());
    shown = object -> content.visibility().shows(object) && !layer.replaces(object);
    picker = new Picker(stage, shown);
    gizmo = new Gizmo(stage, picker, this);
  }

  Stage stage() {
    return stage;
  }

  IntPredicate shown() {
    return shown;
  }

  MapLayer layer() {
    return layer;
  }

  void setLayer(MapLayer next) {
    layer = next;
  }

  Picker picker() {
    return picker;
  }

  Gizmo gizmo() {
    return gizmo;
  }

  /** Has the gizmo take the document's selection as it stands now. */
  void followSelection() {
    if (document.content().filter(content -> content.scene() == stage.scene()).isPresent()) {
      MapSelection selection = document.selection();
      gizmo.select(
          GizmoSubject.of(
              stage, selection.objects(), picker.find(selection.parts()), this::fieldsOf));
      changed.run();
    }
  }

  /** Offers a click to the layer, and answers whether that has taken it. */
  boolean clickLayer(Ray ray) {
    float reach =
        picker
            .ground(ray, object -> false)
            .map(point -> point.minus(ray.origin()).length() / ray.direction().length())
            .orElse(Float.POSITIVE_INFINITY);
    return layer.click(ray, reach);
  }

  /** Replaces the selection; a click on all that is selected, or on scenery, clears it first. */
  void click(Picker.Picked picked) {
    MapSelection next = selectionOf(picked);
    MapSelection now = document.selection();
    document.select(
        next.equals(now) || picked.isScenery() && !now.isEmpty() ? MapSelection.EMPTY : next);
  }

  void select(Picker.Picked picked) {
    document.select(selectionOf(picked));
  }

  /** Adds to the selection, or takes away what is all selected already. */
  void toggle(Picker.Picked picked) {
    MapSelection now = document.selection();
    boolean removing = isSelected(picked);
    document.select(
        new MapSelection(
            joined(now.objects(), picked.objects(), removing),
            joined(now.parts(), picked.parts(), removing)));
  }

  boolean isSelected(Picker.Picked picked) {
    MapSelection now = document.selection();
    return new HashSet<>(now.objects()).containsAll(picked.objects())
        && new HashSet<>(now.parts()).containsAll(picked.parts());
  }

  @Override
  public String subjectName() {
    MapSelection selection = document.selection();
    if (selection.objects().size() == 1 && selection.parts().isEmpty()) {
      int object = selection.objects().getFirst();
      return stage
          .scene()
          .key(object)
          .flatMap(key -> document.session().state().flatMap(state -> state.manifest().nameOf(key)))
          .orElseGet(() -> stage.scene().labels().object(object));
    }
    return Numbers.count(
        selection.objects().size() + selection.parts().size(),
        selection.objects().isEmpty() ? "collision part" : "object");
  }

  @Override
  public void save(Function<Consumer<String>, Operation> operation, Runnable ended) {
    var heard = new CopyOnWriteArrayList<String>();
    document
        .session()
        .change(operation.apply(heard::add))
        .onDone(saved -> notes.accept(String.join(". ", heard)))
        .onEnd(() -> document.whenLoaded(ended))
        .start();
  }

  @Override
  public void settled() {
    followSelection();
  }

  private Set<Values.Field> fieldsOf(RowKey key) {
    return document
        .session()
        .state()
        .flatMap(state -> state.registry().find(key.layout()))
        .map(InstalledLayout::fields)
        .orElse(Set.of());
  }

  private static MapSelection selectionOf(Picker.Picked picked) {
    return new MapSelection(picked.objects(), picked.parts());
  }

  private static <T> List<T> joined(List<T> selected, List<T> picked, boolean removing) {
    Set<T> chosen = new HashSet<>(picked);
    return removing
        ? selected.stream().filter(each -> !chosen.contains(each)).toList()
        : Stream.concat(selected.stream(), picked.stream()).toList();
  }
}
