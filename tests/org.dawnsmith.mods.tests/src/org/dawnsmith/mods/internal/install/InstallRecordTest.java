package org.dawnsmith.mods.internal.install;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallRecordTest {
  @TempDir Path mod;

  @Test
  void aRefusalCountsOnlyIfNoInstallCameBetween() {
    install("first");
    var surveys = new AtomicInteger();
    assertRefused(
        () ->
            InstallRecord.surveying(
                mod,
                () -> {
                  install("second");
                  throw new Refusal("survey " + surveys.incrementAndGet());
                }),
        "survey 2");
    assertEquals(2, surveys.get());
  }

  private void install(String project) {
    ModFile record = new InstallRecord(project, new TreeMap<>()).file();
    SafeFiles.LOCAL.replace(mod.resolve(InstallRecord.FILE_NAME), record.content());
  }
}
