package org.dawnsmith.mods.internal.remap;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * The content of {@code refmap.bin}: every place where a mod holds the id of one of its own
 * packages, or a tag in one.
 *
 * @param identity the mod's id, or the project's name if it has none
 * @param scripts the paths of the Lua files that have rows
 */
public record RefMap(
    String identity, SortedSet<Integer> packageIds, List<String> scripts, List<Site> sites) {
  public static final String FILE_NAME = "refmap.bin";
  public static final int MAX_SIZE = 64 << 20;

  /** Stands for a package's misc region in {@link Site#entry}. */
  static final int MISC = -1;

  /** Stands for a package's merge data in {@link Site#entry}. */
  static final int MERGE_DATA = -2;

  private static final int MAGIC = 0x504D5253; // SRMP
  private static final int VERSION = 1;
  private static final int HEADER_SIZE = 16;
  private static final int ROW_SIZE = 16;
  private static final Pattern TAG_LITERAL =
      Pattern.compile("(?<!\\w)0[xX](\\p{XDigit}{8})(?!\\w)");

  /** What a place holds. The file numbers these from 1. */
  public enum Holds {
    TAG,
    RESERVED,
    MERGE_TAG,
    SCRIPT_TAG,
    PACKAGE_ID
  }

  /** Where a value lies. For a script, the numbers are its index, its line and its column. */
  public record Site(int packageId, int entry, int offset, Holds holds) {}

  /**
   * @throws Refusal if the bytes are not a whole map
   */
  public static RefMap read(Path file, byte[] bytes) {
    TagData data = TagData.wrap(Tag.NONE, bytes);
    if (!data.has(0, HEADER_SIZE) || data.i32(0) != MAGIC || data.u16(4) != VERSION) {
      throw Refusal.in(file, "it is not a reference map of version " + VERSION);
    }
    try {
      return parse(data);
    } catch (Refusal e) {
      throw Refusal.in(file, "it is cut off or damaged");
    }
  }

  private static RefMap parse(TagData data) {
    String identity = new String(data.bytes(HEADER_SIZE, data.u16(14)), StandardCharsets.US_ASCII);
    int at = TagEditor.align(HEADER_SIZE + data.u16(14), 4);
    var ids = new TreeSet<Integer>();
    for (int left = data.u16(6); left > 0; left--, at += 2) {
      ids.add(data.u16(at));
    }
    at = TagEditor.align(at, 4);
    var scripts = new ArrayList<String>();
    for (int left = data.u16(12); left > 0; left--, at += 2 + data.u16(at)) {
      scripts.add(new String(data.bytes(at + 2, data.u16(at)), StandardCharsets.UTF_8));
    }
    at = TagEditor.align(at, 4);
    if (at + ROW_SIZE * Integer.toUnsignedLong(data.i32(8)) != data.length()) {
      throw data.malformed(8, "the rows do not fill the file");
    }
    var sites = new ArrayList<Site>();
    for (; at < data.length(); at += ROW_SIZE) {
      int kind = data.i32(at + 12);
      if (kind < 1 || kind > Holds.values().length) {
        throw data.malformed(at + 12, "the kind is unknown");
      }
      sites.add(
          new Site(data.i32(at), data.i32(at + 4), data.i32(at + 8), Holds.values()[kind - 1]));
    }
    return new RefMap(identity, ids, scripts, sites);
  }

  public byte[] toBytes() {
    byte[] id = identity.getBytes(StandardCharsets.US_ASCII);
    TagEditor out =
        new TagEditor(HEADER_SIZE)
            .put32(0, MAGIC)
            .put16(4, VERSION)
            .put16(6, packageIds.size())
            .put32(8, sites.size())
            .put16(12, scripts.size())
            .put16(14, id.length);
    out.put(out.append(id.length, 1), id).append(0, 4);
    packageIds.forEach(packageId -> out.put16(out.append(2, 1), packageId));
    out.append(0, 4);
    for (String script : scripts) {
      byte[] path = script.getBytes(StandardCharsets.UTF_8);
      out.put16(out.append(2, 1), path.length).put(out.append(path.length, 1), path);
    }
    out.append(0, 4);
    for (Site site : sites) {
      int at = out.append(ROW_SIZE, 1);
      out.put32(at, site.packageId)
          .put32(at + 4, site.entry)
          .put32(at + 8, site.offset)
          .put32(at + 12, site.holds.ordinal() + 1);
    }
    return out.toArray();
  }

  /** This map, with a row for each own tag that is written out in a Lua file, comments included. */
  public RefMap withScript(String path, String text) {
    var all = new ArrayList<>(sites);
    String[] lines = text.split("\n");
    for (int line = 0; line < lines.length; line++) {
      for (Matcher word = TAG_LITERAL.matcher(lines[line]); word.find(); ) {
        if (packageIds.contains(new Tag(HexFormat.fromHexDigits(word.group(1))).packageId())) {
          all.add(new Site(scripts.size(), line + 1, word.start(), Holds.SCRIPT_TAG));
        }
      }
    }
    return all.size() == sites.size()
        ? this
        : new RefMap(
            identity, packageIds, Stream.concat(scripts.stream(), Stream.of(path)).toList(), all);
  }

  public static String unmovable(String cause) {
    return "The mod cannot be moved to other package ids: "
        + cause
        + ". That matters only if an earlier mod adds a package with the same id; the loader then refuses this one";
  }

  /** The first own tag in Lua. The loader rewrites no script, so it does not move such a mod. */
  public Optional<String> scriptObstacle() {
    for (Site site : sites) {
      if (site.holds == Holds.SCRIPT_TAG) {
        String script =
            Integer.compareUnsigned(site.packageId, scripts.size()) < 0
                ? Texts.printable(scripts.get(site.packageId))
                : "a script";
        return Optional.of("line " + site.entry + " of " + script + " names one of its own tags");
      }
    }
    return Optional.empty();
  }
}
