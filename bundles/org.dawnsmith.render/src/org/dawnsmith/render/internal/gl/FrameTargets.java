package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.dawnsmith.core.Refusal;

/**
 * The off-screen images of a frame: the anti-aliased scene, the finished picture, and the mask of
 * what is outlined.
 */
final class FrameTargets {
  private final int samples;

  private final int scene = glGenFramebuffers();
  private final int sceneColour = glGenRenderbuffers();
  private final int sceneDepth = glGenRenderbuffers();
  private final int picture = glGenFramebuffers();
  private final int pictureColour = glGenRenderbuffers();
  private final int mask = glGenFramebuffers();
  private final int maskTexture = glGenTextures();
  private final int maskDepth = glGenRenderbuffers();
  private int width;
  private int height;

  /**
   * @param wantedSamples for each pixel of the scene; 0 for no anti-aliasing
   */
  FrameTargets(int wantedSamples) {
    samples = Math.min(wantedSamples, glGetInteger(GL_MAX_SAMPLES));
  }

  /** Gives a texture a size, with no mips, and leaves it bound. */
  static void allocate(int texture, int internalFormat, int format, int width, int height) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, width, height, 0, format, GL_UNSIGNED_BYTE, 0L);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }

  /**
   * @throws Refusal if the driver cannot make images of that size
   */
  void resize(int newWidth, int newHeight) {
    if (newWidth == width && newHeight == height) {
      return;
    }
    width = newWidth;
    height = newHeight;

    glBindFramebuffer(GL_FRAMEBUFFER, scene);
    attach(sceneColour, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    attach(sceneDepth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
    checkComplete();
    glBindFramebuffer(GL_FRAMEBUFFER, picture);
    attach(pictureColour, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
    checkComplete();
    glBindFramebuffer(GL_FRAMEBUFFER, mask);
    allocate(maskTexture, GL_RGBA8, GL_RGBA, width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, maskTexture, 0);
    attach(maskDepth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, 0);
    checkComplete();
  }

  void beginScene() {
    glBindFramebuffer(GL_FRAMEBUFFER, scene);
    glViewport(0, 0, width, height);
    glClear(GL_DEPTH_BUFFER_BIT);
  }

  void beginMask() {
    glBindFramebuffer(GL_FRAMEBUFFER, mask);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  }

  /**
   * Turns the scene into the picture, to be drawn on further, and binds the mask as the colour
   * texture.
   */
  void beginPicture() {
    copy(scene, picture, width, height);
    glBindTexture(GL_TEXTURE_2D, maskTexture);
  }

  void copyToWindow(int windowWidth, int windowHeight) {
    copy(picture, 0, windowWidth, windowHeight);
  }

  Picture read() {
    var rows = new int[width * height];
    glBindFramebuffer(GL_FRAMEBUFFER, picture);
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, rows);
    return new Picture(width, height, rows);
  }

  private void copy(int from, int to, int toWidth, int toHeight) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(
        0,
        0,
        width,
        height,
        0,
        0,
        toWidth,
        toHeight,
        GL_COLOR_BUFFER_BIT,
        toWidth == width ? GL_NEAREST : GL_LINEAR);
  }

  private void attach(int renderbuffer, int attachment, int format, int sampleCount) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, sampleCount, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
  }

  private void checkComplete() {
    if (glGetError() != GL_NO_ERROR
        || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      String size = width + " x " + height;
      width = 0;
      throw new Refusal(
          "The graphics driver cannot make a picture of " + size + " pixels; choose a smaller one");
    }
  }
}
