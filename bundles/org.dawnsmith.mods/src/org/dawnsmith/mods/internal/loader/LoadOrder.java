package org.dawnsmith.mods.internal.loader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.RefusedMod;
import org.dawnsmith.mods.RefusedMod.Reason;

/** Orders mods by their manifests: dependencies first, otherwise the lower id. */
public final class LoadOrder {
  private static final Pattern FOLDER_NAME = Pattern.compile("[A-Za-z0-9._-]{1,64}");

  private final List<RefusedMod> refused = new ArrayList<>();
  private final Map<String, List<Candidate>> installed = new HashMap<>();
  private final SortedMap<String, Candidate> waiting = new TreeMap<>();
  private final Set<String> loaded = new HashSet<>();

  private record Candidate(Path folder, ModDetails details) {
    Stream<String> needs() {
      return details.requiredMods().stream().map(ModDetails.Dependency::id);
    }
  }

  /**
   * @param folders in name order
   */
  public LoadOrder(List<Path> folders) {
    var candidates = new ArrayList<Candidate>();
    for (int index = 0; index < folders.size(); index++) {
      Path folder = folders.get(index);
      if (index < Neighbours.MAX_MODS) {
        attempt(folder, () -> candidates.add(new Candidate(folder, details(folder))));
      } else {
        refused.add(
            new RefusedMod(
                folder,
                Reason.CAPACITY,
                "only the first " + Neighbours.MAX_MODS + " folders by name are read"));
      }
    }
    candidates.forEach(
        mod -> installed.computeIfAbsent(mod.details.id(), id -> new ArrayList<>()).add(mod));
    for (Candidate mod : candidates) {
      attempt(
          mod.folder,
          () -> {
            checkAgainstInstalled(mod);
            waiting.put(mod.details.id(), mod);
          });
    }
  }

  /** Hands each folder in turn to a loader, which may reject it, and so its dependents. */
  public void load(Consumer<Path> loader) {
    while (!waiting.isEmpty()) {
      waiting.values().stream()
          .filter(mod -> mod.needs().noneMatch(waiting::containsKey))
          .findFirst()
          .ifPresentOrElse(mod -> load(mod, loader), this::refuseCycles);
    }
  }

  public List<RefusedMod> refused() {
    return refused.stream().sorted(Comparator.comparing(RefusedMod::folder)).toList();
  }

  private static ModDetails details(Path folder) {
    if (!FOLDER_NAME.matcher(folder.getFileName().toString()).matches()) {
      throw new Rejection(
          Reason.FOLDER_PATH,
          "a folder's name is up to 64 letters, digits, dots, hyphens and underscores");
    }
    if (!Files.exists(folder.resolve(ModManifest.FILE_NAME))) {
      throw new Rejection(Reason.MANIFEST_MISSING, "it has no " + ModManifest.FILE_NAME);
    }
    byte[] bytes = Rejection.as(Reason.MANIFEST_UNREADABLE, () -> ModManifest.bytesIn(folder));
    ModManifest manifest =
        Rejection.as(Reason.MANIFEST_INVALID, () -> ModManifest.in(folder, bytes));
    Rejection.as(Reason.MANIFEST_VERSION, manifest::version);
    Rejection.as(Reason.MANIFEST_INVALID, manifest::bindings);
    return Rejection.as(Reason.MANIFEST_INVALID, () -> manifest.strict().details());
  }

  private void checkAgainstInstalled(Candidate mod) {
    if (installed.getOrDefault(mod.details.id(), List.of()).size() > 1) {
      throw new Rejection(
          Reason.DUPLICATE_ID, "another folder has the id " + mod.details.id() + " too");
    }
    for (ModDetails.Dependency needed : mod.details.requiredMods()) {
      List<Candidate> found = installed.getOrDefault(needed.id(), List.of());
      if (found.isEmpty()) {
        throw new Rejection(Reason.MISSING_DEPENDENCY, "it needs " + needed.id());
      }
      if (found.stream().noneMatch(other -> Neighbours.accepts(needed, other.details))) {
        throw new Rejection(
            Reason.DEPENDENCY_VERSION,
            "it needs " + needed.id() + " in " + Neighbours.range(needed));
      }
    }
    for (String id : mod.details.incompatibleMods()) {
      if (installed.containsKey(id)) {
        throw new Rejection(Reason.INCOMPATIBLE, "it does not work with " + id);
      }
    }
  }

  private void load(Candidate mod, Consumer<Path> loader) {
    waiting.remove(mod.details.id());
    attempt(
        mod.folder,
        () -> {
          for (String id : mod.needs().toList()) {
            if (!loaded.contains(id)) {
              throw new Rejection(
                  Reason.DEPENDENCY_NOT_LOADED, "it needs " + id + ", which was refused");
            }
          }
          loader.accept(mod.folder);
          loaded.add(mod.details.id());
        });
  }

  /** Mods that only depend on a cycle stay, to be refused for that. */
  private void refuseCycles() {
    for (Candidate mod :
        waiting.values().stream()
            .filter(mod -> leadsTo(mod, mod.details.id(), new HashSet<>()))
            .toList()) {
      waiting.remove(mod.details.id());
      refused.add(
          new RefusedMod(mod.folder, Reason.DEPENDENCY_CYCLE, "its dependencies lead back to it"));
    }
  }

  private boolean leadsTo(Candidate mod, String wanted, Set<String> seen) {
    return seen.add(mod.details.id())
        && mod.needs()
            .anyMatch(
                id ->
                    id.equals(wanted)
                        || waiting.get(id) instanceof Candidate next
                            && leadsTo(next, wanted, seen));
  }

  private void attempt(Path folder, Runnable step) {
    try {
      step.run();
    } catch (Rejection rejection) {
      refused.add(rejection.of(folder));
    }
  }
}
