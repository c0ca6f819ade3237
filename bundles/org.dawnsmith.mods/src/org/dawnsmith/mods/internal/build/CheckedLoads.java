package org.dawnsmith.mods.internal.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Lazy;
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
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * What the check of the lists and the strict loads make of a build's files. They follow references,
 * so the outcome holds for another build in which things have only moved.
 *
 * @param venues those that load a changed entry
 * @param wholeAssets the changed tags, and the textures, meshes and entities of which they are
 *     parts
 */
record CheckedLoads(List<Problem> problems, List<Venue> venues, List<Tag> wholeAssets) {
  static CheckedLoads of(
      Installation game,
      BuiltCatalog built,
      List<PackageFile> files,
      BuiltAnswers answers,
      ResultCache cache,
      IProgressMonitor monitor) {
    var asked = new AskedTags(built);
    ServedGame served = new ServedGame(game).withMods(asked, built, files);
    CacheWriter outline = cache.keyOf("loads");
    served.outline(built.changed(), outline);
    String key = outline.digest();
    if (cache.find(key).orElse(null) instanceof CacheReader in
        && answers.areAsIn(BuiltAnswers.Inquiry.read(in))) {
      return new CheckedLoads(
          in.all(in::problem), in.all(() -> new Venue(in.tag(), in.tag())), in.all(in::tag));
    }
    CheckedLoads loads = check(game, built, asked, served, monitor);
    if (loads.problems.stream().noneMatch(Problem::isError)) {
      asked.lookedUp.clear(); // The outline has every entry, and their names.
      CacheWriter out = answers.to(asked).writeTo(new CacheWriter());
      out.putAll(loads.problems, out::put)
          .putAll(loads.venues, venue -> out.put(venue.map()).put(venue.mission()))
          .putAll(loads.wholeAssets, out::put);
      cache.put(key, out);
    }
    return loads;
  }

  private static CheckedLoads check(
      Installation game,
      BuiltCatalog built,
      Catalog asked,
      ServedGame served,
      IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 2);
    var problems =
        new LinkedHashSet<>(ListChecker.check(served, built.changed(), progress.split(1)));
    if (problems.stream().anyMatch(Problem::isError)) {
      return new CheckedLoads(List.copyOf(problems), List.of(), List.of());
    }
    var loader = new StrictLoader(served);
    List<Venue> venues =
        loader.venues().stream().filter(at -> loader.loadsAnyOf(at, built.changed())).toList();
    progress.setWorkRemaining(venues.size());
    venues.forEach(venue -> problems.addAll(load(loader, venue, progress.split(1))));
    return new CheckedLoads(
        List.copyOf(problems), venues, withUsers(built.changed(), asked, game, loader));
  }

  /**
   * Which lists a map loads is only inferred. Where that model fails on the unmodded game too, what
   * rests on it is a warning, and the check of the lists has the last word.
   */
  private static List<Problem> load(StrictLoader loader, Venue venue, IProgressMonitor monitor) {
    var problems = new ArrayList<Problem>();
    var fits = new Lazy<>(() -> loader.loadsUnmodded(venue, monitor));
    for (LoadFinding finding : loader.load(venue, monitor)) {
      if (finding.failsTheLoad()) {
        Problem problem = Problem.error(finding.cause()).about(finding.subject().toString());
        boolean isSure = finding.kind() == LoadFinding.Kind.BROKEN || fits.get();
        problems.add(isSure ? problem : problem.asWarning());
      }
    }
    return problems;
  }

  private static List<Tag> withUsers(
      Set<Tag> changed, Catalog built, Installation game, StrictLoader loader) {
    var tags = new TreeSet<>(changed);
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
    return List.copyOf(tags);
  }
}
