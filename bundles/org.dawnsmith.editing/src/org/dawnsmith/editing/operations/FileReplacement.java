package org.dawnsmith.editing.operations;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.textures.internal.TextureImport;

/** Gives a tag what a file holds: a picture is imported into a texture, and bytes are copied. */
public final class FileReplacement {
  private static final int HEADER = 32;
  private static final int RESIDENT = 40;
  private static final int STREAMED = 48;
  private static final int MAGIC_SIZE = 4;

  /** Also those that cannot be imported, so that they are refused and not taken for texels. */
  private static final Pattern PICTURE =
      Pattern.compile("(?is).*\\.(png|dds|jpe?g|tga|bmp|gif|tiff?|webp|psd|exr)");

  private FileReplacement() {}

  /**
   * @param notes hears of what was done to make a picture fit
   */
  public static Operation operation(Tag tag, Path file, Consumer<String> notes) {
    return new Operation(
        "Replace " + tag,
        draft -> {
          TagData bytes = TagData.wrap(tag, SafeFiles.read(file, ProjectFolder.LARGEST_PAYLOAD));
          Catalog catalog = draft.state().editorResult(draft.monitor()).catalog();
          Operation chosen =
              catalog.find(tag).isPresent() && needsImport(catalog, bytes, file)
                  ? picture(textureFor(catalog, tag, file), 0, file, notes)
                  : bytes(bytes, notes);
          draft.perform(chosen);
        });
  }

  /**
   * As {@link ByteEdits#replace(TagData)}.
   *
   * @param notes hears of each object that its edit keeps elsewhere than the bytes have it
   */
  public static Operation bytes(TagData bytes, Consumer<String> notes) {
    Operation replace = ByteEdits.replace(bytes);
    return new Operation(
        replace.label(),
        draft -> {
          draft.perform(replace);
          for (ObjectEdit edit : draft.manifest().edits().values()) {
            if (edit.isChange()
                && edit.target().source().equals(bytes.tag())
                && isOverruled(draft, edit.target().key(), bytes)) {
              notes.accept(
                  edit.key() + " stays where its edit puts it; revert that key to drop the edit");
            }
          }
        });
  }

  private static boolean isOverruled(Draft draft, RowKey key, TagData bytes) {
    Catalog shown = draft.state().editorResult(draft.monitor()).keyedCatalog();
    var given =
        new OverlayCatalog(
            shown, List.of(new OverlayCatalog.Item(shown.entry(bytes.tag()), bytes)));
    try {
      InstalledLayout layout = draft.state().registry().layout(key);
      Values asked = layout.read(given, key);
      Values actual = layout.read(shown, key);
      return !asked.fields().stream().allMatch(field -> asked.agrees(actual, field));
    } catch (Refusal reportedBySave) {
      return false;
    }
  }

  /**
   * Imports a PNG, JPEG or DDS file into a texture, or into one face of it.
   *
   * @param notes hears of what was done to make the picture fit
   */
  public static Operation picture(Tag texture, int face, Path file, Consumer<String> notes) {
    String label = "Import Texture";
    return new Operation(
        label,
        draft -> {
          Catalog catalog = draft.state().editorResult(draft.monitor()).catalog();
          draft.perform(
              ByteEdits.replace(
                  label,
                  TextureImport.entries(catalog, texture, face, file, notes, draft.monitor())));
        });
  }

  /** Whether its name says so. */
  public static boolean isPicture(Path file) {
    return PICTURE.matcher(file.toString()).matches();
  }

  /**
   * For a file that is stored as it is, as another version of an entry.
   *
   * @throws Refusal if it is a picture
   */
  public static void requireBytes(Catalog catalog, TagData bytes, Path file) {
    if (needsImport(catalog, bytes, file)) {
      throw Refusal.in(
          file,
          "it does not hold the bytes of an entry like "
              + bytes.tag()
              + ". A picture can only be imported into a texture");
    }
  }

  private static boolean needsImport(Catalog catalog, TagData bytes, Path file) {
    TagData present = catalog.read(bytes.tag());
    if (isTexturePart(catalog.entry(bytes.tag()), HEADER) && bytes.length() != present.length()) {
      return true; // Every header has the same size, so the file is none.
    }
    // An entry that is itself such a file takes another as it is.
    return isPicture(file) && !Arrays.equals(magicOf(bytes), magicOf(present));
  }

  private static Tag textureFor(Catalog catalog, Tag tag, Path file) {
    Entry entry = catalog.entry(tag);
    if (entry.type() == STREAMED) {
      throw Refusal.about(
          tag, "it holds only the largest mips of a texture; give the picture to that texture");
    } else if (!isTexturePart(entry, HEADER) && !isTexturePart(entry, RESIDENT)) {
      throw Refusal.in(file, "it is a picture, and " + tag + " is not a texture");
    }
    Texture texture =
        Texture.read(catalog, entry.type() == HEADER ? tag : new Tag(entry.reference()));
    if (texture.images(0) > 1 && !file.toString().toLowerCase(Locale.ROOT).endsWith(".dds")) {
      throw Refusal.in(
          file,
          "texture "
              + texture.tag()
              + " has "
              + texture.images(0)
              + " faces or slices; use a DDS file, or choose a face on the asset editor's Texture tab");
    }
    return texture.tag();
  }

  private static boolean isTexturePart(Entry entry, int type) {
    return entry.type() == type
        && entry.subtype() >= 1
        && entry.subtype() <= Texture.Type.values().length;
  }

  private static byte[] magicOf(TagData data) {
    return data.bytes(0, Math.min(MAGIC_SIZE, data.length()));
  }
}
