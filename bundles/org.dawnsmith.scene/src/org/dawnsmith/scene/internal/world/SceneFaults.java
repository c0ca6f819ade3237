package org.dawnsmith.scene.internal.world;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.maps.MapWalk;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.reading.PayloadReaders;
import org.dawnsmith.scene.internal.world.reading.SceneLoader;
import org.eclipse.core.runtime.IProgressMonitor;

/** Finds the {@link Scene#problems} of a whole scene without keeping its objects. */
public final class SceneFaults {
  private SceneFaults() {}

  /** Gives the problems of one placement table or config, and of all that it holds. */
  @FunctionalInterface
  public interface OfSource {
    /**
     * @param reading finds them, and depends only on the source and on the catalog that it is given
     */
    List<Problem> find(Tag source, Function<Catalog, List<Problem>> reading);
  }

  /**
   * @param ofSource is called on several threads
   * @throws Refusal if the map's or the mission's own tag does not decode
   */
  public static List<Problem> in(
      Catalog game, SceneSpec spec, OfSource ofSource, IProgressMonitor monitor) {
    var structure = new MapWalk(game, spec, monitor);
    var payloads = new PayloadReaders(Extensions.of(PayloadReaders.POINT));
    List<List<Problem>> ofSources =
        Parallel.map(
            List.copyOf(structure.sources()),
            source -> {
              Progress.checkCanceled(monitor);
              return ofSource.find(source.tag(), tags -> read(tags, structure, source, payloads));
            });
    return Stream.concat(
            Stream.concat(payloads.problems(), structure.problems().stream()),
            ofSources.stream().flatMap(List::stream))
        .distinct()
        .toList();
  }

  private static List<Problem> read(
      Catalog game, MapWalk structure, MapWalk.Source source, PayloadReaders payloads) {
    return new SceneLoader(game, structure, List.of(source), payloads, Progress.none())
        .batches().stream().flatMap(batch -> batch.problems().stream()).toList();
  }
}
