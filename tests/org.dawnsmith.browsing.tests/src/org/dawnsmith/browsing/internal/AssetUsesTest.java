package org.dawnsmith.browsing.internal;

import static org.dawnsmith.browsing.internal.Browsed.ASSETS;
import static org.dawnsmith.browsing.internal.Browsed.GAME;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.junit.jupiter.api.Test;

class AssetUsesTest {
  private static final Manifest NO_PROJECT = Manifest.named("");

  private final AssetUses usage = new AssetUses(GAME, NO_PROJECT);

  @Test
  void theAnchorLeadsToItsPixelsAndBack() {
    Texture texture = Texture.read(GAME, ASSETS.unusedTexture());
    assertTrue(usage.usedBy(ASSETS.unusedMesh()).contains(ASSETS.unusedMaterial()));
    assertTrue(usage.usedBy(ASSETS.unusedMaterial()).contains(texture.tag()));
    assertTrue(usage.usedBy(texture.tag()).contains(texture.resident()));

    assertEquals(Set.of(texture.tag()), usersOf(usage, texture.resident()));
    assertEquals(Set.of(ASSETS.unusedMaterial()), usersOf(usage, texture.tag()));
    assertEquals(Set.of(ASSETS.unusedMesh()), usersOf(usage, ASSETS.unusedMaterial()));
    assertEquals(Set.of(), usersOf(usage, ASSETS.unusedMesh()));
  }

  @Test
  void bothDirectionsAgreeOnEveryEntryOfAKnownClass() {
    var expected = new HashMap<Tag, Set<Tag>>();
    List<Entry> all = GAME.packageIds().stream().flatMap(id -> GAME.entries(id).stream()).toList();
    for (Entry entry : all) {
      if (!Structures.hasClass(entry) || Structures.nameOf(entry).isPresent()) {
        usage
            .usedBy(entry.tag())
            .forEach(
                used -> expected.computeIfAbsent(used, key -> new HashSet<>()).add(entry.tag()));
      }
    }
    assertTrue(expected.size() > all.size() / 2);
    for (Entry entry : all) {
      assertEquals(
          expected.getOrDefault(entry.tag(), Set.of()),
          usersOf(usage, entry.tag()),
          entry::toString);
    }
  }

  @Test
  void aChangedMaterialCountsAsTheProjectLeavesIt() {
    Material material = Material.read(GAME, ASSETS.unusedMaterial());
    int slot = material.pixelTextures().getFirst().field();
    var changed =
        new AssetUses(
            Browsed.with(
                    material
                        .data()
                        .edit()
                        .put(slot, ASSETS.otherTexture())
                        .toData(ASSETS.unusedMaterial()))
                .catalog(),
            NO_PROJECT);

    assertEquals(Set.of(), usersOf(changed, ASSETS.unusedTexture()));
    assertTrue(
        usersOf(changed, ASSETS.otherTexture())
            .containsAll(Set.of(ASSETS.otherMaterial(), ASSETS.unusedMaterial())));
  }

  @Test
  void aNumberThatLooksLikeATagIsNone() {
    Tag mesh = ASSETS.unusedMesh();
    TagData sphereCentre = GAME.read(mesh).edit().put(0x50, ASSETS.otherTexture()).toData(mesh);

    assertEquals(
        usage.usedBy(mesh),
        new AssetUses(Browsed.with(sphereCentre).catalog(), NO_PROJECT).usedBy(mesh));
  }

  @Test
  void everythingThatTheMapDrawsHasATexture() {
    Scene scene =
        Scene.load(
            GAME,
            SceneSpec.ofMission(Browsed.SAMPLE.map(), Browsed.SAMPLE.mission()),
            Progress.none());
    for (ObjectKind kind :
        List.of(ObjectKind.STATIC, ObjectKind.PLACEMENT, ObjectKind.TREE, ObjectKind.TERRAIN)) {
      int shape =
          scene
              .ofKind(kind)
              .map(scene::shape)
              .filter(each -> each != Scene.NONE)
              .findFirst()
              .orElseThrow();
      Appearance looks = Appearance.of(GAME, GAME.entry(scene.shapes().get(shape).tag()));
      assertFalse(looks.textures().isEmpty(), kind::toString);
      assertTrue(
          looks.materials().contains(scene.shapes().mesh(shape).surfaces().getFirst().material()),
          kind::toString);
    }
  }

  private static Set<Tag> usersOf(AssetUses usage, Tag tag) {
    return usage.usersOf(tag, Progress.none());
  }
}
