package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.model.EditKind;
import org.eclipse.core.runtime.IExtensionRegistry;

/** The edit kinds of one extension registry. A faulty declaration costs only its own kind. */
public final class DeclaredKinds {
  public static final String POINT = "org.dawnsmith.model.editKinds";

  private final List<EditKind> all;
  private final Map<String, EditKind> byId = new HashMap<>();
  private final Map<String, List<List<EditKind>>> byLayoutAndEffect = new ConcurrentHashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  /** Read once, since manifests are sorted by keys that must not change under them. */
  private static final class Installed {
    static final DeclaredKinds KINDS = new DeclaredKinds(Extensions.registry());

    private Installed() {}
  }

  public DeclaredKinds(IExtensionRegistry extensions) {
    var declarations = new ArrayList<>(Extensions.of(extensions, POINT, problems::add));
    // So a plugin never takes over what a command does with the built-in layouts.
    declarations.sort(Comparator.comparing(Contribution::isBuiltIn).reversed());
    var kinds = new ArrayList<EditKind>();
    for (Contribution declaration : declarations) {
      try {
        kinds.add(new DeclaredKind(declaration));
        byId.put(declaration.id(), kinds.getLast());
      } catch (Refusal faulty) {
        problems.add(faulty.problem());
      }
    }
    all = List.copyOf(kinds);
  }

  public static DeclaredKinds installed() {
    return Installed.KINDS;
  }

  public List<EditKind> all() {
    return all;
  }

  public Optional<EditKind> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  public List<EditKind> of(EditKind.Effect effect, String layout) {
    return byLayoutAndEffect.computeIfAbsent(layout, this::byEffect).get(effect.ordinal());
  }

  /** Why kinds are left out. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  private List<List<EditKind>> byEffect(String layout) {
    var lists = new ArrayList<List<EditKind>>();
    for (EditKind.Effect effect : EditKind.Effect.values()) {
      lists.add(
          all.stream().filter(kind -> kind.effect() == effect && kind.takes(layout)).toList());
    }
    return lists;
  }
}
