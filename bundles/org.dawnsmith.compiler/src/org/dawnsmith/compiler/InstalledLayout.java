package org.dawnsmith.compiler;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.EditedCatalog;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.jdt.annotation.Nullable;

/** A contributed layout with what it declared. Every call into it is checked and names its KEY. */
public final class InstalledLayout {
  private static final Pattern DOTTED = Pattern.compile("[\\w-]+(\\.[\\w-]+)+");

  private final Contribution contribution;
  private final String id;
  private final Set<Values.Field> fields = EnumSet.noneOf(Values.Field.class);
  private final Predicate<Entry> sources;
  private @Nullable Layout layout;

  InstalledLayout(Contribution contribution) {
    this.contribution = contribution;
    id = contribution.id();
    if (!LayoutIds.STANDARD.contains(id) && !DOTTED.matcher(id).matches()) {
      throw contribution.broken("needs an id of words and dots, such as com.example.Waypoint");
    }
    sources = Registry.entries(contribution, "sourceClass", "sourceType");
    for (Values.Field field : Values.Field.values()) {
      if (contribution.words("fields").contains(word(field))) {
        fields.add(field);
      }
    }
    if (fields.size() < contribution.words("fields").size()) {
      throw contribution.broken(
          "has \"fields\" other than position, rotation, scale and bounds, each once");
    }
  }

  /** As declared. */
  public String id() {
    return id;
  }

  /** The id of the bundle that contributes it. */
  public String bundle() {
    return contribution.bundle();
  }

  /** The values that can be set. */
  public Set<Values.Field> fields() {
    return Collections.unmodifiableSet(fields);
  }

  /** The kind of the edits that change this layout's rows. */
  public String kind() {
    return fields.contains(Values.Field.BOUNDS) ? EditKinds.TRIGGER_BOUNDS : EditKinds.TRANSFORM;
  }

  /** Whether a tag is of the class or type that holds these rows. */
  public boolean canBeIn(Entry entry) {
    return sources.test(entry);
  }

  /** The KEY of a row of this layout. */
  public RowKey key(Row row) {
    return new RowKey(row.source(), id, row.offset());
  }

  /** Every row in a tag; none if the tag is of another class. */
  public List<Row> rows(Catalog tags, Tag source) {
    return canBeIn(tags.entry(source))
        ? contribution.call(() -> layout().rows(tags, source))
        : List.of();
  }

  /**
   * @throws Refusal if no row of this layout starts there
   */
  public Row locate(Catalog tags, RowKey key) {
    return call(
        key,
        () ->
            (canBeIn(tags.entry(key.source()))
                    ? layout().locate(tags, key.source(), key.offset())
                    : Optional.<Row>empty())
                .orElseThrow(
                    () ->
                        new Refusal(
                            "there is no such object; the objects command lists the keys")));
  }

  /** The reference that a project stores for a row of the installed game. */
  public RowRef reference(Catalog installed, RowKey key) {
    if (key.isAddition()) {
      throw Refusal.about(key, "a new object has no row of its own in the game");
    }
    Row row = locate(installed, key);
    String sha256 = installed.read(row.source()).sha256(row.offset(), row.length());
    return new RowRef(key, row.length(), row.index(), row.identity(), sha256);
  }

  /** The values that a row holds, in its own space. */
  public Values read(Catalog tags, Row row) {
    return call(key(row), () -> layout().read(tags, row));
  }

  /** The values of an object, which may be a new one if the tags are a compile's result. */
  public Values read(Catalog tags, RowKey key) {
    Values row = read(tags, locate(tags, key));
    if (!key.isAddition()) {
      return row;
    } else if (EditedCatalog.of(tags).addition(key).orElse(null) instanceof ObjectEdit edit) {
      return Values.of(edit.values().over(row.over(Pose.IDENTITY)));
    }
    throw Refusal.about(key, "there is no such object; the objects command lists the keys");
  }

  /** Each place where a row shows. */
  public List<Space> spaces(Catalog tags, Row row) {
    return call(key(row), () -> layout().spaces(tags, row));
  }

  /** The row's bytes with the values written into them. */
  public byte[] write(Catalog baseline, Row row, Values values) {
    return write(
        baseline, row, values, baseline.read(row.source()).bytes(row.offset(), row.length()));
  }

  /** Which bytes of the row hold these values; none if a rule writes the row. */
  public BitSet bytesOf(Catalog baseline, Row row, Values values) {
    var ones = new byte[row.length()];
    Arrays.fill(ones, (byte) -1);
    // A byte was written if it comes out the same over two different backgrounds.
    byte[] overZeros = write(baseline, row, values, new byte[row.length()]);
    byte[] overOnes = write(baseline, row, values, ones);
    var written = new BitSet();
    IntStream.range(0, row.length()).filter(i -> overZeros[i] == overOnes[i]).forEach(written::set);
    return written;
  }

  /**
   * @throws Refusal if a value is set that this layout does not have
   */
  public void checkFields(RowKey key, Values values) {
    for (Values.Field field : values.fields()) {
      if (!fields.contains(field)) {
        String settable =
            fields.stream().map(InstalledLayout::word).collect(Collectors.joining(", "));
        throw Refusal.about(
            key,
            "the " + word(field) + " of a " + id + " cannot be set; it takes only " + settable);
      }
    }
  }

  private byte[] write(Catalog baseline, Row row, Values values, byte[] background) {
    checkFields(key(row), values);
    return call(
        key(row),
        () -> {
          TagEditor bytes = TagData.wrap(row.source(), background).edit();
          layout().write(baseline, row, values, bytes);
          if (bytes.length() != row.length()) {
            throw new IllegalStateException("it wrote past the end of its row");
          }
          return bytes.toArray();
        });
  }

  private <T> T call(RowKey key, Supplier<T> code) {
    try {
      return contribution.call(code);
    } catch (Refusal e) {
      throw new Refusal(e.problem().about(key.toString()), e);
    }
  }

  private synchronized Layout layout() {
    Layout loaded = layout;
    if (loaded == null) {
      loaded = contribution.create(Layout.class);
      layout = loaded;
    }
    return loaded;
  }

  private static String word(Values.Field field) {
    return field.name().toLowerCase(Locale.ROOT);
  }
}
