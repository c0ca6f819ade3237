package org.dawnsmith.model.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.packages.Tag;

/**
 * What differs between two manifests, in key order. Where one was made from the other, the work
 * grows with the differences and not with the manifests.
 */
public record Differences(Manifest before, Manifest after) {
  public static Differences between(Manifest before, Manifest after) {
    return new Differences(before, after);
  }

  public List<Difference<String, ObjectEdit>> edits() {
    return of(before.edits(), after.edits());
  }

  /** The edits of the later manifest whose collision has begun or ceased to stay. */
  public List<ObjectEdit> collisionChoices() {
    return of(
            before.supplement().items(Supplement.Section.COLLISION),
            after.supplement().items(Supplement.Section.COLLISION))
        .stream()
        .map(choice -> after.edits().get(choice.key()))
        .filter(Objects::nonNull)
        .toList();
  }

  public List<Difference<String, String>> names() {
    return of(before.names(), after.names());
  }

  public List<Difference<String, ObjectGroup>> groups() {
    return of(before.groups(), after.groups());
  }

  public List<Difference<Tag, Change>> changes() {
    return of(before.changes(), after.changes());
  }

  /** By id; their order is not compared. */
  public List<Difference<String, Asset>> assets() {
    return of(before.assets(), after.assets(), Asset::id);
  }

  /** By path, the allocation included. */
  public List<Difference<String, LooseFile>> looseFiles() {
    return of(before.looseFiles().byPath(), after.looseFiles().byPath());
  }

  /** By tag and site; their order is not compared. */
  public List<Difference<String, ConfigBinding>> bindings() {
    return of(
        before.bindings(), after.bindings(), binding -> binding.tag() + binding.site().identity());
  }

  /** Visits the items that came or changed, as they are afterwards. */
  public static <K, V> void forEachNew(
      List<Difference<K, V>> differences, BiConsumer<K, V> action) {
    for (Difference<K, V> difference : differences) {
      if (difference.after() instanceof V value) {
        action.accept(difference.key(), value);
      }
    }
  }

  private static <K extends Comparable<? super K>, V> List<Difference<K, V>> of(
      Map<K, V> old, Map<K, V> next) {
    return PersistentMap.copyOf(old).differencesTo(PersistentMap.copyOf(next));
  }

  private static <V> List<Difference<String, V>> of(
      List<V> old, List<V> next, Function<V, String> key) {
    PersistentMap<String, V> none = PersistentMap.empty();
    return old == next ? List.of() : of(none.withAll(old, key), none.withAll(next, key));
  }
}
