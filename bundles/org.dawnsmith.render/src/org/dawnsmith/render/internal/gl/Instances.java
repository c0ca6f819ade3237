package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.render.internal.view.DrawList;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.WorldMatrices;
import org.joml.Matrix4x3f;
import org.lwjgl.BufferUtils;

/**
 * What is being drawn: a table of matrices that stays in the driver's memory, and a list of numbers
 * in it, one for each instance.
 */
final class Instances {
  private static final int LOCATION = 3;
  private static final int MATRIX_BYTES = WorldMatrices.SIZE * Float.BYTES;
  private static final int TEXELS_PER_MATRIX = 3;

  /** How many matrices go to the driver at a time. */
  private static final int PAGE = 256;

  private final int numberBuffer = glGenBuffers();
  private final int matrixBuffer = glGenBuffers();
  private final int matrixTexture = glGenTextures();
  private final Matrix4x3f matrix = new Matrix4x3f();
  private final FloatBuffer page = BufferUtils.createFloatBuffer(PAGE * WorldMatrices.SIZE);
  private final Uploader numbers = new Uploader();
  private final Uploader pages = new Uploader();
  private int capacity;

  /** Makes the bound vertex array take a number for each instance. */
  static void enable() {
    glEnableVertexAttribArray(LOCATION);
    glVertexAttribDivisor(LOCATION, 1);
  }

  /**
   * Makes the table hold a scene's matrices.
   *
   * @param stale the objects that the table is behind on; it is cleared
   * @throws Refusal if the driver cannot hold so many
   */
  void follow(Scene scene, BitSet stale) {
    if (capacity != scene.capacity()) {
      allocate(scene.capacity());
      stale.set(0, scene.size());
    }
    for (int first = stale.nextSetBit(0); first >= 0; first = stale.nextSetBit(first + PAGE)) {
      page.clear();
      for (int object = first; object < Math.min(first + PAGE, scene.size()); object++) {
        scene.matrices().copy(object, page);
      }
      sendPage(first);
    }
    stale.clear();
  }

  /** Lists objects of the scene that the table follows. */
  void upload(DrawList list) {
    glBindBuffer(GL_ARRAY_BUFFER, numberBuffer);
    numbers.stream(GL_ARRAY_BUFFER, list.objects());
  }

  /** Fills the table with poses, and lists them all. */
  void upload(List<Pose> poses) {
    if (capacity < poses.size()) {
      allocate(2 * poses.size());
      glBindBuffer(GL_ARRAY_BUFFER, numberBuffer);
      glBufferData(GL_ARRAY_BUFFER, IntStream.range(0, capacity).toArray(), GL_STATIC_DRAW);
    }
    for (int first = 0; first < poses.size(); first += PAGE) {
      page.clear();
      for (int i = first; i < Math.min(first + PAGE, poses.size()); i++) {
        WorldMatrices.of(poses.get(i), matrix).get(page);
        page.position(page.position() + WorldMatrices.SIZE);
      }
      sendPage(first);
    }
  }

  /**
   * Points the bound vertex array at the list from some place on, as OpenGL 3.3 has no base
   * instance.
   */
  void startAt(int place) {
    glActiveTexture(GL_TEXTURE0 + ShaderProgram.MATRIX_UNIT);
    glBindTexture(GL_TEXTURE_BUFFER, matrixTexture);
    glActiveTexture(GL_TEXTURE0 + ShaderProgram.COLOUR_UNIT);
    glBindBuffer(GL_ARRAY_BUFFER, numberBuffer);
    glVertexAttribIPointer(LOCATION, 1, GL_INT, 0, (long) place * Integer.BYTES);
  }

  private void allocate(int count) {
    int most = glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) / TEXELS_PER_MATRIX;
    if (count > most) {
      throw new Refusal(
          "The graphics driver can place "
              + most
              + " objects, not "
              + count
              + "; update the driver");
    }
    capacity = count;
    glBindBuffer(GL_TEXTURE_BUFFER, matrixBuffer);
    glBufferData(GL_TEXTURE_BUFFER, (long) count * MATRIX_BYTES, GL_DYNAMIC_DRAW);
    glActiveTexture(GL_TEXTURE0 + ShaderProgram.MATRIX_UNIT);
    glBindTexture(GL_TEXTURE_BUFFER, matrixTexture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, matrixBuffer);
    glActiveTexture(GL_TEXTURE0 + ShaderProgram.COLOUR_UNIT);
  }

  private void sendPage(int first) {
    glBindBuffer(GL_TEXTURE_BUFFER, matrixBuffer);
    pages.patch(GL_TEXTURE_BUFFER, (long) first * MATRIX_BYTES, page.flip());
  }
}
