package org.dawnsmith.compiler;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Declarations;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.jdt.annotation.Nullable;

/** A contributed layout with what it declared. Every call into it is checked and names its KEY. */
public final class InstalledLayout {
  private final Contribution contribution;
  private final String id;
  private final Set<Values.Field> fields;
  private final String kind;
  private final LayoutTraits traits;
  private final Predicate<Entry> sources;
  private @Nullable Layout layout;

  InstalledLayout(Contribution contribution) {
    this.contribution = contribution;
    id = Declarations.layoutId(contribution);
    sources = Registry.entries(contribution, "sourceClass", "sourceType");
    fields = Declarations.fields(contribution, "fields");
    kind = changingKind();
    traits = new LayoutTraits(contribution, id, fields);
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
    return fields;
  }

  /** The kind of the edits that change this layout's rows. */
  public String kind() {
    return kind;
  }

  /** How its objects look, and what can be done with them. */
  public LayoutTraits traits() {
    return traits;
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
    return call(key, () -> rowAt(tags, key.source(), key.offset()))
        .orElseThrow(
            () ->
                Refusal.about(
                    key, "there is no such object; \"dawnsmith objects\" lists the KEYs"));
  }

  /** The row of this layout that starts there, if one does and the layout can read it. */
  Optional<Row> find(Catalog tags, Tag source, int offset) {
    try {
      return contribution.call(() -> rowAt(tags, source, offset));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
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

  /** The values of every row in a tag, by offset; none if the tag is of another class. */
  public Map<Integer, Values> readAll(Catalog tags, Tag source) {
    return canBeIn(tags.entry(source))
        ? contribution.call(() -> layout().readAll(tags, source))
        : Map.of();
  }

  /**
   * The values of an installed object.
   *
   * @throws Refusal for a new object, whose values only {@link CompileResult#values} knows
   */
  public Values read(Catalog tags, RowKey key) {
    if (key.isAddition()) {
      throw Refusal.about(
          key, "a new object has no row of its own; a compile's result has its values");
    }
    return read(tags, locate(tags, key));
  }

  /** The values that a new object has where its edit sets none, given those of its row. */
  public Values inheritedFrom(Values row) {
    return row.over(Values.of(Pose.IDENTITY)).keeping(fields::contains);
  }

  /** What the game calls a row's object, or else such as "Light 80C70B90 #2". */
  public String label(Catalog tags, Row row) {
    String number = row.index() >= 0 ? " #" + row.index() : "";
    return ownLabel(tags, row).orElse(traits.label() + " " + row.source() + number);
  }

  /** What the game calls a row's object, if anything. */
  public Optional<String> ownLabel(Catalog tags, Row row) {
    return call(key(row), () -> layout().label(tags, row));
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
        throw Refusal.about(
            key,
            "the "
                + Declarations.word(field)
                + " of a "
                + id
                + " cannot be set; it takes only "
                + Declarations.words(fields));
      }
    }
  }

  private Optional<Row> rowAt(Catalog tags, Tag source, int offset) {
    return canBeIn(tags.entry(source)) ? layout().locate(tags, source, offset) : Optional.empty();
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

  /** One that names this layout; else the first for volumes or for poses, whichever these are. */
  private String changingKind() {
    List<EditKind> kinds = EditKind.of(EditKind.Effect.CHANGES, id);
    boolean isVolume = fields.contains(Values.Field.BOUNDS);
    return Stream.concat(
            kinds.stream().filter(each -> each.names(id)),
            kinds.stream().filter(each -> each.fields().contains(Values.Field.BOUNDS) == isVolume))
        .findFirst()
        .orElseThrow(() -> contribution.broken("has \"fields\" that no edit kind can change"))
        .id();
  }
}
