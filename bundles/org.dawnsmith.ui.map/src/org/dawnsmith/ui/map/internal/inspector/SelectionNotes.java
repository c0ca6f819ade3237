package org.dawnsmith.ui.map.internal.inspector;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapSelection;

/** Gathers what a modder should know before changing a selection. Not for the UI thread. */
final class SelectionNotes {
  private static final int MOST_PROBLEMS = 3;

  private SelectionNotes() {}

  /**
   * @param problems why some of the rows cannot be read
   */
  static List<String> of(
      ProjectState state,
      CompileResult result,
      Scene scene,
      MapSelection selection,
      Members members,
      List<String> problems) {
    var notes = new LinkedHashSet<>(problems.subList(0, Math.min(problems.size(), MOST_PROBLEMS)));
    selection.onlyObject().ifPresent(object -> notes.addAll(aboutPlace(scene, object)));
    for (RowKey key : members.objects()) {
      notes.addAll(result.notesAbout(key));
      notes.addAll(Caveats.of(state.manifest(), key));
      state.registry().traits(key).caveat().ifPresent(notes::add);
    }
    return List.copyOf(notes);
  }

  private static List<String> aboutPlace(Scene scene, int object) {
    int edited = scene.editable(object);
    if (edited == Scene.NONE) {
      return List.of("This object cannot be edited.");
    }
    var notes = new ArrayList<String>();
    if (edited != object) {
      notes.add("The values are those of the placement that holds this object.");
    }
    Vec3 world = scene.worldPose(edited).position();
    if (!world.sameAs(scene.pose(edited).position())) {
      notes.add(
          "The values are relative to its placement. In the world it is at "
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
