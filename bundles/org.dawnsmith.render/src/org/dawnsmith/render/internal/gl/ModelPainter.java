package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.render.internal.view.DrawList;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.render.internal.view.Style;
import org.dawnsmith.scene.geometry.Scatter;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.internal.world.Scene;

/** Draws lists of objects, with one call for each part of each batch. */
final class ModelPainter {
  private static final List<Style> STYLES = List.of(Style.values());
  private static final int UNTEXTURED = 0xA8A8A8;

  /** The plain grey would turn a faint glow into a bright sheet. */
  private static final int UNTEXTURED_GLOW = 0x505050;

  private final ShaderProgram solid = new ShaderProgram("model", "lit");
  private final ShaderProgram foliage = new ShaderProgram("model", "lit", "CUT_OUT");
  private final ShaderProgram holed = new ShaderProgram("model", "lit", "HOLED");
  private final ShaderProgram water = new ShaderProgram("model", "lit", "WATER");
  private final ShaderProgram blended = new ShaderProgram("model", "lit", "BLENDED");
  private final ShaderProgram tinted = new ShaderProgram("model", "tinted");
  private final ShaderProgram marker = new ShaderProgram("model", "tinted", "UNSCALED");
  private final ShaderProgram flat = new ShaderProgram("model", "flat");
  private final ShaderProgram maskCutOut = new ShaderProgram("model", "mask", "CUT_OUT");
  private final ShaderProgram maskHoled = new ShaderProgram("model", "mask", "HOLED");
  private final ShaderProgram maskMarker = new ShaderProgram("model", "mask", "UNSCALED");
  private final ShaderProgram mask = new ShaderProgram("model", "mask");
  private final GpuTexture grey = GpuTexture.plain(UNTEXTURED);
  private final GpuTexture dimGrey = GpuTexture.plain(UNTEXTURED_GLOW);
  private final Map<Style, GpuMesh> markers = new EnumMap<>(Style.class);
  private final Instances instances = new Instances();
  private final Instances ghostPoses = new Instances();
  private final Instances plantPoses = new Instances();

  ModelPainter() {
    MarkerMeshes.LAYOUTS.forEach(
        (style, layout) ->
            markers.put(style, new GpuMesh(layout, new HashMap<>(), Map.of(), Set.of(), Set.of())));
  }

  /** Takes in the matrices of a scene's objects that have moved, and clears that set. */
  void follow(Scene scene, BitSet moved) {
    instances.follow(scene, moved);
  }

  /** Draws what hides all that is behind it. Blending must be off. */
  void paintOpaque(DrawList list, SceneAssets assets) {
    instances.upload(list);
    opaque(list, assets, Style.SOLID, solid);
    drawCutOuts(list, assets, holed);
    opaque(list, assets, Style.FOLIAGE, foliage);
    opaque(list, assets, Style.GROUND_PLANTS, foliage);
    opaque(list, assets, Style.WATER, water);
    for (int i = 0; i < STYLES.size(); i++) {
      if (STYLES.get(i).isMarker()) {
        marker.use(STYLES.get(i).tint());
        draw(list, assets, STYLES.get(i), Surface.Pass.OPAQUE);
      }
    }
    // A dome must not hide the map from outside, nor a far sea the water that lies just above it.
    glEnable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 8);
    opaque(list, assets, Style.BACKDROP, solid);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CULL_FACE);
  }

  /** Draws the rest of the list that {@link #paintOpaque} was given last. Blending must be on. */
  void paintBlended(DrawList list, SceneAssets assets) {
    translucent(list, assets, Style.BACKDROP);
    translucent(list, assets, Style.SOLID);
    translucent(list, assets, Style.FOLIAGE);
    translucent(list, assets, Style.GROUND_PLANTS);
    translucent(list, assets, Style.WATER);
    beginVeil();
    veil(list, assets, Style.VOLUME);
    veil(list, assets, Style.COLLISION);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    flat.use(Style.COLLISION.tint());
    draw(list, assets, Style.COLLISION, Surface.Pass.OPAQUE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    endVeil();
  }

  /** Draws each object in one colour, for a shadow map or a mask. */
  void paintSilhouettes(DrawList list, SceneAssets assets) {
    instances.upload(list);
    for (int i = 0; i < STYLES.size(); i++) {
      Style style = STYLES.get(i);
      boolean hasHoles = style == Style.FOLIAGE || style == Style.GROUND_PLANTS;
      (style.isMarker() ? maskMarker : hasHoles ? maskCutOut : mask).use();
      draw(list, assets, style, Surface.Pass.OPAQUE);
      draw(list, assets, style, Surface.Pass.ALPHA);
    }
    drawCutOuts(list, assets, maskHoled);
  }

  void paintGhosts(List<Sketch.Ghost> ghosts, SceneAssets assets) {
    beginVeil();
    for (int i = 0; i < ghosts.size(); i++) {
      Sketch.Ghost ghost = ghosts.get(i);
      GpuMesh mesh = assets.mesh(ghost.shape());
      if (mesh != null) {
        tinted.use(ghost.colour());
        ghostPoses.upload(List.of(ghost.pose()));
        draw(mesh, 0, Surface.Pass.OPAQUE, ghostPoses, 0, 1);
        drawCutOuts(mesh, 0, tinted, ghostPoses, 0, 1);
      }
    }
    endVeil();
  }

  private void opaque(DrawList list, SceneAssets assets, Style style, ShaderProgram program) {
    program.use();
    draw(list, assets, style, Surface.Pass.OPAQUE);
  }

  private void translucent(DrawList list, SceneAssets assets, Style style) {
    beginVeil();
    blended.use();
    draw(list, assets, style, Surface.Pass.ALPHA);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    draw(list, assets, style, Surface.Pass.ADDITIVE);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    endVeil();
  }

  private void veil(DrawList list, SceneAssets assets, Style style) {
    tinted.use(style.tint());
    draw(list, assets, style, Surface.Pass.OPAQUE);
  }

  /**
   * Decals, collision and volumes often lie exactly on other surfaces, and must win against them.
   */
  static void beginVeil() {
    glDepthMask(false);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(-1, -8);
  }

  static void endVeil() {
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_POLYGON_OFFSET_LINE);
    glDepthMask(true);
  }

  private void draw(DrawList list, SceneAssets assets, Style style, Surface.Pass pass) {
    for (int batch = 0; batch < list.batches(); batch++) {
      if (list.style(batch) == style) {
        GpuMesh mesh = style.isMarker() ? markers.get(style) : assets.mesh(list.shape(batch));
        if (mesh != null && mesh.scatter().isPresent()) {
          drawPlants(list, batch, mesh, pass);
        } else if (mesh != null) {
          draw(mesh, list.level(batch), pass, instances, list.first(batch), list.count(batch));
        }
      }
    }
  }

  /** They have a program of their own, as one that can discard is slower for all it draws. */
  private void drawCutOuts(DrawList list, SceneAssets assets, ShaderProgram program) {
    for (int batch = 0; batch < list.batches(); batch++) {
      GpuMesh mesh = list.style(batch) == Style.SOLID ? assets.mesh(list.shape(batch)) : null;
      if (mesh != null && mesh.hasHoles()) {
        program.use();
        drawCutOuts(
            mesh, list.level(batch), program, instances, list.first(batch), list.count(batch));
      }
    }
  }

  private void drawCutOuts(
      GpuMesh mesh, int level, ShaderProgram program, Instances placed, int first, int count) {
    for (GpuMesh.Part part : mesh.parts(level)) {
      if (part.holes() instanceof GpuMesh.Holes holes) {
        var slot = part.texture();
        GpuTexture texture = slot == null ? null : slot.get();
        GpuTexture pattern = holes.mask().get();
        mesh.bind();
        placed.startAt(first);
        program.set("cutoff", pattern == null ? 0 : holes.cutoff());
        glActiveTexture(GL_TEXTURE0 + ShaderProgram.HOLES_UNIT);
        (pattern == null ? grey : pattern).bind();
        glActiveTexture(GL_TEXTURE0 + ShaderProgram.COLOUR_UNIT);
        (texture == null ? grey : texture).bind();
        part.draw(count);
      }
    }
  }

  private void drawPlants(DrawList list, int batch, GpuMesh mesh, Surface.Pass pass) {
    Scatter scatter = mesh.scatter().orElseThrow();
    for (int band = 0; band < scatter.bands().size(); band++) {
      List<Pose> poses =
          mesh.band(band).draws(pass)
              ? list.plants(batch, scatter, scatter.bands().get(band))
              : List.of();
      if (!poses.isEmpty()) {
        plantPoses.upload(poses);
        draw(mesh.band(band), 0, pass, plantPoses, 0, poses.size());
      }
    }
  }

  GpuMesh marker(Style style) {
    return markers.get(style);
  }

  void draw(GpuMesh mesh, int level, Surface.Pass pass, Instances placed, int first, int count) {
    boolean bound = false;
    for (GpuMesh.Part part : mesh.parts(level)) {
      if (part.pass() != pass || part.holes() != null) {
        continue;
      }
      var slot = part.texture();
      GpuTexture texture = slot == null ? null : slot.get();

      if (!bound) {
        mesh.bind();
        placed.startAt(first);
        bound = true;
      }
      GpuTexture plain = pass == Surface.Pass.ADDITIVE ? dimGrey : grey;
      (texture == null ? plain : texture).bind();
      part.draw(count);
    }
  }
}
