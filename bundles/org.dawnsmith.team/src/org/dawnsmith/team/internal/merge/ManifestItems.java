package org.dawnsmith.team.internal.merge;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.team.internal.merge.Item.Kind;
import org.dawnsmith.team.internal.merge.Item.Member;
import org.eclipse.jdt.annotation.Nullable;

/** A manifest taken apart into items, which merging and comparing can then treat alike. */
public final class ManifestItems {
  private final Map<Item, Object> values = new LinkedHashMap<>();

  /** Tells an absent list from an empty one, which mean the same and so are not items. */
  private Optional<ModDetails> spelling = Optional.empty();

  /** They are no items, so that they never differ and never conflict. */
  private SortedMap<String, String> labels = new TreeMap<>();

  /** No facts: the state before a project existed. */
  public ManifestItems() {}

  public ManifestItems(Manifest manifest) {
    spelling = manifest.mod();
    labels = manifest.supplement().items(Section.LABELS);
    values.put(Item.PROJECT_NAME, manifest.name());
    manifest.mod().ifPresent(this::addMod);
    manifest.edits().forEach((key, edit) -> add(Kind.EDIT, key, edit));
    manifest.names().forEach((key, name) -> add(Kind.NAME, key, name));
    for (ObjectGroup group : manifest.storedGroups().values()) {
      add(Kind.GROUP, group.id(), group.name());
      group.members().forEach(row -> add(Kind.MEMBER, row.key(), new Member(group.id(), row)));
      group.parts().forEach(part -> add(Kind.MEMBER, part, new Member(group.id(), part)));
    }
    manifest.changes().forEach((tag, change) -> add(Kind.CHANGE, tag, change));
    manifest.assets().forEach(asset -> add(Kind.ASSET, asset.id(), asset));
    manifest
        .bindings()
        .forEach(
            binding -> add(Kind.BINDING, binding.tag() + "/" + binding.site().identity(), binding));
    for (Section section : EnumSet.complementOf(EnumSet.of(Section.LABELS))) {
      manifest
          .supplement()
          .items(section)
          .forEach(
              (key, value) ->
                  add(
                      Kind.SUPPLIED,
                      section.id() + "/" + key,
                      new Item.Supplied(section, key, value)));
    }
  }

  /** The items of either, by kind and then in the first one's order. */
  public static List<Item> union(ManifestItems first, ManifestItems second) {
    return Stream.concat(first.values.keySet().stream(), second.values.keySet().stream())
        .distinct()
        .sorted(Comparator.comparing(Item::kind))
        .toList();
  }

  /** The items whose values differ, or that only one has. */
  public static List<Item> differing(ManifestItems first, ManifestItems second) {
    return union(first, second).stream().filter(item -> !first.agrees(second, item)).toList();
  }

  public @Nullable Object get(Item item) {
    return values.get(item);
  }

  /** Null removes the item. */
  public void set(Item item, @Nullable Object value) {
    if (value == null) {
      values.remove(item);
    } else {
      values.put(item, value);
    }
  }

  public void forEach(BiConsumer<Item, Object> action) {
    values.forEach(action);
  }

  public List<Item> items(Kind kind) {
    return values.keySet().stream().filter(item -> item.kind() == kind).toList();
  }

  public boolean agrees(ManifestItems other, Item item) {
    return Objects.equals(get(item), other.get(item));
  }

  ManifestItems copy() {
    var copy = new ManifestItems();
    copy.values.putAll(values);
    copy.spelling = spelling;
    copy.labels = labels;
    return copy;
  }

  /** Takes the spelling of that manifest's mod details, unless it has one already. */
  void spellAs(Manifest manifest) {
    spelling = spelling.or(manifest::mod);
  }

  /** No facts yet, to be spelled as the first of these that has mod details. */
  static ManifestItems spelledAs(ManifestItems first, ManifestItems second) {
    var facts = new ManifestItems();
    facts.spelling = first.spelling.or(() -> second.spelling);
    return facts;
  }

  /** The manifest of these facts. A group that has lost its last member is left out. */
  public Manifest toManifest() {
    return Manifest.named(text(Item.PROJECT_NAME))
        .withMod(values.containsKey(Item.MOD_ID) ? mod() : null)
        .withEdits(all(Kind.EDIT, ObjectEdit.class))
        .withNames(items(Kind.NAME).stream().collect(Collectors.toMap(Item::id, this::text)))
        .withGroups(groups())
        .withChanges(all(Kind.CHANGE, Change.class))
        .withAssets(all(Kind.ASSET, Asset.class))
        .withBindings(all(Kind.BINDING, ConfigBinding.class))
        .withSupplement(supplement());
  }

  private Supplement supplement() {
    Supplement supplement = Supplement.EMPTY.withOnly(Section.LABELS, labels);
    for (Item.Supplied item : all(Kind.SUPPLIED, Item.Supplied.class)) {
      supplement = supplement.with(item.section(), item.key(), item.value());
    }
    return supplement;
  }

  public <T> List<T> all(Kind kind, Class<T> type) {
    return items(kind).stream().map(values::get).map(type::cast).toList();
  }

  private void addMod(ModDetails mod) {
    add(Kind.MOD, "id", mod.id());
    add(Kind.MOD, "version", mod.version());
    add(Kind.MOD, "name", mod.name());
    set(new Item(Kind.MOD, "description"), mod.description());
    set(new Item(Kind.MOD, "src"), mod.src());
    set(new Item(Kind.MOD, "cheat"), mod.cheat() ? "true" : null);
    mod.authorNames().forEach(author -> add(Kind.AUTHOR, author, author));
    mod.requiredMods().forEach(needed -> add(Kind.DEPENDENCY, needed.id(), needed));
    mod.incompatibleMods().forEach(id -> add(Kind.INCOMPATIBLE, id, id));
    mod.settings().forEach(setting -> add(Kind.SETTING, setting.key(), setting));
  }

  /** A project may hold mod details that list something twice, and both are kept. */
  private void add(Kind kind, Object id, Object value) {
    var item = new Item(kind, id.toString());
    for (int repeat = values.size(); values.putIfAbsent(item, value) != null; repeat++) {
      item = new Item(kind, id + "#" + repeat);
    }
  }

  private ModDetails mod() {
    ModDetails like = spelling.orElse(ModDetails.of("", "", ""));
    return new ModDetails(
        text(Item.MOD_ID),
        text(new Item(Kind.MOD, "version")),
        text(new Item(Kind.MOD, "name")),
        (String) get(new Item(Kind.MOD, "description")),
        listed(all(Kind.AUTHOR, String.class), like.authors()),
        (String) get(new Item(Kind.MOD, "src")),
        listed(all(Kind.DEPENDENCY, ModDetails.Dependency.class), like.dependencies()),
        listed(all(Kind.INCOMPATIBLE, String.class), like.incompatible()),
        values.containsKey(new Item(Kind.MOD, "cheat")),
        listed(all(Kind.SETTING, ModDetails.Setting.class), like.config()));
  }

  private static <T> @Nullable List<T> listed(List<T> items, @Nullable List<T> like) {
    return items.isEmpty() && !items.equals(like) ? null : items;
  }

  private List<ObjectGroup> groups() {
    Map<String, List<Member>> members =
        all(Kind.MEMBER, Member.class).stream().collect(Collectors.groupingBy(Member::groupId));
    return items(Kind.GROUP).stream()
        .filter(group -> members.containsKey(group.id()))
        .map(
            group ->
                new ObjectGroup(
                    group.id(),
                    text(group),
                    ofType(members.get(group.id()), RowRef.class),
                    ofType(members.get(group.id()), PartKey.class)))
        .toList();
  }

  private static <T> List<T> ofType(List<Member> members, Class<T> type) {
    return members.stream().map(Member::what).filter(type::isInstance).map(type::cast).toList();
  }

  private String text(Item item) {
    return (String) values.getOrDefault(item, "");
  }
}
