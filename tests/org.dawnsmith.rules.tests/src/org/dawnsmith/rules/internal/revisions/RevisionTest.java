package org.dawnsmith.rules.internal.revisions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.rules.Seeded;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RevisionTest {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("org.dawnsmith.rules.Seeded#seeds")
  void anyHistoryOfEditsEndsWhereAFreshCompileDoes(int seed) {
    var random = new Random(seed * 7919L);
    var town = new Town(random, random.nextInt(6, 20), folder);
    var history = new ArrayList<CompileResult>();
    var edits = new TreeMap<String, ObjectEdit>();
    Manifest manifest = Manifest.named("Test");
    history.add(town.shop.compile(manifest, CompilePurpose.EDITOR, null));

    for (int step = 0; step < 80; step++) {
      for (int count = random.nextInt(4) == 0 ? 3 : 1; count > 0; count--) {
        change(edits, town, random);
      }
      List<String> staying =
          edits.keySet().stream().filter(key -> random.nextInt(20) == 0).toList();
      manifest =
          Manifest.named("Test").withEdits(edits.values()).withCollisionStaying(staying, true);
      CompileResult previous = random.nextInt(10) == 0 ? any(history, random) : history.getLast();
      history.add(town.shop.compile(manifest, CompilePurpose.EDITOR, previous));

      assertEquals(
          outcome(new Workshop(town.shop.game).compile(manifest, CompilePurpose.EDITOR, null)),
          outcome(history.getLast()),
          "step " + step);
      // A refused edit makes every later call a whole one, so most of them go, as in the editor.
      if (random.nextInt(4) > 0) {
        history.getLast().problems().forEach(problem -> edits.remove(problem.key()));
      }
    }
  }

  @Test
  void movingOneObjectAgainAllocatesAsMuchAmongThousandsAsAmongAFew() {
    Map<String, Long> few = bytesForOneEdit(24, folder.resolve("few"));
    Map<String, Long> many = bytesForOneEdit(2400, folder.resolve("many"));

    few.forEach(
        (kind, bytes) ->
            assertTrue(
                many.get(kind) < 2.5 * bytes,
                kind + ": " + many.get(kind) + " bytes against " + bytes));
  }

  /** In a town where a quarter of everything is edited, and one tree has widened its ranges. */
  private static Map<String, Long> bytesForOneEdit(int rows, Path folder) {
    var random = new Random(rows);
    var town = new Town(random, rows, folder);
    Workshop shop = town.shop;
    Tag table = town.tables.getFirst();
    var edits = new ArrayList<>(List.of(shop.moveTree(town.trees, 0, Workshop.to(30, 0, 0))));
    for (int row = 4; row < rows; row += 4) {
      for (Tag each : town.tables) {
        edits.add(shop.moveStatic(each, row, Values.NONE.withScale(1.1f)));
      }
      edits.add(shop.moveTree(town.trees, row, Workshop.to(1, 1, 1)));
      if (row % 40 == 4) {
        edits.add(shop.copyStatic(table, 3, row, Workshop.to(0, 0, row)));
      }
    }
    Map<String, Function<Float, ObjectEdit>> kinds =
        Map.of(
            "static", by -> shop.moveStatic(table, 8, Values.NONE.withScale(1 + by)),
            "static culled by box",
                by -> shop.moveStatic(town.tables.get(1), 8, Values.NONE.withScale(1 + by)),
            "instance", by -> town.moveInstance(5, Values.NONE.withScale(1 + by)),
            "tree", by -> shop.moveTree(town.trees, 8, Workshop.to(by, 1, 1)),
            "copy", by -> shop.copyStatic(table, 3, 4, Workshop.to(by, 0, 0)),
            "prop", by -> town.movePlacement(Town.TABLES + 1, Workshop.to(by, 0, 0)));
    Manifest manifest = Manifest.named("Test").withEdits(edits);
    CompileResult whole = shop.compile(manifest, CompilePurpose.EDITOR, null).orRefuse();
    var bytes = new HashMap<String, Long>();
    kinds.forEach((kind, edit) -> bytes.put(kind, leastAllocation(shop, manifest, whole, edit)));
    return bytes;
  }

  private static long leastAllocation(
      Workshop shop, Manifest manifest, CompileResult start, Function<Float, ObjectEdit> edit) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    CompileResult result = start;
    long least = Long.MAX_VALUE;
    for (int step = 1; step < 5; step++) {
      Manifest next = manifest.withEdits(List.of(edit.apply(step / 1000f)));
      long before = threads.getCurrentThreadAllocatedBytes();
      result = shop.compile(next, CompilePurpose.EDITOR, result);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      result.orRefuse();
    }
    return least;
  }

  private static void change(Map<String, ObjectEdit> edits, Town town, Random random) {
    int choice = edits.isEmpty() ? 9 : random.nextInt(10);
    if (choice < 3) {
      edits.remove(any(List.copyOf(edits.keySet()), random));
    } else if (choice < 5) {
      ObjectEdit old = any(List.copyOf(edits.values()), random);
      edits.put(
          old.key(), old.isRemoval() ? old : old.withValues(Values.of(Seeded.pose(random, 9))));
    } else {
      newEdits(town, random).forEach(edit -> edits.put(edit.key(), edit));
    }
  }

  private static List<ObjectEdit> newEdits(Town town, Random random) {
    Workshop shop = town.shop;
    Tag table = any(town.tables, random);
    int row = random.nextInt(town.rows);
    Values values = Seeded.some(random, Seeded.pose(random, random.nextBoolean() ? 100 : 300));
    return switch (random.nextInt(16)) {
      case 0 -> List.of(shop.removeStatic(table, row));
      case 1 -> List.of(shop.copyStatic(table, row, random.nextInt(1, 4), values));
      case 2 -> List.of(shop.place(town.container, town.mesh, random.nextInt(1, 4), values));
      case 3 ->
          List.of(
              town.movePlacement(
                  random.nextInt(Town.TABLES + 4),
                  Values.NONE.withPosition(Seeded.point(random, 50))));
      case 4, 5 -> List.of(town.moveInstance(random.nextInt(town.rows), values));
      case 6 -> List.of(shop.moveStatic(table, 0, values), shop.moveStatic(table, 1, values));
      case 7, 8, 9, 10 ->
          List.of(
              shop.moveTree(
                  town.trees,
                  row,
                  Seeded.some(random, Seeded.pose(random, random.nextInt(4) == 0 ? 20 : 9))));
      default -> List.of(shop.moveStatic(table, row, values));
    };
  }

  private static List<Object> outcome(CompileResult result) {
    return List.of(
        result.problems(),
        result.notes(),
        result.generated(),
        result.addedAndRemoved().implied(),
        result.written().stream()
            .map(tag -> tag + " " + result.catalog().read(tag).sha256())
            .toList());
  }

  private static <T> T any(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}
