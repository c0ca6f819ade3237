package org.dawnsmith.ui.map.internal.editor;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.document.Visibility;
import org.dawnsmith.ui.map.internal.arrange.Arranging;
import org.dawnsmith.ui.map.internal.arrange.LastStep;
import org.dawnsmith.ui.map.internal.arrange.RepeatableStep;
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
  private final SelectedParts parts;
  private final Gizmo gizmo;
  private final Visibility visibility;
  private final GroupPicking groups;
  private final HolderMarks holders;
  private final LastStep lastStep;
  private final Runnable changed;
  private String description = "";
  private final Consumer<String> notes;
  private MapLayer layer = MapLayer.NONE;

  /**
   * @param changed runs when the view must be drawn again
   * @param notes hears what else a saved change did
   */
  SceneTools(
      MapDocument document,
      MapDocument.Content content,
      LastStep lastStep,
      Runnable changed,
      Consumer<String> notes) {
    this.document = document;
    this.changed = changed;
    this.notes = notes;
    stage = new Stage(content.scene(), content.index());
    shown = object -> content.visibility().shows(object) && !layer.replaces(object);
    picker = new Picker(stage, shown);
    parts =
        new SelectedParts(
            content.scene(), picker, document.session().input(), this::followSelection);
    gizmo = new Gizmo(stage, picker, this);
    this.lastStep = lastStep;
    visibility = content.visibility();
    groups =
        new GroupPicking(
            content.scene(),
            document.session()::shownManifest,
            shown.and(object -> !visibility.isLocked(object)));
    holders = new HolderMarks(content.scene());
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

  HolderMarks holders() {
    return holders;
  }

  /** The selection in words, with its group or its holder. */
  String description() {
    return description;
  }

  Gizmo gizmo() {
    return gizmo;
  }

  /** Whether the gizmo has yet to take the selection. */
  boolean isBehind() {
    return parts.isFinding();
  }

  /** Has the gizmo take the document's selection as it stands now. */
  void followSelection() {
    if (document.content().filter(content -> content.scene() == stage.scene()).isPresent()) {
      MapSelection selection = document.selection();
      boolean isFixed = document.whyLocked().isPresent() || document.isSelectionRemoved();
      groups.follow(selection);
      holders.follow(selection);
      description =
          groups
              .inside()
              .map(group -> subjectName() + ", inside " + group.name())
              .or(
                  () ->
                      groups
                          .wholeGroup(selection)
                          .map(group -> group.name() + " (group)   ·   Double-click: go inside"))
              .orElseGet(
                  () -> subjectName() + selection.onlyObject().map(holders::describe).orElse(""));
      Function<RowKey, Set<Values.Field>> fields = key -> isFixed ? Set.of() : fieldsOf(key);
      parts
          .of(selection.parts())
          .ifPresent(
              found -> gizmo.select(GizmoSubject.of(stage, selection.objects(), found, fields)));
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
    if (next.isEmpty() && picked.objects().stream().anyMatch(visibility::isLocked)) {
      notes.accept("That object is locked. Unlock it in the Outline, or with Edit > Unlock All");
    }
  }

  /** Goes inside the group of what was picked, and answers whether there was one to go inside. */
  boolean enter(Picker.Picked picked) {
    var alone = new MapSelection(picked.objects(), picked.parts());
    boolean hasEntered = !selectionOf(picked).isEmpty() && groups.enter(alone);
    select(picked);
    followSelection();
    return hasEntered;
  }

  void selectAll() {
    document.select(groups.all());
  }

  /** Why a drag cannot copy the selection. */
  Optional<String> whyNotCopied() {
    return Arranging.whyNotCopied(document);
  }

  void nudge(Vec3 shift) {
    if (!document.selection().isEmpty() && !gizmo.isDragging()) {
      Arranging.whyNotMoved(document)
          .ifPresentOrElse(
              notes,
              () ->
                  Arranging.onSelection(
                      document,
                      new RepeatableStep.Moving("Nudge " + subjectName(), Motion.by(shift)),
                      true));
    }
  }

  @Override
  public void copy(Motion motion) {
    Arranging.onSelection(
        document,
        RepeatableStep.Copying.IN_PLACE.then(new RepeatableStep.Moving("Move", motion)),
        true);
  }

  void select(Picker.Picked picked) {
    document.select(selectionOf(picked));
  }

  /** Adds to the selection, or takes away what is all selected already. */
  void toggle(Picker.Picked picked) {
    MapSelection now = document.selection();
    boolean removing = isSelected(picked);
    MapSelection whole = selectionOf(picked);
    document.select(
        new MapSelection(
            joined(now.objects(), whole.objects(), removing),
            joined(now.parts(), whole.parts(), removing)));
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
  public void save(
      Function<Consumer<String>, Operation> operation, Optional<Motion> step, Runnable ended) {
    Members moved = document.selected();
    var heard = new CopyOnWriteArrayList<String>();
    document
        .session()
        .change(operation.apply(heard::add))
        .onDone(
            saved -> {
              step.ifPresent(
                  motion ->
                      lastStep.did(
                          new RepeatableStep.Moving("Repeat Move", motion), moved, List.of()));
              notes.accept(
                  heard.stream()
                      .distinct()
                      .map(note -> note.replaceFirst("\\.$", ""))
                      .collect(Collectors.joining(". ")));
            })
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

  private MapSelection selectionOf(Picker.Picked picked) {
    return groups.widened(new MapSelection(picked.objects(), picked.parts()));
  }

  private static <T> List<T> joined(List<T> selected, List<T> picked, boolean removing) {
    Set<T> chosen = new HashSet<>(picked);
    return removing
        ? selected.stream().filter(each -> !chosen.contains(each)).toList()
        : Stream.concat(selected.stream(), picked.stream()).toList();
  }
}
