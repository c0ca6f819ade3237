package org.dawnsmith.bench.large;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;

/** {@code export} and an unchanged {@code apply} of the whole large game, as whole processes. */
public final class ExchangeBench implements Benchmark {
  @Override
  public String name() {
    return "exchange";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var shell = new Shell(worlds, worlds.scratch(), "-Xmx512m");
    Path project = worlds.project(Worlds.Size.LARGE);
    Path sheet = shell.home().resolve("all.csv");
    Path copy = shell.home().resolve("copy.csv");
    Path cells = shell.home().resolve("cells");
    shell.dawnsmith(project, "export", sheet);
    PlainCsv.saveCells(sheet, cells);
    long rows = Long.parseLong(shell.java(PlainCsv.class, sheet).strip()) - 1;
    List<Amount> times =
        Timing.medians(
            1,
            3,
            Timing.whole(
                () -> Shell.expect(shell.dawnsmith(project, "export", sheet), rows + " objects")),
            Timing.whole(() -> shell.java(PlainCsv.class, copy, cells)),
            Timing.whole(
                () -> Shell.expect(shell.dawnsmith(project, "apply", sheet), "No changes.")),
            Timing.whole(() -> shell.java(PlainCsv.class, sheet)));
    if (Files.mismatch(sheet, copy) >= 0) {
      throw new IllegalStateException("Commons CSV has written another file");
    }
    var ratios = new ArrayList<Ratio>();
    ratios.add(
        new Ratio(
            "export of " + rows + " rows in 512 MiB / Commons CSV writing them",
            times.get(0),
            times.get(1),
            Goal.within(3)));
    ratios.add(
        new Ratio(
            "an unchanged apply of them in 512 MiB / Commons CSV reading them",
            times.get(2),
            times.get(3),
            Goal.within(3)));
    ratios.add(
        new Ratio(
            "the large map's .glb, out and back in: heap allowed / 1 GiB",
            roundTrip(worlds, project),
            Amount.bytes(1 << 30),
            Goal.within(1)));
    return ratios;
  }

  /** The heap that the processes were held to. One that needs more fails. */
  private static Amount roundTrip(Worlds worlds, Path project) throws Exception {
    int mebibytes = 1024;
    var shell = new Shell(worlds, worlds.scratch(), "-Xmx" + mebibytes + "m");
    Path file = shell.home().resolve("map.glb");
    Tag map =
        Installation.open(worlds.game(Worlds.Size.LARGE)).ofClass(Classes.MAP_ROOT).getFirst();
    shell.dawnsmith(project, "export", file, "--map", map);
    Shell.expect(shell.dawnsmith(project, "apply", file), "No changes.");
    return Amount.bytes((long) mebibytes << 20);
  }
}
