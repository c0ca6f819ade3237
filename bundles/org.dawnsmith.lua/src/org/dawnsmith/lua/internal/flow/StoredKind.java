package org.dawnsmith.lua.internal.flow;

import java.util.Set;

/** What a mission keeps under names of the script's choosing. */
public enum StoredKind {
  VARIABLE("set_variable", Set.of("variable", "has_variable", "clear_variable")),
  TIMER("start_timer", Set.of("timer", "cancel_timer"));

  /** The field of an event that names a timer. */
  public static final String TIMER_NAME = "timer_name";

  final String maker;
  private final Set<String> users;

  StoredKind(String maker, Set<String> users) {
    this.maker = maker;
    this.users = users;
  }

  /** Whether a method takes the name of one that was made before. */
  public boolean isUsedBy(String method) {
    return users.contains(method);
  }
}
