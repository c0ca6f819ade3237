package org.dawnsmith.mods.internal.loader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.ModLimits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.internal.RefusedMod;
import org.dawnsmith.mods.internal.RefusedMod.Reason;

/** Orders mods by their manifests: dependencies first, otherwise the lower id. */
final class LoadOrder {
  private static final int MAX_MODS = 64;
  private static final Pattern FOLDER_NAME = Pattern.compile("[A-Za-z0-9._-]{1,64}");

  private final List<RefusedMod> refused = new ArrayList<>();
  private final Map<String, List<Candidate>> installed = new HashMap<>();
  private final SortedMap<String, Candidate> waiting = new TreeMap<>();
  private final Set<String> loaded = new HashSet<>();

  /**
   * @param sources in name order
   * @param presumed mods that go on without a dependency that is missing, though that is reported
   */
  LoadOrder(List<ModSource> sources, Set<ModSource> presumed) {
    var candidates = new ArrayList<Candidate>();
    for (int index = 0; index < sources.size(); index++) {
      ModSource source = sources.get(index);
      String name = Texts.printable(source.folder().getFileName().toString());
      if (index < MAX_MODS) {
        attempt(source, name, () -> candidates.add(candidate(source)));
      } else {
        refused.add(
            new RefusedMod(
                source.folder(),
                name,
                Reason.CAPACITY,
                "there are "
                    + sources.size()
                    + " mods, and only the first "
                    + MAX_MODS
                    + " folders by name are read"));
      }
    }
    candidates.forEach(
        mod -> installed.computeIfAbsent(mod.id(), id -> new ArrayList<>()).add(mod));
    for (Candidate mod : candidates) {
      attempt(
          mod.source(),
          mod.id(),
          () -> {
            checkAgainstInstalled(mod, presumed.contains(mod.source()));
            waiting.put(mod.id(), mod);
          });
    }
  }

  /** Hands each mod in turn to a loader, which may reject it, and so its dependents. */
  void load(Consumer<Candidate> loader) {
    while (!waiting.isEmpty()) {
      waiting.values().stream()
          .filter(mod -> mod.needs().noneMatch(waiting::containsKey))
          .findFirst()
          .ifPresentOrElse(mod -> load(mod, loader), this::refuseCycles);
    }
  }

  List<RefusedMod> refused() {
    return refused.stream().sorted(Comparator.comparing(RefusedMod::folder)).toList();
  }

  private static Candidate candidate(ModSource source) {
    if (!FOLDER_NAME.matcher(source.folder().getFileName().toString()).matches()) {
      throw new Rejection(
          Reason.FOLDER_PATH,
          "a folder's name must be up to 64 letters, digits, dots, hyphens and underscores");
    }
    return Candidate.read(source);
  }

  private void checkAgainstInstalled(Candidate mod, boolean isPresumed) {
    for (Candidate twin : installed.getOrDefault(mod.id(), List.of())) {
      if (twin != mod) {
        throw new Rejection(
            Reason.DUPLICATE_ID, twin.source().folder() + " has the id " + mod.id() + " too");
      }
    }
    for (ModDetails.Dependency needed : mod.details().requiredMods()) {
      List<Candidate> found = installed.getOrDefault(needed.id(), List.of());
      if (found.isEmpty()) {
        var missing =
            new Rejection(
                Reason.MISSING_DEPENDENCY, "it needs " + needed.id() + ", which is not installed");
        if (!isPresumed) {
          throw missing;
        }
        refused.add(missing.of(mod.source().folder(), mod.id()));
      } else if (found.stream().noneMatch(other -> accepts(needed, other.details()))) {
        throw new Rejection(
            Reason.DEPENDENCY_VERSION,
            "it needs "
                + needed.id()
                + " in "
                + range(needed)
                + ", and "
                + found.getFirst().details().version()
                + " is installed");
      }
    }
    for (String id : mod.details().incompatibleMods()) {
      if (installed.containsKey(id)) {
        throw new Rejection(Reason.INCOMPATIBLE, "it does not work with " + id);
      }
    }
  }

  private static boolean accepts(ModDetails.Dependency needed, ModDetails mod) {
    long rank = ModLimits.rank(mod.version()).orElse(-1);
    return rank >= ModLimits.rank(needed.minVersion()).orElse(0)
        && rank
            <= ModLimits.rank(Objects.requireNonNullElse(needed.maxVersion(), ""))
                .orElse(Long.MAX_VALUE);
  }

  private static String range(ModDetails.Dependency needed) {
    return "version "
        + needed.minVersion()
        + (needed.maxVersion() instanceof String highest && !highest.isEmpty()
            ? " to " + highest
            : " or later");
  }

  private void load(Candidate mod, Consumer<Candidate> loader) {
    waiting.remove(mod.id());
    attempt(
        mod.source(),
        mod.id(),
        () -> {
          for (String id : mod.needs().filter(installed::containsKey).toList()) {
            if (!loaded.contains(id)) {
              throw new Rejection(
                  Reason.DEPENDENCY_NOT_LOADED, "it needs " + id + ", which was refused");
            }
          }
          loader.accept(mod);
          loaded.add(mod.id());
        });
  }

  /** Mods that only depend on a cycle stay, to be refused for that. */
  private void refuseCycles() {
    for (Candidate mod :
        waiting.values().stream().filter(mod -> leadsTo(mod, mod.id(), new HashSet<>())).toList()) {
      waiting.remove(mod.id());
      refused.add(
          new RefusedMod(
              mod.source().folder(),
              mod.id(),
              Reason.DEPENDENCY_CYCLE,
              "its dependencies lead back to it"));
    }
  }

  private boolean leadsTo(Candidate mod, String wanted, Set<String> seen) {
    return seen.add(mod.id())
        && mod.needs()
            .anyMatch(
                id ->
                    id.equals(wanted)
                        || waiting.get(id) instanceof Candidate next
                            && leadsTo(next, wanted, seen));
  }

  private void attempt(ModSource source, String name, Runnable step) {
    try {
      step.run();
    } catch (Rejection rejection) {
      refused.add(rejection.of(source.folder(), name));
    }
  }
}
