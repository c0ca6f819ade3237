package org.dawnsmith.store.internal.loose;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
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
  /** Each save builds all loose tags several times, and a copied destination has thousands. */
  private static final Map<LooseFile, LooseEntry> LAST_BUILT =
      Collections.synchronizedMap(new WeakHashMap<>());

  /**
   * @throws Refusal naming the file, if it cannot be built
   */
  public static LooseEntry of(Path project, LooseFile stored, LooseFiles all, LooseLinks links) {
    Optional<LooseEntry> last = Optional.ofNullable(LAST_BUILT.get(stored));
    TftFile file = last.map(LooseEntry::file).orElseGet(() -> TftFile.read(project, stored));
    byte[] compiled = links.compile(file);
    Optional<byte[]> sound =
        last.map(LooseEntry::bytes).filter(old -> Arrays.equals(old, compiled));
    Optional<String> fault =
        faultOfFile(file, stored, all)
            .or(() -> sound.isPresent() ? Optional.empty() : faultOfData(file, compiled));
    if (fault.isPresent()) {
      throw Refusal.in(project.resolve(stored.path()), fault.get());
    }
    var entry = new LooseEntry(file, links.wideHash(stored.name()), sound.orElse(compiled));
    LAST_BUILT.put(stored, entry);
    return entry;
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
