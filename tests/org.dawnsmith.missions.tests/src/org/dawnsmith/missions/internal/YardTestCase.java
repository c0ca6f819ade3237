package org.dawnsmith.missions.internal;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

abstract class YardTestCase {
  static final String SENT = "transport_staged";

  YardMission yard;

  @BeforeEach
  void writeSdk(@TempDir Path folder) {
    yard = new YardMission(folder);
  }

  @AfterEach
  void stop() {
    yard.close();
  }
}
