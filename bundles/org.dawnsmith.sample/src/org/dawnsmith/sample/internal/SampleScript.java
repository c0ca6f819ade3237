package org.dawnsmith.sample.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.sdk.Sdk;

/** The Lua of the sample project: its mission, and the mission's tests. */
final class SampleScript {
  /** By their paths in the project, and below this package's folder {@code mission}. */
  private static final List<String> FILES =
      List.of(
          "scripts/lamp_oil/lamp_oil.lua",
          "scripts/lamp_oil/fight.lua",
          "scripts/lamp_oil/story.lua",
          "scripts/lib/flow.lua",
          "tests/lamp_oil_test.lua",
          "tests/route.lua");

  private SampleScript() {}

  static void write(Path project, Sdk sdk) {
    for (String path : FILES) {
      String text =
          template(path)
              .replace("@ARRIVAL@", sdk.stateKey("arrival"))
              .replace("@DELIVERY@", sdk.stateKey("delivery"))
              .replace("@SPAWN_SET@", Numbers.hex(References.nameHash("default")));
      SafeFiles.LOCAL.replace(project.resolve(path), text.getBytes(StandardCharsets.UTF_8));
    }
  }

  private static String template(String path) {
    try (InputStream in = SampleScript.class.getResourceAsStream("mission/" + path)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
