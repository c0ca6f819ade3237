package org.dawnsmith.core.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;

/** Reads extension points in an order that never depends on the order of installation. */
public final class Extensions {
  private Extensions() {}

  /** The contributions to a point in the running product, or on the class path outside OSGi. */
  public static List<Contribution> of(String point) {
    return of(registry(), point);
  }

  /**
   * The contributions to a point. Each comes after those that its {@code after} attribute names and
   * before those in {@code before}; ids that are not installed are ignored, and ties go by id.
   *
   * @throws Refusal if two share an id, or the order has a cycle
   */
  public static List<Contribution> of(IExtensionRegistry registry, String point) {
    var waiting = new TreeMap<String, Contribution>();
    for (IConfigurationElement element : registry.getConfigurationElementsFor(point)) {
      var contribution = new Contribution(element);
      Contribution twin = waiting.put(contribution.id(), contribution);
      if (twin != null) {
        throw new Refusal(
            "The " + contribution + " has the same id as the " + twin + "; remove one");
      }
    }
    var ordered = new ArrayList<Contribution>();
    while (!waiting.isEmpty()) {
      Contribution next =
          waiting.values().stream()
              .filter(candidate -> predecessor(candidate, waiting.values()).isEmpty())
              .findFirst()
              .orElseThrow(() -> cycle(waiting.values()));
      ordered.add(next);
      waiting.remove(next.id());
    }
    return List.copyOf(ordered);
  }

  public static IExtensionRegistry registry() {
    IExtensionRegistry running = RegistryFactory.getRegistry();
    return running != null ? running : ClassPathRegistry.shared();
  }

  private static Optional<Contribution> predecessor(
      Contribution of, Collection<Contribution> among) {
    return among.stream()
        .filter(
            other ->
                of.words("after").contains(other.id()) || other.words("before").contains(of.id()))
        .findFirst();
  }

  private static Refusal cycle(Collection<Contribution> stuck) {
    var path = new ArrayList<Contribution>();
    Contribution at = stuck.iterator().next();
    while (!path.contains(at)) {
      path.add(at);
      at = predecessor(at, stuck).orElseThrow();
    }
    return new Refusal(
        "These must each run after the next, in a cycle: "
            + path.subList(path.indexOf(at), path.size()).stream()
                .map(Contribution::toString)
                .collect(Collectors.joining(", ")));
  }
}
