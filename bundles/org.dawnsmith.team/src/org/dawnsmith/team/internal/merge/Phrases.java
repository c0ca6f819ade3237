package org.dawnsmith.team.internal.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/** Items in a modder's words, using the names that two versions of a project give to things. */
public record Phrases(Manifest preferred, Manifest other, ObjectTitles titles) {
  private static final int HASH_DIGITS = 8;

  public Phrases(Manifest preferred, Manifest other) {
    this(preferred, other, ObjectTitles.of(preferred, other));
  }

  /** What people call the thing that an item is about. */
  public String title(Item item, Object value) {
    String subject = item.subject(value);
    return switch (item.kind()) {
      case PROJECT -> "Project";
      case SUPPLIED ->
          value instanceof Item.Supplied member && member.section() == Supplement.Section.GROUPS
              ? RowKey.parse(member.key()).flatMap(titles::of).orElse("Project")
              : "Project";
      case MOD, AUTHOR, DEPENDENCY, INCOMPATIBLE, SETTING -> "Mod";
      case EDIT -> titles.of((ObjectEdit) value).orElse(subject);
      case NAME, MEMBER ->
          RowKey.parse(subject)
              .flatMap(titles::of)
              .orElse(PartKey.parse(subject).isPresent() ? "Collision part" : subject);
      case GROUP -> "Group " + groupName(item.id());
      case ASSET -> assetGroupOf(value).map(AssetGroup::name).orElse(((Asset) value).name());
      case CHANGE -> titleOf(((Change) value).tag());
      case BINDING -> ((ConfigBinding) value).site().name();
    };
  }

  /** What an item says, such as "position 1 2 3". */
  public String of(Item item, Object value) {
    return switch (value) {
      case ObjectEdit edit -> titles.deedOf(edit);
      case Item.Member member -> "in the group " + groupName(member.groupId());
      case Change change ->
          "byte delta " + digest(change.result()) + " (" + Wording.of(change) + ")";
      case Asset asset -> asset(asset);
      case Item.Supplied need when need.isNeed() ->
          "needs the plugin " + need.key() + " " + need.value();
      case Item.Supplied choice when choice.section() == Supplement.Section.COLLISION ->
          "collision stays for " + withTitle(choice.key());
      case Item.Supplied member when member.section() == Supplement.Section.GROUPS ->
          withTitle(member.key()) + " is in the group " + groupName(member.value());
      case Item.Supplied name when name.section() == Supplement.Section.GROUP_NAMES ->
          "the group of " + firstNewObjectOf(name.key()) + " is named " + Texts.quote(name.value());
      case Item.Supplied part when part.section() == Supplement.Section.IMPORTED ->
          "a model's %s was imported as %s"
              .formatted(Texts.printable(part.value()), Texts.printable(part.key()));
      case Item.Supplied other ->
          "has " + Texts.quote(other.key()) + " as " + Texts.quote(other.value());
      case ConfigBinding binding -> "bound to " + binding.key() + " (" + binding.type() + ")";
      case ModDetails.Setting setting ->
          "setting "
              + setting.key()
              + " ("
              + setting.type()
              + ", default "
              + setting.defaultValue()
              + (setting.name() instanceof String label ? ", " + quoted(label) : "")
              + ")";
      case ModDetails.Dependency needed ->
          "needs "
              + needed.id()
              + " "
              + needed.minVersion()
              + (needed.maxVersion() instanceof String last && !last.isEmpty()
                  ? " to " + last
                  : " or later");
      default ->
          switch (item.kind()) {
            case AUTHOR -> "author " + quoted(value);
            case INCOMPATIBLE -> "incompatible with " + value;
            case MOD -> item.id() + " " + quoted(value);
            default -> "named " + quoted(value);
          };
    };
  }

  /** A group as one thing, with a digest that tells two versions of it apart. */
  public static String of(AssetGroup group) {
    String parts =
        group.parts().stream().map(Asset::toString).sorted().collect(Collectors.joining());
    return group.label()
        + " "
        + Sha256.of(parts).substring(0, HASH_DIGITS)
        + " ("
        + group.extent()
        + ") as "
        + group.tag();
  }

  /** The group that a value is a part of, in either version. */
  public Optional<AssetGroup> assetGroupOf(@Nullable Object value) {
    return value instanceof Asset asset
        ? Stream.of(preferred, other)
            .flatMap(version -> asset.tag().flatMap(version::assetGroup).stream())
            .filter(group -> group.parts().contains(asset))
            .findFirst()
        : Optional.empty();
  }

  /** As {@link #of(Item, Object)}, without the values that another version of an edit shares. */
  String contrast(Item item, Object value, @Nullable Object version) {
    if (!(value instanceof ObjectEdit edit && version instanceof ObjectEdit rival)) {
      return of(item, value);
    }
    Values values = edit.values();
    var words = new ArrayList<String>();
    for (Values.Field field : Values.Field.values()) {
      Values own = values.keeping(field::equals);
      if (!own.equals(rival.values().keeping(field::equals))) {
        words.add(own.isEmpty() ? word(field) + " as installed" : Wording.of(own));
      }
    }
    if (!Objects.equals(edit.name(), rival.name())) {
      words.add(edit.name() instanceof String name ? "named " + quoted(name) : "no name");
    }
    return words.isEmpty()
        ? of(item, value)
            + ", for the installed row "
            + edit.target().sha256().substring(0, HASH_DIGITS)
        : String.join(", ", words);
  }

  /** What it means that a project lacks an item. */
  static String absent(Item item, Object value) {
    return switch (item.kind()) {
      case EDIT ->
          ((ObjectEdit) value).declaration().isEmpty()
              ? "no such edit"
              : ((ObjectEdit) value).isAddition() ? "deleted" : "as installed";
      case CHANGE -> "as installed";
      case NAME -> "no name";
      case MEMBER -> "in no group";
      case BINDING -> "not bound";
      case GROUP, ASSET -> "deleted";
      case SUPPLIED -> item.group(value).isPresent() ? "in no group" : "none";
      default -> "none";
    };
  }

  public String groupName(String id) {
    return quoted(
        Stream.of(preferred, other)
            .map(
                manifest ->
                    manifest.groups().get(id) instanceof ObjectGroup group
                        ? group.name()
                        : manifest.supplement().items(Supplement.Section.GROUP_NAMES).get(id))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(id));
  }

  public static String word(Values.Field field) {
    return field.name().toLowerCase(Locale.ROOT);
  }

  public static String quoted(Object text) {
    return "\"" + text + "\"";
  }

  /** Tells apart two groups whose names are in dispute. */
  private String firstNewObjectOf(String groupId) {
    return Stream.of(preferred, other)
        .flatMap(
            version -> version.supplement().items(Supplement.Section.GROUPS).entrySet().stream())
        .filter(member -> member.getValue().equals(groupId))
        .map(member -> withTitle(member.getKey()))
        .findFirst()
        .orElse("installed objects");
  }

  private String withTitle(String key) {
    return Texts.printable(
        RowKey.parse(key).flatMap(titles::of).map(title -> title + " (" + key + ")").orElse(key));
  }

  /** Collision has no label, but the groups that move it have names. */
  private String titleOf(Tag tag) {
    List<String> groups =
        Stream.of(preferred, other)
            .flatMap(version -> version.storedGroups().values().stream())
            .filter(
                group ->
                    group.parts().stream()
                        .anyMatch(part -> part.shape().equals(tag) || part.compound().equals(tag)))
            .map(group -> quoted(group.name()))
            .distinct()
            .toList();
    return groups.size() == 1
        ? "Collision of " + groups.getFirst()
        : titles.of(tag).orElse(tag.toString());
  }

  private static String asset(Asset asset) {
    String content =
        "asset "
            + quoted(asset.name())
            + " "
            + digest(asset.content())
            + " ("
            + Numbers.count(asset.content().size(), "byte")
            + ")";
    if (!(asset.entry() instanceof Asset.NativeEntry entry)) {
      return content + ", a source file";
    }
    return content
        + " as "
        + entry.tag()
        + (asset.base() instanceof Asset.Base base ? ", derived from " + base.tag() : "")
        + (entry.name() instanceof String name ? ", tag name " + quoted(name) : "")
        + entry.aliases().stream()
            .map(alias -> ", alias " + Numbers.hex(alias))
            .collect(Collectors.joining());
  }

  private static String digest(Fingerprint content) {
    return content.sha256().substring(0, HASH_DIGITS);
  }
}
