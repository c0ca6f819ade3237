package org.dawnsmith.packages.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * Trees or ground plants: the tag that a decorator payload names, with the chain of tags that holds
 * its records. Poses are in the set's own space.
 */
public record DecoratorSet(TagData data, TagData header, TagData quantisation, TagData block) {
  public static final int HEADER_CLASS = 0x80807170;
  public static final int QUANTISATION_CLASS = 0x8080716B;
  public static final int RECORD_CLASS = 0x80807175;

  /** Fields of the set. */
  public static final int HEADER_TAG = 0x48;

  public static final int CELLS_TAG = 0x4C;
  public static final int BOX = 0x70;

  /** Fields of the header. */
  public static final int QUANTISATION_TAG = 0x14;

  public static final int VERTEX_BUFFER_TAG = 0x18;
  public static final int BLOCK_TAG = 0x1C;

  private static final int TYPES = 0x08;
  private static final int TYPE_STARTS = 0x18;
  private static final int CELL_STARTS = 0x38;
  private static final int TYPE_CLASS = 0x8080717D;
  private static final int START_CLASS = 0x80800007;

  /** Consecutive records that draw one model. Ground plants cannot be edited. */
  public record Type(Tag model, boolean isGround, int first, int count) {}

  /**
   * @throws Refusal if a tag of the chain is missing, too short or of another class
   */
  public static DecoratorSet read(Catalog catalog, Tag tag) {
    TagData data = catalog.read(tag, Classes.DECORATOR_SET);
    TagData header = catalog.read(data.tagAt(HEADER_TAG), HEADER_CLASS);
    return new DecoratorSet(
        data,
        header,
        catalog.read(header.tagAt(QUANTISATION_TAG), QUANTISATION_CLASS),
        catalog.read(header.tagAt(BLOCK_TAG), Classes.DECORATOR_BLOCK));
  }

  /** The sets whose records are in a block, ascending. */
  public static List<Tag> ofBlock(Catalog catalog, Tag block) {
    return catalog.referrers(Link.field(HEADER_CLASS, BLOCK_TAG), block).stream()
        .flatMap(
            header ->
                catalog.referrers(Link.field(Classes.DECORATOR_SET, HEADER_TAG), header).stream())
        .sorted()
        .toList();
  }

  /** The records, in {@link #block}. */
  public Rows records() {
    return block.array(8, RECORD_CLASS, DecoratorAxes.RECORD_SIZE);
  }

  /** The record of a tree. */
  public DecoratorAxes axes(int index) {
    return DecoratorAxes.decode(block, records().offset(index), quantisation);
  }

  /** The pose of a record of that type. */
  public Pose pose(Type type, int index) {
    return poses(type).apply(index);
  }

  /** As {@link #pose}, for many records. */
  public IntFunction<Pose> poses(Type type) {
    var ranges = new DecoratorRanges(quantisation);
    Rows rows = records();
    return type.isGround
        ? index -> ranges.groundPose(block, rows.offset(index))
        : index -> ranges.axes(block, rows.offset(index)).pose();
  }

  /**
   * @throws Refusal if a type is missing, or the types do not divide the records among them
   */
  public List<Type> types(Catalog catalog) {
    List<Tag> tags = data.tags(TYPES, TYPE_CLASS);
    int[] starts = starts(TYPE_STARTS, tags.size(), "types");
    var types = new ArrayList<Type>();
    for (int i = 0; i < tags.size(); i++) {
      TagData type = catalog.read(tags.get(i));
      types.add(
          new Type(type.tagAt(0x08), type.i32(0x0C) != 0, starts[i], starts[i + 1] - starts[i]));
    }
    return types;
  }

  /** One box for each cell. */
  public BoundsTable cells(Catalog catalog) {
    return BoundsTable.read(catalog, data.tagAt(CELLS_TAG));
  }

  /**
   * The first record of each cell, then the number of records.
   *
   * @throws Refusal if the cells do not divide the records among them
   */
  public int[] cellStarts(BoundsTable cells) {
    return starts(CELL_STARTS, cells.rows().count(), "cells");
  }

  /** The box around all cells. */
  public Box box() {
    return data.box(BOX);
  }

  /** The header of the vertex buffer that holds a second copy of the records. */
  public Tag vertexBuffer() {
    return header.tagAt(VERTEX_BUFFER_TAG);
  }

  private int[] starts(int field, int groups, String what) {
    int[] starts =
        IntStream.of(data.array(field, START_CLASS, 4).offsets()).map(data::i32).toArray();
    if (starts.length != groups + 1
        || starts[0] < 0
        || starts[groups] != records().count()
        || IntStream.range(0, groups).anyMatch(i -> starts[i] > starts[i + 1])) {
      throw data.malformed(
          field,
          "the starts of "
              + groups
              + " "
              + what
              + " do not divide "
              + records().count()
              + " records");
    }
    return starts;
  }
}
