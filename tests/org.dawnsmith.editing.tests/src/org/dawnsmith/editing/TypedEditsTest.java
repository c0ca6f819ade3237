package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.Coordinate;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.TypedAngles;
import org.dawnsmith.model.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedEditsTest extends HarborProject {
  @Test
  void aTypedCoordinateChangesOnlyItsOwnBytes() {
    perform(Coordinate.set(List.of(CRATE), Map.of(Coordinate.Y, 1.5f)));
    perform(Coordinate.set(List.of(CRATE, BARREL), Map.of(Coordinate.Z, 9f)));

    assertEquals(
        game.read(PLACEMENTS)
            .edit()
            .putFloat(0x54, 1.5f)
            .putFloat(0x58, 9)
            .putFloat(0xE8, 9)
            .toData(PLACEMENTS),
        compiled(PLACEMENTS));
  }

  @Test
  void aTypedAngleKeepsTheOthersAndTheSameAngleIsNoChange() {
    perform(ObjectEdits.set(CRATE, Values.NONE.withRotation(Quat.fromEuler(new Vec3(10, 20, 30)))));
    float shown = Coordinate.ROTATION_X.of(ObjectInfo.of(project.state(), CRATE).current());

    assertFalse(perform(Coordinate.set(List.of(CRATE), Map.of(Coordinate.ROTATION_X, shown))));
    perform(Coordinate.set(List.of(CRATE), Map.of(Coordinate.ROTATION_Z, 90f)));
    assertEquals("10 20 90", Numbers.rounded(compiled(PLACEMENTS).quat(0x40).toEuler()));
    assertRefusedAndUnchanged(
        Coordinate.set(List.of(CRATE, SPAWN), Map.of(Coordinate.SCALE, 2f)), SPAWN, "scale");
  }

  @Test
  void joiningAGroupLeavesTheOldOne() {
    perform(Groups.create("Old", Members.of(CRATE)));
    perform(Groups.create("New", Members.of(BARREL)));

    perform(Groups.join("New", Members.of(BARREL, CRATE)));

    assertEquals(
        List.of(Members.of(BARREL, CRATE)),
        manifest().groups().values().stream().map(Members::of).toList());
  }

  @ParameterizedTest
  @CsvSource({"0, 120, 45", "0, 180, 0", "10, 90, 30", "200, -100, 370"})
  void anglesTypedOneByOneMakeTheRotationOfAllThree(float x, float y, float z) {
    var angles = new TypedAngles();

    perform(Coordinate.set(List.of(CRATE), Map.of(Coordinate.ROTATION_X, x), angles));
    perform(Coordinate.set(List.of(CRATE), Map.of(Coordinate.ROTATION_Y, y), angles));
    perform(Coordinate.set(List.of(CRATE), Map.of(Coordinate.ROTATION_Z, z), angles));

    Values saved = ObjectInfo.of(project.state(), CRATE).current();
    for (Vec3 axis : List.of(Vec3.of(1, 0, 0), Vec3.of(0, 1, 0))) {
      Vec3 expected = Quat.fromEuler(Vec3.of(x, y, z)).rotate(axis);
      assertEquals(0, saved.rotation().rotate(axis).minus(expected).length(), 1e-4);
    }
    assertEquals(y, Coordinate.ROTATION_Y.of(CRATE, saved, angles));
  }
}
