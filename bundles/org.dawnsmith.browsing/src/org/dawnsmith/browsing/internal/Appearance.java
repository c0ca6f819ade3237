package org.dawnsmith.browsing.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Model;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.scene.geometry.Surface;

/** The materials and textures that give an asset its looks, however many entries lie between. */
public record Appearance(Set<Tag> materials, Set<Tag> textures) {
  /** The geometry of a static mesh, an entity or a model. */
  public static Optional<Shape> shapeOf(Entry entry) {
    return switch (EntryKind.of(entry)) {
      case STATIC_MESH -> Optional.of(new StaticMesh(entry.tag()));
      case ENTITY -> Optional.of(new EntityModels(entry.tag()));
      case MODEL -> Optional.of(new Model(entry.tag()));
      default -> Optional.empty();
    };
  }

  /** Those of anything that an object can draw. What does not decode has none. */
  public static Appearance of(Catalog catalog, Entry entry) {
    try {
      // The entry alone does not say how trees and terrain are read, so their uses are followed.
      return shapeOf(entry)
          .map(shape -> of(catalog, shape.read(catalog)))
          .orElseGet(() -> of(catalog, materialsBelow(catalog, entry.tag())));
    } catch (EntryDamage shownByItsEditor) {
      return new Appearance(Set.of(), Set.of());
    }
  }

  /** Those of a mesh's surfaces. A material that does not decode is listed without textures. */
  public static Appearance of(Catalog catalog, Mesh mesh) {
    return of(catalog, mesh.surfaces().stream().map(Surface::material));
  }

  private static Appearance of(Catalog catalog, Stream<Tag> tags) {
    Set<Tag> materials =
        tags.filter(tag -> catalog.isOfClass(tag, Classes.MATERIAL)).collect(Collectors.toSet());
    return new Appearance(
        materials,
        materials.stream()
            .flatMap(tag -> texturesOf(catalog, tag).stream())
            .collect(Collectors.toSet()));
  }

  private static Stream<Tag> materialsBelow(Catalog catalog, Tag tag) {
    var usage = new AssetUses(catalog, Manifest.named(""));
    return usage.usedBy(tag).stream()
        .flatMap(
            used ->
                EntryKind.of(catalog.entry(used)) == EntryKind.MODEL
                    ? usage.usedBy(used).stream()
                    : Stream.of(used));
  }

  private static List<Tag> texturesOf(Catalog catalog, Tag material) {
    try {
      return Material.read(catalog, material).pixelTextures().stream()
          .map(Material.Binding::texture)
          .toList();
    } catch (EntryDamage shownByItsEditor) {
      return List.of();
    }
  }
}
