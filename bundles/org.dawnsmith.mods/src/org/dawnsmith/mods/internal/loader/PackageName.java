package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of {@code w64_<family>_<id>[_<locale>]_<patch>.pkg}. */
record PackageName(String stem, int packageId, int patch) {
  private static final Pattern FORM =
      Pattern.compile("(w64_\\w+_([0-9a-f]{4})(?:_[A-Za-z]{2,3})?)_(\\d{1,3})\\.pkg");
  private static final int LAST_GENERATION = 255;

  static Optional<PackageName> of(Path file) {
    Matcher name = FORM.matcher(file.getFileName().toString());
    return name.matches()
            && !name.group().contains("_unp1_")
            && Integer.parseInt(name.group(3)) <= LAST_GENERATION
        ? Optional.of(
            new PackageName(
                name.group(1),
                HexFormat.fromHexDigits(name.group(2)),
                Integer.parseInt(name.group(3))))
        : Optional.empty();
  }
}
