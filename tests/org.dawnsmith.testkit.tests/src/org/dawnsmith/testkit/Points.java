package org.dawnsmith.testkit;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/** An outside layout, whose tags are runs of positions, and a rule that copies an edited tag. */
public final class Points implements Layout, Rule {
  static final String ID = "com.example.Point";
  static final int CLASS = 0x8080F001;

  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    return IntStream.range(0, tags.read(source).length() / 12)
        .mapToObj(index -> new Row(source, index * 12, 12, index, 0))
        .toList();
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return Values.NONE.withPosition(tags.read(row.source()).vec3(row.offset()));
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    bytes.put(0, values.position());
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Tag source = edits.getFirst().target().source();
    if (edits.getFirst().values().position().x() < 0) {
      throw new NoSuchMethodError("built for another version");
    }
    context.generate("copy", "Copy", source, context.current().read(source).toArray(), edits);
    context.note("Copied " + source);
  }
}
