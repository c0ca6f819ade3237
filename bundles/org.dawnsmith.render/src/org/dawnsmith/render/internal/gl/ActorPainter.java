package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.render.internal.view.Style;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.internal.skin.Actor;
import org.dawnsmith.scene.internal.skin.BonePalette;

/**
 * Draws actors. Those at rest take one call for each part of a model; the driver skins the others.
 */
final class ActorPainter {
  private static final int MARKER_COLOUR = 0xFFF2B04A;

  private final ModelPainter models;
  private final Instances instances = new Instances();
  private final ShaderProgram lit = new ShaderProgram("model", "lit", "SKINNED");
  private final ShaderProgram blended = new ShaderProgram("model", "lit", "SKINNED", "BLENDED");
  private final ShaderProgram mask = new ShaderProgram("model", "mask", "SKINNED");
  private final ShaderProgram marker = new ShaderProgram("model", "tinted", "UNSCALED");
  private final ShaderProgram markerMask = new ShaderProgram("model", "mask", "UNSCALED");
  private final int paletteBuffer = glGenBuffers();
  private final int paletteTexture = glGenTextures();

  ActorPainter(ModelPainter models) {
    this.models = models;

    glBindBuffer(GL_TEXTURE_BUFFER, paletteBuffer);
    glBufferData(GL_TEXTURE_BUFFER, new float[4], GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + ShaderProgram.PALETTE_UNIT);
    glBindTexture(GL_TEXTURE_BUFFER, paletteTexture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, paletteBuffer);
    glActiveTexture(GL_TEXTURE0 + ShaderProgram.COLOUR_UNIT);
  }

  /** Blending must be off. */
  void paintOpaque(List<Actor> actors, SceneAssets assets) {
    paintModels(actors, assets, lit, Surface.Pass.OPAQUE);
    marker.use(MARKER_COLOUR);
    paintMarkers(actors);
  }

  /** Blending must be on. */
  void paintBlended(List<Actor> actors, SceneAssets assets) {
    ModelPainter.beginVeil();
    paintModels(actors, assets, blended, Surface.Pass.ALPHA);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    paintModels(actors, assets, blended, Surface.Pass.ADDITIVE);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    ModelPainter.endVeil();
  }

  void paintSilhouettes(List<Actor> actors, SceneAssets assets) {
    paintModels(actors, assets, mask, Surface.Pass.OPAQUE);
    markerMask.use();
    paintMarkers(actors);
  }

  private void paintMarkers(List<Actor> actors) {
    paint(
        models.marker(Style.PLAIN_MARKER),
        Surface.Pass.OPAQUE,
        actors.stream().filter(actor -> actor.part().isEmpty()).map(Actor::pose).toList());
  }

  private void paintModels(
      List<Actor> actors, SceneAssets assets, ShaderProgram program, Surface.Pass pass) {
    program.use();
    var atRest = new LinkedHashMap<GpuMesh, List<Pose>>();
    for (Actor actor : actors) {
      GpuMesh mesh = actor.part().isPresent() ? assets.mesh(actor.part().get()) : null;
      if (mesh == null || Stream.of(mesh.parts(0)).noneMatch(part -> part.pass() == pass)) {
        continue;
      }
      if (actor.palette().isPresent() && mesh.isSkinned()) {
        BonePalette palette = actor.palette().get();
        glBindBuffer(GL_TEXTURE_BUFFER, paletteBuffer);
        glBufferData(GL_TEXTURE_BUFFER, palette.vectors(), GL_STREAM_DRAW);
        program.set("vectorsPerBone", palette.kind().vectorsPerBone());
        paint(mesh, pass, List.of(actor.pose()));
      } else {
        atRest.computeIfAbsent(mesh, key -> new ArrayList<>()).add(actor.pose());
      }
    }
    program.set("vectorsPerBone", 0);
    atRest.forEach((mesh, poses) -> paint(mesh, pass, poses));
  }

  private void paint(GpuMesh mesh, Surface.Pass pass, List<Pose> poses) {
    if (!poses.isEmpty()) {
      instances.upload(poses);
      models.draw(mesh, 0, pass, instances, 0, poses.size());
    }
  }
}
