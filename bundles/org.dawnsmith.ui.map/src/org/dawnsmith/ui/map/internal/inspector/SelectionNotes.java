package org.dawnsmith.ui.map.internal.inspector;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Holders;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapSelection;

/** Gathers what a modder should know before changing a selection. Not for the UI thread. */
final class SelectionNotes {
  private static final int MOST_PROBLEMS = 3;
  private static final int MOST_FROM_RULES = 10;

  private SelectionNotes() {}

  /**
   * @param objects those of the members that can be read
   * @param problems why some of the rows cannot be read
   */
  static List<String> of(
      ProjectState state,
      CompileResult result,
      Scene scene,
      MapSelection selection,
      Members members,
      Collection<ObjectInfo> objects,
      List<String> problems) {
    var notes = new LinkedHashSet<>(problems.subList(0, Math.min(problems.size(), MOST_PROBLEMS)));
    long removed =
        members.objects().stream()
            .filter(key -> state.manifest().removalOf(key).isPresent())
            .count();
    if (removed > 0) {
      notes.add(
          members.objects().size() == 1
              ? "This object is removed, so its values show only once it is restored."
              : "The selection holds " + Numbers.count(removed, "removed object") + ".");
    }
    objects.forEach(object -> Holders.whatStays(state, object).ifPresent(notes::add));
    selection.onlyObject().ifPresent(object -> notes.addAll(aboutPlace(scene, object)));
    notes.addAll(fromRules(result, members));
    for (RowKey key : members.objects()) {
      notes.addAll(Caveats.of(state.manifest(), key));
      if (!key.isAddition()) {
        state.registry().traits(key).caveat().ifPresent(notes::add);
      }
    }
    return List.copyOf(notes);
  }

  /** There may be one for each of thousands of objects, which no label could show. */
  private static List<String> fromRules(CompileResult result, Members members) {
    var keys = new HashSet<String>();
    for (RowKey key : members.objects()) {
      keys.add(key.toString());
      keys.addAll(EditKind.removalKeys(key));
    }
    var notes = new LinkedHashSet<String>();
    for (Problem note : result.warnings()) {
      if (note.key() instanceof String key && keys.contains(key)) {
        notes.add(note.message());
      }
    }
    var shown = new ArrayList<>(notes.stream().limit(MOST_FROM_RULES).toList());
    if (notes.size() > shown.size()) {
      shown.add("The rules have " + Numbers.count(notes.size() - shown.size(), "more note") + ".");
    }
    return shown;
  }

  private static List<String> aboutPlace(Scene scene, int object) {
    int edited = scene.editable(object);
    if (edited == Scene.NONE) {
      return List.of("This object cannot be edited.");
    }
    var notes = new ArrayList<String>();
    if (edited != object) {
      notes.add("These are the values of this object's holder.");
    }
    Vec3 world = scene.worldPose(edited).position();
    if (!world.sameAs(scene.pose(edited).position())) {
      notes.add(
          "The values are relative to its holder. In the world it is at "
              + Numbers.rounded(world)
              + ".");
    }
    int copies = scene.find(scene.key(edited).orElseThrow()).length;
    if (copies > 1) {
      notes.add("The map shows this row " + copies + " times, and an edit changes them all.");
    }
    return notes;
  }
}
