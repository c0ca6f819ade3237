package org.dawnsmith.mods.internal.loader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.mods.internal.combining.CombinedTables;
import org.dawnsmith.mods.internal.loader.AdmittedMod.Joining;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * An entry that two loaded mods both ship, and what the game gets of it.
 *
 * @param isLost whether something of the earlier mod does not reach the game
 * @param objects those in it that both change, or whose change is lost
 */
public record SharedEntry(Tag tag, boolean isLost, String outcome, List<SharedObject> objects) {
  /** A row of the entry, by its KEY. */
  public record SharedObject(String key, boolean isLost, String outcome) {}

  /** By ascending tag. Manifests that the loader unites are left out. */
  public static List<SharedEntry> between(
      Installation game,
      CombinedTables tables,
      AdmittedMod earlier,
      AdmittedMod later,
      Registry registry,
      IProgressMonitor monitor) {
    var shared = new ArrayList<SharedEntry>();
    for (Tag tag : earlier.installed().tags()) {
      Progress.checkCanceled(monitor);
      if (!later.installed().tags().contains(tag)) {
        continue;
      }
      if (earlier.base().find(tag).isEmpty()) {
        shared.add(
            new SharedEntry(
                tag,
                true,
                later.id() + " patches this entry, which " + earlier.id() + " adds",
                List.of()));
      } else if (tables.meeting(later.id(), tag).orElse(null)
          instanceof CombinedTables.Joined joined) {
        shared.add(ofRows(tag, joined, earlier.id(), later.id()));
      } else if (earlier.joining(tag).with(later.joining(tag)) != Joining.UNITED) {
        // The game itself where it will do, as its indexes are cached.
        shared.add(
            compare(
                game.find(tag).isPresent() ? game : later.base(),
                tables,
                tag,
                earlier,
                later,
                registry));
      }
    }
    return shared;
  }

  private static SharedEntry ofRows(
      Tag tag, CombinedTables.Joined joined, String earlier, String later) {
    List<String> overruled = joined.overruled().get(earlier);
    if (overruled == null) {
      return new SharedEntry(
          tag,
          true,
          "a mod that loads between them has replaced the version of " + earlier,
          List.of());
    }
    String outcome = "the loader combines the table, and keeps the rows that each adds";
    if (!overruled.isEmpty()) {
      outcome +=
          ", but both change "
              + overruled.getFirst()
              + (overruled.size() > 1
                  ? " and " + Numbers.count(overruled.size() - 1, "more row")
                  : "")
              + ", and "
              + later
              + " wins";
    }
    return new SharedEntry(tag, !overruled.isEmpty(), outcome, List.of());
  }

  private static SharedEntry compare(
      Catalog base,
      CombinedTables tables,
      Tag tag,
      AdmittedMod earlier,
      AdmittedMod later,
      Registry registry) {
    TagData stock = base.read(tag);
    TagData first = earlier.read(tag, tables);
    TagData second = later.read(tag, tables);
    boolean byWords = earlier.joining(tag).with(later.joining(tag)) == Joining.BY_WORDS;
    BitSet ofFirst = changed(stock, first);
    BitSet ofSecond = changed(stock, second);
    BitSet lost = changed(first, byWords ? MergedEntries.byWords(stock, first, second) : second);
    lost.and(ofFirst);
    var objects = new ArrayList<SharedObject>();
    for (InstalledLayout layout : registry.layouts()) {
      for (Row row : rows(layout, base, tag)) {
        boolean isShared = touches(ofFirst, row) && touches(ofSecond, row);
        if (touches(lost, row)) {
          String outcome =
              isShared
                  ? "both change it; " + later.id() + " wins"
                  : "the change by " + earlier.id() + " is lost with the entry";
          objects.add(new SharedObject(layout.key(row).toString(), true, outcome));
        } else if (isShared && (byWords || lost.isEmpty())) {
          objects.add(
              new SharedObject(
                  layout.key(row).toString(),
                  false,
                  "both change it, and neither undoes the other"));
        }
      }
    }
    String outcome;
    if (first.equals(second)) {
      outcome = "both change it in the same way";
    } else if (lost.isEmpty()) {
      outcome =
          byWords
              ? "both change it in different places, and the loader merges them"
              : later.id() + " replaces all of it, and makes the same changes among others";
    } else if (byWords) {
      outcome =
          "the loader merges them, and "
              + later.id()
              + " wins "
              + Numbers.count(lost.cardinality(), "byte")
              + " from 0x"
              + Numbers.shortHex(lost.nextSetBit(0));
    } else if (earlier.recipes().isEmpty() || later.recipes().isEmpty()) {
      outcome =
          later.id()
              + " replaces all of it, as one of them has no merge data that the loader can use";
    } else if (tables.meeting(later.id(), tag).orElse(null)
        instanceof CombinedTables.Replaced replaced) {
      outcome = later.id() + " replaces all of it, as " + replaced.reason();
    } else {
      boolean isResized = first.length() != stock.length() || second.length() != stock.length();
      outcome =
          later.id()
              + " replaces all of it, as "
              + (isResized ? "its size changes" : "its merge data says that it cannot be merged");
    }
    if (!lost.isEmpty()
        && first.length() > stock.length()
        && base.isOfClass(tag, Classes.CONTAINER)) {
      outcome +=
          "; the statics that "
              + earlier.id()
              + " moved, copied or placed in this container disappear";
    }
    return new SharedEntry(tag, !lost.isEmpty(), outcome, objects);
  }

  /** None if the tag only has the type that holds such rows, and another form. */
  private static List<Row> rows(InstalledLayout layout, Catalog game, Tag tag) {
    try {
      return layout.rows(game, tag);
    } catch (Refusal otherForm) {
      return List.of();
    }
  }

  private static boolean touches(BitSet bytes, Row row) {
    return !bytes.get(row.offset(), row.offset() + row.length()).isEmpty();
  }

  private static BitSet changed(TagData from, TagData to) {
    byte[] before = from.toArray();
    byte[] after = to.toArray();
    var changed = new BitSet();
    int common = Math.min(before.length, after.length);
    for (int at = 0; at < common; at++) {
      if (before[at] != after[at]) {
        changed.set(at);
      }
    }
    changed.set(common, Math.max(before.length, after.length));
    return changed;
  }
}
