package org.dawnsmith.mods.internal.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.editing.internal.readback.WholeAssets;
import org.dawnsmith.loadcheck.internal.BuiltCatalog;
import org.dawnsmith.loadcheck.internal.ListChecker;
import org.dawnsmith.loadcheck.internal.LoadFinding;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * The last word on a build. It sees only the installed packages and the bytes of the built ones,
 * and stops at the first step that finds an error, since the later ones would repeat it.
 */
final class BuiltBytesCheck {
  private final Installation game;
  private final BuiltCatalog built;
  private final ServedGame served;
  private final StrictLoader loader;
  private final Map<Tag, Tag> sources;
  private final Set<Problem> problems = new LinkedHashSet<>();

  private BuiltBytesCheck(Installation game, List<PackageFile> files, Map<Tag, Tag> sources) {
    this.game = game;
    this.sources = sources;
    built = new BuiltCatalog(game, files);
    served = new ServedGame(game).withMods(built, files);
    loader = new StrictLoader(served);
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
      List<Problem> problems =
          new BuiltBytesCheck(game, files, sources).run(new ReadableEntries(game, cache), monitor);
      if (problems.stream().noneMatch(Problem::isError)) {
        var verdict = new CacheWriter();
        cache.put(key, verdict.putAll(problems, verdict::put));
      }
      return problems;
    }
  }

  private List<Problem> run(ReadableEntries readable, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Checking that the mod loads", 3);
    readEach(built.changed(), tag -> readable.faultOf(built, tag, originalOf(tag)));
    readable.remember();
    if (isSound()) {
      problems.addAll(ListChecker.check(served, built.changed(), progress.split(1)));
    }
    List<Venue> venues =
        isSound()
            ? loader.venues().stream().filter(at -> loader.loadsAnyOf(at, built.changed())).toList()
            : List.of();
    var ofScenes = new ArrayList<Problem>();
    // The scenes need no answer of the loader's, and count only if it finds no error.
    var onlyCancels =
        new NullProgressMonitor() {
          @Override
          public boolean isCanceled() {
            return monitor.isCanceled();
          }
        };
    Parallel.run(
        () -> loadAll(venues, progress.split(2)),
        () -> venues.forEach(venue -> ofScenes.addAll(faultsOfScene(venue, onlyCancels))));
    if (isSound()) {
      problems.addAll(ofScenes);
    }
    return List.copyOf(problems);
  }

  private void loadAll(List<Venue> venues, SubMonitor progress) {
    progress.setWorkRemaining(venues.size());
    venues.forEach(venue -> load(venue, progress.split(1)));
    if (isSound()) {
      readEach(withUsers(), tag -> WholeAssets.faultOf(built, tag, game, originalOf(tag)));
    }
  }

  private boolean isSound() {
    return problems.stream().noneMatch(Problem::isError);
  }

  private Tag originalOf(Tag tag) {
    return sources.getOrDefault(tag, tag);
  }

  private void readEach(Set<Tag> tags, Function<Tag, Optional<Problem>> reader) {
    Parallel.map(List.copyOf(tags), tag -> built.entry(tag).size(), reader)
        .forEach(fault -> fault.ifPresent(problems::add));
  }

  /**
   * Which lists a map loads is only inferred. Where that model fails on the unmodded game too, what
   * rests on it is a warning, and the check of the lists has the last word.
   */
  private void load(Venue venue, IProgressMonitor monitor) {
    var fits = new Lazy<>(() -> loader.loadsUnmodded(venue, monitor));
    for (LoadFinding finding : loader.load(venue, monitor)) {
      if (finding.failsTheLoad()) {
        Problem problem = Problem.error(finding.cause()).about(finding.subject().toString());
        boolean isSure = finding.kind() == LoadFinding.Kind.BROKEN || fits.get();
        problems.add(isSure ? problem : problem.asWarning());
      }
    }
  }

  /** The changed tags, and the textures, meshes and entities of which they are parts. */
  private Set<Tag> withUsers() {
    var tags = new TreeSet<>(built.changed());
    var waiting = new ArrayList<>(tags);
    while (!waiting.isEmpty()) {
      Entry entry = built.entry(waiting.removeLast());
      if (WholeAssets.isPartOfItsUsers(entry)) {
        var users = new HashSet<>(loader.usersOf(entry.tag()));
        built.find(new Tag(entry.reference())).ifPresent(header -> users.add(header.tag()));
        if (entry.isStreamed()
            && game.find(entry.tag()).filter(old -> old.size() != entry.size()).isPresent()) {
          users.addAll(StreamedMips.headersOf(built, entry.tag()));
        }
        users.stream().filter(tags::add).forEach(waiting::add);
      }
    }
    return tags;
  }

  /** A mission's map is a venue of its own, so its scene here has only the mission's objects. */
  private List<Problem> faultsOfScene(Venue venue, IProgressMonitor monitor) {
    SceneSpec spec =
        venue.mission().isNone()
            ? SceneSpec.ofMap(venue.map())
            : SceneSpec.ofMission(Tag.NONE, venue.mission());
    List<Problem> now = sceneProblems(built, spec, monitor);
    List<Problem> before = now.isEmpty() ? now : sceneProblems(game, spec, monitor);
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
      Catalog catalog, SceneSpec spec, IProgressMonitor monitor) {
    try {
      return Scene.load(catalog, spec, monitor).problems();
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
