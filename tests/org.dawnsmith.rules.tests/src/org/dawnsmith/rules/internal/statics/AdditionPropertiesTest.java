package org.dawnsmith.rules.internal.statics;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.CullingModel;
import org.dawnsmith.rules.CullingModel.Drawn;
import org.dawnsmith.rules.Seeded;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Copies, placements and removals on random maps, judged by what {@link CullingModel} draws. */
class AdditionPropertiesTest {
  private static final String SEEDS = "org.dawnsmith.rules.Seeded#seeds";

  @TempDir Path folder;
  private Random random;
  private RandomStatics map;
  private Catalog game;

  private void generate(int seed) {
    random = new Random(seed);
    map = RandomStatics.of(random, folder);
    game = map.shop().game;
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void eachPlacementOfATableDrawsACopyOnceMoreAndOnlyContainersChange(int seed) {
    generate(seed);
    List<ObjectEdit> copies = copies();
    var expected = new ArrayList<>(looks(game));
    for (ObjectEdit copy : copies) {
      TagData table = game.read(copy.target().source());
      Pose pose = copy.values().over(table.pose(copy.target().offset()));
      everyRow().stream()
          .filter(row -> row.mark() == mark(copy))
          .forEach(row -> expected.add(look(row, pose)));
    }

    CompileResult result = compile(copies);

    assertEquals(tally(expected), tally(looks(result.catalog())));
    result.changed().forEach(tag -> assertEquals(Classes.CONTAINER, game.entry(tag).reference()));
    assertInTheirBoxes(result.catalog());
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void aPlacementIsDrawnAtItsWorldPoseFromFourEntriesAndOneMoreMember(int seed) {
    generate(seed);
    Drawn any = everyRow().getFirst();
    Tag container =
        game.ofClass(Classes.CONTAINER).stream()
            .filter(
                tag ->
                    map.shop()
                        .compile(
                            List.of(map.shop().place(tag, any.mesh(), 1, Workshop.to(0, 0, 0))),
                            null)
                        .problems()
                        .isEmpty())
            .findFirst()
            .orElseThrow();
    Pose pose = Seeded.pose(random, 300);

    CompileResult result =
        compile(List.of(map.shop().place(container, any.mesh(), 1, Values.of(pose))));

    List<Tag> before = game.read(container).tags(0x28, Classes.CONTAINER_MEMBER);
    assertEquals(
        Stream.concat(before.stream(), Stream.of(result.generated().get(3).tag())).toList(),
        result.catalog().read(container).tags(0x28, Classes.CONTAINER_MEMBER));
    assertEquals(4, result.generated().size());
    assertEquals(Set.of(container), result.changed());
    var added = new ArrayList<>(CullingModel.draw(result.catalog()));
    CullingModel.draw(game).forEach(row -> assertTrue(added.remove(row)));
    assertFalse(added.isEmpty());
    for (Drawn row : added) {
      assertEquals(Pose.IDENTITY, row.placement());
      assertEquals(pose, row.pose());
      assertEquals(any.mesh(), row.mesh());
    }
    assertEquals(added.size(), added.stream().map(Drawn::bubble).distinct().count());
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void aRemovalChangesOnlyItsRowsIdUnlessTheGameWouldStillDrawTheRow(int seed) {
    generate(seed);
    for (ObjectEdit move : map.edits()) {
      Tag table = move.target().source();
      ObjectEdit removal = map.shop().removeStatic(table, move.target().index());
      CompileResult result = map.shop().compile(List.of(removal), null);
      if (!canRemove(table)) {
        assertRefused(result::orRefuse, removal.key(), "cannot be removed", "culled by boxes");
        continue;
      }
      TagData bounds = game.read(game.read(table).tagAt(0x18));
      int id = bounds.array(8, 0x30).offset(move.target().index()) + 0x20;
      assertEquals(Set.of(bounds.tag()), result.orRefuse().changed());
      assertEquals(Set.of(bounds.tag()), result.tagsOf(removal));
      assertEquals(
          bounds,
          result
              .catalog()
              .read(bounds.tag())
              .edit()
              .put64(id, bounds.i64(id))
              .toData(bounds.tag()));
      assertEquals(
          CullingModel.draw(game).stream().filter(row -> row.mark() != mark(move)).toList(),
          CullingModel.draw(result.catalog()));
      assertEquals(List.of(), compile(List.of(move, removal)).generated());
    }
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void movesCopiesAndRemovalsCombineInAnyOrder(int seed) {
    generate(seed);
    List<ObjectEdit> copies = copies();
    List<ObjectEdit> removals =
        map.edits().stream()
            .filter(edit -> canRemove(edit.target().source()) && random.nextInt(3) == 0)
            .map(edit -> map.shop().removeStatic(edit.target().source(), edit.target().index()))
            .toList();
    Map<Integer, Values> moves =
        map.edits().stream().collect(Collectors.toMap(this::mark, ObjectEdit::values));
    Function<Drawn, Pose> moved =
        row -> moves.getOrDefault(row.mark(), Values.NONE).over(row.pose());
    var expected = new ArrayList<List<Object>>();
    CullingModel.draw(game).stream()
        .filter(row -> removals.stream().noneMatch(removal -> mark(removal) == row.mark()))
        .forEach(row -> expected.add(look(row, moved.apply(row))));
    copies.forEach(
        copy ->
            everyRow().stream()
                .filter(row -> row.mark() == mark(copy))
                .forEach(row -> expected.add(look(row, copy.values().over(moved.apply(row))))));
    var all = new ArrayList<ObjectEdit>(map.edits());
    all.addAll(copies);
    all.addAll(removals);
    Collections.shuffle(all, random);

    CompileResult step = null;
    for (int count = 1; count <= all.size(); count++) {
      step = map.shop().compile(all.subList(0, count), step).orRefuse();
    }

    assertEquals(tally(expected), tally(looks(step.catalog())));
    assertInTheirBoxes(step.catalog());
    assertEquals(Set.of(), step.changedSince(compile(all)));
    assertEquals(compile(all).generated(), step.generated());
  }

  private List<ObjectEdit> copies() {
    var copies = new ArrayList<ObjectEdit>();
    for (int identity = random.nextInt(1, 6); identity > 0; identity--) {
      Tag table = map.tables().get(random.nextInt(map.tables().size()));
      Pose pose = Seeded.pose(random, 300);
      copies.add(
          map.shop()
              .copyStatic(
                  table,
                  random.nextInt(game.read(table).array(0x40, 0x30).count()),
                  identity,
                  Seeded.some(random, pose).withPosition(pose.position())));
    }
    return copies;
  }

  /** Also those that the id maps hide: with every owner in mode 0, the game would draw them all. */
  private List<Drawn> everyRow() {
    return CullingModel.draw(
        new OverlayCatalog(
            game,
            game.ofClass(Classes.STATIC_OWNER).stream()
                .map(
                    tag ->
                        new OverlayCatalog.Item(
                            game.entry(tag), game.read(tag).edit().put8(0x20, 0).toData(tag)))
                .toList()));
  }

  private boolean canRemove(Tag table) {
    return game.ofClass(Classes.STATIC_OWNER).stream()
        .map(game::read)
        .anyMatch(owner -> owner.tagAt(8).equals(table) && owner.u8(0x20) == 1);
  }

  private int mark(ObjectEdit edit) {
    return game.read(edit.target().source()).i32(edit.target().offset() + 0x28);
  }

  private CompileResult compile(List<ObjectEdit> edits) {
    return map.shop().compile(edits, null).orRefuse();
  }

  private static void assertInTheirBoxes(Catalog catalog) {
    CullingModel.draw(catalog)
        .forEach(
            row ->
                assertTrue(
                    row.box()
                        .grownBy(1e-3f)
                        .contains(StaticScene.MESH_BOX.mapped(row.pose()::apply)),
                    row::toString));
  }

  private static List<List<Object>> looks(Catalog catalog) {
    return CullingModel.draw(catalog).stream().map(row -> look(row, row.pose())).toList();
  }

  private static List<Object> look(Drawn row, Pose pose) {
    return List.of(row.bubble(), row.placement(), row.mark(), row.mesh(), row.flags(), pose);
  }

  private static Map<List<Object>, Long> tally(List<List<Object>> looks) {
    return looks.stream().collect(Collectors.groupingBy(look -> look, Collectors.counting()));
  }
}
