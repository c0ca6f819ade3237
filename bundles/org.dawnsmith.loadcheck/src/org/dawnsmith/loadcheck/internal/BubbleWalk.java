package org.dawnsmith.loadcheck.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import org.dawnsmith.loadcheck.internal.LoadFinding.Kind;
import org.dawnsmith.loadcheck.internal.references.EntryReferences;
import org.dawnsmith.loadcheck.internal.references.ReferenceField.Flag;
import org.dawnsmith.loadcheck.internal.references.TagReference;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;

/** Makes the requests of one load, then follows all that is in use and looks for it in memory. */
final class BubbleWalk {
  private static final int MOST_TABLES = 1024;

  /** Of these, a load uses only some of those that it can reach. */
  private static final Set<Integer> CHOSEN_BY_THE_LOAD =
      Set.of(Classes.CONTAINER_LIST, Classes.CONTAINER, Classes.STATE_ENTRY, Classes.REGISTRY);

  private final ServedGame game;
  private final ChangedReferences references;
  private final BubbleLoad load;
  private final Memory memory;
  private final List<Tag> starts = new ArrayList<>();
  private final Set<Tag> chosen = new HashSet<>();
  private final int stateEntryIndex;

  private final List<LoadFinding> findings = new ArrayList<>();
  private final Set<Tag> seen = new HashSet<>();
  private final Queue<Tag> waiting = new ArrayDeque<>();

  BubbleWalk(
      ServedGame game,
      ChangedReferences references,
      BubbleLoad load,
      Memory memory,
      List<Tag> firstRequests) {
    this.game = game;
    this.references = references;
    this.load = load;
    this.memory = memory;
    var venues = new Venues(game.catalog());
    starts.addAll(firstRequests);
    firstRequests.forEach(memory::request);
    Tag list = venues.field(load.bubble(), 8);
    chosen.add(list);
    memory.request(list);
    for (TagReference member : game.references().of(list).references()) {
      if (member.target().orElse(null) instanceof Entry container
          && member.field().is(Flag.CONTAINER)
          && venues.admits(load, container.tag())) {
        chosen.add(container.tag());
        if (member.isByKey() || container.isRoot()) {
          memory.request(container.tag());
        }
      }
    }
    Tag registry = venues.field(load.stateEntry(), 0x14);
    chosen.addAll(List.of(load.stateEntry(), registry));
    memory.request(registry);
    starts.addAll(List.of(list, registry));
    stateEntryIndex = venues.field(load.stateEntry(), 0x10).value();
  }

  Memory memory() {
    return memory;
  }

  /**
   * @param onUse is told each owner and target that the walk follows
   */
  List<LoadFinding> walk(BiConsumer<Tag, Tag> onUse) {
    findings.addAll(memory.findings());
    starts.stream().filter(seen::add).forEach(waiting::add);
    int tables = 0;
    while (!waiting.isEmpty()) {
      Tag owner = waiting.remove();
      EntryReferences named = game.references().of(owner);
      named
          .malformed()
          .forEach((part, cause) -> add(Kind.BROKEN, owner, List.of(owner, part), cause));
      for (TagReference reference : named.references()) {
        if (reference.isUsedIn(stateEntryIndex) && !references.isMereGuess(reference)) {
          follow(reference, onUse);
        }
      }
      tables += game.references().hasRows(owner) ? 1 : 0;
    }
    if (tables > MOST_TABLES) {
      add(
          Kind.BROKEN,
          load.venue().tag(),
          MOST_TABLES,
          "There are "
              + tables
              + " placement tables with rows in "
              + load
              + ", and the game loads at most "
              + MOST_TABLES);
    }
    return findings;
  }

  private void follow(TagReference reference, BiConsumer<Tag, Tag> onUse) {
    Tag owner = reference.owner();
    if (references.isWrong(reference)) {
      add(
          reference.field().is(Flag.STREAMED) ? Kind.DOUBTFUL : Kind.BROKEN,
          owner,
          List.of(reference.field(), reference.written()),
          reference.describe(reference.fault().orElseThrow()));
      return;
    }
    if (!(reference.target().orElse(null) instanceof Entry target)
        || CHOSEN_BY_THE_LOAD.contains(target.reference()) && !chosen.contains(target.tag())) {
      return;
    }
    onUse.accept(owner, target.tag());
    if (target.isStreamed()
        || reference.field().is(Flag.STREAMED)
        || reference.field().is(Flag.REQUESTED)) {
      return;
    }
    if (!memory.entries().contains(target.tag())) {
      add(Kind.NOT_IN_MEMORY, owner, target.tag(), reference.describe(absence(owner)));
      return;
    }
    if (memory.dependsOnAManifest(owner, target.tag())) {
      String cause = "only a root manifest brings, although a record lists " + owner;
      add(Kind.DOUBTFUL, owner, target.tag(), reference.describe(cause));
    }
    if (seen.add(target.tag())) {
      waiting.add(target.tag());
    }
  }

  private String absence(Tag owner) {
    List<String> lists = memory.listsHolding(owner);
    return "is not in memory in "
        + load
        + "; "
        + owner
        + (lists.isEmpty() ? " was requested alone" : " came with " + String.join(" and ", lists));
  }

  private void add(Kind kind, Tag subject, Object matter, String cause) {
    findings.add(new LoadFinding(kind, subject, matter, cause));
  }
}
