package org.dawnsmith.bench.start;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;

/**
 * Opening the large installation, up to its first answers about classes, names, keys and entries.
 */
public final class CatalogBench implements Benchmark {
  private static final int WARM_UP = 15;
  private static final int ROUNDS = 21;

  private Path game;
  private long key;
  private List<Object> expected;

  @Override
  public String name() {
    return "catalog";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    game = worlds.game(Worlds.Size.LARGE);
    Installation first = Installation.open(game);
    key =
        first.packages().currentFiles().stream()
            .flatMap(file -> file.misc().keys().stream())
            .findFirst()
            .orElseThrow()
            .key();
    expected = answers(first);
    long entries = first.packageIds().stream().mapToLong(id -> first.entries(id).size()).sum();
    var tables = new TableReader(first.packages());
    List<Amount> times =
        Timing.medians(
            WARM_UP,
            ROUNDS,
            Timing.whole(() -> require(tables.read() == entries)),
            this::openWithNoCache,
            Timing.whole(this::open),
            Timing.whole(() -> lookIntoEveryPackage(open())));
    Amount reading = times.getFirst();
    return List.of(
        new Ratio(
            "opening with no cache / reading the tables", times.get(1), reading, Goal.within(3)),
        new Ratio(
            "opening with a warm cache / reading the tables",
            times.get(2),
            reading,
            Goal.within(1)),
        new Ratio(
            "the same, then loading the tables of every package / reading the tables",
            times.get(3),
            reading,
            Goal.none()));
  }

  private Amount openWithNoCache() throws Exception {
    SafeFiles.LOCAL.delete(UserFolders.cache());
    return Timing.once(this::open);
  }

  private Installation open() {
    Installation opened = Installation.open(game);
    require(answers(opened).equals(expected));
    return opened;
  }

  private List<Object> answers(Installation opened) {
    List<Tag> tables = List.copyOf(opened.ofClass(Classes.INSTANCE_TABLE));
    Tag map = opened.ofClass(Classes.MAP_ROOT).getFirst();
    return List.of(
        tables.stream().map(opened::entry).toList(),
        opened.names().size(),
        opened.name(map),
        opened.resolve(key).orElseThrow());
  }

  private static void lookIntoEveryPackage(Installation opened) {
    opened.packageIds().forEach(id -> opened.entry(Tag.of(id, 0)));
  }

  private static void require(boolean right) {
    if (!right) {
      throw new IllegalStateException("The answers differ from those of the first opening");
    }
  }
}
