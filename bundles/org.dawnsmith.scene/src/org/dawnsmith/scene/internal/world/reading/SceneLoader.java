package org.dawnsmith.scene.internal.world.reading;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.internal.payloads.SourceReader;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;
import org.dawnsmith.scene.internal.world.maps.MapWalk;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.dawnsmith.scene.internal.world.table.Numbering;
import org.dawnsmith.scene.internal.world.table.ObjectTable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Runs the readers of a scene on all cores, each into a table of its own, and joins those in the
 * order of the map.
 */
public final class SceneLoader {
  private final Catalog catalog;
  private final PayloadReaders payloads;
  private final SourceReader sources;
  private final List<Source> read;

  /** One run of a reader, which several placements may share. */
  private final class Run {
    private final Consumer<PayloadContext> reader;
    private final Tag source;
    private final ObjectTable objects = new ObjectTable(new Numbering<>(), new Numbering<>(), 0);
    private Set<Tag> used = Set.of();
    private List<Problem> problems = List.of();
    private ReaderShortcuts shortcuts = new ReaderShortcuts();

    Run(Tag source, Consumer<PayloadContext> reader) {
      this.source = source;
      this.reader = reader;
    }

    void run() {
      ReaderRun reading = ReaderRun.run(reader, source, catalog, objects);
      used = Set.copyOf(reading.used());
      problems = reading.problems();
      shortcuts = reading.shortcuts();
    }

    ReaderBatch batch(Scope scope, int owner, int first) {
      return new ReaderBatch(
          reader, source, scope, owner, first, objects.size(), used, problems, shortcuts);
    }
  }

  /**
   * @param row the place of the placement that holds it, among its source's objects
   */
  private record Content(int row, Run run) {}

  private record Source(Scope scope, Run rows, List<Content> contents) {
    Stream<Run> contentRuns() {
      return contents.stream().map(Content::run);
    }
  }

  /**
   * @param wanted some or all of the structure's sources
   */
  public SceneLoader(
      Catalog catalog,
      MapWalk structure,
      Collection<MapWalk.Source> wanted,
      PayloadReaders payloads,
      IProgressMonitor monitor) {
    this.catalog = catalog;
    this.payloads = payloads;
    sources = new SourceReader(structure, payloads);
    read =
        wanted.stream()
            .map(
                source ->
                    new Source(
                        source.scope(),
                        new Run(source.tag(), sources.rowsOf(source.tag())),
                        new ArrayList<>()))
            .toList();
    SubMonitor progress = SubMonitor.convert(monitor, 10);
    Parallel.forEach(read.size(), progress.split(1), number -> readRows(read.get(number)));
    List<Run> runs = read.stream().flatMap(Source::contentRuns).distinct().toList();
    Parallel.forEach(runs.size(), progress.split(9), number -> runs.get(number).run());
  }

  /**
   * @param spare how many more objects to leave room for
   */
  public ObjectTable objects(Numbering<Shape> shapes, int spare) {
    return ObjectTable.join(
        read.stream()
            .flatMap(source -> Stream.concat(Stream.of(source.rows), source.contentRuns()))
            .map(run -> run.objects)
            .filter(part -> part.size() > 0)
            .toList(),
        shapes,
        spare);
  }

  /** Each source's rows, followed by what each of them holds. */
  public List<ReaderBatch> batches() {
    var batches = new ArrayList<ReaderBatch>();
    int next = 0;
    for (Source source : read) {
      int firstRow = next;
      batches.add(source.rows.batch(source.scope, Scene.NONE, next));
      next += source.rows.objects.size();
      for (Content content : source.contents) {
        batches.add(content.run.batch(source.scope, firstRow + content.row, next));
        next += content.run.objects.size();
      }
    }
    return batches;
  }

  private void readRows(Source source) {
    source.rows.run();
    var byEntity = new HashMap<Tag, Run>();
    for (int row = 0; row < source.rows.objects.size(); row++) {
      int number = row;
      source
          .rows
          .objects
          .placement(catalog, row)
          .filter(sources.structure()::opens)
          .ifPresent(placement -> plan(source, number, placement, byEntity));
    }
  }

  private void plan(Source source, int row, PlacementRow placement, Map<Tag, Run> byEntity) {
    Tag tag = source.rows.source;

    // The rows' own batch has reported a broken chain already.
    for (PlacementRow.Payload payload :
        SourceReader.payloadsOf(placement, step -> new DecodeProblems().attempt(tag, step))) {
      for (Contribution reader : payloads.of(payload)) {
        source.contents.add(new Content(row, new Run(tag, sources.contentOf(payload, reader))));
      }
    }
    if (source.rows.objects.shape(row) != ObjectTable.NONE) {
      source.contents.add(
          new Content(
              row,
              byEntity.computeIfAbsent(
                  placement.entity(), entity -> new Run(tag, sources.triggersOf(entity)))));
    }
  }
}
