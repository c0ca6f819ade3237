package org.dawnsmith.collision.internal.havok;

import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * A compound's file, with its box tree fitted around some box for each instance. Immutable. The
 * bytes depend only on those boxes, but a change costs only the nodes whose codes it can alter.
 */
public final class CompoundTree {
  private final HavokObject compound;
  private final Rows nodes;
  private final LeafBounds stored;
  private final LeafBounds targets;
  private final TagData file;

  private CompoundTree(
      HavokObject compound, Rows nodes, LeafBounds stored, LeafBounds targets, TagData file) {
    this.compound = compound;
    this.nodes = nodes;
    this.stored = stored;
    this.targets = targets;
    this.file = file;
  }

  /**
   * Fits the tree around the boxes that its own leaves decode to.
   *
   * @throws Refusal if the tree is malformed
   */
  public static CompoundTree of(HavokObject compound) {
    LeafBounds stored = LeafBounds.of(CompoundFormat.tree(compound));
    Rows nodes = CompoundFormat.nodes(compound);
    TagData file = compound.file();
    TagEditor out = file.edit();
    if (!nodes.isEmpty()) {
      Box domain = Domains.padded(stored.box(0));
      new Recoding(stored, nodes, file, out, domain, domain).all();
      Domains.put(out, compound.at() + CompoundFormat.DOMAIN, domain);
    }
    return new CompoundTree(compound, nodes, stored, stored, out.toData(file.tag()));
  }

  /** A compound's file with the box tree of another version that has the same instances. */
  public static TagData withTreeOf(HavokObject other, HavokObject compound) {
    Rows nodes = CompoundFormat.nodes(compound);
    TagData file = compound.file();
    if (other.at() != compound.at() || !CompoundFormat.nodes(other).equals(nodes)) {
      return file;
    }
    int domain = compound.at() + CompoundFormat.DOMAIN;
    return file.edit()
        .put(domain, other.file().bytes(domain, TagData.BOX_SIZE))
        .put(nodes.start(), other.file().bytes(nodes.start(), nodes.count() * nodes.rowSize()))
        .toData(file.tag());
  }

  public TagData file() {
    return file;
  }

  /** The box that the original file has for an instance. */
  public Box storedBox(int leaf) {
    return stored.box(stored.topology().nodeOf(leaf));
  }

  /**
   * With new boxes for some instances.
   *
   * @param out a copy of {@link #file}, which may have changes outside the tree
   * @throws Refusal if the box around them all is not finite
   */
  public CompoundTree with(Map<Integer, Box> leaves, TagEditor out) {
    LeafBounds.Change change = targets.with(leaves);
    int field = compound.at() + CompoundFormat.DOMAIN;
    Box old = file.box(field);
    Box domain = Domains.padded(change.targets().box(0));
    if (!domain.isFinite()) {
      throw Refusal.about(
          file.tag(),
          "the collision would reach beyond the range of numbers; use a smaller position or scale");
    }
    var recoding = new Recoding(change.targets(), nodes, file, out, old, domain);
    if (Domains.margin(domain) == Domains.margin(old)) {
      recoding.around(change.nodes());
    } else {
      recoding.all();
    }
    if (!domain.equals(old)) {
      Domains.put(out, field, domain);
    }
    return new CompoundTree(compound, nodes, stored, change.targets(), out.toData(file.tag()));
  }
}
