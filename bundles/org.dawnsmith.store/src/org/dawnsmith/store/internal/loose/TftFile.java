package org.dawnsmith.store.internal.loose;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a {@code .tft} file holds. Its arrays are never changed.
 *
 * @param build the SHA-256 of the game's build id
 * @param gameName by which the game finds the tag
 * @param data the tag as the game reads it, with a placeholder at each reference
 * @param references by ascending offset; only a file with a layout has any
 * @param meta another editor's state
 */
public record TftFile(
    String name,
    int tagClass,
    int typeInfo,
    String build,
    @Nullable String gameName,
    @Nullable TftLayout layout,
    byte[] data,
    List<TftReference> references,
    @Nullable String info,
    byte @Nullable [] meta) {
  /** The limit of a file, and of its text form. */
  public static final int LARGEST = 128 << 20;

  static final String BUILD_ID = "86657";
  private static final String SOURCE = "source_tag";
  private static final String COPY_OF = "copy_of";

  /**
   * @param shown what a refusal calls the file
   * @throws Refusal with the place and the cause, unless writing the result gives these bytes
   */
  public static TftFile read(Path shown, byte[] bytes) {
    return TftReader.read(shown, bytes);
  }

  public static TftFile read(Path project, LooseFile file) {
    return read(project.resolve(file.path()), file.bytes());
  }

  /** Whether bytes start as such a file does. */
  public static boolean isOne(byte[] bytes) {
    return new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1)
        .equals(TftWriter.MAGIC);
  }

  /**
   * The descriptions that a tag is read by: those in its file, if it is a loose one that has any.
   *
   * @param known for any other tag, and for what a file cannot hold of a description
   */
  public static ClassSet classesOf(Manifest manifest, Tag tag, ClassSet known) {
    return manifest.looseFiles().at(tag).orElse(null) instanceof LooseFile file
            && read(Path.of(""), file).layout instanceof TftLayout own
        ? own.completedBy(known)
        : known;
  }

  public byte[] toBytes() {
    return TftWriter.write(this);
  }

  /** The installed tag that it was cloned from. */
  public Optional<Tag> source() {
    return inInfo(SOURCE).or(() -> inInfo(COPY_OF));
  }

  /** With another name. References to itself follow. */
  public TftFile named(String newName) {
    List<TftReference> followed =
        references.stream()
            .map(
                old ->
                    old.target().equals(name)
                        ? new TftReference(old.offset(), old.kind(), old.flags(), newName)
                        : old)
            .toList();
    return new TftFile(
        newName, tagClass, typeInfo, build, gameName, layout, data, followed, info, meta);
  }

  /** As the project's first clone of an installed tag, or as a later one. */
  public TftFile from(Tag source, boolean isFirst) {
    String origin = "{\"" + (isFirst ? SOURCE : COPY_OF) + "\":\"0x" + source + "\"}";
    return new TftFile(
        name, tagClass, typeInfo, build, gameName, layout, data, references, origin, meta);
  }

  TftFile withData(byte[] newData, List<TftReference> newReferences) {
    return new TftFile(
        name, tagClass, typeInfo, build, gameName, layout, newData, newReferences, info, meta);
  }

  /** The info is free text, which need not be JSON. */
  private Optional<Tag> inInfo(String key) {
    try {
      return info instanceof String text
          ? Tag.parse(new JsonFile(Path.of(""), text).root().get(key).string())
          : Optional.empty();
    } catch (Refusal saysNothing) {
      return Optional.empty();
    }
  }
}
