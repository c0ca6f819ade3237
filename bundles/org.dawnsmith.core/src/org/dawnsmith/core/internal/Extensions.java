package org.dawnsmith.core.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionPoint;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;

/**
 * Reads extension points in an order that never depends on the order of installation. A plugin's
 * faulty declaration costs only that contribution.
 */
public final class Extensions {
  private static final Set<Problem> WARNED_OF = ConcurrentHashMap.newKeySet();

  private Extensions() {}

  /** The contributions to a point in the running product, or on the class path outside OSGi. */
  public static List<Contribution> of(String point) {
    return of(registry(), point);
  }

  /** The contributions to a point, with one warning on standard error for each that is left out. */
  public static List<Contribution> of(IExtensionRegistry registry, String point) {
    return of(registry, point, Extensions::warnOnce);
  }

  /**
   * The contributions to a point. Each comes after those that its {@code after} attribute names and
   * before those in {@code before}; ids that are not installed are ignored, and ties go by id.
   *
   * @param leftOut hears of those with no id, with an id that is taken, or in a cycle
   */
  public static List<Contribution> of(
      IExtensionRegistry registry, String point, Consumer<Problem> leftOut) {
    Map<String, Contribution> waiting = byId(registry.getConfigurationElementsFor(point), leftOut);
    var ordered = new ArrayList<Contribution>();
    while (!waiting.isEmpty()) {
      Optional<Contribution> next =
          waiting.values().stream()
              .filter(candidate -> predecessor(candidate, waiting.values()).isEmpty())
              .findFirst();
      if (next.isPresent()) {
        ordered.add(next.get());
        waiting.remove(next.get().id());
      } else {
        breakCycle(waiting.values(), leftOut);
      }
    }
    return List.copyOf(ordered);
  }

  /** One contribution, without the cost of putting all in order. */
  public static Optional<Contribution> find(IExtensionRegistry registry, String point, String id) {
    return Optional.ofNullable(
        byId(registry.getConfigurationElementsFor(point), Extensions::warnOnce).get(id));
  }

  /** What is left out of any of Dawnsmith's extension points. */
  public static List<Problem> problems(IExtensionRegistry registry) {
    var problems = new ArrayList<Problem>();
    Stream.of(registry.getExtensionPoints())
        .map(IExtensionPoint::getUniqueIdentifier)
        .filter(point -> point.startsWith(Contribution.BUILT_IN))
        .sorted()
        .forEach(point -> of(registry, point, problems::add));
    return problems;
  }

  public static IExtensionRegistry registry() {
    IExtensionRegistry running = RegistryFactory.getRegistry();
    return running != null ? running : ClassPathRegistry.shared();
  }

  /** Says on standard error why a contribution is left out, unless that was said before. */
  public static void warnOnce(Problem problem) {
    if (WARNED_OF.add(problem)) {
      System.err.println("warning: " + problem.message());
    }
  }

  /** Of two with one id, a built-in one stays; else that of the first bundle by name. */
  private static Map<String, Contribution> byId(
      IConfigurationElement[] elements, Consumer<Problem> leftOut) {
    var all = new ArrayList<Contribution>();
    Stream.of(elements).map(Contribution::new).forEach(all::add);
    all.sort(
        Comparator.comparing(Contribution::isBuiltIn)
            .reversed()
            .thenComparing(Contribution::bundle));
    var byId = new TreeMap<String, Contribution>();
    for (Contribution contribution : all) {
      try {
        if (byId.putIfAbsent(contribution.id(), contribution) instanceof Contribution twin) {
          leftOut.accept(
              Problem.error(
                  "The " + contribution + " has the same id as the " + twin + "; remove one"));
        }
      } catch (Refusal noId) {
        leftOut.accept(noId.problem());
      }
    }
    return byId;
  }

  private static Optional<Contribution> predecessor(
      Contribution of, Collection<Contribution> among) {
    return among.stream()
        .filter(
            other ->
                of.words("after").contains(other.id()) || other.words("before").contains(of.id()))
        .findFirst();
  }

  /** Takes the members of one cycle out, and spares the built-in ones if there are others. */
  private static void breakCycle(Collection<Contribution> stuck, Consumer<Problem> leftOut) {
    var path = new ArrayList<Contribution>();
    Contribution at = stuck.iterator().next();
    while (!path.contains(at)) {
      path.add(at);
      at = predecessor(at, stuck).orElseThrow();
    }
    List<Contribution> cycle = path.subList(path.indexOf(at), path.size());
    leftOut.accept(
        Problem.error(
            "These must each run after the next, in a cycle: "
                + cycle.stream().map(Contribution::toString).collect(Collectors.joining(", "))));
    if (!stuck.removeIf(member -> cycle.contains(member) && !member.isBuiltIn())) {
      stuck.removeAll(cycle);
    }
  }
}
