package org.dawnsmith.browsing.internal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * What users call a tag: by the name that the game has for it, or else by its asset's. A loose tag
 * goes by its own name.
 */
public final class AssetNames {
  private final Map<Tag, String> names;

  /** Reads the game's names, so it is not for the UI thread. The other methods are quick. */
  public AssetNames(Catalog catalog, Manifest manifest) {
    names = new HashMap<>(catalog.names());
    for (Asset asset : manifest.assets()) {
      asset.tag().ifPresent(tag -> names.putIfAbsent(tag, asset.name()));
    }
    manifest.looseFiles().byTag().forEach((tag, file) -> names.put(tag, file.name()));
  }

  /** The whole name, which in the game can be a long path. */
  public Optional<String> of(Tag tag) {
    return Optional.ofNullable(names.get(tag));
  }

  /** For tabs and captions: the last part of the name, or the tag's digits if it has none. */
  public String title(Tag tag) {
    return of(tag)
        .map(name -> name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1))
        .filter(last -> !last.isBlank())
        .or(() -> of(tag))
        .orElseGet(tag::toString);
  }

  /** The tags whose names hold a text, in either case. */
  public Set<Tag> holding(String text) {
    String part = text.toLowerCase(Locale.ROOT);
    return names.entrySet().stream()
        .filter(name -> name.getValue().toLowerCase(Locale.ROOT).contains(part))
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  /** Named tags first, by their titles; then the others, ascending. */
  public Comparator<Tag> order() {
    return Comparator.comparing((Tag tag) -> !names.containsKey(tag))
        .thenComparing(this::title, String.CASE_INSENSITIVE_ORDER)
        .thenComparing(Comparator.naturalOrder());
  }
}
