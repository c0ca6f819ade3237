package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.emf.ProjectFactory;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.model.emf.ProjectPackage;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The EMF model that views bind to, following the saved manifest. An update keeps every object that
 * is still there and sets only the values that differ, so selections and bindings survive it. Like
 * any EMF model, it belongs to one thread.
 */
public final class ProjectModel {
  private final ProjectNode root = ProjectFactory.eINSTANCE.createProjectNode();
  private Manifest snapshot = Manifest.named("");

  public ProjectModel(Manifest manifest) {
    update(manifest);
  }

  public ProjectNode root() {
    return root;
  }

  /** What the model shows now, for other threads. */
  public Manifest snapshot() {
    return snapshot;
  }

  public void update(Manifest next) {
    Manifest old = snapshot;
    snapshot = next;
    set(root, ProjectPackage.Literals.PROJECT_NODE__NAME, next.name());
    set(root, ProjectPackage.Literals.PROJECT_NODE__VERSION, next.version());
    if (!old.mod().equals(next.mod())) {
      set(
          root,
          ProjectPackage.Literals.PROJECT_NODE__MOD,
          next.mod().isPresent() ? ModelNodes.of(next.mod().get()) : null);
    }
    follow(
        root.getChanges(), old.changes(), next.changes(), (tag, change) -> ModelNodes.of(change));
    follow(root.getAssets(), old.assets(), next.assets(), Asset::id, ModelNodes::of);
    follow(root.getEdits(), old.edits(), next.edits(), (key, edit) -> ModelNodes.of(edit));
    follow(
        root.getBindings(),
        old.bindings(),
        next.bindings(),
        binding -> binding.tag() + binding.site().identity(),
        ModelNodes::of);
    follow(
        root.getNames(),
        old.names(),
        next.names(),
        (key, name) -> ModelNodes.of(Map.entry(key, name)));
    follow(root.getGroups(), old.groups(), next.groups(), (id, group) -> ModelNodes.of(group));
  }

  /** As for lists, but touching only the nodes of what differs. */
  private static <K extends Comparable<? super K>, T, N extends EObject> void follow(
      EList<N> nodes, Map<K, T> old, Map<K, T> next, BiFunction<K, T, N> toNode) {
    PersistentMap<K, T> wanted = PersistentMap.copyOf(next);
    for (Difference<K, T> difference : PersistentMap.copyOf(old).differencesTo(wanted)) {
      // The nodes before this key mirror the new map already.
      int place = wanted.rank(difference.key());
      T item = difference.after();
      if (item == null) {
        nodes.remove(place);
      } else if (difference.before() == null) {
        nodes.add(place, toNode.apply(difference.key(), item));
      } else {
        copy(toNode.apply(difference.key(), item), nodes.get(place));
      }
    }
  }

  /** Brings a list of nodes that mirrors {@code old} to mirror {@code next}. */
  private static <T, N extends EObject> void follow(
      EList<N> nodes,
      Collection<T> old,
      Collection<T> next,
      Function<T, Object> key,
      Function<T, N> toNode) {
    if (old == next) {
      return;
    }
    List<T> before = List.copyOf(old);
    var places = new HashMap<Object, Integer>();
    before.forEach(item -> places.put(key.apply(item), places.size()));
    var wanted = new ArrayList<N>();
    for (T item : next) {
      Integer place = places.remove(key.apply(item));
      N node = place == null ? toNode.apply(item) : nodes.get(place);
      if (place != null && !before.get(place).equals(item)) {
        copy(toNode.apply(item), node);
      }
      wanted.add(node);
    }
    // Removed first: setEList would otherwise move every later node past each of them.
    nodes.removeAll(places.values().stream().map(nodes::get).collect(Collectors.toSet()));
    ECollections.setEList(nodes, wanted);
  }

  private static void copy(EObject from, EObject to) {
    from.eClass()
        .getEAllStructuralFeatures()
        .forEach(feature -> set(to, feature, from.eGet(feature)));
  }

  @SuppressWarnings("unchecked") // A many-valued reference is a list of EObjects.
  private static void set(EObject node, EStructuralFeature feature, @Nullable Object value) {
    Object present = node.eGet(feature);
    if (present instanceof EObject child && value instanceof EObject newChild) {
      copy(newChild, child);
    } else if (value instanceof List<?> list) {
      boolean same =
          feature instanceof EReference
              ? EcoreUtil.equals((List<EObject>) present, (List<EObject>) list)
              : list.equals(present);
      if (!same) {
        node.eSet(feature, List.copyOf(list));
      }
    } else if (!Objects.equals(present, value)) {
      node.eSet(feature, value);
    }
  }
}
