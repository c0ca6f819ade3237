package org.dawnsmith.team.internal.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * How items depend on each other. An item provides things that only one may, such as a tag, and
 * needs things that another must provide, such as the setting of a binding.
 */
final class Claims {
  private static final String MOD = "mod";
  private static final String TAG = "tag ";

  private final Map<String, Item> providers = new HashMap<>();
  private final Set<String> providedTwice = new HashSet<>();
  private final Set<String> needed = new HashSet<>();

  Claims(ManifestItems facts) {
    facts.forEach(
        (item, value) -> {
          provided(item, value)
              .filter(claim -> providers.put(claim, item) != null)
              .forEach(providedTwice::add);
          needed(item, value).forEach(needed::add);
        });
  }

  /** All that an item provides or needs; nothing if it is absent. */
  static Stream<String> of(Item item, @Nullable Object value) {
    return value == null
        ? Stream.empty()
        : Stream.concat(provided(item, value), needed(item, value));
  }

  /**
   * What is provided twice, or needed and no longer provided.
   *
   * @param sources a need that none of these provided is the game's to meet
   */
  Set<String> broken(Claims... sources) {
    var broken = new HashSet<>(providedTwice);
    // The format allows two groups with one name, so a side may have come with them.
    Stream.of(sources).forEach(source -> broken.removeAll(source.providedTwice));
    needed.stream()
        .filter(claim -> !providers.containsKey(claim))
        .filter(claim -> Stream.of(sources).anyMatch(source -> source.providers.containsKey(claim)))
        .forEach(broken::add);
    return broken;
  }

  boolean hasSameProvider(Claims other, String claim) {
    return Objects.equals(providers.get(claim), other.providers.get(claim));
  }

  private static Stream<String> provided(Item item, Object value) {
    return switch (item.kind()) {
      case MOD -> item.equals(Item.MOD_ID) ? Stream.of(MOD) : Stream.empty();
      case DEPENDENCY, INCOMPATIBLE -> Stream.of("relation " + item.id());
      case SETTING -> Stream.of(setting(item.id(), ((ModDetails.Setting) value).type()));
      case GROUP -> Stream.of(group(item.id()), "group name " + value);
      case ASSET ->
          ((Asset) value).entry() instanceof Asset.NativeEntry entry
              ? Stream.concat(
                  isNamedPart((Asset) value, entry)
                      ? Stream.of(TAG + entry.tag(), "tag name " + entry.name())
                      : Stream.of(TAG + entry.tag()),
                  entry.aliases().stream().map(alias -> "alias " + alias))
              : Stream.empty();
      default -> Stream.empty();
    };
  }

  private static Stream<String> needed(Item item, Object value) {
    return switch (value) {
      case Item.Member member -> Stream.of(group(member.groupId()));
      case ConfigBinding binding ->
          Stream.of(setting(binding.key(), binding.type()), TAG + binding.tag());
      case ObjectEdit edit when edit.model() instanceof Tag model -> Stream.of(TAG + model);
      default -> item.isOfMod() ? Stream.of(MOD) : Stream.empty();
    };
  }

  /** Whether it is a model, material or texture under its own name. */
  private static boolean isNamedPart(Asset asset, Asset.NativeEntry entry) {
    return Stream.of(AssetGroup.Kind.values())
        .anyMatch(kind -> asset.name().equals(entry.name() + "." + kind.word()));
  }

  private static String setting(String key, SettingType type) {
    return "setting " + type + " " + key;
  }

  private static String group(String id) {
    return "group " + id;
  }
}
