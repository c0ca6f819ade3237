package org.dawnsmith.collision;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.OwnerArrays;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.havok.PackfileContents;
import org.dawnsmith.collision.internal.havok.PackfileWriter;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;

class CompoundRewriteTest {
  private static final Box CUBE = new Box(new Vec3(-1, -1, -1), new Vec3(1, 1, 1));
  private static final Tag SHAPE = new Tag(0x80A00001);
  private static final Tag MATERIAL = new Tag(0x80C70F91);
  private static final byte[] HULL =
      CollisionWriter.convex(IntStream.range(0, 8).mapToObj(CUBE::corner).toList(), 0);

  @Test
  void aThirdInstanceThatImportsI1GrowsTheFileFrom2E0To330() {
    TagData two = compound(2);
    Compound compound = Compound.of(two);

    TagData three =
        compound.rewritten(
            Set.of(), List.of(new Compound.Copy(compound, 0, at(30), CUBE, OptionalInt.of(1))));

    assertEquals(0x2E0, two.length());
    assertEquals(0x330, three.length());
    assertEquals(0x1B0, three.i32(0xB8));
    assertArrayEquals(two.bytes(0x1E0, 0xA0), three.bytes(0x1E0, 0xA0));
    assertEquals(new Vec3(30, 0, 0), three.vec3(0x280));
    assertEquals(0x10001, three.i64(0x280 + 0x40));
    assertEquals(
        "38000000A00000007000000090010000"
            + "00000000000000004B000000FFFFFFFF"
            + "70010000693100FF20010000693000FF"
            + "D0000000693000FFFFFFFFFFFFFFFFFF",
        HexFormat.of().withUpperCase().formatHex(three.bytes(0x2F0, 0x40)));
    assertEquals(List.of(), PackfileCheck.mismatches(three));
  }

  @Test
  void aRewriteOfNothingChangesOnlyTheTreeAndEveryLeafHoldsTheOldOne() {
    TagData old = compound(37);

    TagData same = Compound.of(old).rewritten(Set.of(), List.of());

    assertEquals(old, same.edit().copy(old, Compound.of(old).boxTree()).toData(old.tag()));
    Map<Integer, Box> leaves = new RawHavok(same).compoundLeaves();
    new RawHavok(old)
        .compoundLeaves()
        .forEach((index, box) -> assertTrue(leaves.get(index).contains(box)));
  }

  @Test
  void aShapeInTheFileStaysWithItsInstanceAndItsCopies() {
    Packfile plain = Packfile.read(compound(3));
    PackfileContents old = plain.contents();
    byte[] data = Arrays.copyOf(old.data(), old.data().length + 0x40);
    ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).putFloat(old.data().length + 0x20, 2);
    var signatures = new LinkedHashMap<>(old.signatures());
    signatures.put("hkpSphereShape", 1);
    var imports = new LinkedHashMap<>(old.imports());
    imports.remove(0x120);
    var objects = new LinkedHashMap<>(old.objects());
    objects.put(old.data().length, "hkpSphereShape");
    Compound compound =
        Compound.of(
            TagData.wrap(
                Tag.NONE,
                PackfileWriter.write(
                    new PackfileContents(
                        0,
                        signatures,
                        0,
                        data,
                        old.arrays(),
                        Map.of(0x120, old.data().length),
                        objects,
                        imports))));

    TagData built =
        compound.rewritten(
            Set.of(0),
            List.of(
                new Compound.Copy(compound, 1, at(50), CUBE, OptionalInt.empty()),
                new Compound.Copy(compound, 1, at(60), CUBE, OptionalInt.empty())));

    Packfile file = Packfile.read(built);
    assertEquals(Map.of(1, 0), new RawHavok(built).importedShapes());
    for (int instance : new int[] {0, 2, 3}) {
      HavokObject shape =
          file.pointer(Compound.of(built).rows().offset(instance) + 0x30).orElseThrow();
      assertEquals("hkpSphereShape", shape.className());
      assertEquals(2, shape.f32(0x20));
    }
  }

  @Test
  void aSecondShapeOfOneMaterialGrowsAnOwnerFromE4ToE8() {
    var one = new TagEditor(0x60).appendTags(0x08, 0x80808BC5, List.of(MATERIAL));
    one.appendArray(0x28, 0x80800006, 1, 2);
    one.appendArray(0x38, 0x80800006, 1, 2);
    TagData owner = one.appendTags(0x48, 0x80800014, List.of(SHAPE)).putSizeWord().toData(Tag.NONE);
    var arrays = new OwnerArrays(owner);

    assertEquals(0, arrays.include(SHAPE, List.of(MATERIAL)));
    assertEquals(owner, arrays.toData());
    assertEquals(1, arrays.include(new Tag(0x80A00002), List.of(MATERIAL)));

    TagData two = arrays.toData();
    assertEquals(0xE4, owner.length());
    assertEquals(0xE8, two.length());
    assertEquals(0xE8, two.i64(0));
    assertEquals(
        List.of(0x70, 0x90, 0xB0, 0xD0),
        IntStream.of(0x08, 0x28, 0x38, 0x48)
            .mapToObj(field -> field + 8 + (int) two.i64(field + 8))
            .toList());
    assertEquals(
        "00000000" + "00000100",
        HexFormat.of().formatHex(two.bytes(0xA0, 4))
            + HexFormat.of().formatHex(two.bytes(0xC0, 4)));
    assertEquals(List.of(MATERIAL), new OwnerArrays(two).materialsOf(1));
  }

  private static InstancePose at(float x) {
    return InstancePose.of(Pose.at(new Vec3(x, 0, 0)));
  }

  private static TagData compound(int instances) {
    return TagData.wrap(
        Tag.NONE,
        CollisionWriter.compound(
            List.of(HULL),
            IntStream.range(0, instances)
                .mapToObj(i -> new CollisionWriter.Placed(0, at(7 * i), 0))
                .toList()));
  }
}
