package org.dawnsmith.compiler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.DeclaredKinds;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IExtensionRegistry;

/** The installed layouts and rules. */
public final class Registry {
  private final Map<String, InstalledLayout> layouts = new LinkedHashMap<>();
  private final List<InstalledRule> rules;
  private final List<Problem> problems = new ArrayList<>();

  /** Reads the declarations; it loads no class of a plugin. */
  public Registry(IExtensionRegistry extensions) {
    load(extensions, "org.dawnsmith.compiler.layouts", InstalledLayout::new)
        .forEach(layout -> layouts.put(layout.id(), layout));
    rules = load(extensions, "org.dawnsmith.compiler.rules", InstalledRule::new);
    problems.addAll(DeclaredKinds.installed().problems());
  }

  /** What the running product and its plugins declare. */
  public static Registry installed() {
    return new Registry(Extensions.registry());
  }

  /** Why contributions to any of Dawnsmith's extension points are left out. */
  public static List<Problem> declarationProblems() {
    return Stream.concat(
            installed().problems.stream(), Extensions.problems(Extensions.registry()).stream())
        .distinct()
        .toList();
  }

  /** By id. */
  public List<InstalledLayout> layouts() {
    return List.copyOf(layouts.values());
  }

  /** In the order that they run. */
  public List<InstalledRule> rules() {
    return rules;
  }

  /**
   * Why kinds, layouts or rules are left out, such as a cycle in their order. Projects can still be
   * edited, but a mod built without a rule could be wrong, so these stop builds.
   */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** The layout of that id, if one is installed. */
  public Optional<InstalledLayout> find(String layoutId) {
    return Optional.ofNullable(layouts.get(layoutId));
  }

  /**
   * @throws Refusal if the row's layout is not installed
   */
  public InstalledLayout layout(RowKey key) {
    return find(key.layout())
        .orElseThrow(
            () -> Refusal.about(key, "no installed plugin provides the layout " + key.layout()));
  }

  /** The layouts whose rows a tag can hold, by id. */
  public List<InstalledLayout> layoutsIn(Entry entry) {
    return layouts.values().stream().filter(layout -> layout.canBeIn(entry)).toList();
  }

  /** The KEY of the editable row that starts at an offset of a tag, whatever its layout. */
  public Optional<RowKey> keyAt(Catalog tags, Tag source, int offset) {
    for (InstalledLayout layout : layoutsIn(tags.entry(source))) {
      if (layout.find(tags, source, offset).isPresent()) {
        return Optional.of(new RowKey(source, layout.id(), offset));
      }
    }
    return Optional.empty();
  }

  /** The traits of an object's layout; plain ones if that layout's plugin is missing. */
  public LayoutTraits traits(RowKey key) {
    return find(key.layout())
        .map(InstalledLayout::traits)
        .orElseGet(() -> new LayoutTraits(key.layout()));
  }

  /** Whether a rule moves collision along with this object, as it does with an installed static. */
  public boolean takesCollisionAlong(RowKey key) {
    return !key.isAddition()
        && layouts.values().stream()
            .anyMatch(layout -> layout.traits().collisionOf().contains(key.layout()));
  }

  /** Why nothing installed can compile the edit, if that is so. It needs no game. */
  public Optional<Problem> unsupported(ObjectEdit edit) {
    Optional<InstalledLayout> layout = find(edit.target().layout());
    if (layout.isPresent()
        && (edit.isChange() || rules.stream().anyMatch(rule -> rule.takes(edit)))) {
      return edit.declaration()
          .flatMap(kind -> kind.breach(edit))
          .map(breach -> Problem.error(breach).about(edit.key()));
    } else if (layout.isPresent() && edit.declaration().isPresent()) {
      String cause =
          "the "
              + edit.declaration().get()
              + " has no rule that builds it; mend its plugin, or revert the edit";
      return Optional.of(Problem.error(cause).about(edit.key()));
    }
    String missing =
        layout.isEmpty() ? "the layout " + edit.target().layout() : "the kind " + edit.kind();
    return Optional.of(
        Problem.error(
                "nothing installed can compile an edit of "
                    + missing
                    + "; install its plugin, or revert the edit")
            .about(edit.key()));
  }

  private <T> List<T> load(
      IExtensionRegistry extensions, String point, Function<Contribution, T> reader) {
    var loaded = new ArrayList<T>();
    for (Contribution contribution : Extensions.of(extensions, point, problems::add)) {
      try {
        loaded.add(reader.apply(contribution));
      } catch (Refusal faulty) {
        problems.add(faulty.problem());
      }
    }
    return List.copyOf(loaded);
  }

  /** The entries that an element declares, by a class attribute or else by a type attribute. */
  static Predicate<Entry> entries(
      Contribution element, String classAttribute, String typeAttribute) {
    if (element.attribute(typeAttribute).isPresent()) {
      int type = element.number(typeAttribute, 10);
      return entry -> entry.type() == type;
    }
    int tagClass = element.number(classAttribute, 16);
    return entry -> entry.reference() == tagClass;
  }
}
