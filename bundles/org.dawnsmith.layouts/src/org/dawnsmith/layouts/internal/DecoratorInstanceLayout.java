package org.dawnsmith.layouts.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.PlacementRow;

/**
 * One tree's record in a decorator block. Its identity is the tag of its set, which holds the
 * ranges that the record is relative to; so a rule writes it, together with those.
 */
public final class DecoratorInstanceLayout implements Layout {
  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    return treesOf(tags, source).stream()
        .flatMap(
            set -> IntStream.range(0, set.records().count()).mapToObj(index -> row(set, index)))
        .toList();
  }

  @Override
  public Optional<Row> locate(Catalog tags, Tag source, int offset) {
    Optional<DecoratorSet> found = setOf(tags, source);
    if (found.isEmpty()) {
      throw new Refusal("no set of trees that can be read uses its block" + suspect(tags, source));
    }
    return found
        .filter(set -> set.records().indexAt(offset) >= 0)
        .map(set -> row(set, set.records().indexAt(offset)));
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return Values.of(trees(tags, row).axes(row.index()).pose());
  }

  @Override
  public Map<Integer, Values> readAll(Catalog tags, Tag source) {
    if (!(treesOf(tags, source).orElse(null) instanceof DecoratorSet set)) {
      return Map.of();
    }
    Rows records = set.records();
    IntFunction<Pose> poses = set.poses(new DecoratorSet.Type(Tag.NONE, false, 0, records.count()));
    return new ArrayValues(records, index -> Values.of(poses.apply(index)));
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    trees(baseline, row).types(baseline);
  }

  @Override
  public List<Space> spaces(Catalog tags, Row row) {
    return PlacedSpaces.of(
        PlacementRow.placing(tags, Classes.DECORATOR_PAYLOAD, setTag(row)),
        tags,
        setTag(row),
        Classes.PLACEMENT_TABLE);
  }

  /**
   * The first one. A block that several sets share can be shown, but its rule refuses to edit it.
   */
  private static Optional<DecoratorSet> setOf(Catalog tags, Tag block) {
    return DecoratorSet.ofBlock(tags, block).stream()
        .findFirst()
        .map(set -> DecoratorSet.read(tags, set));
  }

  /** A garbled set can keep its size word, and then shows only by naming no header. */
  private static String suspect(Catalog tags, Tag block) {
    return tags.ofClass(Classes.DECORATOR_SET).stream()
        .filter(set -> set.packageId() == block.packageId() && !namesHeader(tags, set))
        .findFirst()
        .map(set -> ", perhaps because tag " + set + " is damaged")
        .orElseGet(
            () ->
                DamagedTags.suspect(tags, block, DecoratorSet.HEADER_CLASS, Classes.DECORATOR_SET));
  }

  private static boolean namesHeader(Catalog tags, Tag set) {
    TagData data = tags.read(set);
    return data.has(DecoratorSet.HEADER_TAG, Integer.BYTES)
        && tags.isOfClass(data.tagAt(DecoratorSet.HEADER_TAG), DecoratorSet.HEADER_CLASS);
  }

  private static Optional<DecoratorSet> treesOf(Catalog tags, Tag block) {
    return setOf(tags, block).filter(set -> set.content(tags) == DecoratorSet.Content.TREES);
  }

  private static Row row(DecoratorSet set, int index) {
    return new Row(
        set.block().tag(),
        set.records().offset(index),
        DecoratorAxes.RECORD_SIZE,
        index,
        Integer.toUnsignedLong(set.data().tag().value()));
  }

  private static Tag setTag(Row row) {
    return new Tag((int) row.identity());
  }

  private static DecoratorSet trees(Catalog tags, Row row) {
    var set = DecoratorSet.read(tags, setTag(row));
    if (set.content(tags) != DecoratorSet.Content.TREES) {
      throw new Refusal(
          "its set "
              + setTag(row)
              + (set.typeTags().isEmpty()
                  ? " has no types, so its records"
                  : " has ground plants among its types " + set.typeTags() + ", and those")
              + " cannot be moved one by one; move the set's placement instead");
    }
    return set;
  }
}
