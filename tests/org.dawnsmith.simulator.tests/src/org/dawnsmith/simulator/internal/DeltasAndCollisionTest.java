package org.dawnsmith.simulator.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.simulator.internal.Rig.QUIET;
import static org.dawnsmith.simulator.internal.Rig.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Conversion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.internal.Preflight;
import org.dawnsmith.mods.internal.ProjectCheck;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** No change of bytes builds with a static's collision left behind. */
class DeltasAndCollisionTest extends ModdingTestCase {
  private static final RowKey BOLLARD = SAMPLE.landmarks().bollard();
  private static final Tag TABLE = BOLLARD.source();
  private static final int X = BOLLARD.offset() + 0x10;
  private static final int SPARE = BOLLARD.offset() + 0x2C;
  private static final int FILTER = 0x38;

  private TagData moved;
  private Manifest bySet;
  private TagData following;
  private List<TagData> byRules;

  @BeforeEach
  void tryTheMove() {
    Vec3 there = game.read(TABLE).vec3(X).plus(Vec3.of(9, 0, 0));
    moved = game.read(TABLE).edit().put(X, there).toData(TABLE);
    ProjectState trial =
        project.state().tryOut(ObjectEdits.set(BOLLARD, Values.NONE.withPosition(there)), QUIET);
    bySet = trial.manifest();
    CompileResult result = trial.editorResult(QUIET);
    byRules =
        result.changed().stream()
            .map(result.catalog()::read)
            .filter(data -> data.length() == game.read(data.tag()).length())
            .toList();
    following =
        byRules.stream()
            .filter(data -> Compound.find(game, data.tag()).isPresent())
            .findFirst()
            .orElseThrow();
  }

  @Test
  void replacedOrPatchedBytesBecomeTheEdit() {
    perform(ByteEdits.replace(moved));
    assertEquals(bySet, project.state().manifest());

    project.undo(QUIET);
    var word = new HashMap<Integer, Byte>();
    IntStream.range(X, X + 4).forEach(at -> word.put(at, (byte) moved.u8(at)));
    perform(ByteEdits.patch(TABLE, word));
    assertEquals(bySet, project.state().manifest());
  }

  @Test
  void anInstanceIsNotMovedOutOfItsBox() {
    TagData compound = game.read(following.tag());
    int instance = Compound.of(compound).rows().offset(0);
    TagData far = compound.edit().putFloat(instance, 9000).toData(compound.tag());

    assertRefused(() -> perform(ByteEdits.replace(far)), "out of the box");
    bring(List.of(far));
    assertRefused(this::build, "out of the box");
  }

  @Test
  void aDeltaFromElsewhereStopsTheBuildUntilItIsConverted() {
    bring(List.of(moved.edit().put8(SPARE, 9).toData(TABLE)));
    assertRefused(this::build, BOLLARD, "dawnsmith convert");
    assertEquals(List.of(true), problemsOfTheBollard());

    perform(new Conversion().operation());

    build();
    assertEquals(List.of(), problemsOfTheBollard());
    assertEquals(following, compiled(following.tag()));
    assertEquals(
        game.read(TABLE).edit().put8(SPARE, 9).toData(TABLE),
        project.state().baseline().catalog().read(TABLE));
  }

  @Test
  void deltasThatTakeTheCollisionAlongBuildUnlessItEndsElsewhere() {
    bring(byRules);
    build();
    assertEquals(List.of(false), problemsOfTheBollard());

    bring(List.of(moved.edit().putFloat(X, moved.f32(X) + 1).toData(TABLE)));
    assertRefused(this::build, BOLLARD);
  }

  @Test
  void convertingDropsADeltaOfCollisionOnlyIfItDoesNothingElse() {
    bring(List.of(moved, following));
    perform(new Conversion().operation());
    assertEquals(bySet, project.state().manifest());

    project.undo(QUIET);
    int filter = Compound.of(following).rows().offset(0) + FILTER;
    bring(List.of(following.edit().put8(filter, 3).toData(following.tag())));
    perform(new Conversion().operation());

    assertEquals(Set.of(following.tag()), project.state().manifest().changes().keySet());
    assertEquals(3, compiled(following.tag()).u8(filter));
    assertEquals(List.of(), problemsOfTheBollard());
  }

  /** Saves deltas as they are, as they come from Studio, from release 1 or from a merge. */
  private void bring(List<TagData> tags) {
    perform(new Operation("Set up", draft -> tags.forEach(draft::setBytes)));
  }

  private void build() {
    assertTrue(Preflight.plan(project.state(), Set.of(), QUIET).isPresent());
  }

  private TagData compiled(Tag tag) {
    return project.state().editorResult(QUIET).orRefuse().catalog().read(tag);
  }

  /** Whether each is an error. */
  private List<Boolean> problemsOfTheBollard() {
    return new ProjectCheck(project.state(), true)
        .run(QUIET).problems().stream()
            .filter(problem -> BOLLARD.toString().equals(problem.key()))
            .map(Problem::isError)
            .toList();
  }
}
