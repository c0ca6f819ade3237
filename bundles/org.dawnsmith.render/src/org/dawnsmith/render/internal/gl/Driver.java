package org.dawnsmith.render.internal.gl;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GLCapabilities;

/**
 * What the graphics driver can do beyond OpenGL 3.3.
 *
 * @param software whether it draws on the processor, where compressed textures and fine filtering
 *     are slow
 */
record Driver(
    boolean software, boolean s3tc, boolean bptc, boolean anisotropy, int longestTextureSide) {
  static Driver current() {
    GLCapabilities offered = GL.getCapabilities();
    return new Driver(
        String.valueOf(GL11.glGetString(GL11.GL_RENDERER)).matches("(llvm|soft)pipe.*"),
        offered.GL_EXT_texture_compression_s3tc && offered.GL_EXT_texture_sRGB,
        offered.GL_ARB_texture_compression_bptc,
        offered.GL_EXT_texture_filter_anisotropic,
        GL11.glGetInteger(GL11.GL_MAX_TEXTURE_SIZE));
  }
}
