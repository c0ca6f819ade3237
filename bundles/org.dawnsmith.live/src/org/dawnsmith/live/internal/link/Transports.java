package org.dawnsmith.live.internal.link;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;

/** The installed transports. */
public final class Transports {
  /** The id of Sunrise's own link. */
  public static final String SHARED_MEMORY = "org.dawnsmith.live.memory";

  private static final String POINT = "org.dawnsmith.live.transports";

  private Transports() {}

  public static List<Contribution> all() {
    return Extensions.of(POINT);
  }

  public static Contribution named(String id) {
    return all().stream()
        .filter(transport -> transport.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new Refusal("The live link's transport " + id + " is not installed"));
  }
}
