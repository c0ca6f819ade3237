package org.dawnsmith.mods.internal.loader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NeighboursTest {
  @TempDir Path mods;

  private void neighbour(String folder, String id, String more) {
    Folders.write(
        mods.resolve(folder).resolve("mod.json"),
        "{'manifestVersion':4,'id':'%s','version':'1.5.0','name':'N'%s}"
            .formatted(id, more)
            .replace('\'', '"'));
  }

  private String warnings(ModDetails.Dependency... needed) {
    var details =
        new ModDetails(
            "my.mod",
            "1.0.0",
            "Mine",
            null,
            null,
            null,
            List.of(needed),
            List.of("bad.mod"),
            false,
            null);
    var own =
        new Neighbours.Mod(
            mods.resolve("my.mod"), details, new TreeSet<>(Set.of(0xC00)), 1, Set.of());
    return Neighbours.warnings(own, Set.of(new Tag(0x80C00000)), SafeFiles.list(mods)).stream()
        .map(Problem::message)
        .collect(Collectors.joining("\n"));
  }

  @Test
  void theModsOwnEarlierVersionAndUnreadableModsAreNoObstacle() {
    neighbour("my.mod", "my.mod", "");
    Folders.write(mods.resolve("my.mod/packages/w64_sunrise_0c00_0.pkg"), "");
    Folders.write(mods.resolve("broken/mod.json"), "{");
    neighbour("a.b", "a.b", ",'packages':[]");

    assertEquals("", warnings(new ModDetails.Dependency("a.b", "1.5.0", "1.5.0")));
  }

  @Test
  void namesEachClash() {
    neighbour(
        "a.b",
        "a.b",
        ",'configBindings':[{'key':'k','tag':2160066560,'size':1,'sourceSha256':'"
            + "0".repeat(64)
            + "'}]");
    Folders.write(mods.resolve("a.b/packages/w64_other_0c00_0.pkg"), "");
    neighbour("copy", "my.mod", "");
    neighbour("bad.mod", "bad.mod", "");
    neighbour("c.d", "c.d", ",'dependencies':[{'id':'my.mod','minVersion':'2.0.0'}]");

    String warnings =
        warnings(
            new ModDetails.Dependency("a.b", "1.10.0", null),
            new ModDetails.Dependency("c.d", "1.0.0", null),
            new ModDetails.Dependency("no.such", "1.0.0", null));

    List<String> expected =
        List.of(
            "a.b in version 1.10.0 or later",
            "c.d, which in turn",
            "no.such, which is not installed",
            "both add package 0C00",
            "bindings in tag 80C00000",
            "bad.mod are incompatible",
            "refuse c.d",
            "both copies");
    Assertions.assertLinesMatch(
        expected.stream().map(part -> ".*" + part + ".*"), warnings.lines());
  }

  @Test
  void countsTheMods() {
    IntStream.range(0, 63).forEach(i -> neighbour("m" + i, "m.m" + i, ""));
    assertEquals("", warnings());

    neighbour("last", "m.last", "");
    assertTrue(warnings().contains("65 mods"));
  }
}
