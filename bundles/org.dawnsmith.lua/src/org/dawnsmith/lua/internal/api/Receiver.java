package org.dawnsmith.lua.internal.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a handle or an event offers.
 *
 * @param complete whether it has no members beyond these
 * @param members by name; a method can have a variant for each type of slot
 */
public record Receiver(String name, boolean complete, Map<String, List<ApiMember>> members) {
  static Receiver of(String name, boolean complete, Stream<ApiMember> members) {
    return new Receiver(
        name,
        complete,
        members.collect(
            Collectors.groupingBy(ApiMember::name, LinkedHashMap::new, Collectors.toList())));
  }

  /** Each receiver is one of a kind, and comparing all of its members would be slow. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  public List<ApiMember> find(String member) {
    return members.getOrDefault(member, List.of());
  }
}
