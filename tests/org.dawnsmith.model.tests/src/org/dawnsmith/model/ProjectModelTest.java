package org.dawnsmith.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.model.emf.EditNode;
import org.dawnsmith.model.internal.ProjectModel;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;

class ProjectModelTest {
  @Test
  void changingOneValueKeepsEveryObjectAndNotifiesOnce() {
    Manifest manifest =
        Manifest.named("Demo").withEdits(List.of(edit(0, 2), edit(32, 2), edit(64, 2)));
    var model = new ProjectModel(manifest);
    List<EditNode> nodes = List.copyOf(model.root().getEdits());
    var heard = new ArrayList<Notification>();
    model
        .root()
        .eAdapters()
        .add(
            new EContentAdapter() {
              @Override
              public void notifyChanged(Notification notification) {
                heard.add(notification);
              }
            });

    model.update(manifest.withEdits(List.of(edit(32, 5))));

    assertEquals(nodes, model.root().getEdits());
    assertEquals(1, heard.size());
    assertSame(nodes.get(1), heard.getFirst().getNotifier());
    assertEquals(5f, nodes.get(1).getScale());
  }

  @Property(seed = "1", tries = 50)
  void aModelThatFollowedAnyChangesEqualsAFreshOneAndIsValid(@ForAll long seed) {
    var random = new Random(seed);
    var model = new ProjectModel(Manifest.named("Start"));
    for (int step = 0; step < 8; step++) {
      List<ObjectEdit> edits =
          random
              .ints(random.nextInt(6), 0, 8)
              .mapToObj(at -> edit(at, random.nextInt(1, 3)))
              .toList();
      var setting = new ModDetails.Setting("n", SettingType.INT, "" + random.nextInt(2), null);
      Manifest next =
          Manifest.named("Step " + step)
              .withEdits(edits)
              .withMod(
                  random.nextBoolean()
                      ? null
                      : ModDetails.of("a.b", "1.0." + step, "N").withSettings(List.of(setting)))
              .withNames(
                  edits.stream()
                      .collect(
                          Collectors.toMap(
                              ObjectEdit::key, edit -> "N" + random.nextInt(2), (a, b) -> a)))
              .withGroups(
                  List.of(
                      new ObjectGroup(
                          "g" + random.nextInt(2),
                          "G",
                          edits.stream().map(ObjectEdit::target).toList(),
                          List.of())));

      model.update(next);

      assertTrue(EcoreUtil.equals(new ProjectModel(next).root(), model.root()));
      assertEquals(
          List.copyOf(next.edits().keySet()),
          model.root().getEdits().stream().map(EditNode::getKey).toList());
      assertEquals(Diagnostic.OK, Diagnostician.INSTANCE.validate(model.root()).getSeverity());
    }
  }

  private static ObjectEdit edit(int offset, float scale) {
    return new ObjectEdit(
        EditKinds.TRANSFORM, LimitsTest.row(LayoutIds.LIGHT, offset), Values.NONE.withScale(scale));
  }
}
