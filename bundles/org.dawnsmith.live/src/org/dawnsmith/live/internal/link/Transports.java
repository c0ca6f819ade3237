package org.dawnsmith.live.internal.link;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.live.ModReloader;
import org.dawnsmith.live.Transport;

/** The installed transports, in the order of choice: the first that can do a job is its default. */
public final class Transports {
  static final String POINT = "org.dawnsmith.live.transports";

  private Transports() {}

  /**
   * In their declared order. A plugin's comes before a built-in one only if it says so, since the
   * mere spelling of an id must not change what a user's scripts connect to.
   */
  public static List<Contribution> all() {
    return inOrderOfChoice(Extensions.of(POINT));
  }

  static List<Contribution> inOrderOfChoice(List<Contribution> declared) {
    var leading = new ArrayList<Contribution>();
    var others = new ArrayList<Contribution>();
    for (Contribution transport : declared.reversed()) {
      boolean leads =
          transport.isBuiltIn()
              || leading.stream().anyMatch(later -> isDeclaredBefore(transport, later));
      (leads ? leading : others).addFirst(transport);
    }
    leading.addAll(others);
    return leading;
  }

  /** Those that reload scripts. This loads their classes. */
  public static List<Contribution> reloaders() {
    return all().stream().filter(Transports::reloads).toList();
  }

  /** The default for watching a game. */
  public static Contribution first() {
    return all().stream()
        .findFirst()
        .orElseThrow(() -> new Refusal("The live link has no transport installed"));
  }

  /** The default for reloading scripts. */
  public static Contribution firstReloader() {
    return all().stream()
        .filter(Transports::reloads)
        .findFirst()
        .orElseThrow(() -> new Refusal("No installed transport can reload scripts"));
  }

  /**
   * @throws Refusal that lists the ids, if none has this one
   */
  public static Contribution named(String id) {
    List<Contribution> all = all();
    for (Contribution transport : all) {
      if (transport.id().equals(id)) {
        return transport;
      }
    }
    String known = all.stream().map(Contribution::id).collect(Collectors.joining(", "));
    throw new Refusal("The transport " + id + " is not installed; these are: " + known);
  }

  /** One that does not load cannot, and says why when it is chosen by its id. */
  private static boolean reloads(Contribution transport) {
    try {
      return transport.create(Transport.class) instanceof ModReloader;
    } catch (Refusal doesNotLoad) {
      return false;
    }
  }

  private static boolean isDeclaredBefore(Contribution one, Contribution other) {
    return one.words("before").contains(other.id()) || other.words("after").contains(one.id());
  }
}
