package org.dawnsmith.compiler.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/**
 * The {@link Steps} while a compile brings them up to date, with the later steps that each change
 * casts doubt on.
 */
final class StepsInProgress {

  final BaselineMemo facts;
  final BaselineMemo.View baseline;

  private final Manifest manifest;
  private final Allocation allocation;
  private final NavigableMap<StepPosition, Set<Tag>> doubts = new TreeMap<>();
  private final Map<Tag, List<Entry>> rewritten = new HashMap<>();

  /** The partitions that an earlier one has taken an id from. */
  private final Set<StepPosition> dispossessed = new HashSet<>();

  private PersistentMap<StepPosition, Partition> partitions;
  private StepWrites writes;
  private TagSteps<StepPosition> readers;
  private TagSteps<RowIdentities> identities;
  private PersistentMap<StepPosition, Integer> generated;
  private PersistentMap<String, StepPosition> ids;
  private PersistentMap<StepPosition, StepPosition> watchful;

  /** A partition that may have to run again, with the tags that may reach it differently. */
  record Doubt(StepPosition position, Set<Tag> tags) {}

  private record FreePackage(String identity, Allocation allocation, int skipped) {}

  StepsInProgress(BaselineMemo facts, Manifest manifest, Allocation allocation, Steps earlier) {

    this.facts = facts;
    baseline = facts.new View();
    this.manifest = manifest;
    this.allocation = allocation;
    partitions = earlier.partitions();
    writes = earlier.writes();
    readers = earlier.readers();
    identities = earlier.identities();
    generated = earlier.generated();
    ids = earlier.ids();
    watchful = earlier.watchful();
    watchful.keySet().forEach(this::doubt);
  }

  Steps finish() {
    baseline.close();
    return new Steps(partitions, writes, readers, identities, generated, ids, watchful);
  }

  LayeredCatalog catalogAt(StepPosition position) {
    return new LayeredCatalog(baseline, writes, position);
  }

  RuleCatalog recordingAt(StepPosition position) {
    return new RuleCatalog(baseline, writes, position);
  }

  Partition partition(StepPosition position) {
    return partitions.getOrDefault(position, Partition.EMPTY);
  }

  /** The tags that some step has written differently in this compile. */
  Set<Tag> rewrittenTags() {
    return rewritten.keySet();
  }

  /** Their entries, both as they were and as they are. */
  List<Entry> rewrittenEntries() {
    return rewritten.values().stream().flatMap(List::stream).toList();
  }

  /** Which object each row of a tag is, as the steps before a position leave it. */
  RowIdentities identitiesAt(StepPosition position, Tag tag) {
    return RowIdentities.after(identities.of(tag).headMap(position).values());
  }

  /** Whether a partition would get the same answers about rows again. */
  boolean identitiesHold(StepPosition position, Partition partition) {
    for (var read : partition.identitiesRead().entrySet()) {
      if (!read.getValue().equals(identitiesAt(position, read.getKey()))) {
        return false;
      }
    }
    return true;
  }

  int generatedBefore(StepPosition position) {
    return position.lastBefore(generated).orElse(0);
  }

  /** The tag of the entry that is generated after that many others. */
  Tag generatedTag(int number) {
    var key =
        new FreePackage(
            PackageIds.identityOf(manifest), allocation, number / Tag.ENTRIES_PER_PACKAGE);
    int packageId =
        facts.get(
            key,
            () ->
                PackageIds.ofGenerated(key.identity, allocation, baseline.packageIds())
                    .free(key.skipped));
    return Tag.of(packageId, number % Tag.ENTRIES_PER_PACKAGE);
  }

  boolean isTakenBefore(String id, StepPosition position) {
    return ids.get(id) instanceof StepPosition owner && owner.compareTo(position) < 0;
  }

  /**
   * Whether a step's generated entries would get the same tags again, and their ids are still free.
   */
  boolean numbersHold(StepPosition position, RuleStep step) {
    return step.generated().isEmpty()
        || step.generatedBefore() == generatedBefore(position) && !dispossessed.contains(position);
  }

  /** Has a partition looked at when its turn comes. */
  Set<Tag> doubt(StepPosition position) {
    return doubts.computeIfAbsent(position, key -> new HashSet<>());
  }

  /** Takes the first doubt, if it is about that stage. */
  Optional<Doubt> nextDoubt(int stage) {
    if (doubts.isEmpty() || doubts.firstKey().stage() != stage) {
      return Optional.empty();
    }
    StepPosition first = doubts.firstKey();
    return Optional.of(new Doubt(first, Objects.requireNonNull(doubts.remove(first))));
  }

  /** Sets or takes back what a step writes to a tag. */
  void write(StepPosition position, Tag tag, Optional<OverlayCatalog.Item> item) {
    PersistentMap<StepPosition, OverlayCatalog.Item> versions = writes.steps().of(tag);
    Optional<OverlayCatalog.Item> old = Optional.ofNullable(versions.get(position));
    if (StepReads.same(old, item)) {
      return;
    }
    writes = item.isPresent() ? writes.with(position, item.get()) : writes.without(position, tag);
    List<Entry> entries = rewritten.computeIfAbsent(tag, key -> new ArrayList<>());
    old.ifPresent(was -> entries.add(was.entry()));
    item.ifPresent(is -> entries.add(is.entry()));
    // Readers after the next writer see only what that one makes of it.
    StepPosition nextWriter = position.nextIn(versions);
    PersistentMap<StepPosition, StepPosition> reading = readers.of(tag);
    for (StepPosition reader = position.nextIn(reading);
        reader != StepPosition.END && reader.compareTo(nextWriter) <= 0;
        reader = reader.nextIn(reading)) {
      doubt(reader).add(tag);
    }
  }

  /** Puts a partition in place of what was at its position. */
  void replace(StepPosition position, Partition next) {
    Partition old = partition(position);
    partitions =
        next.edits().isEmpty() ? partitions.without(position) : partitions.with(position, next);
    watchful =
        next.isSettled() && next.reads().answers().isEmpty() && next.identitiesRead().isEmpty()
            ? watchful.without(position)
            : watchful.with(position, position);
    for (var read : old.reads().tags().differencesTo(next.reads().tags())) {
      if (read.after() == null) {
        readers = readers.without(read.key(), position);
      } else if (read.before() == null) {
        readers = readers.with(read.key(), position, position);
      }
    }
    for (var write : old.step().writes().differencesTo(next.step().writes())) {
      write(position, write.key(), Optional.ofNullable(write.after()));
    }
    old.step().identified().keySet().forEach(tag -> identities = identities.without(tag, position));
    next.step()
        .identified()
        .forEach((tag, rows) -> identities = identities.with(tag, position, rows));
    if (!old.step().generated().equals(next.step().generated())) {
      renumber(position, old.step(), next.step());
    }
  }

  private void renumber(StepPosition position, RuleStep old, RuleStep next) {
    var claimed = new HashSet<String>();
    for (GeneratedEntry entry : next.generated()) {
      claimed.add(entry.id());
      StepPosition owner = ids.get(entry.id());
      if (!position.equals(owner)) {
        ids = ids.with(entry.id(), position);
        if (owner != null) {
          dispossessed.add(owner);
          doubt(owner);
        }
      }
    }
    for (GeneratedEntry entry : old.generated()) {
      if (!claimed.contains(entry.id()) && position.equals(ids.get(entry.id()))) {
        ids = ids.without(entry.id());
      }
    }
    generated =
        claimed.isEmpty()
            ? generated.without(position)
            : generated.with(position, next.generatedBefore() + claimed.size());
    StepPosition following = position.nextIn(generated);
    if (following != StepPosition.END) {
      doubt(following);
    }
  }
}
