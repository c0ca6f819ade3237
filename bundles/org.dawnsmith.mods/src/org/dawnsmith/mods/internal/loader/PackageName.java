package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of {@code w64_<family>_<id>[_<locale>]_<patch>.pkg}.
 *
 * @param locale empty for a package of all languages
 */
public record PackageName(String family, int packageId, String locale, int patch) {
  private static final Pattern FORM =
      Pattern.compile("w64_(\\w+)_([0-9a-f]{4})(?:_([A-Za-z]{2,3}))?_(\\d{1,3})\\.(?i:pkg)");
  private static final int LAST_GENERATION = 255;

  public static Optional<PackageName> of(Path file) {
    Matcher name = FORM.matcher(file.getFileName().toString());
    return name.matches()
            && !name.group().contains("_unp1_")
            && Integer.parseInt(name.group(4)) <= LAST_GENERATION
        ? Optional.of(
            new PackageName(
                name.group(1),
                HexFormat.fromHexDigits(name.group(2)),
                Objects.toString(name.group(3), ""),
                Integer.parseInt(name.group(4))))
        : Optional.empty();
  }

  public PackageName withId(int id) {
    return new PackageName(family, id, locale, patch);
  }

  PackageName withPatch(int generation) {
    return new PackageName(family, packageId, locale, generation);
  }

  public String fileName() {
    return String.format(
        Locale.ROOT,
        "w64_%s_%04x%s_%d.pkg",
        family,
        packageId,
        locale.isEmpty() ? "" : "_" + locale,
        patch);
  }
}
