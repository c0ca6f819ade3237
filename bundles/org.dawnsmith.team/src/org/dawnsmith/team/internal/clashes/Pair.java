package org.dawnsmith.team.internal.clashes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.internal.InstalledLayout;
import org.dawnsmith.compiler.internal.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.mods.InstalledMod;
import org.dawnsmith.mods.internal.loader.MergedEntries;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/** Compares two mods, of which the later loads after the earlier. */
record Pair(Installation game, Registry registry, InstalledMod earlier, InstalledMod later) {
  List<Clash> clashes(IProgressMonitor monitor) {
    var clashes = new ArrayList<Clash>();
    ModPackages first = ModPackages.in(earlier.folder());
    ModPackages second = ModPackages.in(later.folder());
    for (int id : first.newIds()) {
      if (second.newIds().contains(id)) {
        clashes.add(
            clash(
                Clash.Kind.PACKAGE,
                Numbers.hex(id).substring(4),
                earlier,
                "both add this package, so the loader refuses " + id(later)));
      }
    }
    boolean haveMergeData = MergedEntries.hasMergeData(first) && MergedEntries.hasMergeData(second);
    for (Tag tag : earlier.tags()) {
      Progress.checkCanceled(monitor);
      if (later.tags().contains(tag)
          && game.find(tag).isPresent()
          && !(haveMergeData && MergedEntries.isJoined(game.entry(tag)))) {
        entry(tag, haveMergeData, clashes);
      }
    }
    return clashes;
  }

  private void entry(Tag tag, boolean haveMergeData, List<Clash> clashes) {
    byte[] stock = game.read(tag).toArray();
    byte[] first = earlier.catalog().read(tag).toArray();
    byte[] second = later.catalog().read(tag).toArray();
    boolean byWords =
        haveMergeData && first.length == stock.length && second.length == stock.length;
    BitSet ofFirst = changed(stock, first);
    BitSet ofSecond = changed(stock, second);
    BitSet lost = changed(first, second);
    lost.and(ofFirst);
    if (byWords) {
      lost.and(words(ofSecond));
    }
    if (Arrays.equals(first, second)) {
      clashes.add(clash(Clash.Kind.ENTRY, tag, null, "both change it in the same way"));
    } else if (!byWords) {
      clashes.add(
          clash(
              Clash.Kind.ENTRY,
              tag,
              later,
              id(later)
                  + " replaces all of it, as "
                  + (haveMergeData ? "its size changes" : "one of them has no merge data")));
    } else if (lost.isEmpty()) {
      clashes.add(
          clash(
              Clash.Kind.ENTRY,
              tag,
              null,
              "both change it in different places, and the loader merges them"));
    } else {
      clashes.add(
          clash(
              Clash.Kind.ENTRY,
              tag,
              later,
              "the loader merges them, and "
                  + id(later)
                  + " wins "
                  + Numbers.count(lost.cardinality(), "byte")
                  + " from 0x"
                  + Numbers.shortHex(lost.nextSetBit(0))));
    }
    for (InstalledLayout layout : registry.layouts()) {
      for (Row row : rows(layout, tag)) {
        boolean isShared = touches(ofFirst, row) && touches(ofSecond, row);
        if (touches(lost, row)) {
          clashes.add(
              clash(
                  Clash.Kind.OBJECT,
                  layout.key(row),
                  later,
                  (isShared
                      ? "both change it; " + id(later) + " wins"
                      : "the change by " + id(earlier) + " is lost with the entry")));
        } else if (isShared) {
          clashes.add(
              clash(
                  Clash.Kind.OBJECT,
                  layout.key(row),
                  null,
                  "both change it, and neither undoes the other"));
        }
      }
    }
  }

  /** None if the tag only has the type that holds such rows, and another form. */
  private List<Row> rows(InstalledLayout layout, Tag tag) {
    try {
      return layout.rows(game, tag);
    } catch (Refusal otherForm) {
      return List.of();
    }
  }

  private static boolean touches(BitSet bytes, Row row) {
    return !bytes.get(row.offset(), row.offset() + row.length()).isEmpty();
  }

  private static BitSet changed(byte[] before, byte[] after) {
    var changed = new BitSet();
    int common = Math.min(before.length, after.length);
    IntStream.range(0, common).filter(at -> before[at] != after[at]).forEach(changed::set);
    changed.set(common, Math.max(before.length, after.length));
    return changed;
  }

  /** Every byte of each of the loader's words that has one of these. */
  private static BitSet words(BitSet bytes) {
    var words = new BitSet();
    bytes.stream()
        .map(at -> at - at % MergedEntries.WORD)
        .forEach(at -> words.set(at, at + MergedEntries.WORD));
    return words;
  }

  private Clash clash(Clash.Kind kind, Object key, @Nullable InstalledMod winner, String text) {
    return new Clash(
        kind,
        key.toString(),
        List.of(id(earlier), id(later)),
        winner == null ? Optional.empty() : Optional.of(id(winner)),
        text);
  }

  private static String id(InstalledMod mod) {
    return mod.details().id();
  }
}
