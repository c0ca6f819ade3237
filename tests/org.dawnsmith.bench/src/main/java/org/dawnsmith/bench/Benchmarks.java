package org.dawnsmith.bench;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.bench.building.BuildBench;
import org.dawnsmith.bench.edit.EditBench;
import org.dawnsmith.bench.live.PollBench;
import org.dawnsmith.bench.map.CullBench;
import org.dawnsmith.bench.map.OpenBench;
import org.dawnsmith.bench.map.PickBench;
import org.dawnsmith.bench.saving.DeltaBench;
import org.dawnsmith.bench.saving.SaveBench;
import org.dawnsmith.bench.scale.GroupBench;
import org.dawnsmith.bench.scale.GrowthBench;
import org.dawnsmith.bench.scale.MemoryBench;
import org.dawnsmith.bench.start.CatalogBench;
import org.dawnsmith.bench.start.SetBench;
import org.dawnsmith.bench.start.StatusBench;

/** Every benchmark, in the order of docs/performance.md. */
final class Benchmarks {
  private Benchmarks() {}

  static List<Benchmark> all() {
    var all = new ArrayList<Benchmark>();
    // Editing.
    all.add(new EditBench());

    // Saving.
    all.add(new SaveBench());

    // Processes and the catalog.
    all.add(new SetBench());
    all.add(new StatusBench());
    all.add(new CatalogBench());

    // The map.
    all.add(new OpenBench());
    all.add(new CullBench());
    all.add(new PickBench());

    // Deltas and builds.
    all.add(new DeltaBench());
    all.add(BuildBench.ofEdits());
    all.add(BuildBench.ofNewBytes());

    // The live link.
    all.add(new PollBench());

    // Memory and growth.
    all.add(new MemoryBench());
    all.add(new GrowthBench());
    all.add(new GroupBench());

    // Scripts.
    all.add(new ScriptBench());
    return all;
  }
}
