package org.dawnsmith.collision.internal.havok;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Lays a compound's file out anew, with some instances dropped and others appended. */
public final class CompoundRewrite {
  /** The ordinary static filter without the bits by which it meets bodies and shots. */
  private static final int MEETS_NOTHING = 0x037FFC07;

  private final HavokObject root;
  private final PackfileContents old;
  private final Rows instances;

  public CompoundRewrite(HavokObject root) {
    this.root = root;
    old = root.packfile().contents();
    instances = root.array(CompoundFormat.INSTANCES, CompoundFormat.INSTANCE_SIZE);
  }

  /**
   * @throws Refusal with only the cause, if the file holds something that a rewrite would lose
   */
  public void requirePossible() {
    if (root.dataOffset() != 0) {
      throw new Refusal("it is not the first object of its file");
    } else if (root.i32(CompoundFormat.EXTRA_INFOS + 8) != 0
        || root.i32(CompoundFormat.DISABLED_KEYS + 8) != 0) {
      throw new Refusal("it has disabled keys or extra data for its instances");
    } else if (instances.start() != root.at() + CompoundFormat.SIZE) {
      throw new Refusal("its instances do not follow it");
    } else if (!Set.of(CompoundFormat.INSTANCES, CompoundFormat.NODES)
            .containsAll(old.arrays().keySet())
        || !old.pointers().keySet().stream().allMatch(this::isChildField)
        || !old.imports().keySet().stream().allMatch(this::isChildField)) {
      throw new Refusal("its file has arrays or pointers besides those of its instances");
    }
    for (int index = 0; index < instances.count(); index++) {
      int field = childField(index);
      if (!old.imports().containsKey(field)
          && !(old.pointers().get(field) instanceof Integer child
              && child != 0
              && old.objects().containsKey(child))) {
        throw new Refusal("its instance " + index + " has no shape");
      }
    }
    CompoundFormat.tree(root);
  }

  /** How many low bits of a shape key belong to the shapes of a compound. */
  public static int keyBits(HavokObject compound) {
    return compound.file().u8(compound.at() + CompoundFormat.CHILD_KEY_BITS);
  }

  /**
   * @param roots gives the object of each compound that is copied from
   */
  public TagData write(
      Set<Integer> dropped,
      List<? extends Compound.Appended> copies,
      Function<Compound, HavokObject> roots) {
    List<Integer> kept =
        IntStream.range(0, instances.count())
            .filter(index -> !dropped.contains(index))
            .boxed()
            .toList();
    if (kept.isEmpty() && copies.isEmpty()) {
      return disabled();
    }
    TagData file = root.file();
    var data =
        new TagEditor(CompoundFormat.SIZE).put(0, file.bytes(root.at(), CompoundFormat.SIZE));
    Rows rows =
        PackfileBuilder.array(
            data,
            CompoundFormat.INSTANCES,
            kept.size() + copies.size(),
            CompoundFormat.INSTANCE_SIZE);
    CodedBoxTree oldTree = CompoundFormat.tree(root);
    var leaves = new ArrayList<Box>();
    for (int index : kept) {
      data.put(rows.offset(leaves.size()), file.bytes(instances.offset(index), rows.rowSize()));
      leaves.add(oldTree.leafBox(index));
    }
    int keyBits = keyBits(root);
    for (Compound.Appended appended : copies) {
      int at = rows.offset(leaves.size());
      int bits =
          switch (appended) {
            case Compound.Copy copy -> {
              HavokObject from = roots.apply(copy.from());
              putCopy(data, at, copy, from.file());
              yield keyBits(from);
            }
            case Compound.Imported imported -> {
              putImported(data, at, imported);
              yield imported.shape().keyBits();
            }
          };
      leaves.add(appended.shapeBounds().mapped(appended.pose()::apply));
      keyBits = Math.max(keyBits, bits);
    }
    data.put8(CompoundFormat.CHILD_KEY_BITS, keyBits);
    CodedBoxTree tree = CodedBoxTree.build(leaves);
    Rows nodes =
        PackfileBuilder.array(
            data, CompoundFormat.NODES, tree.nodeCount(), NodeFormat.COMPOUND.size());
    tree.write(data, nodes, NodeFormat.COMPOUND);
    Domains.put(data, CompoundFormat.DOMAIN, tree.domain());

    var arrays = new LinkedHashMap<Integer, Integer>();
    arrays.put(CompoundFormat.INSTANCES, rows.start());
    arrays.put(CompoundFormat.NODES, nodes.start());
    return TagData.wrap(file.tag(), PackfileWriter.write(linked(data, arrays, kept, copies)));
  }

  private static void putCopy(TagEditor data, int at, Compound.Copy copy, TagData from) {
    int source = copy.from().rows().offset(copy.source());
    data.put(at, from.bytes(source, CompoundFormat.INSTANCE_SIZE));
    CompoundFormat.putPose(
        data,
        at,
        copy.pose(),
        (from.i32(source + CompoundFormat.FLAGS) & CompoundFormat.CONVEX) != 0);
    copy.shapeNumber()
        .ifPresent(
            shape ->
                data.put64(at + CompoundFormat.USER_DATA, CompoundFormat.FIRST_USER_DATA + shape));
  }

  /** A mesh has its filter in its palette, and a hull has none of its own. */
  private static void putImported(TagEditor data, int at, Compound.Imported imported) {
    boolean isConvex = imported.shape().isConvex();
    CompoundFormat.putPose(data, at, imported.pose(), isConvex);
    data.put32(at + CompoundFormat.FILTER, isConvex ? CompoundFormat.STATIC_FILTER : 0)
        .put32(at + CompoundFormat.CHILD_MASK, isConvex ? 0 : -1)
        .put64(
            at + CompoundFormat.USER_DATA, CompoundFormat.FIRST_USER_DATA + imported.shapeNumber());
  }

  /** A box tree needs a leaf, so the last instances stay, and meet nothing. */
  private TagData disabled() {
    TagEditor out = root.file().edit();
    for (int at : instances.offsets()) {
      out.put32(at + CompoundFormat.FILTER, MEETS_NOTHING).put32(at + CompoundFormat.CHILD_MASK, 0);
    }
    return out.toData(root.file().tag());
  }

  /** Appends the shapes that the file itself holds, and gives each instance its source's. */
  private PackfileContents linked(
      TagEditor data,
      Map<Integer, Integer> arrays,
      List<Integer> kept,
      List<? extends Compound.Appended> copies) {
    var starts = new TreeSet<>(old.objects().keySet());
    starts.addAll(old.arrays().values());
    starts.add(old.data().length);
    var objects = new LinkedHashMap<>(Map.of(0, CompoundFormat.CLASS));
    var movedTo = new HashMap<Integer, Integer>();
    for (int start : new TreeSet<>(old.objects().keySet()).tailSet(0, false)) {
      int end = Objects.requireNonNullElse(starts.higher(start), start);
      int at = data.append(end - start, 1);
      data.put(at, Arrays.copyOfRange(old.data(), start, end));
      PackfileBuilder.pad(data);
      movedTo.put(start, at);
      objects.put(at, old.objects().get(start));
    }
    var keptAt = new HashMap<Integer, Integer>();
    for (int index = 0; index < kept.size(); index++) {
      keptAt.put(childField(kept.get(index)), childField(index));
    }
    var imports = new TreeMap<Integer, String>(Comparator.reverseOrder());
    var pointers = new LinkedHashMap<Integer, Integer>();
    for (Map.Entry<Integer, String> name : old.imports().entrySet()) {
      if (keptAt.get(name.getKey()) instanceof Integer field) {
        imports.put(field, name.getValue());
      }
    }
    for (Map.Entry<Integer, Integer> child : old.pointers().entrySet()) {
      if (keptAt.get(child.getKey()) instanceof Integer field) {
        pointers.put(field, movedTo.get(child.getValue()));
      }
    }
    int index = kept.size();
    for (Compound.Appended appended : copies) {
      int field = childField(index++);
      if (!(appended instanceof Compound.Copy copy)) {
        imports.put(field, "i" + ((Compound.Imported) appended).shapeNumber());
      } else if (copy.shapeNumber().isPresent()) {
        imports.put(field, "i" + copy.shapeNumber().getAsInt());
      } else if (old.imports().get(childField(copy.source())) instanceof String name) {
        imports.put(field, name);
      } else {
        pointers.put(field, movedTo.get(old.pointers().get(childField(copy.source()))));
      }
    }
    return new PackfileContents(
        old.role(), old.signatures(), 0, data.toArray(), arrays, pointers, objects, imports);
  }

  private boolean isChildField(int field) {
    return instances.indexAt(root.at() + field - CompoundFormat.CHILD) >= 0;
  }

  private static int childField(int index) {
    return CompoundFormat.SIZE + index * CompoundFormat.INSTANCE_SIZE + CompoundFormat.CHILD;
  }
}
