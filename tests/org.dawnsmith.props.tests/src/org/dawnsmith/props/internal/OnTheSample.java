package org.dawnsmith.props.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.fixtures.Refusals;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.sample.internal.Landmarks;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty project on one sample game that no test writes to. */
abstract class OnTheSample {
  static Sample sample;
  static Landmarks marks;

  @TempDir Path temp;
  TestProject project;

  @BeforeAll
  static void writeSample(@TempDir Path folder) {
    sample = Sample.write(folder, Progress.none());
    marks = sample.landmarks();
  }

  @BeforeEach
  void createProject() {
    project = TestProject.onGame(temp, sample.game());
  }

  static Values at(double x, double y, double z) {
    return Values.NONE.withPosition(Vec3.of(x, y, z));
  }

  ProjectState state() {
    return project.project().state();
  }

  List<RowKey> add(List<Addition> additions) {
    var made = new ArrayList<RowKey>();
    project.perform(Additions.add("Add", state -> additions, made::add));
    return made;
  }

  RowKey add(Addition addition) {
    return add(List.of(addition)).getFirst();
  }

  RowKey copy(RowKey source, Values values) {
    return add(Addition.copyOf(state(), source).with(values));
  }

  void remove(RowKey... objects) {
    project.perform(Additions.remove(List.of(objects)));
  }

  /** Changes the bytes of a tag, as a byte delta. */
  void change(Tag tag, Consumer<TagEditor> change) {
    TagEditor bytes = state().baseline().catalog().read(tag).edit();
    change.accept(bytes);
    project.replace(bytes.toData(tag));
  }

  void assertNothingSaved(Runnable work, Object... reason) {
    Manifest before = project.manifest();
    Refusals.assertRefused(work, reason);
    project.project().refresh();
    assertEquals(before, project.manifest());
  }
}
