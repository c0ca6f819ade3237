package org.dawnsmith.collision;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.havok.OwnerArrays;
import org.dawnsmith.collision.internal.havok.OwnerFormat;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;

/**
 * The tag that an object list places to give a map collision. It names a compound and the shapes
 * which that imports.
 */
public final class CollisionOwner {
  private static final Pattern IMPORT = Pattern.compile("([it])(\\d{1,9})");
  private static final Link BY_COMPOUND = Link.field(Classes.COLLISION_OWNER, OwnerFormat.COMPOUND);
  private static final Link MAP_BY_SHAPE =
      Link.field(OwnerFormat.MATERIAL_MAP_CLASS, OwnerFormat.MATERIAL_MAP_SHAPE);
  private static final Link BY_IMPORT =
      new Link(
          "collision imports 1",
          Classes.COLLISION_OWNER,
          (owner, keys) ->
              IntStream.of(OwnerFormat.SHAPES, OwnerFormat.MATERIAL_MAPS)
                  .flatMap(field -> IntStream.of(owner.array(field, 4).offsets()))
                  .mapToObj(owner::tagAt)
                  .toList());

  private final TagData data;

  /** An owner that lists a shape, and the number that its compound imports that by. */
  public record Listing(CollisionOwner owner, int shapeNumber) {}

  private CollisionOwner(TagData data) {
    this.data = data;
  }

  /**
   * @throws Refusal if the tag is missing or of another class
   */
  public static CollisionOwner read(Tag tag, Catalog catalog) {
    return new CollisionOwner(catalog.read(tag, Classes.COLLISION_OWNER));
  }

  /** The owner that a row's first payload names; empty if it names none. */
  public static Optional<CollisionOwner> placedBy(PlacementRow row, Catalog catalog) {
    return row.payload()
        .filter(payload -> payload.payloadClass() == Classes.COLLISION_PAYLOAD)
        .map(payload -> payload.target())
        .filter(tag -> catalog.isOfClass(tag, Classes.COLLISION_OWNER))
        .map(tag -> new CollisionOwner(catalog.read(tag)));
  }

  /** Whether the game makes collision from a row at this pose. It ignores scaled ones. */
  public static boolean isActiveAt(Pose rowPose) {
    return Math.abs(rowPose.scale() - 1) <= 1e-4f;
  }

  /** The owners of a compound, ascending. */
  public static List<CollisionOwner> ofCompound(Tag compound, Catalog catalog) {
    return read(catalog.referrers(BY_COMPOUND, compound).stream(), catalog);
  }

  /** The owners whose compounds may import a shape's packfile, ascending. */
  public static List<CollisionOwner> importing(Tag shape, Catalog catalog) {
    return read(
        Stream.concat(Stream.of(shape), catalog.referrers(MAP_BY_SHAPE, shape).stream())
            .flatMap(target -> catalog.referrers(BY_IMPORT, target).stream()),
        catalog);
  }

  /** The owner's own tag. */
  public Tag tag() {
    return data.tag();
  }

  /** The tag of the compound that it owns. */
  public Tag compound() {
    return data.tagAt(OwnerFormat.COMPOUND);
  }

  /** The packfile that an instance's import name stands for; empty if it is missing. */
  public Optional<Tag> imported(String name, Catalog catalog) {
    Optional<Tag> shape =
        name.startsWith("i")
            ? listedAs(name)
            : listedAs(name)
                .filter(map -> catalog.isOfClass(map, OwnerFormat.MATERIAL_MAP_CLASS))
                .map(map -> catalog.read(map).tagAt(OwnerFormat.MATERIAL_MAP_SHAPE));
    return shape.filter(tag -> catalog.find(tag).filter(Packfile::isPackfile).isPresent());
  }

  /** The shape or material map that this owner lists for an import name, installed or not. */
  public Optional<Tag> listedAs(String name) {
    Matcher parsed = IMPORT.matcher(name);
    if (!parsed.matches()) {
      return Optional.empty();
    }
    int index = Integer.parseInt(parsed.group(2));
    return parsed.group(1).equals("i")
        ? tagIn(OwnerFormat.SHAPES, index)
        : tagIn(OwnerFormat.MATERIAL_MAPS, index);
  }

  /** The tag's bytes. */
  public TagData data() {
    return data;
  }

  /** The materials of an instance of its compound, in the order that the shape selects them by. */
  public List<Tag> materialsOf(Compound compound, int instance) {
    OptionalInt run = compound.materialRun(instance);
    return run.isPresent() ? new OwnerArrays(data).materialsOf(run.getAsInt()) : List.of();
  }

  /**
   * This owner with a shape of these materials, which is appended unless it is listed already.
   *
   * @throws Refusal with only the cause, if the owner cannot take it
   */
  public Listing withShape(Tag shape, List<Tag> materials) {
    var arrays = new OwnerArrays(data);
    int number = arrays.include(shape, materials);
    boolean isListed = tagIn(OwnerFormat.SHAPES, number).isPresent();
    return new Listing(isListed ? this : new CollisionOwner(arrays.toData()), number);
  }

  private Optional<Tag> tagIn(int field, int index) {
    Rows rows = data.array(field, 4);
    return index < rows.count() ? Optional.of(data.tagAt(rows.offset(index))) : Optional.empty();
  }

  private static List<CollisionOwner> read(Stream<Tag> tags, Catalog catalog) {
    return tags.distinct().sorted().map(tag -> new CollisionOwner(catalog.read(tag))).toList();
  }
}
