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
  private static final int RUN_STARTS = 0x18;
  private static final int CELL_STARTS = 0x38;
  private static final int TYPE_CLASS = 0x8080717D;
  private static final int START_CLASS = 0x80800007;
  private static final int TYPE_MODEL = 0x08;
  private static final int TYPE_IS_GROUND = 0x0C;

  /** What the types of a set make it. Only trees can be edited. */
  public enum Content {
    TREES,
    GROUND_PLANTS,
    /** It has both kinds of type, or no type, and what its runs of records mean is not known. */
    UNKNOWN
  }

  /** Consecutive records that draw one model. A type of ground plants has all the records. */
  public record Type(Tag model, boolean isGround, int first, int count) {}

  /** Consecutive ground plants of one band. A band is all the records that are the same plant. */
  public record GroundCell(int band, int first, int count, Box box) {}

  /**
   * @throws Refusal if a tag of the chain is missing, too short or of another class
   */
  public static DecoratorSet read(Catalog catalog, Tag tag) {
    TagData data = catalog.read(tag, Classes.DECORATOR_SET);
    TagData header = catalog.read(References.required(catalog, data, HEADER_TAG), HEADER_CLASS);
    return new DecoratorSet(
        data,
        header,
        catalog.read(References.required(catalog, header, QUANTISATION_TAG), QUANTISATION_CLASS),
        catalog.read(References.required(catalog, header, BLOCK_TAG), Classes.DECORATOR_BLOCK));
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

  /** The blocks of the sets to which a tag belongs as the set, its header or its quantisation. */
  public static List<Tag> blocksDecodedWith(Catalog catalog, Tag tag) {
    List<Tag> headers =
        switch (catalog.entry(tag).reference()) {
          case Classes.DECORATOR_SET -> List.of(catalog.read(tag).tagAt(HEADER_TAG));
          case HEADER_CLASS -> List.of(tag);
          case QUANTISATION_CLASS ->
              catalog.referrers(Link.field(HEADER_CLASS, QUANTISATION_TAG), tag);
          default -> List.of();
        };
    return headers.stream()
        .map(header -> catalog.read(header, HEADER_CLASS).tagAt(BLOCK_TAG))
        .distinct()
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

  /** The tags of the {@link #types}, in their order. */
  public List<Tag> typeTags() {
    return data.tags(TYPES, TYPE_CLASS);
  }

  /**
   * @throws Refusal if a type is missing or short
   */
  public Content content(Catalog catalog) {
    List<Tag> tags = typeTags();
    long ground = tags.stream().map(catalog::read).filter(DecoratorSet::isGround).count();
    if (tags.isEmpty() || ground > 0 && ground < tags.size()) {
      return Content.UNKNOWN;
    }
    return ground == 0 ? Content.TREES : Content.GROUND_PLANTS;
  }

  /**
   * @throws Refusal if a type is missing, the {@link #content} is unknown, or types of trees do not
   *     divide the records among them
   */
  public List<Type> types(Catalog catalog) {
    Content content = content(catalog);
    List<Tag> tags = typeTags();
    if (content == Content.UNKNOWN) {
      throw data.malformed(
          TYPES, tags.isEmpty() ? "the set has no types" : "the set mixes trees and ground plants");
    }
    List<Tag> models = tags.stream().map(catalog::read).map(DecoratorSet::modelOf).toList();
    if (content == Content.GROUND_PLANTS) {
      return models.stream().map(model -> new Type(model, true, 0, records().count())).toList();
    }
    int[] starts = treeStarts();
    var types = new ArrayList<Type>();
    for (int i = 0; i < tags.size(); i++) {
      types.add(new Type(models.get(i), false, starts[i], starts[i + 1] - starts[i]));
    }
    return types;
  }

  /** Whether one of the {@link #typeTags} is of ground plants. */
  public static boolean isGround(TagData type) {
    return type.u8(TYPE_IS_GROUND) != 0;
  }

  /** The model that one of the {@link #typeTags} draws. */
  public static Tag modelOf(TagData type) {
    return type.tagAt(TYPE_MODEL);
  }

  /**
   * The first record of each type of a set of trees, then the number of records.
   *
   * @throws Refusal if the types do not divide the records among them
   */
  public int[] treeStarts() {
    return starts(RUN_STARTS, typeTags().size(), "types");
  }

  /**
   * The cells of a set of ground plants that hold any record.
   *
   * @throws Refusal if the bands do not divide the records, or the cells do not lie in the bands
   */
  public List<GroundCell> groundCells(Catalog catalog) {
    int[] bands = integers(RUN_STARTS);
    int count = records().count();
    if (bands.length < 2 || bands[0] != 0 || bands[bands.length - 1] != count || falls(bands)) {
      throw data.malformed(
          RUN_STARTS, "the starts of the bands do not divide " + count + " records");
    }
    int[] starts = integers(CELL_STARTS);
    if (starts.length == 0 || starts[0] != 0 || falls(starts)) {
      throw data.malformed(CELL_STARTS, "the starts of the cells do not rise from 0");
    }
    BoundsTable boxes = cells(catalog);
    if (boxes.rows().count() < starts.length - 1) {
      throw boxes
          .data()
          .malformed(
              8,
              "there are " + boxes.rows().count() + " boxes for " + (starts.length - 1) + " cells");
    }
    var cells = new ArrayList<GroundCell>();
    for (int cell = 0, band = 0; cell + 1 < starts.length; cell++) {
      while (band + 2 < bands.length && bands[band + 1] <= starts[cell]) {
        band++;
      }
      if (starts[cell + 1] > bands[band + 1]) {
        throw data.malformed(CELL_STARTS, "cell " + cell + " passes the end of band " + band);
      }
      if (starts[cell + 1] > starts[cell]) {
        cells.add(
            new GroundCell(band, starts[cell], starts[cell + 1] - starts[cell], boxes.box(cell)));
      }
    }
    return cells;
  }

  /** One box for each cell. */
  public BoundsTable cells(Catalog catalog) {
    return BoundsTable.read(catalog, References.required(catalog, data, CELLS_TAG));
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
    int[] starts = integers(field);
    if (starts.length != groups + 1
        || starts[0] < 0
        || starts[groups] != records().count()
        || falls(starts)) {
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

  private int[] integers(int field) {
    return IntStream.of(data.array(field, START_CLASS, 4).offsets()).map(data::i32).toArray();
  }

  private static boolean falls(int[] starts) {
    return IntStream.range(1, starts.length).anyMatch(i -> starts[i - 1] > starts[i]);
  }
}
