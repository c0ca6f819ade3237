package org.dawnsmith.live.internal.update;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.EntriesReply.Fate;
import org.dawnsmith.live.EntriesReply.Shows;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.packages.Tag;

/**
 * What an update did to the mod's packages, and when the game shows it.
 *
 * @param generations the new package files, by their paths in the mod
 * @param waiting tags of earlier updates that the game still has not taken
 * @param problem why the game did not take what it should have
 */
public record PackageReport(
    List<String> generations, List<Line> changes, List<Tag> waiting, Optional<Problem> problem) {
  public static final PackageReport NONE =
      new PackageReport(List.of(), List.of(), List.of(), Optional.empty());

  /** One changed entry. */
  public record Line(EntryChange change, Fate fate) {
    @Override
    public String toString() {
      String when =
          switch (fate.shows()) {
            case AT_ONCE -> "at once";
            case AT_NEXT_SPAWN -> "at its next spawn";
            case AT_NEXT_LOAD -> "at the next load";
            case AFTER_RESTART -> "after a restart";
          };
      return "Tag "
          + change.tag()
          + (change.label().isEmpty() ? "" : " (" + change.label() + ")")
          + " shows "
          + when
          + (fate.refusal().isEmpty() ? "" : ", as " + fate.refusal());
    }
  }

  public boolean needsRestart() {
    return !waiting.isEmpty() || has(Shows.AFTER_RESTART);
  }

  public boolean needsLoad() {
    return has(Shows.AT_NEXT_LOAD) || has(Shows.AT_NEXT_SPAWN);
  }

  /** One for each change, and for each tag that waits. */
  public List<String> lines() {
    return Stream.concat(
            changes.stream().map(Line::toString),
            waiting.stream()
                .map(
                    tag ->
                        "Tag "
                            + tag
                            + ", from an earlier update, still shows only after a restart"))
        .toList();
  }

  /** What the user must know or do next. */
  public List<String> advice() {
    var advice = new ArrayList<String>();
    if (needsLoad()) {
      advice.add("For the next load, leave the world and launch the mission again.");
    }
    if (!generations.isEmpty()) {
      advice.add(
          "Install the mod again before the game's next start: until then the loader ignores its merge data.");
    }
    return advice;
  }

  private boolean has(Shows when) {
    return changes.stream().anyMatch(line -> line.fate.shows() == when);
  }
}
