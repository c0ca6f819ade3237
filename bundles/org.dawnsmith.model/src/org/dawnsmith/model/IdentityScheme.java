package org.dawnsmith.model;

import java.util.OptionalLong;
import org.dawnsmith.packages.Catalog;

/**
 * Puts a meaning into the identities of one kind's new objects, such as the set that a new spawn
 * point joins. Most kinds need none, and get a random identity.
 */
public interface IdentityScheme {
  /**
   * The identity of an object that is about to be added. It is asked again, with another random
   * number, if the answer is taken.
   *
   * @param baseline the installed game with the project's byte deltas
   * @param source the row that it is made from; for a copy of a new object, with that one's
   *     identity
   * @param random from 2³² to 2⁵³, with the lowest 12 bits clear
   * @return not 0, and below 2⁵³
   */
  long identity(Catalog baseline, RowRef source, long random);

  /**
   * The identity that a source would have in the set of that name. Empty, as by default, if such
   * objects belong to no sets.
   */
  default OptionalLong ofSet(String name) {
    return OptionalLong.empty();
  }
}
