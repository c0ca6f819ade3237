package org.dawnsmith.bench;

import java.util.List;
import org.dawnsmith.bench.building.BuildBench;
import org.dawnsmith.bench.edit.EditBench;
import org.dawnsmith.bench.large.ExchangeBench;
import org.dawnsmith.bench.large.SizeBench;
import org.dawnsmith.bench.live.PollBench;
import org.dawnsmith.bench.map.CullBench;
import org.dawnsmith.bench.map.OpenBench;
import org.dawnsmith.bench.map.PickBench;
import org.dawnsmith.bench.saving.DeltaBench;
import org.dawnsmith.bench.saving.SaveBench;
import org.dawnsmith.bench.scale.GroupBench;
import org.dawnsmith.bench.scale.GrowthBench;
import org.dawnsmith.bench.scale.MemoryBench;
import org.dawnsmith.bench.start.ApplyBench;
import org.dawnsmith.bench.start.BrowseBench;
import org.dawnsmith.bench.start.CatalogBench;
import org.dawnsmith.bench.start.ImportBench;
import org.dawnsmith.bench.start.LargeBuildBench;
import org.dawnsmith.bench.start.MissionTestBench;
import org.dawnsmith.bench.start.RegistryBench;
import org.dawnsmith.bench.start.SetBench;
import org.dawnsmith.bench.start.StartBench;
import org.dawnsmith.bench.start.StatusBench;
import org.dawnsmith.bench.tour.TourBench;

/** Every benchmark, in the order of docs/performance.md. */
final class Benchmarks {
  private Benchmarks() {}

  static List<Benchmark> all() {
    return List.of(
        new EditBench(),
        new SaveBench(),
        new SetBench(),
        new ApplyBench(),
        new StatusBench(),
        new StartBench(),
        new CatalogBench(),
        new BrowseBench(),
        new RegistryBench(),
        new OpenBench(),
        new CullBench(),
        new PickBench(),
        new TourBench(),
        new DeltaBench(),
        new LargeBuildBench(),
        BuildBench.ofEdits(),
        BuildBench.ofNewBytes(),
        new PollBench(),
        new MemoryBench(),
        new GrowthBench(),
        new GroupBench(),
        new SizeBench(),
        new ExchangeBench(),
        new ImportBench(),
        new ScriptBench(),
        new MissionTestBench());
  }
}
