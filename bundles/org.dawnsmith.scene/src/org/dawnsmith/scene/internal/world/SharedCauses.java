package org.dawnsmith.scene.internal.world;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Shortens a list of problems for showing. A package that is missing or unreadable fails everything
 * that needs it, and each reader reports only its own failure.
 */
public final class SharedCauses {
  private static final int MOST_NAMED = 5;

  private static final Pattern MISSING_TAG =
      Pattern.compile(
          "\\b(\\p{XDigit}{8})(?:(?:, which|, that)? is not in the game"
              + "|\\S*: (?:its tag is not installed|a delta .* is not in the game))");

  private SharedCauses() {}

  /**
   * The problems, with each missing package and each fault of a package file said once. An error
   * about a missing tag stays, since its change may have to be reverted.
   *
   * @param catalog what the problems were found in; asked for only if several tags are missing
   */
  public static List<Problem> saidOnce(Collection<Problem> problems, Supplier<Catalog> catalog) {
    Set<Integer> missing = missingPackages(problems, catalog);
    Stream<Problem> others =
        byFileFault(problems).stream()
            .filter(
                problem ->
                    problem.isError()
                        || missingTag(problem)
                            .map(Tag::packageId)
                            .filter(missing::contains)
                            .isEmpty());
    return Stream.concat(missing.stream().map(SharedCauses::warningOf), others).toList();
  }

  /** One stray tag is more likely a damaged reference than a sign of a package. */
  private static Set<Integer> missingPackages(
      Collection<Problem> problems, Supplier<Catalog> catalog) {
    var ids = new TreeSet<Integer>();
    problems.stream()
        .flatMap(problem -> missingTag(problem).stream())
        .distinct()
        .collect(groupingBy(Tag::packageId, counting()))
        .forEach(
            (id, tags) -> {
              if (tags > 1) {
                ids.add(id);
              }
            });
    if (!ids.isEmpty()) {
      catalog.get().packageIds().forEach(ids::remove);
    }
    return ids;
  }

  private static Optional<Tag> missingTag(Problem problem) {
    Matcher named = MISSING_TAG.matcher(problem.message());
    return named.find() ? Tag.parse(named.group(1)).filter(tag -> !tag.isNone()) : Optional.empty();
  }

  private static Problem warningOf(int packageId) {
    return Problem.warning(
        "Package %04X is missing from the game, so whatever needs it is left out. Its files have _%04x_ in their names. Restore them from a copy of the game, or choose the game that the project was made with"
            .formatted(packageId, packageId));
  }

  private static List<Problem> byFileFault(Collection<Problem> problems) {
    var byCause = new LinkedHashMap<Problem, List<Problem>>();
    for (Problem problem : problems) {
      Problem cause = fileFault(problem).orElse(problem);
      byCause.computeIfAbsent(cause, first -> new ArrayList<>()).add(problem);
    }
    var shown = new ArrayList<Problem>();
    byCause.forEach(
        (cause, alike) -> {
          List<String> keys =
              alike.stream()
                  .flatMap(problem -> Stream.ofNullable(problem.key()))
                  .distinct()
                  .toList();
          shown.add(keys.size() > 1 ? affecting(cause, keys) : alike.getFirst());
        });
    return shown;
  }

  /** The problem without its subject, if its cause is in a package file. */
  private static Optional<Problem> fileFault(Problem problem) {
    String file = String.valueOf(problem.file());
    int start = file.endsWith(".pkg") ? problem.message().indexOf(file + ": ") : -1;
    return start < 0
        ? Optional.empty()
        : Optional.of(
            new Problem(
                problem.severity(), problem.message().substring(start), null, problem.file(), 0));
  }

  private static Problem affecting(Problem cause, List<String> keys) {
    int more = keys.size() - MOST_NAMED;
    String named =
        String.join(", ", keys.stream().limit(MOST_NAMED).toList())
            + (more > 0 ? " and " + more + " more" : "");
    return new Problem(
        cause.severity(), cause.message() + ". This affects " + named, null, cause.file(), 0);
  }
}
