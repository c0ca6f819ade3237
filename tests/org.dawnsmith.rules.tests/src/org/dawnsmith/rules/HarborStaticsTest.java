package org.dawnsmith.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.Test;

/** The project of a second implementation, against what that one says it compiles to. */
class HarborStaticsTest {
  private final Workshop shop = new Workshop(Harbor.game());
  private final Manifest manifest =
      new ProjectFolder(Harbor.FOLDER.resolve("statics"), SafeFiles.LOCAL).read(null).manifest();

  @Test
  void itsBuildChangesExactlyTheExpectedTags() {
    CompileResult result = shop.compile(manifest, CompilePurpose.BUILD, null).orRefuse();

    assertEquals(
        "[810B8007, 810B8008, 810B800A, 810B800B, 810B800D, 810B8015, 810B8017, 810B8018, 810B8019, 810B801D, 810B8022]",
        result.changed().toString());
    assertEquals(
        IntStream.range(0, 4).mapToObj(index -> Tag.of(0x04A6, index)).toList(),
        result.generated().stream().map(GeneratedEntry::tag).toList());
    assertEquals(List.of(), result.notes());
    assertEquals(new Vec3(0, 700, 0), result.catalog().read(new Tag(0x810B800D)).vec3(0x1E0));
  }

  @Test
  void weReferToItsRowsAsItDoes() {
    for (ObjectEdit edit : manifest.edits().values()) {
      assertEquals(edit.target(), shop.edit(edit.target().key(), edit.values()).target());
    }
  }

  @Test
  void revertingItsEditsLeavesNothing() {
    CompileResult result =
        shop.compile(
            manifest.withoutEdits(manifest.edits().keySet()),
            CompilePurpose.BUILD,
            shop.compile(manifest, CompilePurpose.BUILD, null));

    assertEquals(Set.of(), result.changed());
    assertEquals(List.of(), result.generated());
  }
}
