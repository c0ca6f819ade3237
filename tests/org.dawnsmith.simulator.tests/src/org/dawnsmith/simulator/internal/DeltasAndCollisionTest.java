package org.dawnsmith.simulator.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.simulator.internal.Rig.QUIET;
import static org.dawnsmith.simulator.internal.Rig.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Conversion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Solid;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.internal.Preflight;
import org.dawnsmith.mods.internal.ProjectCheck;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.InstanceTable;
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
    assertIsAsBySet();

    project.undo(QUIET);
    var word = new HashMap<Integer, Byte>();
    IntStream.range(X, X + 4).forEach(at -> word.put(at, (byte) moved.u8(at)));
    perform(ByteEdits.patch(TABLE, word));
    assertIsAsBySet();
  }

  @Test
  void anInstanceIsNotMovedOutOfItsBox() {
    TagData compound = game.read(following.tag());
    int instance = Compound.of(compound).rows().offset(0);
    TagData far = compound.edit().putFloat(instance, 9000).toData(compound.tag());

    assertRefused(() -> perform(ByteEdits.replace(far)), "out of the box");
    bring(List.of(far));
    assertRefused(this::build, "out of the box", "dawnsmith revert " + compound.tag());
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
    assertIsAsBySet();

    project.undo(QUIET);
    int filter = Compound.of(following).rows().offset(0) + FILTER;
    bring(List.of(following.edit().put8(filter, 3).toData(following.tag())));
    perform(new Conversion().operation());

    assertEquals(Set.of(following.tag()), project.state().manifest().changes().keySet());
    assertEquals(3, compiled(following.tag()).u8(filter));
    assertEquals(List.of(), problemsOfTheBollard());
  }

  @Test
  void aDeltaOfTheBoundsThatLeavesThisBoxBehindStopsTheBuild() {
    Tag bounds = InstanceTable.read(game, TABLE).boundsTag();
    int id = BoundsTable.read(game, bounds).rows().offset(0) + BoundsTable.ID;
    bring(byRules);
    bring(List.of(game.read(bounds).edit().put8(id, 0x55).toData(bounds)));

    assertRefused(this::build, BOLLARD, "without its bounds");
  }

  @Test
  void aRemovedStaticIsNotBlamedForADeltaThatMovedIt() {
    Operation removal = Additions.remove(List.of(BOLLARD));
    List<Solid> wanted = solidsOf(project.state().tryOut(removal, QUIET));
    bring(List.of(moved));
    perform(removal);

    build();
    assertEquals(wanted, solidsOf(project.state()));
  }

  @Test
  void anEditTakesTheCollisionToWhereItAndADeltaLeaveTheStatic() {
    Operation turn = ObjectEdits.set(BOLLARD, Values.NONE.withRotation(new Quat(0, 0, 1, 0)));
    Operation both = Operation.all("Both", List.of(ByteEdits.replace(moved), turn));
    List<Solid> wanted = solidsOf(project.state().tryOut(both, QUIET));
    bring(List.of(moved));
    perform(turn);

    build();
    assertEquals(wanted, solidsOf(project.state()));
  }

  @Test
  void anImpossibleRotationOfAStaticCanBeCorrectedByItsBytes() {
    TagData installed = game.read(TABLE);
    ProjectState stored = with(installed.edit().put(BOLLARD.offset(), new Quat(0, 0, 1, 1)));
    assertRefused(() -> Preflight.plan(stored, Set.of(), QUIET), BOLLARD, "length 1");

    var turned = new Quat(0, 0, 1, 0);
    TagData bytes = installed.edit().put(BOLLARD.offset(), turned).toData(TABLE);
    ProjectState corrected = stored.tryOut(ByteEdits.replace(bytes), QUIET);

    assertTrue(Preflight.plan(corrected, Set.of(), QUIET).isPresent());
    assertEquals(
        turned, corrected.editorResult(QUIET).catalog().read(TABLE).quat(BOLLARD.offset()));
  }

  @Test
  void aDeltaThatMovesATreeStopsTheBuildUntilItIsReverted() {
    RowKey tree = SAMPLE.landmarks().tree();
    TagData block = game.read(tree.source());
    int high = tree.offset() + 1;
    bring(List.of(block.edit().put8(high, block.u8(high) ^ 0x20).toData(block.tag())));
    assertRefused(this::build, tree, "moves this object", "revert " + block.tag());

    Manifest stored = project.state().manifest();
    perform(new Conversion().operation());
    assertEquals(stored, project.state().manifest());

    perform(ByteEdits.revert(block.tag()));
    assertEquals(Optional.empty(), Preflight.plan(project.state(), Set.of(), QUIET));
  }

  @Test
  void aDeltaThatDropsStaticsIsAnError() {
    Rows rows = InstanceTable.read(game, TABLE).rows();
    int kept = (BOLLARD.offset() - rows.start()) / InstanceTable.ROW_SIZE;
    TagEditor shorter = game.read(TABLE).edit();
    shorter.put32(InstanceTable.ROWS, kept).put32(rows.start() - 0x10, kept);

    List<String> errors =
        new ProjectCheck(with(shorter), true)
            .run(QUIET).problems().stream()
                .filter(problem -> problem.isError() && BOLLARD.toString().equals(problem.key()))
                .map(Problem::message)
                .toList();

    assertEquals(
        List.of(
            BOLLARD
                + ": a byte delta drops this object, but not its collision; revert "
                + TABLE
                + " and edit the object itself"),
        errors);
  }

  private void assertIsAsBySet() {
    assertEquals(bySet.edits(), project.state().manifest().edits());
    assertEquals(bySet.changes(), project.state().manifest().changes());
  }

  /** With bytes of the table that a save would refuse. */
  private ProjectState with(TagEditor table) {
    var states = new ArrayList<ProjectState>();
    perform(
        new Operation(
            "Set up",
            draft -> {
              Manifest before = draft.manifest();
              draft.setBytes(table.toData(TABLE));
              states.add(draft.state());
              draft.set(before);
            }));
    return states.getFirst();
  }

  private static List<Solid> solidsOf(ProjectState state) {
    return Solid.allOf(state.editorResult(QUIET).orRefuse().catalog());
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
