package org.dawnsmith.ui.tests.views;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;

/** A plugin's objects, which are the rows of the sample's route. Its rule only makes notes. */
public final class Beacons implements Layout, PayloadReader, Rule {
  static final String LAYOUT = "com.example.Beacon";

  /** Off for the other tests, which count what the map shows. */
  static volatile boolean areShown;

  private static final int PAYLOAD_CLASS = 0x8080F101;
  private static final int POSITION = 0x10;
  private static final int SIZE = 0x30;

  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    Rows table = tags.read(source, 0x8080F102).array(0x08, 0x8080F103, SIZE);
    var rows = new ArrayList<Row>();
    for (int index = 0; index < table.count(); index++) {
      rows.add(new Row(source, table.offset(index), SIZE, index, index + 1));
    }
    return rows;
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return Values.NONE.withPosition(
        tags.read(row.source(), 0x8080F102).vec3(row.offset() + POSITION));
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    bytes.put(POSITION, values.position());
  }

  @Override
  public List<Space> spaces(Catalog tags, Row row) {
    return PlacementRow.placing(tags, PAYLOAD_CLASS, row.source()).stream().map(Space::of).toList();
  }

  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    for (Row row : areShown ? rows(context.catalog(), payload.target()) : List.<Row>of()) {
      context
          .add(ObjectKind.MARKER, Pose.at(read(context.catalog(), row).position()))
          .key(new RowKey(row.source(), LAYOUT, row.offset()));
    }
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    for (ObjectEdit edit : edits) {
      if (edit.isAddition()) {
        context.note(edit, "This beacon is not lit yet.");
      }
    }
  }
}
