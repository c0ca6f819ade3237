package org.dawnsmith.scene.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.internal.EditedCatalog;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Shape;
import org.eclipse.core.runtime.IProgressMonitor;

/** The objects of a scene as they are saved, in batches, and which batches read which tag. */
final class Contents {

  private final Structure structure;
  private final PayloadReaders payloads;

  private final ObjectTable objects;
  private final List<Batch> batches = new ArrayList<>();
  private final Map<Tag, List<Batch>> readers = new HashMap<>();
  private final Map<Integer, List<Batch>> owned = new HashMap<>();
  private final AddedObjects added;
  private final int[] batchNumbers;

  Contents(
      Catalog catalog,
      Structure structure,
      PayloadReaders payloads,
      Numbering<Shape> shapes,
      IProgressMonitor monitor) {
    this.structure = structure;
    this.payloads = payloads;
    var loader = new Loader(catalog, structure, payloads, monitor);
    objects = loader.objects(shapes, EditedCatalog.of(catalog).additions().size());
    loader.batches().forEach(this::register);
    added =
        new AddedObjects(
            EditedCatalog.of(catalog),
            structure,
            tag -> readers.getOrDefault(tag, List.of()),
            objects);
    added.batches().forEach(this::register);
    objects.trim();
    batchNumbers = new int[objects.size()];
    for (int number = 0; number < batches.size(); number++) {
      Batch batch = batches.get(number);
      Arrays.fill(batchNumbers, batch.first(), batch.first() + batch.count(), number);
    }
  }

  ObjectTable objects() {
    return objects;
  }

  List<Batch> batches() {
    return batches;
  }

  Batch batchOf(int object) {
    return batches.get(batchNumbers[object]);
  }

  IntStream children(int object) {
    return owned.getOrDefault(object, List.of()).stream()
        .flatMapToInt(batch -> IntStream.range(batch.first(), batch.first() + batch.count()));
  }

  Stream<Problem> problems() {
    return Stream.concat(
        Stream.concat(payloads.problems(), structure.problems().stream()),
        batches.stream().flatMap(batch -> batch.problems().stream()));
  }

  /** Every tag that loading read or missed. */
  Stream<Tag> tags() {
    return Stream.concat(structure.tags().stream(), readers.keySet().stream());
  }

  /**
   * Takes over edited values and answers whose changed. Empty, with nothing changed, if the objects
   * are no longer the same ones.
   */
  Optional<Update.Applied> follow(Catalog before, Catalog after, Set<Tag> changed) {
    var reshaped = EditedCatalog.of(before).differencesTo(after);
    if (!AddedObjects.stayTheSame(reshaped)) {
      return Optional.empty();
    }
    var stale = new IdentityHashMap<Batch, List<Tag>>();
    for (Tag tag : changed) {
      if (structure.tags().contains(tag) && !Structure.isEquivalent(tag, before, after)) {
        return Optional.empty();
      }
      readers
          .getOrDefault(tag, List.of())
          .forEach(batch -> stale.computeIfAbsent(batch, key -> new ArrayList<>()).add(tag));
    }
    var update = new Update(objects, before, after);
    for (var batch : stale.entrySet()) {
      if (!update.include(batch.getKey(), batch.getValue())) {
        return Optional.empty();
      }
    }
    return Optional.of(added.follow(EditedCatalog.of(after), reshaped, update.apply()));
  }

  private void register(Batch batch) {
    batches.add(batch);
    batch.used().forEach(tag -> readers.computeIfAbsent(tag, key -> new ArrayList<>()).add(batch));
    if (batch.owner() != Scene.NONE && batch.count() > 0) {
      owned.computeIfAbsent(batch.owner(), key -> new ArrayList<>()).add(batch);
    }
  }
}
