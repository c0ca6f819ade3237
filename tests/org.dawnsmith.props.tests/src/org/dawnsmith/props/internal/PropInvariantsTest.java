package org.dawnsmith.props.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.testkit.TestProject;
import org.junit.jupiter.api.Test;

/** After any series of edits, the installed mod holds just what was asked for, and loads. */
class PropInvariantsTest extends OnTheSample {
  private static final int SEEDS = Integer.getInteger("dawnsmith.seeds", 6);
  private static final int STEPS = 25;

  private final Map<RowKey, List<RawMap.Thing>> wanted = new TreeMap<>();
  private final Map<RowKey, List<RawMap.Thing>> removed = new TreeMap<>();
  private Random random;

  @Test
  void eachObjectIsReadBackOnceAtItsPose() {
    Path folder = temp.resolve("game");
    Folders.copy(sample.game(), folder);
    Installation game = Installation.open(folder);
    var installed = new RawMap(game);
    for (int seed = 0; seed < SEEDS; seed++) {
      random = new Random(seed);
      project = TestProject.onGame(temp.resolve("seed" + seed), folder);
      wanted.clear();
      removed.clear();
      wanted.putAll(installed.things);
      for (int step = 0; step < STEPS; step++) {
        step();
      }
      var inEditor = new HashMap<>(wanted);
      inEditor.putAll(removed);
      assertEquals(sorted(inEditor), sorted(new RawMap(project.edited()).things), "seed " + seed);
      Mods.LOCAL.install(state(), Progress.none());

      LoadedMods mods = LoadedMods.in(game);
      var built = new RawMap(mods.catalog());
      assertEquals(sorted(wanted), sorted(built.things), "seed " + seed);
      assertEquals(installed.holders, built.holders);
      assertTrue(repeats(built.identities) <= repeats(installed.identities));
      var loader =
          new StrictLoader(new ServedGame(game).withMods(mods.catalog(), mods.servedFiles()));
      for (Venue venue : loader.venues()) {
        assertEquals(List.of(), loader.load(venue, Progress.none()), "seed " + seed);
      }
    }
  }

  private void step() {
    String layout = any(List.of("Placement", "Placement", "Light", "SpawnPoint"));
    // New objects are few, and are chosen as often as the installed ones.
    List<RowKey> keys =
        wanted.keySet().stream().filter(key -> key.layout().equals(layout)).toList();
    List<RowKey> added = keys.stream().filter(RowKey::isAddition).toList();
    RowKey key = any(added.isEmpty() || random.nextBoolean() ? keys : added);
    List<RawMap.Thing> things = wanted.get(key);
    Values values = at(random.nextInt(50), random.nextInt(50), random.nextInt(9));
    if (random.nextBoolean()) {
      values = values.withRotation(new Quat(0.5f, 0.5f, 0.5f, 0.5f));
    }
    if (random.nextBoolean() && !layout.equals("SpawnPoint")) {
      values = values.withScale(1f + random.nextInt(4));
    }
    switch (random.nextInt(6)) {
      case 0 -> {
        project.set(key, values);
        wanted.put(key, changed(things, things.getFirst().what(), values));
      }
      case 1 -> {
        if (key.isAddition() || layout.equals("Placement")) {
          remove(key);
          wanted.remove(key);
          if (!key.isAddition()) {
            removed.put(key, things);
          }
        }
      }
      case 2 -> restoreOrVary(key, values);
      default -> wanted.put(copy(key, values), changed(things, things.getFirst().what(), values));
    }
  }

  private void restoreOrVary(RowKey key, Values values) {
    List<RawMap.Thing> things = wanted.get(key);
    if (key.layout().equals("SpawnPoint")) {
      String set = "set" + random.nextInt(3);
      String what =
          "%08x".formatted(Integer.reverseBytes(References.nameHash(set))) + "00".repeat(12);
      wanted.put(
          add(Addition.copyOf(state(), key).inSet(set).with(values)),
          changed(things, what, values));
    } else if (key.layout().equals("Placement")) {
      ByteBuffer table = RawMap.bytes(project.installed(), key.source());
      int row = any(RawMap.rows(table, 8, 0x90));
      Values whole = values.over(Values.of(Pose.IDENTITY));
      RowKey placed = add(Addition.placing(state(), new Tag(table.getInt(row)), key).with(values));
      wanted.put(placed, changed(things, RawMap.hex(table, row, 4), whole));
    } else if (!removed.isEmpty()) {
      RowKey back = any(List.copyOf(removed.keySet()));
      project.perform(Additions.restore(List.of(back)));
      wanted.put(back, removed.remove(back));
    }
  }

  private static List<RawMap.Thing> changed(List<RawMap.Thing> things, String what, Values values) {
    var pose = new ArrayList<>(things.getFirst().pose());
    for (int i = 0; i < 4 && values.rotation() instanceof Quat q; i++) {
      pose.set(i, List.of(q.x(), q.y(), q.z(), q.w()).get(i));
    }
    for (int axis = 0; axis < 3; axis++) {
      pose.set(4 + axis, values.position().get(axis));
    }
    if (values.scale() instanceof Float scale) {
      pose.set(7, scale);
    }
    return things.stream()
        .map(thing -> new RawMap.Thing(thing.layout(), thing.container(), what, pose))
        .toList();
  }

  /** Rounded, since a copy's rotation is normalised. */
  private static List<String> sorted(Map<RowKey, List<RawMap.Thing>> things) {
    return things.values().stream()
        .flatMap(List::stream)
        .map(
            thing ->
                thing.layout()
                    + thing.container()
                    + " "
                    + thing.what()
                    + thing.pose().stream().map(value -> Math.round(value * 997)).toList())
        .sorted()
        .toList();
  }

  /** How many rows have the identity of an earlier one. */
  private static int repeats(List<Long> identities) {
    return identities.size() - Set.copyOf(identities).size();
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
