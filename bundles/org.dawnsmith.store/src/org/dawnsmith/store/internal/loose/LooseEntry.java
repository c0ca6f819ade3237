package org.dawnsmith.store.internal.loose;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * A loose tag as it is built.
 *
 * @param bytes the file's data, with its references filled in
 */
public record LooseEntry(TftFile file, long wideHash, byte[] bytes) {
  /**
   * @throws Refusal naming the file, if it cannot be built
   */
  public static LooseEntry of(Path project, LooseFile stored, LooseFiles all, LooseLinks links) {
    TftFile file = TftFile.read(project, stored);
    byte[] bytes = links.compile(file);
    if (faultOfFile(file, stored, all).or(() -> faultOfData(file, bytes)).orElse(null)
        instanceof String fault) {
      throw Refusal.in(project.resolve(stored.path()), fault);
    }
    return new LooseEntry(file, links.wideHash(stored.name()), bytes);
  }

  public OverlayCatalog.Item as(Tag tag) {
    return new OverlayCatalog.Item(
        new Entry(tag, file.tagClass(), file.typeInfo(), bytes.length, Entry.Origin.ADDED),
        TagData.wrap(tag, bytes),
        file.gameName(),
        List.of(wideHash));
  }

  private static Optional<String> faultOfFile(TftFile file, LooseFile stored, LooseFiles all) {
    if (all.byName().get(stored.name()) instanceof LooseFile first && !first.equals(stored)) {
      return Optional.of("it has the same tag name as " + first.path() + "; remove one of them");
    } else if (!file.name().equals(stored.name())) {
      return Optional.of(
          "it holds the tag "
              + Texts.quote(file.name())
              + ", so it belongs at "
              + LooseFile.pathOf(file.name())
              + "; move it there, or clone that tag for a copy");
    } else if (!file.build().equals(Sha256.of(TftFile.BUILD_ID))) {
      return Optional.of("it was made for another build of the game than " + TftFile.BUILD_ID);
    }
    return file.references().stream()
        .filter(reference -> reference.isByName() && !all.byName().containsKey(reference.target()))
        .findFirst()
        .map(
            reference ->
                "the reference at 0x"
                    + Numbers.shortHex(reference.offset())
                    + " of its data names "
                    + Texts.quote(reference.target())
                    + ", and there is no "
                    + LooseFile.pathOf(reference.target()));
  }

  private static Optional<String> faultOfData(TftFile file, byte[] bytes) {
    if (!(file.layout() instanceof TftLayout layout)) {
      return Optional.empty();
    }
    ClassSet classes = layout.classSet();
    if (classes.sizeOf(file.tagClass()) == 0) {
      return Optional.of("its layout gives no size for its class, " + Numbers.hex(file.tagClass()));
    }
    return ParsedTag.of(classes, file.tagClass(), TagData.wrap(Tag.NONE, bytes)).faults().stream()
        .findFirst()
        .map(fault -> "its data does not fit its layout, " + fault);
  }
}
