package org.dawnsmith.mods.internal.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.editing.internal.readback.OwnBytes;
import org.dawnsmith.editing.internal.readback.WholeAssets;
import org.dawnsmith.loadcheck.internal.BuiltCatalog;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.scene.internal.world.SceneFaults;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * The last word on a build. It sees only the installed packages and the bytes of the built ones,
 * and stops at the first step that finds an error, since the later ones would repeat it.
 */
final class BuiltBytesCheck {
  private final Installation game;
  private final BuiltCatalog built;
  private final BuiltAnswers answers;
  private final PassedChecks checks;
  private final Map<Tag, Tag> sources;
  private final Set<Problem> problems = new LinkedHashSet<>();

  private BuiltBytesCheck(
      Installation game, List<PackageFile> files, Map<Tag, Tag> sources, ResultCache cache) {
    this.game = game;
    this.sources = sources;
    built = new BuiltCatalog(game, files);
    answers = new BuiltAnswers(built);
    checks = new PassedChecks(built, answers, cache);
  }

  /**
   * Files that have passed once are known again by their headers. A header holds the hashes of the
   * file's tables, and those hold the hash of each block.
   *
   * @param sources the installed tag that each new entry comes from, whose oddities it may share
   */
  static List<Problem> of(
      Installation game,
      List<PackageFile> files,
      SortedMap<Tag, Tag> sources,
      IProgressMonitor monitor) {
    try (var cache = ResultCache.of(game)) {
      CacheWriter inputs = cache.keyOf("load check");
      inputs.putAll(files, file -> inputs.put(file.name()).put(file.header().bytes().toArray()));
      sources.forEach((tag, source) -> inputs.put(tag).put(source));
      String key = inputs.digest();
      if (cache.find(key).orElse(null) instanceof CacheReader passed) {
        return passed.all(passed::problem);
      }
      var check = new BuiltBytesCheck(game, files, sources, cache);
      List<Problem> problems = check.run(files, cache, monitor);
      check.checks.remember();
      if (problems.stream().noneMatch(Problem::isError)) {
        var verdict = new CacheWriter();
        cache.put(key, verdict.putAll(problems, verdict::put));
      }
      return problems;
    }
  }

  private List<Problem> run(List<PackageFile> files, ResultCache cache, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Checking that the mod loads", 3);
    readEach(
        built.changed(),
        "alone",
        (tags, tag) -> OwnBytes.faultOf(tags, tag, game, originalOf(tag)));
    if (isSound()) {
      CheckedLoads loads = CheckedLoads.of(game, built, files, answers, cache, progress.split(2));
      problems.addAll(loads.problems());
      if (isSound()) {
        readEach(
            loads.wholeAssets(),
            "whole",
            (tags, tag) -> WholeAssets.faultOf(tags, tag, game, originalOf(tag)));
      }
      if (isSound()) {
        loads.venues().forEach(venue -> problems.addAll(faultsOfScene(venue, progress)));
      }
    }
    return List.copyOf(problems);
  }

  private boolean isSound() {
    return problems.stream().noneMatch(Problem::isError);
  }

  private Tag originalOf(Tag tag) {
    return sources.getOrDefault(tag, tag);
  }

  private void readEach(
      Collection<Tag> tags, String how, BiFunction<Catalog, Tag, Optional<Problem>> reader) {
    Function<Tag, List<Problem>> check =
        tag ->
            checks.run(
                how + tag + originalOf(tag),
                catalog -> reader.apply(catalog, tag).stream().toList());
    Parallel.map(List.copyOf(tags), tag -> built.entry(tag).size(), check)
        .forEach(problems::addAll);
  }

  /** A mission's map is a venue of its own, so its scene here has only the mission's objects. */
  private List<Problem> faultsOfScene(Venue venue, IProgressMonitor monitor) {
    SceneSpec spec =
        venue.mission().isNone()
            ? SceneSpec.ofMap(venue.map())
            : SceneSpec.ofMission(Tag.NONE, venue.mission());
    List<Problem> now =
        sceneProblems(
            built, spec, (source, reading) -> checks.run("scene" + source, reading), monitor);
    List<Problem> before =
        now.isEmpty()
            ? now
            : sceneProblems(game, spec, (source, reading) -> reading.apply(game), monitor);
    // Counted, since the offset in the message of a fault that the game shipped can move.
    Map<String, Long> allowed = countBySubject(before);
    Map<String, Long> found = countBySubject(now);
    var faults = new ArrayList<Problem>();
    for (Problem problem : now) {
      String subject = subjectOf(problem);
      if (!before.contains(problem)
          && found.getOrDefault(subject, 0L) > allowed.getOrDefault(subject, 0L)) {
        faults.add(
            Problem.error(
                    "The project leaves part of " + venue + " unreadable. " + problem.message())
                .about(subject.isEmpty() ? venue.tag().toString() : subject));
      }
    }
    return faults;
  }

  private static List<Problem> sceneProblems(
      Catalog catalog, SceneSpec spec, SceneFaults.OfSource ofSource, IProgressMonitor monitor) {
    try {
      return SceneFaults.in(catalog, spec, ofSource, monitor);
    } catch (Refusal refusal) {
      return List.of(refusal.problem());
    }
  }

  private static Map<String, Long> countBySubject(List<Problem> problems) {
    return problems.stream()
        .collect(Collectors.groupingBy(BuiltBytesCheck::subjectOf, Collectors.counting()));
  }

  private static String subjectOf(Problem problem) {
    return Objects.requireNonNullElse(problem.key(), "");
  }
}
