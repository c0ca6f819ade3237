package org.dawnsmith.team.internal.resolve;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Side;

/**
 * What a person has decided about a merge.
 *
 * @param sides by the KEY, other subject or name of a conflict
 * @param both conflicts between two objects with one number, or two groups with one name, in which
 *     both are kept
 * @param rest the side for every conflict that nothing else settles
 * @param renumbered names or ids of assets that get a new entry whatever refers to them
 */
public record Choices(
    Map<String, Side> sides, Set<String> both, Optional<Side> rest, Set<String> renumbered) {
  public static final Choices NONE = new Choices(Map.of(), Set.of(), Optional.empty(), Set.of());

  public static Choices of(Side side, Collection<Conflict> conflicts) {
    return new Choices(
        conflicts.stream().collect(Collectors.toMap(Conflict::key, conflict -> side)),
        Set.of(),
        Optional.empty(),
        Set.of());
  }

  public static Choices keepingBoth(Collection<Conflict> conflicts) {
    Set<String> keys = conflicts.stream().map(Conflict::key).collect(Collectors.toSet());
    return new Choices(Map.of(), keys, Optional.empty(), Set.of());
  }
}
