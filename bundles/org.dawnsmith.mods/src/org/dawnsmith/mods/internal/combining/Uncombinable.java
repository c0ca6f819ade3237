package org.dawnsmith.mods.internal.combining;

import org.dawnsmith.core.Refusal;

/** Versions of a table that are each sound do not fit together. The message completes "as ...". */
final class Uncombinable extends Refusal {
  Uncombinable(String reason) {
    super(reason);
  }
}
