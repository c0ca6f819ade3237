package org.dawnsmith.authoring.internal.models;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.authoring.internal.reading.GltfText;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.Material;
import org.junit.jupiter.api.Test;

class MaterialEntriesTest extends Importing {
  private static final List<String> STANDARD = List.of("color", "surface", "normal");

  @Test
  void theDefaultMaterialGivesTheWorkedPixelsAndConstants() {
    gltf.object("", gltf.triangle(), "");
    save(request());

    assertEquals(List.of("FF FF FF FF", "FF 00 FF 00", "80 80 FF FF"), firstPixels(STANDARD));
    assertEquals(
        List.of(29, 28, 28),
        STANDARD.stream().map(word -> read("material0." + word + ".texture").i32(4)).toList());
    assertEquals(textures(STANDARD), slots("material0.material"));
    assertEquals(tag("material0.constants"), read("material0.material").tagAt(0x34C));
    assertEquals(List.of(0f, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 2f, -1f, 0f, 0f), constants());
  }

  @Test
  void factorsGoIntoThePixels() {
    gltf.drawnWith(
        "{'pbrMetallicRoughness':{'baseColorFactor':[0.5,1,0.5,0.2],'baseColorTexture':{'index':%d},'metallicFactor':0.5,'roughnessFactor':0.25,'metallicRoughnessTexture':{'index':%d}},'normalTexture':{'index':%d,'scale':0.75}}",
        gltf.texture(0x80FF40BC), gltf.texture(0xFF11C864), gltf.texture(0xFF80FFFF));
    save(request());

    // Half of BC's light is 89 in sRGB, and (0, 0.75, 1) is (0, 0.6, 0.8) at length 1.
    assertEquals(List.of("BC 40 89 FF", "32 CD FF 00", "80 33 FF FF"), firstPixels(STANDARD));
  }

  @Test
  void emissionIsAConstantAndTheSurfacesAlphaAtTheLargerSize() {
    gltf.drawnWith(
        "{'emissiveFactor':[1,0.5,0],'emissiveTexture':{'index':%d}}",
        gltf.texture(0xFF0010BC, 0xFF000000));
    save(request());

    assertEquals(List.of(1f, 0.5f, 0f, 0f), constants().subList(0, 4));
    assertEquals("FF 00 FF 80 FF 00 FF 00 FF 00 FF 40", hex("material0.surface.pixels", 12));
  }

  @Test
  void aCutOutHasAMaskAndAShadowOfItsOwn() {
    gltf.drawnWith(
        "{'name':'Leaf','alphaMode':'MASK','alphaCutoff':0.3,'emissiveFactor':[1,1,1],'pbrMetallicRoughness':{'baseColorFactor':[1,1,1,0.5],'baseColorTexture':{'index':%d}}}",
        gltf.texture(0xC8102030));

    assertTrue(
        save(request()).notConverted().contains("Beside cut-outs, the emission of \"Leaf\""));

    List<String> words = List.of("color", "mask", "normal");
    assertEquals(List.of("10 20 30 FF", "64 64 64 64", "80 80 FF FF"), firstPixels(words));
    assertEquals(textures(words), slots("material0.material"));
    assertEquals(textures(List.of("mask")), slots("material0.shadow"));
    assertEquals(8 + 8, group().parts().size());
    for (String role : List.of("material0.material", "material0.shadow")) {
      assertEquals(0.3f, read(role).f32(read(role).array(0x318, 16).start()));
    }
  }

  @Test
  void vertexColoursHaveTwoTexturesAndTheirOwnConstants() {
    gltf.object("", gltf.triangle() + ",'COLOR_0':" + gltf.floats(3, new double[9]), "");
    save(request());

    assertEquals(8 + 7, group().parts().size());
    assertEquals(textures(List.of("color", "normal")), slots("material0.material"));
    assertEquals(List.of(1f, 1f, 1f, 1f, 2f, -1f, 0f, 0f), constants());
  }

  @Test
  void materialsShareATextureOnlyIfItComesOutTheSame() {
    int atlas = gltf.texture(0xFF123456);
    String material =
        "{'name':'%s','pbrMetallicRoughness':{'baseColorFactor':[%s,1,1,1],'baseColorTexture':{'index':%d}}}";
    gltf.drawnWith(material, "a", 1, atlas)
        .drawnWith(material, "b", 1, atlas)
        .drawnWith(material, "c", 0, atlas);
    save(request());

    assertEquals(tag("material0.color.texture"), slots("material1.material").getFirst());
    assertEquals(Optional.empty(), group().part("material1.color.texture"));
    assertEquals("00 34 56 FF", hex("material2.color.pixels", 4));
  }

  @Test
  void tooManyPixelsAreRefusedFromThePicturesHeaders() {
    for (int i = 0; i < 4; i++) {
      byte[] png = GltfText.png(i);
      ByteBuffer.wrap(png).putInt(16, 8192).putInt(20, 8192);
      gltf.add(
          "textures", "{'source':%d}", gltf.add("images", "{'uri':'%s'}", GltfText.dataUri(png)));
      gltf.drawnWith("{'normalTexture':{'index':%d}}", i);
    }

    assertRefused(() -> save(request()), "thing.gltf", "three of 8192 x 8192");
  }

  @Test
  void aPictureOfAnotherFormatIsRefusedByName() {
    gltf.add("textures", "{'source':%d}", gltf.add("images", "{'name':'Moss','uri':'data:,AAAA'}"));
    gltf.drawnWith("{'normalTexture':{'index':0}}");

    assertRefused(() -> save(request()), "thing.gltf", "\"Moss\"", "neither a PNG nor a JPEG");
  }

  private List<String> firstPixels(List<String> words) {
    return words.stream().map(word -> hex("material0." + word + ".pixels", 4)).toList();
  }

  private List<Tag> textures(List<String> words) {
    return words.stream().map(word -> tag("material0." + word + ".texture")).toList();
  }

  private List<Tag> slots(String role) {
    return new Material(read(role))
        .pixelTextures().stream().map(Material.Binding::texture).toList();
  }

  private List<Float> constants() {
    TagData data = read("material0.constants.bin");
    return IntStream.range(0, data.length() / 4).mapToObj(i -> data.f32(4 * i)).toList();
  }
}
