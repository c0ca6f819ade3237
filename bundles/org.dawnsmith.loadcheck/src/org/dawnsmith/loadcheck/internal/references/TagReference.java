package org.dawnsmith.loadcheck.internal.references;

import java.util.Optional;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.loadcheck.internal.references.ReferenceField.Flag;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;

/**
 * A field of one entry that names another.
 *
 * @param written the tag or the 64-bit key that the field holds
 * @param target empty if nothing has that tag or key
 * @param stateEntry the index of the only state entry that uses the field, or -1
 * @param fault why the field may not name this, in words that follow "which"
 */
public record TagReference(
    Tag owner,
    String ownerKind,
    ReferenceField field,
    int offset,
    long written,
    boolean isByKey,
    Optional<Entry> target,
    int stateEntry,
    Optional<String> fault) {

  /** The target, if the owner works only when a list has brought that into memory too. */
  public Optional<Entry> listedTarget() {
    return target.filter(
        entry ->
            !entry.isStreamed()
                && !field.is(Flag.STREAMED)
                && !field.is(Flag.REQUESTED)
                && !(field.is(Flag.CONTAINER) && (isByKey || entry.isRoot()))
                && entry.reference() != Classes.CONTAINER_LIST);
  }

  public boolean isUsedIn(int stateEntryIndex) {
    return stateEntry == FieldPath.EVERY_STATE || stateEntry == stateEntryIndex;
  }

  /** What the field holds, as users see tags and keys. */
  public String value() {
    return isByKey ? "the key " + Numbers.hex(written) : Numbers.hex((int) written);
  }

  /** A sentence, without its full stop, that names the owner, the field and the target. */
  public String describe(String which) {
    return "The "
        + ownerKind
        + " "
        + owner
        + " names "
        + target.map(entry -> entry.tag().toString()).orElseGet(this::value)
        + " in its "
        + field.name()
        + (field.is(Flag.PARTNER) ? " reference" : " field at 0x" + Numbers.shortHex(offset))
        + ", which "
        + which;
  }
}
