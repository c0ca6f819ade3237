package org.dawnsmith.editing.internal.readback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.internal.loose.LooseBuild;
import org.dawnsmith.fields.internal.StructureCheck;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.loadcheck.internal.references.EntryReferences;
import org.dawnsmith.loadcheck.internal.references.ReferenceReader;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Values;
import org.dawnsmith.occlusion.Tomes;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.IdMap;
import org.dawnsmith.scene.geometry.TreeModel;

/**
 * The readers that need only a tag's own bytes. Those are what a save can insist on, since a header
 * and its data, say, are replaced one after the other.
 */
public final class OwnBytes {
  private static final int BUFFER_HEADER = 32;
  private static final int VERTICES = 4;
  private static final int INDICES = 6;

  /** The first bytes of PNG and DDS files. */
  private static final List<byte[]> PICTURES =
      List.of(
          HexFormat.of().parseHex("89504E470D0A1A0A"), HexFormat.of().parseHex("444453207C000000"));

  private OwnBytes() {}

  /**
   * Why new bytes of a tag cannot be read, if they cannot.
   *
   * @param original the installed tag that they replace or come from; it may be absent
   */
  public static Optional<Problem> faultOf(
      Catalog changed, Tag tag, Catalog installed, Tag original) {
    var readers = new ArrayList<TagReader>();
    readers.add(OwnBytes::notAPicture);
    readers.add(OwnBytes::structure);
    Entry changedEntry = changed.entry(tag);
    boolean isResized =
        installed.find(original).filter(old -> old.size() != changedEntry.size()).isPresent();
    // A tag of any class has a size word if its original has one.
    if (Structures.hasClass(changedEntry)
        && (isResized || Structures.nameOf(changedEntry).isPresent())) {
      readers.add(OwnBytes::sizeWord);
    }
    readers.add(OwnBytes::references);
    readers.add(OwnBytes::ownFormat);
    readers.add(OwnBytes::knownShapes);
    readers.add(OwnBytes::materialsOfAStatic);
    if (isTome(installed, original)) {
      readers.add((catalog, entry) -> Tomes.verify(catalog.read(entry.tag())));
    }
    return TagReader.firstFault(readers, changed, tag, installed, original);
  }

  /** Nothing in the entry table marks a tome, and pixels and vertices need not be read to tell. */
  private static boolean isTome(Catalog installed, Tag tag) {
    return installed
        .find(tag)
        .filter(entry -> Structures.nameOf(entry).isEmpty() && !Structures.hasClass(entry))
        .filter(entry -> Tomes.isTome(installed.read(tag)))
        .isPresent();
  }

  private static void notAPicture(Catalog catalog, Entry entry) {
    if (Structures.nameOf(entry).isPresent() && entry.size() >= Long.BYTES) {
      byte[] start = catalog.read(entry.tag()).bytes(0, Long.BYTES);
      if (PICTURES.stream().anyMatch(mark -> Arrays.equals(mark, start))) {
        throw new Refusal(
            "Its bytes are those of a PNG or DDS file, which the game cannot read. The IDE's asset editor imports a picture into a texture");
      }
    }
  }

  private static void structure(Catalog catalog, Entry entry) {
    if (Structures.nameOf(entry).isPresent()) {
      StructureCheck.run(entry, catalog.read(entry.tag()));
    }
  }

  private static void sizeWord(Catalog catalog, Entry entry) {
    if (entry.reference() != Classes.STATIC_OWNER) {
      TagData data = catalog.read(entry.tag());
      if (data.i64(0) != data.length()) {
        throw data.malformed(0, "the first 8 bytes must hold the tag's size, " + data.length());
      }
    }
  }

  private static void references(Catalog catalog, Entry entry) {
    for (String cause :
        new ReferenceReader(catalog).of(entry.tag()).brokenSince(EntryReferences.NONE)) {
      throw new Refusal(cause);
    }
  }

  private static void ownFormat(Catalog catalog, Entry entry) {
    Tag tag = entry.tag();
    if (isPackfile(entry)) {
      PackfileCheck.requireReadable(catalog.read(tag));
    } else if (entry.type() == BUFFER_HEADER && entry.subtype() == VERTICES) {
      requireMark(catalog.read(tag), 8);
    } else if (entry.type() == BUFFER_HEADER && entry.subtype() == INDICES) {
      requireMark(catalog.read(tag), 0x10);
    } else if (catalog.isOfClass(tag, TreeModel.MESH_ROWS)) {
      TreeModel.meshRows(catalog.read(tag));
    } else if (catalog.isOfClass(tag, Classes.ID_MAP)) {
      IdMap.read(catalog, tag).ids();
    } else {
      Bindings.sites(catalog, tag);
    }
  }

  /** A reader of its own, so that an installed shape of an unknown kind excuses only that. */
  private static void knownShapes(Catalog catalog, Entry entry) {
    if (isPackfile(entry)) {
      PackfileCheck.requireKnownShapes(catalog.read(entry.tag()));
    }
  }

  private static boolean isPackfile(Entry entry) {
    return entry.type() == 26 && entry.subtype() == 7;
  }

  private static void materialsOfAStatic(Catalog catalog, Entry entry) {
    if (entry.reference() == Classes.STATIC_MESH) {
      TagData mesh = catalog.read(entry.tag());
      for (int row : mesh.array(0x10, 4).offsets()) {
        if (mesh.tagAt(row).isNone()) {
          throw mesh.malformed(
              row, "this names no material, and the game hangs on a static without one");
        }
      }
    }
  }

  private static void requireMark(TagData header, int offset) {
    if (header.i32(offset) != 0xDEADBEEF) {
      throw header.malformed(offset, "a buffer's header must have the mark DEADBEEF here");
    }
  }

  /**
   * What cannot be read of the deltas, assets and loose tags among some tags, their objects' rows
   * included.
   */
  public static List<Problem> faultsIn(ProjectState project, Predicate<Tag> wanted) {
    return faultsIn(project, wanted, true);
  }

  /** Only what the layouts cannot read, for a caller that has {@link #faultOf} run elsewhere. */
  public static List<Problem> rowFaultsIn(ProjectState project) {
    return faultsIn(project, tag -> true, false);
  }

  private static List<Problem> faultsIn(
      ProjectState project, Predicate<Tag> wanted, boolean withOwnBytes) {
    var originals = new TreeMap<Tag, Tag>();
    project.manifest().changes().keySet().forEach(tag -> originals.put(tag, tag));
    for (Asset asset : project.manifest().assets()) {
      Tag base = asset.base() instanceof Asset.Base derived ? derived.tag() : Tag.NONE;
      asset.tag().ifPresent(tag -> originals.put(tag, base));
    }
    LooseBuild.of(project.manifest(), project.folder(), Optional.empty())
        .entries()
        .forEach((tag, entry) -> originals.put(tag, entry.file().source().orElse(Tag.NONE)));
    originals.keySet().removeIf(wanted.negate());
    var rowReaders = new ArrayList<TagReader>();
    for (InstalledLayout layout : project.registry().layouts()) {
      rowReaders.add((catalog, entry) -> rows(layout, catalog, entry));
    }
    var faults = new ArrayList<Problem>();
    originals.forEach(
        (tag, original) -> {
          OverlayCatalog saved = project.baseline().catalog();
          if (saved.overlaid().contains(tag)) {
            Optional<Problem> own =
                withOwnBytes ? faultOf(saved, tag, project.game(), original) : Optional.empty();
            own.or(() -> TagReader.firstFault(rowReaders, saved, tag, project.game(), original))
                .ifPresent(faults::add);
          }
        });
    return faults;
  }

  private static void rows(InstalledLayout layout, Catalog catalog, Entry entry) {
    for (Row row : layout.rows(catalog, entry.tag())) {
      if (!isFinite(layout.read(catalog, row).keeping(layout.fields()::contains))) {
        throw Refusal.about(layout.key(row), "its values are not finite numbers");
      }
    }
  }

  public static boolean isFinite(Values values) {
    Pose pose = values.over(Pose.IDENTITY);
    return pose.position().isFinite()
        && pose.rotation().isFinite()
        && Float.isFinite(pose.scale())
        && !(values.bounds() instanceof Box bounds && !bounds.isFinite());
  }
}
