package org.dawnsmith.editing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;

class DamagedShapeTest extends HarborProject {
  @Test
  void aShapeWhoseClassNameIsGarbledIsRefused() {
    int tried = 0;
    for (int id : game.packageIds()) {
      for (Entry entry : game.entries(id)) {
        if (entry.type() == 26 && entry.subtype() == 7) {
          TagData data = game.read(entry.tag());
          int name = new String(data.toArray(), ISO_8859_1).indexOf("Shape\0");
          assertRefusedAndUnchanged(
              ByteEdits.replace(data.edit().put8(name, 'X').toData(entry.tag())),
              entry.tag(),
              "unreadable");
          tried++;
        }
      }
    }
    assertTrue(tried > 1);
  }
}
