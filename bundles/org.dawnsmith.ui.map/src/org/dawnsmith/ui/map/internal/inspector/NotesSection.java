package org.dawnsmith.ui.map.internal.inspector;

import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** What a modder should know before moving the selection, above all what does not follow it. */
public final class NotesSection extends BuiltInSection {
  private static final int MOST_PROBLEMS = 3;

  @Override
  Predicate<Inspection> create(Composite parent) {
    Label text = Controls.paragraph(parent);
    return inspection -> {
      Controls.setText(
          text,
          Stream.of(
                  inspection.problems().stream().limit(MOST_PROBLEMS),
                  inspection.onlyObject().stream()
                      .flatMap(object -> aboutPlace(inspection.scene(), object)),
                  inspection.objects().stream()
                      .flatMap(key -> Caveats.of(inspection.manifest(), key).stream()),
                  inspection.objects().stream()
                      .map(RowKey::layout)
                      .distinct()
                      .flatMap(layout -> leftBehind(layout).stream()))
              .flatMap(notes -> notes)
              .distinct()
              .collect(Collectors.joining("\n\n")));
      return !text.getText().isEmpty();
    };
  }

  private static Stream<String> aboutPlace(Scene scene, int object) {
    int edited = scene.editable(object);
    if (edited == Scene.NONE) {
      return Stream.of("This object cannot be edited.");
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
    return notes.stream();
  }

  private static Optional<String> leftBehind(String layout) {
    return Optional.ofNullable(
        switch (layout) {
          case LayoutIds.PLACEMENT, LayoutIds.SLOT_PLACEMENT ->
              "The map's collision and occlusion do not follow a placement. To move collision with it, put both in a group.";
          case LayoutIds.DECORATOR_INSTANCE ->
              "Collision does not follow a tree. To move collision with it, put both in a group.";
          case LayoutIds.LIGHT ->
              "The boxes by which the game culls a light do not follow it, so keep it near its installed place.";
          case LayoutIds.TRIGGER_VOLUME ->
              "A trigger's hull does not follow its bounds, which must contain it.";
          default -> null;
        });
  }
}
