package org.dawnsmith.packages;

import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;

/**
 * One entry is missing or malformed, which stops only what needs it. A reader that can do without
 * an entry catches just this: any other refusal, such as that of a missing file or a wrong key,
 * says nothing about the entry.
 */
public final class EntryDamage extends Refusal {
  /** The message names the entry. */
  public EntryDamage(String message) {
    super(message);
  }

  /** Damage with a place, such as the package file. */
  public EntryDamage(Problem problem) {
    super(problem);
  }
}
