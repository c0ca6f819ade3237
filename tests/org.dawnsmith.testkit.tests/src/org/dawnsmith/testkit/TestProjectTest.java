package org.dawnsmith.testkit;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestProjectTest {
  private static final Tag POINTS = Tag.of(0x200, 3);
  private static final RowKey FIRST = new RowKey(POINTS, Points.ID, 0);
  private static final RowKey SECOND = new RowKey(POINTS, Points.ID, 12);

  @TempDir Path folder;

  @Test
  void aPluginsLayoutAndRuleWorkOnAGameOfItsOwnTags() {
    TestProject project = pointsProject();
    assertEquals(List.of(FIRST, SECOND), project.objects(Points.ID));

    project.replace(new TagEditor(24).putFloat(0, 9).toData(POINTS));
    project.set(SECOND, Values.NONE.withPosition(new Vec3(1, 2, 3)));
    project.move(List.of(SECOND), new Vec3(1, 0, 0));
    TestBuild build = project.build();

    byte[] expected = new TagEditor(24).putFloat(0, 9).put(12, new Vec3(2, 2, 3)).toArray();
    assertEquals(new Vec3(2, 2, 3), project.values(SECOND).position());
    assertArrayEquals(new byte[24], project.installed().read(POINTS).toArray());
    assertArrayEquals(expected, build.tags().read(POINTS).toArray());
    assertArrayEquals(expected, build.tags().read(build.generatedTags().get("copy")).toArray());
    assertEquals(Optional.empty(), project.edited().find(build.generatedTags().get("copy")));
    assertEquals(List.of(POINTS), build.changedTags());
    assertEquals(List.of("Copied " + POINTS), build.notes());
    assertTrue(Folders.text(build.receipt()).contains("Copied " + POINTS));
    assertEquals(List.of(), project.shownAt(SECOND));
  }

  @Test
  void aRuleThatFailsIsAProblemUnderItsNameUntilItsEditIsReverted() {
    TestProject project = pointsProject();
    project.set(FIRST, Values.NONE.withPosition(new Vec3(-1, 0, 0)));

    Problem problem = project.check().getFirst();
    assertEquals(FIRST.toString(), problem.key());
    assertRefused(project::build, problem.message(), "rule com.example.Copy", "NoSuchMethodError");

    project.revert(FIRST);
    assertEquals(Map.of(), project.manifest().edits());
    assertRefused(() -> project.set(FIRST, Values.NONE.withScale(2f)), FIRST, "scale");
    assertRefused(() -> project.objects("com.example.Pint"), "plugin", "com.example.Pint");
  }

  @Test
  void theSampleGameShowsAMovedObjectAndServesASecondProjectUnchanged() {
    TestProject project = TestProject.onSampleGame(folder.resolve("one"));
    SortedMap<String, String> game = Folders.hashes(folder.resolve("one/sample/game"));
    RowKey light = project.objects(LayoutIds.LIGHT).getFirst();
    Vec3 before = project.shownAt(light).getFirst().position();

    project.move(List.of(light), new Vec3(0, 0, 2));

    assertEquals(2, project.shownAt(light).getFirst().position().z() - before.z(), 1e-4);
    assertTrue(project.build().changedTags().contains(light.source()));
    assertEquals(game, Folders.hashes(folder.resolve("one/sample/game")));
    TestProject second =
        TestProject.onGame(folder.resolve("two"), folder.resolve("one/sample/game"));
    assertEquals(before, second.shownAt(light).getFirst().position());
    assertTrue(second.folder().startsWith(folder.resolve("two")));
  }

  private TestProject pointsProject() {
    return TestProject.onTags(
        folder, List.of(new GameTag(Points.CLASS, new TagEditor(24).toData(POINTS))));
  }
}
