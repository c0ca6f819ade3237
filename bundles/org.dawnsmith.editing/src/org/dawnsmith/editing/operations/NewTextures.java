package org.dawnsmith.editing.operations;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.textures.internal.NewTexture;
import org.dawnsmith.textures.internal.TextureTemplates;

/** Makes textures from pictures. {@link FileReplacement#picture} changes those that exist. */
public final class NewTextures {
  /** What the values of a texture are. */
  public enum Space {
    /** What a DDS file states; colours, for any other file. */
    AS_IN_FILE,
    /** Colours. */
    SRGB,
    /** Data, such as normals or roughness. */
    LINEAR
  }

  private NewTextures() {}

  /**
   * Saves a PNG or JPEG file as RGBA8 with all its mips, or a DDS file as it is. A texture of the
   * project with that name is replaced, and keeps its tag.
   *
   * @param notes hears a warning if the texture is very large
   */
  public static Operation fromFile(Path file, String name, Space space, Consumer<String> notes) {
    String label = "New Texture " + name;
    return new Operation(
        label,
        draft -> {
          AssetGroups.checkName(draft.manifest(), AssetGroup.Kind.TEXTURE, name);
          Installation game = draft.state().game();
          NewTexture texture =
              NewTexture.read(
                  file,
                  space == Space.AS_IN_FILE ? Optional.empty() : Optional.of(space == Space.SRGB),
                  draft.monitor());
          Tag template = new TextureTemplates(game).find(texture.dxgi());
          texture.warning(file.getFileName()).ifPresent(notes);
          var parts = new AssetParts(AssetGroup.Kind.TEXTURE);
          parts.texture("", game, template, texture.header(game.read(template)), texture.pixels());
          draft.perform(AssetGroups.save(label, name, parts));
        });
  }
}
