package org.dawnsmith.editing;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.RowKey;
import org.junit.jupiter.api.Test;

class ObjectListingTest extends HarborProject {
  @Test
  void theListFollowsAdditionsRemovalsAndUndo() {
    Set<RowKey> installed = statics();
    assertTrue(installed.containsAll(List.of(STATIC, ISOLATED)));
    var made = new ArrayList<RowKey>();

    perform(
        Operation.all(
            "Swap",
            List.of(
                Additions.copy(STATIC, at(1, 2, 3), made::add),
                Additions.remove(List.of(ISOLATED)))));

    var expected = new HashSet<>(installed);
    expected.remove(ISOLATED);
    expected.addAll(made);
    assertEquals(expected, statics());
    assertEquals(
        at(1, 2, 3).position(), project.state().object(made.getFirst()).current().position());
    project.undo(NONE);
    assertEquals(installed, statics());
  }

  @Test
  void anUnknownLayoutIsRefusedByName() {
    assertRefused(() -> project.state().objects("com.example.Buoy", NONE), "com.example.Buoy");
  }

  private Set<RowKey> statics() {
    return Set.copyOf(project.state().objects(STATIC.layout(), NONE));
  }
}
