package org.dawnsmith.packages.internal.files;

import org.dawnsmith.core.Refusal;

/**
 * Tells an entry that is damaged, which stops only what needs it, from a game that cannot be read.
 */
public final class EntryDamage {
  private EntryDamage() {}

  /**
   * The message of a refusal that is about the entry's own bytes or table row.
   *
   * @throws Refusal itself if the disk or a codec failed, which says nothing about the entry
   */
  public static String of(Refusal refusal) {
    if (refusal.getCause() != null) {
      throw refusal;
    }
    return refusal.problem().message();
  }
}
