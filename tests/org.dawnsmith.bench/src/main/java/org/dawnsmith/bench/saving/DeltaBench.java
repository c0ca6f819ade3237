package org.dawnsmith.bench.saving;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.DeltaJson;
import org.dawnsmith.store.internal.delta.Delta;

/** Making a delta file from two files of 64 MiB, beside {@code xdelta3 -e}. */
public final class DeltaBench implements Benchmark {
  private static final int SIZE = 64 << 20;
  private static final int CHANGES = 1000;
  private static final int LONGEST_CHANGE = 64;
  private static final int ROW = 48;

  private record Edited(byte[] bytes, int newBytes) {}

  @Override
  public String name() {
    return "delta";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Path folder = worlds.scratch();
    var random = new Random(1);
    var noise = new byte[SIZE];
    random.nextBytes(noise);
    byte[] rows = rows(random);
    var ratios = new ArrayList<Ratio>();
    ratios.addAll(
        ratios("noise, changed in place", noise, edited(noise, false, random), folder, 0.683));
    ratios.addAll(
        ratios(
            "noise, with insertions and deletions",
            noise,
            edited(noise, true, random),
            folder,
            0.563));
    ratios.addAll(
        ratios("table rows, changed in place", rows, edited(rows, false, random), folder, 0.536));
    ratios.addAll(
        ratios(
            "table rows, with insertions and deletions",
            rows,
            edited(rows, true, random),
            folder,
            0.716));
    return ratios;
  }

  private static List<Ratio> ratios(
      String label, byte[] base, Edited edited, Path folder, double released) throws Exception {
    Path from = Files.write(folder.resolve("base"), base);
    Path to = Files.write(folder.resolve("result"), edited.bytes());
    Path empty = Files.write(folder.resolve("empty"), new byte[0]);
    Path out = folder.resolve("delta.json");
    List<Amount> times =
        Timing.medians(
            2,
            7,
            Timing.whole(() -> encode(from, to, out)),
            Timing.whole(() -> xdelta(from, to)),
            Timing.whole(() -> xdelta(empty, empty)));
    Delta delta = DeltaJson.read(out, Files.readAllBytes(out));
    if (!Arrays.equals(delta.apply(base), edited.bytes())) {
      throw new IllegalStateException("The delta does not give the edited bytes");
    }
    int xor =
        delta.operations().stream()
            .filter(operation -> operation.kind() == Delta.Kind.XOR)
            .mapToInt(Delta.Operation::length)
            .sum();
    return List.of(
        new Ratio(
            label + " / `xdelta3 -e` less its start",
            times.get(0),
            Amount.nanoseconds(times.get(1).value() - times.get(2).value()),
            Goal.guard(released)),
        new Ratio(
            "its `Xor` bytes / the new bytes",
            Amount.bytes(xor),
            Amount.bytes(edited.newBytes()),
            Goal.within(1.1)));
  }

  private static void encode(Path from, Path to, Path out) throws IOException {
    Files.write(
        out,
        DeltaJson.write(
            Delta.between(SafeFiles.read(from, 2L * SIZE), SafeFiles.read(to, 2L * SIZE))));
  }

  private static void xdelta(Path from, Path to) throws IOException, InterruptedException {
    var command =
        new ProcessBuilder(
            "xdelta3", "-e", "-f", "-s", from.toString(), to.toString(), to + ".vcdiff");
    if (command.inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("xdelta3 failed on " + to);
    }
  }

  /** Like a table of placements, where most groups of eight bytes occur again and again. */
  private static byte[] rows(Random random) {
    ByteBuffer rows = ByteBuffer.allocate(SIZE).order(ByteOrder.LITTLE_ENDIAN);
    while (rows.remaining() >= ROW) {
      double turn = random.nextInt(8) * Math.PI / 8;
      rows.putLong(0).putFloat((float) Math.sin(turn)).putFloat((float) Math.cos(turn));
      rows.putFloat(random.nextFloat(4000))
          .putFloat(random.nextFloat(4000))
          .putFloat(random.nextInt(50))
          .putFloat(1);
      rows.putInt(0x81240000 + random.nextInt(200)).putInt(-1).putLong(0);
    }
    return rows.array();
  }

  /** Each change writes 1 to 64 new bytes, over as many old ones or over none to 64. */
  private static Edited edited(byte[] base, boolean shifting, Random random) {
    var out = new ByteArrayOutputStream(SIZE + CHANGES * LONGEST_CHANGE);
    int stretch = SIZE / CHANGES;
    int done = 0;
    int newBytes = 0;
    for (int change = 0; change < CHANGES; change++) {
      int at = change * stretch + random.nextInt(stretch - LONGEST_CHANGE);
      var fresh = new byte[1 + random.nextInt(LONGEST_CHANGE)];
      random.nextBytes(fresh);
      out.write(base, done, at - done);
      out.writeBytes(fresh);
      newBytes += fresh.length;
      done =
          at
              + (!shifting
                  ? fresh.length
                  : random.nextBoolean() ? 0 : random.nextInt(LONGEST_CHANGE));
    }
    out.write(base, done, base.length - done);
    return new Edited(out.toByteArray(), newBytes);
  }
}
