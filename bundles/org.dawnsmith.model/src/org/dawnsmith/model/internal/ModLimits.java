package org.dawnsmith.model.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.ModDetails;
import org.eclipse.jdt.annotation.Nullable;

/** What the mod loader demands of a mod's details. */
public final class ModLimits {
  public static final int NAME_BYTES = 64;
  private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_-]*(\\.[a-z0-9][a-z0-9_-]*)+");
  private static final Pattern VERSION =
      Pattern.compile("(0|[1-9][0-9]{0,4})\\.(0|[1-9][0-9]{0,4})\\.(0|[1-9][0-9]{0,4})");
  private static final Pattern SETTING_KEY = Pattern.compile("[a-z][a-z0-9_]{0,31}");
  private static final int LIST_LIMIT = 32;

  private ModLimits() {}

  public static List<Problem> check(ModDetails mod) {
    var problems = new ArrayList<Problem>();
    LimitChecks checks = new LimitChecks(problems::add).of("Mod details");
    id(checks, mod.id());
    version(checks, mod.version());
    name(checks, mod.name(), "the name");
    text(checks, mod.description(), 512, "the description");
    text(checks, mod.src(), 256, "the source link");
    checks.atMost(mod.authorNames().size(), 8, "authors");
    mod.authorNames().forEach(author -> name(checks, author, "an author"));
    relations(checks, mod);
    checks.atMost(mod.settings().size(), LIST_LIMIT, "settings");
    var keys = new HashSet<String>();
    for (ModDetails.Setting setting : mod.settings()) {
      LimitChecks one = checks.of("setting " + Texts.quote(setting.key()));
      one.require(
          SETTING_KEY.matcher(setting.key()).matches(),
          "a key must be a lower-case letter, then up to 31 of a-z, 0-9 and _");
      one.require(keys.add(setting.key()), "its key is used twice");
      one.require(
          setting.type().bits(setting.defaultValue()).isPresent(),
          "the default "
              + Texts.quote(setting.defaultValue())
              + " is not a value of type "
              + setting.type());
      text(one, setting.name(), NAME_BYTES, "its label");
    }
    return problems;
  }

  public static boolean isId(String id) {
    return id.length() <= 64 && ID.matcher(id).matches();
  }

  /** A number that orders as the version does; empty if the text is not a version. */
  public static OptionalLong rank(String version) {
    Matcher parts = VERSION.matcher(version);
    if (!parts.matches()) {
      return OptionalLong.empty();
    }
    long[] numbers =
        IntStream.rangeClosed(1, 3).mapToLong(part -> Long.parseLong(parts.group(part))).toArray();
    return LongStream.of(numbers).anyMatch(number -> number > 0xFFFF)
        ? OptionalLong.empty()
        : LongStream.of(numbers).reduce((rank, number) -> rank << 16 | number);
  }

  private static void relations(LimitChecks checks, ModDetails mod) {
    checks.atMost(mod.requiredMods().size(), LIST_LIMIT, "dependencies");
    checks.atMost(mod.incompatibleMods().size(), LIST_LIMIT, "incompatible mods");
    var seen = new HashSet<>(Set.of(mod.id()));
    Stream.concat(
            mod.requiredMods().stream().map(ModDetails.Dependency::id),
            mod.incompatibleMods().stream())
        .forEach(
            other -> {
              id(checks, other);
              checks.require(
                  seen.add(other), Texts.quote(other) + " is the mod itself, or is listed twice");
            });
    for (ModDetails.Dependency dependency : mod.requiredMods()) {
      version(checks, dependency.minVersion());
      if (dependency.maxVersion() instanceof String highest && !highest.isEmpty()) {
        version(checks, highest);
        checks.require(
            rank(dependency.minVersion()).orElse(0) <= rank(highest).orElse(Long.MAX_VALUE),
            "the highest version of " + Texts.quote(dependency.id()) + " is below its lowest");
      }
    }
  }

  private static void id(LimitChecks checks, String id) {
    checks.require(
        isId(id),
        Texts.quote(id)
            + " is not a mod id, which has up to 64 of a-z, 0-9, _ and - in two or more parts, as in dev.example.demo");
  }

  private static void version(LimitChecks checks, String version) {
    checks.require(
        rank(version).isPresent(),
        Texts.quote(version)
            + " is not a version, which is three numbers up to 65535, as in 1.0.0");
  }

  private static void name(LimitChecks checks, String name, String what) {
    checks.require(!Texts.isBlank(name), what + " cannot be blank");
    text(checks, name, NAME_BYTES, what);
  }

  private static void text(LimitChecks checks, @Nullable String text, int limit, String what) {
    if (text != null) {
      checks.require(
          text.getBytes(StandardCharsets.UTF_8).length <= limit,
          what + " can have at most " + limit + " bytes of UTF-8");
      checks.require(
          text.chars().allMatch(c -> c >= ' '),
          what + " must be one line, without control characters");
    }
  }
}
