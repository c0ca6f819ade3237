package org.dawnsmith.mods.internal.content;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An entry of one of the mod's own packages.
 *
 * @param id of the asset, or of the rule's entry; empty for a manifest that the build made
 * @param label what the user knows it as
 * @param name its name as a named tag; blank for none
 * @param source the installed tag that it was derived or generated from
 */
public record NewEntry(
    String id,
    String label,
    Entry entry,
    TagData data,
    String name,
    List<Long> aliases,
    @Nullable Tag source) {
  /** What the id of a loose tag has before its name. */
  public static final String LOOSE = "tft:";

  public boolean isLoose() {
    return id.equals(LOOSE + label);
  }

  public Tag tag() {
    return entry.tag();
  }

  public boolean isGenerated() {
    return entry.origin() == Entry.Origin.GENERATED;
  }

  public Refusal refusal(String cause) {
    return Refusal.about(tag(), label + " (" + tag() + ") " + cause);
  }
}
