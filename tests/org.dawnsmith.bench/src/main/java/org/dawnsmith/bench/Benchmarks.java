package org.dawnsmith.bench;

import java.util.List;
import org.dawnsmith.bench.building.BuildBench;
import org.dawnsmith.bench.edit.EditBench;
import org.dawnsmith.bench.large.ExchangeBench;
import org.dawnsmith.bench.large.SizeBench;
import org.dawnsmith.bench.map.CullBench;
import org.dawnsmith.bench.map.OpenBench;
import org.dawnsmith.bench.map.PickBench;
import org.dawnsmith.bench.saving.DeltaBench;
import org.dawnsmith.bench.scale.MemoryBench;
import org.dawnsmith.bench.start.ApplyBench;
import org.dawnsmith.bench.start.BrowseBench;
import org.dawnsmith.bench.start.ImportBench;
import org.dawnsmith.bench.start.LargeBuildBench;
import org.dawnsmith.bench.start.MissionTestBench;
import org.dawnsmith.bench.start.RegistryBench;
import org.dawnsmith.bench.start.StartBench;
import org.dawnsmith.bench.start.StatusBench;
import org.dawnsmith.bench.tour.TourBench;

/** Every benchmark, in the order of docs/performance.md. */
final class Benchmarks {
  private Benchmarks() {}

  static List<Benchmark> all() {
    return List.of(
        new LargeBuildBench(),
        new StartBench(),
        new StatusBench(),
        new ExchangeBench(),
        new SizeBench(),
        new TourBench(),
        new ImportBench(),
        new ApplyBench(),
        new BrowseBench(),
        new RegistryBench(),
        new MissionTestBench(),
        new MemoryBench(),
        new EditBench(),
        new OpenBench(),
        new CullBench(),
        new PickBench(),
        new DeltaBench(),
        BuildBench.ofEdits(),
        BuildBench.ofNewBytes());
  }
}
