package org.dawnsmith.scene.internal.world.contents;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.MapWalk;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.dawnsmith.scene.internal.world.reading.PayloadReaders;
import org.dawnsmith.scene.internal.world.reading.ReaderBatch;
import org.dawnsmith.scene.internal.world.reading.SceneLoader;
import org.dawnsmith.scene.internal.world.table.Numbering;
import org.dawnsmith.scene.internal.world.table.ObjectTable;
import org.dawnsmith.scene.internal.world.table.ObjectsByKey;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The objects of a scene as they are saved: the game's in batches, as readers gave them, with a
 * project's additions and removals laid over them.
 *
 * <p>It knows which batches read which tag, so following an edit costs only the batches whose tags
 * changed and the additions and removals that differ. An edit is followed whole or not at all. Only
 * the scene's own thread may do that; others read a copy.
 */
public final class SceneContents {

  /**
   * Room for objects that are added later. No array of a scene ever grows; more than these need a
   * reload.
   */
  private static final int SPARE = 1024;

  /** Odd, and with its bits well spread. */
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final MapWalk structure;
  private final PayloadReaders payloads;

  private final ObjectTable objects;
  private final List<ReaderBatch> batches = new ArrayList<>();
  private final Map<Tag, List<ReaderBatch>> readers;
  private final Map<Integer, List<ReaderBatch>> owned;
  private final AddedObjects added;
  private final Lazy<ObjectsByKey> installed;
  private final BitSet removed = new BitSet();
  private final int[] batchNumbers;

  public SceneContents(
      SceneInput input,
      MapWalk structure,
      PayloadReaders payloads,
      Numbering<Shape> shapes,
      IProgressMonitor monitor) {
    this.structure = structure;
    this.payloads = payloads;
    readers = new HashMap<>();
    owned = new ConcurrentHashMap<>();
    var loader =
        new SceneLoader(input.catalog(), structure, structure.sources(), payloads, monitor);
    List<ObjectEdit> additions = input.additions();
    objects = loader.objects(shapes, additions.size() + SPARE);
    loader.batches().forEach(this::register);
    added =
        new AddedObjects(
            structure, objects, tag -> readers.getOrDefault(tag, List.of()), this::register);
    additions.forEach(edit -> added.add(edit, input));
    objects.trim(SPARE);
    batchNumbers = new int[objects.size() + SPARE];
    numberFrom(0);
    ObjectTable loaded = objects.snapshot();
    installed = new Lazy<>(() -> new ObjectsByKey(loaded, added.first()));
    for (ObjectEdit removal : input.removals()) {
      IntStream.of(find(removal.object())).forEach(removed::set);
    }
  }

  /**
   * For reading only: another's objects as they are now. What it shares is fixed by loading, or
   * only gains entries for objects that this one does not have.
   */
  public SceneContents(SceneContents source) {
    structure = source.structure;
    payloads = source.payloads;
    objects = source.objects.snapshot();
    batches.addAll(source.batches);
    readers = source.readers;
    owned = source.owned;
    added = new AddedObjects(source.added, objects);
    installed = source.installed;
    removed.or(source.removed);
    batchNumbers = source.batchNumbers;
  }

  public int capacity() {
    return batchNumbers.length;
  }

  public AddedObjects added() {
    return added;
  }

  public ObjectTable objects() {
    return objects;
  }

  public List<ReaderBatch> batches() {
    return batches;
  }

  /** A digest of where the game's objects come from, in their order. It outlasts the process. */
  public long numbering() {
    long digest = 0;
    for (ReaderBatch batch : batches) {
      if (batch.count() > 0 && batch.first() < added.first()) {
        Scope scope = batch.scope();
        int[] facts = {
          batch.source().value(), scope.bubble(), scope.state(), batch.owner(), batch.count()
        };
        for (int fact : facts) {
          digest = (digest + fact) * MIXER;
          digest ^= digest >>> Integer.SIZE;
        }
      }
    }
    return digest;
  }

  public ReaderBatch batchOf(int object) {
    return batches.get(batchNumbers[object]);
  }

  /** Every object with a key, ascending. */
  public int[] find(RowKey key) {
    return key.isAddition() ? added.find(key) : installed.get().find(key);
  }

  /** Whether the project removes the object or its parent, or no longer adds it. */
  public boolean isRemoved(int object) {
    if (removed.get(object) || added.isGone(object)) {
      return true;
    }
    int parent = removed.isEmpty() ? Scene.NONE : batchOf(object).owner();
    return parent != Scene.NONE && removed.get(parent);
  }

  public IntStream children(int object) {
    return owned.getOrDefault(object, List.of()).stream()
        .flatMapToInt(batch -> IntStream.range(batch.first(), batch.first() + batch.count()))
        .filter(child -> child < objects.size() && !added.isGone(child));
  }

  public Stream<Problem> problems() {
    return Stream.concat(
        Stream.concat(payloads.problems(), structure.problems().stream()),
        batches.stream().flatMap(batch -> batch.problems().stream()));
  }

  /** Every tag that loading read or missed. */
  public Stream<Tag> tags() {
    return Stream.concat(structure.tags().stream(), readers.keySet().stream());
  }

  /**
   * Takes over edited values and answers whose changed. Empty, with nothing changed, if the scene
   * must be loaded again.
   */
  public Optional<SceneUpdate.Applied> follow(
      SceneInput before, SceneInput after, Set<Tag> changed) {
    var edits = before.differencesTo(after);
    if (objects.size() + added.demandOf(edits) > capacity()) {
      return Optional.empty();
    }
    var stale = new IdentityHashMap<ReaderBatch, List<Tag>>();
    for (Tag tag : changed) {
      if (structure.tags().contains(tag)
          && !MapWalk.isEquivalent(tag, before.catalog(), after.catalog())) {
        return Optional.empty();
      }
      readers
          .getOrDefault(tag, List.of())
          .forEach(batch -> stale.computeIfAbsent(batch, key -> new ArrayList<>()).add(tag));
    }
    var update = new SceneUpdate(objects, before.catalog(), after.catalog());
    for (var batch : stale.entrySet()) {
      if (!update.include(batch.getKey(), batch.getValue())) {
        return Optional.empty();
      }
    }
    int known = batches.size();
    SceneUpdate.Applied applied = added.follow(after, edits, update.apply());
    numberFrom(known);
    return Optional.of(applied.and(followRemovals(edits, after)));
  }

  /** Answers the objects that vanish or come back. */
  private IntStream followRemovals(List<Difference<String, ObjectEdit>> changes, SceneInput now) {
    IntStream.Builder toggled = IntStream.builder();
    for (Difference<String, ObjectEdit> change : changes) {
      if ((change.after() != null ? change.after() : change.before()) instanceof ObjectEdit edit
          && edit.isRemoval()) {
        for (int object : find(edit.object())) {
          removed.set(object, now.removesObjectOf(edit));
          toggled.add(object);
          children(object).forEach(toggled);
        }
      }
    }
    return toggled.build();
  }

  private void numberFrom(int firstBatch) {
    for (int number = firstBatch; number < batches.size(); number++) {
      ReaderBatch batch = batches.get(number);
      Arrays.fill(batchNumbers, batch.first(), batch.first() + batch.count(), number);
    }
  }

  private void register(ReaderBatch batch) {
    batches.add(batch);
    batch.used().forEach(tag -> readers.computeIfAbsent(tag, key -> new ArrayList<>()).add(batch));
    if (batch.owner() != Scene.NONE && batch.count() > 0) {
      owned.computeIfAbsent(batch.owner(), key -> new CopyOnWriteArrayList<>()).add(batch);
    }
  }
}
