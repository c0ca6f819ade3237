package org.dawnsmith.compiler.internal.steps;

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
import org.dawnsmith.compiler.internal.numbering.Allocation;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/**
 * The {@link Steps} while one compile, on one thread, brings them up to date. The earlier steps are
 * never changed, so a compile that is cancelled or refused leaves nothing to clean up.
 *
 * <p>The caller works through the positions in order, and reports each step's outcome with {@link
 * #write} or {@link #replace}. In return, every later partition that this could affect becomes due
 * for a recheck:
 *
 * <ul>
 *   <li>those that read a tag that is now written differently, up to its next writer;
 *   <li>the next one that generates entries, if their numbers shift;
 *   <li>one that had an id that an earlier partition has now taken;
 *   <li>from the start, all that depend on more than single tags.
 * </ul>
 *
 * <p>Being due only means that a partition may be out of date; {@link StepReads} tells. Nothing
 * becomes due before the position that caused it, so one pass suffices. The caller must take every
 * {@link #nextRecheck} of a stage before it starts the next, and must call {@link #finish} last.
 */
public final class StepsInProgress {

  private final BaselineMemo memo;
  private final BaselineMemo.View baseline;

  private final Manifest manifest;
  private final Allocation allocation;
  private final Optional<CachedParts> cachedParts;
  private final NavigableMap<StepPosition, Set<Tag>> dueRechecks = new TreeMap<>();
  private final Map<Tag, List<Entry>> rewritten = new HashMap<>();

  /** The partitions that an earlier one has taken an id from. */
  private final Set<StepPosition> lostAnId = new HashSet<>();

  private PersistentMap<StepPosition, Partition> partitions;
  private StepWrites writes;
  private TagSteps<StepPosition> readers;
  private TagSteps<RowIdentities> identities;
  private PersistentMap<StepPosition, Integer> generated;
  private PersistentMap<String, StepPosition> ids;
  private PersistentMap<StepPosition, StepPosition> alwaysRechecked;

  /** A partition that may have to run again, with the tags that may reach it differently. */
  public record Recheck(StepPosition position, Set<Tag> tags) {}

  private record FreePackage(String identity, Allocation allocation, int skipped) {}

  public StepsInProgress(
      BaselineMemo memo,
      Manifest manifest,
      Allocation allocation,
      Steps earlier,
      Optional<CachedParts> cachedParts) {
    this.cachedParts = cachedParts;

    this.memo = memo;
    baseline = memo.new View();
    this.manifest = manifest;
    this.allocation = allocation;
    partitions = earlier.partitions();
    writes = earlier.writes();
    readers = earlier.readers();
    identities = earlier.identities();
    generated = earlier.generated();
    ids = earlier.ids();
    alwaysRechecked = earlier.alwaysRechecked();
    alwaysRechecked.keySet().forEach(this::recheck);
  }

  /** A compile starts afresh when this changes, so no step need record that it asked. */
  public Optional<Tag> shapeOf(Tag mesh) {
    return manifest
        .assetGroup(mesh)
        .filter(group -> group.tag().equals(mesh))
        .flatMap(AssetGroup::shape);
  }

  /** A compile starts afresh when this changes, so no step need record that it asked. */
  public String modId() {
    return PackageIds.identityOf(manifest);
  }

  /** Empty if this compile leaves the user's cache alone. */
  public Optional<CachedParts> cachedParts() {
    return cachedParts;
  }

  public BaselineMemo memo() {
    return memo;
  }

  /** The baseline, which notes what is read of it until {@link #finish}. */
  public BaselineMemo.View baseline() {
    return baseline;
  }

  public Steps finish() {
    baseline.close();
    return new Steps(partitions, writes, readers, identities, generated, ids, alwaysRechecked);
  }

  public LayeredCatalog catalogAt(StepPosition position) {
    return new LayeredCatalog(baseline, writes, position);
  }

  public RuleCatalog recordingAt(StepPosition position) {
    return new RuleCatalog(baseline, writes, position);
  }

  public Partition partition(StepPosition position) {
    return partitions.getOrDefault(position, Partition.EMPTY);
  }

  /** The tags that some step has written differently in this compile. */
  public Set<Tag> rewrittenTags() {
    return rewritten.keySet();
  }

  /** Their entries, both as they were and as they are. */
  public List<Entry> rewrittenEntries() {
    return rewritten.values().stream().flatMap(List::stream).toList();
  }

  /** Which object each row of a tag is, as the steps before a position leave it. */
  public RowIdentities identitiesAt(StepPosition position, Tag tag) {
    var steps = identities.of(tag);
    return steps.isEmpty()
        ? RowIdentities.NONE
        : RowIdentities.after(steps.headMap(position).values());
  }

  /** Whether a partition would get the same answers about rows again. */
  public boolean identitiesHold(StepPosition position, Partition partition) {
    for (var read : partition.identitiesRead().entrySet()) {
      if (!read.getValue().equals(identitiesAt(position, read.getKey()))) {
        return false;
      }
    }
    return true;
  }

  public int generatedBefore(StepPosition position) {
    return position.lastBefore(generated).orElse(0);
  }

  /** The tag of the entry that is generated after that many others. */
  public Tag generatedTag(int number) {
    // Past the view, since no cached part generates entries, and so none rests on this.
    var key =
        new FreePackage(
            PackageIds.identityOf(manifest), allocation, number / Tag.ENTRIES_PER_PACKAGE);
    int packageId =
        memo.get(
            key,
            () ->
                PackageIds.ofGenerated(
                        key.identity, allocation, memo.baseline().catalog().packageIds())
                    .free(key.skipped));
    return Tag.of(packageId, number % Tag.ENTRIES_PER_PACKAGE);
  }

  public boolean isTakenBefore(String id, StepPosition position) {
    return ids.get(id) instanceof StepPosition owner && owner.compareTo(position) < 0;
  }

  /**
   * Whether a step's generated entries would get the same tags again, and their ids are still free.
   */
  public boolean numbersHold(StepPosition position, RuleStep step) {
    return step.generated().isEmpty()
        || step.generatedBefore() == generatedBefore(position) && !lostAnId.contains(position);
  }

  /** Makes a partition due, and gives the tags that may reach it differently, to add to. */
  public Set<Tag> recheck(StepPosition position) {
    return dueRechecks.computeIfAbsent(position, key -> new HashSet<>());
  }

  /** Takes the first recheck, if it is about that stage. */
  public Optional<Recheck> nextRecheck(int stage) {
    if (dueRechecks.isEmpty() || dueRechecks.firstKey().stage() != stage) {
      return Optional.empty();
    }
    StepPosition first = dueRechecks.firstKey();
    return Optional.of(new Recheck(first, Objects.requireNonNull(dueRechecks.remove(first))));
  }

  /** Sets or takes back what a step writes to a tag. */
  public void write(StepPosition position, Tag tag, Optional<OverlayCatalog.Item> item) {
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
      recheck(reader).add(tag);
    }
  }

  /** Puts a partition in place of what was at its position. */
  public void replace(StepPosition position, Partition next) {
    Partition old = partition(position);
    partitions =
        next.edits().isEmpty() ? partitions.without(position) : partitions.with(position, next);
    alwaysRechecked =
        next.isSettled() && next.reads().answers().isEmpty() && next.identitiesRead().isEmpty()
            ? alwaysRechecked.without(position)
            : alwaysRechecked.with(position, position);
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
          lostAnId.add(owner);
          recheck(owner);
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
      recheck(following);
    }
  }
}
