package org.dawnsmith.props.internal;

import java.util.OptionalLong;
import org.dawnsmith.model.IdentityScheme;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.world.References;

/** The low half of a new spawn point's identity is the hash of its set's name. */
public final class SpawnIdentities implements IdentityScheme {
  private static final long SET = 0xFFFFFFFFL;

  @Override
  public long identity(Catalog baseline, RowRef source, long random) {
    return random & ~SET | source.identity() & SET;
  }

  @Override
  public OptionalLong ofSet(String name) {
    return OptionalLong.of(References.nameHash(name) & SET);
  }
}
