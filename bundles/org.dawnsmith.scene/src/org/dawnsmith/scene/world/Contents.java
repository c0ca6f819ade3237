package org.dawnsmith.scene.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.internal.EditedCatalog;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.geometry.Shape;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** The objects of a scene as they are saved, in batches, and which batches read which tag. */
final class Contents {

  private final Structure structure;
  private final PayloadReaders payloads;
  private final SourceReader sources;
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
    sources = new SourceReader(structure, payloads);
    objects = new ObjectTable(new Numbering<>(), shapes, 0);
    SubMonitor progress = SubMonitor.convert(monitor, structure.sources().size());
    for (Structure.Source source : structure.sources()) {
      progress.split(1);
      Batch rows =
          read(catalog, source, Scene.NONE, context -> sources.readSource(source.tag(), context));
      for (int object = rows.first(); object < rows.first() + rows.count(); object++) {
        Progress.checkCanceled(monitor);
        readContent(catalog, source, object);
      }
    }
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

  /** The row of a table or config that an object stands for, if it is a placement. */
  Optional<PlacementRow> placement(Catalog catalog, int object) {
    return objects
        .row(object)
        .filter(
            key ->
                key.layout().equals(LayoutIds.PLACEMENT)
                    || key.layout().equals(LayoutIds.SLOT_PLACEMENT))
        .map(key -> new PlacementRow(catalog.read(key.source()), key.offset()));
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

  private void readContent(Catalog catalog, Structure.Source source, int object) {
    placement(catalog, object)
        .ifPresent(
            row -> {
              // The rows' own batch has reported a broken chain already.
              for (PlacementRow.Payload payload :
                  SourceReader.payloadsOf(
                      row, step -> new Problems().attempt(source.tag(), step))) {
                payloads
                    .of(payload)
                    .forEach(
                        reader ->
                            read(
                                catalog,
                                source,
                                object,
                                context -> payloads.read(reader, payload, context)));
              }
              Tag entity = row.entity();
              if (objects.shape(object) != ObjectTable.NONE) {
                read(
                    catalog,
                    source,
                    object,
                    context -> sources.readEntityTriggers(entity, context));
              }
            });
  }

  private Batch read(
      Catalog catalog, Structure.Source source, int owner, Consumer<PayloadContext> reader) {
    int first = objects.size();
    Reading reading = Reading.run(reader, source.tag(), catalog, objects);
    var batch =
        new Batch(
            reader,
            source.tag(),
            source.scope(),
            owner,
            first,
            objects.size() - first,
            Set.copyOf(reading.used()),
            reading.problems(),
            reading.shortcuts());
    register(batch);
    return batch;
  }

  private void register(Batch batch) {
    batches.add(batch);
    batch.used().forEach(tag -> readers.computeIfAbsent(tag, key -> new ArrayList<>()).add(batch));
    if (batch.owner() != Scene.NONE && batch.count() > 0) {
      owned.computeIfAbsent(batch.owner(), key -> new ArrayList<>()).add(batch);
    }
  }
}
