package org.dawnsmith.live.memory.internal;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

abstract class BenchTestCase {
  @TempDir Path folder;
  Bench bench;

  @BeforeEach
  void attach() {
    bench = new Bench(folder).attach(Bench.TARGET);
  }

  @AfterEach
  void detach() {
    bench.close();
  }
}
