package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.render.internal.view.Sketch;

/**
 * A vertex and a fragment shader from this package's {@code shaders} folder. Each starts with
 * {@code common.glsl}. They are compiled when first used, since most maps need only some.
 */
final class ShaderProgram {
  static final int COLOUR_UNIT = 0;
  static final int SHADOW_UNIT = 1;
  static final int PALETTE_UNIT = 2;
  static final int MATRIX_UNIT = 3;
  static final int HOLES_UNIT = 4;

  private final String vertex;
  private final String fragment;
  private final String[] defined;
  private int id;
  private int tint;
  private boolean isLinked;

  /**
   * @param defined names that the shaders can test for
   */
  ShaderProgram(String vertex, String fragment, String... defined) {
    this.vertex = vertex;
    this.fragment = fragment;
    this.defined = defined.clone();
  }

  private void link() {
    glDeleteProgram(id);
    id = glCreateProgram();
    String head =
        "#version 330 core\n"
            + Stream.of(defined).map(name -> "#define " + name + "\n").collect(Collectors.joining())
            + source("common.glsl");
    attach(GL_VERTEX_SHADER, head, vertex + ".vert");
    attach(GL_FRAGMENT_SHADER, head, fragment + ".frag");
    glLinkProgram(id);
    if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
      throw GlSurface.unusable(
          "the driver does not link the shader "
              + fragment
              + ": "
              + glGetProgramInfoLog(id).strip(),
          null);
    }
    glUseProgram(id);
    glUniform1i(glGetUniformLocation(id, "colours"), COLOUR_UNIT);
    glUniform1i(glGetUniformLocation(id, "shadowMap"), SHADOW_UNIT);
    glUniform1i(glGetUniformLocation(id, "matrices"), MATRIX_UNIT);
    glUniform1i(glGetUniformLocation(id, "palette"), PALETTE_UNIT);
    glUniform1i(glGetUniformLocation(id, "holes"), HOLES_UNIT);
    tint = glGetUniformLocation(id, "tint");
    isLinked = true;
  }

  /**
   * @throws Refusal if the driver does not take the shaders
   */
  void use() {
    if (!isLinked) {
      link();
    }
    glUseProgram(id);
  }

  /** Uses the program with an ARGB colour. */
  void use(int colour) {
    use();
    glUniform4f(
        tint,
        Sketch.channel(colour, 2),
        Sketch.channel(colour, 1),
        Sketch.channel(colour, 0),
        Sketch.channel(colour, 3));
  }

  /** Sets a uniform of the program, which must be in use. */
  void set(String uniform, int value) {
    glUniform1i(glGetUniformLocation(id, uniform), value);
  }

  void set(String uniform, float value) {
    glUniform1f(glGetUniformLocation(id, uniform), value);
  }

  private void attach(int type, String head, String file) {
    int shader = glCreateShader(type);
    glShaderSource(shader, head + source(file));
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw GlSurface.unusable(
          "the driver does not compile the shader "
              + file
              + ": "
              + glGetShaderInfoLog(shader).strip(),
          null);
    }
    glAttachShader(id, shader);
    glDeleteShader(shader);
  }

  private static String source(String file) {
    try (InputStream in = ShaderProgram.class.getResourceAsStream("shaders/" + file)) {
      return new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
