package org.dawnsmith.render.internal.gl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.internal.skin.Puppet;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.jdt.annotation.Nullable;

/** The meshes and textures of one scene, in the driver's memory. */
final class SceneAssets {
  private static final long MESH_BUDGET = 1024L << 20;
  private static final long ACTOR_BUDGET = 256L << 20;
  private static final long TEXTURE_BUDGET = 512L << 20;
  private static final int MESHES_AWAITED = 128;
  private static final int TEXTURES_AWAITED = 32;

  private final Scene scene;
  private final Driver driver;
  private final Residency<Integer, GpuMesh> meshes;
  private final Residency<Puppet.Part, GpuMesh> actors;
  private final Residency<Tag, GpuTexture> textures;
  private final List<Residency<Integer, GpuMesh>.Slot> byShape = new ArrayList<>();
  private final Map<Tag, Problem> badMaterials = new ConcurrentHashMap<>();
  private volatile Catalog catalog;

  SceneAssets(Scene scene, Driver driver, Executor worker, Runnable onArrival) {
    this.driver = driver;
    this.scene = scene;
    catalog = scene.catalog();
    meshes =
        new Residency<>(
            MESH_BUDGET,
            MESHES_AWAITED,
            worker,
            onArrival,
            shape -> decodeMesh(scene.shapes().mesh(shape)));
    actors =
        new Residency<>(
            ACTOR_BUDGET, MESHES_AWAITED, worker, onArrival, part -> decodeMesh(part.mesh()));
    textures =
        new Residency<>(TEXTURE_BUDGET, TEXTURES_AWAITED, worker, onArrival, this::decodeTexture);
  }

  /** The longest side for a texture that loads when that much of the budget is taken. */
  private static int textureSide(float fullness) {
    return fullness < 0.4f ? 1024 : fullness < 0.7f ? 256 : fullness < 0.9f ? 64 : 16;
  }

  /** Null until it has loaded. */
  @Nullable
  GpuMesh mesh(int shape) {
    while (byShape.size() <= shape) {
      byShape.add(meshes.slot(byShape.size()));
    }
    return byShape.get(shape).get();
  }

  /** Null until it has loaded. */
  @Nullable
  GpuMesh mesh(Puppet.Part part) {
    return actors.slot(part).get();
  }

  /** Answers whether any mesh or texture is new. */
  boolean beginFrame() {
    return meshes.beginFrame() | actors.beginFrame() | textures.beginFrame();
  }

  boolean isSettled() {
    return meshes.isSettled() && actors.isSettled() && textures.isSettled();
  }

  void reload(int shape) {
    meshes.slot(shape).invalidate();
  }

  void follow(Set<Tag> changed) {
    catalog = scene.catalog();
    badMaterials.keySet().removeAll(changed);
    meshes.invalidate(changed);
    actors.invalidate(changed);
    textures.invalidate(changed);
  }

  Stream<Problem> problems() {
    return Stream.of(
            badMaterials.values().stream(),
            meshes.problems(),
            actors.problems(),
            textures.problems())
        .flatMap(Function.identity())
        .sorted(Comparator.comparing(Problem::message));
  }

  void free() {
    meshes.free();
    actors.free();
    textures.free();
  }

  void abandon() {
    meshes.abandon();
    actors.abandon();
    textures.abandon();
  }

  private Supplier<GpuTexture> decodeTexture(Tag tag) {
    return GpuTexture.decode(catalog, tag, textureSide(textures.fullness()), driver);
  }

  private Supplier<GpuMesh> decodeMesh(Mesh mesh) {
    var layout = new GpuMesh.Layout(mesh);
    var sources = new HashSet<Tag>();
    var colours = new HashMap<Tag, Tag>();
    var ownBlending = new HashSet<Tag>();
    layout
        .materials()
        .distinct()
        .filter(material -> !material.isNone())
        .forEach(
            material ->
                colourOf(material, sources, ownBlending)
                    .ifPresent(texture -> colours.put(material, texture.tag())));
    var masks = new HashMap<Tag, Material.Mask>();
    layout
        .cutOutMaterials()
        .filter(colours::containsKey)
        .forEach(tag -> Material.read(catalog, tag).mask().ifPresent(mask -> masks.put(tag, mask)));
    return () -> {
      var holes = new HashMap<Tag, GpuMesh.Holes>();
      masks.forEach(
          (material, mask) ->
              holes.put(material, new GpuMesh.Holes(textures.slot(mask.texture()), mask.cutoff())));
      var slots = new HashMap<Tag, Residency<Tag, GpuTexture>.Slot>();
      colours.forEach((material, texture) -> slots.put(material, textures.slot(texture)));
      return new GpuMesh(layout, slots, holes, ownBlending, sources);
    };
  }

  private Optional<Texture> colourOf(Tag tag, Set<Tag> sources, Set<Tag> ownBlending) {
    sources.add(tag);
    try {
      Material material = Material.read(catalog, tag);
      material.pixelTextures().forEach(binding -> sources.add(binding.texture()));
      if (material.overridesBlending()) {
        ownBlending.add(tag);
      }
      return material.colourTexture(catalog);
    } catch (Refusal refusal) {
      badMaterials.put(
          tag,
          Problem.warning("A material is drawn grey: " + refusal.getMessage())
              .about(tag.toString()));
      return Optional.empty();
    }
  }
}
