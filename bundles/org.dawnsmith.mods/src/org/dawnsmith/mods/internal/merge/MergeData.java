package org.dawnsmith.mods.internal.merge;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.PackageHeader;

/** The content of one package's {@code .merge} file. */
public record MergeData(PackageHeader header, List<Growth> targets, List<MergeEntry> entries) {
  public static final String EXTENSION = ".merge";

  static final int MAX_SIZE = 64 << 20;
  static final int HEADER_SIZE = 48;
  static final int TARGET_SIZE = 16;

  public void writeTo(OutputStream file) throws IOException {
    var shapes = new ShapeList();
    var shapeNumbers = new IdentityHashMap<TableOp, Integer>();
    for (MergeEntry entry : entries) {
      entry.ops().forEach(op -> shapeNumbers.put(op, shapes.add(op.shape(), entry.ops())));
    }
    // The lowest version that will do, as older loaders know only 2.
    TagEditor out =
        new TagEditor(HEADER_SIZE)
            .put(0, "SMRG".getBytes(StandardCharsets.US_ASCII))
            .put16(4, shapes.hasShapedObject() ? 3 : 2)
            .put16(8, header.packageId())
            .put16(10, header.patch())
            .put(12, header.metadataDigest())
            .put32(32, targets.size())
            .put32(36, shapes.count())
            .put32(40, entries.size());
    for (Growth target : targets) {
      int at = out.append(TARGET_SIZE, 1);
      out.put(at, target.table().tag())
          .put32(at + 4, target.table().field())
          .put32(at + 8, target.stockRows())
          .put32(at + 12, target.builtRows());
    }
    file.write(out.toArray());
    shapes.writeTo(file);
    for (MergeEntry entry : entries) {
      entry.writeTo(file, targets, shapeNumbers);
    }
  }
}
