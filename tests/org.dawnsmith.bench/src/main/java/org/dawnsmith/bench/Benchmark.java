package org.dawnsmith.bench;

import java.util.List;

/** One row of docs/performance.md. Each runs in a process of its own. */
public interface Benchmark {
  /** What selects it on the command line. */
  String name();

  /** Options for its process, such as a heap limit that is part of the goal. */
  default List<String> javaOptions() {
    return List.of("-Xmx4g");
  }

  /** Measures the work beside its baselines, and throws if a result is wrong. */
  List<Ratio> run(Worlds worlds) throws Exception;
}
