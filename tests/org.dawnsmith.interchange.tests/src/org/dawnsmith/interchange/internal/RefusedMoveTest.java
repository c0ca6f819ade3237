package org.dawnsmith.interchange.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefusedMoveTest {
  @Test
  void aNewObjectWhoseMoveIsRefusedStaysInItsGroup(@TempDir Path folder) {
    var bench = new Bench(folder);
    var made = new ArrayList<RowKey>();
    bench.perform(
        Additions.copy(
            Bench.KEYS.bollard(), Values.NONE.withPosition(Vec3.of(3.125, 4, 2)), made::add));
    var copy = Members.of(made.getFirst());
    bench.perform(Groups.create("Posts", copy));
    Manifest before = bench.manifest();
    Path file = bench.export("post.glb", ExportSubject.EVERYTHING.only(copy));
    // Too far for its collision, in as many bytes.
    String moved =
        new String(Folders.bytes(file), StandardCharsets.ISO_8859_1)
            .replace("\"translation\":[3.125", "\"translation\":[9e+06");
    Folders.write(file, moved.getBytes(StandardCharsets.ISO_8859_1));

    ImportReport report = bench.apply(file);

    assertEquals(1, report.skipped().size(), report::toString);
    assertEquals(before, bench.manifest());
  }
}
