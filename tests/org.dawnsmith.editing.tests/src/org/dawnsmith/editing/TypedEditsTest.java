package org.dawnsmith.editing;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Coordinate;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.TypedAngles;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.world.Classes;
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

  @Test
  void aFieldSavesOnlyTheNumbersThatWereTyped() {
    perform(ObjectEdits.set(BARREL, at(1, 2, 3)));
    var fields = new TagFields(game.entry(PLACEMENTS), compiled(PLACEMENTS));
    Field position = find(fields, "Rows", "[0]", "Position");

    perform(setField(fields, position, fields.text(position).replaceFirst("^\\S+", "0,25")));

    assertEquals(
        game.read(PLACEMENTS).edit().putFloat(0x50, 0.25f).toData(PLACEMENTS),
        project.state().baseline().catalog().read(PLACEMENTS));
    assertRefused(() -> setField(fields, position, "1 2"), "3 values");
    assertRefused(
        () -> setField(fields, find(fields, "Rows", "[0]", "Entity"), "80800001"),
        "not in the game");
    assertRefusedAndUnchanged(
        setField(fields, find(fields, "Rows", "[1]", "Position"), "4 2 3"),
        PLACEMENTS,
        "an object edit");
  }

  @Test
  void theFieldsOfASecondImplementationsTagsDecodeAndLeadToTags() {
    int links = 0;
    for (Entry entry :
        game.packageIds().stream()
            .flatMap(id -> game.entries(id).stream())
            .filter(entry -> Structures.nameOf(entry).isPresent())
            .toList()) {
      var fields = new TagFields(entry, game.read(entry.tag()));
      for (Field field : below(fields, fields.root(), 6).toList()) {
        // The fixture also uses a payload's class for a config's definition, which starts
        // otherwise.
        boolean isDefinition =
            entry.reference() == Classes.CONFIG && field.name().equals("Next payload");
        assertFalse(
            !isDefinition && fields.text(field).startsWith("Tag " + entry.tag()),
            field.name() + ": " + fields.text(field));
        if (fields.isLink(field)) {
          assertTrue(
              fields.target(field, game).flatMap(game::find).isPresent(),
              entry.tag() + " " + field.name());
          links++;
        }
      }
    }
    assertTrue(links > 50);
  }

  @Test
  void aMalformedArrayIsDescribedAndHasNoRows() {
    var fields =
        new TagFields(
            game.entry(PLACEMENTS),
            game.read(PLACEMENTS).edit().put64(8, 1 << 30).toData(PLACEMENTS));

    assertEquals(List.of(), fields.children(find(fields, "Rows")));
    assertTrue(
        fields.text(find(fields, "Rows")).startsWith("Tag " + PLACEMENTS),
        fields.text(find(fields, "Rows")));
  }

  private static Stream<Field> below(TagFields fields, Field field, int depth) {
    return depth == 0
        ? Stream.empty()
        : fields.children(field).stream()
            .flatMap(child -> Stream.concat(Stream.of(child), below(fields, child, depth - 1)));
  }

  private static Field find(TagFields fields, String... path) {
    Field field = fields.root();
    for (String name : path) {
      field =
          fields.children(field).stream()
              .filter(child -> child.name().equals(name))
              .findFirst()
              .orElseThrow();
    }
    return field;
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

  private Operation setField(TagFields fields, Field field, String typed) {
    return ByteEdits.patch(PLACEMENTS, fields.bytesFor(field, typed, game));
  }
}
